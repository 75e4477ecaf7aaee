//! The game's camera movement: a smoothed follow of the hero, and screen shake at heavy hits.

use super::{Camera, Framing, Lens};
use crate::{maths::at_height, relief::Relief};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use gv_rules::run::Event;

/// The rate of the exponential smoothing with which the camera follows the hero, per second.
const FOLLOW_RATE: f32 = 9.0;
/// It follows the hero's height more slowly, so that a bank or a step doesn't jolt it.
const CLIMB_RATE: f32 = 3.5;
/// The amplitude of the strongest shake, in metres, and the share of it that decays each second.
const MAX_SHAKE: f32 = 0.35;
const SHAKE_DECAY: f32 = 3.0;
/// The title's camera is lower and closer than the fight's, so that bodies are seen as figures.
const TITLE_PITCH: f32 = 25.0_f32.to_radians();
const TITLE_DISTANCE: f32 = 24.0;
/// How far above the hero's feet it looks, in metres. This puts the hero between the logo and the
/// buttons.
const TITLE_RISE: f32 = 1.6;

#[derive(Default)]
pub(crate) struct FollowCamera {
    focus: Vec3,
    framing: Framing,
    /// The current amount of shake, from 0 to 1. The amplitude follows its square.
    shake_amount: f32,
    shake_time: f32,
}

impl FollowCamera {
    pub(crate) fn over(focus: Vec3, framing: Framing) -> Self {
        Self { focus, framing, ..Self::default() }
    }

    /// Decays the shake, and adds to it for heavy hits. `strength` is the player's setting, from 0
    /// to 1.
    pub(crate) fn update_shake(&mut self, events: &[Event], strength: f32, seconds: f32) {
        let impulse = |event: &Event| match event {
            Event::BossSpawn { .. }
            | Event::BossDefeat { .. }
            | Event::HeroDeath
            | Event::BossPhase { .. }
            | Event::Finale { .. } => 1.0,
            Event::HeroHit { .. } | Event::PropSmash { .. } | Event::Revive { .. } => 0.7,
            Event::Combo { .. }
            | Event::SiteGuards { .. }
            | Event::Grab { .. }
            | Event::PerfectDodge { riposte: true } => 0.5,
            _ => 0.0,
        };
        let impulses = events.iter().map(|event| impulse(event) * strength.sqrt());
        self.shake_amount =
            impulses.fold(self.shake_amount - SHAKE_DECAY * seconds, f32::max).max(0.0);
        self.shake_time = if self.shake_amount > 0.0 { self.shake_time + seconds } else { 0.0 };
    }

    pub(crate) fn follow(&mut self, hero: Vec3, framing: Framing, seconds: f32) {
        self.framing.approach(framing, seconds);
        let place = hero.xz().lerp(self.focus.xz(), (-FOLLOW_RATE * seconds).exp());
        self.focus = at_height(place, hero.y.lerp(self.focus.y, (-CLIMB_RATE * seconds).exp()));
    }

    pub(crate) fn framing(&self) -> Framing {
        self.framing
    }

    pub(crate) fn height(&self) -> f32 {
        self.focus.y
    }

    pub(crate) fn camera(&self, size: Vec2, relief: &Relief) -> Camera {
        let Framing { zoom, shift } = self.framing;
        Camera::zoomed(self.focus + at_height(shift, 0.0) + self.shake(), zoom, size, relief)
    }

    pub(crate) fn title_camera(&self, size: Vec2, relief: &Relief) -> Camera {
        let target = self.focus + Vec3::Y * TITLE_RISE;
        let eye = target + Vec3::new(0.0, TITLE_PITCH.sin(), TITLE_PITCH.cos()) * TITLE_DISTANCE;
        // It stays clear of any hill that it passes over.
        Camera::looking_at(eye.max(relief.above(eye.xz(), 6.0)), target, Lens::GAME, size, relief)
    }

    fn shake(&self) -> Vec3 {
        let direction = Vec2::new((self.shake_time * 61.0).sin(), (self.shake_time * 47.0).sin());
        at_height(direction, 0.0) * self.shake_amount.powi(2) * MAX_SHAKE
    }
}
