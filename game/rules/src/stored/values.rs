//! The stored forms of single values. Each range is far wider than real play needs, and far
//! narrower than what would overflow.

use super::{Limits, OutOfRange, Stored};
use crate::{
    content::{
        Grant, Id, InCatalog, Locomotion, MAX_MONSTERS, Role, Scenario, ScriptedInput,
        load::number::{self, MIN_POSITIVE},
    },
    daily::Date,
    random::Rng,
    statistics::Statistics,
    time::Tick,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

pub(crate) const MAX_WIDE_COUNT: u64 = (1 << 56) - 1;
const MAX_COUNT: u32 = (1 << 31) - 1;
const MAX_REAL: f32 = 1e12;

/// Any value of these types is valid, so they are their own stored forms. A bare integer suits only
/// a counter that wraps, saturates or is merely compared.
macro_rules! unchecked {
    ($($live:ty),*) => {$(
        impl Stored for $live {
            type Live = Self;

            fn store(live: &Self) -> Self {
                Clone::clone(live)
            }

            fn load(self, _: &Limits) -> Result<Self, OutOfRange> {
                Ok(self)
            }
        }
    )*};
}

unchecked!(bool, u8, u32, u64, usize, Date, Grant, Rng, Role, Locomotion);

/// Declares `Name(Live) if |value, limits| is_valid;`.
macro_rules! checked {
    ($($(#[$meta:meta])* $name:ident($live:ty) if $is_valid:expr;)*) => {$(
        $(#[$meta])*
        #[derive(Default, Serialize, Deserialize)]
        #[serde(transparent)]
        pub(crate) struct $name(pub(crate) $live);

        impl Stored for $name {
            type Live = $live;

            fn store(live: &$live) -> Self {
                Self(Clone::clone(live))
            }

            fn load(self, limits: &Limits) -> Result<$live, OutOfRange> {
                let is_valid: fn(&$live, &Limits) -> bool = $is_valid;
                is_valid(&self.0, limits).then_some(self.0).ok_or_else(OutOfRange::default)
            }
        }
    )*};
}

checked! {
    Count(u32) if |&count, _| count <= MAX_COUNT;
    PositiveCount(u32) if |count, _| (1..=MAX_COUNT).contains(count);
    /// A count that the simulation may loop over.
    SmallCount(u32) if |&count, _| count <= 1_000;
    WideCount(u64) if |&count, _| count <= MAX_WIDE_COUNT;
    /// An index into a list. That the list is long enough is checked with the state's invariants.
    Index(usize) if |&index, _| index as u64 <= MAX_WIDE_COUNT;
    CrowdSize(u32) if |&size, _| size <= MAX_MONSTERS;

    /// The run's clock, to which any duration can be added without overflow.
    Clock(Tick) if |&tick, _| tick <= MAX_COUNT / 2;
    /// A tick that may lie ahead.
    AnyTick(Tick) if |&tick, _| tick <= MAX_COUNT;
    /// A tick that may be subtracted from the clock.
    PastTick(Tick) if |&tick, limits| tick <= limits.now;
    /// A tick that has been played to its end.
    PlayedTick(Tick) if |&tick, limits| tick < limits.now;

    Real(f32) if |real, _| real.abs() <= MAX_REAL;
    NonNegative(f32) if |real, _| (0.0..=MAX_REAL).contains(real);
    Positive(f32) if |real, _| (MIN_POSITIVE..=number::MAX).contains(real);
    Fraction(f32) if |real, _| (0.0..=1.0).contains(real);
    /// An amount or a factor of damage. It may be infinite, since damage is capped where it is
    /// dealt.
    Strength(f32) if |&real, _| real >= 0.0;
    /// A sum over a whole run.
    Total(f64) if |real, _| real.abs() <= 1e30;
    Vector(Vec2) if |vector, _| are_real(&vector.to_array());
    Direction(Vec2) if |vector, _| vector.abs().cmple(Vec2::splat(1.01)).all();
    Text(String) if |text, _| text.len() <= 1_000;

    SavedStatistics(Statistics) if |statistics, _| statistics.is_plausible();

    ArtifactLevel(u32) if |level, limits| {
        let cards = &limits.content.rules.cards;
        (1..=cards.levels.max(cards.combo_levels)).contains(level)
    };
    GroundIndex(usize) if |&index, limits| index < limits.content.rules.ground.len();
    AffixIndex(u8) if |&index, limits| {
        limits.content.rules.elites.as_ref().is_some_and(|it| usize::from(index) < it.affixes.len())
    };
    /// A monster's factor on XP and score, which is largest for an elite.
    Worth(u32) if |&worth, limits| {
        worth <= limits.content.rules.elites.as_ref().map_or(1, |elites| elites.worth.max(1))
    };

    /// These two are stored as their authors write them.
    SavedScriptedInput(ScriptedInput) if |input, _| is_real_input(input);
    SavedScenario(Scenario) if |scenario, _| {
        scenario.score.abs() <= MAX_REAL.into()
            && scenario.monsters.iter().all(|placement| are_real(&placement.at))
            && scenario.sites.iter().all(|placement| are_real(&placement.at))
            && scenario.characters.iter().all(|placement| are_real(&placement.at))
            && scenario.inputs.iter().all(is_real_input)
    };
}

fn are_real(numbers: &[f32]) -> bool {
    numbers.iter().all(|number| number.abs() <= MAX_REAL)
}

fn is_real_input(input: &ScriptedInput) -> bool {
    input.movement.is_none_or(|movement| are_real(&movement))
}

/// A definition's index in the content that the file carries.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub(crate) struct SavedId<T>(u16, #[serde(skip)] PhantomData<T>);

impl<T: InCatalog> Stored for SavedId<T> {
    type Live = Id<T>;

    fn store(id: &Id<T>) -> Self {
        Self(id.index() as u16, PhantomData)
    }

    fn load(self, limits: &Limits) -> Result<Id<T>, OutOfRange> {
        T::catalog(limits.content).id_at(self.0.into()).ok_or_else(OutOfRange::default)
    }
}
