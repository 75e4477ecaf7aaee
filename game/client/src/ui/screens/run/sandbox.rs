//! The sandbox overlay, with which a designer applies cheats while the run continues.

use crate::{
    state::cycle_index,
    ui::{
        Command,
        menu::builder::{Action, MenuBuilder},
    },
};
use gv_rules::{
    content::{Artifact, Id, Owner},
    run::Cheat,
    time::ticks,
};

const COUNTS: [u32; 5] = [1, 10, 50, 300, 1500];
/// The seconds that the skip button jumps ahead.
const SKIP_SECONDS: f32 = 60.0;

/// Adds one of the screen's selectors, and returns its current value.
fn selector<T: Copy>(
    menu: &mut MenuBuilder,
    nth: usize,
    name: &str,
    values: &[T],
    show: impl Fn(T) -> String,
) -> Option<T> {
    let at = menu.state.selectors[nth].min(values.len().saturating_sub(1));
    let (value, label) =
        (values.get(at).copied(), menu.assets.text.get(&format!("sandbox-{name}")));
    menu.selector(
        menu.root.child(name),
        label,
        value.map(show).unwrap_or_default(),
        |is_forward| Action::Selector(nth, cycle_index(at, values.len(), is_forward)),
    );
    value
}

fn cheats(menu: &mut MenuBuilder, buttons: [(&str, Option<Cheat>); 2]) {
    buttons.into_iter().for_each(|(name, cheat)| _ = menu.button(name, cheat.map(Command::Cheat)));
    menu.end_row();
}

/// Adds the rows that give a mastery of the selected artifact, or a mutation.
fn fill_traits(menu: &mut MenuBuilder, artifact: Option<Id<Artifact>>) {
    let (assets, content) = (menu.assets, menu.ctx.run.content());
    let masteries = Vec::from_iter(artifact.into_iter().flat_map(|it| content.masteries_of(it)));
    let mastery = selector(menu, 3, "mastery", &masteries, |id| {
        assets.owner_name(Owner::Mastery(id), content)
    });
    let mutations = Vec::from_iter(content.mutations.iter().map(|(id, _)| id));
    let mutation = selector(menu, 4, "mutation", &mutations, |id| {
        assets.owner_name(Owner::Mutation(id), content)
    });
    cheats(menu, [("master", mastery.map(Cheat::Master)), ("mutate", mutation.map(Cheat::Mutate))]);
}

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (assets, run, content) = (menu.assets, menu.ctx.run, menu.ctx.run.content());
    let artifacts: Vec<_> = content.artifacts.iter().map(|(id, _)| id).collect();
    let artifact =
        selector(menu, 0, "artifact", &artifacts, |id| assets.artifact_name(id, content));
    cheats(menu, [("grant", artifact.map(Cheat::Grant)), ("disarm", Some(Cheat::ClearBuild))]);
    // A mod's older layout lacks these rows, which must then not take the focus.
    if menu.root.find("mutate").is_some() {
        fill_traits(menu, artifact);
    }

    let monsters: Vec<_> = content.monsters.iter().map(|(id, _)| id).collect();
    let monster = selector(menu, 1, "monster", &monsters, |id| assets.monster_name(id, content));
    let count = selector(menu, 2, "count", &COUNTS, |count| assets.text.number(count.into()));
    let spawn = |dummy| Some(Cheat::Spawn { monster: monster?, count: count?, dummy });
    cheats(menu, [("spawn", spawn(false)), ("dummies", spawn(true))]);
    cheats(
        menu,
        [("clear", Some(Cheat::ClearMonsters)), ("skip", Some(Cheat::Skip(ticks(SKIP_SECONDS))))],
    );

    let switches = [
        (
            "sandbox-invulnerable",
            run.hero().is_invulnerable(),
            Command::Cheat(Cheat::ToggleInvulnerable),
        ),
        ("sandbox-spawning", run.is_spawning(), Command::Cheat(Cheat::ToggleSpawning)),
        ("sandbox-shapes", menu.ctx.user.shows_hit_shapes, Command::ToggleHitShapes),
    ];
    menu.root.child("switches").list(switches, |row, (label, is_on, command)| {
        menu.selector(row, assets.text.get(label), assets.on_or_off(is_on), |_| command.clone())
    });
    menu.button("heal", Some(Command::Cheat(Cheat::Heal)));
    menu.button("close", Some(Command::Back));
}
