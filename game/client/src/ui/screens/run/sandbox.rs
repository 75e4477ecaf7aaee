//! The designer's overlay: it changes the run while the run goes on.

use crate::{
    state::turned,
    ui::{
        Command,
        menu::page::{Action, Page},
    },
};
use gv_rules::{run::Cheat, time::ticks};

const COUNTS: [u32; 5] = [1, 10, 50, 300, 1500];
/// Seconds.
const SKIP: f32 = 60.0;

/// Shows one of the screen's dials, and returns what it is set to.
fn dial<T: Copy>(
    page: &mut Page,
    nth: usize,
    name: &str,
    values: &[T],
    show: impl Fn(T) -> String,
) -> Option<T> {
    let at = page.place.dials[nth].min(values.len().saturating_sub(1));
    let (value, label) = (values.get(at).copied(), page.kit.text.get(&format!("sandbox-{name}")));
    page.dial(page.root.child(name), label, value.map(show).unwrap_or_default(), |is_forward| {
        Action::Dial(nth, turned(at, values.len(), is_forward))
    });
    value
}

fn cheats(page: &mut Page, buttons: [(&str, Option<Cheat>); 2]) {
    buttons.into_iter().for_each(|(name, cheat)| _ = page.button(name, cheat.map(Command::Cheat)));
    page.end_row();
}

pub(crate) fn fill(page: &mut Page) {
    let (kit, run, content) = (page.kit, page.situation.run, page.situation.run.content());
    let artifacts: Vec<_> = content.artifacts.iter().map(|(id, _)| id).collect();
    let artifact = dial(page, 0, "artifact", &artifacts, |id| kit.artifact_name(id, content));
    cheats(page, [("grant", artifact.map(Cheat::Grant)), ("disarm", Some(Cheat::ClearBuild))]);

    let monsters: Vec<_> = content.monsters.iter().map(|(id, _)| id).collect();
    let monster = dial(page, 1, "monster", &monsters, |id| kit.monster_name(id, content));
    let count = dial(page, 2, "count", &COUNTS, |count| kit.text.number(count.into()));
    let spawn = |dummy| Some(Cheat::Spawn { monster: monster?, count: count?, dummy });
    cheats(page, [("spawn", spawn(false)), ("dummies", spawn(true))]);
    cheats(page, [("clear", Some(Cheat::ClearMonsters)), ("skip", Some(Cheat::Skip(ticks(SKIP))))]);

    let switches = [
        (
            "sandbox-invulnerable",
            run.hero().is_invulnerable(),
            Command::Cheat(Cheat::ToggleInvulnerable),
        ),
        ("sandbox-spawning", run.is_spawning(), Command::Cheat(Cheat::ToggleSpawning)),
        ("sandbox-shapes", page.situation.desk.shows_hit_shapes, Command::ToggleHitShapes),
    ];
    page.root.child("switches").list(switches, |row, (label, is_on, command)| {
        page.dial(row, kit.text.get(label), kit.on_or_off(is_on), |_| command.clone())
    });
    page.button("heal", Some(Command::Cheat(Cheat::Heal)));
    page.button("close", Some(Command::Back));
}
