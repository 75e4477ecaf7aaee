//! The lighting at each time of a run.

use super::{Arenas, Colour};
use crate::content::load::{Checker, number};
use schemars::JsonSchema;
use serde::Deserialize;

/// Degrees: a lower sun would throw shadows right across the screen.
const MIN_SUN_ELEVATION: f32 = 20.0;

/// The light at one time of a run, which eases into that of the next keyframe. It is only seen.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Daylight {
    /// Seconds on the run's clock.
    #[serde(with = "number::Real::<true, 86_400>")]
    pub at: f32,
    /// In the rules, where it applies. Those that name none are for arenas with no light of their own.
    pub arenas: Arenas,
    /// Where the sun or moon stands, in degrees clockwise from the top of the screen.
    #[serde(with = "number::Real::<true, 360>")]
    pub bearing: f32,
    /// Its degrees above the horizon, from 20 to 90.
    #[serde(with = "number::PositiveUpTo::<90>")]
    pub elevation: f32,
    /// Its light, which adds to the sky's. White in all shows colours as they were painted.
    pub sun: Colour,
    /// The light that reaches everywhere, and so the colour of shadows.
    pub sky: Colour,
    /// The light on the upper edges of things.
    pub rim: Colour,
    /// The colour of the distance, and of mist on the ground.
    pub fog: Colour,
    /// How thick that is, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub haze: f32,
    /// Added to the whole world, which tints its darkest parts the most.
    pub grade: Colour,
    /// A factor on how colourful the world is, from 0 to 2.
    #[serde(with = "number::Real::<true, 2>")]
    pub saturation: f32,
    /// The share of the sun that a cloud takes away, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub clouds: f32,
    /// How strongly glowing things and the hero light their surroundings, from 0 (day) to 1.
    #[serde(with = "number::Fraction")]
    pub darkness: f32,
    /// The colour of pollen, which turns into fireflies with the darkness.
    pub motes: Colour,
}

impl Default for Daylight {
    fn default() -> Self {
        let colour = |rgb: [u8; 3]| Colour(rgb.map(|it| f32::from(it) / 255.0));
        Self {
            at: 0.0,
            arenas: Arenas::default(),
            bearing: 250.0,
            elevation: 50.0,
            sun: colour([0x7a, 0x64, 0x38]),
            sky: colour([0x9a, 0xa8, 0xc8]),
            rim: colour([0x30, 0x38, 0x38]),
            fog: colour([0xff; 3]),
            haze: 0.0,
            grade: colour([0; 3]),
            saturation: 1.0,
            clouds: 0.0,
            darkness: 0.0,
            motes: colour([0xff; 3]),
        }
    }
}

impl Daylight {
    /// Also puts them in the order of their times.
    pub(super) fn check_all(keyframes: &mut [Self], check: &mut Checker) {
        check.each("light", keyframes, |keyframe, check| {
            if keyframe.elevation < MIN_SUN_ELEVATION {
                check.error(
                    "elevation",
                    format!("`elevation` must be at least {MIN_SUN_ELEVATION}"),
                );
            }
        });
        keyframes.sort_by(|a, b| a.at.total_cmp(&b.at));
    }
}
