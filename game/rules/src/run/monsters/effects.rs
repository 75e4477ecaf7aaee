//! Status effects on monsters: damage over time, and spreading when a monster dies.

use super::{Horde, monster::Removal};
use crate::{
    geometry::Shape,
    run::{
        HitCause, Monster,
        combat::{damage::DamageRoll, status::AppliedEffect},
        tick::TickContext,
    },
};
use glam::Vec2;

impl Horde {
    pub(crate) fn update_status_effects(&mut self, ctx: &mut TickContext) {
        let mut released: Vec<(AppliedEffect, f32, Vec2)> = Vec::new();
        for monster in self.monsters.iter_mut().filter(|monster| !monster.status.is_clear()) {
            // The spreading effects are collected first, since the killing dose may also end its
            // effect.
            let first = released.len();
            monster.list_spreading_effects(&mut released, ctx);
            let boss_hp = monster.is_boss().then_some(monster.max_hp);
            for dose in monster.status.advance(boss_hp, ctx) {
                if dose.damage > 0.0 {
                    let cause = HitCause::Dose { owner: dose.owner, effect: dose.effect };
                    monster.take_damage(DamageRoll::unmitigated(dose.damage), cause, ctx);
                }
                if monster.removal.is_none() {
                    monster.hp = (monster.hp + dose.heal).min(monster.max_hp);
                }
            }
            if !matches!(monster.removal, Some(Removal::Killed { .. })) {
                released.truncate(first);
            }
        }
        for (applied, potency, centre) in released {
            self.spread(applied, potency, centre, ctx);
        }
    }

    /// Spreads the effects of a monster that was killed after this tick's doses.
    pub(crate) fn spread_effects_of(&mut self, serial: u32, ctx: &TickContext) {
        let mut released = Vec::new();
        self.find(serial).iter().for_each(|it| it.list_spreading_effects(&mut released, ctx));
        for (applied, potency, centre) in released {
            self.spread(applied, potency, centre, ctx);
        }
    }

    fn spread(&mut self, applied: AppliedEffect, potency: f32, centre: Vec2, ctx: &TickContext) {
        let (effect, level) = (&ctx.content.effects[applied.effect], applied.level);
        let Some(spread) = &effect.spreads else { return };
        let around = Shape::Circle { centre, radius: spread.radius.at(level) };
        for index in self.nearest(around, spread.victims.count(level) as usize) {
            self.monsters[index].apply_ambient_effect(applied, potency, ctx);
        }
    }
}

impl Monster {
    /// Adds each kind of effect that would spread from the monster, with its potency and the place.
    fn list_spreading_effects(
        &self,
        list: &mut Vec<(AppliedEffect, f32, Vec2)>,
        ctx: &TickContext,
    ) {
        let first = list.len();
        for (applied, potency) in self.status.applied_effects() {
            if ctx.content.effects[applied.effect].spreads.is_some()
                && list[first..].iter().all(|(other, ..)| other.effect != applied.effect)
            {
                list.push((applied, potency, self.position));
            }
        }
    }
}
