//! The screen that lists the installed mods.

use crate::{
    part::{Part, Side::*, column, label, layers},
    sheets::{WIDTH, folder_line, nothing_here, sheet},
    theme::*,
};

pub(crate) fn mods() -> Part {
    let pending = label("@mods-pending", 17.0, GOLD, Middle).named("pending").height(34.0);
    let count = label("", 16.0, GOLD, End).named("warning_count").hidden().width(200.0);
    let row =
        dial(WIDTH - 6.0, 50.0, 260.0).holding([count.at(End, Whole).margin(0.0, 0.0, 280.0, 0.0)]);
    sheet(
        "@title-mods",
        [
            column([column([row.named("mod*8")]).named("rows"), pending]),
            column([warning().named("warning*7")]).named("warnings").hidden(),
            nothing_here("mods"),
            folder_line(),
        ],
    )
}

fn warning() -> Part {
    let lines = column([
        label("", 14.0, GOLD, Start).named("file").height(20.0),
        label("", 15.0, CREAM, Start).wrapping().named("cause").height(38.0),
    ]);
    layers([well(), lines.margin(16.0, 6.0, 16.0, 4.0)]).size(WIDTH - 6.0, 68.0).inset(3.0)
}
