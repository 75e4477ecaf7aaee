//! What every part of the view draws with.

use super::{
    actors::{flashes::HitFlashes, horde::Sightings},
    effects::particles::Particles,
    world::light::Light,
};
use crate::{
    camera::Camera,
    comfort::Comfort,
    draw_list::DrawList,
    frame_input::{Clock, Viewpoint},
};
use glam::Vec2;
use gv_resources::models::Models;
use gv_rules::{
    run::{Event, Run},
    time::{TICK, Tick},
};

/// One frame in the making: the run to show, and what to show it with.
pub(crate) struct Stage<'a> {
    pub(crate) run: &'a Run,
    pub(super) events: &'a [Event],
    pub(super) clock: Clock,
    pub(super) viewpoint: Viewpoint,
    /// Seconds of the run's time that the view has seen; it goes on after the hero's death.
    pub(super) time: f32,
    pub(super) comfort: Comfort,
    pub(super) light: Light,
    /// A factor on the player's own light, which falls when there is too much of it.
    pub(super) thinning: f32,
    pub(super) models: &'a Models,
    pub(super) camera: &'a Camera,
    pub(super) canvas: &'a mut DrawList,
    pub(super) particles: &'a mut Particles,
    pub(super) flashes: &'a mut HitFlashes,
    pub(super) sightings: &'a mut Sightings,
}

impl Stage<'_> {
    pub(crate) fn hero_position(&self) -> Vec2 {
        self.between(self.run.hero().previous, self.run.hero().position)
    }

    /// Draws effects that are the player's own: they yield to the setting, and to each other.
    pub(super) fn with_own_effects(&mut self, draw: impl FnOnce(&mut Self)) {
        let opacity = self.comfort.effect_opacity;
        self.canvas.own = Some((opacity, opacity * self.thinning));
        draw(self);
        self.canvas.own = None;
    }

    pub(super) fn between(&self, previous: Vec2, position: Vec2) -> Vec2 {
        previous.lerp(position, self.clock.blend)
    }

    /// Seconds since a tick was played.
    pub(super) fn since(&self, tick: Tick) -> f32 {
        ((i64::from(self.run.now()) - i64::from(tick) - 1) as f32 + self.clock.blend).max(0.0)
            * TICK
    }

    /// How far the frame lies between two ticks, from 0 to 1.
    pub(super) fn progress(&self, began: Tick, ends: Tick) -> f32 {
        (self.since(began) / (ends.saturating_sub(began).max(1) as f32 * TICK)).min(1.0)
    }
}
