//! Full-screen effects: the slow motion tint, dimming, low HP, a death, flashes, the shockwave and the vignette.

use crate::{
    accessibility::Accessibility,
    maths::ramp,
    palette::{DANGER, GOLD, OMEN, PALE},
    view::{actors::flashes::Flash, world::light::Light},
};
use glam::{FloatExt, Vec2, Vec3, Vec4};
use gv_rules::run::Event;

/// The durations of a flash and a shockwave, and of the slow motion tint's fades, in real seconds.
const FLASH_SECONDS: f32 = 0.3;
const WAVE_SECONDS: f32 = 0.55;
const TINT_FADE_OUT: f32 = 0.3;
const TINT_FADE_IN: f32 = 0.06;
/// Slow motion of this many real seconds gets the full tint.
const FULL_TINT_SECONDS: f32 = 0.55;
/// How long the world stays dim for a combo, a boss or a revival, and how long each fade takes, in real
/// seconds.
const DIM_SECONDS: f32 = 1.7;
const DIM_FADE: f32 = 0.4;
const VIGNETTE: Vec4 = Vec4::new(0.02, 0.02, 0.09, 0.5);
/// The vignette while the hero's HP are low. It is steady, and so is not a flash.
const LOW_HP_VIGNETTE: Vec4 = Vec4::new(0.36, 0.0, 0.06, 0.72);
/// How long that takes to come or go, and the world to darken at a death, in real seconds.
const HEALTH_FADE: f32 = 0.8;

#[derive(Default)]
pub(crate) struct ScreenEffects {
    /// The real seconds of slow motion that remain, and the strength of its tint, from 0 to 1.
    slow_left: f32,
    slow_motion_tint: f32,
    /// The strength that the tint is fading to. Brief slow motion is frequent, so it gets less.
    target_tint: f32,
    /// The real seconds of dimming that remain, and its strength, from 0 to 1.
    dim_left: f32,
    dimming: f32,
    /// All causes share one rate-limited flash. With no `flash_colour`, it is the damage vignette.
    flash: Flash,
    flash_colour: Option<Vec4>,
    wave: Flash,
    pub(crate) wave_centre: Vec2,
    wave_strength: f32,
    /// How far the looks of low HP and of a death have come, from 0 to 1.
    low_hp: f32,
    death: f32,
}

impl ScreenEffects {
    pub(crate) fn update(
        &mut self,
        events: &[Event],
        hero: Vec2,
        accessibility: Accessibility,
        real_seconds: f32,
    ) {
        self.flash.advance(real_seconds);
        self.wave.advance(real_seconds);
        self.slow_left -= real_seconds;
        self.dim_left -= real_seconds;
        for event in events {
            if let Event::Combo { .. }
            | Event::BossSpawn { .. }
            | Event::BossPhase { .. }
            | Event::Finale { .. }
            | Event::BossDefeat { .. }
            | Event::Revive { .. } = event
            {
                self.dim_left = DIM_SECONDS;
            }
            let (colour, wave) = match *event {
                Event::SlowMotion { seconds, .. } => {
                    self.slow_left = self.slow_left.max(seconds);
                    self.target_tint = (self.slow_left / FULL_TINT_SECONDS).min(1.0);
                    continue;
                }
                Event::PerfectDodge { riposte: true } => (Some(PALE.extend(0.14)), 1.0),
                Event::PerfectDodge { riposte: false } => (Some(PALE.extend(0.05)), 0.6),
                Event::Combo { .. } | Event::BossDefeat { .. } | Event::Revive { .. } => {
                    (Some(GOLD.extend(0.16)), 1.0)
                }
                Event::BossPhase { .. } | Event::Finale { .. } => (Some(OMEN.extend(0.14)), 1.0),
                Event::HeroHit { shielded: false, .. } | Event::HeroDeath => (None, 0.0),
                _ => continue,
            };
            if accessibility.flashes && self.flash.trigger() {
                self.flash_colour = colour;
            }
            if wave > 0.0 && self.wave.trigger() {
                (self.wave_centre, self.wave_strength) = (hero, wave * accessibility.shake);
            }
        }
        let step = real_seconds / DIM_FADE;
        self.dimming =
            (self.dimming + if self.dim_left > 0.0 { step } else { -step }).clamp(0.0, 1.0);
        // With flashes turned off, the tint fades in no faster than it fades out, and so stays
        // slight.
        let onset = if accessibility.flashes { TINT_FADE_IN } else { 3.0 * TINT_FADE_OUT };
        let wanted = if self.slow_left > 0.0 { self.target_tint } else { 0.0 };
        self.slow_motion_tint += (wanted - self.slow_motion_tint)
            .clamp(-real_seconds / TINT_FADE_OUT, real_seconds / onset);
    }

    pub(crate) fn follow_health(&mut self, is_low: bool, is_dead: bool, real_seconds: f32) {
        let step = real_seconds / HEALTH_FADE;
        for (share, is_on) in [(&mut self.low_hp, is_low), (&mut self.death, is_dead)] {
            *share = (*share + if is_on { step } else { -step }).clamp(0.0, 1.0);
        }
    }

