//! The HUD.

use crate::{
    build_parts::{self, PERK_PITCH, mark},
    element::{
        Align::*, Element, canvas, column, label, layers, plate, rectangle, row, wrapping_row,
    },
    map::map,
    theme::*,
};
use fyrox::core::color::Color;

const XP: Color = Color::opaque(96, 240, 220);
const HP: Color = Color::opaque(255, 72, 104);
const SHIELD: Color = Color::opaque(226, 244, 255);
const MANA: Color = Color::opaque(84, 164, 255);
const BOSS: Color = Color::opaque(255, 104, 56);
/// The distance from one artifact's tile to the next.
const ARTIFACT_PITCH: f32 = 52.0;

pub(crate) fn hud() -> Element {
    let clock = column([
        label("0:00", 28.0, CREAM, Middle).outlined().named("clock").height(36.0),
        label("", 14.0, CREAM, Middle).named("countdown").height(20.0),
    ]);
    let contract = column([
        label("", 15.0, GOLD, Start).named("terms").height(22.0),
        label("", 13.0, CREAM, Start).wrapping().named("task").height(33.0),
    ]);
    let contract = plaque()
        .with_children([contract.width(240.0).margin(12.0, 6.0, 12.0, 6.0)])
        .named("contract");
    let minimap = map(164.0, 16.0).named("minimap").at(Start, Start).margin(-4.0, 0.0, 0.0, 4.0);
    let level = label("", 16.0, CREAM, Middle).outlined().named("hero_level");
    let gauges = layers([
        canvas([affix().named("affix*4")]).named("affixes"),
        bar([bar_fill("xp_fill", XP)]).height(17.0).at(Stretch, Start).margin(60.0, 8.0, 14.0, 0.0),
        socket(80.0)
            .with_children([level.margin(0.0, 0.0, 0.0, 2.0)])
            .at(Start, Start)
            .margin(4.0, 0.0, 0.0, 0.0),
        plaque()
            .with_children([clock.margin(3.0, 2.0, 3.0, 6.0)])
            .width(140.0)
            .at(Middle, Start)
            .margin(0.0, 29.0, 0.0, 0.0),
        // The minimap comes early, so that later widgets share the draw calls of its markers.
        column([perks(), minimap, trial().at(Start, Start), contract.at(Start, Start)])
            .at(Start, Start)
            .margin(14.0, 31.0, 0.0, 0.0),
        column([score_panel().at(End, Start), site_panel()])
            .at(End, Start)
            .margin(0.0, 31.0, 14.0, 0.0),
        site_bonus().at(End, Start).margin(0.0, 31.0, 204.0, 0.0),
        column([
            feat().at(End, Start).margin(0.0, 0.0, 0.0, 6.0),
            wrapping_row(5.0 * ARTIFACT_PITCH, [artifact().named("artifact*16")])
                .named("artifacts")
                .at(End, Start),
        ])
        .at(End, End)
        .margin(0.0, 0.0, 14.0, 14.0),
        column([news(), column([boss().named("boss*3")]).named("bosses")])
            .at(Middle, End)
            .margin(0.0, 0.0, 0.0, 14.0),
        vitals().at(Start, End).margin(6.0, 0.0, 0.0, 6.0),
        pause().at(Start, Start).margin(84.0, 31.0, 0.0, 0.0),
        notices(),
        canvas([pointer()]),
    ]);
    layers([gauges.named("gauges"), epitaph(), triumph()])
}

/// What takes the HUD's place at a death. It keeps low, clear of the fallen hero and of a boss.
fn epitaph() -> Element {
    let cause = label("", 20.0, CREAM, Start).named("cause").height(30.0).at(Start, Middle);
    let killer = layers([icon("killer_icon", 48.0)]).named("killer").margin(0.0, 0.0, 8.0, 0.0);
    let line = row([killer, cause]).height(48.0).at(Middle, Start).margin(40.0, 28.0, 40.0, 10.0);
    layers([
        plaque().with_children([line]).at(Middle, Start).margin(0.0, 30.0, 0.0, 0.0),
        ribbon("@hud-fallen"),
    ])
    .named("epitaph")
    .hidden()
    .at(Middle, End)
    .margin(0.0, 0.0, 0.0, 20.0)
}

/// What takes its place from the final boss's fall until the ending.
fn triumph() -> Element {
    golden_ribbon().named("triumph").hidden().at(Middle, End).margin(0.0, 0.0, 0.0, 44.0)
}

/// The pause button, for those who play with the mouse alone.
pub(crate) fn pause() -> Element {
    let stroke = || rectangle(CREAM).size(4.0, 13.0).margin(2.0, 0.0, 2.0, 0.0);
    plaque()
        .with_children([row([stroke(), stroke()]).at(Middle, Middle)])
        .named("pause")
        .size(36.0, 36.0)
}

