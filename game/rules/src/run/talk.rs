//! Talking with a character: who is in reach, what can be asked or signed, and what comes of it.

use super::{
    CHARACTER_REACH, Choice, Event, PlacedCharacter, Run, SignedContract, player::Player,
    situation::Situation, tick::Simulation,
};
use crate::{
    content::{Character, Contract, Counter, Id, Requirement},
    random::{Rng, Stream},
    time::Tick,
};

/// The number of contracts that a character offers at a time.
const CONTRACTS_OFFERED: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Talk {
    pub character: Id<Character>,
    /// The index of the topic that was answered last, or `None` after the greeting.
    pub topic: Option<usize>,
}

impl Run {
    pub fn talk(&self) -> Option<Talk> {
        self.state.player.talk
    }

    /// Returns the characters who are present now, except the merchants.
    pub fn characters(&self) -> impl Iterator<Item = &PlacedCharacter> {
        self.characters.iter().filter(|it| it.is_present(self.now(), &self.content))
    }

    /// Returns the character who is the merchant now, or `None` if the merchant is nameless.
    pub fn merchant_character(&self) -> Option<Id<Character>> {
        let is_present = |&id: &Id<Character>| self.content.characters[id].is_present(self.now());
        self.scenario_merchant
            .or_else(|| self.content.merchants_of(&self.arena.id).find(is_present))
    }

    /// Returns whom the interact control would talk to.
    pub fn character_in_reach(&self) -> Option<Id<Character>> {
        if self.merchant_in_reach().is_some() {
            return self.merchant_character();
        }
        let distance = |it: &PlacedCharacter| it.position.distance(self.hero().position);
        let near = self.characters().filter(|it| distance(it) <= CHARACTER_REACH);
        near.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|it| it.kind)
    }

    /// Returns the index of the greeting that a character would use.
    pub fn greeting(&self, character: Id<Character>) -> Option<usize> {
        self.content.characters[character].greetings.iter().position(|it| self.meets(&it.needs))
    }

    /// Returns the indices of the topics that can be asked. One that was asked stays open.
    pub fn topics(&self, character: Id<Character>) -> Vec<usize> {
        let topics = &self.content.characters[character].topics;
        let is_open =
            |&index: &usize| self.has_asked(character, index) || self.meets(&topics[index].needs);
        (0..topics.len()).filter(is_open).collect()
    }

    pub fn has_asked(&self, character: Id<Character>, topic: usize) -> bool {
        self.has_asked_about(&self.content.topic_id(character, topic))
    }

    /// Returns the gold that asking would cost now.
    pub fn topic_price(&self, character: Id<Character>, topic: usize) -> u32 {
        let price = self.content.characters[character].topics[topic].price;
        if self.has_asked(character, topic) { 0 } else { price }
    }

    /// Returns the contracts that a character offers now. They change after each contract and each
    /// boss, and not by talking again.
    pub fn contracts_offered(&self, character: Id<Character>) -> Vec<Id<Contract>> {
        if self.contract().is_some() || self.now() < self.next_contract() {
            return Vec::new();
        }
        let bosses = self.content.monsters.iter().filter(|(_, it)| it.is_boss());
        let beaten: u64 = bosses.map(|(id, _)| self.tally().kills(id)).sum();
        let round = u64::from(self.next_contract()) << 32 ^ beaten << 16 ^ character.index() as u64;
        let mut rng = Rng::new(self.seed() ^ round, Stream::Contracts);
        let known = self.content.characters[character].contracts.iter();
        let mut shuffled = Vec::from_iter(known.map(|link| (rng.between(0.0, 1.0), link.id())));
        shuffled.sort_by(|a, b| a.0.total_cmp(&b.0));
        let open = shuffled
            .into_iter()
            .map(|it| it.1)
            .filter(|&id| self.meets(&self.content.contracts[id].needs));
        open.take(CONTRACTS_OFFERED).collect()
    }

    /// Returns the tick from which characters offer contracts again.
    pub fn next_contract(&self) -> Tick {
        self.state.player.trade.next_contract
    }

    /// Whether one of the choices of a talk is allowed.
    pub(super) fn allows_in_talk(&self, choice: Choice, Talk { character, .. }: Talk) -> bool {
        let gold = self.hero().gold;
        match choice {
            Choice::Ask(topic) => {
                self.topics(character).contains(&topic)
                    && self.topic_price(character, topic) <= gold
            }
            Choice::Sign(index) => (self.contracts_offered(character).get(index))
                .is_some_and(|&id| self.content.contracts[id].price <= gold),
            Choice::Browse => self.merchant_in_reach().is_some(),
            choice => choice == Choice::Skip,
        }
    }

    fn has_asked_about(&self, topic_id: &str) -> bool {
        self.tally().counts.of(Counter::Topics, ("topics", topic_id)) > 0
    }

    fn meets(&self, needs: &Requirement) -> bool {
        let (hero, content) = (self.hero(), self.content());
        let situation = Situation::new(hero, self.experience().level, self.now(), content);
        let has_counts = || {
            let statistics = self.statistics();
            needs.counts.iter().all(|it| statistics.amount(it, content) >= it.amount.into())
        };
        needs.arenas.allows(&self.arena.id)
            && (needs.heroes.is_empty() || needs.heroes.iter().any(|it| it.id() == hero.kind))
            && needs.asked.iter().all(|topic| self.has_asked_about(topic))
            && needs.condition.as_ref().is_none_or(|it| situation.meets_hero(it))
            && (needs.counts.is_empty() || has_counts())
    }
}

