//! Monsters that go for a totem or a tower, and what their attacks do to those.

use super::{Missile, Moment, Monster, Motion, Shot, Totem, horde::Horde, mission::Mission};
use crate::{content::Quarry, geometry::distance_to_segment};
use glam::Vec2;

/// Metres.
const TOWER_RADIUS: f32 = 0.5;

/// What stands to be attacked.
struct Works<'a> {
    totem: Option<&'a mut Totem>,
    towers: Vec<&'a mut Shot>,
}

pub(super) fn advance(
    mut mission: Option<&mut Mission>,
    horde: &mut Horde,
    missiles: &mut Vec<Missile>,
    shots: &mut [Shot],
    moment: &mut Moment,
) {
    let (now, content) = (moment.now, moment.content);
    let mut kinds = content.monsters.iter();
    if mission.is_none() && !kinds.any(|(_, it)| it.targets.contains(&Quarry::Tower)) {
        return;
    }
    let towers =
        shots.iter_mut().filter(|it| matches!(it.motion, Motion::Standing) && it.ends > now);
    let totem = mission.as_mut().and_then(|it| it.totem.as_mut());
    let mut works = Works { totem, towers: towers.collect() };
    for (shapes, damage) in horde.sieges.drain(..) {
        let gap = |place| shapes.iter().map(|it| it.distance(place)).fold(f32::MAX, f32::min);
        works.strike(gap, damage, moment);
    }
    missiles.retain(|missile| {
        let gap =
            |place| distance_to_segment(place, missile.previous, missile.position) - missile.radius;
        !(missile.is_lured && works.strike(gap, missile.damage, moment))
    });

    let totem = works.totem.filter(|totem| totem.is_standing()).map(|totem| totem.position);
    let towers: Vec<Vec2> = works.towers.iter().map(|tower| tower.position).collect();
    // An attack that has begun keeps its target.
    for monster in horde.monsters.iter_mut().filter(|monster| monster.assault.is_none()) {
        let orders = mission.as_ref().and_then(|it| it.orders(monster.serial, content));
        let targets = orders.unwrap_or(&content.monsters[monster.kind].targets);
        monster.lure = lure(monster, targets, totem, &towers);
    }
}

/// The place of the first of its targets that stands; `None` if that is the hero.
fn lure(
    monster: &Monster,
    targets: &[Quarry],
    totem: Option<Vec2>,
    towers: &[Vec2],
) -> Option<Vec2> {
    let distance = |place: &Vec2| place.distance_squared(monster.position);
    targets.iter().take_while(|target| **target != Quarry::Hero).find_map(|target| match target {
        Quarry::Totem => totem,
        _ => towers.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b))),
    })
}

impl Works<'_> {
    /// Deals an attack that passes each place by a `gap`. Returns whether it hit anything.
    fn strike(&mut self, gap: impl Fn(Vec2) -> f32, damage: f32, moment: &mut Moment) -> bool {
        let mut has_hit = false;
        if let Some(totem) =
            self.totem.as_mut().filter(|it| it.is_standing() && gap(it.position) <= it.radius)
        {
            totem.suffer(damage, moment);
            has_hit = true;
        }
        // One blow fells a tower.
        for tower in self.towers.extract_if(.., |tower| gap(tower.position) <= TOWER_RADIUS) {
            tower.ends = moment.now;
            has_hit = true;
        }
        has_hit
    }
}
