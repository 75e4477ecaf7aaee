//! Target selection for the hero's attacks.

use super::{CastOrigin, WeaponContext};
use crate::{
    content::{Attack, Delivery, Tags, Target},
    geometry::Shape,
    run::Monster,
};
use glam::Vec2;

/// The distance around a monster, in metres, within which others count toward its crowd density.
const CROWD_RADIUS: f32 = 1.5;
const NEAR_RADIUS: f32 = 1.0;

/// A target's sort key: whether it is a boss, whether it is preferred, and then its score.
type Rank = ((bool, bool), f32);

/// A position to aim at.
#[derive(Clone, Copy)]
pub(super) struct AimPoint {
    pub(super) place: Vec2,
    /// The serial of the monster that stands there.
    pub(super) target: Option<u32>,
}

/// Finds the `nearest` item within a radius. It tries a small radius first, which in a crowd
/// usually succeeds and is much cheaper.
pub(super) fn near_first<T>(
    centre: Vec2,
    radius: f32,
    nearest: impl Fn(f32) -> Option<T>,
    place: impl Fn(&T) -> Vec2,
) -> Option<T> {
    let close = radius.min(NEAR_RADIUS);
    nearest(close).filter(|it| place(it).distance(centre) <= close).or_else(|| nearest(radius))
}

impl WeaponContext<'_, '_> {
    /// Returns up to `count` monsters in reach of `origin`, the best first, skipping the `excluded`
    /// serials.
    pub(super) fn targets(
        &self,
        attack: &Attack,
        origin: Vec2,
        count: usize,
        excluded: &[u32],
    ) -> Vec<&Monster> {
        let (horde, content) = (&*self.horde, self.ctx.content);
        let has_preference = attack.prefer.set != Tags::default();
        let needs_sight = attack.delivery.needs_sight();
        let rank = |monster: &Monster| {
            let merit = match attack.target {
                Target::Nearest | Target::Forward | Target::Own | Target::Victim => {
                    -monster.position.distance(origin)
                }
                Target::Farthest => monster.position.distance(origin),
                Target::Strongest => monster.hp,
                Target::Densest => horde.crowding(monster.position, CROWD_RADIUS) as f32,
            };
            let is_preferred = has_preference && monster.tags(content).has_any(attack.prefer.set);
            ((monster.is_boss(), is_preferred), merit)
        };
        let within = |radius| {
            (horde.touching(Shape::Circle { centre: origin, radius }))
                .map(|index| &horde.monsters[index])
                .filter(|monster| !monster.is_immune() && !excluded.contains(&monster.serial))
                .filter(|it| !needs_sight || self.obstacles.is_in_sight(origin, it.position))
                .map(|monster| (rank(monster), monster))
        };
        let better =
            |(a, _): &(Rank, _), (b, _): &(Rank, _)| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1));
        if count == 1 {
            let best = |radius| within(radius).min_by(better).map(|(_, monster)| monster);
            let wants_nearest = matches!(attack.target, Target::Nearest | Target::Forward)
                && !has_preference
                && horde.bosses.is_empty();
            return Vec::from_iter(match wants_nearest {
                true => near_first(origin, attack.reach, best, |monster| monster.position),
                false => best(attack.reach),
            });
        }
        let mut ranked: Vec<_> = within(attack.reach).collect();
        ranked.sort_by(better);

        // Strikes on the densest spots are kept apart, so that they cover the crowd.
        let apart = if attack.target == Target::Densest { 2.0 * CROWD_RADIUS } else { 0.0 };
        let mut chosen: Vec<&Monster> = Vec::new();
        for (_, monster) in ranked {
            if chosen.len() == count {
                break;
            }
            if chosen.iter().all(|other| other.position.distance(monster.position) >= apart) {
                chosen.push(monster);
            }
        }
        chosen
    }

    /// Returns up to `count` aim points, or none if the attack must wait for a target.
    pub(super) fn aim_points(
        &self,
        attack: &Attack,
        origin: CastOrigin,
        count: usize,
    ) -> Vec<AimPoint> {
        let monsters = |count| -> Vec<_> {
            let found = self.targets(attack, origin.place, count, origin.excluded().as_slice());
            found
                .iter()
                .map(|it| AimPoint { place: it.position, target: Some(it.serial) })
                .collect()
        };
        let along = |direction: Vec2| AimPoint {
            place: origin.place + direction * attack.reach / 2.0,
            target: None,
        };
        let named = || {
            let monster = self.horde.living(origin.victim?)?;
            Some(AimPoint { place: monster.position, target: Some(monster.serial) })
        };
        // Manual aim applies only to attacks that start at the hero.
        match (attack.target, self.aim.filter(|_| attack.trigger.starts_at_hero())) {
            _ if matches!(attack.delivery, Delivery::Victim) => named().into_iter().collect(),
            // These stay with the hero, and look for their own victims.
            _ if matches!(
                attack.delivery,
                Delivery::Companion { .. } | Delivery::Aura { .. } | Delivery::Decoy { .. }
            ) =>
            {
                vec![along(Vec2::ZERO)]
            }
            (Target::Victim, _) => named().map_or_else(|| monsters(count), |it| vec![it]),
            (Target::Own, _) => vec![along(Vec2::ZERO)],
            (Target::Nearest | Target::Forward, Some(aim)) => vec![along(aim)],
            (Target::Forward, None) => vec![monsters(1).pop().unwrap_or(along(self.hero.facing))],
            _ => monsters(count),
        }
    }
}
