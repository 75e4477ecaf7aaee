//! What a moment does to the whole picture: slow motion's chill, a hush, a flash, a ripple, a wound.

use crate::{
    comfort::Comfort,
    maths::ramp,
    palette::{DANGER, GOLD, PALE},
    view::{actors::flashes::Flash, world::light::Light},
};
use glam::{FloatExt, Vec2, Vec3, Vec4};
use gv_rules::run::Event;

/// Real seconds.
const FLASH: f32 = 0.3;
const WAVE: f32 = 0.55;
const THAW: f32 = 0.3;
const CHILL: f32 = 0.06;
/// Real seconds of slow motion that chill the picture fully.
const DEEP: f32 = 0.55;
/// Real seconds for which the world stays dim round a great light, and in which it dims or clears.
const HUSH: f32 = 1.7;
const DIMMING: f32 = 0.4;
const SHADE: Vec4 = Vec4::new(0.02, 0.03, 0.1, 0.42);

#[derive(Default)]
pub(crate) struct Mood {
    /// Real seconds of slow motion left, and how far the picture has followed it, from 0 to 1.
    slow_left: f32,
    slowness: f32,
    /// How far it is to follow. Brief slow motion comes often, and must not darken the day each time.
    depth: f32,
    /// Real seconds of hush left, and how far the picture has followed it, from 0 to 1.
    hush_left: f32,
    hush: f32,
    /// The screen has one flash for all causes: of a colour over the world, or else of a wound.
    flash: Flash,
    flash_colour: Option<Vec4>,
    wave: Flash,
    pub(crate) wave_centre: Vec2,
    wave_strength: f32,
}

impl Mood {
    pub(crate) fn follow(
        &mut self,
        events: &[Event],
        hero: Vec2,
        comfort: Comfort,
        real_seconds: f32,
    ) {
        self.flash.pass(real_seconds);
        self.wave.pass(real_seconds);
        self.slow_left -= real_seconds;
        self.hush_left -= real_seconds;
        for event in events {
            if let Event::Combo { .. } | Event::BossSpawn { .. } | Event::BossDefeat { .. } = event
            {
                self.hush_left = HUSH;
            }
            let (colour, wave) = match *event {
                Event::SlowMotion { seconds, .. } => {
                    self.slow_left = self.slow_left.max(seconds);
                    self.depth = (self.slow_left / DEEP).min(1.0);
                    continue;
                }
                Event::PerfectDodge { riposte: true } => (Some(PALE.extend(0.14)), 1.0),
                Event::PerfectDodge { riposte: false } => (Some(PALE.extend(0.05)), 0.6),
                Event::Combo { .. } | Event::BossDefeat { .. } => (Some(GOLD.extend(0.16)), 1.0),
                Event::HeroHit { shielded: false, .. } | Event::HeroDeath => (None, 0.0),
                _ => continue,
            };
            if comfort.flashes && self.flash.strike() {
                self.flash_colour = colour;
            }
            if wave > 0.0 && self.wave.strike() {
                (self.wave_centre, self.wave_strength) = (hero, wave * comfort.shake);
            }
        }
        let step = real_seconds / DIMMING;
        self.hush = (self.hush + if self.hush_left > 0.0 { step } else { -step }).clamp(0.0, 1.0);
        // Without flashes, the chill comes on no faster than it goes, and so stays slight.
        let onset = if comfort.flashes { CHILL } else { 3.0 * THAW };
        let wanted = if self.slow_left > 0.0 { self.depth } else { 0.0 };
        self.slowness += (wanted - self.slowness).clamp(-real_seconds / THAW, real_seconds / onset);
    }

    /// From 0 to 1.
    pub(crate) fn slowness(&self) -> f32 {
        ramp(0.0, 1.0, self.slowness)
    }