impl Simulation<'_> {
    /// `offered` are the contracts that the character shows.
    pub(super) fn begin_talk(&mut self, character: Id<Character>, offered: &[Id<Contract>]) {
        let (content, counts) = (self.ctx.content, &mut self.tally.counts);
        counts.meet(("characters", content.characters.name(character)));
        offered.iter().for_each(|&id| counts.meet(("contracts", content.contracts.name(id))));
        self.player.offers.open_talk();
        self.say(Talk { character, topic: None });
    }

    pub(super) fn ask(&mut self, index: usize) {
        let Some(Talk { character, .. }) = self.player.talk else { return };
        let (content, counts) = (self.ctx.content, &mut self.tally.counts);
        let (topic, id) =
            (&content.characters[character].topics[index], content.topic_id(character, index));
        if counts.of(Counter::Topics, ("topics", id.as_str())) == 0 {
            counts.add(Counter::Topics, &[("topics", id.as_str()).into()], 1);
            self.player.hero.spend_gold(topic.price);
            self.apply_outcomes(&topic.outcomes);
        }
        self.say(Talk { character, topic: Some(index) });
    }

    /// Signs a contract, which ends the talk, since its clock is to start.
    pub(super) fn sign(&mut self, contract: Id<Contract>) {
        let (Player { hero, trade, offers, .. }, ctx) = (&mut *self.player, &mut self.ctx);
        hero.spend_gold(ctx.content.contracts[contract].price);
        (trade.contract, offers.offer) = (SignedContract::new(Some(contract), ctx), None);
        self.tally.counts.meet(("contracts", ctx.content.contracts.name(contract)));
        ctx.events.push(Event::ContractSign { contract });
    }

    /// Counts toward the contract, and pays its reward or takes its forfeit if it has ended.
    pub(super) fn settle_contract(&mut self) {
        let (Player { hero, trade, .. }, ctx) = (&mut *self.player, &mut self.ctx);
        trade.contract.iter_mut().for_each(|it| it.count(hero, ctx));
        match trade.end_contract(ctx) {
            Some((terms, true)) => {
                hero.earn_gold(terms.reward as f32);
                self.apply_outcomes(&terms.outcomes);
            }
            Some((terms, false)) => self.apply_outcomes(&terms.forfeits),
            None => {}
        }
    }

    /// Reports each character whose hours begin or end with this tick.
    pub(super) fn announce_characters(&mut self) {
        let (now, content) = (self.ctx.now, self.ctx.content);
        for placed in self.characters {
            let has_come = placed.is_present(now + 1, content);
            if has_come != placed.is_present(now, content) {
                self.ctx.events.push(Event::CharacterHours { character: placed.kind, has_come });
            }
        }
    }

    fn say(&mut self, talk: Talk) {
        self.player.talk = Some(talk);
        self.ctx.events.push(Event::Talk { character: talk.character, topic: talk.topic });
    }
}
