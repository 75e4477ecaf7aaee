//! Turns a run's events and its state into the counts that feats, contracts and the codex read.

use super::tally::{Milestone, Tally};
use crate::{
    content::{Content, Counter, Id, Monster, Subject},
    run::{Card, DamageCause, Event, Hero, Run, tick::TickContext},
    statistics::Statistics,
    time::{TICKS_PER_SECOND, Tick},
};

/// Calls `count` for each thing that an event adds to.
pub(crate) fn each_count<'a>(
    event: &Event,
    hero: &Hero,
    content: &'a Content,
    mut count: impl FnMut(Counter, Option<Subject<'a>>, u64),
) {
    let mut one =
        |counter, subject: Option<(&'a str, &'a str)>| count(counter, subject.map(Into::into), 1);
    match *event {
        Event::Kill { monster, is_elite, .. } => {
            one(Counter::Kills, Some(("monsters", content.monsters.name(monster))));
            if is_elite {
                one(Counter::Elites, None);
            }
        }
        Event::Dodge => one(Counter::Dodges, None),
        Event::PerfectDodge { riposte } => {
            one(Counter::PerfectDodges, Some(("heroes", content.heroes.name(hero.kind))));
            if riposte {
                one(Counter::Ripostes, None);
            }
        }
        Event::Dodged { is_shot: true, .. } => one(Counter::DodgedShots, None),
        Event::Grab { .. } => one(Counter::Grabs, None),
        Event::HeroHit { .. } => one(Counter::Hits, None),
        Event::Revive { .. } => one(Counter::Revivals, None),
        Event::ItemUse { item } => one(Counter::Items, Some(("items", content.items.name(item)))),
        Event::SiteUse { site, .. } => {
            one(Counter::Sites, Some(("sites", content.sites.name(site))))
        }
        Event::ContractEnd { contract, is_kept: true } => {
            one(Counter::Contracts, contract.map(|id| ("contracts", content.contracts.name(id))))
        }
        Event::OrbCollected { xp } => count(Counter::Xp, None, xp),
        _ => {}
    }
}

impl Tally {
    pub(super) fn count_event(&mut self, event: &Event, hero: &Hero, ctx: &TickContext) {
        each_count(event, hero, ctx.content, |counter, subject, amount| {
            // These have fields of their own, which `Run::statistics` reads. Kills are too many to be
            // counted by name.
            if !matches!(counter, Counter::Kills | Counter::Dodges | Counter::PerfectDodges) {
                self.counts.add(counter, subject.as_slice(), amount);
            }
        });
        match *event {
            Event::PerfectDodge { .. } => {
                self.streak = self.streak.saturating_add(1);
                self.counts.raise(Counter::Streak, &[], self.streak.into());
            }
            Event::HeroHit { .. } => self.streak = 0,
            Event::BossDefeat { monster, .. } if self.is_flawless(monster, hero) => {
                let boss = ("monsters", ctx.content.monsters.name(monster)).into();
                self.counts.add(Counter::FlawlessBosses, &[boss], 1);
            }
            _ => {}
        }
        self.note_meetings(event, ctx.content);
    }

    /// Raises the counts that are maxima of the hero's state.
    pub(super) fn count_peaks(&mut self, hero: &Hero, now: Tick) {
        let unhurt = (now + 1 - hero.last_hit.map_or(0, |(tick, _)| tick)) / TICKS_PER_SECOND;
        self.counts.raise(Counter::Unhurt, &[], unhurt.into());
        self.counts.raise(Counter::Focus, &[], hero.focus.stacks.into());
        self.counts.raise(Counter::Crowd, &[], hero.surroundings.nearby.into());
    }

    fn is_flawless(&self, boss: Id<Monster>, hero: &Hero) -> bool {
        let rose = self.milestones.iter().rfind(|it| it.1 == Milestone::BossSpawn(boss));
        rose.is_some_and(|&(rose, _)| hero.last_hit.is_none_or(|(hit, _)| hit < rose))
    }

