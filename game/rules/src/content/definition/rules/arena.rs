//! The rules for the horde, bosses and props.

use crate::content::load::number;
use schemars::JsonSchema;
use serde::Deserialize;

/// Where monsters come, and how often they may attack.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HordeRules {
    /// Seconds at least between beats, on which close attacks land.
    pub(crate) beat: f32,
    /// Seconds at least between volleys of shots.
    pub(crate) volley: f32,
    /// One more attacker shares a beat for each so many monsters alive.
    #[serde(with = "number::Integer::<1, 1_000_000>")]
    pub(crate) alive_per_attacker: u32,
    /// The most monsters that shoot in one volley.
    #[serde(with = "number::Integer::<1, 1_000>")]
    pub(crate) volley_size: u32,
    /// Metres from the hero within which nothing spawns.
    pub(crate) safe_distance: f32,
    /// Metres from the hero to the ring in which monsters spawn.
    pub spawn_near: f32,
    /// Metres from the hero to that ring's far side.
    pub spawn_far: f32,
    /// The share of spawns placed ahead of a moving hero, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub(crate) ahead: f32,
    /// Seconds that a monster takes to rise out of the ground.
    pub(crate) rise: f32,
    /// Metres from the hero at which a monster is removed.
    pub(crate) removal_distance: f32,
    /// Metres from centre to centre that even the smallest monsters keep between them, at most 3. Above 1.2 a large crowd is slower to simulate.
    #[serde(default)]
    pub(crate) spacing: f32,
}

/// Altars, and what a living boss costs.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossRules {
    /// Seconds ahead at which an altar wakes.
    pub warning: f32,
    /// Metres from the hero within which an altar is passed over, if another is free.
    pub(crate) altar_distance: f32,
    /// Metres from its altar within which a boss stays.
    pub leash: f32,
    /// Metres from the altar beyond which its boss leaves the hero alone, and can't be hurt.
    pub duel_distance: f32,
    /// Metres between a boss's body and the hero's, which only a dodge or an attack closes. A boss keeps less if an attack's `range` needs that.
    #[serde(default)]
    pub(crate) standoff: f32,
    /// The share of the score lost a second for each boss, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub(crate) drain: f32,
    /// Points lost a second for each boss, at least.
    pub(crate) least_drain: f32,
    /// A factor on the drain of an enraged boss.
    pub(crate) enraged_drain: f32,
    /// Seconds after it rises at which a boss enrages by itself.
    pub(crate) patience: Option<f32>,
    /// The share added to every monster's damage for each minute that a boss outlives its patience.
    #[serde(default)]
    pub(crate) fury_damage: f32,
    /// The same for the speed of all but bosses, which at most doubles.
    #[serde(default)]
    pub(crate) fury_speed: f32,
    /// The share of the bounty lost a second, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub(crate) bounty_decay: f32,
    /// The share of its XP that a boss sheds as it takes damage, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub(crate) shed_xp: f32,
    /// Seconds from the first control on a boss in which `control_shares` apply.
    #[serde(default = "default_control_window")]
    pub(crate) control_window: f32,
    /// How much of the first, second and further controls in a window takes hold; then none does.
    #[serde(default = "default_control_shares")]
    pub(crate) control_shares: Vec<f32>,
}

fn default_control_window() -> f32 {
    10.0
}

fn default_control_shares() -> Vec<f32> {
    vec![1.0, 0.5, 0.25]
}

/// The room that props leave.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScatterRules {
    /// Metres left between any two solid props.
    #[serde(with = "number::PositiveUpTo::<20>")]
    pub gap: f32,
    /// Metres left between two large props, for bosses.
    #[serde(with = "number::PositiveUpTo::<20>")]
    pub large_gap: f32,
}
