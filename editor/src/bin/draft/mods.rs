//! The screen that lists the installed mods, and sets their order.

use crate::{
    element::{Align::*, Element, column, label, layers},
    menus::{WIDTH, empty_state, folder_line, menu_screen},
    theme::*,
};

const ROW_WIDTH: f32 = 720.0;

pub(crate) fn mods() -> Element {
    let pending = label("@mods-pending", 17.0, GOLD, Middle).named("pending").height(34.0);
    let count = label("", 16.0, GOLD, End).named("warning_count").hidden().width(130.0);
    let row = dial(ROW_WIDTH, 50.0, 180.0)
        .with_children([count.at(End, Stretch).margin(0.0, 0.0, 190.0, 0.0)]);
    let list = column([column([row.named("mod*8")]).named("rows"), pending]);
    let order_note = label("@mods-order-note", 15.0, MUTED, Start).wrapping().height(38.0);
    menu_screen(
        "@title-mods",
        [
            list.width(ROW_WIDTH + 6.0).at(Start, Start),
            details().at(End, Start).margin(0.0, 3.0, 0.0, 0.0),
            column([warning().named("warning*7")]).named("warnings").hidden(),
            empty_state("mods"),
            folder_line(),
            order_note.named("order_note").hidden().at(Stretch, End),
        ],
    )
}

/// What the manifest says of the mod that has the focus.
fn details() -> Element {
    let fact = layers([
        label("", 15.0, SEPIA, Start).named("label").width(90.0).at(Start, Stretch),
        label("", 15.0, INK, End).named("value").margin(96.0, 0.0, 0.0, 0.0),
    ]);
    let lines = column([
        label("", 22.0, INK, Middle).named("name").height(34.0),
        picture("flourish", 190.0, 10.0).inset(4.0),
        column([fact.height(22.0).named("fact*4")]).named("facts"),
        label("", 16.0, INK, Start)
            .wrapping()
            .named("description")
            .height(156.0)
            .margin(0.0, 8.0, 0.0, 0.0),
        label("", 15.0, WINE, Start).wrapping().named("problem").height(90.0),
    ]);
    parchment().with_children([lines.inset(24.0)]).size(376.0, 442.0).named("details").hidden()
}

fn warning() -> Element {
    let lines = column([
        label("", 14.0, GOLD, Start).named("file").height(20.0),
        label("", 15.0, CREAM, Start).wrapping().named("cause").height(38.0),
    ]);
    layers([well(), lines.margin(16.0, 6.0, 16.0, 4.0)]).size(WIDTH - 6.0, 68.0).inset(3.0)
}
