//! The screen that lists the installed mods.

use crate::{
    part::{Part, Side::*, column, label},
    sheets::{WIDTH, folder_line, nothing_here, sheet},
    theme::*,
};

pub(crate) fn mods() -> Part {
    let pending = label("@mods-pending", 17.0, GOLD, Middle).named("pending").height(34.0);
    sheet(
        "@title-mods",
        [
            column([
                column([dial(WIDTH - 6.0, 50.0, 260.0).named("mod*8")]).named("rows"),
                pending,
            ]),
            nothing_here("mods"),
            folder_line(),
        ],
    )
}