/// The tray of perks beside the pause button. It takes the height of that corner even when it is empty.
fn perks() -> Element {
    let wait =
        rectangle(Color::from_rgba(12, 10, 16, 130)).named("wait").height(10.0).at(Stretch, End);
    let count = label("", 12.0, CREAM, End).outlined().named("count").height(14.0);
    let tiles = build_parts::perks(
        22,
        vec![golden_plaque().named("active"), ring().named("flash").hidden().inset(2.0)],
        vec![layers([wait]).inset(3.0), count.at(Stretch, End).margin(0.0, 0.0, 2.0, 0.0)],
    );
    let tray = wrapping_row(11.0 * PERK_PITCH, [tiles]).named("perks");
    layers([layers([]).size(1.0, 51.0), tray.at(Start, Start).margin(112.0, 2.0, 0.0, 2.0)])
}

/// A feat that has just been earned.
fn feat() -> Element {
    let words = column([
        label("@hud-feat", 12.0, GOLD, Start).height(17.0),
        label("", 17.0, CREAM, Start).named("name").height(24.0),
    ]);
    let content =
        row([icon("icon", 48.0), words.width(190.0).at(Start, Middle).margin(8.0, 0.0, 0.0, 0.0)]);
    let flash = ring().named("flash").hidden();
    golden_plaque()
        .with_children([flash, content.margin(9.0, 7.0, 10.0, 7.0)])
        .named("feat")
        .hidden()
}

/// What sites add to all points, beside the score.
fn site_bonus() -> Element {
    let lines = column([
        label("@hud-site-bonus", 12.0, GOLD, Middle).height(15.0),
        label("", 17.0, LEAF, Middle).named("value").height(22.0),
    ]);
    plaque().with_children([lines.margin(6.0, 6.0, 6.0, 6.0)]).named("site_bonus").width(76.0)
}

/// The notice stays clear of the vitals, at any size of the HUD.
const NEWS_WIDTH: f32 = 448.0;

fn news() -> Element {
    let line = label("", 18.0, GOLD, Middle).outlined().wrapping().named("line");
    plate("smudge", [80.0, 0.0], 0.0)
        .with_children([line.margin(6.0, 0.0, 6.0, 2.0)])
        .named("news")
        .size(NEWS_WIDTH, 44.0)
        .at(Middle, Start)
}

/// It hangs under the score, where it covers neither the fight nor a boss's bar.
fn site_panel() -> Element {
    let name =
        label("", 16.0, GOLD, Start).named("name").size(212.0, 28.0).margin(4.0, 0.0, 0.0, 0.0);
    let description = label("", 13.0, CREAM, Start).wrapping().named("description");
    let state = label("", 13.0, LEAF, Start).wrapping().named("state").width(214.0);
    let words = column([
        row([icon("icon", 28.0), name]),
        description.at_most(f32::INFINITY, 68.0),
        bar([bar_fill("fill", PALE)]).named("progress").height(12.0).margin(0.0, 3.0, 0.0, 0.0),
        row([
            keycap().at(Start, Middle).margin(0.0, 0.0, 6.0, 0.0),
            state.at_most(f32::INFINITY, 36.0).at(Start, Middle),
        ])
        .margin(0.0, 3.0, 0.0, 0.0),
    ]);
    golden_plaque()
        .with_children([words.width(244.0).margin(11.0, 7.0, 11.0, 7.0)])
        .named("site_panel")
        .at(End, Start)
        .margin(0.0, 4.0, 0.0, 0.0)
}

/// An elite's affix label, which hangs from its own origin.
fn affix() -> Element {
    let name = label("", 15.0, CREAM, Middle).outlined().named("name").size(160.0, 22.0);
    let shade = plate("smudge", [40.0, 0.0], 0.0).size(130.0, 24.0);
    canvas([shade.offset(-65.0, 0.0), name.offset(-80.0, 0.0)])
}

fn trial() -> Element {
    let objective = layers([
        label("", 14.0, CREAM, Start).wrapping().named("label").margin(0.0, 0.0, 66.0, 0.0),
        label("", 14.0, CREAM, End).named("value"),
    ]);
    let heading = layers([
        label("", 15.0, GOLD, Start).named("stage"),
        label("", 15.0, RED, End).named("limit"),
    ]);
    let lines = column([
        heading.height(24.0),
        column([objective.named("objective*6").height(40.0)]).named("objectives"),
    ]);
    plaque()
        .with_children([lines.width(260.0).margin(12.0, 7.0, 12.0, 5.0)])
        .named("trial")
        .margin(0.0, 0.0, 0.0, 4.0)
}

