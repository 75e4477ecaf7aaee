//! The screen that lists the installed mods.

use crate::{
    element::{Align::*, Element, column, label, layers},
    menus::{WIDTH, empty_state, folder_line, menu_screen},
    theme::*,
};

pub(crate) fn mods() -> Element {
    let pending = label("@mods-pending", 17.0, GOLD, Middle).named("pending").height(34.0);
    let count = label("", 16.0, GOLD, End).named("warning_count").hidden().width(200.0);
    let row = dial(WIDTH - 6.0, 50.0, 260.0)
        .with_children([count.at(End, Stretch).margin(0.0, 0.0, 280.0, 0.0)]);
    menu_screen(
        "@title-mods",
        [
            column([column([row.named("mod*8")]).named("rows"), pending]),
            column([warning().named("warning*7")]).named("warnings").hidden(),
            empty_state("mods"),
            folder_line(),
        ],
    )
}

fn warning() -> Element {
    let lines = column([
        label("", 14.0, GOLD, Start).named("file").height(20.0),
        label("", 15.0, CREAM, Start).wrapping().named("cause").height(38.0),
    ]);
    layers([well(), lines.margin(16.0, 6.0, 16.0, 4.0)]).size(WIDTH - 6.0, 68.0).inset(3.0)
}
