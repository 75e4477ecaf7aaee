//! Measures a build with the real rules, on dummies that stand still, never attack and never die.

mod reach;
mod unmet;

pub use reach::Reach;
pub use unmet::Unmet;

use crate::{
    arena::Arena,
    content::{Content, Grant, Id, Monster, Owner, Placement, Role, Scenario},
    geometry::sunflower,
    run::{Input, Run, Setup},
    time::{TICKS_PER_SECOND, Tick},
};
use glam::Vec2;
use serde::Serialize;
use std::{collections::BTreeMap, fmt, str::FromStr, sync::Arc};
use unmet::Watch;

/// Any more dummies would stand so far from the hero that they would despawn.
const MAX_DUMMIES: u32 = 2_000;
/// The distance between neighbouring dummies, in metres.
const SPACING: f32 = 1.3;
/// The distance from the hero to the nearest dummy's edge, in metres.
const GAP: f32 = 1.5;
/// The farthest that a crowd's centre is from the hero, in metres. A larger crowd surrounds the
/// hero.
const MAX_CENTRE_DISTANCE: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Targets {
    /// This many dummies of the earliest melee monster.
    Crowd(u32),
    /// One dummy of the earliest boss.
    Boss,
}

impl FromStr for Targets {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().parse() {
            Ok(count @ 1..=MAX_DUMMIES) => Ok(Self::Crowd(count)),
            _ if text.trim().eq_ignore_ascii_case("boss") => Ok(Self::Boss),
            _ => Err(format!("it must be `boss`, or a number from 1 to {MAX_DUMMIES}")),
        }
    }
}

impl fmt::Display for Targets {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Crowd(count) => count.fmt(formatter),
            Self::Boss => "boss".fmt(formatter),
        }
    }
}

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
    Grant::resolve_all(build, content)?;
    let monsters = dummies(targets, content)?;
    let scenario =
        Scenario { give: build.into(), monsters, invulnerable: true, ..Scenario::default() };
    let setup = Setup { scenario: Some(scenario), ..Setup::default() };
    let mut run = Run::new(content.clone(), Arena { radius: 70.0, ..Arena::default() }, &setup)?;
    let artifacts = run.artifacts().iter().map(|owned| (owned.owner(), owned.level));
    let held: Vec<_> =
        artifacts.chain(run.mutations().iter().map(|&id| (Owner::Mutation(id), 1))).collect();
    let mut watch = Watch::new(held.iter().map(|(owner, _)| *owner).collect(), content);
    for tick in 0..ticks {
        // A tiny movement turns the hero to face the dummies.
        let movement = if tick == 0 { Vec2::X * 1e-3 } else { Vec2::ZERO };
        run.step(Input { movement, ..Input::default() });
        watch.observe(&run);
    }
    let seconds = f64::from(ticks.max(1)) / f64::from(TICKS_PER_SECOND);
    let rounded = |rate: f64| (rate * 100.0).round() / 100.0;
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

/// Returns the kind of the dummies: the boss or the melee monster that appears earliest in a run.
pub fn dummy(targets: Targets, content: &Content) -> Result<Id<Monster>, String> {
    let appears = |monster: &Monster| match (targets, &monster.boss) {
        (Targets::Boss, Some(boss)) => Some(boss.appears),
        (Targets::Crowd(_), None) if monster.role == Role::Melee && monster.spawn.weight > 0.0 => {
            Some(monster.spawn.from)
        }
        _ => None,
    };
    let noun = if targets == Targets::Boss { "boss" } else { "melee monster" };
    (content.monsters.iter().filter_map(|(id, it)| Some((id, appears(it)?))))
        .min_by(|(_, a), (_, b)| a.total_cmp(b))
        .map(|(kind, _)| kind)
        .ok_or_else(|| format!("the content has no {noun} to make a dummy of"))
}

/// Places the dummies in a round crowd on the hero's right.
fn dummies(targets: Targets, content: &Content) -> Result<Vec<Placement>, String> {
    let kind = dummy(targets, content)?;
    let count = if let Targets::Crowd(count) = targets { count } else { 1 };
    let edge = sunflower(count.saturating_sub(1), SPACING).length();
    let middle = Vec2::X * (GAP + content.monsters[kind].radius + edge).min(MAX_CENTRE_DISTANCE);
    let dummy = |nth| Placement {
        id: content.monsters.name(kind).into(),
        at: (middle + sunflower(nth, SPACING)).into(),
        count: 1,
        dummy: true,
    };
    Ok((0..count).map(dummy).collect())
}
