//! How an attack reaches its victims.
//!
//! A new delivery is launched in `run/combat/weapons/launch.rs`. If it moves in a new way, it also
//! needs a `Motion`, with its flight in `shot.rs`, its stored form, and its look and hit shape in the
//! renderer. `figure.rs` and `load/warnings/unused_keys` say which of an attack's keys it uses, and the
//! client's `key_coverage` test checks that, given a context for it.

use crate::content::{
    Growth, Unit,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// The form in which an attack reaches its victims.
/// Walls stop only a projectile that isn't homing, a beam and a companion.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Delivery {
    /// No journey: the payload is for the hero, who must be within `reach` of its origin.
    Hero,
    /// Flies straight, until it runs out of range or pierce or meets a large prop or a wall.
    Projectile {
        /// How many. Each takes its own target while there are enough.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Monsters that it passes through.
        #[serde(default)]
        pierce: Growth,
        /// Metres that it reaches.
        range: Growth,
        /// How fast it moves, in metres a second.
        #[serde(with = "number::PositiveUpTo::<1000>")]
        speed: f32,
        /// Degrees between shots that share a target.
        #[serde(default)]
        spread: f32,
        /// Whether the shots share out the full circle instead.
        #[serde(default)]
        around: bool,
        /// Whether each curves toward its target, and flies over props and walls.
        #[serde(default)]
        homing: bool,
    },
    /// Runs through everything, and pushes to the sides.
    Charge {
        /// How many. They run abreast.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Metres that it reaches.
        range: Growth,
        /// How fast it moves, in metres a second.
        #[serde(with = "number::PositiveUpTo::<1000>")]
        speed: f32,
        /// The share of its range that lies behind its origin, from 0 to 1.
        #[serde(default, with = "number::Fraction")]
        run_up: f32,
    },
    /// Hits a sector at once.
    Fan {
        /// How many. Further fans share out the full circle.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Degrees from edge to edge.
        angle: Growth,
    },
    /// Hits a circle around its origin at once.
    Ring {
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
    },
    /// Falls on the target's place from above.
    Strike {
        /// How many. Each takes its own target while there are enough.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Seconds of falling.
        #[serde(with = "number::PositiveUpTo::<60>")]
        delay: f32,
        /// Whether it is thrown in an arc from its origin, not dropped from the sky.
        #[serde(default)]
        lobbed: bool,
    },
    /// Circles the hero.
    Orbit {
        /// How many. Spread evenly around the circle.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Metres from the hero.
        distance: Growth,
        /// Seconds that it lasts.
        duration: Growth,
        /// Seconds for one turn, in which each may hit a monster once.
        #[serde(with = "number::PositiveUpTo::<60>")]
        turn: f32,
    },
    /// Hits a circle again and again.
    Area {
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Seconds that it lasts.
        duration: Growth,
        /// Seconds between hits.
        #[serde(with = "number::PositiveUpTo::<60>")]
        interval: f32,
        /// When given, it travels with the hero, its centre this many metres ahead.
        ahead: Option<f32>,
    },
    /// Hunts one monster after another, then returns to the hero.
    Drone {
        /// How many. Each takes its own target while there are enough.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Strikes before it returns.
        hits: Growth,
        /// How fast it moves, in metres a second.
        #[serde(with = "number::PositiveUpTo::<1000>")]
        speed: f32,
    },
    /// Hits its target at once, then jumps on to the nearest monster that it hasn't hit.
    Chain {
        /// How many. Each takes its own target while there are enough.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Monsters after the first.
        jumps: Growth,
        /// Metres of one jump.
        range: Growth,
    },
    /// Stays on its target, and hits all in its line again and again. A large prop or a wall
    /// blocks it.
    Beam {
        /// How many. Each takes its own target while there are enough.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Metres from its middle to its edge.
        radius: Growth,
        /// Metres that it reaches.
        range: Growth,
        /// Seconds that it lasts.
        duration: Growth,
        /// Seconds between hits.
        #[serde(with = "number::PositiveUpTo::<60>")]
        interval: f32,
    },
    /// Stands beside its origin and hits nothing: the attacks that follow it fire from there.
    Tower {
        /// Seconds that it lasts.
        duration: Growth,
    },
    /// No journey: it hits the monster that the trigger names, wherever that is.
    Victim,
    /// Flies out through everything, turns, and hits it all again on its way back to the hero.
    Boomerang {
        /// How many. Each takes its own target while there are enough.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Metres that it flies before it turns.
        range: Growth,
        /// How fast it moves, in metres a second.
        #[serde(with = "number::PositiveUpTo::<1000>")]
        speed: f32,
        /// Degrees between shots that share a target.
        #[serde(default)]
        spread: f32,
    },
    /// Flies at its target, and bounces from there to the nearest monster that it hasn't hit.
    Ricochet {
        /// How many. Each takes its own target while there are enough.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Monsters after the first.
        bounces: Growth,
        /// Metres of one bounce.
        range: Growth,
        /// How fast it moves, in metres a second.
        #[serde(with = "number::PositiveUpTo::<1000>")]
        speed: f32,
    },
    /// Lies at the target's place, and bursts when a monster steps on it or its time is up.
    Mine {
        /// How many. Each takes its own target while there are enough.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Seconds that it waits.
        duration: Growth,
        /// Seconds before it is armed.
        #[serde(default, with = "number::Real::<true, 60>")]
        delay: f32,
    },
    /// Hits a circle around the hero again and again.
    Aura {
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Seconds between hits.
        #[serde(with = "number::PositiveUpTo::<60>")]
        interval: f32,
        /// Seconds that it lasts; by default, for as long as the trigger `always` keeps it.
        duration: Option<Growth>,
    },
    /// Walks with the hero, and bites the monsters within `reach` of the hero. Those that it is
    /// nearer to than the hero is fight back.
    Companion {
        /// How many.
        #[serde(default = "Growth::one")]
        count: Growth,
        /// Metres from the centre of what it hits to the edge.
        radius: Growth,
        /// Hit points.
        hp: Growth,
        /// How fast it moves, in metres a second.
        #[serde(with = "number::PositiveUpTo::<1000>")]
        speed: f32,
        /// Seconds between bites.
        #[serde(with = "number::PositiveUpTo::<60>")]
        interval: f32,
        /// Seconds that it stays; by default, for as long as the trigger `always` keeps it.
        duration: Option<Growth>,
    },
    /// Stands where the hero dodged from, or else at its origin, and draws attacks. It hits nothing.
    Decoy {
        /// Metres within which monsters go for it.
        lure: Growth,
        /// Hit points.
        hp: Growth,
        /// Seconds that it lasts.
        duration: Growth,
    },
}

