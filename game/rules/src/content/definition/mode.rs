//! The definition of a mode, with its difficulty curves.

use super::Endless;
use crate::content::load::{Checker, Definition, number};
use schemars::JsonSchema;
use serde::Deserialize;

/// A way to play: how the horde grows with time.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mode {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// Spawners wait while this many monsters are alive.
    #[serde(with = "number::Integer::<1, 100_000>")]
    pub(crate) most_alive: u32,
    /// A factor on each spawner's rate.
    pub(crate) spawn_rate: Curve,
    /// A factor on a new monster's HP. Bosses have their own.
    pub(crate) monster_hp: Curve,
    /// A factor on a new monster's damage.
    pub(crate) monster_damage: Curve,
    /// A factor on a new monster's speed.
    pub(crate) monster_speed: Option<Curve>,
    /// A factor on a new monster's radius.
    #[serde(default = "number::one", with = "number::PositiveUpTo::<4>")]
    pub(crate) monster_size: f32,
    /// The chance that a spawner's monster carries its XP, from 0 to 1.
    #[serde(default = "number::one", with = "number::Fraction")]
    pub(crate) xp_chance: f32,
    /// What makes every run end.
    pub(crate) endless: Option<Endless>,
}

/// Points joined by straight lines. It is level before the first and keeps its slope, if that
/// rises, after the last.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub(crate) struct Curve(Vec<Point>);

/// One point of a curve. Straight lines join them, and a last slope that rises goes on.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Point {
    /// Minutes on the run's clock.
    minute: f32,
    /// The factor at that time.
    value: f32,
}

impl Curve {
    pub(crate) fn at(&self, seconds: f32) -> f32 {
        let (points, minute) = (&self.0, seconds / 60.0);
        if points.len() == 1 || minute <= points[0].minute {
            return points[0].value;
        }
        let next = points.partition_point(|point| point.minute < minute).min(points.len() - 1);
        let (from, to) = (&points[next - 1], &points[next]);
        let share = (minute - from.minute) / (to.minute - from.minute);
        (from.value + (to.value - from.value) * share).clamp(from.value.min(to.value), number::MAX)
    }

    fn check(&self, key: &str, check: &mut Checker) {
        if self.0.is_empty() {
            check.error(key, format!("`{key}` needs at least one point"));
        }
        let is_out_of_order =
            |pair: &[Point]| pair[1].minute - pair[0].minute < number::MIN_POSITIVE;
        if let Some(index) = self.0.windows(2).position(is_out_of_order) {
            check.error(
                &format!("{key}.{}", index + 1),
                "each `minute` must be later than the last",
            );
        }
    }
}

impl Definition for Mode {
    const FOLDERS: &[&str] = &["modes"];
    const NOUN: &str = "mode";
    const RESERVED_IDS: &[&str] = &["daily"];

    fn check(&mut self, check: &mut Checker) {
        self.spawn_rate.check("spawn_rate", check);
        self.monster_hp.check("monster_hp", check);
        self.monster_damage.check("monster_damage", check);
        if let Some(curve) = &self.monster_speed {
            curve.check("monster_speed", check);
        }
    }
}
