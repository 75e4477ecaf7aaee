use crate::{
    part::{Part, Side::*, canvas, column, drawing, label, layers, patch, plate, row},
    theme::*,
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::vector_image::Primitive,
};

pub(crate) fn hud() -> Part {
    let xp = layers([patch(NIGHT), layers([filling("xp_fill", MINT)]).inset(2.0)]);
    let clock = column([
        label("0:00", 30.0, CREAM, Middle).named("clock").height(34.0),
        label("", 14.0, CREAM, Middle).named("countdown").height(20.0),
    ]);
    let contract = glass()
        .holding([label("", 14.0, GOLD, Middle).named("terms")])
        .named("contract")
        .size(280.0, 30.0);
    let level = label("", 22.0, MINT, Middle).named("hero_level");
    layers([
        xp.height(14.0).at(Whole, Start),
        glass().holding([level]).size(88.0, 40.0).at(Start, Start).margin(14.0, 24.0, 0.0, 0.0),
        glass()
            .holding([clock.inset(3.0)])
            .width(132.0)
            .at(Middle, Start)
            .margin(0.0, 24.0, 0.0, 0.0),
        scoring().at(End, Start).margin(0.0, 24.0, 14.0, 0.0),
        column([artifact().named("artifact*16")])
            .named("artifacts")
            .at(End, Start)
            .margin(0.0, 122.0, 14.0, 0.0),
        column([boss().named("boss*3")])
            .named("bosses")
            .at(Middle, End)
            .margin(0.0, 0.0, 0.0, 14.0),
        vitals().at(Start, End).margin(14.0, 0.0, 0.0, 14.0),
        pause(),
        column([trial(), contract]).at(Start, Start).margin(14.0, 70.0, 0.0, 0.0),
        notices(),
        canvas([pointer()]),
    ])
}

/// For those who play with the mouse alone.
pub(crate) fn pause() -> Part {
    let stroke = || patch(MUTED).size(5.0, 16.0).margin(2.0, 0.0, 2.0, 0.0);
    glass()
        .holding([row([stroke(), stroke()]).at(Middle, Middle)])
        .named("pause")
        .size(40.0, 40.0)
        .at(Start, Start)
        .margin(108.0, 24.0, 0.0, 0.0)
}

fn trial() -> Part {
    let objective = layers([
        label("", 14.0, CREAM, Start).wrapping().named("label").margin(0.0, 0.0, 66.0, 0.0),
        label("", 14.0, CREAM, End).named("value"),
    ]);
    let heading = layers([
        label("", 15.0, MINT, Start).named("stage"),
        label("", 15.0, RED, End).named("limit"),
    ]);
    let lines = column([
        heading.height(24.0),
        column([objective.named("objective*6").height(40.0)]).named("objectives"),
    ]);
    glass()
        .holding([lines.width(260.0).margin(10.0, 5.0, 10.0, 3.0)])
        .named("trial")
        .margin(0.0, 0.0, 0.0, 4.0)
}

fn scoring() -> Part {
    let lit = plate(PALE, 6.0).edged(Color::WHITE, 1.0).named("lit");
    let pip = layers([plate(NIGHT, 6.0).edged(RIM, 1.5), lit])
        .named("pip*10")
        .size(14.0, 14.0)
        .margin(0.0, 0.0, 4.0, 0.0);
    let lines = column([
        label("", 12.0, MUTED, End).named("score_label").height(15.0),
        label("0", 27.0, CREAM, End).named("score").height(36.0),
        layers([
            row([pip]).named("pips").at(Start, Middle),
            label("", 20.0, CREAM, End).named("multiplier"),
        ])
        .height(26.0),
    ]);
    glass().holding([lines.margin(10.0, 5.0, 10.0, 4.0)]).named("scoring").width(176.0)
}

fn artifact() -> Part {
    let timer = layers([
        label("", 12.0, PALE, Start).named("time").height(16.0).at(Whole, Start),
        layers([patch(NIGHT), filling("fill", PALE)]).height(4.0).at(Whole, End),
    ]);
    let facts = column([
        label("", 14.0, CREAM, Start).named("level").height(17.0),
        timer.named("timer").height(21.0),
    ]);
    let content = row([
        layers([icon("icon", 42.0), label("", 26.0, MUTED, Middle).named("initial")])
            .size(42.0, 42.0)
            .inset(1.0),
        facts.width(46.0).at(Start, Middle).margin(5.0, 0.0, 0.0, 0.0),
    ]);
    layers([glass().named("frame"), content.inset(2.0)])
        .size(108.0, 48.0)
        .margin(0.0, 0.0, 0.0, 3.0)
}

