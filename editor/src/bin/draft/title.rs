//! The title screen: a fight goes on in a clearing, seen through the leaves.

use crate::{
    element::{Align::*, Element, column, label, layers, plate, row},
    stages::particles,
    theme::*,
};

const FIREFLIES: [[f32; 3]; 7] = [
    [150.0, 128.0, 22.0],
    [392.0, 140.0, 30.0],
    [64.0, 30.0, 18.0],
    [214.0, 118.0, 24.0],
    [468.0, 44.0, 22.0],
    [330.0, 196.0, 18.0],
    [292.0, 20.0, 20.0],
];

fn medallion(name: &str) -> Element {
    let face = layers([
        socket(80.0),
        picture("socket_lit", 80.0, 80.0).named("focus").hidden(),
        picture(&format!("emblem_{name}"), 42.0, 42.0).at(Middle, Middle),
    ]);
    let words = label(&format!("@title-{name}"), 16.0, CREAM, Middle).outlined().height(24.0);
    layers([face.size(80.0, 80.0).at(Middle, Start), words.at(Stretch, End)])
        .named(name)
        .size(84.0, 98.0)
}

pub(crate) fn title() -> Element {
    // The leaves reach past the screen's edges, so that no gap opens as they sway.
    let leaves = |name, height, down| {
        [(false, Start), (true, End)].map(|(is_right, across)| {
            let leaves = picture(name, 440.0, height).flipped([is_right, false]);
            layers([leaves]).size(440.0, height).at(across, down).inset(-14.0)
        })
    };
    let logo = picture("logo", 540.0, 243.0).named("logo").with_children([sparkles(&FIREFLIES)]);
    let motto = plate("smudge", [80.0, 0.0], 0.0).with_children([label(
        "@title-motto",
        18.0,
        CREAM,
        Middle,
    )
    .outlined()
    .margin(0.0, 0.0, 0.0, 2.0)]);
    let places =
        ["trials", "scores", "replays", "feats", "codex", "settings", "mods"].map(medallion);
    let menu = column([
        primary_button("continue", "", 340.0, 68.0),
        primary_button("play", "@title-play", 300.0, 72.0),
        row([button("new_run", "@setup-heading", 220.0, 40.0), button("saves", "", 220.0, 40.0)])
            .at(Middle, Start),
        row(places).at(Middle, Start).margin(0.0, 8.0, 0.0, 0.0),
    ]);
    let player = row([
        label("", 16.0, CREAM, Start)
            .outlined()
            .named("player")
            .height(36.0)
            .margin(18.0, 0.0, 14.0, 4.0),
        gold_counter(15.0).at(Start, Middle).margin(0.0, 0.0, 18.0, 1.0),
    ]);
    layers([
        plate("clearing", [0.0; 2], 0.0),
        particles("fireflies", 12, picture("sparkle", 22.0, 22.0)),
        particles("falling", 7, picture("leaf", 40.0, 40.0)),
        layers(leaves("canopy", 280.0, Start))
            .with_children(leaves("verge", 270.0, End))
            .named("foliage"),
        logo.at(Middle, Start).inset(8.0),
        layers([
            motto.size(400.0, 34.0).at(Middle, Start).inset(251.0),
            menu.width(590.0).at(Middle, End).inset(14.0),
            row([
                button("quit", "@title-quit", 120.0, 40.0),
                button("credits", "@title-credits", 120.0, 40.0),
            ])
            .at(Start, End)
            .inset(12.0),
            button_with("profile", player).height(40.0).at(End, End).inset(18.0),
        ])
        .named("menu"),
    ])
}
