use crate::{
    part::{Part, Side::*, canvas, column, label, layers, patch, plate, row},
    theme::*,
};
use fyrox::core::color::Color;

fn controls() -> Part {
    let control =
        |id: &str| fact(&format!("@controls-{id}"), &format!("@controls-{id}-keys"), 15.0);
    column(["move", "dodge", "aim", "menus"].map(control)).margin(8.0, 22.0, 8.0, 0.0)
}

pub(crate) fn title() -> Part {
    let setting = layers([
        plate(NIGHT, 8.0).edged(RIM, 1.5),
        plate(Color::TRANSPARENT, 8.0).edged(CREAM, 3.0).named("focus"),
        label("", 15.0, MUTED, Start).named("label").margin(14.0, 0.0, 0.0, 0.0),
        label("‹", 24.0, MINT, Middle)
            .named("back")
            .width(48.0)
            .at(Start, Whole)
            .margin(70.0, 0.0, 0.0, 4.0),
        label("", 16.0, CREAM, Middle).named("value").margin(100.0, 0.0, 24.0, 0.0),
        label("›", 24.0, MINT, End).margin(0.0, 0.0, 14.0, 4.0),
    ]);
    let hero = row([
        icon("portrait", 64.0),
        label("", 15.0, CREAM, Start)
            .wrapping()
            .named("about")
            .size(228.0, 64.0)
            .margin(10.0, 0.0, 0.0, 0.0),
    ]);
    let menu = column([
        button("play", "@title-play", 300.0, 56.0),
        column([setting.named("setting*4").size(300.0, 36.0).inset(3.0)]).named("settings"),
        hero.inset(5.0),
        button("quit", "@title-quit", 300.0, 40.0),
        controls(),
    ]);
    let content = column([
        label("@title-name", 60.0, CREAM, Middle).outlined().height(76.0),
        label("@title-motto", 22.0, MINT, Middle).height(30.0).margin(0.0, 0.0, 0.0, 22.0),
        menu.width(312.0).at(Middle, Start),
    ]);
    let side = [patch(GLASS), patch(RIM).width(2.0).at(End, Whole), content.at(Whole, Middle)];
    layers([layers(side).width(440.0).at(Start, Whole)])
}

pub(crate) fn cards() -> Part {
    let buttons = ["reroll", "banish", "skip"].map(|name| button(name, "", 190.0, 40.0));
    let content = column([
        label("", 34.0, CREAM, Middle).outlined().named("heading").height(54.0),
        row([card().named("card*5")]).named("cards").at(Middle, Start),
        row([row([button("sale*3", "", 280.0, 40.0)]).named("sales")])
            .holding(buttons)
            .height(56.0)
            .at(Middle, Start),
    ]);
    layers([patch(SHADE), content.at(Middle, Middle).margin(0.0, 56.0, 0.0, 0.0)])
}

fn card() -> Part {
    let halo = plate(NIGHT, 14.0)
        .edged(MINT, 2.0)
        .named("halo")
        .holding([icon("icon", 84.0).at(Middle, Middle)]);
    let part = row([
        icon("part_icon", 30.0),
        label("", 14.0, MUTED, Start).named("progress").margin(2.0, 0.0, 6.0, 0.0),
    ]);
    let recipe = column([
        label("", 13.0, GOLD, Middle).named("combo").height(20.0),
        row([part.named("part*4")]).named("parts").at(Middle, Start),
        label("", 12.0, MUTED, Middle).named("other").height(18.0),
    ]);
    let body = column([
        label("", 14.0, MINT, Middle).named("kind").height(24.0),
        halo.size(96.0, 96.0).at(Middle, Start).inset(4.0),
        label("", 20.0, CREAM, Middle).wrapping().named("name").height(52.0),
        label("", 14.0, MUTED, Middle).wrapping().named("description").height(64.0),
        column([fact("", "", 14.0).named("change*6")]).named("changes").margin(2.0, 6.0, 2.0, 0.0),
    ]);
    layers([
        plate(Color::TRANSPARENT, 16.0).edged(CREAM, 4.0).named("focus"),
        panel().named("frame").inset(7.0),
        body.margin(18.0, 16.0, 18.0, 0.0),
        plate(NIGHT, 8.0).holding([recipe.inset(3.0)]).named("recipe").at(Whole, End).inset(15.0),
        plate(NIGHT, 6.0)
            .edged(RIM, 1.5)
            .holding([label("", 15.0, CREAM, Middle).named("key")])
            .size(26.0, 26.0)
            .at(Start, Start)
            .inset(15.0),
    ])
    .size(246.0, 492.0)
    .inset(2.0)
}

