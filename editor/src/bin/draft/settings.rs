//! The settings screen, with its tab of bindings.

use crate::{
    element::{Align::*, Element, column, label, layers, row},
    menus::{emblem, menu_screen},
    theme::*,
};

pub(crate) fn settings() -> Element {
    let slot = layers([well(), focus_highlight(), label("", 16.0, CREAM, Middle).named("label")]);
    let binding = layers([
        label("", 17.0, CREAM, Start).named("control").margin(16.0, 0.0, 0.0, 0.0),
        row([slot.named("socket*3").size(150.0, 37.0).inset(3.0)]).named("sockets").at(End, Start),
    ]);
    let columns = ["@settings-key", "@settings-other-key", "@settings-button"]
        .map(|id| label(id, 14.0, LEAF, Middle).size(156.0, 28.0));
    let controls = column([
        row(columns).at(End, Start),
        column([binding.named("binding*10").height(43.0)]).named("bindings"),
        button("reset", "@settings-reset", 300.0, 38.0).at(End, Start),
    ]);
    let help = label("", 18.0, INK, Middle).wrapping().named("help").height(230.0);
    let help =
        column([emblem("settings"), picture("flourish", 190.0, 10.0).inset(8.0), help]).inset(26.0);
    menu_screen(
        "@title-settings",
        [
            column([dial(720.0, 54.0, 300.0).named("dial*8")]).named("dials").at(Start, Start),
            controls.named("controls").width(726.0).at(Start, Start),
            parchment()
                .with_children([help])
                .size(370.0, 410.0)
                .at(End, Start)
                .margin(0.0, 3.0, 0.0, 0.0),
        ],
    )
}
