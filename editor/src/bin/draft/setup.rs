//! The screen on which a run's hero, mode and arena are chosen.

use crate::{
    element::{Align::*, Element, column, label, layers, plate, row},
    menus::menu_screen,
    theme::*,
};

pub(crate) fn setup() -> Element {
    let heroes = row([hero().named("hero*3")]).named("heroes").at(Middle, Middle);
    let seed = layers([
        well(),
        focus_highlight(),
        label("@setup-seed", 16.0, MUTED, Start).margin(16.0, 0.0, 0.0, 0.0),
        label("", 16.0, CREAM, Middle).named("value").width(250.0).at(End, Stretch),
    ]);
    let about = column([
        label("", 15.0, INK, Middle).wrapping().named("about").height(46.0),
        label("", 17.0, WINE, Middle).named("best").height(26.0),
    ]);
    let about = parchment().with_children([about.width(336.0).at(Middle, Middle)]);
    let note = label("", 14.0, MUTED, Middle).wrapping().named("note").size(360.0, 41.0);
    let described_dial = column([dial(368.0, 44.0, 250.0).height(40.0).named("control"), note]);
    let dials = column([
        column([described_dial.named("dial*3")]).named("dials"),
        seed.named("seed").size(368.0, 40.0).inset(3.0),
        about.height(92.0).margin(5.0, 6.0, 5.0, 0.0),
    ]);
    let start = column([
        gold_counter(17.0).at(Middle, Start).inset(4.0),
        primary_button("start", "", 362.0, 64.0),
    ]);
    let start = start.at(Stretch, End);
    menu_screen(
        "@setup-heading",
        [
            layers([focus_highlight(), heroes]).named("cast").size(732.0, 514.0).at(Start, Start),
            layers([dials, start]).size(374.0, 514.0).at(End, Start),
        ],
    )
}

fn hero() -> Element {
    let tag = row([
        icon("lock", 28.0),
        label("", 16.0, GOLD, Start).named("price").height(28.0).margin(4.0, 0.0, 4.0, 0.0),
    ]);
    let signature = row([
        icon("icon", 40.0),
        column([
            label("@setup-signature", 12.0, WINE, Start).height(18.0),
            label("", 15.0, INK, Start).named("artifact").height(22.0),
        ])
        .width(146.0)
        .margin(6.0, 0.0, 0.0, 0.0),
    ]);
    let details = column([
        label("", 14.0, INK, Middle).wrapping().named("description").height(80.0),
        column([parchment_stat_line(14.0).named("stat*3")]).named("stats"),
        picture("flourish", 190.0, 10.0),
        signature.named("signature"),
    ]);
    let from_top = |element: Element, y| element.at(Middle, Start).margin(0.0, y, 0.0, 0.0);
    layers([
        plate("hero_card", [0.0; 2], 9.5),
        layers([ring(), plate("hero_card_lit", [0.0; 2], 9.5)]).named("chosen"),
        from_top(icon("figure", 220.0), 12.0),
        from_top(icon("portrait", 160.0), 44.0),
        from_top(plaque().with_children([tag.inset(5.0)]).named("locked"), 182.0),
        from_top(label("", 24.0, CREAM, Middle).outlined().named("name").size(210.0, 42.0), 227.0),
        from_top(details.width(192.0), 276.0),
    ])
    .size(226.0, 484.0)
    .inset(7.0)
}