fn score_panel() -> Element {
    let lines = column([
        label("", 12.0, GOLD, End).named("score_label").height(15.0),
        label("0", 28.0, CREAM, End).outlined().named("score").height(35.0),
        layers([
            row([pip(19.0, PALE).named("pip*15").at(Start, Middle)])
                .named("pips")
                .size(120.0, 19.0)
                .at(Start, Middle),
            label("", 16.0, CREAM, End).named("multiplier"),
        ])
        .named("focus_row")
        .height(21.0),
        label("", 12.0, MUTED, Start).named("focus_hint").height(16.0),
    ]);
    plaque().with_children([lines.margin(12.0, 6.0, 12.0, 7.0)]).named("scoring").width(186.0)
}

fn artifact() -> Element {
    let timer = layers([
        label("", 12.0, CREAM, Middle)
            .outlined()
            .named("time")
            .height(16.0)
            .at(Stretch, End)
            .margin(0.0, 0.0, 0.0, 3.0),
        layers([rectangle(OUTLINE), rectangle(PALE).named("fill").width(30.0).at(Start, Stretch)])
            .height(3.0)
            .at(Stretch, End)
            .margin(7.0, 0.0, 7.0, 0.0),
    ]);
    // The bar stays clear of the icon, or each would need a draw call of its own.
    let picture = layers([
        icon("icon", 42.0).at(Middle, Start),
        label("", 28.0, MUTED, Middle).named("initial"),
        timer.named("timer"),
    ]);
    let level = label("", 12.0, CREAM, Middle).named("level").height(16.0);
    layers([
        layers([plaque().named("plain"), golden_plaque().named("golden")]).named("frame"),
        column([picture.height(46.0), level]).margin(0.0, 2.0, 0.0, 0.0),
        mark(22.0).at(Start, Start).inset(-4.0),
    ])
    .size(ARTIFACT_PITCH - 3.0, 68.0)
    .margin(3.0, 3.0, 0.0, 0.0)
}

fn boss() -> Element {
    let heading = layers([
        label("", 16.0, CREAM, Start).named("name"),
        label("", 14.0, GOLD, End).named("bounty"),
    ]);
    let phase = layers([
        rectangle(OUTLINE).width(4.0).at(End, Stretch),
        rectangle(CREAM).width(2.0).at(End, Stretch).margin(0.0, 0.0, 1.0, 0.0),
    ])
    .named("phase*6")
    .width(40.0)
    .at(Start, Stretch);
    let health = bar([bar_fill("fill", BOSS), layers([phase]).named("phases")]);
    let lines = column([heading.height(24.0), health.height(20.0)]);
    let portrait = socket(76.0).with_children([icon("icon", 52.0).at(Middle, Middle)]);
    layers([
        plaque()
            .with_children([lines.margin(40.0, 4.0, 12.0, 9.0)])
            .height(57.0)
            .margin(34.0, 0.0, 0.0, 0.0),
        portrait.at(Start, Middle),
    ])
    .size(540.0, 76.0)
    .margin(0.0, -6.0, 0.0, -6.0)
}

/// The shield has a strip of its own on the bar's upper edge, so that full HP looks full.
pub(crate) fn health() -> Element {
    let shield = layers([bar_fill("shield_fill", SHIELD)]).named("shield_strip").height(7.0);
    bar([
        bar_fill("hp_fill", HP),
        shield.at(Stretch, Start).margin(0.0, -7.0, 0.0, 0.0),
        label("", 16.0, CREAM, Middle).outlined().named("hp").margin(0.0, -2.0, 0.0, 0.0),
    ])
}

