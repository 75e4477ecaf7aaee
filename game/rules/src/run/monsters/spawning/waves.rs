//! A trial's monsters. They have the strength that their files give, and don't scale with time.

use super::minute_events::BroodSpawn;
use crate::{
    content::{self, Id, Wave},
    geometry::sunflower,
    run::{Monster, monsters::Horde, tick::TickContext, world::obstacles::Obstacles},
    time::ticks,
};
use glam::Vec2;

impl Monster {
    /// Creates a monster without difficulty scaling. It has no position yet.
    fn unscaled(kind: Id<content::Monster>, ctx: &TickContext) -> Self {
        let mut monster = Self::new(kind, Vec2::ZERO, ctx);
        if !monster.is_boss() {
            monster.risen = ctx.now + ticks(ctx.content.rules.horde.rise);
        }
        monster
    }

    pub(crate) fn of_wave(wave: &Wave, ctx: &TickContext) -> Self {
        let mut monster = Self::unscaled(wave.monster.id(), ctx);
        let mut affixes = ctx.content.rules.elites.iter().flat_map(|elites| &elites.affixes);
        let affix = (wave.elite.as_ref())
            .and_then(|wanted| affixes.position(|affix| affix.effect.id() == wanted.id()));
        if let Some(affix) = affix {
            monster.make_elite(affix, ctx);
        }
        monster.max_hp = wave.hp.unwrap_or(monster.max_hp);
        monster.speed *= wave.speed_factor;
        monster.is_unpaid =
            wave.is_endless() && !ctx.content.rules.compatibility.trials_can_be_farmed;
        monster.scaled(1.0, wave.damage_factor)
    }
}

impl Horde {
    /// Spawns this tick's broods without difficulty scaling, up to `max` living monsters.
    pub(crate) fn spawn_unscaled_broods(
        &mut self,
        max: usize,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        let room = max.saturating_sub(self.monsters.len());
        for BroodSpawn { kind, around, nth } in self.take_broods(room, ctx) {
            self.spawn_brood_member(Monster::unscaled(kind, ctx), around, nth, obstacles, ctx);
        }
    }

    /// Spawns the `nth` member of a brood near a position.
    pub(crate) fn spawn_brood_member(
        &mut self,
        mut monster: Monster,
        around: Vec2,
        nth: u32,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        if !monster.is_boss() || self.has_room_for_boss(ctx) {
            let place = around + sunflower(nth + 1, 2.0 * monster.radius);
            (monster.worth, monster.is_unpaid) = (0, true);
            monster.put_at(obstacles.nearest_free(place, monster.body()));
            self.spawn(monster, ctx);
        }
    }
}
