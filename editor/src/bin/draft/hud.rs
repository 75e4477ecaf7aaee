use crate::{
    part::{Part, Side::*, canvas, column, label, layers, patch, plate, row},
    theme::*,
};
use fyrox::core::color::Color;

const XP: Color = Color::opaque(96, 240, 220);
const HP: Color = Color::opaque(255, 72, 104);
const SHIELD: Color = Color::opaque(226, 244, 255);
const MANA: Color = Color::opaque(84, 164, 255);
const BOSS: Color = Color::opaque(255, 104, 56);

pub(crate) fn hud() -> Part {
    let clock = column([
        label("0:00", 28.0, CREAM, Middle).outlined().named("clock").height(36.0),
        label("", 14.0, CREAM, Middle).named("countdown").height(20.0),
    ]);
    let contract = plaque()
        .holding([label("", 14.0, GOLD, Middle).named("terms")])
        .named("contract")
        .size(280.0, 32.0);
    let level = label("", 16.0, CREAM, Middle).outlined().named("hero_level");
    layers([
        canvas([affix().named("affix*4")]).named("affixes"),
        bar([filling("xp_fill", XP)]).height(17.0).at(Whole, Start).margin(60.0, 8.0, 14.0, 0.0),
        socket(80.0)
            .holding([level.margin(0.0, 0.0, 0.0, 2.0)])
            .at(Start, Start)
            .margin(4.0, 0.0, 0.0, 0.0),
        plaque()
            .holding([clock.margin(3.0, 2.0, 3.0, 6.0)])
            .width(140.0)
            .at(Middle, Start)
            .margin(0.0, 29.0, 0.0, 0.0),
        scoring().at(End, Start).margin(0.0, 31.0, 14.0, 0.0),
        column([artifact().named("artifact*16")])
            .named("artifacts")
            .at(End, Start)
            .margin(0.0, 136.0, 14.0, 0.0),
        column([boss().named("boss*3")])
            .named("bosses")
            .at(Middle, End)
            .margin(0.0, 0.0, 0.0, 14.0),
        vitals().at(Start, End).margin(6.0, 0.0, 0.0, 6.0),
        pause().at(Start, Start).margin(84.0, 31.0, 0.0, 0.0),
        column([trial(), contract]).at(Start, Start).margin(14.0, 82.0, 0.0, 0.0),
        notices(),
        canvas([pointer()]),
    ])
}

/// For those who play with the mouse alone.
pub(crate) fn pause() -> Part {
    let stroke = || patch(CREAM).size(4.0, 13.0).margin(2.0, 0.0, 2.0, 0.0);
    plaque().holding([row([stroke(), stroke()]).at(Middle, Middle)]).named("pause").size(36.0, 36.0)
}

/// Drawn around its own origin.
fn affix() -> Part {
    canvas([label("", 14.0, CREAM, Middle)
        .outlined()
        .named("name")
        .size(160.0, 20.0)
        .offset(-80.0, 0.0)])
}

fn trial() -> Part {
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
        .holding([lines.width(260.0).margin(12.0, 7.0, 12.0, 5.0)])
        .named("trial")
        .margin(0.0, 0.0, 0.0, 4.0)
}

fn scoring() -> Part {
    let lines = column([
        label("", 12.0, GOLD, End).named("score_label").height(15.0),
        label("0", 28.0, CREAM, End).outlined().named("score").height(35.0),
        layers([
            row([pip(19.0, PALE).named("pip*10")]).named("pips").at(Start, Middle),
            label("", 16.0, CREAM, End).named("multiplier"),
        ])
        .height(21.0),
        label("", 12.0, MUTED, Start).named("focus_hint").height(16.0),
    ]);
    plaque().holding([lines.margin(12.0, 6.0, 12.0, 7.0)]).named("scoring").width(186.0)
}

fn artifact() -> Part {
    let timer = layers([
        label("", 12.0, PALE, Start).named("time").height(15.0).at(Whole, Start),
        layers([patch(OUTLINE), patch(PALE).named("fill").width(40.0).at(Start, Whole)])
            .height(3.0)
            .at(Whole, End),
    ]);
    let facts = column([
        label("", 14.0, CREAM, Start).named("level").height(16.0),
        timer.named("timer").height(18.0),
    ]);
    let content = row([
        layers([icon("icon", 44.0), label("", 28.0, MUTED, Middle).named("initial")])
            .size(44.0, 44.0),
        facts.width(42.0).at(Start, Middle).margin(4.0, 0.0, 0.0, 2.0),
    ]);
    layers([
        layers([plaque().named("plain"), golden_plaque().named("golden")]).named("frame"),
        content,
    ])
    .size(100.0, 44.0)
    .margin(0.0, 0.0, 0.0, 3.0)
}

