//! Lightning that jumps from monster to monster.

use super::{WeaponContext, cast::Cast, payload::Thrust, target::near_first};
use crate::{
    geometry::Shape,
    run::{Event, Source},
};
use glam::Vec2;

/// Metres. An arc hits only the monster at its end, so this is just for the view.
const ARC_HALF_WIDTH: f32 = 0.15;

impl WeaponContext<'_, '_> {
    pub(super) fn chain(&mut self, cast: &Cast, jumps: u32, range: f32) {
        // The bolts of one cast may share a first victim, but jump to none that another has hit.
        let mut struck = Vec::from_iter(cast.origin.victim);
        struck.extend((0..cast.count).filter_map(|nth| cast.mark(nth).0.target));
        for nth in 0..cast.count {
            let (mut from, mark) = (cast.origin.place, cast.mark(nth).0);
            let mut next = self.next_link(mark.place, range, cast.origin.victim.as_slice());
            if next.is_none() {
                self.show_arc(cast.source, from, mark.place);
            }
            for left in (0..=jumps).rev() {
                let Some(index) = next else { break };
                let place = self.horde.monsters[index].position;
                struck.push(self.horde.monsters[index].serial);
                self.show_arc(cast.source, from, place);
                self.hit(cast.source, index, Thrust::From(from));
                from = place;
                next = (left > 0).then(|| self.next_link(from, range, &struck)).flatten();
            }
        }
    }

    fn next_link(&self, centre: Vec2, radius: f32, spared: &[u32]) -> Option<usize> {
        let monsters = &self.horde.monsters;
        let distance = |index: usize| monsters[index].position.distance_squared(centre);
        let nearest = |radius| {
            (self.horde.touching(Shape::Circle { centre, radius }))
                .filter(|&it| !monsters[it].is_immune() && !spared.contains(&monsters[it].serial))
                .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        };
        near_first(centre, radius, nearest, |&index| monsters[index].position)
    }

    fn show_arc(&mut self, source: Source, start: Vec2, end: Vec2) {
        let (direction, length) = ((end - start).normalize_or(Vec2::X), start.distance(end));
        let shape = Shape::Lane { start, direction, length, half_width: ARC_HALF_WIDTH };
        self.ctx.events.push(Event::Burst { source, shape });
    }
}
