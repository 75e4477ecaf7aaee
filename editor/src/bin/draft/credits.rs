//! The credits.

use crate::{
    element::{
        Align::{self, *},
        Element, canvas, column, label, row,
    },
    menus::menu_screen,
    theme::*,
};

/// A role, above those who had it.
pub(crate) fn credit(size: f32, align: Align) -> Element {
    column([
        label("", size - 4.0, GOLD, align).outlined().named("role").height(size + 4.0),
        label("", size, CREAM, align).outlined().wrapping().named("names"),
    ])
}

pub(crate) fn credits() -> Element {
    let hero = canvas([icon("figure", 132.0).offset(-20.0, 0.0)]).named("hero*6").size(90.0, 132.0);
    let cast = column([
        picture("logo", 460.0, 207.0).at(Middle, Start),
        row([hero]).named("cast").at(Middle, Start).margin(0.0, 34.0, 0.0, 24.0),
        label("@credits-thanks", 24.0, GOLD, Middle).outlined().height(36.0),
    ]);
    let credit = credit(18.0, Start).named("credit*6").margin(0.0, 9.0, 0.0, 9.0);
    menu_screen(
        "@title-credits",
        [
            cast.width(540.0).at(Start, Middle),
            column([credit]).named("roll").width(520.0).at(End, Middle),
        ],
    )
}
