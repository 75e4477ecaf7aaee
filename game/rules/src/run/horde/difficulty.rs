//! How strong a monster is that rises now.

use super::{Horde, Monster};
use crate::{
    content::{self, Content, Hardship, Id, Mode},
    run::{
        Moment,
        status::{Affliction, Grip},
    },
    time::{Tick, seconds, ticks},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::run) struct Difficulty {
    pub(in crate::run) mode: Id<Mode>,
    pub(in crate::run) tier: u32,
}

impl Difficulty {
    /// What the danger tier alone brings, which is all that bosses take on.
    pub(in crate::run) fn of_tier(self, content: &Content) -> Hardship {
        content.rules.danger.up_to(self.tier)
    }

    pub(super) fn now(self, moment: &Moment) -> Hardship {
        let (mode, time) = (&moment.content.modes[self.mode], seconds(moment.now));
        let (hp, damage) = (mode.monster_hp.at(time), mode.monster_damage.at(time));
        let speed = mode.monster_speed.as_ref().map_or(1.0, |curve| curve.at(time));
        let curves = Hardship { hp, damage, speed, spawn_rate: mode.spawn_rate.at(time) };
        let usual = curves.and(self.of_tier(moment.content), 1.0);
        match &mode.endless {
            Some(endless) if time > endless.from => {
                usual.and(endless.each_minute, (time - endless.from) / 60.0)
            }
            _ => usual,
        }
    }

    /// The share of maximum HP that the night takes each second.
    pub(in crate::run) fn night_drain(self, now: Tick, content: &Content) -> f32 {
        let endless = content.modes[self.mode].endless.as_ref();
        endless.map_or(0.0, |it| it.night_drain * (seconds(now) - it.night).max(0.0) / 60.0)
    }

    /// Like [`monster`](Self::monster), for a brood or an event. A boss grows only with the tier.
    pub(super) fn summoned(self, kind: Id<content::Monster>, moment: &Moment) -> Monster {
        if moment.content.monsters[kind].boss.is_none() {
            return self.monster(kind, moment);
        }
        let tier = self.of_tier(moment.content);
        Monster::new(kind, Vec2::ZERO, moment).grown(tier.hp, tier.damage)
    }

    /// A monster as strong as the hour, about to rise. It has no place yet.
    pub(super) fn monster(self, kind: Id<content::Monster>, moment: &Moment) -> Monster {
        let (hardship, mode) = (self.now(moment), &moment.content.modes[self.mode]);
        let mut monster =
            Monster::new(kind, Vec2::ZERO, moment).grown(hardship.hp, hardship.damage);
        if monster.lair.is_none() {
            monster.speed *= hardship.speed;
            monster.radius *= mode.monster_size;
            monster.risen = moment.now + ticks(moment.content.rules.horde.rise);
        }
        monster
    }
}

impl Horde {
    /// What a boss that has outlived its patience does to the monsters that are already up.
    pub(super) fn fury(&self, moment: &Moment) -> Hardship {
        const FASTEST: f32 = 2.0;
        let rules = &moment.content.rules.bosses;
        let oldest =
            self.bosses().next().filter(|it| it.lair.as_ref().is_some_and(|lair| lair.is_enraged));
        let minutes = oldest.zip(rules.patience).map_or(0.0, |(oldest, patience)| {
            seconds(moment.now.saturating_sub(oldest.born + ticks(patience))) / 60.0
        });
        Hardship {
            damage: 1.0 + rules.fury_damage * minutes,
            speed: (1.0 + rules.fury_speed * minutes).min(FASTEST),
            ..Hardship::default()
        }
    }
}

impl Monster {
    /// Makes it an elite with one of the rules' affixes.
    pub(super) fn ennoble(&mut self, affix: usize, moment: &Moment) {
        let Some(rules) = moment.content.rules.elites.as_ref().filter(|_| self.lair.is_none())
        else {
            return;
        };
        self.max_hp = (self.max_hp * rules.hp).clamp(1.0, content::load::number::LARGEST);
        (self.hp, self.worth, self.affix) = (self.max_hp, rules.worth, Some(affix as u8));
        self.radius *= rules.size;
        let effect = rules.affixes[affix].effect.id();
        self.afflict(Affliction { effect, level: 1, artifact: None }, Grip::PLAIN, moment);
    }
}
