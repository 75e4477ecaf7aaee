//! A run's inputs and choices, with a digest of the state every ten seconds to detect a desync.

use crate::{
    checksum::Checksum,
    run::{Assists, Choice, QuantizedInput, Run},
    time::{MAX_SECONDS, TICKS_PER_SECOND, Tick},
};
use serde::{Deserialize, Serialize};
use std::iter::repeat_n;

const HASH_PERIOD: Tick = 10 * TICKS_PER_SECOND;
const MAX_TICKS: Tick = MAX_SECONDS as Tick * TICKS_PER_SECOND;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "SavedInputLog", into = "SavedInputLog")]
pub(super) struct InputLog {
    /// The input of each tick.
    inputs: Vec<QuantizedInput>,
    choices: Vec<TimedChoice>,
    hashes: Vec<u32>,
    /// The hashes up to this tick are of an older kind, which can no longer be computed.
    unchecked_until: Tick,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct TimedChoice {
    /// The number of ticks that had been played when the choice was made.
    tick: Tick,
    choice: Choice,
}

impl InputLog {
    pub(super) fn length(&self) -> Tick {
        self.inputs.len() as Tick
    }

    pub(super) fn is_full(&self) -> bool {
        self.length() >= MAX_TICKS
    }

    /// Adds a tick's input, and reserves a place for its checkpoint if it is to have one.
    pub(super) fn push_input(&mut self, input: QuantizedInput) {
        self.inputs.push(input);
        self.hashes.resize((self.length() / HASH_PERIOD) as usize, 0);
    }

    /// Records the run's digest if one is due. Call it after playing the input that was pushed
    /// last.
    pub(super) fn record_checkpoint(&mut self, run: &Run) {
        if let Some((hash, place)) = checkpoint(run).zip(self.hashes.last_mut()) {
            *place = hash;
        }
    }

    pub(super) fn push_choice(&mut self, choice: Choice) {
        self.choices.push(TimedChoice { tick: self.length(), choice });
    }

    /// Forgets all that came after this many ticks, the choices that followed the last of them too.
    pub(super) fn truncate(&mut self, length: Tick) {
        self.inputs.truncate(length as usize);
        self.choices.retain(|it| it.tick < length);
        self.hashes.truncate((length / HASH_PERIOD) as usize);
        self.unchecked_until = self.unchecked_until.min(length);
    }

    pub(super) fn input(&self, tick: Tick) -> Option<QuantizedInput> {
        self.inputs.get(tick as usize).copied()
    }

    pub(super) fn choices_at(&self, tick: Tick) -> impl Iterator<Item = Choice> {
        let later = &self.choices[self.choices.partition_point(|it| it.tick < tick)..];
        later.iter().take_while(move |it| it.tick == tick).map(|it| it.choice)
    }

    /// Whether a run that has just played a tick matches the recorded checkpoint, if that tick has
    /// one.
    pub(super) fn matches_checkpoint(&self, run: &Run) -> bool {
        let recorded = || self.hashes.get((run.now() / HASH_PERIOD) as usize - 1).copied();
        run.now() <= self.unchecked_until
            || checkpoint(run).is_none_or(|hash| Some(hash) == recorded())
    }

    pub(super) fn skip_checkpoints(&mut self) {
        self.unchecked_until = self.length();
    }

