//! The title, where the next run's hero, arena, mode and danger are chosen.

use super::{
    Command, Kit,
    menu::{Action, Target},
    widget::Widget,
};
use crate::game::{Plan, Setting};
use gv_rules::run::Run;

const SETTINGS: [Setting; 4] = [Setting::Hero, Setting::Arena, Setting::Mode, Setting::Tier];

pub(super) fn targets(root: Widget) -> Vec<Target> {
    let command = |name, command| (root.child(name), Action::Command(command));
    let settings = root.child("settings").items().zip(SETTINGS.map(Action::Cycle));
    let all = [command("play", Command::Start)]
        .into_iter()
        .chain(settings)
        .chain([command("quit", Command::Quit)]);
    (0..)
        .zip(all)
        .map(|(row, (widget, action))| Target { widget, row, action, shortcut: None })
        .collect()
}

/// The `run` is the one behind the title, which has the plan's hero and arena.
pub(super) fn fill(root: Widget, kit: &Kit, plan: &Plan, run: &Run) {
    let (content, text) = (run.content(), &kit.text);
    let (hero, hero_id) = (&content.heroes[run.hero().kind], content.heroes.name(run.hero().kind));
    let (mode_id, arena) = (content.modes.name(plan.mode()), &run.arena().id);
    let bonus = (content.rules.danger.score_bonus * plan.tier() as f32 * 100.0).round();
    let values = [
        ("title-hero", text.of("heroes", hero_id, "name", &hero.name)),
        ("title-arena", text.of("scenes", arena, "name", arena)),
        ("title-mode", text.of("modes", mode_id, "name", &content.modes[plan.mode()].name)),
        (
            "title-danger",
            text.with("title-tier", &[("tier", plan.tier().into()), ("bonus", bonus.into())]),
        ),
    ];
    kit.show_facts(root.child("settings"), values);
    root.child("portrait").set_icon(kit.icons.of(&hero.portrait));
    root.child("about").set_text(text.of("heroes", hero_id, "description", &hero.description));
}
