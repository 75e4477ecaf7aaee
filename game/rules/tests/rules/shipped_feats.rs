//! The real feats and contracts. `career` shows that bots earn most of the feats. Those that `expert`
//! doesn't set out for are earned here, with the assists that any player may use.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    arena::Fixture as Placed,
    bot::{Bot, Playable},
    career::{Career, FeatTracker, Progress},
    content::{Counter, Unlock},
    run::{Assists, Card, Choice, Event, Input, Run, Setup},
    time::ticks,
};

/// `expert`, under a rule of the player's own.
struct Challenge {
    run: Run,
    may_dodge: bool,
    may_combine: bool,
}

impl Playable for Challenge {
    fn run(&self) -> &Run {
        &self.run
    }

    fn step(&mut self, input: Input) -> &[Event] {
        self.run.step(Input { dodge: input.dodge && self.may_dodge, ..input })
    }

    fn choose(&mut self, choice: Choice) -> &[Event] {
        let Choice::Pick(index) = choice else { return self.run.choose(choice) };
        let index = match self.run.offer().unwrap().cards[index] {
            Card::Finish => index + 1,
            card if card.is_golden(self.run.content()) && !self.may_combine => 0,
            _ => index,
        };
        self.run.choose(Choice::Pick(index))
    }

    fn mark_helped(&mut self) {}
}

impl Challenge {
    fn of(world: &World) -> Self {
        let mut run = Run::clone(world);
        run.choose(Choice::Assist(Assists { speed: 100, window: 200, damage: 20 }));
        Self { run, may_dodge: true, may_combine: true }
    }

