//! A trial's monsters. They are as strong as their files say, whatever the hour.

use super::minute_events::BroodSpawn;
use crate::{
    content::{self, Id, Wave},
    geometry::sunflower,
    run::{Monster, monsters::Horde, tick::TickContext, world::obstacles::Obstacles},
    time::ticks,
};
use glam::Vec2;

impl Monster {
    /// About to rise. It has no place yet.
    fn plain(kind: Id<content::Monster>, ctx: &TickContext) -> Self {
        let mut monster = Self::new(kind, Vec2::ZERO, ctx);
        if !monster.is_boss() {
            monster.risen = ctx.now + ticks(ctx.content.rules.horde.rise);
        }
        monster
    }

    pub(crate) fn of_wave(wave: &Wave, ctx: &TickContext) -> Self {
        let mut monster = Self::plain(wave.monster.id(), ctx);
        let mut affixes = ctx.content.rules.elites.iter().flat_map(|elites| &elites.affixes);
        let affix = (wave.elite.as_ref())
            .and_then(|wanted| affixes.position(|affix| affix.effect.id() == wanted.id()));
        if let Some(affix) = affix {
            monster.ennoble(affix, ctx);
        }
        monster.max_hp = wave.hp.unwrap_or(monster.max_hp);
        monster.speed *= wave.speed_factor;
        monster.is_unpaid =
            wave.is_endless() && !ctx.content.rules.compatibility.trials_can_be_farmed;
        monster.grown(1.0, wave.damage_factor)
    }
}

impl Horde {
    /// Raises this tick's broods, up to `most` monsters in all.
    pub(crate) fn hatch_plain(
        &mut self,
        most: usize,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        let room = most.saturating_sub(self.monsters.len());
        for BroodSpawn { kind, around, nth } in self.take_broods(room, ctx) {
            self.hatch(Monster::plain(kind, ctx), around, nth, obstacles, ctx);
        }
    }

    /// Admits the `nth` of a brood beside a place.
    pub(crate) fn hatch(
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
            self.admit(monster, ctx);
        }
    }
}
