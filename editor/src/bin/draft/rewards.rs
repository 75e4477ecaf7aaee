//! What is offered in place of cards: blessings, the merchant's wares, and the choice after a win.
//! Their paper is only as long as its text.

use crate::{
    build_parts::tags,
    card_parts::{CARD, details, price},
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
    let words = column(above_details).with_children([details()]).width(204.0);
    let paper = parchment().with_children([words.margin(0.0, 14.0, 0.0, 14.0)]);
    layers([
        ring().named("focus").hidden(),
        paper.margin(2.0, 38.0, 2.0, 0.0),
        board.height(46.0).at(Stretch, Start),
    ])
    .width(228.0)
    .at(Middle, Start)
}

pub(crate) fn blessings() -> Element {
    let shaft = picture("shaft", 330.0, 720.0).tinted(Color::opaque(226, 255, 250)).named("shaft");
    let emblem =
        layers([picture("halo", 260.0, 190.0), icon("icon", 108.0).at(Middle, End).inset(32.0)]);
    let body = layers([
        canvas([emblem.named("emblem").size(260.0, 190.0).offset(-11.0, -4.0)]),
        sign(None).margin(0.0, 186.0, 0.0, 0.0),
        tags().at(Middle, Start).margin(0.0, 158.0, 0.0, 0.0),
        keycap().at(Start, Start).margin(-2.0, 174.0, 0.0, 0.0),
    ]);
    let blessing = layers([canvas([shaft.offset(-46.0, -250.0)]), body.named("body")]);
    row([blessing.named("blessing*5").size(CARD[0], CARD[1]).inset(8.0)]).named("blessings")
}

pub(crate) fn counter() -> Element {
    let from_top = |element: Element, y| element.at(Middle, Start).margin(0.0, y, 0.0, 0.0);
    let kind = label("", 12.0, WINE, Middle).named("kind").height(16.0);
    let body = layers([
        from_top(picture("cushion", 180.0, 56.0), 106.0),
        from_top(icon("icon", 116.0), 26.0),
        from_top(sign(Some(kind)), 162.0),
        from_top(tags(), 134.0),
        price().at(Middle, Start).margin(0.0, -12.0, 0.0, 0.0),
        keycap().at(Start, Start).margin(-2.0, 150.0, 0.0, 0.0),
    ]);
    let ware = layers([body.named("body")]).named("ware*5").size(232.0, CARD[1]).inset(3.0);
    // The merchant is a part of the scenery, and this keeps his place free.
    let merchant = layers([]).named("merchant").width(280.0);
    layers([
        plate("shelf", [0.0; 2], 0.0).height(100.0).at(Stretch, Start).margin(0.0, 132.0, 0.0, 0.0),
        row([merchant, row([ware]).named("wares")]).at(Middle, Start),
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
    let caption = credit(20.0, Middle).named("credit").width(620.0);
    layers([caption.at(Middle, Start).inset(80.0), foot.at(Middle, End).inset(10.0)])
        .named("epilogue")
}
