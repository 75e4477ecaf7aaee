//! Spawns that don't come from a spawner: minute events and broods.

use super::Spawning;
use crate::{
    arena::Arena,
    content::{self, Formation, Id, MinuteEvent},
    geometry::{sunflower, turned},
    run::{Event, Hero, monsters::Horde, tick::TickContext, world::obstacles::Obstacles},
    time::{TICKS_PER_SECOND, Tick, ticks},
};
use glam::Vec2;
use std::f32::consts::TAU;

const MINUTE: Tick = 60 * TICKS_PER_SECOND;
/// The number of monsters in one rank of a line formation.
const RANK_SIZE: u32 = 16;

/// A queued spawn from an attack or a death.
#[derive(Clone)]
pub(crate) struct BroodSpawn {
    pub(crate) kind: Id<content::Monster>,
    pub(crate) around: Vec2,
    pub(crate) nth: u32,
}

impl Spawning {
    pub(crate) fn spawn_broods(
        &mut self,
        horde: &mut Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        for BroodSpawn { kind, around, nth } in horde.take_broods(self.room(horde, ctx), ctx) {
            horde.spawn_brood_member(
                self.difficulty.summoned(kind, ctx),
                around,
                nth,
                obstacles,
                ctx,
            );
        }
    }

    /// On each full minute, starts an event, and avoids repeating the last one.
    pub(crate) fn start_minute_event(
        &mut self,
        arena: &Arena,
        hero: &Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        if !self.is_scheduled() || ctx.now == 0 || !ctx.now.is_multiple_of(MINUTE) {
            return;
        }
        let (minute_events, now, last) =
            (&ctx.content.minute_events, ctx.now, self.last_minute_event);
        let open = minute_events
            .iter()
            .filter(|(_, minute_event)| {
                ticks(minute_event.from) <= now && minute_event.arenas.allows(&arena.id)
            })
            .map(|(id, it)| (id, it.weight));
        let fresh = open.clone().filter(|(id, _)| Some(*id) != last);
        let Some(id) = self.rng.weighted(fresh).or_else(|| self.rng.weighted(open)) else {
            return;
        };
        self.last_minute_event = Some(id);
        ctx.events.push(Event::MinuteEvent { minute_event: id });

        let (minute_event, mut side) = (&minute_events[id], self.rng.direction());
        // There is no room beyond the edge, and standing there must not cancel the event.
        if (hero.position + side * minute_event.distance).length() > obstacles.arena_radius() {
            side = -hero.position.normalize_or(side);
        }
        let count = minute_event.count.count(now / MINUTE).min(self.room(horde, ctx) as u32);
        for nth in 0..count {
            let mut monster = self.difficulty.summoned(minute_event.monster.id(), ctx);
            if minute_event.elite {
                self.make_elite(&mut monster, ctx);
            }
            let place = hero.position + minute_event.offset(nth, count, side, 2.2 * monster.radius);
            monster.put_at(obstacles.nearest_free(place, monster.body()));
            monster.facing = (hero.position - place).normalize_or(side);
            monster.rush_velocity = (minute_event.rush > 0.0 && !monster.is_boss())
                .then_some(-side * minute_event.rush);
            let is_fair =
                monster.position.distance(hero.position) >= ctx.content.rules.horde.safe_distance;
            if is_fair && (!monster.is_boss() || horde.has_room_for_boss(ctx)) {
                horde.spawn(monster, ctx);
            }
        }
    }
}

impl MinuteEvent {
    /// Returns the position of the `nth` of `count` monsters, relative to the hero.
    fn offset(&self, nth: u32, count: u32, side: Vec2, spacing: f32) -> Vec2 {
        match self.formation {
            Formation::Ring => turned(side, TAU * nth as f32 / count as f32) * self.distance,
            Formation::Pack => side * self.distance + sunflower(nth, spacing),
            Formation::Line => {
                let across = (nth % RANK_SIZE) as f32 - (count.min(RANK_SIZE) - 1) as f32 / 2.0;
                side * (self.distance + (nth / RANK_SIZE) as f32 * spacing)
                    + side.perp() * across * spacing
            }
        }
    }
}
