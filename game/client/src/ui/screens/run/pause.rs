use crate::ui::{
    Command, Kit, Screen, menu::page::Page, names::show_pairs, widgets::widget::Widget,
};
use gv_rules::{
    content::{Figure, Unit},
    run::{Milestone, Run},
};

pub(crate) fn fill(page: &mut Page) {
    let (root, kit, run) = (page.root, page.kit, page.situation.run);
    let has_sandbox = page.situation.desk.has_sandbox && run.offer().is_none();
    page.column([
        ("resume", Some(Command::Back)),
        ("restart", Some(Command::Start)),
        ("settings", Some(Command::Open(Screen::Settings))),
        ("codex", Some(Command::Open(Screen::Codex))),
        ("sandbox", has_sandbox.then_some(Command::Open(Screen::Sandbox))),
        ("give_up", Some(Command::GiveUp)),
        ("title", Some(Command::Title)),
    ]);
    root.child("empty").show(run.artifacts().is_empty());
    root.child("seed").set_text(kit.text.with("seed", &[("seed", run.seed().to_string().into())]));
    fill_stats(root.child("stats"), kit, run);
    root.child("blessings").list(run.blessings(), |icon, &it| {
        icon.set_icon(kit.icons.of(&run.content().effects[it].icon))
    });
    root.child("log_heading").show(!run.tally().milestones.is_empty());
    let latest_first = run.tally().milestones.iter().rev();
    show_pairs(
        root.child("log"),
        latest_first.map(|&(tick, milestone)| (line(milestone, kit, run), kit.text.clock(tick))),
    );
    root.child("build").list(run.artifacts(), |row, owned| {
        kit.show_artifact(row, owned.artifact, Some(owned), run.content());
        row.child("description").set_text(kit.artifact_description(
            owned.artifact,
            &run.figures(owned.artifact, owned.level),
            run.content(),
        ));
    });
}

fn fill_stats(list: Widget, kit: &Kit, run: &Run) {
    let stats = &run.hero().stats;
    let figures = [
        ("max_hp", stats.max_hp, Unit::Plain),
        ("regeneration", stats.regeneration, Unit::Plain),
        ("mana_regeneration", stats.mana_regeneration, Unit::Plain),
        ("dodge_cost", stats.dodge_cost, Unit::Plain),
        ("speed", stats.speed, Unit::Plain),
        ("pickup_radius", stats.pickup_radius, Unit::Metres),
        ("power", (stats.power - 1.0) * 100.0, Unit::PercentBonus),
        ("critical_chance", stats.critical_chance * 100.0, Unit::PercentBonus),
        ("evasion", stats.evasion * 100.0, Unit::PercentBonus),
        ("defence", stats.defence, Unit::Plain),
    ];
    show_pairs(
        list,
        figures.map(|(key, value, unit)| {
            let figure = Figure { key, value, unit };
            (kit.figure_name(figure), kit.text.figure(figure))
        }),
    );
}

fn line(milestone: Milestone, kit: &Kit, run: &Run) -> String {
    let content = run.content();
    match milestone {
        Milestone::BossSpawn(boss) => {
            kit.text.with("log-boss-spawn", &[("boss", kit.monster_name(boss, content).into())])
        }
        Milestone::BossDefeat(boss) => {
            kit.text.with("log-boss-defeat", &[("boss", kit.monster_name(boss, content).into())])
        }
        Milestone::Combo(combo) => {
            kit.text.with("log-combo", &[("combo", kit.artifact_name(combo, content).into())])
        }
        Milestone::Surge(surge) => kit.surge_name(surge, content),
    }
}
