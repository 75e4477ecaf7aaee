//! The day and night cycle, interpolated between an arena's keyframes, with a finale's gloom and a
//! victory's dawn.

use crate::{maths::ramp, palette::OMEN};
use glam::{FloatExt, Vec3};
use gv_rules::{content::Daylight, run::Run, time::seconds};

/// How long the gloom of a finale takes to gather, and the dawn to break, in real seconds.
const GLOOM_SECONDS: f32 = 3.0;
const DAWN_SECONDS: f32 = 4.0;
/// A low, golden sun in the east.
const DAWN: Light = Light {
    toward_sun: Vec3::new(0.8, 0.52, -0.3),
    sun: Vec3::new(0.78, 0.64, 0.3),
    sky: Vec3::new(0.6, 0.64, 0.76),
    rim: Vec3::new(0.7, 0.5, 0.3),
    fog: Vec3::new(1.0, 0.88, 0.62),
    haze: 0.11,
    grade: Vec3::new(0.02, 0.01, 0.01),
    saturation: 1.2,
    clouds: 0.1,
    darkness: 0.1,
    motes: Vec3::new(1.0, 0.95, 0.75),
};

/// What the course of a run does to the light of its hour. Each share goes from 0 to 1.
#[derive(Default)]
pub(crate) struct Sky {
    gloom: f32,
    dawn: f32,
}

impl Sky {
    /// Returns the sky that has settled over a run.
    pub(crate) fn of(run: &Run) -> Self {
        let is_finale = run.is_final_boss_alive()
            || run.is_final_boss_next() && run.waking_altars().next().is_some();
        Self { gloom: is_finale.into(), dawn: run.score().at_victory.is_some().into() }
    }

    pub(crate) fn advance(&mut self, run: &Run, real_seconds: f32) {
        let wanted = Self::of(run);
        let step = |from: f32, to: f32, seconds: f32| {
            (to - from).clamp(-real_seconds / seconds, real_seconds / seconds)
        };
        self.gloom += step(self.gloom, wanted.gloom, GLOOM_SECONDS);
        self.dawn += step(self.dawn, wanted.dawn, DAWN_SECONDS);
    }

    pub(crate) fn dawn(&self) -> f32 {
        ramp(0.0, 1.0, self.dawn)
    }

    pub(crate) fn light(&self, run: &Run) -> Light {
        let hour =
            Light::at(seconds(run.now()), run.content().light_of(&run.arena().id).into_iter());
        let gloomy = Light {
            sun: hour.sun * Vec3::new(0.8, 0.6, 0.8),
            sky: hour.sky * Vec3::new(1.0, 0.85, 1.0),
            grade: OMEN * 0.03,
            rim: OMEN * 0.7,
            fog: OMEN * 0.45,
            haze: 0.24,
            clouds: 0.8,
            motes: OMEN,
            ..hour
        };
        hour.lerp(gloomy, 0.7 * ramp(0.0, 1.0, self.gloom)).lerp(DAWN, self.dawn())
    }
}

/// The lighting of one frame. [`Daylight`] describes the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Light {
    /// The unit vector toward the sun.
    pub(crate) toward_sun: Vec3,
    pub(crate) sun: Vec3,
    pub(crate) sky: Vec3,
    pub(crate) rim: Vec3,
    pub(crate) fog: Vec3,
    pub(crate) haze: f32,
    pub(crate) grade: Vec3,
    pub(crate) saturation: f32,
    pub(crate) clouds: f32,
    pub(crate) darkness: f32,
    pub(crate) motes: Vec3,
}

