//! The elements in which several screens show the parts of a build.

use crate::{
    element::{Align::*, Element, column, label, layers, rectangle, row},
    theme::*,
};
use fyrox::core::color::Color;

/// The distance from one perk's tile to the next.
pub(crate) const PERK_PITCH: f32 = 33.0;

/// A small badge on an artifact's icon, which shows its mastery.
pub(crate) fn mark(side: f32) -> Element {
    let icon = icon("mark_icon", (side * 0.72).round()).at(Middle, Middle);
    picture("socket_lit", side, side).with_children([icon]).named("mark").hidden()
}

/// An artifact's icon with its level and its mastery.
pub(crate) fn artifact_slot() -> Element {
    let level = label("", 13.0, CREAM, End).outlined().named("level").height(18.0);
    socket(48.0)
        .with_children([
            icon("icon", 34.0).at(Middle, Middle),
            label("", 22.0, MUTED, Middle).named("initial"),
            mark(24.0).at(Start, Start).inset(-1.0),
            level.at(Stretch, End).margin(0.0, 0.0, 5.0, 1.0),
        ])
        .named("artifact*16")
        .margin(-2.0, 0.0, -2.0, 0.0)
}

/// So many tiles for perks. Each has the `under` and `over` elements on either side of its icon.
pub(crate) fn perks(count: u32, under: Vec<Element>, over: Vec<Element>) -> Element {
    let picture =
        [icon("icon", 28.0).at(Middle, Middle), label("", 16.0, MUTED, Middle).named("initial")];
    let held = layers(under).with_children(picture).with_children(over).named("held");
    plaque()
        .with_children([held, label("", 12.0, CREAM, Middle).named("more")])
        .named(&format!("perk*{count}"))
        .size(PERK_PITCH - 1.0, PERK_PITCH - 1.0)
        .margin(0.0, 0.0, 1.0, 1.0)
}

/// Like [`perks`], with only an icon on each tile.
pub(crate) fn plain_perks(count: u32) -> Element {
    perks(count, Vec::new(), Vec::new())
}

/// A row of tags such as Burn, each on a small plaque.
pub(crate) fn tags() -> Element {
    let word = label("", 12.0, CREAM, Start).named("word").height(18.0).margin(9.0, 2.0, 9.0, 3.0);
    let chip = plaque().with_children([golden_plaque().named("shared"), row([word])]);
    row([chip.named("tag*2").margin(1.0, 0.0, 1.0, 0.0)]).named("tags")
}

/// A line on parchment that says what something does. It takes one of three forms: a trigger, a value,
/// or an aside that says what the line above depends on.
pub(crate) fn term(size: f32, amount: Element) -> Element {
    let rule = rectangle(Color::from_rgba(98, 62, 34, 90)).height(1.0).at(Stretch, End);
    let words = |size, colour| label("", size, colour, Start).named("words");
    let forms = [
        amount.named("amount").height(size + 5.0),
        layers([words(size - 1.0, INK).margin(0.0, 1.0, 0.0, 0.0), rule])
            .named("when")
            .height(size + 6.0),
        layers([words(12.0, SLATE).margin(8.0, 0.0, 0.0, 0.0)]).named("aside").height(16.0),
    ];
    layers([layers(forms).named("forms")])
}

/// The sizes of a page about one definition.
pub(crate) struct PageSize {
    pub(crate) width: f32,
    /// The side of the socket that holds the icon.
    pub(crate) picture: f32,
    /// The font sizes of the kind and of the name.
    pub(crate) fonts: [f32; 2],
    pub(crate) description_height: f32,
    pub(crate) lines: u32,
}

/// A page of parchment about one definition. `foot` lies at its bottom.
pub(crate) fn entry(size: PageSize, foot: Vec<Element>) -> Element {
    let PageSize { width, picture, fonts: [kind, name], description_height, lines } = size;
    let heading = row([
        socket(picture)
            .with_children([icon("icon", (picture * 0.73).round()).at(Middle, Middle)])
            .margin(-4.0, 0.0, 6.0, 0.0),
        column([
            label("", kind, WINE, Start).named("kind").height(22.0),
            label("", name, INK, Start).named("name").height(name + 12.0),
            tags(),
        ])
        .width(width - picture - 46.0)
        .at(Start, Middle),
    ]);
    let fact = term(15.0, parchment_stat_line(15.0)).named(&format!("fact*{lines}"));
    let page = column([
        heading.height(104.0),
        label("", 16.0, INK, Start).wrapping().named("description").height(description_height),
        column([fact]).named("facts"),
    ]);
    let content = layers([page]).with_children(foot).margin(22.0, 14.0, 22.0, 16.0);
    parchment().with_children([content]).named("entry").width(width)
}
