//! Carrying the monsters over to new content.

use super::{Horde, attacks::MonsterAttacks, monster::Removal, spawning::Spawning};
use crate::{
    content::{Id, Mode, load::number::LARGEST},
    run::{Monster, editing::hot_reload::Remap},
    time::{Tick, ticks},
};
use thin_vec::thin_vec;

impl Horde {
    /// Until the next [`rebuild_grid`](Self::rebuild_grid), the grid is then out of date.
    pub(crate) fn retune(&mut self, map: &Remap, now: Tick) {
        self.monsters.retain_mut(|monster| monster.retune(map, now).is_some());
        self.list_bosses();
        self.new_puddles.retain_mut(|spill| map.carry_ground(&mut spill.rule));
    }
}

impl MonsterAttacks {
    pub(crate) fn retune(&mut self, map: &Remap) {
        self.missiles.retain_mut(|it| {
            map.keeps_pattern(it.monster, it.pattern) && map.carry(&mut it.monster)
        });
    }
}

impl Spawning {
    pub(crate) fn retune(&mut self, mode: Id<Mode>, map: &Remap) {
        self.difficulty.mode = mode;
        self.last_surge = self.last_surge.and_then(|surge| map.id(surge));
    }
}

/// A value that came from `old` by some factors, as it would have come from `new`.
fn rescaled(value: f32, old: f32, new: f32) -> f32 {
    if old > 0.0 { (value * (new / old)).min(LARGEST) } else { new }
}

impl Monster {
    /// `None` if its kind is gone, or has become a boss or ceased to be one.
    fn retune(&mut self, map: &Remap, now: Tick) -> Option<()> {
        let (old_kind, kind) = (self.kind, map.id(self.kind)?);
        let (was, is) = (&map.old.monsters[old_kind], &map.new.monsters[kind]);
        if is.boss.is_some() != self.is_boss() {
            return None;
        }
        self.kind = kind;
        let max_hp = rescaled(self.max_hp, was.hp, is.hp).max(f32::MIN_POSITIVE);
        (self.hp, self.max_hp) = (rescaled(self.hp, self.max_hp, max_hp).min(max_hp), max_hp);
        self.radius = rescaled(self.radius, was.radius, is.radius);
        self.speed = rescaled(self.speed, was.speed, is.speed);
        self.steering.forget_room();
        self.retune_affix(map);
        self.xp_shed = self.xp_shed.min(self.xp(map.new));
        self.status.retune(map);
        self.attack.take_if(|attack| !map.keeps_pattern(old_kind, attack.pattern));
        if is.targets != was.targets {
            self.structure_target = None;
        }
        if self.is_dummy {
            self.ready = thin_vec![Tick::MAX; is.attacks.len()];
        } else {
            self.ready.truncate(is.attacks.len());
            for (ready, pattern) in self.ready.iter_mut().zip(&is.attacks) {
                *ready = (*ready).min(now + ticks(pattern.cooldown));
            }
        }
        if let Some(Removal::Killed { artifact }) = &mut self.removal {
            *artifact = artifact.and_then(|it| map.id(it));
        }
        Some(())
    }

    /// An elite whose affix is gone becomes an ordinary monster.
    fn retune_affix(&mut self, map: &Remap) {
        let Some(old) = self.affix_effect(map.old) else { return };
        let kept = map.id(old).zip(map.new.rules.elites.as_ref()).and_then(|(effect, rules)| {
            Some((rules.affixes.iter().position(|it| it.effect.id() == effect)?, rules.worth))
        });
        (self.affix, self.worth) =
            kept.map_or((None, 1), |(affix, worth)| (Some(affix as u8), worth));
    }
}
