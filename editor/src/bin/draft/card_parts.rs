//! What cards share with the other things that are offered.

use crate::{
    build_parts::{tags, term},
    element::{Align::*, Element, column, label, layers, row},
    theme::*,
};

pub(crate) const CARD: [f32; 2] = [238.0, 510.0];

/// The description, the figures and the affected artifacts.
pub(crate) fn details() -> Element {
    let stat = |name| label("", 14.0, SEPIA, Start).named(name).height(19.0);
    let change = layers([
        stat("label"),
        row([stat("was").margin(0.0, 0.0, 4.0, 0.0), stat("value")]).at(End, Start),
    ]);
    column([
        label("", 14.0, INK, Middle).wrapping().named("description").height(66.0),
        column([term(14.0, change).named("change*10")]).named("changes").margin(2.0, 2.0, 2.0, 0.0),
        affects(),
    ])
}

/// There the tags cover neither the picture nor the text.
pub(crate) fn tags_on_lower_edge() -> Element {
    tags().at(Middle, End).margin(0.0, 0.0, 0.0, -10.0)
}

pub(crate) fn price() -> Element {
    plaque().with_children([gold_counter(19.0).margin(14.0, 6.0, 14.0, 6.0)]).named("price")
}

/// The held artifacts that a card's modifiers change, and those that they don't.
fn affects() -> Element {
    let cross = label("×", 16.0, WINE, End).named("cross").height(16.0).at(Stretch, End);
    let artifact =
        layers([icon("icon", 29.0), label("", 20.0, SEPIA, Middle).named("initial"), cross])
            .named("artifact*7")
            .size(29.0, 29.0);
    column([
        label("", 13.0, WINE, Middle).named("caption").height(18.0),
        row([artifact]).named("affected").at(Middle, Start),
    ])
    .named("affects")
    .margin(0.0, 5.0, 0.0, 0.0)
}