fn vitals() -> Element {
    let notch = layers([rectangle(OUTLINE).width(2.0).at(End, Stretch)])
        .named("notch*12")
        .width(40.0)
        .at(Start, Stretch);
    let mana = bar([bar_fill("mana_fill", MANA), layers([notch]).named("notches")]);
    let supply = row([
        label("", 12.0, MUTED, Start).named("label").height(17.0).margin(2.0, 0.0, 4.0, 1.0),
        row([pip(17.0, PALE).named("pip*8")]).named("pips").margin(0.0, 0.0, 6.0, 0.0),
    ]);
    let bars = column([
        health().height(28.0),
        mana.height(18.0).margin(0.0, 2.0, 0.0, 0.0),
        wrapping_row(234.0, [supply.named("supply*3").margin(0.0, 2.0, 0.0, -2.0)])
            .named("supplies"),
    ]);
    let bars = plaque().with_children([bars.width(236.0).margin(46.0, 8.0, 9.0, 8.0)]);
    let warning = plaque()
        .with_children([label("", 15.0, RED, Middle).named("line")])
        .named("mana_warning")
        .height(30.0)
        .margin(8.0, 0.0, 0.0, 0.0);
    let key = label("", 12.0, CREAM, Start).outlined().named("key").height(16.0);
    let slot = plaque()
        .with_children([
            icon("icon", 34.0).at(Middle, Middle),
            key.at(Stretch, Start).margin(5.0, 2.0, 0.0, 0.0),
        ])
        .named("slot*3")
        .size(42.0, 42.0)
        .margin(4.0, 0.0, 0.0, 0.0);
    let gold_counter =
        plaque().with_children([gold_counter(14.0).margin(8.0, 3.0, 10.0, 2.0)]).at(Start, End);
    let portrait = socket(104.0).with_children([icon("portrait", 70.0).at(Middle, Middle)]);
    let hero = layers([
        column([
            row([gold_counter, row([slot]).named("bag")]).height(42.0).margin(96.0, 4.0, 0.0, 4.0),
            bars.at(Start, End).margin(54.0, 0.0, 0.0, 12.0),
        ])
        .at(Start, End),
        portrait.at(Start, End),
    ]);
    let effect = row([
        pip(14.0, CREAM).at(Start, Middle),
        label("", 12.0, CREAM, Start).named("name").height(17.0).margin(5.0, 0.0, 0.0, 0.0),
    ]);
    let effect = plaque()
        .with_children([effect.margin(7.0, 3.0, 9.0, 3.0)])
        .named("effect*5")
        .at(Start, Start)
        .margin(8.0, 0.0, 0.0, 3.0);
    column([column([effect]).named("effects"), warning, hero]).named("vitals").width(346.0)
}

fn prompt() -> Element {
    let words = label("", 17.0, GOLD, Start).named("words").height(26.0).margin(8.0, 0.0, 0.0, 0.0);
    golden_plaque()
        .with_children([row([keycap(), words]).margin(12.0, 7.0, 14.0, 7.0)])
        .named("prompt")
}

/// A thin line under the clock. Its picture stands to the right, where the HUD has room for it, and
/// where it hides no boss that is above the hero.
fn banner() -> Element {
    let line = label("", 22.0, CREAM, Middle).outlined().named("line").height(32.0);
    let ingredient = picture("socket_lit", 84.0, 84.0)
        .with_children([icon("part_icon", 58.0).at(Middle, Middle)])
        .named("ingredient*4")
        .at(Middle, Middle);
    let emblem = layers([
        rays(300.0),
        socket(124.0),
        icon("likeness", 92.0).at(Middle, Middle),
        layers([ingredient]).named("ingredients"),
    ]);
    let emblem = emblem.named("emblem").hidden().size(124.0, 124.0).offset(-56.0, -36.0);
    plate("smudge", [80.0, 0.0], 0.0)
        .with_children([
            canvas([emblem]).size(1.0, 1.0).at(End, Start),
            row([line.at_most(600.0, f32::INFINITY)]).margin(60.0, 0.0, 60.0, 2.0),
        ])
        .named("banner")
        .height(34.0)
}

fn notices() -> Element {
    let hint = label("", 17.0, INK, Middle).wrapping().named("line").margin(16.0, 4.0, 16.0, 4.0);
    let praise = label("", 22.0, PALE, Middle).outlined().named("line");
    let praise = layers([praise]).named("praise").size(200.0, 30.0).at(Middle, Middle);
    let cue = label("", 40.0, GOLD, Middle).outlined().named("cue").size(520.0, 56.0);
    layers([
        layers([praise]).named("over_hero"),
        banner().at(Middle, Start).margin(0.0, 94.0, 0.0, 0.0),
        cue.at(Middle, Middle).margin(0.0, 0.0, 0.0, 380.0),
        prompt().at(Middle, Middle).margin(0.0, 190.0, 0.0, 0.0),
        parchment()
            .with_children([hint])
            .named("hint")
            .size(720.0, 66.0)
            .at(Middle, End)
            .margin(0.0, 0.0, 0.0, 170.0),
    ])
    .named("notices")
}

/// The pointer to an off-screen target, centred on its own origin with its arrow pointing right.
fn pointer() -> Element {
    canvas([
        canvas([picture("arrow", 52.0, 52.0).tinted(BOSS).offset(16.0, -26.0)]).named("arrow"),
        socket(80.0).offset(-40.0, -40.0),
        icon("icon", 48.0).offset(-24.0, -27.0),
        label("@hud-unknown-boss", 34.0, PALE, Middle)
            .named("unknown")
            .size(46.0, 46.0)
            .offset(-23.0, -27.0),
        label("", 14.0, CREAM, Middle)
            .outlined()
            .named("distance")
            .size(80.0, 18.0)
            .offset(-40.0, 14.0),
    ])
    .named("pointer")
}
