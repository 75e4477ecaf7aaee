//! Measures a build with the real rules, on dummies that stand still and never attack.

mod kill;
mod reach;
mod targets;
mod unmet;

pub use kill::{TimeToKill, time_to_kill};
pub use reach::Reach;
pub use targets::{Targets, dummy};
pub use unmet::Unmet;

use crate::{
    arena::Arena,
    content::{Content, Grant, Owner, Scenario},
    run::{Input, PickOrder, Run, Setup},
    time::{TICKS_PER_SECOND, Tick},
};
use glam::Vec2;
use serde::Serialize;
use std::{collections::BTreeMap, sync::Arc};
use unmet::Watch;

/// The result of a measurement, in damage per second.
#[derive(Debug, PartialEq, Serialize)]
pub struct Measure {
    pub total: f64,
    /// The damage of every artifact in the build, including those that deal none.
    pub by_artifact: BTreeMap<String, f64>,
    /// The same for the attacks of its mutations. What their modifiers add is in the artifacts' damage.
    pub by_mutation: BTreeMap<String, f64>,
    /// The damage of anything else, such as an effect on the hero, under keys such as `effects/ID`.
    pub other_damage: BTreeMap<String, f64>,
    /// The mastery of each artifact that has one. Its damage is counted as the artifact's.
    pub masteries: BTreeMap<String, String>,
    pub unmet: Vec<Unmet>,
    pub reach: Vec<Reach>,
}

impl Measure {
    /// Says in words what the figures leave out, and whom each limited modifier reaches.
    pub fn notes(&self) -> Vec<String> {
        let unmet = self.unmet.iter().map(|it| format!("{}: {}", it.id, it.message));
        unmet.chain(self.reach.iter().map(|it| format!("{}: {}", it.id, it.message()))).collect()
    }
}

/// Measures a build. It fails, with a message for the user, if no hero could hold the build.
pub fn measure(
    content: &Arc<Content>,
    build: &[Grant],
    targets: Targets,
    ticks: Tick,
) -> Result<Measure, String> {
    measure_picks(content, &PickOrder::starting_with(build, content)?, targets, ticks)
}

/// Measures the build that an order of picks has made, on dummies that never die.
pub fn measure_picks(
    content: &Arc<Content>,
    build: &PickOrder,
    targets: Targets,
    ticks: Tick,
) -> Result<Measure, String> {
    let mut run = start(content, build, targets)?;
    let artifacts = run.artifacts().iter().map(|owned| (owned.owner(), owned.level));
    let held: Vec<_> =
        artifacts.chain(run.mutations().iter().map(|&id| (Owner::Mutation(id), 1))).collect();
    let mut watch = Watch::new(held.iter().map(|(owner, _)| *owner).collect(), content);
    for _ in 0..ticks {
        step(&mut run);
        watch.observe(&run);
    }
    let seconds = f64::from(ticks.max(1)) / f64::from(TICKS_PER_SECOND);
    let by_artifact: BTreeMap<_, _> = (run.artifacts().iter().map(|owned| owned.artifact))
        .map(|id| (content.artifacts.name(id).into(), rounded(run.tally().damage(id) / seconds)))
        .collect();
    let others = &run.tally().other_damage;
    let damage_of =
        |id| others.iter().find(|it| it.0 == Owner::Mutation(id)).map_or(0.0, |it| it.1);
    let by_mutation: BTreeMap<_, _> = (run.mutations().iter())
        .map(|&id| (content.mutations.name(id).into(), rounded(damage_of(id) / seconds)))
        .collect();
    let other_damage: BTreeMap<_, _> = (others.iter())
        .filter(|(owner, _)| !matches!(owner, Owner::Mutation(_)))
        .map(|&(owner, damage)| {
            (<[_; 2]>::from(owner.kind_and_id(content)).join("/"), rounded(damage / seconds))
        })
        .collect();
    let masteries = (run.artifacts().iter())
        .filter_map(|it| Some((content.artifacts.name(it.artifact), it.mastery?)))
        .map(|(artifact, mastery)| (artifact.into(), content.masteries.name(mastery).into()))
        .collect();
    let parts = [&by_artifact, &by_mutation, &other_damage].into_iter().flat_map(BTreeMap::values);
    let (total, unmet, reach) = (rounded(parts.sum()), watch.unmet(), Reach::all(&held, &run));
    Ok(Measure { total, by_artifact, by_mutation, other_damage, masteries, unmet, reach })
}

fn start(content: &Arc<Content>, build: &PickOrder, targets: Targets) -> Result<Run, String> {
    let monsters = targets::dummies(targets, content)?;
    let scenario = Scenario { monsters, invulnerable: true, ..Scenario::default() };
    let setup = Setup { scenario: Some(scenario), ..Setup::default() };
    let mut run = Run::new(content.clone(), Arena { radius: 70.0, ..Arena::default() }, &setup)?;
    run.equip(build);
    Ok(run)
}

fn step(run: &mut Run) {
    // A tiny movement turns the hero to face the dummies.
    let movement = if run.now() == 0 { Vec2::X * 1e-3 } else { Vec2::ZERO };
    run.step(Input { movement, ..Input::default() });
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
