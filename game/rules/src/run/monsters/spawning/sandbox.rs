//! Spawning and clearing monsters in the sandbox.

use super::difficulty::Difficulty;
use crate::{
    content::{Id, Monster},
    geometry::sunflower,
    run::{Event, Hero, monsters::Horde, tick::TickContext, world::obstacles::Obstacles},
};
use glam::Vec2;

/// The distance from the hero to the nearest monster's edge, in metres.
const GAP: f32 = 4.0;
/// The farthest that a pack's centre is from the hero, in metres. A larger pack surrounds the hero.
const MAX_CENTRE_DISTANCE: f32 = 12.0;

/// A number of monsters of one kind.
pub(crate) struct Pack {
    pub(crate) kind: Id<Monster>,
    pub(crate) count: u32,
    pub(crate) are_dummies: bool,
}

impl Horde {
    pub(crate) fn spawn_pack(
        &mut self,
        Pack { kind, count, are_dummies }: Pack,
        difficulty: Difficulty,
        hero: &Hero,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        for nth in 0..count {
            let mut monster = difficulty.monster(kind, ctx);
            let spacing = 2.2 * monster.radius;
            let ahead = GAP + monster.radius + sunflower(count - 1, spacing).length();
            let place = hero.position
                + hero.facing * ahead.min(MAX_CENTRE_DISTANCE)
                + sunflower(nth, spacing);
            monster.put_at(obstacles.nearest_free(place, monster.body()));
            monster.facing = (hero.position - monster.position).normalize_or(Vec2::Y);
            if are_dummies {
                monster.make_dummy(ctx.content);
            }
            self.spawn(monster, ctx);
        }
    }

    pub(crate) fn despawn_all(&mut self, ctx: &mut TickContext) {
        ctx.events.extend(self.monsters.drain(..).map(|it| Event::Despawn { monster: it.kind }));
        self.bosses.clear();
    }
}
