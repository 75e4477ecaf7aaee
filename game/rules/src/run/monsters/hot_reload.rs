//! Hot reloading of content for the monsters.

use super::{Horde, attacks::MonsterAttacks, monster::Removal, spawning::Spawning};
use crate::{
    content::{Id, Mode, load::number},
    run::{Monster, editing::hot_reload::Remap},
    time::{Tick, ticks},
};
use thin_vec::thin_vec;

impl Horde {
    /// Remaps the monsters. The grid is stale until the next [`rebuild_grid`](Self::rebuild_grid).
    pub(crate) fn hot_reload(&mut self, map: &Remap, now: Tick) {
        self.monsters.retain_mut(|monster| monster.hot_reload(map, now).is_some());
        self.list_bosses();
        self.new_puddles.retain_mut(|puddle| map.update_ground(&mut puddle.rule));
    }
}

impl MonsterAttacks {
    pub(crate) fn hot_reload(&mut self, map: &Remap) {
        self.missiles.retain_mut(|it| {
            map.keeps_pattern(it.monster, it.pattern) && map.update(&mut it.monster)
        });
    }
}

impl Spawning {
    pub(crate) fn hot_reload(&mut self, mode: Id<Mode>, map: &Remap) {
        self.difficulty.mode = mode;
        self.last_minute_event =
            self.last_minute_event.and_then(|minute_event| map.id(minute_event));
    }
}

/// Rescales a value that was derived from the base `old` to the base `new`.
fn rescaled(value: f32, old: f32, new: f32) -> f32 {
    if old > 0.0 { (value * (new / old)).min(number::MAX) } else { new }
}

impl Monster {
    /// Returns `None` if the monster's kind is gone, or has become a boss or stopped being one.
    fn hot_reload(&mut self, map: &Remap, now: Tick) -> Option<()> {
        let (old_kind, kind) = (self.kind, map.id(self.kind)?);
        let (was, is) = (&map.old.monsters[old_kind], &map.new.monsters[kind]);
        if is.is_boss() != self.is_boss() {
            return None;
        }
        self.kind = kind;
        if is.movement != was.movement && !self.is_dummy {
            self.locomotion = is.movement;
        }
        if let Some((state, boss)) = self.boss_state.as_mut().zip(is.boss.as_ref()) {
            state.phase = state.phase.min(boss.phases.len() as u32 + 1);
        }
        let max_hp = rescaled(self.max_hp, was.hp, is.hp).max(f32::MIN_POSITIVE);
        (self.hp, self.max_hp) = (rescaled(self.hp, self.max_hp, max_hp).min(max_hp), max_hp);
        self.radius = rescaled(self.radius, was.radius, is.radius);
        self.speed = rescaled(self.speed, was.speed, is.speed);
        self.steering.invalidate_clearance();
        self.hot_reload_affix(map);
        self.xp_shed = self.xp_shed.min(self.xp(map.new));
        self.status.hot_reload(map);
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
        let cooldowns = self.reactions.iter_mut().flat_map(|state| &mut state.cooldowns);
        for (cooldown, reaction) in cooldowns.zip(&is.reactions) {
            cooldown.hot_reload(reaction.limit(), &reaction.trigger, now);
        }
        if let Some(Removal::Killed { owner }) = &mut self.removal {
            *owner = owner.and_then(|it| map.owner(it));
        }
        Some(())
    }

    /// An elite whose affix is gone becomes an ordinary monster.
    fn hot_reload_affix(&mut self, map: &Remap) {
        let Some(old) = self.affix_effect(map.old) else { return };
        let kept = map.id(old).zip(map.new.rules.elites.as_ref()).and_then(|(effect, rules)| {
            Some((rules.affixes.iter().position(|it| it.effect.id() == effect)?, rules.worth))
        });
        (self.affix, self.worth) =
            kept.map_or((None, 1), |(affix, worth)| (Some(affix as u8), worth));
    }
}
