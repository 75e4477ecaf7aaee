//! Measures what mutations add to a tick. A bot fights the same crowd with and without them, so that
//! the triggers of dodges, hits and kills all fire.

use super::{Stage, WARM_UP_TICKS, results::Distribution, ticks::timed};
use gv_resources::failure::Failure;
use gv_rules::{
    bot::{Bot, Playable},
    content::{Content, Grant, Owner},
    run::{Choice, Event, Input, Run},
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

const BOT: &str = "expert";
const TIMED_TICKS: usize = 1800;
/// Each run is played so many times, and each tick counts with its shortest time. The run is the
/// same every time, so that removes only what else the machine was doing.
const ROUNDS: usize = 3;

#[derive(Serialize)]
pub(super) struct MutationResults {
    count: usize,
    median_ratio: f64,
    worst_ratio: f64,
    sets: Vec<SetResults>,
}

/// The times are means, since a median would hide the ticks in which triggers fire.
#[derive(Serialize)]
struct SetResults {
    ids: Vec<String>,
    tick_ms: f64,
    plain_tick_ms: f64,
    ratio: f64,
    /// The attacks that the mutations fired in the timed ticks.
    triggers: u32,
    dodges: u32,
}

/// Times so many `sets` of `count` mutations, each on a seed of its own.
pub(super) fn time(stage: &Stage, count: usize, sets: u64) -> Result<MutationResults, Failure> {
    let sets = (0..sets).map(|seed| time_set(stage, count, seed)).collect::<Result<Vec<_>, _>>()?;
    let ratios = Distribution::of(sets.iter().map(|set| set.ratio));
    Ok(MutationResults { count, median_ratio: ratios.median, worst_ratio: ratios.max, sets })
}

fn time_set(stage: &Stage, count: usize, seed: u64) -> Result<SetResults, Failure> {
    let start = |mutations: &[String]| -> Result<_, Failure> {
        let grants = mutations.iter().map(|id| Grant { id: id.clone(), level: 1 });
        let plan = stage.plan(BOT, grants);
        let run = Run::clone(&*Stage::start(&plan, seed)?);
        let (mut timed, mut bot) = (TimedRun::of(run), plan.bot_or(BOT, seed));
        timed.play(&mut bot, WARM_UP_TICKS as usize);
        Ok((timed.run, bot))
    };
    let plain = start(&[])?;
    let ids = draw(count, seed, &plain.0)?;
    let starts = [start(&ids)?, plain];

    let mut shortest = [(); 2].map(|()| vec![f64::MAX; TIMED_TICKS]);
    let (mut triggers, mut dodges) = (0, 0);
    for _ in 0..ROUNDS {
        let rounds = starts.clone().map(|(run, mut bot)| {
            let mut timed = TimedRun::of(run);
            timed.play(&mut bot, TIMED_TICKS);
            timed
        });
        (triggers, dodges) = (rounds[0].triggers, rounds[0].dodges);
        for (shortest, round) in shortest.iter_mut().zip(rounds) {
            *shortest = shortest.iter().zip(round.times).map(|(a, b)| a.min(b)).collect();
        }
    }
    let [tick_ms, plain_tick_ms] =
        shortest.map(|times| times.iter().sum::<f64>() / times.len().max(1) as f64);
    Ok(SetResults { ids, tick_ms, plain_tick_ms, ratio: tick_ms / plain_tick_ms, triggers, dodges })
}

/// Draws mutations at random. As in play, one with `needs` waits until they are met, since it would
/// have little to do before.
fn draw(count: usize, seed: u64, run: &Run) -> Result<Vec<String>, Failure> {
    let Content { artifacts, mutations, .. } = run.content();
    let mut deck: Vec<_> = mutations.iter().collect();
    deck.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let mut tags: Vec<_> =
        run.artifacts().iter().flat_map(|it| artifacts[it.artifact].tags.names()).collect();
    let mut drawn = Vec::new();
    while drawn.len() < count {
        let open = deck.iter().position(|(_, it)| {
            it.needs.is_empty() || it.needs.names().any(|tag| tags.contains(&tag))
        });
        let (id, mutation) = deck.remove(open.ok_or_else(|| {
            Failure::Usage(format!("there are only {} mutations to draw, not {count}", drawn.len()))
        })?);
        tags.extend(mutation.tags.names());
        drawn.push(mutations.name(id).to_owned());
    }
    Ok(drawn)
}

/// A run that times its own ticks, which leaves the bot's thinking out.
struct TimedRun {
    run: Run,
    times: Vec<f64>,
    triggers: u32,
    dodges: u32,
}

impl TimedRun {
    fn of(run: Run) -> Self {
        Self { run, times: Vec::new(), triggers: 0, dodges: 0 }
    }

    /// Plays so many ticks. Every offer is skipped, so that the build stays as it was given.
    fn play(&mut self, bot: &mut Bot, ticks: usize) {
        while self.times.len() < ticks && !self.run.is_over() {
            if self.run.allows(Choice::Skip) {
                self.run.choose(Choice::Skip);
            } else {
                bot.play(self);
            }
        }
    }
}

impl Playable for TimedRun {
    fn run(&self) -> &Run {
        &self.run
    }

    fn step(&mut self, input: Input) -> &[Event] {
        self.times.push(timed(|| _ = self.run.step(input)));
        for event in self.run.events() {
            match event {
                Event::Dodge => self.dodges += 1,
                Event::Fire { source, .. } if matches!(source.owner, Owner::Mutation(_)) => {
                    self.triggers += 1;
                }
                _ => {}
            }
        }
        self.run.events()
    }

    fn choose(&mut self, choice: Choice) -> &[Event] {
        self.run.choose(choice)
    }

    fn mark_helped(&mut self) {
        self.run.mark_helped();
    }
}

impl MutationResults {
    pub(super) fn lines(&self) -> impl Iterator<Item = String> {
        let Self { count, median_ratio, worst_ratio, sets } = self;
        let head = format!(
            "a tick with {count} mutations against none: {median_ratio:.2}× (the worst set {worst_ratio:.2}×)"
        );
        let of_sets = sets.iter().map(|set| {
            let SetResults { ids, tick_ms, plain_tick_ms, ratio, triggers, dodges } = set;
            format!(
                "  {ratio:.2}×, {tick_ms:.3} ms against {plain_tick_ms:.3}, {triggers} triggers, \
                 {dodges} dodges: {}",
                ids.join(",")
            )
        });
        [head].into_iter().chain(of_sets)
    }
}
