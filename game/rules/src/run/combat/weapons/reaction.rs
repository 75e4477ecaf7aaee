//! The triggers that answer events: hits and kills, being hurt, dodged attacks, levels and pickups.

use super::{CastOrigin, MAX_DEPTH, WeaponContext, gate::Attempt, trigger_state::Pending};
use crate::{
    content::{Owner, Tags, Trigger},
    run::{AttackSource, Event, HitCause},
};

/// The most casts that events trigger in one tick. The rest of them go unanswered.
const MAX_REACTIONS: u32 = 64;

/// Something that has happened, which attacks may answer.
#[derive(Clone, Copy)]
struct Occasion {
    kind: OccasionKind,
    origin: CastOrigin,
    damage: f32,
    depth: u8,
}

#[derive(Clone, Copy)]
enum OccasionKind {
    MonsterHit { is_blow: bool, is_critical: bool, is_kill: bool },
    Dodged { is_shot: bool },
    DodgeEnd,
    Grab,
    Hurt,
    Evade,
    ShieldBreak,
    AboutToDie,
    LevelUp,
    Orb,
    Pickup,
}

impl Occasion {
    fn triggers(&self, trigger: &Trigger, listener: Owner) -> bool {
        use OccasionKind::*;
        let is_from_another = self.origin.hit_by != Some(listener);
        match (self.kind, trigger) {
            (MonsterHit { is_blow, .. }, Trigger::AnyHit) => is_blow && is_from_another,
            (MonsterHit { is_blow, is_critical, .. }, Trigger::CriticalHit) => {
                is_blow && is_critical && is_from_another
            }
            (MonsterHit { is_kill, .. }, Trigger::AnyKill) => is_kill,
            (Dodged { is_shot }, Trigger::DodgedShot) => is_shot,
            (Dodged { is_shot }, Trigger::DodgedBlow) => !is_shot,
            (DodgeEnd, Trigger::DodgeEnd)
            | (Grab, Trigger::Grab)
            | (Hurt, Trigger::Hurt)
            | (Evade, Trigger::Evade)
            | (ShieldBreak, Trigger::ShieldBreak)
            | (AboutToDie, Trigger::AboutToDie)
            | (LevelUp, Trigger::LevelUp)
            | (Orb, Trigger::Orb)
            | (Pickup, Trigger::Pickup) => true,
            _ => false,
        }
    }
}

impl WeaponContext<'_, '_> {
    /// Answers this tick's events in their order, and then the events of those answers.
    pub(super) fn react(&mut self, held: &[AttackSource]) {
        let (content, pending) = (self.ctx.content, std::mem::take(&mut self.triggers.pending));
        let is_answer = |trigger: &Trigger| {
            !trigger.is_polled()
                && trigger.leader().is_none()
                && !matches!(trigger, Trigger::Always)
        };
        let attacks = held.iter().flat_map(|source| source.siblings(content));
        let listeners: Vec<_> =
            attacks.filter(|(_, it)| is_answer(&it.trigger)).map(|(source, _)| source).collect();
        let (first_own, mut budget) = (self.ctx.events.len(), MAX_REACTIONS);
        if self.hero.is_dead() {
            self.answer(self.at_hero(OccasionKind::AboutToDie), &listeners, &mut budget);
        }
        if self.hero.is_dead() {
            return;
        }
        for pending in pending {
            let kind = match pending {
                Pending::LevelUp => OccasionKind::LevelUp,
                Pending::Orb => OccasionKind::Orb,
                Pending::Pickup => OccasionKind::Pickup,
                Pending::ItemUse(item) => {
                    self.start(Owner::Item(item));
                    continue;
                }
            };
            self.answer(self.at_hero(kind), &listeners, &mut budget);
        }
        self.cast_follow_ups();
        let mut next = 0;
        while !listeners.is_empty() && budget > 0 && next < self.ctx.events.len() {
            if let Some(occasion) = self.occasion(&self.ctx.events[next]) {
                self.answer(occasion, &listeners, &mut budget);
            }
            next += 1;
        }
        self.spread_from_kills_since(first_own);
    }

    fn start(&mut self, owner: Owner) {
        for (source, attack) in AttackSource::new(owner, 1).siblings(self.ctx.content) {
            if matches!(attack.trigger, Trigger::Start) {
                self.attempt(source, CastOrigin::at(self.hero.position));
            }
        }
    }

    fn answer(&mut self, occasion: Occasion, listeners: &[AttackSource], budget: &mut u32) {
        for &listener in listeners {
            let is_saved =
                matches!(occasion.kind, OccasionKind::AboutToDie) && !self.hero.is_dead();
            if *budget == 0 || is_saved {
                return;
            }
            if occasion.triggers(&listener.attack(self.ctx.content).trigger, listener.owner) {
                let source = AttackSource {
                    depth: occasion.depth + 1,
                    trigger_damage: occasion.damage,
                    ..listener
                };
                if self.attempt(source, occasion.origin) == Attempt::Fired {
                    *budget -= 1;
                    self.cast_follow_ups();
                }
            }
        }
    }

    fn at_hero(&self, kind: OccasionKind) -> Occasion {
        Occasion { kind, origin: CastOrigin::at(self.hero.position), damage: 0.0, depth: 0 }
    }

    fn occasion(&self, event: &Event) -> Option<Occasion> {
        let attacked = |kind, victim, damage| {
            let occasion = self.at_hero(kind);
            Occasion { origin: CastOrigin { victim, ..occasion.origin }, damage, ..occasion }
        };
        Some(match *event {
            Event::MonsterHit { serial, position, damage, critical, is_kill, cause, .. } => {
                let (depth, past_tags) = match cause {
                    HitCause::Blow { depth, .. } | HitCause::Execution { depth, .. } => {
                        (depth, Tags::default())
                    }
                    HitCause::Dose { effect, .. } if is_kill => {
                        (0, self.ctx.content.effects[effect].tags.set)
                    }
                    HitCause::Dose { .. } | HitCause::Other => return None,
                };
                let hit_by = Some(cause.owner().filter(|_| depth < MAX_DEPTH)?);
                let is_blow = matches!(cause, HitCause::Blow { .. });
                Occasion {
                    kind: OccasionKind::MonsterHit { is_blow, is_critical: critical, is_kill },
                    origin: CastOrigin {
                        past_tags,
                        hit_by,
                        ..CastOrigin::at_victim(position, serial)
                    },
                    damage,
                    depth,
                }
            }
            Event::Grab { serial, position } => Occasion {
                origin: CastOrigin::at_victim(position, serial),
                ..self.at_hero(OccasionKind::Grab)
            },
            Event::HeroHit { attacker, damage, .. } => {
                attacked(OccasionKind::Hurt, attacker, damage)
            }
            Event::Dodged { attacker, damage, is_shot } => {
                attacked(OccasionKind::Dodged { is_shot }, attacker, damage)
            }
            Event::DodgeEnd => self.at_hero(OccasionKind::DodgeEnd),
            Event::HeroEvade => self.at_hero(OccasionKind::Evade),
            Event::ShieldBreak => self.at_hero(OccasionKind::ShieldBreak),
            _ => return None,
        })
    }

    /// Effects spread from the dead before this phase, so its own kills have to catch up.
    fn spread_from_kills_since(&mut self, first_event: usize) {
        for event in first_event..self.ctx.events.len() {
            if let Event::MonsterHit { serial, is_kill: true, .. } = self.ctx.events[event] {
                self.horde.spread_effects_of(serial, self.ctx);
            }
        }
    }
}
