//! The screen on which a run's hero, mode and arena are chosen.

use crate::{
    element::{Align::*, Element, column, label, layers, plate, rectangle, row, wrapping_row},
    feats::feat_card,
    menus::tabbed_screen,
    theme::*,
};
use fyrox::core::color::Color;

pub(crate) fn setup() -> Element {
    let heroes = wrapping_row(728.0, [hero().named("hero*6")]).named("heroes");
    let heroes = column([heroes, summary()]).at(Middle, Middle);
    let seed = layers([
        well(),
        focus_highlight(),
        label("@setup-seed", 16.0, MUTED, Start).margin(16.0, 0.0, 0.0, 0.0),
        label("", 16.0, CREAM, Middle).named("value").width(250.0).at(End, Stretch),
    ]);
    let note = label("", 13.0, MUTED, Middle).wrapping().named("note").size(368.0, 32.0);
    let control = dial(368.0, 44.0, 250.0).height(38.0).margin(3.0, 2.0, 3.0, 2.0);
    let window = layers([arena(), tiers(), plate("picture_frame", [16.0; 2], 4.0)]);
    let dials = column([
        window.size(364.0, 148.0).margin(0.0, 3.0, 0.0, 5.0),
        column([column([control.named("control"), note]).named("dial*3")]).named("dials"),
        seed.named("seed").size(368.0, 38.0).inset(2.0),
    ]);
    let start = primary_button("start", "", 362.0, 64.0).at(Middle, End);
    // The purse lies in the footer, beside its button.
    let purse = gold_counter(17.0).named("purse").at(Start, End).margin(180.0, 0.0, 0.0, -39.0);
    let needed = column([
        label("", 14.0, GOLD, Middle).named("why").height(20.0),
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
                .size(374.0, 520.0)
                .at(End, Start),
            purse,
        ],
    )
}

/// The arena's picture, under its map and its goal. One that has no picture gets hills in its own
/// colours, with its final boss over them.
fn arena() -> Element {
    let sketch = layers([
        rectangle(Color::WHITE).named("air"),
        plate("hills", [0.0; 2], 0.0).named("hills"),
        icon("ruler", 104.0).at(Middle, Start).inset(6.0),
    ]);
    let goal = label("", 13.0, CREAM, Start).outlined().wrapping().named("about").height(34.0);
    let best = label("", 14.0, GOLD, End).outlined().named("best").height(22.0);
    let map = [icon("shape", 72.0).at(Start, End), price_tag().at(Start, Start)];
    layers([
        sketch.named("sketch"),
        rectangle(Color::WHITE).named("view").size(364.0, 148.0),
        plate("shade", [0.0; 2], 0.0).height(62.0).at(Stretch, End),
        goal.at(Stretch, End).margin(86.0, 0.0, 10.0, 8.0),
        best.at(Stretch, Start).margin(120.0, 5.0, 10.0, 0.0),
        layers(map).named("map").inset(6.0),
    ])
    .named("arena")
}

/// What each danger tier adds. It takes the picture's place while the tier is being chosen.
fn tiers() -> Element {
    let tier = layers([
        pip(18.0, RED).at(Start, Middle),
        label("", 14.0, GOLD, Start)
            .named("rank")
            .size(64.0, 22.0)
            .at(Start, Middle)
            .margin(24.0, 0.0, 0.0, 0.0),
        label("", 14.0, CREAM, Start).named("hardship").margin(90.0, 0.0, 22.0, 0.0),
        icon("closed", 18.0).at(End, Middle),
    ]);
    let list = column([
        label("@setup-tiers", 13.0, MUTED, Start).height(22.0),
        column([tier.named("tier*5").height(22.0)]).named("ladder"),
    ]);
    well().with_children([list.margin(14.0, 7.0, 14.0, 0.0)]).named("tiers").hidden()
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
        label("", 18.0, WINE, Start).named("name").height(23.0),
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
        words.margin(124.0, 8.0, 12.0, 0.0),
    ])
    .size(354.0, 136.0)
    .inset(5.0)
}
