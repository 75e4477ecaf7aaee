//! A run with a log of its events: playing it, and asking what happened.

use super::{Fixture, dodge, walk};
use glam::Vec2;
use gv_rules::{
    bot::Bot,
    replay::{Label, Recording, Save},
    run::{AttackPhase, Choice, Event, Input, Monster, OfferKind},
    time::Tick,
};
use std::ops::Deref;

pub(crate) struct World {
    pub(crate) run: Recording,
    pub(super) bot: Bot,
    /// Every event so far, with its tick.
    pub(crate) log: Vec<(Tick, Event)>,
}

impl Deref for World {
    type Target = Recording;

    fn deref(&self) -> &Recording {
        &self.run
    }
}

impl World {
    pub(crate) fn played_by(self, bot: &str) -> Self {
        Self { bot: Bot::named(bot, self.seed()).unwrap(), ..self }
    }

    fn record(&mut self, tick: Tick) {
        self.log.extend(self.run.events().iter().map(|event| (tick, event.clone())));
    }

    /// Lets the scenario's script or the bot play, and choose the cards.
    pub(crate) fn play(&mut self, ticks: Tick) -> &mut Self {
        let end = self.now() + ticks;
        while self.now() < end && !self.is_over() {
            let tick = self.now();
            self.bot.play(&mut self.run);
            self.record(tick);
        }
        self
    }

    /// Steps with one input, and answers no cards.
    pub(crate) fn hold(&mut self, input: Input, ticks: Tick) -> &mut Self {
        for _ in 0..ticks {
            let tick = self.now();
            self.run.step(input);
            self.record(tick);
        }
        self
    }

    pub(crate) fn choose(&mut self, choice: Choice) -> &mut Self {
        self.run.choose(choice);
        self.record(self.now());
        self
    }

    /// Steps with no input, and answers no cards.
    pub(crate) fn wait(&mut self, ticks: Tick) -> &mut Self {
        self.hold(Input::default(), ticks)
    }

    /// Starts a dodge, which hits every monster in a [`damaging_dodge`](Fixture::damaging_dodge)
    /// fixture.
    pub(crate) fn damage_all(&mut self) -> &mut Self {
        self.hold(dodge(Vec2::NEG_Y), 1)
    }

    /// Walks until the hero is there, or an offer stops the clock.
    #[track_caller]
    pub(crate) fn walk_to(&mut self, goal: Vec2) -> &mut Self {
        for _ in 0..3_600 {
            let way = goal - self.hero().position;
            if way.length() < 0.1 || self.offer().is_some() {
                return self;
            }
            self.hold(walk(way.normalize()), 1);
        }
        panic!("the hero never reached {goal}");
    }

    /// Picks the card with this id.
    #[track_caller]
    pub(crate) fn pick(&mut self, id: &str) -> &mut Self {
        let index = self.cards().iter().position(|it| it == id).expect("no such card is on offer");
        self.choose(Choice::Pick(index))
    }

    /// Skips every offer that can be, and returns their kinds.
    pub(crate) fn skip_offers(&mut self) -> Vec<OfferKind> {
        let mut kinds = Vec::new();
        while self.allows(Choice::Skip) {
            kinds.extend(self.offer_kind());
            self.choose(Choice::Skip);
        }
        kinds
    }

    pub(crate) fn offer_kind(&self) -> Option<OfferKind> {
        self.offer().map(|offer| offer.kind)
    }

    /// The living monsters with this id.
    pub(crate) fn all(&self, id: &str) -> Vec<&Monster> {
        self.monsters().iter().filter(|it| self.content().monsters.name(it.kind) == id).collect()
    }

    /// Plays through the next tick with such an event, and returns that tick.
    #[track_caller]
    pub(crate) fn until(&mut self, is_wanted: impl Fn(&Event) -> bool, limit: Tick) -> Tick {
        for _ in 0..limit {
            let seen = self.log.len();
            self.play(1);
            if let Some((tick, _)) = self.log[seen..].iter().find(|(_, event)| is_wanted(event)) {
                return *tick;
            }
        }
        panic!("it didn't happen within {limit} ticks");
    }

    /// Dodges so many ticks before the next wind-up ends, and plays through its strike.
    #[track_caller]
    pub(crate) fn dodge_before_strike(&mut self, lead: Tick, direction: Vec2) -> &mut Self {
        for _ in 0..600 {
            let mut attacks = self.monsters().iter().filter_map(|it| it.attack.as_ref());
            if attacks.any(|it| it.phase == AttackPhase::WindUp && it.ends == self.now() + lead) {
                return self.hold(dodge(direction), 1).hold(Input::default(), lead);
            }
            self.play(1);
        }
        panic!("nothing wound up");
    }

    pub(crate) fn ticks_of(&self, is_wanted: impl Fn(&Event) -> bool) -> Vec<Tick> {
        self.log.iter().filter(|(_, event)| is_wanted(event)).map(|(tick, _)| *tick).collect()
    }

    pub(crate) fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.ticks_of(is_wanted).len()
    }

    /// Returns the monster with this serial. Serials count the scenario's monsters from 0.
    #[track_caller]
    pub(crate) fn monster(&self, serial: u32) -> &Monster {
        self.monsters().iter().find(|it| it.serial == serial).expect("the monster is gone")
    }

    /// The HP that each living monster has lost.
    pub(crate) fn hp_lost(&self) -> Vec<f32> {
        self.monsters().iter().map(|monster| monster.max_hp - monster.hp).collect()
    }

    pub(crate) fn distance_to(&self, serial: u32) -> f32 {
        self.monster(serial).position.distance(self.hero().position)
    }

    pub(crate) fn cards(&self) -> Vec<String> {
        let offer = self.offer().expect("no cards are on offer");
        offer.cards.iter().map(|card| card.id(self.content()).to_owned()).collect()
    }

    /// Saves and reloads the run and its bot, and asserts that the state is identical.
    #[track_caller]
    pub(crate) fn suspend_and_resume(&mut self, fixture: &Fixture) -> &mut Self {
        let file = Save::of(&self.run, Some(&self.bot), &Label::default()).write().unwrap();
        let save = Save::open(&file, &fixture.files, Some(self.shared_content())).unwrap();
        assert_eq!(save.run.state_hash(), self.state_hash());
        (self.run, self.bot) = (save.run, save.bot.unwrap());
        self
    }

    pub(crate) fn xp_on_the_ground(&self) -> u64 {
        self.orbs().iter().map(|orb| orb.xp).sum()
    }

    pub(crate) fn xp_collected(&self) -> u64 {
        let xp = |(_, event): &(Tick, Event)| match event {
            Event::OrbCollected { xp } => *xp,
            _ => 0,
        };
        self.log.iter().map(xp).sum()
    }
}
