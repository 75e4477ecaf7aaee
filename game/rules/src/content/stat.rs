//! The named values that passives and effects change.
//!
//! A new stat is a variant of [`Stat`] and a field of [`Stats`], and the compiler then asks for it in
//! the save format. Its cards need a `figure-` message in `data/text`, and its unit in `figure.rs`. If
//! it changes attacks, add it to [`Stat::is_of_attacks`], and to `is_affected_by` and `Scaling` in
//! `figure.rs`, so that cards stay true.

use super::{Growth, load::number};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One of the hero's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stat {
    /// Hit points.
    MaxHp,
    /// HP regained a second.
    Regeneration,
    /// Mana, which dodges spend.
    MaxMana,
    /// Mana regained a second.
    ManaRegeneration,
    /// Metres a second.
    Speed,
    /// Metres from which orbs fly to the hero.
    PickupRadius,
    /// The chance of a critical hit, from 0 to 1.
    CriticalChance,
    /// The chance that a hit misses, from 0 to 1.
    Evasion,
    /// HP taken off each hit.
    Defence,
    /// A factor on all damage dealt.
    Power,
    /// Mana for one dodge.
    DodgeCost,
    /// Added to the count of each attack's shots.
    ExtraShots,
    /// A factor on the radii of attacks.
    Area,
    /// Divides the periods of artifacts' timers.
    FireRate,
    /// Volleys in one riposte.
    Ripostes,
}

/// What a modifier does with its value.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Operation {
    /// Adds it to the stat.
    Add,
    /// Takes it from the stat.
    Subtract,
    /// Multiplies the stat by it.
    Multiply,
    /// Divides the stat by it.
    Divide,
}

/// A change to one stat.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    /// The value to change.
    pub(crate) stat: Stat,
    /// Additions and subtractions come first, then multiplications and divisions.
    pub(crate) op: Operation,
    /// In the stat's unit, or a factor.
    pub(crate) value: Growth,
}

/// Applies the modifiers of one stat, each at its level. Their order makes no difference.
pub(crate) fn modified<'a>(
    stat: Stat,
    base: f32,
    modifiers: impl Iterator<Item = (&'a Modifier, u32)>,
) -> f32 {
    let (mut sum, mut factor) = (base, 1.0_f32);
    for (modifier, level) in modifiers.filter(|(modifier, _)| modifier.stat == stat) {
        let value = modifier.value.at(level);
        match modifier.op {
            Operation::Add => sum += value,
            Operation::Subtract => sum -= value,
            Operation::Multiply => factor *= value,
            Operation::Divide => factor /= value,
        }
        factor = factor.min(number::MAX);
    }
    (sum * factor).clamp(0.0, number::MAX)
}

/// A hero's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    /// Hit points.
    #[serde(with = "number::Positive")]
    pub max_hp: f32,
    /// HP regained a second.
    #[serde(default)]
    pub regeneration: f32,
    /// Mana, which dodges spend.
    pub max_mana: f32,
    /// Mana regained a second.
    pub mana_regeneration: f32,
    /// How fast it walks, in metres a second.
    pub speed: f32,
    /// Metres from which orbs fly to the hero.
    pub pickup_radius: f32,
    /// The chance of a critical hit, from 0 to 1.
    #[serde(default, with = "number::Fraction")]
    pub critical_chance: f32,
    /// The chance that a hit misses, from 0 to 1.
    #[serde(default, with = "number::Fraction")]
    pub evasion: f32,
    /// HP taken off each hit.
    #[serde(default)]
    pub defence: f32,
    /// A factor on all damage dealt.
    #[serde(default = "number::one")]
    pub power: f32,
    /// Mana for one dodge.
    pub dodge_cost: f32,
    /// Added to the count of each attack's shots; at most 16 count.
    #[serde(default)]
    pub(crate) extra_shots: f32,
    /// A factor on the radii of attacks, held between 0.1 and 5.
    #[serde(default = "number::one")]
    pub(crate) area: f32,
    /// Divides the periods of artifacts' timers, held between 0.1 and 10.
    #[serde(default = "number::one")]
    pub(crate) fire_rate: f32,
    /// Volleys in one riposte; at most 8 count.
    #[serde(default = "number::one")]
    pub(crate) ripostes: f32,
}

impl Stats {
    pub(crate) fn map(self, change: impl Fn(Stat, f32) -> f32) -> Self {
        Self {
            max_hp: change(Stat::MaxHp, self.max_hp).max(1.0),
            regeneration: change(Stat::Regeneration, self.regeneration),
            max_mana: change(Stat::MaxMana, self.max_mana),
            mana_regeneration: change(Stat::ManaRegeneration, self.mana_regeneration),
            speed: change(Stat::Speed, self.speed),
            pickup_radius: change(Stat::PickupRadius, self.pickup_radius),
            critical_chance: change(Stat::CriticalChance, self.critical_chance).min(1.0),
            evasion: change(Stat::Evasion, self.evasion).min(1.0),
            defence: change(Stat::Defence, self.defence),
            power: change(Stat::Power, self.power),
            dodge_cost: change(Stat::DodgeCost, self.dodge_cost),
            extra_shots: change(Stat::ExtraShots, self.extra_shots).min(16.0),
            area: change(Stat::Area, self.area).clamp(0.1, 5.0),
            fire_rate: change(Stat::FireRate, self.fire_rate).clamp(0.1, 10.0),
            ripostes: change(Stat::Ripostes, self.ripostes).min(8.0),
        }
    }
}

impl Stat {
    /// Whether the stat affects artifacts' attacks, as opposed to the hero.
    pub(crate) fn is_of_attacks(self) -> bool {
        matches!(
            self,
            Self::Power
                | Self::CriticalChance
                | Self::ExtraShots
                | Self::Area
                | Self::FireRate
                | Self::Ripostes
        )
    }

    /// The name that files and translations use.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::MaxHp => "max_hp",
            Self::Regeneration => "regeneration",
            Self::MaxMana => "max_mana",
            Self::ManaRegeneration => "mana_regeneration",
            Self::Speed => "speed",
            Self::PickupRadius => "pickup_radius",
            Self::CriticalChance => "critical_chance",
            Self::Evasion => "evasion",
            Self::Defence => "defence",
            Self::Power => "power",
            Self::DodgeCost => "dodge_cost",
            Self::ExtraShots => "extra_shots",
            Self::Area => "area",
            Self::FireRate => "fire_rate",
            Self::Ripostes => "ripostes",
        }
    }
}