impl Light {
    /// Interpolates `keyframes`, which must be sorted by time. The light is constant before the
    /// first and after the last.
    pub(crate) fn at<'a>(seconds: f32, keyframes: impl Iterator<Item = &'a Daylight>) -> Self {
        let mut before: Option<&Daylight> = None;
        for next in keyframes {
            if seconds < next.at {
                let Some(before) = before else { return next.into() };
                return Self::from(before).lerp(next.into(), ramp(before.at, next.at, seconds));
            }
            before = Some(next);
        }
        before.unwrap_or(&Daylight::default()).into()
    }

    pub(crate) fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            toward_sun: self.toward_sun.lerp(other.toward_sun, share).normalize(),
            sun: self.sun.lerp(other.sun, share),
            sky: self.sky.lerp(other.sky, share),
            rim: self.rim.lerp(other.rim, share),
            fog: self.fog.lerp(other.fog, share),
            haze: self.haze.lerp(other.haze, share),
            grade: self.grade.lerp(other.grade, share),
            saturation: self.saturation.lerp(other.saturation, share),
            clouds: self.clouds.lerp(other.clouds, share),
            darkness: self.darkness.lerp(other.darkness, share),
            motes: self.motes.lerp(other.motes, share),
        }
    }

    /// Returns the length of a shadow for each metre of height.
    pub(super) fn shadow_length(&self) -> f32 {
        self.toward_sun.with_y(0.0).length() / self.toward_sun.y
    }
}

impl From<&Daylight> for Light {
    fn from(key: &Daylight) -> Self {
        let (bearing, elevation) = (key.bearing.to_radians(), key.elevation.to_radians());
        let level = Vec3::new(bearing.sin(), 0.0, -bearing.cos());
        Self {
            toward_sun: level * elevation.cos() + Vec3::Y * elevation.sin(),
            sun: key.sun.0.into(),
            sky: key.sky.0.into(),
            rim: key.rim.0.into(),
            fog: key.fog.0.into(),
            haze: key.haze,
            grade: key.grade.0.into(),
            saturation: key.saturation,
            clouds: key.clouds,
            darkness: key.darkness,
            motes: key.motes.0.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_resources::files::GameFiles;
    use gv_rules::content::Content;

    fn key(at: f32, darkness: f32, bearing: f32) -> Daylight {
        let mut key = Daylight::default();
        (key.at, key.darkness, key.bearing) = (at, darkness, bearing);
        key
    }

    #[test]
    fn the_light_passes_through_each_keyframe_and_holds_at_both_ends() {
        let keys = [key(10.0, 0.2, 90.0), key(20.0, 0.6, 270.0), key(40.0, 1.0, 270.0)];
        for (seconds, darkness) in
            [(0.0, 0.2), (10.0, 0.2), (15.0, 0.4), (20.0, 0.6), (30.0, 0.8), (1e6, 1.0)]
        {
            let light = Light::at(seconds, keys.iter());
            assert!((light.darkness - darkness).abs() < 1e-6, "{light:?} at {seconds} s");
        }
        // The sun moves from the right of the screen to its left, passing overhead.
        assert!(Light::at(10.0, keys.iter()).toward_sun.x > 0.5);
        assert!(Light::at(15.0, keys.iter()).toward_sun.abs_diff_eq(Vec3::Y, 1e-4));
        assert_eq!(Light::at(5.0, [].iter()), Light::from(&Daylight::default()));
    }

    #[test]
    fn each_shipped_arena_goes_gently_from_day_to_a_night_that_can_be_seen_in() {
        let content = Content::load(&GameFiles::shipped()).unwrap();
        let [forest, swamp] = ["forest", "swamp"].map(|arena| {
            let light = |second: u16| Light::at(second.into(), content.light_of(arena).into_iter());
            let brightness = |second| {
                let Light { sky, sun, toward_sun, .. } = light(second);
                (sky + sun * toward_sun.y).element_sum() / 3.0
            };
            assert!(light(0).darkness < light(360).darkness, "{arena}");
            assert_eq!(light(720).darkness, 1.0, "{arena}");
            assert!(brightness(720) < 0.75 * brightness(0), "{arena}");
            for second in 0..1000 {
                assert!(brightness(second) > 0.45, "{arena} is black at {second} s");
                assert!((brightness(second) - brightness(second + 1)).abs() < 0.01, "{arena}");
            }
            light(0)
        });
        assert_ne!(forest, swamp);
    }
}
