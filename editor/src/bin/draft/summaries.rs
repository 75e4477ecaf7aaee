//! The two screens that summarise a run: the pause and the results.

use crate::{
    build_parts::{PERK_PITCH, PageSize, artifact_slot, entry, mark, plain_perks},
    element::{Align::*, Element, canvas, column, label, layers, rectangle, row, wrapping_row},
    feats::feat_card_over_prize,
    map::{map, site_picture},
    menus::{pager, tabs},
    stages::dawn,
    theme::*,
};
use fyrox::core::color::Color;

fn stat_lines(name: &str, rows: u32, size: f32) -> Element {
    column([stat_line(size).named(&format!("fact*{rows}"))]).named(name)
}

fn boxed(content: Element, width: f32) -> Element {
    panel().with_children([content.width(width).margin(24.0, 18.0, 24.0, 20.0)]).inset(4.0)
}

pub(crate) fn pause() -> Element {
    let buttons = ["restart", "settings", "codex", "feats", "sandbox", "give_up", "title"]
        .map(|name| button(name, &format!("@pause-{name}"), 264.0, 44.0));
    let menu = column([
        ribbon("@pause-heading").margin(-30.0, 10.0, -30.0, 6.0),
        primary_button("resume", "@pause-resume", 264.0, 56.0),
    ])
    .with_children(buttons)
    .with_children([label("", 14.0, MUTED, Middle).named("seed").height(36.0)]);
    let words = column([
        layers([
            label("", 16.0, CREAM, Start).named("name"),
            label("", 15.0, LEAF, End).named("level"),
        ])
        .height(22.0),
        label("", 13.0, MUTED, Start).wrapping().named("description").height(34.0),
    ]);
    let picture = socket(56.0).with_children([
        icon("icon", 42.0).at(Middle, Middle),
        mark(28.0).at(End, End).inset(-2.0),
    ]);
    let held = layers([
        focus_highlight(),
        row([picture, words.width(422.0).at(Start, Middle).margin(6.0, 0.0, 0.0, 0.0)]),
    ]);
    let list = column([
        label("@pause-unarmed", 15.0, MUTED, Middle).named("empty").height(60.0),
        column([held.named("artifact*9").margin(0.0, 1.0, 0.0, 1.0)]).named("build"),
    ]);
    let build = layers([
        column([tabs(4, 117.0, 13.0), large_map(), list.margin(0.0, 4.0, 0.0, 0.0)]),
        pager().at(Middle, End).margin(0.0, 0.0, 0.0, -6.0),
    ]);
    let record = column([
        caption("@pause-stats"),
        stat_lines("stats", 16, 14.0),
        wrapping_row(9.0 * PERK_PITCH, [plain_perks(18)]).named("perks").margin(0.0, 8.0, 0.0, 0.0),
        caption("@pause-log").named("log_heading").margin(0.0, 6.0, 0.0, 0.0),
        stat_lines("log", 8, 14.0),
    ]);
    let page = PageSize {
        width: 352.0,
        picture: 80.0,
        fonts: [12.0, 18.0],
        description_height: 120.0,
        lines: 19,
    };
    let side =
        layers([boxed(record, 304.0).named("record"), entry(page, Vec::new()).hidden().inset(4.0)]);
    let content = row([boxed(menu, 276.0), boxed(build.height(618.0), 492.0), side.width(360.0)]);
    layers([vignette(), layers([content]).with_children(vines()).at(Middle, Middle)])
}

/// The map, above the names of the sites on it.
fn large_map() -> Element {
    let name = label("", 14.0, CREAM, Start).named("name").size(130.0, 26.0);
    let kind = row([site_picture(26.0), name.margin(6.0, 0.0, 0.0, 0.0)]).named("kind*12");
    column([
        map(456.0, 30.0).at(Middle, Start).margin(0.0, 6.0, 0.0, 6.0),
        wrapping_row(486.0, [kind]).named("legend"),
    ])
    .named("map")
}

/// The hero, in a wreath after a win, above the score and its honours.
fn podium() -> Element {
    let laurel = |is_right| picture("laurel", 128.0, 192.0).flipped([is_right, false]);
    let hero = layers([
        rays(560.0),
        layers([
            laurel(false).at(Start, End).margin(-14.0, 0.0, 0.0, -8.0),
            laurel(true).at(End, End).margin(0.0, 0.0, -14.0, -8.0),
        ])
        .named("wreath"),
        icon("figure", 250.0).at(Middle, End),
        icon("portrait", 160.0).at(Middle, Middle),
        sparkles(&[
            [40.0, 50.0, 34.0],
            [246.0, 30.0, 26.0],
            [262.0, 96.0, 20.0],
            [70.0, 10.0, 18.0],
        ]),
        socket(104.0)
            .with_children([icon("killer_icon", 72.0).at(Middle, Middle)])
            .named("killer")
            .at(End, Start),
    ]);
    let score = column([
        label("@hud-score", 14.0, CREAM, Middle).height(20.0),
        label("", 40.0, GOLD, Middle).outlined().named("score").height(54.0),
    ]);
    let ending = label("", 14.0, INK, Middle).wrapping().named("line").margin(14.0, 8.0, 14.0, 8.0);
    let ending = parchment().with_children([ending]);
    column([
        hero.height(262.0),
        golden_plaque().with_children([score.inset(8.0)]),
        ending.named("ending").height(112.0).margin(0.0, 6.0, 0.0, 0.0),
        bosses().height(112.0).margin(0.0, 6.0, 0.0, 0.0),
        label("", 17.0, LEAF, Middle).outlined().wrapping().named("honours").height(100.0),
    ])
    .width(290.0)
}

