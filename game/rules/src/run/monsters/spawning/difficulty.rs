//! Difficulty scaling: the strength of a monster that spawns now.

use crate::{
    content::{self, Content, DifficultyScale, Id, Mode},
    run::{
        Monster,
        combat::status::{AppliedEffect, EffectStrength},
        monsters::Horde,
        tick::TickContext,
    },
    time::{Tick, seconds, ticks},
};
use glam::Vec2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Difficulty {
    pub(crate) mode: Id<Mode>,
    pub(crate) tier: u32,
    /// The factors that sites have added.
    pub(crate) curse: DifficultyScale,
}

impl Difficulty {
    /// Returns the scaling from the danger tier alone, which is all that applies to bosses.
    pub(crate) fn of_tier(self, content: &Content) -> DifficultyScale {
        content.rules.danger.up_to(self.tier)
    }

    pub(crate) fn now(self, ctx: &TickContext) -> DifficultyScale {
        let (mode, time) = (&ctx.content.modes[self.mode], seconds(ctx.now));
        let (hp, damage) = (mode.monster_hp.at(time), mode.monster_damage.at(time));
        let speed = mode.monster_speed.as_ref().map_or(1.0, |curve| curve.at(time));
        let curves = DifficultyScale { hp, damage, speed, spawn_rate: mode.spawn_rate.at(time) };
        let usual = curves.compounded(self.of_tier(ctx.content), 1.0).compounded(self.curse, 1.0);
        match &mode.endless {
            Some(endless) if time > endless.from => {
                usual.compounded(endless.each_minute, (time - endless.from) / 60.0)
            }
            _ => usual,
        }
    }

    /// Returns the share of maximum HP that the night takes each second.
    pub(crate) fn night_drain(self, now: Tick, content: &Content) -> f32 {
        let endless = content.modes[self.mode].endless.as_ref();
        endless.map_or(0.0, |it| it.night_drain * (seconds(now) - it.night).max(0.0) / 60.0)
    }

    /// Like [`monster`](Self::monster), for a brood or an event. A boss scales only with the tier.
    pub(crate) fn summoned(self, kind: Id<content::Monster>, ctx: &TickContext) -> Monster {
        if !ctx.content.monsters[kind].is_boss() {
            return self.monster(kind, ctx);
        }
        let tier = self.of_tier(ctx.content);
        Monster::new(kind, Vec2::ZERO, ctx).scaled(tier.hp, tier.damage)
    }

    /// Creates a monster at the current difficulty. It has no position yet.
    pub(crate) fn monster(self, kind: Id<content::Monster>, ctx: &TickContext) -> Monster {
        let (scale, mode) = (self.now(ctx), &ctx.content.modes[self.mode]);
        let exponent = ctx.content.monsters[kind].hp_exponent;
        let own = if exponent == 1.0 {
            1.0
        } else {
            libm::powf(mode.monster_hp.at(seconds(ctx.now)).max(1.0), exponent - 1.0)
        };
        let mut monster = Monster::new(kind, Vec2::ZERO, ctx).scaled(scale.hp * own, scale.damage);
        if !monster.is_boss() {
            monster.speed *= scale.speed;
            monster.radius *= mode.monster_size;
            monster.risen = ctx.now + ticks(ctx.content.rules.horde.rise);
        }
        monster
    }
}

impl Horde {
    /// Returns the bonus that all living monsters get from a boss that has been left alive too
    /// long.
    pub(crate) fn fury(&self, ctx: &TickContext) -> DifficultyScale {
        const MAX_SPEED_FACTOR: f32 = 2.0;
        let rules = &ctx.content.rules.bosses;
        let oldest = self
            .bosses()
            .next()
            .filter(|it| it.boss_state.as_ref().is_some_and(|boss_state| boss_state.is_enraged));
        let minutes = oldest.zip(rules.patience).map_or(0.0, |(oldest, patience)| {
            seconds(ctx.now.saturating_sub(oldest.born + ticks(patience))) / 60.0
        });
        DifficultyScale {
            damage: 1.0 + rules.fury_damage * minutes,
            speed: (1.0 + rules.fury_speed * minutes).min(MAX_SPEED_FACTOR),
            ..DifficultyScale::default()
        }
    }
}

impl Monster {
    /// Makes the monster an elite with one of the rules' affixes.
    pub(crate) fn make_elite(&mut self, affix: usize, ctx: &TickContext) {
        let Some(rules) = ctx.content.rules.elites.as_ref().filter(|_| !self.is_boss()) else {
            return;
        };
        self.max_hp = (self.max_hp * rules.hp).clamp(1.0, content::load::number::MAX);
        (self.hp, self.worth, self.affix) = (self.max_hp, rules.worth, Some(affix as u8));
        self.radius *= rules.size;
        let effect = rules.affixes[affix].effect.id();
        self.apply_effect(
            AppliedEffect { effect, level: 1, owner: None },
            EffectStrength::FULL,
            ctx,
        );
    }
}