    /// Writes the input log's part of a replay's seal.
    pub(super) fn seal(&self, sum: &mut Checksum) {
        let SavedInputLog { heading, pace, aim, dodge, choices, hashes, unchecked_until } =
            self.clone().into();
        heading.seal(sum, Checksum::write_u32);
        pace.seal(sum, Checksum::write_u32);
        aim.seal(sum, |sum, aim| {
            aim.into_iter().fold(sum.write_u32(aim.is_some()), Checksum::write_u32)
        });
        dodge.seal(sum, Checksum::write_u32);
        sum.write_list(choices, |sum, it| seal_choice(sum.write_u32(it.tick), it.choice))
            .write_list(hashes, Checksum::write_u32);
        if unchecked_until > 0 {
            sum.write_u32(unchecked_until);
        }
    }
}

fn seal_choice(sum: &mut Checksum, choice: Choice) -> &mut Checksum {
    match choice {
        Choice::Pick(card) => sum.write_u32(0_u32).write_u128(card as u64),
        Choice::Reroll => sum.write_u32(1_u32),
        Choice::Banish(card) => sum.write_u32(2_u32).write_u128(card as u64),
        Choice::Skip => sum.write_u32(3_u32),
        Choice::Sell(slot) => sum.write_u32(4_u32).write_u128(slot as u64),
        Choice::Use(slot) => sum.write_u32(5_u32).write_u128(slot as u64),
        Choice::DrinkBelow(percent) => sum.write_u32(6_u32).write_u32(percent),
        Choice::Interact => sum.write_u32(7_u32),
        Choice::Ask(topic) => sum.write_u32(8_u32).write_u128(topic as u64),
        Choice::Sign(contract) => sum.write_u32(9_u32).write_u128(contract as u64),
        Choice::Browse => sum.write_u32(10_u32),
        Choice::Assist(Assists { speed, window, damage }) => {
            sum.write_u32(11_u32).write_u32(speed).write_u32(window).write_u32(damage)
        }
    }
}

fn checkpoint(run: &Run) -> Option<u32> {
    run.now().is_multiple_of(HASH_PERIOD).then(|| run.digest())
}

/// The stored form of the log. Each part of the input has its own track, since the parts change at
/// different times.
#[derive(Serialize, Deserialize)]
struct SavedInputLog {
    heading: Track<u16>,
    pace: Track<u8>,
    aim: Track<Option<u16>>,
    dodge: Track<bool>,
    choices: Vec<TimedChoice>,
    hashes: Vec<u32>,
    #[serde(default)]
    unchecked_until: Tick,
}

/// A run-length encoding: each value, and the number of ticks for which it is held.
#[derive(Serialize, Deserialize)]
struct Track<T> {
    values: Vec<T>,
    ticks: Vec<Tick>,
}

impl<T: Copy + PartialEq> Track<T> {
    fn of(inputs: &[QuantizedInput], part: impl Fn(&QuantizedInput) -> T) -> Self {
        let stretches = inputs.chunk_by(|a, b| part(a) == part(b));
        let (values, ticks) = stretches.map(|it| (part(&it[0]), it.len() as Tick)).unzip();
        Self { values, ticks }
    }

    fn length(&self) -> Option<u64> {
        (self.values.len() == self.ticks.len())
            .then(|| self.ticks.iter().copied().map(u64::from).sum())
    }

    fn seal(self, sum: &mut Checksum, write: fn(&mut Checksum, T) -> &mut Checksum) {
        sum.write_list(self.values, write).write_list(self.ticks, Checksum::write_u32);
    }

    fn each_tick(self) -> impl Iterator<Item = T> {
        let stretches = self.values.into_iter().zip(self.ticks);
        stretches.flat_map(|(value, ticks)| repeat_n(value, ticks as usize))
    }
}

impl From<InputLog> for SavedInputLog {
    fn from(InputLog { inputs, choices, hashes, unchecked_until }: InputLog) -> Self {
        Self {
            heading: Track::of(&inputs, |it| it.heading),
            pace: Track::of(&inputs, |it| it.pace),
            aim: Track::of(&inputs, |it| it.aim),
            dodge: Track::of(&inputs, |it| it.dodge),
            choices,
            hashes,
            unchecked_until,
        }
    }
}

impl TryFrom<SavedInputLog> for InputLog {
    type Error = &'static str;

    fn try_from(saved: SavedInputLog) -> Result<Self, Self::Error> {
        let SavedInputLog { heading, pace, aim, dodge, choices, hashes, unchecked_until } = saved;
        let lengths = [heading.length(), pace.length(), aim.length(), dodge.length()];
        let length = (lengths[0].filter(|_| lengths == [lengths[0]; 4]))
            .ok_or("the tape's tracks differ in length")?;
        if length > MAX_TICKS.into() {
            return Err("the tape is longer than the limit of a day");
        }
        let parts =
            heading.each_tick().zip(pace.each_tick()).zip(aim.each_tick().zip(dodge.each_tick()));
        let inputs: Vec<_> = parts
            .map(|((heading, pace), (aim, dodge))| QuantizedInput { heading, pace, aim, dodge })
            .collect();
        let is_possible = inputs.iter().all(|input| input.is_possible())
            && choices.iter().map(|it| u64::from(it.tick)).chain([length]).is_sorted()
            && hashes.len() as u64 == length / u64::from(HASH_PERIOD);
        is_possible
            .then_some(Self { inputs, choices, hashes, unchecked_until })
            .ok_or("the tape is impossible")
    }
}
