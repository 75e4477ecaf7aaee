//! What is offered in place of cards: blessings, the merchant's wares, and the choice after a win.
//! A ware's paper is as long as its text, and each blessing's as the longest of theirs.

use crate::{
    card_parts::{CARD, details, price, tags_on_lower_edge},
    credits::credit,
    element::{Align::*, Element, canvas, column, label, layers, plate, row},
    theme::*,
};
use fyrox::core::color::Color;

/// A name board, with a sheet of paper that hangs from it.
fn sign(above_details: Option<Element>) -> Element {
    let name = label("", 18.0, CREAM, Middle).outlined().wrapping().named("name");
    let board = plate("name_board", [14.0; 2], 2.0)
        .with_children([canvas([name.size(226.0, 50.0).offset(1.0, -3.0)])]);
    let words = column(above_details).with_children([details()]).width(204.0).at(Middle, Start);
    let paper = parchment().with_children([words.margin(0.0, 14.0, 0.0, 14.0)]);
    layers([
        ring().named("focus").hidden(),
        paper.margin(2.0, 38.0, 2.0, 0.0),
        board.height(46.0).at(Stretch, Start),
        tags_on_lower_edge(),
    ])
    .width(228.0)
}

pub(crate) fn blessings() -> Element {
    let shaft = picture("shaft", 330.0, 720.0).tinted(Color::opaque(226, 255, 250)).named("shaft");
    let emblem =
        layers([picture("halo", 260.0, 190.0), icon("icon", 108.0).at(Middle, End).inset(32.0)]);
    let body = layers([
        canvas([emblem.named("emblem").size(260.0, 190.0).offset(-11.0, -4.0)]),
        sign(None).margin(0.0, 186.0, 0.0, 0.0),
        keycap().at(Start, Start).margin(-2.0, 174.0, 0.0, 0.0),
    ]);
    let blessing = layers([canvas([shaft.offset(-46.0, -250.0)]), body.named("body")]);
    row([blessing.named("blessing*5").width(CARD[0]).inset(8.0)]).named("blessings")
}

pub(crate) fn counter() -> Element {
    let from_top = |element: Element, y| element.at(Middle, Start).margin(0.0, y, 0.0, 0.0);
    let kind = label("", 12.0, WINE, Middle).named("kind").height(16.0);
    let body = layers([
        from_top(picture("cushion", 180.0, 56.0), 106.0),
        from_top(icon("icon", 116.0), 26.0),
        from_top(sign(Some(kind)), 162.0),
        price().at(Middle, Start).margin(0.0, -12.0, 0.0, 0.0),
        keycap().at(Start, Start).margin(-2.0, 150.0, 0.0, 0.0),
    ]);
    let ware = layers([body.named("body")]).named("ware*5").size(232.0, CARD[1]).inset(3.0);
    layers([
        plate("shelf", [0.0; 2], 0.0).height(100.0).at(Stretch, Start).margin(0.0, 132.0, 0.0, 0.0),
        row([ware]).named("wares").at(Middle, Start),
    ])
    .named("counter")
}

/// The arena's ending, the choice that follows it, and the credits, which take turns in the sky.
pub(crate) fn epilogue() -> Element {
    let words = column([
        label("", 20.0, GOLD, Start).outlined().named("name").height(26.0),
        label("", 14.0, CREAM, Start).wrapping().named("description").height(36.0),
    ]);
    let body = layers([
        ring().named("focus").hidden(),
        golden_plaque(),
        icon("icon", 64.0).at(Start, Middle).margin(14.0, 0.0, 0.0, 0.0),
        words.at(Stretch, Middle).margin(88.0, 0.0, 14.0, 0.0),
        keycap().at(Start, Start).inset(-7.0),
    ]);
    let choice = layers([body.named("body")]).named("choice*2").size(420.0, 80.0).inset(12.0);
    let line = label("", 21.0, CREAM, Middle).outlined().wrapping().named("line");
    let foot = column([
        layers([line]).named("ending").size(920.0, 64.0),
        row([choice]).named("choices").at(Middle, Start),
    ]);
    let caption = plate("smudge", [80.0, 0.0], 0.0)
        .with_children([credit(26.0, Middle).margin(90.0, 12.0, 90.0, 12.0)])
        .named("credit")
        .width(980.0);
    layers([caption.at(Middle, Start).inset(92.0), foot.at(Middle, End).inset(10.0)])
        .named("epilogue")
}
