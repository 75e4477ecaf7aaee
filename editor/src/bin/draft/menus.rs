use crate::{
    part::{Part, Side::*, column, label, layers, patch, plate, row},
    theme::*,
};
use fyrox::core::color::Color;

fn controls() -> Part {
    let control =
        |id: &str| fact(&format!("@controls-{id}"), &format!("@controls-{id}-keys"), 15.0);
    column(["move", "dodge", "aim", "menus"].map(control)).margin(8.0, 22.0, 8.0, 0.0)
}

pub(crate) fn title() -> Part {
    let buttons = column([
        button("play", "@title-play", 300.0, 58.0),
        button("quit", "@title-quit", 300.0, 46.0),
        controls(),
    ]);
    let content = column([
        label("@title-name", 60.0, CREAM, Middle).outlined().height(80.0),
        label("@title-motto", 23.0, MINT, Middle).height(32.0).margin(0.0, 0.0, 0.0, 44.0),
        buttons.width(312.0).at(Middle, Start),
    ]);
    let side = [patch(GLASS), patch(RIM).width(2.0).at(End, Whole), content.at(Whole, Middle)];
    layers([layers(side).width(440.0).at(Start, Whole)])
}

pub(crate) fn cards() -> Part {
    let buttons = [("reroll", ""), ("banish", ""), ("skip", "@cards-skip")]
        .map(|(name, text)| button(name, text, 190.0, 40.0));
    let content = column([
        label("", 34.0, CREAM, Middle).outlined().named("heading").height(54.0),
        row([card().named("card*4")]).named("cards").at(Middle, Start),
        row(buttons).height(56.0).at(Middle, Start),
    ]);
    layers([patch(SHADE), content.named("content").at(Middle, Middle).margin(0.0, 20.0, 0.0, 0.0)])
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
    ]);
    let body = column([
        label("", 14.0, MINT, Middle).named("kind").height(24.0),
        halo.size(96.0, 96.0).at(Middle, Start).inset(4.0),
        label("", 20.0, CREAM, Middle).wrapping().named("name").height(52.0),
        label("", 14.0, MUTED, Middle).wrapping().named("description").height(60.0),
        column([fact("", "", 14.0).named("change*6")]).named("changes").margin(2.0, 6.0, 2.0, 0.0),
    ]);
    layers([
        plate(Color::TRANSPARENT, 16.0).edged(CREAM, 4.0).named("focus"),
        panel().named("frame").inset(7.0),
        body.margin(20.0, 16.0, 20.0, 0.0),
        plate(NIGHT, 8.0).holding([recipe.inset(3.0)]).named("recipe").at(Whole, End).inset(15.0),
        plate(NIGHT, 6.0)
            .edged(RIM, 1.5)
            .holding([label("", 15.0, CREAM, Middle).named("key")])
            .size(26.0, 26.0)
            .at(Start, Start)
            .inset(15.0),
    ])
    .size(252.0, 478.0)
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
        ]),
        label("", 13.0, MUTED, Start).wrapping().named("description"),
    ]);
    let artifact =
        row([icon("icon", 44.0), words.width(500.0).at(Start, Middle).margin(10.0, 0.0, 0.0, 0.0)]);
    let build = column([
        caption("@pause-build"),
        column([artifact.named("artifact*16").margin(0.0, 3.0, 0.0, 3.0)]).named("build"),
    ]);
    let content = row([
        panel().holding([menu.inset(18.0)]).inset(8.0),
        panel().holding([build.width(554.0).inset(20.0)]).inset(8.0),
    ]);
    layers([patch(SHADE), content.at(Middle, Middle)])
}

pub(crate) fn results() -> Part {
    let facts = |name: &str| column([fact("", "", 16.0).named("fact*6")]).named(name);
    let run = column([
        caption("@results-run"),
        facts("facts"),
        caption("@results-score").margin(0.0, 14.0, 0.0, 0.0),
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
    let content = column([
        label("", 28.0, CREAM, Middle).outlined().named("heading").height(40.0),
        label("", 68.0, GOLD, Middle).outlined().named("score").height(88.0),
        row([
            panel().holding([run.width(290.0).inset(18.0)]).inset(8.0),
            panel().holding([damage.width(414.0).inset(18.0)]).inset(8.0),
        ])
        .at(Middle, Start),
        row([
            button("again", "@results-again", 240.0, 52.0),
            button("title", "@results-title", 160.0, 52.0),
        ])
        .at(Middle, Start),
        label("", 14.0, MUTED, Middle).named("seed").height(26.0),
    ]);
    layers([patch(SHADE), content.named("content").at(Middle, Middle)])
}