/// How far a run that wasn't won has come, by its arena's bosses.
fn bosses() -> Element {
    let face = layers([icon("boss_icon", 48.0), pip(20.0, GOLD).named("beaten").at(End, End)]);
    let boss =
        column([face.size(48.0, 48.0), label("", 12.0, SEPIA, Middle).named("hour").height(18.0)]);
    let content = column([
        label("", 15.0, WINE, Middle).named("beaten_count").height(26.0),
        row([boss.named("boss*5").width(53.0)]).named("boss_row").at(Middle, Start),
    ]);
    parchment().with_children([content.at(Stretch, Middle)]).named("bosses")
}

pub(crate) fn results() -> Element {
    let run = column([
        caption("@results-run"),
        stat_lines("facts", 6, 15.0),
        caption("@results-score").margin(0.0, 6.0, 0.0, 0.0),
        stat_lines("sources", 6, 15.0),
    ]);
    let name = row([
        label("", 14.0, CREAM, Start).named("name"),
        label("", 13.0, MUTED, Start).named("level").margin(8.0, 0.0, 0.0, 0.0),
    ]);
    let words = column([
        layers([name, label("", 14.0, CREAM, End).named("value")]).height(19.0),
        bar([bar_fill("fill", LEAF)]).height(11.0),
    ]);
    let picture =
        layers([icon("icon", 30.0), mark(20.0).at(Start, End).margin(-10.0, 0.0, 0.0, -2.0)]);
    let damage_row = row([
        picture.size(30.0, 30.0),
        words.width(292.0).at(Start, Middle).margin(8.0, 0.0, 0.0, 0.0),
    ]);
    let damage = column([
        caption("@results-damage"),
        column([damage_row.named("artifact*9").margin(0.0, 1.0, 0.0, 0.0)]).named("damage"),
    ]);
    let build = row([
        row([artifact_slot()]).named("build"),
        row([plain_perks(14)]).named("perks").at(Start, Middle).margin(12.0, 1.0, 0.0, 0.0),
    ]);
    let kills = column([caption("@results-kills-heading"), stat_lines("kills", 15, 13.0)]);
    let history = column([build.at(Middle, Start), chart()]);
    let record = column([
        row([
            boxed(run, 260.0),
            boxed(damage, 330.0),
            boxed(layers([kills.named("slain"), earned()]).height(309.0), 186.0),
        ]),
        boxed(layers([history.named("history"), ahead()]).height(150.0), 888.0),
    ]);
    let body = row([
        podium().at(Start, Middle).margin(0.0, 0.0, 12.0, 0.0),
        layers([record]).with_children(vines()).width(944.0).at(Start, Middle),
    ]);
    let buttons = row([
        primary_button("again", "@results-again", 280.0, 54.0),
        retry_button(),
        button("setup", "@results-setup", 180.0, 44.0),
        button("watch", "@results-watch", 210.0, 44.0),
        button("title", "@results-title", 130.0, 44.0),
    ]);
    let tabs = plaque().with_children([tabs(2, 104.0, 16.0).inset(3.0)]);
    let header = layers([
        dyed_ribbon(&["gold", "slate"]),
        tabs.at(End, Middle).margin(0.0, 0.0, 10.0, 14.0),
    ]);
    let content = column([header, body.margin(0.0, 2.0, 0.0, 2.0), buttons.at(Middle, Start)]);
    let dusk = rectangle(Color::from_rgba(18, 10, 44, 130)).named("dusk");
    layers([vignette(), dusk, dawn([]), content.width(1246.0).at(Middle, Middle)])
}

fn retry_button() -> Element {
    let words = column([
        label("", 18.0, CREAM, Middle).outlined().named("label").height(24.0),
        label("@results-retry-caveat", 12.0, CREAM, Middle).outlined().named("caveat").height(16.0),
    ]);
    let content = layers([
        icon("retry_icon", 38.0).at(Start, Middle).margin(10.0, 0.0, 0.0, 2.0),
        words.at(Stretch, Middle).margin(50.0, 0.0, 10.0, 4.0),
    ]);
    button_with("retry", content).size(270.0, 54.0)
}

/// What the run has opened, and the feats that it has earned.
fn earned() -> Element {
    let list = |name| {
        let words = label("", 14.0, CREAM, Start).named("item_name").margin(33.0, 0.0, 0.0, 0.0);
        let item = layers([icon("item_icon", 27.0).at(Start, Middle), words]);
        column([item.named("item*8").height(28.0)]).named(name)
    };
    column([
        caption("@results-opened").named("opened_heading"),
        list("opened"),
        caption("@results-earned"),
        list("won_feats"),
        label("", 14.0, MUTED, Start).wrapping().named("no_feats").height(60.0),
    ])
    .named("earned")
}

/// The feats that are nearest to being earned.
fn ahead() -> Element {
    let heading = layers([caption("@results-nearest"), label("", 14.0, MUTED, End).named("total")]);
    let card = feat_card_over_prize(292.0, 98.0).named("feat*3").margin(2.0, 0.0, 2.0, 0.0);
    column([
        heading.height(26.0),
        row([card]).named("nearest"),
        label("@results-all-feats", 20.0, GOLD, Middle).named("all_earned").height(90.0),
    ])
    .named("ahead")
}

fn chart() -> Element {
    let bar = rectangle(LEAF).named("bar").height(10.0).at(Stretch, End).margin(1.5, 0.0, 1.5, 0.0);
    let mark = canvas([icon("mark", 32.0).offset(-9.0, 0.0)]);
    let heading = layers([
        caption("@results-chart"),
        label("", 14.0, MUTED, Middle).named("seed"),
        label("", 14.0, MUTED, End).named("end"),
    ])
    .height(26.0);
    let columns = row([layers([bar, mark]).named("column*59").size(15.0, 58.0)]).named("columns");
    column([heading, columns]).named("chart")
}
