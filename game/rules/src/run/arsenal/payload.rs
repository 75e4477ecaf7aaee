//! What an attack does to whom it reaches.

use super::{Fight, Origin, Source};
use crate::{
    content::{Content, Trigger, load::number::LARGEST},
    run::{
        Event,
        damage::Wound,
        status::{Affliction, Grip},
    },
};
use glam::Vec2;

/// Which way an attack pushes.
#[derive(Clone, Copy)]
pub(super) enum Thrust {
    /// Away from a centre, which is also where it pulls to.
    From(Vec2),
    Along(Vec2),
}

impl Source {
    fn afflictions(self, content: &Content) -> impl Iterator<Item = Affliction> {
        let effects = self.attack(content).payload.effects.iter();
        effects.map(move |it| Affliction {
            effect: it.id(),
            level: self.level,
            artifact: Some(self.artifact),
        })
    }
}

impl Fight<'_, '_> {
    pub(super) fn hit(&mut self, source: Source, index: usize, thrust: Thrust) {
        let (content, level) = (self.moment.content, source.level);
        let (payload, victim) = (&source.attack(content).payload, &mut self.horde.monsters[index]);
        if victim.fate.is_some() || victim.is_warded() {
            return;
        }
        let strength = (source.boost * self.hero.stats.power).min(LARGEST);
        let damage = payload.damage.at(level) * strength;
        if damage > 0.0 {
            let critical_chance = self.hero.stats.critical_chance;
            let Some(wound) =
                Wound::roll(damage, critical_chance, victim.guard(content), self.moment)
            else {
                return;
            };
            victim.suffer(wound, Some(source.artifact), self.moment);
        }
        if victim.lair.is_none() && victim.hp <= victim.max_hp * payload.execute.at(level) {
            let last_blow = Wound { damage: victim.hp, critical: true };
            victim.suffer(last_blow, Some(source.artifact), self.moment);
        }
        let (away, room) = match thrust {
            Thrust::From(centre) => (victim.position - centre).normalize_and_length(),
            Thrust::Along(direction) => (direction, f32::MAX),
        };
        let pull = payload.pull.at(level).min(room);
        let controls =
            pull > 0.0 || payload.effects.iter().any(|it| content.effects[it.id()].control);
        let hold = if controls { victim.brace(self.moment) } else { 1.0 };
        victim.push(away * (payload.push.at(level) - pull * hold), content);
        let grip = Grip { hold, potency: payload.potency(level) * strength };
        source.afflictions(content).for_each(|it| victim.afflict(it, grip, self.moment));
        let origin = Origin { place: victim.position, victim: Some(victim.serial) };
        let is_kill = victim.fate.is_some();
        if source.attack(content).fills_gauge && self.charging.last() != Some(&source) {
            self.charging.push(source);
        }
        self.support_hero(source);
        self.set_off_followers(source, origin, |trigger| match trigger {
            Trigger::Hit { .. } => true,
            Trigger::Kill { .. } => is_kill,
            _ => false,
        });
    }

    /// The whole payload is for the hero.
    pub(super) fn bless(&mut self, source: Source) {
        for affliction in source.afflictions(self.moment.content) {
            self.hero.afflict(affliction, self.moment);
        }
        self.support_hero(source);
    }

    fn support_hero(&mut self, source: Source) {
        let payload = &source.attack(self.moment.content).payload;
        self.hero.heal(payload.heal.at(source.level));
        let shield = payload.shield.at(source.level);
        if shield > self.hero.shield {
            self.hero.shield = shield;
            self.moment.events.push(Event::ShieldUp);
        }
    }
}