    /// Records what the codex may show from now on.
    fn note_meetings(&mut self, event: &Event, content: &Content) {
        let counts = &mut self.counts;
        match *event {
            Event::BossSpawn { monster, .. }
            | Event::HeroHit { cause: DamageCause::Monster(monster), .. } => {
                counts.meet(("monsters", content.monsters.name(monster)))
            }
            Event::Offer { ref cards } => self.meet_cards(cards, content),
            Event::ItemUse { item } => counts.meet(("items", content.items.name(item))),
            Event::SiteFound { site, .. } => counts.meet(("sites", content.sites.name(site))),
            Event::TrapWindUp { trap, .. } => counts.meet(("traps", content.traps.name(trap))),
            _ => {}
        }
    }

    pub(crate) fn meet_cards(&mut self, cards: &[Card], content: &Content) {
        let owners = cards.iter().filter_map(|card| card.owner());
        owners.for_each(|owner| self.counts.meet(owner.kind_and_id(content)));
    }
}

impl Run {
    /// Returns all the counts of the run so far, except those of its end: the run itself, a win and
    /// a death.
    pub fn statistics(&self) -> Statistics {
        let (content, tally, hero) = (self.content(), self.tally(), self.hero());
        let mut all = tally.counts.clone();
        let hero_subject = Subject::from(("heroes", content.heroes.name(hero.kind)));
        all.meet(hero_subject);
        all.add(Counter::Seconds, &[], (self.now() / TICKS_PER_SECOND).into());
        all.add(Counter::Score, &[], self.score().points());
        all.add(Counter::Level, &[], self.experience().level.into());
        all.add(Counter::Gold, &[], hero.gold_earned().into());
        all.add(Counter::Dodges, &[], tally.dodges.into());
        all.add(Counter::PerfectDodges, &[hero_subject], tally.perfect_dodges.into());
        for (id, _) in content.monsters.iter().filter(|(id, _)| tally.kills(*id) > 0) {
            let monster = Subject::from(("monsters", content.monsters.name(id)));
            all.add(Counter::Kills, &[monster], tally.kills(id));
            all.meet(monster);
        }
        for (id, _) in content.artifacts.iter().filter(|(id, _)| tally.damage(*id) > 0.0) {
            let artifact = ("artifacts", content.artifacts.name(id)).into();
            all.add(Counter::Damage, &[artifact], tally.damage(id) as u64);
        }
        for &(owner, damage) in &tally.other_damage {
            all.add(Counter::Damage, &[owner.kind_and_id(content).into()], damage as u64);
        }
        let mut hold = |counter, subject: (&str, &str)| {
            all.add(counter, &[subject.into()], 1);
            all.meet(subject);
        };
        for owned in self.artifacts() {
            hold(Counter::Artifacts, ("artifacts", content.artifacts.name(owned.artifact)));
            if let Some(id) = owned.mastery {
                hold(Counter::Masteries, ("masteries", content.masteries.name(id)));
            }
        }
        for &id in self.mutations() {
            hold(Counter::Mutations, ("mutations", content.mutations.name(id)));
        }
        for &id in self.blessings() {
            hold(Counter::Blessings, ("effects", content.effects.name(id)));
        }
        all
    }

    /// Returns the clock and the score when the final boss died, unless the hero died in that tick.
    pub fn victory(&self) -> Option<(Tick, u64)> {
        let is_final = |milestone: &Milestone| {
            matches!(*milestone, Milestone::BossDefeat(boss)
                if self.content().monsters[boss].boss.as_ref().is_some_and(|it| it.is_final))
        };
        let ticks = self.tally().milestones.iter().find(|(_, it)| is_final(it))?.0 + 1;
        let has_survived = !self.hero().is_dead() || self.now() > ticks;
        Some((ticks, self.score().at_victory?)).filter(|_| has_survived)
    }
}
