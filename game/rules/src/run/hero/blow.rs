//! Attacks that reach the hero: each is taken, dodged, or dodged perfectly.

use super::{Harm, Hero};
use crate::{
    content::{Id, Monster},
    run::{
        Event, Moment,
        damage::{Guard, Wound},
        status::Affliction,
    },
    time::ticks,
};
use glam::Vec2;

/// An attack that lands this tick on the hero, or on the place that the hero has just dodged from.
pub(in crate::run) struct Blow {
    pub(in crate::run) monster: Id<Monster>,
    pub(in crate::run) pattern: usize,
    pub(in crate::run) damage: f32,
    pub(in crate::run) contact: Contact,
    /// False for what lingers, which is no feat to dodge.
    pub(in crate::run) is_sudden: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::run) enum Contact {
    Hero,
    DodgeOrigin,
}

/// The best that the hero made of this tick's blows.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(in crate::run) enum Answer {
    None,
    PerfectDodge,
    Riposte,
}

impl Hero {
    /// Whether an attack that `covers` some places concerns the hero.
    pub(in crate::run) fn contact(
        &self,
        covers: impl Fn(Vec2) -> bool,
        moment: &Moment,
    ) -> Option<Contact> {
        let dodged_from = self.dodge.as_ref().filter(|dodge| dodge.can_become_perfect(moment));
        if covers(self.position) {
            Some(Contact::Hero)
        } else {
            dodged_from.is_some_and(|dodge| covers(dodge.origin)).then_some(Contact::DodgeOrigin)
        }
    }

    pub(in crate::run) fn is_untouchable(&self, moment: &Moment) -> bool {
        self.dodge.as_ref().is_some_and(|dodge| dodge.is_invulnerable(moment))
    }

    /// Whether a blow that reaches the hero now would hit.
    pub(in crate::run) fn is_exposed(&self, moment: &Moment) -> bool {
        !self.is_untouchable(moment) && !self.is_in_grace(moment)
    }

    fn is_in_grace(&self, moment: &Moment) -> bool {
        let grace = ticks(moment.content.rules.damage.grace);
        self.last_hit.is_some_and(|(tick, _)| moment.now - tick <= grace)
    }

    fn guard(&self) -> Guard {
        Guard { evasion: self.stats.evasion, defence: self.stats.defence }
    }

    /// Takes out the blows that miss by luck, before anything is spent on them.
    pub(in crate::run) fn evade(&self, blows: &mut Vec<Blow>, moment: &mut Moment) {
        if self.is_exposed(moment) {
            blows.retain(|blow| {
                let misses = blow.contact == Contact::Hero && self.guard().evades(moment);
                moment.events.extend(misses.then_some(Event::HeroEvade));
                !misses
            });
        }
    }

    /// Blows of one tick all count: grace begins after them.
    pub(in crate::run) fn face(&mut self, blows: &[Blow], moment: &mut Moment) -> Answer {
        if self.is_in_grace(moment) {
            return Answer::None;
        }
        let hits = || blows.iter().filter(|blow| blow.contact == Contact::Hero);
        if !self.is_untouchable(moment) && hits().next().is_some() {
            hits().for_each(|blow| self.take(blow, moment));
            self.focus.shake(moment);
            return Answer::None;
        }
        let sudden = blows.iter().filter(|blow| blow.is_sudden);
        let focus_limit =
            sudden.map(|blow| moment.content.monsters[blow.monster].focus_limit).max();
        focus_limit.map_or(Answer::None, |limit| self.reward_dodge(limit, moment))
    }

    fn take(&mut self, blow: &Blow, moment: &mut Moment) {
        let Wound { damage, .. } = Wound::past(self.guard(), blow.damage, 0.0, moment);
        let (monster, shielded) = (blow.monster, self.shield >= damage);
        self.lose(damage, Harm::Monster(monster));
        self.last_hit = Some((moment.now, monster));
        moment.events.push(Event::HeroHit { monster, damage, shielded });
        for effect in &moment.content.monsters[monster].attacks[blow.pattern].effects {
            self.afflict(Affliction { effect: effect.id(), level: 1, artifact: None }, moment);
        }
    }

    fn reward_dodge(&mut self, focus_limit: u32, moment: &mut Moment) -> Answer {
        let rules = &moment.content.rules.perfect_dodge;
        let Some(dodge) = self.dodge.as_mut().filter(|dodge| dodge.can_become_perfect(moment))
        else {
            return Answer::None;
        };
        dodge.is_perfect = true;
        self.mana = (self.mana + dodge.cost * rules.refund).min(self.stats.max_mana);
        if self.focus.stacks >= rules.most_focus {
            self.heal(self.stats.max_hp * rules.full_focus_heal);
        }
        let riposte = self.focus.reward(focus_limit, moment);
        let seconds = if riposte { rules.riposte_duration } else { rules.slow_duration };
        moment.events.push(Event::PerfectDodge { riposte });
        moment.events.push(Event::SlowMotion { speed: rules.slow_speed, seconds });
        if riposte { Answer::Riposte } else { Answer::PerfectDodge }
    }
}