fn boss() -> Part {
    let heading = layers([
        label("", 17.0, CREAM, Start).named("name"),
        label("", 17.0, GOLD, End).named("bounty"),
    ]);
    let lines = column([heading.height(24.0), bar([filling("fill", RED)]).height(18.0)]);
    glass().holding([lines.margin(10.0, 4.0, 10.0, 8.0)]).width(440.0).margin(0.0, 4.0, 0.0, 0.0)
}

fn vitals() -> Part {
    let hp = bar([
        filling("shield_fill", Color::opaque(214, 238, 250)),
        filling("hp_fill", Color::opaque(226, 62, 98)),
        label("", 16.0, CREAM, Start).outlined().named("hp").margin(8.0, 0.0, 0.0, 0.0),
    ]);
    let notch = layers([patch(NIGHT).width(3.0).at(End, Whole)])
        .named("notch*12")
        .width(40.0)
        .at(Start, Whole);
    let mana =
        bar([filling("mana_fill", Color::opaque(72, 150, 250)), layers([notch]).named("notches")]);
    let bars = column([hp.height(28.0), mana.height(18.0).margin(0.0, 4.0, 0.0, 0.0)]).width(250.0);
    let content = row([icon("portrait", 60.0), bars.at(Start, Middle).margin(6.0, 0.0, 4.0, 0.0)]);
    let warning = glass()
        .holding([label("", 15.0, RED, Middle).named("line")])
        .named("mana_warning")
        .height(28.0);
    let key = label("", 12.0, MUTED, Start)
        .named("key")
        .height(16.0)
        .at(Whole, Start)
        .margin(4.0, 0.0, 0.0, 0.0);
    let slot = glass()
        .holding([icon("icon", 34.0).at(Middle, Middle), key])
        .named("slot*3")
        .size(44.0, 44.0)
        .margin(0.0, 0.0, 4.0, 0.0);
    let purse = glass()
        .holding([label("", 15.0, GOLD, Middle).named("gold")])
        .size(100.0, 30.0)
        .at(Start, End)
        .margin(0.0, 0.0, 4.0, 0.0);
    column([
        warning,
        row([purse, row([slot]).named("bag")]).margin(0.0, 4.0, 0.0, 4.0),
        glass().holding([content.inset(4.0)]),
    ])
    .named("vitals")
}

fn notices() -> Part {
    let hint = label("", 17.0, CREAM, Middle).wrapping().named("line").margin(16.0, 4.0, 16.0, 4.0);
    let banner = layers([
        patch(SHADE),
        patch(RIM).height(2.0).at(Whole, Start),
        patch(RIM).height(2.0).at(Whole, End),
        label("", 26.0, CREAM, Middle).outlined().named("line"),
    ]);
    let over_hero =
        |part: Part| part.size(520.0, 56.0).at(Middle, Middle).margin(0.0, 0.0, 0.0, 340.0);
    layers([
        banner.named("banner").size(560.0, 46.0).at(Middle, Start).margin(0.0, 96.0, 0.0, 0.0),
        over_hero(
            layers([
                plate(GLASS, 24.0).size(230.0, 48.0),
                label("", 32.0, PALE, Middle).named("line"),
            ])
            .named("praise"),
        ),
        over_hero(label("", 40.0, GOLD, Middle).outlined().named("cue"))
            .margin(0.0, 0.0, 0.0, 230.0),
        glass()
            .holding([hint])
            .named("hint")
            .size(720.0, 62.0)
            .at(Middle, End)
            .margin(0.0, 0.0, 0.0, 170.0),
    ])
    .named("notices")
}

/// Drawn around its own origin, with the arrow pointing right.
fn pointer() -> Part {
    let disc = |colour, radius| {
        drawing(colour, vec![Primitive::Circle { center: Vector2::zeros(), radius, segments: 32 }])
    };
    let tip = |colour, reach: f32, half: f32| {
        let points = [[reach, 0.0], [20.0, half], [20.0, -half]].map(Vector2::from);
        drawing(colour, vec![Primitive::Triangle { points }])
    };
    canvas([
        canvas([tip(CREAM, 58.0, 24.0), tip(RED, 52.0, 19.0)]).named("arrow"),
        disc(CREAM, 32.0),
        disc(RED, 29.5),
        disc(NIGHT, 26.0),
        icon("icon", 46.0).offset(-23.0, -26.0),
        label("@hud-unknown-boss", 34.0, PALE, Middle)
            .named("unknown")
            .size(46.0, 46.0)
            .offset(-23.0, -27.0),
        label("", 14.0, CREAM, Middle)
            .outlined()
            .named("distance")
            .size(80.0, 18.0)
            .offset(-40.0, 9.0),
    ])
    .named("pointer")
}
