//! The pause menu, with the hero's stats and build and the run's log.

use crate::ui::{
    Command, Screen, UiAssets, menu::builder::MenuBuilder, names::show_pairs,
    widgets::widget::Widget,
};
use gv_rules::{
    content::{Figure, Unit},
    run::{Milestone, Run},
};

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, assets, run) = (menu.root, menu.assets, menu.ctx.run);
    let has_sandbox = menu.ctx.user.has_sandbox && run.offer().is_none();
    menu.column([
        ("resume", Some(Command::Back)),
        ("restart", Some(Command::Start)),
        ("settings", Some(Command::Open(Screen::Settings))),
        ("codex", Some(Command::Open(Screen::Codex))),
        ("sandbox", has_sandbox.then_some(Command::Open(Screen::Sandbox))),
        ("give_up", Some(Command::GiveUp)),
        ("title", Some(Command::Title)),
    ]);
    root.child("empty").show(run.artifacts().is_empty());
    root.child("seed")
        .set_text(assets.text.with("seed", &[("seed", run.seed().to_string().into())]));
    fill_stats(root.child("stats"), assets, run);
    root.child("blessings").list(run.blessings(), |icon, &it| {
        icon.set_icon(assets.icons.of(&run.content().effects[it].icon))
    });
    root.child("log_heading").show(!run.tally().milestones.is_empty());
    let latest_first = run.tally().milestones.iter().rev();
    show_pairs(
        root.child("log"),
        latest_first
            .map(|&(tick, milestone)| (line(milestone, assets, run), assets.text.clock(tick))),
    );
    root.child("build").list(run.artifacts(), |row, owned| {
        assets.show_artifact(row, owned.artifact, Some(owned), run.content());
        row.child("description").set_text(assets.artifact_description(
            owned.artifact,
            &run.figures(owned.artifact, owned.level),
            run.content(),
        ));
    });
}

fn fill_stats(list: Widget, assets: &UiAssets, run: &Run) {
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
            (assets.figure_name(figure), assets.text.figure(figure))
        }),
    );
}

fn line(milestone: Milestone, assets: &UiAssets, run: &Run) -> String {
    let content = run.content();
    match milestone {
        Milestone::BossSpawn(boss) => assets
            .text
            .with("log-boss-spawn", &[("boss", assets.monster_name(boss, content).into())]),
        Milestone::BossDefeat(boss) => assets
            .text
            .with("log-boss-defeat", &[("boss", assets.monster_name(boss, content).into())]),
        Milestone::Combo(combo) => {
            assets.text.with("log-combo", &[("combo", assets.artifact_name(combo, content).into())])
        }
        Milestone::MinuteEvent(minute_event) => assets.minute_event_name(minute_event, content),
    }
}
