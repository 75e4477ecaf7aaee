//! Lightning that jumps from monster to monster.

use super::{WeaponContext, cast::Cast, payload::Knockback, target::near_first};
use crate::{
    geometry::Shape,
    run::{AttackSource, Event},
};
use glam::Vec2;

/// The half width of an arc, in metres. It is only drawn, since an arc hits just the monster at its
/// end.
const ARC_HALF_WIDTH: f32 = 0.15;

impl WeaponContext<'_, '_> {
    pub(super) fn chain(&mut self, cast: &Cast, jumps: u32, range: f32) {
        // The bolts of one cast may share a first victim, but never jump to a monster that another
        // has hit.
        let mut already_hit = Vec::from_iter(cast.origin.excluded());
        already_hit.extend((0..cast.count).filter_map(|nth| cast.aim_point(nth).0.target));
        for nth in 0..cast.count {
            let (mut from, aim_point) = (cast.origin.place, cast.aim_point(nth).0);
            let mut next =
                self.next_link(aim_point.place, range, cast.origin.excluded().as_slice());
            if next.is_none() {
                self.show_arc(cast.source, from, aim_point.place);
            }
            for left in (0..=jumps).rev() {
                let Some(index) = next else { break };
                let place = self.horde.monsters[index].position;
                already_hit.push(self.horde.monsters[index].serial);
                self.show_arc(cast.source, from, place);
                self.hit(cast.source, index, Knockback::From(from));
                from = place;
                next = (left > 0).then(|| self.next_link(from, range, &already_hit)).flatten();
            }
        }
    }

    /// Returns the index of the nearest monster within a radius, but for the `excluded` serials.
    pub(super) fn next_link(&self, centre: Vec2, radius: f32, excluded: &[u32]) -> Option<usize> {
        let monsters = &self.horde.monsters;
        let distance = |index: usize| monsters[index].position.distance_squared(centre);
        let nearest = |radius| {
            (self.horde.touching(Shape::Circle { centre, radius }))
                .filter(|&it| !monsters[it].is_immune() && !excluded.contains(&monsters[it].serial))
                .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        };
        near_first(centre, radius, nearest, |&index| monsters[index].position)
    }

    fn show_arc(&mut self, source: AttackSource, start: Vec2, end: Vec2) {
        let (direction, length) = ((end - start).normalize_or(Vec2::X), start.distance(end));
        let shape = Shape::Lane { start, direction, length, half_width: ARC_HALF_WIDTH };
        self.ctx.events.push(Event::Burst { source, shape });
    }
}