    /// Plays until the run has earned all these feats, and returns those that it hasn't by the limit.
    fn missed(mut self, feats: &[&'static str], seconds: f32) -> Vec<&'static str> {
        let (mut bot, mut tracker) =
            (Bot::named("expert", self.run.seed()).unwrap(), FeatTracker::default());
        let (mut wanted, mut progress) = (feats.to_vec(), Progress::default());
        while !wanted.is_empty() && !self.run.is_over() && self.run.now() <= ticks(seconds) {
            bot.play(&mut self);
            let earned = tracker.update(&self.run, &progress);
            wanted.retain(|id| !earned.iter().any(|it| it == id));
            progress.award(&earned);
        }
        wanted
    }
}

/// Asserts that each feat is earned on one of a few seeds.
#[track_caller]
fn assert_earned(feats: &[&'static str], seconds: f32, start: impl Fn(Fixture) -> Challenge) {
    let mut wanted = feats.to_vec();
    for seed in 0..6 {
        if !wanted.is_empty() {
            wanted = start(shipped().seed(seed)).missed(&wanted, seconds);
        }
    }
    assert_eq!(wanted, [""; 0]);
}

#[test]
fn the_feats_of_the_highest_tier_can_be_earned() {
    let feats = ["sterner_stuff", "tried_by_fire", "the_worst_of_it", "overtime"];
    assert_earned(&feats, 1_081.0, |it| {
        Challenge::of(&it.setup(Setup { tier: 5, ..Setup::default() }).ordinary())
    });
}

/// The player takes back each hit and tries again, so what remains is a run that anyone could input.
#[test]
fn the_feats_of_taking_no_hit_can_be_earned() {
    const TRIES: usize = 30;
    let (mut run, mut tracker) = (Run::clone(&shipped().ordinary()), FeatTracker::default());
    let (mut history, mut tries, mut hit_at) = (vec![run.clone()], 0, 0);
    let mut wanted = vec!["clean_hands", "ghost_story", "glass_heart"];
    for seed in 0.. {
        let (mut bot, until) = (Bot::named("expert", seed).unwrap(), run.now() + 60);
        let mut is_hit = false;
        while run.now() < until && !is_hit && !run.is_over() {
            is_hit = bot.play(&mut run).iter().any(is!(HeroHit { .. }));
        }
        if is_hit && tries < TRIES {
            (tries, hit_at) = (tries + 1, hit_at.max(run.now()));
            history.truncate(history.len().saturating_sub(usize::from(tries % 3 == 0)).max(1));
            run = history.last().unwrap().clone();
            continue;
        }
        tries = if run.now() > hit_at { 0 } else { tries };
        history.drain(..history.len().saturating_sub(TRIES / 3));
        history.push(run.clone());
        let earned = tracker.check(&run, &Progress::default(), false);
        wanted.retain(|id| !earned.iter().any(|it| it == id));
        if wanted.is_empty() || run.is_over() {
            break;
        }
    }
    assert_eq!(wanted, [""; 0]);
}

#[test]
fn a_boss_can_be_beaten_with_no_dodge_and_three_with_no_combo() {
    assert_earned(&["flat_footed"], 330.0, |it| Challenge {
        may_dodge: false,
        ..Challenge::of(&it.ordinary())
    });
    assert_earned(&["plain_fare"], 720.0, |it| Challenge {
        may_combine: false,
        ..Challenge::of(&it.ordinary())
    });
}

#[test]
fn a_boss_that_the_horn_calls_can_be_beaten_before_it_was_due() {
    assert_earned(&["no_time_to_lose"], 180.0, |mut fixture| {
        fixture.arena.sites = vec![Placed::new("war_horn", Vec2::NEG_Y * 3.0)];
        let mut world = fixture.ordinary().played_by("homebody");
        world.play(ticks(80.0));
        while world.site_in_reach().is_none_or(|(index, _)| index > 0) && !world.is_over() {
            let way = world.way_to(Vec2::NEG_Y * 3.0);
            if world.offer().is_some() {
                world.play(1)
            } else {
                world.hold(walk(way), 1)
            };
        }
        Challenge::of(world.choose(Choice::Interact))
    });
}

/// The bots never sign these, and keep the other contracts in their careers.
#[test]
fn the_contracts_that_forbid_something_can_be_kept() {
    for (character, contract) in [("merchant", "untouched"), ("owl_scholar", "rooted")] {
        let is_kept = |seed| {
            let scenario = format!(
                "spawners = true\ncrowd = 40\ngold = 50\ngive = ['shark_shot:3']\ncharacters = [{{ id = '{character}', at = [0, -1] }}]"
            );
            let mut world = shipped().seed(seed).world(&scenario);
            let talk = world.choose(Choice::Interact).talk().unwrap();
            let offered = world.contracts_offered(talk.character);
            let Some(index) =
                offered.iter().position(|&id| world.content().contracts.name(id) == contract)
            else {
                return false;
            };
            let mut player = Challenge {
                may_dodge: contract != "rooted",
                ..Challenge::of(world.choose(Choice::Sign(index)))
            };
            let mut bot =
                Bot::named(if player.may_dodge { "coward" } else { "novice" }, seed).unwrap();
            while player.run.contract().is_some() && !player.run.is_over() {
                bot.play(&mut player);
            }
            player.run.statistics().of(Counter::Contracts, ("contracts", contract)) == 1
        };
        assert!((0..12).any(is_kept), "{contract}");
    }
}

#[test]
fn feats_open_three_heroes_an_arena_half_the_mutations_and_outfits() {
    let content = shipped().content();
    let mut locked = content.unlocks();
    locked.retain(|what| content.feats_opening(what).next().is_some());
    let count = |kind| locked.iter().filter(|it| it.kind_and_id().0 == kind).count();
    assert_eq!(["heroes", "arenas", "mutations", "outfits"].map(count), [3, 1, 24, 6]);
    assert!(content.feats.iter().len() >= 60 && content.contracts.iter().len() >= 8);
    assert!(locked.iter().all(|what| what.price(&content) == 0));
    assert!(Progress::default().has(&Unlock::Hero("ranger".into()), &content));
}

#[test]
fn each_of_the_first_five_runs_opens_something_even_for_a_hero_who_stands_still() {
    let fixture = shipped();
    let arenas = [fixture.arena.clone()];
    let mut career = Career::new(fixture.content(), &arenas, "idle", 1);
    let mut runs = std::iter::repeat_with(|| career.play_run().unwrap())
        .take(40)
        .filter(|it| it.trial.is_none());
    assert!((0..5).all(|_| !runs.next().unwrap().opened.is_empty()));
}
