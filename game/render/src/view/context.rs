//! The context that every part of the view draws with.

use super::{
    actors::{fall::Fall, flashes::HitFlashes, horde::VisibleMonsters},
    effects::particles::Particles,
    world::light::Light,
};
use crate::{
    accessibility::Accessibility,
    camera::Camera,
    draw_list::DrawList,
    frame_input::{Clock, Viewpoint},
    relief::Relief,
};
use glam::Vec2;
use gv_resources::models::Models;
use gv_rules::{
    run::{Event, Run},
    time::{TICK, Tick},
};

/// The run to show in this frame, the draw list to fill, and the state that all views share.
pub(crate) struct ViewContext<'a> {
    pub(crate) run: &'a Run,
    pub(super) events: &'a [Event],
    pub(super) clock: Clock,
    pub(super) viewpoint: Viewpoint,
    /// The game time that the view has seen, in seconds. It continues after the hero's death.
    pub(super) time: f32,
    /// The real time that it has seen. What blinks follows this, so a fast replay doesn't flash.
    pub(super) real_time: f32,
    pub(super) fall: Fall,
    /// The seconds since the final boss fell, while the run waits for its ending.
    pub(super) victory: Option<f32>,
    pub(super) accessibility: Accessibility,
    pub(super) light: Light,
    /// How far the dawn of a victory has come, from 0 to 1.
    pub(super) dawn: f32,
    /// The factor on the opacity of the player's effects, which falls when they cover too much.
    pub(super) glare_scale: f32,
    pub(super) models: &'a Models,
    pub(super) camera: &'a Camera,
    pub(super) relief: &'a Relief,
    pub(super) draw_list: &'a mut DrawList,
    pub(super) particles: &'a mut Particles,
    pub(super) flashes: &'a mut HitFlashes,
    pub(super) visible: &'a mut VisibleMonsters,
}

impl ViewContext<'_> {
    pub(crate) fn hero_position(&self) -> Vec2 {
        self.interpolate(self.run.hero().previous, self.run.hero().position) + self.fall.offset()
    }

    /// Whether the rules stand still for good, or until the ending, so that attacks would hang in the air.
    pub(super) fn is_fight_over(&self) -> bool {
        self.run.is_over() || self.victory.is_some()
    }

    /// Draws the player's own effects, which are faded by the opacity setting and the glare budget.
    pub(super) fn with_player_effects(&mut self, draw: impl FnOnce(&mut Self)) {
        let opacity = self.accessibility.effect_opacity;
        self.draw_list.player_effects = Some((opacity, opacity * self.glare_scale));
        draw(self);
        self.draw_list.player_effects = None;
    }

    pub(super) fn interpolate(&self, previous: Vec2, position: Vec2) -> Vec2 {
        previous.lerp(position, self.clock.blend)
    }

    /// Returns the seconds since a tick was played.
    pub(super) fn since(&self, tick: Tick) -> f32 {
        ((i64::from(self.run.now()) - i64::from(tick) - 1) as f32 + self.clock.blend).max(0.0)
            * TICK
    }

    /// Returns how far the frame lies between the ticks `began` and `ends`, from 0 to 1.
    pub(super) fn progress(&self, began: Tick, ends: Tick) -> f32 {
        (self.since(began) / (ends.saturating_sub(began).max(1) as f32 * TICK)).min(1.0)
    }
}