    /// In slow motion the world turns dim and blue, around a hero who stays in full colour. In a hush
    /// it dims as a stage does, since gold and rays of light are lost on sunlit grass.
    pub(crate) fn cast_on(&self, light: Light) -> Light {
        let dimmed = Light {
            sun: light.sun * 0.4,
            sky: Vec3::new(0.33, 0.36, 0.6),
            saturation: 0.85,
            haze: 0.0,
            ..light
        };
        let light = light.toward(dimmed, ramp(0.0, 1.0, self.hush));
        let chilled = Light {
            sun: Vec3::new(0.12, 0.24, 0.32),
            sky: Vec3::new(0.3, 0.45, 0.72),
            rim: PALE * 0.7,
            grade: Vec3::new(0.0, 0.02, 0.08),
            saturation: 0.25,
            darkness: 1.0,
            haze: 0.0,
            ..light
        };
        light.toward(chilled, 0.8 * self.slowness())
    }

    /// A colour and its strength.
    pub(crate) fn flash(&self) -> Vec4 {
        let colour = self.flash_colour.unwrap_or_default();
        colour.with_w(colour.w * self.flash.strength(FLASH).powi(2))
    }

    /// A colour and its strength.
    pub(crate) fn vignette(&self) -> Vec4 {
        let wound = if self.flash_colour.is_none() { self.flash.strength(FLASH) } else { 0.0 };
        let shade = SHADE.with_w(SHADE.w.lerp(0.75, self.slowness()));
        shade.lerp((DANGER * Vec3::new(0.7, 0.15, 0.8)).extend(0.7), wound)
    }

    /// Its radius and its strength, against the frame's height.
    pub(crate) fn wave(&self) -> Vec2 {
        let left = self.wave.strength(WAVE);
        Vec2::new(1.0 - left * left, 0.022 * left * self.wave_strength)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: f32 = 1.0 / 60.0;

    /// How many frames in a second of these events start a flash of the screen.
    fn flashes_in_a_second(events: &[Event], comfort: Comfort) -> usize {
        let mut mood = Mood::default();
        let mut strengths = vec![0.0];
        for frame in 0..60 {
            mood.follow(&events[frame % events.len()..][..1], Vec2::ZERO, comfort, FRAME);
            strengths.push(mood.flash().w + mood.vignette().w - SHADE.w);
        }
        strengths.windows(2).filter(|pair| pair[1] > pair[0]).count()
    }

    #[test]
    fn the_screen_flashes_three_times_a_second_at_most_and_never_when_asked_not_to() {
        let events = [Event::PerfectDodge { riposte: true }, Event::HeroDeath];
        assert_eq!(flashes_in_a_second(&events, Comfort::default()), 3);
        assert_eq!(
            flashes_in_a_second(&events, Comfort { flashes: false, ..Comfort::default() }),
            0
        );
    }

    #[test]
    fn a_hush_dims_the_day_gently_and_gives_it_back() {
        let day = Light::from(&gv_rules::content::Daylight::default());
        let mut mood = Mood { hush_left: HUSH, ..Mood::default() };
        let suns: Vec<_> = (0..180)
            .map(|_| {
                mood.follow(&[], Vec2::ZERO, Comfort::default(), FRAME);
                mood.cast_on(day).sun.x / day.sun.x
            })
            .collect();
        assert!(suns[60] < 0.5 && suns[179] == 1.0, "{suns:?}");
        assert!(suns.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.05));
    }

    #[test]
    fn the_chill_lasts_as_long_as_the_slow_motion_and_then_thaws() {
        let mut mood = Mood::default();
        let slow = [Event::SlowMotion { speed: 0.3, seconds: 0.6 }];
        mood.follow(&slow, Vec2::ZERO, Comfort::default(), FRAME);
        let mut after = |frames| {
            (0..frames).for_each(|_| mood.follow(&[], Vec2::ZERO, Comfort::default(), FRAME));
            mood.slowness()
        };
        assert_eq!([after(5), after(28), after(25)], [1.0, 1.0, 0.0]);
    }
}