impl Delivery {
    /// Whether it is wasted on a target behind a wall.
    pub(crate) fn needs_sight(&self) -> bool {
        matches!(
            self,
            Self::Projectile { homing: false, .. } | Self::Beam { .. } | Self::Companion { .. }
        )
    }

    /// The values that grow with the level.
    pub(crate) fn amounts(&self) -> Vec<(&'static str, &Growth, Unit)> {
        use Unit::{Count, Degrees, Metres, Plain, Seconds};
        let own = match self {
            Self::Hero | Self::Victim | Self::Ring { .. } | Self::Strike { .. } => vec![],
            Self::Projectile { pierce, range, .. } => {
                vec![("pierce", pierce, Count), ("range", range, Metres)]
            }
            Self::Charge { range, .. } | Self::Boomerang { range, .. } => {
                vec![("range", range, Metres)]
            }
            Self::Fan { angle, .. } => vec![("angle", angle, Degrees)],
            Self::Orbit { distance, duration, .. } => {
                vec![("distance", distance, Metres), ("duration", duration, Seconds)]
            }
            Self::Area { duration, .. }
            | Self::Tower { duration }
            | Self::Mine { duration, .. } => {
                vec![("duration", duration, Seconds)]
            }
            Self::Chain { jumps, range, .. } => {
                vec![("jumps", jumps, Count), ("range", range, Metres)]
            }
            Self::Beam { range, duration, .. } => {
                vec![("range", range, Metres), ("duration", duration, Seconds)]
            }
            Self::Drone { hits, .. } => vec![("hits", hits, Count)],
            Self::Ricochet { bounces, range, .. } => {
                vec![("bounces", bounces, Count), ("range", range, Metres)]
            }
            Self::Aura { duration, .. } => {
                duration.iter().map(|it| ("duration", it, Seconds)).collect()
            }
            Self::Companion { hp, duration, .. } => {
                let stay = duration.iter().map(|it| ("duration", it, Seconds));
                stay.chain([("hp", hp, Plain)]).collect()
            }
            Self::Decoy { lure, hp, duration } => {
                vec![("duration", duration, Seconds), ("lure", lure, Metres), ("hp", hp, Plain)]
            }
        };
        let count = self.count().map(|count| ("count", count, Count));
        let radius = self.radius().map(|radius| ("radius", radius, Metres));
        count.into_iter().chain(radius).chain(own).collect()
    }

