//! The full-screen list menus. Each has a heading, optional tabs and a footer.

use crate::{
    element::{Align::*, Element, canvas, column, label, layers, row, wrapping_row},
    theme::*,
};

/// The width inside a menu's margins.
pub(crate) const WIDTH: f32 = 1120.0;

/// So many tabs in a row, each of this width.
pub(crate) fn tabs(count: u32, width: f32, size: f32) -> Element {
    tab_row(count, label("", size, CREAM, Middle).named("label"), [width, 40.0], 3.0)
}

/// Like [`tabs`], with a count under each name.
pub(crate) fn counted_tabs(count: u32, width: f32, size: f32) -> Element {
    let words = column([
        label("", size, CREAM, Middle).named("label").height(21.0).margin(3.0, 5.0, 3.0, 0.0),
        label("", 12.0, GOLD, Middle).named("tally").height(16.0),
    ]);
    tab_row(count, words, [width, 48.0], 2.0)
}

fn tab_row(count: u32, content: Element, [width, height]: [f32; 2], gap: f32) -> Element {
    let tab = layers([well(), golden_plaque().named("open"), focus_highlight(), content]);
    row([tab.named(&format!("tab*{count}")).size(width, height).inset(gap).hidden()]).named("tabs")
}

/// The buttons that turn a list's pages.
pub(crate) fn pager() -> Element {
    let page_button = |name, is_back| button_with(name, arrow(is_back)).size(56.0, 40.0);
    let count = label("", 16.0, CREAM, Middle).named("count").size(80.0, 52.0);
    row([page_button("previous", true), count, page_button("next", false)]).named("leaves")
}

pub(crate) fn menu_screen(heading: &str, body: impl IntoIterator<Item = Element>) -> Element {
    tabbed_screen(heading, tabs(5, 140.0, 17.0), body)
}

pub(crate) fn tabbed_screen(
    heading: &str,
    tabs: Element,
    body: impl IntoIterator<Item = Element>,
) -> Element {
    let header = layers([canvas([ribbon(heading).offset(-56.0, -4.0)]), tabs.at(End, Middle)]);
    let footer = layers([
        button("back", "@menu-back", 150.0, 40.0).at(Start, Middle),
        pager().at(Middle, Middle),
        label("", 14.0, MUTED, End).named("hint"),
    ]);
    let content = column([
        header.height(58.0),
        layers(body).height(520.0).margin(0.0, 10.0, 0.0, 0.0),
        footer.named("footer").height(52.0),
    ]);
    let undergrowth = picture("undergrowth", 1162.0, 240.0).at(Middle, End).inset(13.0);
    let panel = panel()
        .with_children([undergrowth])
        .with_children(vines())
        .with_children([content.width(WIDTH).margin(34.0, 20.0, 34.0, 20.0)]);
    layers([vignette(), panel.at(Middle, Middle)])
}

pub(crate) fn emblem(name: &str) -> Element {
    let emblem = picture(&format!("emblem_{name}"), 56.0, 56.0);
    socket(108.0).with_children([emblem.at(Middle, Middle)]).at(Middle, Start)
}

pub(crate) fn empty_state(screen: &str) -> Element {
    let words = label(&format!("@{screen}-empty"), 20.0, MUTED, Middle).wrapping().height(84.0);
    column([emblem(screen), words]).named("empty").width(760.0).at(Middle, Middle)
}

pub(crate) fn folder_line() -> Element {
    label("", 13.0, MUTED, Start).wrapping().named("folder").height(38.0).at(Stretch, End)
}

/// A row of a list that can have the focus.
fn list_row(content: Element, height: f32) -> Element {
    layers([well(), focus_highlight(), content]).height(height).margin(0.0, 2.0, 0.0, 2.0)
}

fn cell(name: &str, width: f32, size: f32, colour: fyrox::core::color::Color) -> Element {
    label("", size, colour, Start).named(name).size(width, 40.0)
}

/// A date, with a remark below it that most rows don't have.
fn date_over(remark: &str, width: f32) -> Element {
    column([
        label("", 14.0, MUTED, End).named("date").height(19.0),
        label("", 12.0, GOLD, End).named(remark).height(16.0),
    ])
    .width(width)
    .at(Start, Middle)
}