fn boss() -> Part {
    let heading = layers([
        label("", 16.0, CREAM, Start).named("name"),
        label("", 14.0, GOLD, End).named("bounty"),
    ]);
    let lines = column([heading.height(24.0), bar([filling("fill", BOSS)]).height(20.0)]);
    let portrait = socket(76.0).holding([icon("icon", 52.0).at(Middle, Middle)]);
    layers([
        plaque()
            .holding([lines.margin(40.0, 4.0, 12.0, 9.0)])
            .height(57.0)
            .margin(34.0, 0.0, 0.0, 0.0),
        portrait.at(Start, Middle),
    ])
    .size(540.0, 76.0)
    .margin(0.0, -6.0, 0.0, -6.0)
}

pub(crate) fn health() -> Part {
    bar([
        filling("shield_fill", SHIELD),
        filling("hp_fill", HP),
        label("", 16.0, CREAM, Middle).outlined().named("hp").margin(0.0, -2.0, 0.0, 0.0),
    ])
}

fn vitals() -> Part {
    let notch = layers([patch(OUTLINE).width(2.0).at(End, Whole)])
        .named("notch*12")
        .width(40.0)
        .at(Start, Whole);
    let mana = bar([filling("mana_fill", MANA), layers([notch]).named("notches")]);
    let bars = column([health().height(28.0), mana.height(18.0).margin(0.0, 2.0, 0.0, 0.0)]);
    let bars = plaque().holding([bars.width(236.0).margin(46.0, 8.0, 9.0, 8.0)]);
    let warning = plaque()
        .holding([label("", 15.0, RED, Middle).named("line")])
        .named("mana_warning")
        .height(30.0)
        .margin(8.0, 0.0, 0.0, 0.0);
    let key = label("", 12.0, CREAM, Start).outlined().named("key").height(16.0);
    let slot = plaque()
        .holding([
            icon("icon", 34.0).at(Middle, Middle),
            key.at(Whole, Start).margin(5.0, 2.0, 0.0, 0.0),
        ])
        .named("slot*3")
        .size(42.0, 42.0)
        .margin(4.0, 0.0, 0.0, 0.0);
    let purse = plaque().holding([purse(14.0).margin(8.0, 3.0, 10.0, 2.0)]).at(Start, End);
    let portrait = socket(104.0).holding([icon("portrait", 70.0).at(Middle, Middle)]);
    let hero = layers([
        bars.at(Start, End).margin(54.0, 0.0, 0.0, 12.0),
        row([purse, row([slot]).named("bag")]).at(Start, End).margin(96.0, 0.0, 0.0, 80.0),
        portrait.at(Start, End),
    ]);
    let effect = row([
        pip(16.0, CREAM).at(Start, Middle),
        label("", 14.0, CREAM, Start).named("name").height(20.0).margin(5.0, 0.0, 0.0, 0.0),
    ]);
    let effect = plaque()
        .holding([effect.margin(9.0, 4.0, 12.0, 4.0)])
        .named("effect*5")
        .at(Start, Start)
        .margin(8.0, 0.0, 0.0, 3.0);
    column([column([effect]).named("effects"), warning, hero.height(126.0)])
        .named("vitals")
        .width(346.0)
}

fn prompt() -> Part {
    let words = label("@hud-trade", 17.0, GOLD, Start).height(26.0).margin(8.0, 0.0, 0.0, 0.0);
    golden_plaque().holding([row([keycap(), words]).margin(12.0, 7.0, 14.0, 7.0)]).named("prompt")
}

fn notices() -> Part {
    let hint = label("", 17.0, INK, Middle).wrapping().named("line").margin(16.0, 4.0, 16.0, 4.0);
    let smudged = |size, colour| {
        let line = label("", size, colour, Middle).outlined().named("line");
        plate("smudge", [80.0, 0.0], 0.0).holding([line.margin(0.0, 0.0, 0.0, 3.0)])
    };
    let over_hero = |part: Part, rise| part.at(Middle, Middle).margin(0.0, 0.0, 0.0, rise);
    layers([
        smudged(26.0, CREAM)
            .named("banner")
            .size(660.0, 48.0)
            .at(Middle, Start)
            .margin(0.0, 102.0, 0.0, 0.0),
        over_hero(layers([label("", 40.0, PALE, Middle).outlined().named("line")]), 340.0)
            .named("praise")
            .size(520.0, 56.0),
        over_hero(label("", 40.0, GOLD, Middle).outlined(), 230.0).named("cue").size(520.0, 56.0),
        prompt().at(Middle, Middle).margin(0.0, 190.0, 0.0, 0.0),
        parchment()
            .holding([hint])
            .named("hint")
            .size(720.0, 66.0)
            .at(Middle, End)
            .margin(0.0, 0.0, 0.0, 170.0),
    ])
    .named("notices")
}

/// Drawn around its own origin, with the arrow pointing right.
fn pointer() -> Part {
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