    pub(crate) fn count(&self) -> Option<&Growth> {
        match self {
            Self::Hero
            | Self::Victim
            | Self::Ring { .. }
            | Self::Area { .. }
            | Self::Aura { .. }
            | Self::Tower { .. }
            | Self::Decoy { .. } => None,
            Self::Projectile { count, .. }
            | Self::Charge { count, .. }
            | Self::Fan { count, .. }
            | Self::Strike { count, .. }
            | Self::Orbit { count, .. }
            | Self::Drone { count, .. }
            | Self::Chain { count, .. }
            | Self::Boomerang { count, .. }
            | Self::Ricochet { count, .. }
            | Self::Mine { count, .. }
            | Self::Companion { count, .. }
            | Self::Beam { count, .. } => Some(count),
        }
    }

    pub(crate) fn radius(&self) -> Option<&Growth> {
        match self {
            Self::Hero
            | Self::Victim
            | Self::Chain { .. }
            | Self::Tower { .. }
            | Self::Decoy { .. } => None,
            Self::Projectile { radius, .. }
            | Self::Charge { radius, .. }
            | Self::Fan { radius, .. }
            | Self::Ring { radius }
            | Self::Strike { radius, .. }
            | Self::Orbit { radius, .. }
            | Self::Area { radius, .. }
            | Self::Drone { radius, .. }
            | Self::Boomerang { radius, .. }
            | Self::Ricochet { radius, .. }
            | Self::Mine { radius, .. }
            | Self::Aura { radius, .. }
            | Self::Companion { radius, .. }
            | Self::Beam { radius, .. } => Some(radius),
        }
    }

    /// Whether it leaves no shot behind.
    pub(crate) fn is_instant(&self) -> bool {
        matches!(
            self,
            Self::Hero | Self::Victim | Self::Fan { .. } | Self::Ring { .. } | Self::Chain { .. }
        )
    }

    /// Whether its shots never run out by themselves.
    pub(super) fn is_endless(&self) -> bool {
        matches!(self, Self::Aura { duration: None, .. } | Self::Companion { duration: None, .. })
    }

    fn key(&self) -> &'static str {
        match self {
            Self::Hero => "hero",
            Self::Projectile { .. } => "projectile",
            Self::Charge { .. } => "charge",
            Self::Fan { .. } => "fan",
            Self::Ring { .. } => "ring",
            Self::Strike { .. } => "strike",
            Self::Orbit { .. } => "orbit",
            Self::Area { .. } => "area",
            Self::Drone { .. } => "drone",
            Self::Chain { .. } => "chain",
            Self::Beam { .. } => "beam",
            Self::Tower { .. } => "tower",
            Self::Boomerang { .. } => "boomerang",
            Self::Ricochet { .. } => "ricochet",
            Self::Mine { .. } => "mine",
            Self::Aura { .. } => "aura",
            Self::Companion { .. } => "companion",
            Self::Decoy { .. } => "decoy",
            Self::Victim => "victim",
        }
    }

    pub(super) fn check(&self, check: &mut Checker) {
        check.within(&format!("delivery.{}", self.key()), |check| {
            for (key, growth, unit) in self.amounts() {
                let allowed = match unit {
                    Unit::Count if key == "pierce" => 0.0..=1_000.0,
                    Unit::Count if key == "jumps" || key == "bounces" => 0.0..=64.0,
                    Unit::Count => 1.0..=256.0,
                    Unit::Degrees => 1.0..=360.0,
                    Unit::Plain => 1.0..=number::MAX,
                    Unit::Seconds => 0.05..=600.0,
                    _ => 0.01..=100.0,
                };
                check.growth(key, growth, allowed);
            }
        });
    }
}
