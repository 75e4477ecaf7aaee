//! What effects do to monsters as time passes: their doses, and their spreading from the dead.

use super::{Fate, Horde};
use crate::{
    geometry::Shape,
    run::{Moment, damage::Wound, status::Affliction},
};
use glam::Vec2;

impl Horde {
    pub(in crate::run) fn suffer_effects(&mut self, moment: &mut Moment) {
        let mut released: Vec<(Affliction, f32, Vec2)> = Vec::new();
        for monster in self.monsters.iter_mut().filter(|monster| !monster.status.is_clear()) {
            // Noted before the doses, since the one that kills may be an effect's last.
            let first = released.len();
            for (affliction, potency) in monster.status.afflictions() {
                if moment.content.effects[affliction.effect].spreads.is_some()
                    && released[first..].iter().all(|(other, ..)| other.effect != affliction.effect)
                {
                    released.push((affliction, potency, monster.position));
                }
            }
            let boss_hp = monster.lair.is_some().then_some(monster.max_hp);
            for dose in monster.status.advance(boss_hp, moment) {
                if dose.damage > 0.0 {
                    monster.suffer(Wound::plain(dose.damage), dose.artifact, moment);
                }
                if monster.fate.is_none() {
                    monster.hp = (monster.hp + dose.heal).min(monster.max_hp);
                }
            }
            if !matches!(monster.fate, Some(Fate::Killed { .. })) {
                released.truncate(first);
            }
        }
        for (affliction, potency, centre) in released {
            self.spread(affliction, potency, centre, moment);
        }
    }

    fn spread(&mut self, affliction: Affliction, potency: f32, centre: Vec2, moment: &Moment) {
        let (effect, level) = (&moment.content.effects[affliction.effect], affliction.level);
        let Some(spread) = &effect.spreads else { return };
        let around = Shape::Circle { centre, radius: spread.radius.at(level) };
        for index in self.nearest(around, spread.victims.count(level) as usize) {
            self.monsters[index].catch(affliction, potency, moment);
        }
    }
}
