//! How a bot pursues a trial's objectives. It uses only what the screen shows, including arrows.

use crate::{
    content::Goal,
    geometry::on_screen,
    run::{ObjectiveStatus, ObjectiveView, Run, TrialView},
};
use glam::Vec2;

/// The distance from which the bot fights its target, in metres.
const FIGHTING_DISTANCE: f32 = 3.6;
/// The bot returns to a totem when it is more than this many metres away.
const GUARD_RADIUS: f32 = 7.0;

fn pending<'a>(trial: &'a TrialView) -> impl Iterator<Item = &'a ObjectiveView<'a>> {
    trial
        .objectives
        .iter()
        .filter(|it| it.status == ObjectiveStatus::Open && !it.objective.optional)
}

/// Returns the destination of the first objective that needs the bot to move.
pub(super) fn objective_position(run: &Run) -> Option<Vec2> {
    let (trial, hero) = (run.trial()?, run.hero().position);
    pending(&trial).find_map(|it| {
        let place = it.place?;
        match it.objective.goal {
            Goal::Protect { .. } => guard_post(place, run),
            Goal::Kill { .. } | Goal::Clear { .. } => (place.distance(hero) > FIGHTING_DISTANCE
                && !would_abandon_totem(&trial, place))
            .then_some(place),
            _ => Some(place),
        }
    })
}

/// Whether going to this place would leave a totem unprotected.
fn would_abandon_totem(trial: &TrialView, place: Vec2) -> bool {
    let mut totems = pending(trial).filter(|it| matches!(it.objective.goal, Goal::Protect { .. }));
    totems.any(|it| it.place.is_some_and(|totem| !on_screen(totem, place)))
}

/// Returns the position of the attacker nearest to the totem. With none in sight, it returns the
/// totem's position if the bot has strayed from it.
fn guard_post(totem: Vec2, run: &Run) -> Option<Vec2> {
    let hero = run.hero().position;
    let attacker = (run.monsters().iter())
        .filter(|it| it.structure_target.is_some() && on_screen(hero, it.position))
        .map(|it| it.position)
        .min_by(|a, b| a.distance_squared(totem).total_cmp(&b.distance_squared(totem)));
    match attacker {
        Some(place) => (place.distance(hero) > FIGHTING_DISTANCE).then_some(place),
        None => (totem.distance(hero) > GUARD_RADIUS).then_some(totem),
    }
}

/// Whether an objective counts plain dodges, and the hero has the mana to spare for one.
pub(super) fn wants_dodge(run: &Run) -> bool {
    let is_asked = |trial: TrialView| {
        pending(&trial).any(|it| matches!(it.objective.goal, Goal::Dodge { .. }))
    };
    run.hero().mana >= run.hero().stats.max_mana && run.trial().is_some_and(is_asked)
}
