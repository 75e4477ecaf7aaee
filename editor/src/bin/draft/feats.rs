//! The screens of feats and of unlocks, and the feat's card that several screens show.

use crate::{
    build_parts::term,
    element::{Align::*, Element, column, label, layers, rectangle, row},
    menus::{counted_tabs, tabbed_screen},
    theme::*,
};
use fyrox::core::color::Color;

/// A feat's medal, name, task and progress. `beside` is the width that is left free on the right.
pub(crate) fn feat_card(width: f32, height: f32, beside: f32) -> Element {
    let side = (width * 0.22).min(76.0).round();
    let medals = layers(["medal_dull", "medal"].map(|name| picture(name, side, side).named(name)));
    let medal = layers([
        medals.named("medals"),
        icon("feat_icon", (side * 0.54).round()).at(Middle, Middle),
    ]);
    let room = width - side - beside - 20.0;
    let figures = if room < 300.0 { 112.0 } else { 140.0 };
    let progress = row([
        bar([bar_fill("fill", LEAF)]).size(room - figures - 8.0, 12.0).at(Start, Middle),
        label("", 13.0, CREAM, Start).named("figures").width(figures).margin(8.0, 0.0, 0.0, 1.0),
    ]);
    let words = column([
        label("", 16.0, CREAM, Start).named("feat_name").height(22.0),
        label("", 13.0, MUTED, Start).wrapping().named("task").height(height - 48.0),
        progress.height(17.0),
    ]);
    let content = row([
        medal.size(side, side).at(Start, Middle).margin(4.0, 0.0, 6.0, 0.0),
        words.width(room).at(Start, Middle),
    ]);
    layers([well(), focus_highlight(), content]).size(width, height)
}

/// What a feat opens, in a column for the right of its card.
fn prize() -> Element {
    column([
        label("", 11.0, LEAF, Middle).named("prize_kind").height(16.0),
        icon("prize_icon", 38.0).at(Middle, Start),
        label("", 12.0, CREAM, Middle).named("prize_name").height(18.0),
    ])
    .named("prize")
    .width(134.0)
    .at(End, Middle)
    .margin(0.0, 0.0, 6.0, 0.0)
}

/// Like [`feat_card`], with what the feat opens in one line below it.
pub(crate) fn feat_card_over_prize(width: f32, height: f32) -> Element {
    let prize = row([
        label("", 11.0, LEAF, Start).named("prize_kind").margin(10.0, 0.0, 6.0, 0.0),
        icon("prize_icon", 22.0),
        label("", 13.0, CREAM, Start).named("prize_name").margin(6.0, 0.0, 0.0, 0.0),
    ]);
    column([
        feat_card(width, height, 0.0),
        prize.named("prize").height(22.0).margin(0.0, 3.0, 0.0, 0.0),
    ])
}

pub(crate) fn feats() -> Element {
    let card = feat_card(554.0, 82.0, 134.0).with_children([prize()]).margin(3.0, 2.0, 3.0, 2.0);
    let total = row([
        picture("emblem_feats", 36.0, 36.0).at(Start, Middle),
        label("", 20.0, GOLD, Start)
            .outlined()
            .named("total")
            .size(96.0, 46.0)
            .margin(6.0, 0.0, 0.0, 0.0),
    ]);
    tabbed_screen(
        "@title-feats",
        row([total, counted_tabs(6, 116.0, 16.0)]),
        [column([row([card.named("feat*2")]).named("row*6")]).named("grid")],
    )
}

pub(crate) fn reveal() -> Element {
    let buttons = row([
        primary_button("continue", "@reveal-continue", 280.0, 54.0),
        button("skip", "@reveal-skip", 180.0, 44.0),
        label("", 17.0, CREAM, Middle).outlined().named("count").size(70.0, 60.0),
    ]);
    let stage = layers([
        layers([rays(1000.0)]).named("group_light"),
        single().at(Middle, Middle),
        group().at(Middle, Middle),
    ]);
    // The rays reach far, and so are drawn first.
    let content = layers([
        stage.named("stage").margin(0.0, 72.0, 0.0, 70.0),
        ribbon(""),
        buttons.at(Middle, End),
    ]);
    let shade = rectangle(Color::from_rgba(4, 12, 14, 150));
    layers([shade, vignette(), content.size(1240.0, 676.0).at(Middle, Middle)])
}

/// One thing, as a large picture beside a page about it and the feat that opened it.
fn single() -> Element {
    let centred = |it: Element| it.at(Middle, Middle);
    let pictures = layers([
        layers([icon("figure", 470.0), icon("portrait", 256.0)].map(centred)).named("hero"),
        layers([centred(icon("shape", 420.0))]).named("map"),
        layers([picture("medal", 360.0, 360.0), icon("icon", 180.0)].map(centred)).named("emblem"),
    ]);
    let stars = [
        [60.0, 110.0, 44.0],
        [430.0, 70.0, 34.0],
        [456.0, 330.0, 28.0],
        [40.0, 380.0, 26.0],
        [150.0, 30.0, 22.0],
    ];
    let picture = layers([
        layers([rays(860.0)]).named("light"),
        pictures.named("pictures"),
        sparkles(&stars),
    ]);
    let page = column([
        label("", 15.0, WINE, Start).named("kind").height(24.0),
        label("", 34.0, INK, Start).named("name").height(48.0),
        label("", 18.0, INK, Start).wrapping().named("description").height(104.0),
        column([term(15.0, parchment_stat_line(15.0)).named("fact*8")]).named("facts"),
        label("", 14.0, SLATE, Start).named("where").height(26.0).margin(0.0, 6.0, 0.0, 0.0),
    ]);
    let words = column([
        parchment().with_children([page.margin(28.0, 18.0, 28.0, 18.0)]).named("page"),
        column([caption("@reveal-cause").margin(8.0, 4.0, 0.0, 0.0), feat_card(520.0, 82.0, 0.0)])
            .named("cause"),
    ]);
    row([
        picture.size(500.0, 500.0).at(Start, Middle).margin(0.0, 0.0, 30.0, 0.0),
        words.named("words").width(520.0).at(Start, Middle),
    ])
    .named("single")
}

/// Several mutations, each on a small page.
fn group() -> Element {
    let words = column([
        label("", 11.0, WINE, Start).named("kind").height(16.0),
        label("", 19.0, INK, Start).named("name").height(26.0),
        label("", 14.0, INK, Start).wrapping().named("description").height(72.0),
        label("", 13.0, SLATE, Start).named("cause").height(20.0),
    ]);
    let medal =
        picture("medal", 124.0, 124.0).with_children([icon("icon", 66.0).at(Middle, Middle)]);
    let card = parchment().with_children([row([
        medal.at(Start, Middle).margin(10.0, 0.0, 6.0, 0.0),
        words.named("words").width(244.0).at(Start, Middle),
    ])]);
    let cards = row([card.named("card*3").size(400.0, 164.0).inset(5.0)]).at(Middle, Start);
    column([cards.named("row*3")]).named("group")
}