    /// Returns the strength of the slow motion tint, from 0 to 1.
    pub(crate) fn slow_motion_tint(&self) -> f32 {
        ramp(0.0, 1.0, self.slow_motion_tint)
    }

    /// Returns the light with these effects applied. Slow motion turns the world dim and blue,
    /// while the hero stays in full colour. Dimming helps gold and light rays, which don't show on
    /// sunlit grass.
    pub(crate) fn apply_to(&self, light: Light) -> Light {
        let dimmed = Light {
            sun: light.sun * 0.48,
            sky: light.sky.lerp(Vec3::new(0.42, 0.44, 0.62), 0.4),
            haze: 0.0,
            ..light
        };
        let light = light.lerp(dimmed, ramp(0.0, 1.0, self.dimming));
        let tinted = Light {
            sun: light.sun * Vec3::new(0.5, 0.8, 1.0),
            sky: Vec3::new(0.25, 0.42, 0.72),
            rim: PALE * 0.7,
            grade: Vec3::new(0.0, 0.02, 0.08),
            saturation: 0.7,
            haze: 0.0,
            ..light
        };
        let dusk =
            Light { saturation: 0.6, darkness: 1.0, sky: Vec3::new(0.3, 0.3, 0.52), ..dimmed };
        light.lerp(tinted, 0.35 * self.slow_motion_tint()).lerp(dusk, ramp(0.0, 1.0, self.death))
    }

    /// Returns the screen flash's colour, with its strength in `w`.
    pub(crate) fn flash(&self) -> Vec4 {
        let colour = self.flash_colour.unwrap_or_default();
        colour.with_w(colour.w * self.flash.strength(FLASH_SECONDS).powi(2))
    }

    /// Returns the vignette's colour, with its strength in `w`.
    pub(crate) fn vignette(&self) -> Vec4 {
        let damage =
            if self.flash_colour.is_none() { self.flash.strength(FLASH_SECONDS) } else { 0.0 };
        let shade = VIGNETTE.with_w(VIGNETTE.w.lerp(0.75, self.slow_motion_tint()));
        let shade = shade.lerp(LOW_HP_VIGNETTE, self.low_hp).lerp(VIGNETTE.with_w(0.8), self.death);
        shade.lerp((DANGER * Vec3::new(0.5, 0.1, 0.8)).extend(shade.w.max(0.6)), damage)
    }

    /// Returns the shockwave's radius and strength, as shares of the frame's height.
    pub(crate) fn wave(&self) -> Vec2 {
        let left = self.wave.strength(WAVE_SECONDS);
        Vec2::new(1.0 - left * left, 0.022 * left * self.wave_strength)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: f32 = 1.0 / 60.0;

    /// Counts the screen flashes that one second of these events starts.
    fn flashes_in_a_second(events: &[Event], accessibility: Accessibility) -> usize {
        let mut screen_effects = ScreenEffects::default();
        let mut strengths = vec![0.0];
        for frame in 0..60 {
            screen_effects.update(
                &events[frame % events.len()..][..1],
                Vec2::ZERO,
                accessibility,
                FRAME,
            );
            strengths.push(screen_effects.flash().w + screen_effects.vignette().w - VIGNETTE.w);
        }
        strengths.windows(2).filter(|pair| pair[1] > pair[0]).count()
    }

    #[test]
    fn the_screen_flashes_three_times_a_second_at_most_and_never_when_asked_not_to() {
        let events = [Event::PerfectDodge { riposte: true }, Event::HeroDeath];
        assert_eq!(flashes_in_a_second(&events, Accessibility::default()), 3);
        assert_eq!(
            flashes_in_a_second(
                &events,
                Accessibility { flashes: false, ..Accessibility::default() }
            ),
            0
        );
    }

    #[test]
    fn dimming_darkens_the_day_gently_and_then_restores_it() {
        let day = Light::from(&gv_rules::content::Daylight::default());
        let mut screen_effects =
            ScreenEffects { dim_left: DIM_SECONDS, ..ScreenEffects::default() };
        let suns: Vec<_> = (0..180)
            .map(|_| {
                screen_effects.update(&[], Vec2::ZERO, Accessibility::default(), FRAME);
                screen_effects.apply_to(day).sun.x / day.sun.x
            })
            .collect();
        assert!(suns[60] < 0.5 && suns[179] == 1.0, "{suns:?}");
        assert!(suns.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.05));
    }

    #[test]
    fn the_tint_lasts_as_long_as_the_slow_motion_and_then_fades() {
        let mut screen_effects = ScreenEffects::default();
        let slow = [Event::SlowMotion { speed: 0.3, seconds: 0.6 }];
        screen_effects.update(&slow, Vec2::ZERO, Accessibility::default(), FRAME);
        let mut after = |frames| {
            (0..frames).for_each(|_| {
                screen_effects.update(&[], Vec2::ZERO, Accessibility::default(), FRAME)
            });
            screen_effects.slow_motion_tint()
        };
        assert_eq!([after(5), after(28), after(25)], [1.0, 1.0, 0.0]);
    }
}
