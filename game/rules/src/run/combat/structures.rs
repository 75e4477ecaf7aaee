//! Totems and towers as targets: which of them an attack hits, and which one each monster goes for.

use super::hits::HitTarget;
use crate::{
    content::TargetKind,
    run::{Motion, Shot, Totem, director::trial::TrialState, monsters::Horde, tick::TickContext},
};
use glam::Vec2;

/// The radius of a tower, in metres.
const TOWER_RADIUS: f32 = 0.5;

/// The standing structures. Each is dropped as soon as this tick's hits would destroy it, so that
/// later missiles of the same tick fly on.
pub(crate) struct Structures {
    totem: Option<Totem>,
    /// Each tower's index among the hero's shots, and its position.
    towers: Vec<(usize, Vec2)>,
}

impl Structures {
    pub(crate) fn find(trial: Option<&TrialState>, shots: &[Shot], ctx: &TickContext) -> Self {
        let is_tower = |shot: &Shot| matches!(shot.motion, Motion::Standing) && shot.ends > ctx.now;
        let towers = shots.iter().enumerate().filter(|(_, shot)| is_tower(shot));
        Self {
            totem: trial.and_then(|trial| trial.totem.clone()).filter(Totem::is_standing),
            towers: towers.map(|(index, shot)| (index, shot.position)).collect(),
        }
    }

    /// Returns the structures that an attack hits. `distance` gives the attack's distance from a
    /// point.
    pub(crate) fn hit_by(&mut self, distance: impl Fn(Vec2) -> f32, damage: f32) -> Vec<HitTarget> {
        let mut targets = Vec::new();
        if let Some(totem) = self.totem.as_mut().filter(|it| distance(it.position) <= it.radius) {
            totem.hp -= damage;
            self.totem.take_if(|totem| !totem.is_standing());
            targets.push(HitTarget::Totem);
        }
        let towers =
            self.towers.extract_if(.., |(_, position)| distance(*position) <= TOWER_RADIUS);
        targets.extend(towers.map(|(index, _)| HitTarget::Tower(index)));
        targets
    }

    /// Returns the position of the first of the `targets` that stands, or `None` if that is the
    /// hero.
    fn first_standing(&self, targets: &[TargetKind], from: Vec2) -> Option<Vec2> {
        let by_distance =
            |a: &Vec2, b: &Vec2| a.distance_squared(from).total_cmp(&b.distance_squared(from));
        targets.iter().take_while(|target| **target != TargetKind::Hero).find_map(|target| {
            match target {
                TargetKind::Totem => self.totem.as_ref().map(|totem| totem.position),
                _ => self.towers.iter().map(|&(_, position)| position).min_by(by_distance),
            }
        })
    }
}

/// Sets the structure that each monster targets, if any.
pub(crate) fn choose_targets(
    horde: &mut Horde,
    trial: Option<&TrialState>,
    shots: &[Shot],
    ctx: &TickContext,
) {
    let kinds = &ctx.content.monsters;
    // In most runs the hero is the only target, so the pass over the crowd is skipped.
    if trial.is_none() && !kinds.iter().any(|(_, kind)| kind.targets.contains(&TargetKind::Tower)) {
        return;
    }
    let structures = Structures::find(trial, shots, ctx);
    // An attack that has begun keeps its target.
    for monster in horde.monsters.iter_mut().filter(|monster| monster.attack.is_none()) {
        let of_wave = trial.and_then(|trial| trial.wave_targets(monster.serial, ctx.content));
        let targets = of_wave.unwrap_or(&kinds[monster.kind].targets);
        monster.structure_target = structures.first_standing(targets, monster.position);
    }
}
