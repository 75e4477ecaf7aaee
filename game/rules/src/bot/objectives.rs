//! What a trial's objectives ask of a bot. It reads them off the screen, arrows included.

use crate::{
    content::Goal,
    geometry::on_screen,
    run::{ObjectiveStatus, ObjectiveView, Run, TrialView},
};
use glam::Vec2;

/// Metres from its quarry at which it fights.
const FIGHTING_DISTANCE: f32 = 3.6;
/// Metres from a totem beyond which it turns back.
const WATCH: f32 = 7.0;

fn pending<'a>(trial: &'a TrialView) -> impl Iterator<Item = &'a ObjectiveView<'a>> {
    trial
        .objectives
        .iter()
        .filter(|it| it.status == ObjectiveStatus::Open && !it.objective.optional)
}

/// Where the first objective that needs it elsewhere sends it.
pub(super) fn errand(run: &Run) -> Option<Vec2> {
    let (trial, hero) = (run.trial()?, run.hero().position);
    pending(&trial).find_map(|it| {
        let place = it.place?;
        match it.objective.goal {
            Goal::Protect { .. } => guard_post(place, run),
            Goal::Kill { .. } | Goal::Clear { .. } => (place.distance(hero) > FIGHTING_DISTANCE
                && !is_guarding(&trial, place))
            .then_some(place),
            _ => Some(place),
        }
    })
}

/// Whether there is a totem that going to this place would leave alone.
fn is_guarding(trial: &TrialView, place: Vec2) -> bool {
    let mut wards = pending(trial).filter(|it| matches!(it.objective.goal, Goal::Protect { .. }));
    wards.any(|it| it.place.is_some_and(|totem| !on_screen(totem, place)))
}

/// The besieger nearest to the totem; with none in sight, the totem if it has strayed from that.
fn guard_post(totem: Vec2, run: &Run) -> Option<Vec2> {
    let hero = run.hero().position;
    let besieger = (run.monsters().iter())
        .filter(|it| it.structure_target.is_some() && on_screen(hero, it.position))
        .map(|it| it.position)
        .min_by(|a, b| a.distance_squared(totem).total_cmp(&b.distance_squared(totem)));
    match besieger {
        Some(place) => (place.distance(hero) > FIGHTING_DISTANCE).then_some(place),
        None => (totem.distance(hero) > WATCH).then_some(totem),
    }
}

/// Whether an objective wants dodges for their own sake, and there is mana to spare for one.
pub(super) fn wants_dodge(run: &Run) -> bool {
    let is_asked = |trial: TrialView| {
        pending(&trial).any(|it| matches!(it.objective.goal, Goal::Dodge { .. }))
    };
    run.hero().mana >= run.hero().stats.max_mana && run.trial().is_some_and(is_asked)
}
