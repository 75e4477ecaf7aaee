//! Totems, towers, companions and decoys as targets: which of them an attack hits, and which one
//! each monster goes for.

use super::hits::HitTarget;
use crate::{
    content::TargetKind,
    run::{
        Hero, Monster, Motion, Shot, Totem, director::trial::TrialState, monsters::Horde,
        tick::TickContext,
    },
};
use glam::Vec2;

/// The radius of a tower, a companion or a decoy, in metres.
const ALLY_RADIUS: f32 = 0.5;
/// The distance within which a monster fights back against a companion, in metres.
const COMPANION_LURE: f32 = 2.0;

/// One of the hero's shots that can be attacked.
struct Ally {
    /// Its index among the shots.
    index: usize,
    position: Vec2,
    hp: f32,
    kind: AllyKind,
}

#[derive(Clone, Copy, PartialEq)]
enum AllyKind {
    Tower,
    Companion,
    Decoy { lure: f32 },
}

impl Ally {
    fn of(index: usize, shot: &Shot) -> Option<Self> {
        let (kind, hp) = match shot.motion {
            // One hit destroys a tower.
            Motion::Standing => (AllyKind::Tower, 0.0),
            Motion::Following { hp, .. } => (AllyKind::Companion, hp),
            Motion::Luring { hp, lure } => (AllyKind::Decoy { lure }, hp),
            _ => return None,
        };
        Some(Self { index, position: shot.position, hp, kind })
    }

    fn lures(&self, monster: &Monster, hero: &Hero) -> bool {
        let squared = monster.position.distance_squared(self.position);
        match self.kind {
            AllyKind::Tower => false,
            AllyKind::Decoy { lure } => squared <= lure * lure,
            AllyKind::Companion => {
                squared <= COMPANION_LURE * COMPANION_LURE
                    && squared < monster.position.distance_squared(hero.position)
                    && !monster.is_boss()
            }
        }
    }
}

/// The standing structures. Each is dropped as soon as this tick's hits would destroy it, so that
/// later missiles of the same tick fly on.
pub(crate) struct Structures {
    totem: Option<Totem>,
    allies: Vec<Ally>,
}

impl Structures {
    pub(crate) fn find(trial: Option<&TrialState>, shots: &[Shot], ctx: &TickContext) -> Self {
        let standing = shots.iter().enumerate().filter(|(_, shot)| shot.ends > ctx.now);
        Self {
            totem: trial.and_then(|trial| trial.totem.clone()).filter(Totem::is_standing),
            allies: standing.filter_map(|(index, shot)| Ally::of(index, shot)).collect(),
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
        self.allies.retain_mut(|ally| {
            if distance(ally.position) > ALLY_RADIUS {
                return true;
            }
            targets.push(HitTarget::Shot(ally.index));
            ally.hp -= damage;
            ally.hp > 0.0
        });
        targets
    }

    /// Returns the position of the first of the `targets` that stands, or `None` if that is the
    /// hero.
    fn first_standing(&self, targets: &[TargetKind], from: Vec2) -> Option<Vec2> {
        let towers = || self.allies.iter().filter(|ally| ally.kind == AllyKind::Tower);
        targets.iter().take_while(|target| **target != TargetKind::Hero).find_map(|target| {
            match target {
                TargetKind::Totem => self.totem.as_ref().map(|totem| totem.position),
                _ => nearest(towers(), from),
            }
        })
    }
}

fn nearest<'a>(allies: impl Iterator<Item = &'a Ally>, from: Vec2) -> Option<Vec2> {
    let distance = |position: &Vec2| position.distance_squared(from);
    allies.map(|ally| ally.position).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// Sets the structure that each monster targets, if any. A lure comes before a monster's own wishes.
pub(crate) fn choose_targets(
    horde: &mut Horde,
    trial: Option<&TrialState>,
    hero: &Hero,
    shots: &[Shot],
    ctx: &TickContext,
) {
    /// This keeps a runaway mod from testing every monster against thousands of lures.
    const MAX_LURES: usize = 32;
    let (kinds, structures) = (&ctx.content.monsters, Structures::find(trial, shots, ctx));
    let lures: Vec<_> =
        structures.allies.iter().filter(|it| it.kind != AllyKind::Tower).take(MAX_LURES).collect();
    let has_wishes =
        trial.is_some() || kinds.iter().any(|(_, kind)| kind.targets.contains(&TargetKind::Tower));
    // In most ticks the hero is the only target, so the pass over the crowd is skipped.
    if !has_wishes && lures.is_empty() && !horde.is_distracted {
        return;
    }
    horde.is_distracted = false;
    for monster in &mut horde.monsters {
        // An attack that has begun keeps its target.
        if monster.attack.is_none() {
            let luring = lures.iter().copied().filter(|lure| lure.lures(monster, hero));
            monster.structure_target = nearest(luring, monster.position).or_else(|| {
                let of_wave = || trial?.wave_targets(monster.serial, ctx.content);
                let targets =
                    has_wishes.then(|| of_wave().unwrap_or(&kinds[monster.kind].targets))?;
                structures.first_standing(targets, monster.position)
            });
        }
        horde.is_distracted |= monster.structure_target.is_some();
    }
}
