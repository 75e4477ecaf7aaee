//! The codex: a grid of entries, or the characters with their keywords, beside the page of one.

use crate::{
    build_parts::{PageSize, entry, mark},
    element::{Align::*, Element, column, label, layers, row},
    feats::feat_card,
    menus::{counted_tabs, tabbed_screen},
    theme::*,
};
use fyrox::core::color::Color;

/// The ground on which the dark shape of an entry stands out until it is met.
const MIST: Color = Color::opaque(54, 88, 104);

pub(crate) fn codex() -> Element {
    let tile = layers([
        well(),
        parchment().tinted(MIST).named("mist").inset(3.0),
        focus_highlight(),
        picture("rays", 98.0, 98.0).named("glow"),
        icon("icon", 80.0).at(Middle, Middle),
        label("", 34.0, GREY, Middle).named("initial"),
        mark(40.0).at(End, End),
        icon("lock", 26.0).at(End, End).inset(5.0),
    ]);
    let grid = column([row([tile.named("tile*6").size(98.0, 98.0).inset(3.0)]).named("row*5")]);
    let part = row([
        icon("part_icon", 34.0),
        label("", 13.0, SEPIA, Start).named("level").size(36.0, 34.0),
    ]);
    let recipe = layers([
        row([
            icon("combo_icon", 34.0),
            label("", 15.0, WINE, Start)
                .named("combo")
                .size(160.0, 34.0)
                .margin(8.0, 0.0, 0.0, 0.0),
        ]),
        row([part.named("part*3")]).named("parts").at(End, Start),
    ]);
    let recipes = column([recipe.named("recipe*2").height(38.0)]).named("recipes");
    let lifetime = label("", 13.0, SLATE, Middle).named("lifetime").height(19.0);
    let answer = label("", 17.0, INK, Start).wrapping().named("answer").height(140.0);
    let foot = vec![
        answer.at(Stretch, Start).margin(0.0, 100.0, 0.0, 0.0),
        feat_card(432.0, 90.0, 0.0).named("needed").at(Start, Start).margin(0.0, 180.0, 0.0, 0.0),
        column([icon("figure", 206.0).at(Middle, Start), recipes, lifetime]).at(Stretch, End),
    ];
    let size = PageSize {
        width: 476.0,
        picture: 104.0,
        fonts: [14.0, 24.0],
        description_height: 88.0,
        lines: 14,
    };
    let entry = entry(size, foot).height(514.0);
    tabbed_screen(
        "@title-codex",
        counted_tabs(11, 78.0, 13.0),
        [
            grid.named("grid").at(Start, Start),
            cast().at(Start, Start),
            entry.at(End, Start).margin(0.0, 3.0, 0.0, 0.0),
        ],
    )
}

/// Each character above its keywords.
fn cast() -> Element {
    let who = layers([
        plaque(),
        focus_highlight(),
        row([
            icon("icon", 44.0).margin(10.0, 2.0, 10.0, 0.0),
            label("", 20.0, CREAM, Start).named("name").width(360.0),
        ]),
        label("", 14.0, MUTED, End)
            .named("heard")
            .width(180.0)
            .at(End, Stretch)
            .margin(0.0, 0.0, 16.0, 0.0),
    ]);
    let word = label("", 14.0, CREAM, Middle).named("label").margin(6.0, 0.0, 6.0, 0.0);
    let keyword = layers([well(), focus_highlight(), word]).size(151.0, 34.0).inset(2.0);
    let keywords = column([row([keyword.named("keyword*4")]).named("row*3")]).named("keywords");
    let block = column([who.named("who").height(48.0).inset(2.0), keywords]);
    column([block.named("character*3").width(620.0).margin(0.0, 1.0, 0.0, 5.0)]).named("cast")
}
