//! What effects do to monsters as time passes: their doses, and their spreading from the dead.

use super::{Horde, monster::Removal};
use crate::{
    geometry::Shape,
    run::{
        combat::{damage::Wound, status::AppliedEffect},
        tick::TickContext,
    },
};
use glam::Vec2;

impl Horde {
    pub(crate) fn suffer_effects(&mut self, ctx: &mut TickContext) {
        let mut released: Vec<(AppliedEffect, f32, Vec2)> = Vec::new();
        for monster in self.monsters.iter_mut().filter(|monster| !monster.status.is_clear()) {
            // Noted before the doses, since the one that kills may be an effect's last.
            let first = released.len();
            for (applied, potency) in monster.status.applied_effects() {
                if ctx.content.effects[applied.effect].spreads.is_some()
                    && released[first..].iter().all(|(other, ..)| other.effect != applied.effect)
                {
                    released.push((applied, potency, monster.position));
                }
            }
            let boss_hp = monster.is_boss().then_some(monster.max_hp);
            for dose in monster.status.advance(boss_hp, ctx) {
                if dose.damage > 0.0 {
                    monster.suffer(Wound::plain(dose.damage), dose.artifact, ctx);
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

    fn spread(&mut self, applied: AppliedEffect, potency: f32, centre: Vec2, ctx: &TickContext) {
        let (effect, level) = (&ctx.content.effects[applied.effect], applied.level);
        let Some(spread) = &effect.spreads else { return };
        let around = Shape::Circle { centre, radius: spread.radius.at(level) };
        for index in self.nearest(around, spread.victims.count(level) as usize) {
            self.monsters[index].catch(applied, potency, ctx);
        }
    }
}