/// The cells that show who played a run, and how it ended.
fn outcome_cells() -> [Element; 5] {
    [
        icon("portrait", 36.0).margin(8.0, 2.0, 8.0, 0.0),
        cell("name", 176.0, 16.0, CREAM),
        label("", 19.0, GOLD, End).named("score").size(130.0, 40.0),
        label("", 15.0, CREAM, End).named("time").size(76.0, 40.0).margin(0.0, 0.0, 22.0, 0.0),
        cell("outcome", 96.0, 14.0, MUTED),
    ]
}

pub(crate) fn trials() -> Element {
    let words = column([
        label("", 24.0, CREAM, Start).outlined().named("name").height(38.0),
        label("", 16.0, MUTED, Start).wrapping().named("description").height(60.0),
    ]);
    let record = column([
        label("@trials-finished", 18.0, LEAF, End).named("finished").height(30.0),
        label("", 16.0, GOLD, End).named("best").height(28.0),
    ]);
    let content = layers([
        row([icon("icon", 100.0).margin(14.0, 0.0, 18.0, 0.0), words.width(720.0)])
            .at(Start, Middle),
        record.width(220.0).at(End, Middle).margin(0.0, 0.0, 22.0, 0.0),
    ]);
    menu_screen("@title-trials", [column([list_row(content, 124.0).named("row*4")]).named("rows")])
}

pub(crate) fn scores() -> Element {
    let cells = row([label("", 17.0, LEAF, End).named("rank").size(36.0, 40.0)])
        .with_children(outcome_cells())
        .with_children([
            row([icon("artifact*9", 28.0)]).named("build").width(256.0),
            wrapping_row(114.0, [icon("mutation*12", 19.0)]).named("mutations").at(Start, Middle),
            date_over("rules", 86.0),
            label("@scores-watch", 14.0, LEAF, End).named("play").size(66.0, 40.0),
        ]);
    let tables = layers([
        column([
            dial(WIDTH - 6.0, 46.0, 760.0).named("table"),
            column([list_row(cells, 41.0).named("row*10")])
                .named("rows")
                .margin(0.0, 6.0, 0.0, 0.0),
        ]),
        empty_state("scores"),
    ]);
    let stat_column = |heading: &str, name: &str, rows: u32, size| {
        column([
            caption(heading),
            column([stat_line(size).named(&format!("fact*{rows}"))]).named(name),
        ])
        .width(333.0)
        .margin(20.0, 8.0, 20.0, 0.0)
    };
    let lifetime = row([
        stat_column("@lifetime-totals", "totals", 12, 17.0),
        stat_column("@results-kills-heading", "kills", 20, 15.0),
        stat_column("@lifetime-favourites", "favourites", 20, 15.0),
    ]);
    menu_screen("@title-scores", [tables.named("tables"), lifetime.named("lifetime")])
}

pub(crate) fn replays() -> Element {
    let cells = row(outcome_cells())
        .with_children([cell("board", 450.0, 15.0, CREAM), date_over("league", 90.0)]);
    let rows = column([list_row(cells.at(Start, Middle), 44.0).named("row*10")]).named("rows");
    menu_screen("@title-replays", [rows, empty_state("replays"), folder_line()])
}

pub(crate) fn saves() -> Element {
    let cells = row([
        icon("portrait", 36.0).margin(8.0, 2.0, 8.0, 0.0),
        cell("board", 400.0, 16.0, CREAM),
        cell("league", 70.0, 14.0, LEAF),
        label("", 16.0, CREAM, End).named("time").size(64.0, 40.0),
        label("", 15.0, MUTED, End).named("level").size(70.0, 40.0),
        label("", 19.0, GOLD, End).named("score").size(130.0, 40.0).margin(0.0, 0.0, 24.0, 0.0),
        cell("date", 100.0, 14.0, MUTED),
    ]);
    let save = row([
        list_row(cells.at(Start, Middle), 52.0).named("continue").width(WIDTH - 152.0),
        button("drop", "@saves-drop", 140.0, 44.0),
    ]);
    let hint = label("@saves-hint", 14.0, MUTED, Start).named("order_note").height(38.0);
    let rows = column([save.named("row*8")]).named("rows");
    menu_screen("@saves-heading", [rows, empty_state("saves"), hint.at(Stretch, End)])
}
