//! The screen on which a run's hero, mode and arena are chosen.

use crate::{
    element::{Align::*, Element, column, label, layers, plate, row, wrapping_row},
    feats::feat_card,
    menus::tabbed_screen,
    theme::*,
};

pub(crate) fn setup() -> Element {
    let heroes = wrapping_row(728.0, [hero().named("hero*6")]).named("heroes");
    let heroes = column([heroes, summary()]).at(Middle, Middle);
    let seed = layers([
        well(),
        focus_highlight(),
        label("@setup-seed", 16.0, MUTED, Start).margin(16.0, 0.0, 0.0, 0.0),
        label("", 16.0, CREAM, Middle).named("value").width(250.0).at(End, Stretch),
    ]);
    let about = column([
        label("", 15.0, INK, Middle).wrapping().named("about").height(60.0),
        label("", 17.0, WINE, Middle).named("best").height(26.0),
    ]);
    let map = layers([icon("shape", 90.0).at(Start, Middle), price_tag().at(End, End)]);
    let about = parchment().with_children([
        map.named("map").margin(8.0, 4.0, 4.0, 4.0),
        about.width(246.0).at(End, Middle).margin(0.0, 0.0, 12.0, 0.0),
    ]);
    let note = label("", 13.0, MUTED, Middle).wrapping().named("note").size(374.0, 41.0);
    let described_dial = column([dial(368.0, 44.0, 250.0).height(40.0).named("control"), note]);
    let dials = column([
        column([described_dial.named("dial*3")]).named("dials"),
        seed.named("seed").size(368.0, 40.0).inset(3.0),
        about.height(98.0).margin(5.0, 3.0, 5.0, 0.0),
    ]);
    let start = column([
        gold_counter(17.0).named("purse").at(Middle, Start).inset(4.0),
        primary_button("start", "", 362.0, 64.0),
    ]);
    let start = start.at(Stretch, End);
    let needed = column([
        label("", 14.0, GOLD, Middle).named("why").height(24.0),
        feat_card(368.0, 82.0, 0.0).margin(3.0, 0.0, 3.0, 0.0),
    ]);
    let outfit = row([
        dial(440.0, 44.0, 250.0).named("outfit"),
        label("", 14.0, MUTED, Start)
            .wrapping()
            .named("outfit_note")
            .size(366.0, 50.0)
            .margin(20.0, 0.0, 0.0, 0.0),
    ]);
    tabbed_screen(
        "@setup-heading",
        outfit,
        [
            layers([focus_highlight(), heroes]).named("cast").size(738.0, 518.0).at(Start, Start),
            layers([dials, start, needed.named("needed").at(Stretch, End)])
                .size(374.0, 514.0)
                .at(End, Start),
        ],
    )
}

/// What is said of the chosen hero alone.
fn summary() -> Element {
    let signature = row([
        icon("icon", 44.0),
        column([
            label("@setup-signature", 12.0, GOLD, Start).height(18.0),
            label("", 15.0, CREAM, Start).named("artifact").height(22.0),
        ])
        .width(150.0)
        .at(Start, Middle)
        .margin(6.0, 0.0, 0.0, 0.0),
    ]);
    let content = row([
        label("", 15.0, CREAM, Start).wrapping().named("description").size(260.0, 60.0),
        column([stat_line(13.0).named("stat*3")])
            .named("stats")
            .width(170.0)
            .at(Start, Middle)
            .margin(18.0, 0.0, 36.0, 0.0),
        signature.named("signature").at(Start, Middle),
    ]);
    plaque()
        .with_children([content.at(Middle, Middle)])
        .named("summary")
        .height(68.0)
        .margin(5.0, 3.0, 7.0, 3.0)
}

fn price_tag() -> Element {
    let tag = row([
        icon("lock", 20.0),
        label("", 13.0, GOLD, Start).named("price").height(20.0).margin(2.0, 0.0, 3.0, 0.0),
    ]);
    plaque().with_children([tag.inset(4.0)]).named("locked")
}

fn hero() -> Element {
    let line = |name, colour| label("", 13.0, colour, Start).wrapping().named(name).height(47.0);
    let words = column([
        label("", 18.0, WINE, Start).named("name").height(26.0),
        line("dodge", INK),
        line("rule", SLATE),
    ]);
    let window = layers([
        icon("figure", 128.0).at(Middle, End).margin(-8.0, 0.0, -8.0, 0.0),
        icon("portrait", 92.0).at(Middle, Middle),
        price_tag().at(Middle, End),
    ]);
    layers([
        plate("hero_tile", [0.0; 2], 10.0),
        layers([ring(), plate("hero_tile_lit", [0.0; 2], 10.0)]).named("chosen"),
        window.width(112.0).at(Start, Stretch).margin(2.0, 0.0, 0.0, 6.0),
        words.margin(123.0, 7.0, 11.0, 0.0),
    ])
    .size(354.0, 136.0)
    .inset(5.0)
}
