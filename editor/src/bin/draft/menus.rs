use crate::{
    hud,
    part::{Part, Side::*, canvas, column, label, layers, patch, plate, row},
    theme::*,
};

pub(crate) fn title() -> Part {
    let small = |names: [&str; 2]| {
        names.map(|name| button(name, &format!("@title-{name}"), 300.0, 38.0).inset(4.0))
    };
    let menu = column([
        grand_button("continue", "", 300.0, 52.0).inset(4.0),
        grand_button("play", "@title-play", 300.0, 52.0).inset(4.0),
    ])
    .holding(
        [["trials", "scores"], ["replays", "codex"], ["settings", "mods"], ["profile", "quit"]]
            .into_iter()
            .flat_map(small),
    );
    let content = column([
        row([icon("animal*5", 60.0).margin(2.0, 0.0, 2.0, 0.0)]).named("animals").at(Middle, Start),
        label("@title-name", 60.0, CREAM, Middle).outlined().height(84.0),
        label("@title-motto", 20.0, MINT, Middle).height(28.0).margin(0.0, 0.0, 0.0, 10.0),
        menu.width(308.0).at(Middle, Start),
    ]);
    let side = [patch(GLASS), patch(RIM).width(2.0).at(End, Whole), content.at(Whole, Middle)];
    let profile = column([
        label("", 18.0, CREAM, End).named("player").height(26.0),
        label("", 15.0, GOLD, End).named("gold").height(22.0),
    ]);
    layers([
        layers(side).width(440.0).at(Start, Whole),
        glass()
            .holding([profile.width(190.0).margin(14.0, 8.0, 14.0, 8.0)])
            .at(End, Start)
            .inset(16.0),
    ])
}

pub(crate) fn cards() -> Part {
    let buttons = ["reroll", "banish", "skip"].map(|name| button(name, "", 210.0, 40.0));
    let content = column([
        label("", 34.0, CREAM, Middle).outlined().named("heading").height(54.0),
        row([card().named("card*5")]).named("cards").at(Middle, Start),
        row([row([button("sale*3", "", 280.0, 40.0)]).named("sales")])
            .holding(buttons)
            .height(56.0)
            .at(Middle, Start),
    ]);
    layers([patch(SHADE), content.at(Middle, Middle).margin(0.0, 56.0, 0.0, 0.0), hud::pause()])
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
        focus_ring(16.0).edged(CREAM, 4.0),
        panel().named("frame").inset(7.0),
        body.margin(18.0, 16.0, 18.0, 0.0),
        plate(NIGHT, 8.0).holding([recipe.inset(3.0)]).named("recipe").at(Whole, End).inset(15.0),
        plate(NIGHT, 6.0)
            .edged(RIM, 1.5)
            .holding([label("", 15.0, CREAM, Middle).named("key")])
            .named("badge")
            .size(26.0, 26.0)
            .at(Start, Start)
            .inset(15.0),
    ])
    .size(246.0, 492.0)
    .inset(2.0)
}

pub(crate) fn pause() -> Part {
    let buttons = ["restart", "settings", "codex", "sandbox", "give_up", "title"]
        .map(|name| button(name, &format!("@pause-{name}"), 280.0, 44.0));
    let menu = column([
        label("@pause-heading", 40.0, CREAM, Middle).outlined().height(70.0),
        grand_button("resume", "@pause-resume", 280.0, 52.0),
    ])
    .holding(buttons)
    .holding([label("", 14.0, MUTED, Middle).named("seed").height(44.0)]);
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
        label("@pause-unarmed", 15.0, MUTED, Start).named("empty").height(30.0),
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
        label("", 46.0, GOLD, Middle).outlined().named("score").height(62.0),
        label("", 16.0, MINT, Middle).outlined().named("honours").height(26.0),
        row([boxed(run, 280.0), boxed(damage, 414.0), boxed(kills, 250.0)]).at(Middle, Start),
        boxed(chart(), 1020.0).at(Middle, Start),
        row([
            grand_button("again", "@results-again", 240.0, 46.0),
            button("watch", "@results-watch", 220.0, 46.0),
            button("title", "@results-title", 160.0, 46.0),
        ])
        .at(Middle, Start),
    ]);
    layers([patch(SHADE), content.at(Middle, Middle)])
}

fn chart() -> Part {
    let bar = patch(MINT).named("bar").height(10.0).at(Whole, End).margin(1.0, 0.0, 1.0, 0.0);
    let mark = canvas([icon("mark", 32.0).offset(-8.0, 0.0)]);
    let heading = layers([
        caption("@results-chart"),
        label("", 14.0, MUTED, Middle).named("seed"),
        label("", 14.0, MUTED, End).named("end"),
    ])
    .height(22.0);
    column([
        heading,
        row([layers([bar, mark]).named("column*60").size(17.0, 66.0)]).named("columns"),
    ])
    .named("chart")
}
