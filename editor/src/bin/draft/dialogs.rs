//! The dialogs and other small screens that are shown over others.

use crate::{
    element::{Align::*, Element, canvas, column, label, layers, rectangle, row},
    theme::*,
};
use fyrox::core::color::Color;

fn dialog(heading: &str, content: Element) -> Element {
    let panel = panel().with_children(vines()).with_children([
        content.margin(34.0, 48.0, 34.0, 24.0),
        ribbon(heading).margin(0.0, -24.0, 0.0, 0.0),
    ]);
    layers([vignette(), panel.at(Middle, Middle).margin(0.0, 24.0, 0.0, 0.0)])
}

fn entry(heading: &str, key_rows: u32, more_keys: Vec<Element>) -> Element {
    let keys = row([button("key*10", "", 56.0, 52.0).inset(3.0)]).named(&format!("row*{key_rows}"));
    dialog(
        &format!("@{heading}"),
        column([
            label(&format!("@{heading}-help"), 15.0, MUTED, Middle).wrapping().size(620.0, 46.0),
            parchment()
                .with_children([label("", 30.0, INK, Middle).named("typed")])
                .height(58.0)
                .margin(3.0, 6.0, 3.0, 12.0),
            column([keys]).named("keys"),
            row(more_keys)
                .with_children([button("erase", "@entry-erase", 149.0, 44.0).inset(3.0)])
                .at(Middle, Start),
            row([
                primary_button("done", "@entry-done", 220.0, 48.0),
                button("cancel", "@entry-cancel", 160.0, 48.0),
            ])
            .at(Middle, Start)
            .margin(0.0, 12.0, 0.0, 0.0),
        ])
        .width(620.0),
    )
}

pub(crate) fn name() -> Element {
    let key = |name: &str| button(name, &format!("@entry-{name}"), 149.0, 44.0).inset(3.0);
    entry("entry-name", 4, ["shift", "script", "space"].map(key).into())
}

pub(crate) fn seed() -> Element {
    entry("entry-seed", 1, Vec::new())
}

fn details(rows: u32, colour: Color) -> Element {
    let line =
        label("", 14.0, colour, Start).wrapping().named(&format!("line*{rows}")).size(880.0, 42.0);
    column([line]).named("details")
}

pub(crate) fn notice() -> Element {
    let buttons = row([
        primary_button("accept", "@notice-accept", 260.0, 50.0),
        button("dismiss", "", 200.0, 50.0),
    ]);
    dialog(
        "",
        column([
            label("", 18.0, CREAM, Middle).wrapping().named("body").size(500.0, 84.0),
            details(9, GOLD),
            buttons.at(Middle, Start).margin(0.0, 10.0, 0.0, 0.0),
        ]),
    )
}

pub(crate) fn question() -> Element {
    let buttons = row([primary_button("no", "", 260.0, 50.0), button("yes", "", 240.0, 50.0)]);
    dialog(
        "",
        column([
            label("", 17.0, GOLD, Middle).named("subject").size(580.0, 30.0),
            label("", 18.0, CREAM, Middle).wrapping().named("body").size(580.0, 84.0),
            buttons.at(Middle, Start).margin(0.0, 10.0, 0.0, 0.0),
        ]),
    )
}

pub(crate) fn status() -> Element {
    let faults =
        column([label("@status-faults", 17.0, RED, Start).height(28.0), details(4, CREAM)]);
    let faults = golden_plaque().with_children([faults.width(880.0).margin(14.0, 8.0, 14.0, 6.0)]);
    let toast =
        plaque().with_children([label("", 16.0, LEAF, Middle).named("line")]).size(420.0, 34.0);
    layers([
        faults.named("faults").at(Middle, Start).margin(0.0, 96.0, 0.0, 0.0),
        toast.named("toast").at(Middle, Start).margin(0.0, 156.0, 0.0, 0.0),
    ])
}

pub(crate) fn sandbox() -> Element {
    let pair = |names: [&str; 2]| {
        row(names.map(|name| button(name, &format!("@sandbox-{name}"), 177.0, 32.0).inset(3.0)))
    };
    let dial = |name: &str, room| dial(360.0, 34.0, room).named(name);
    let content = column([
        caption("@sandbox-heading").margin(6.0, 0.0, 0.0, 0.0),
        dial("artifact", 270.0),
        pair(["grant", "disarm"]),
        dial("mastery", 270.0),
        dial("mutation", 270.0),
        pair(["master", "mutate"]),
        dial("monster", 270.0),
        dial("count", 270.0),
        pair(["spawn", "dummies"]),
        pair(["clear", "skip"]),
        column([dial("switch*3", 150.0)]).named("switches"),
        pair(["heal", "close"]),
    ]);
    layers([panel()
        .with_children([content.width(366.0).inset(18.0)])
        .at(Start, Start)
        .margin(14.0, 88.0, 0.0, 0.0)])
}

pub(crate) fn watch() -> Element {
    const WIDTH: f32 = 640.0;
    let timeline = layers([
        focus_highlight().margin(-5.0, -1.0, -5.0, -1.0),
        bar([bar_fill("fill", LEAF)]).margin(0.0, 4.0, 0.0, 4.0),
        row([layers([]).named("stop*64").size(WIDTH / 64.0, 24.0)]).named("stops"),
    ]);
    let buttons = row([
        label("", 16.0, CREAM, Start).named("time").size(150.0, 46.0),
        button("toggle", "", 130.0, 34.0),
        button_with("slower", arrow(true)).size(44.0, 34.0),
        label("", 16.0, CREAM, Middle).named("speed").size(70.0, 46.0),
        button_with("faster", arrow(false)).size(44.0, 34.0),
        button("leave", "@watch-leave", 130.0, 34.0).margin(30.0, 6.0, 0.0, 6.0),
    ]);
    let mark = canvas([
        rectangle(GOLD).size(2.0, 20.0).offset(-1.0, 28.0),
        icon("icon", 30.0).offset(-15.0, 0.0),
        label("×", 24.0, RED, Middle).outlined().named("death").size(24.0, 26.0).offset(-2.0, 6.0),
    ]);
    let marks = canvas([mark.named("mark*40").hidden()]).named("marks").size(WIDTH, 28.0);
    let content = column([marks, timeline.named("timeline").size(WIDTH, 24.0), buttons]);
    layers([plaque()
        .with_children([content.margin(22.0, 6.0, 22.0, 2.0)])
        .at(Middle, End)
        .margin(80.0, 0.0, 0.0, 88.0)])
}