pub(crate) fn pause() -> Part {
    let buttons = ["resume", "restart", "title"]
        .map(|name| button(name, &format!("@pause-{name}"), 280.0, 48.0));
    let menu = column([label("@pause-heading", 40.0, CREAM, Middle).outlined().height(70.0)])
        .holding(buttons)
        .holding([controls(), label("", 14.0, MUTED, Middle).named("seed").height(44.0)]);
    let words = column([
        layers([
            label("", 16.0, CREAM, Start).named("name"),
            label("", 15.0, MINT, End).named("level"),
        ])
        .height(22.0),
        label("", 13.0, MUTED, Start).wrapping().named("description").height(34.0),
    ]);
    let artifact =
        row([icon("icon", 44.0), words.width(430.0).at(Start, Middle).margin(10.0, 0.0, 0.0, 0.0)]);
    let build = column([
        caption("@pause-build"),
        column([artifact.named("artifact*16").margin(0.0, 1.0, 0.0, 1.0)]).named("build"),
    ]);
    let facts =
        |name: &str, rows| column([fact("", "", 14.0).named(&format!("fact*{rows}"))]).named(name);
    let record = column([
        caption("@pause-stats"),
        facts("stats", 10),
        row([icon("blessing*8", 36.0)]).named("blessings"),
        caption("@pause-log").margin(0.0, 10.0, 0.0, 0.0),
        facts("log", 10),
    ]);
    let content = row([
        panel().holding([menu.width(292.0).inset(16.0)]).inset(6.0),
        panel().holding([build.width(484.0).inset(16.0)]).inset(6.0),
        panel().holding([record.width(300.0).inset(16.0)]).inset(6.0),
    ]);
    layers([patch(SHADE), content.at(Middle, Middle)])
}

pub(crate) fn results() -> Part {
    let facts = |name: &str| column([fact("", "", 15.0).named("fact*6")]).named(name);
    let run = column([
        caption("@results-run"),
        facts("facts"),
        caption("@results-score").margin(0.0, 6.0, 0.0, 0.0),
        facts("sources"),
    ]);
    let name = row([
        label("", 14.0, CREAM, Start).named("name"),
        label("", 13.0, MUTED, Start).named("level").margin(8.0, 0.0, 0.0, 0.0),
    ]);
    let words = column([
        layers([name, label("", 14.0, CREAM, End).named("value")]).height(22.0),
        layers([patch(NIGHT), filling("fill", MINT)]).height(6.0),
    ]);
    let dealer =
        row([icon("icon", 36.0), words.width(370.0).at(Start, Middle).margin(8.0, 0.0, 0.0, 0.0)]);
    let damage = column([
        caption("@results-damage"),
        column([dealer.named("artifact*7").margin(0.0, 2.0, 0.0, 2.0)]).named("damage"),
    ]);
    let kills = column([
        caption("@results-kills-heading"),
        column([fact("", "", 13.0).named("kind*15")]).named("kills"),
    ]);
    let boxed =
        |content: Part, width| panel().holding([content.width(width).inset(14.0)]).inset(5.0);
    let content = column([
        label("", 26.0, CREAM, Middle).outlined().named("heading").height(36.0),
        label("", 54.0, GOLD, Middle).outlined().named("score").height(66.0),
        row([boxed(run, 280.0), boxed(damage, 414.0), boxed(kills, 250.0)]).at(Middle, Start),
        boxed(chart(), 1020.0).at(Middle, Start),
        row([
            button("again", "@results-again", 240.0, 46.0),
            button("title", "@results-title", 160.0, 46.0),
        ])
        .at(Middle, Start),
        label("", 14.0, MUTED, Middle).named("seed").height(22.0),
    ]);
    layers([patch(SHADE), content.at(Middle, Middle)])
}

fn chart() -> Part {
    let bar = patch(MINT).named("bar").height(10.0).at(Whole, End).margin(1.0, 0.0, 1.0, 0.0);
    let mark = canvas([icon("mark", 32.0).offset(-8.0, 0.0)]);
    let heading =
        layers([caption("@results-chart"), label("", 14.0, MUTED, End).named("end")]).height(22.0);
    column([
        heading,
        row([layers([bar, mark]).named("column*60").size(17.0, 66.0)]).named("columns"),
    ])
    .named("chart")
}
