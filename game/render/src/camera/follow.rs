//! The game's camera movement: it trails the hero, and shakes at heavy hits.

use super::Camera;
use glam::Vec2;
use gv_rules::run::Event;

/// How quickly it closes on the hero, for each second.
const FOLLOWING: f32 = 9.0;
/// Metres of shake at its strongest, and the share of that lost each second.
const SHAKE: f32 = 0.35;
const CALMING: f32 = 3.0;
/// Metres beyond the hero at which it looks, so that the hero is between the logo and the buttons.
const TITLE_LEAD: f32 = 2.2;

#[derive(Default)]
pub(crate) struct FollowCamera {
    focus: Vec2,
    /// From 0 to 1.
    agitation: f32,
    shake_time: f32,
}

impl FollowCamera {
    pub(crate) fn over(focus: Vec2) -> Self {
        Self { focus, ..Self::default() }
    }

    /// Shakes at heavy blows, by a `strength` from 0 to 1.
    pub(crate) fn feel(&mut self, events: &[Event], strength: f32, seconds: f32) {
        let jolt = |event: &Event| match event {
            Event::BossSpawn { .. } | Event::BossDefeat { .. } | Event::HeroDeath => 1.0,
            Event::HeroHit { .. } | Event::PropSmash { .. } => 0.7,
            Event::Combo { .. } | Event::PerfectDodge { riposte: true } => 0.5,
            _ => 0.0,
        };
        let jolts = events.iter().map(|event| jolt(event) * strength.sqrt());
        self.agitation = jolts.fold(self.agitation - CALMING * seconds, f32::max).max(0.0);
        self.shake_time = if self.agitation > 0.0 { self.shake_time + seconds } else { 0.0 };
    }

    pub(crate) fn follow(&mut self, hero: Vec2, seconds: f32) {
        self.focus = hero.lerp(self.focus, (-FOLLOWING * seconds).exp());
    }

    pub(crate) fn camera(&self, size: Vec2) -> Camera {
        Camera::over(self.focus + self.shake(), size)
    }

    pub(crate) fn title_camera(&self, size: Vec2) -> Camera {
        Camera::over(self.focus + Vec2::NEG_Y * TITLE_LEAD + self.shake(), size)
    }

    fn shake(&self) -> Vec2 {
        let direction = Vec2::new((self.shake_time * 61.0).sin(), (self.shake_time * 47.0).sin());
        direction * self.agitation.powi(2) * SHAKE
    }
}
