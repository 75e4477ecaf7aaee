//! What a run looks like. Each frame, everything is drawn anew onto a [`Canvas`]: the crowd and the
//! scenery from here, and the hero, artifacts, altars and bosses from their scripts.

mod altar;
mod animator;
mod artifact;
mod boss;
mod camera;
mod canvas;
mod comfort;
mod danger;
mod hero;
mod horde;
mod loot;
mod model;
mod orbs;
mod particles;
mod scenery;
mod terrain;

pub(crate) use altar::AltarView;
pub(crate) use artifact::ArtifactView;
pub(crate) use boss::BossView;
pub(crate) use camera::Camera;
pub(crate) use canvas::{Canvas, Glow, Layer, Mark, Placement};
pub(crate) use comfort::Comfort;
pub(crate) use hero::HeroView;
pub(crate) use model::{Model, Models};
pub(crate) use terrain::Terrain;

use glam::{Vec2, Vec3};
use gv_rules::{
    run::{Event, Run},
    time::{TICK, Tick},
};
use particles::Particles;
use std::rc::Rc;

/// Toward the sun, with length one.
pub(crate) const SUN: Vec3 = Vec3::new(-0.48, 0.8, 0.36);

/// Kept for what hurts the hero.
const DANGER: Vec3 = Vec3::new(1.0, 0.24, 0.08);
/// Kept for combos and rewards.
const GOLD: Vec3 = Vec3::new(1.0, 0.8, 0.25);
/// The hero's own light.
const PALE: Vec3 = Vec3::new(0.62, 0.92, 1.0);

#[derive(Clone, Copy, Default)]
pub(crate) struct Clock {
    /// How far the frame lies between the last two ticks, from 0 to 1.
    pub(crate) blend: f32,
    /// The frame's length in the run's time: less in slow motion, none in a menu.
    pub(crate) seconds: f32,
    pub(crate) real_seconds: f32,
}

/// One frame in the making: the run to show, and what to show it with.
pub(crate) struct Stage<'a> {
    pub(crate) run: &'a Run,
    events: &'a [Event],
    clock: Clock,
    is_new_run: bool,
    /// Seconds of the run's time that the view has seen; it goes on after the hero's death.
    time: f32,
    models: &'a Models,
    camera: &'a Camera,
    canvas: &'a mut Canvas,
    particles: &'a mut Particles,
}

impl Stage<'_> {
    pub(crate) fn hero_position(&self) -> Vec2 {
        self.between(self.run.hero().previous, self.run.hero().position)
    }

    fn between(&self, previous: Vec2, position: Vec2) -> Vec2 {
        previous.lerp(position, self.clock.blend)
    }

    /// Seconds since a tick was played.
    fn since(&self, tick: Tick) -> f32 {
        ((i64::from(self.run.now()) - i64::from(tick) - 1) as f32 + self.clock.blend).max(0.0)
            * TICK
    }

    /// How far the frame lies between two ticks, from 0 to 1.
    fn progress(&self, began: Tick, ends: Tick) -> f32 {
        (self.since(began) / (ends.saturating_sub(began).max(1) as f32 * TICK)).min(1.0)
    }
}

/// A place on the ground, at a height.
fn above(ground: Vec2, height: f32) -> Vec3 {
    Vec3::new(ground.x, height, ground.y)
}

/// 0 up to `from`, 1 from `to`, and smooth between.
fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Things that play out once and are gone, each with its age in seconds.
#[derive(Clone, Debug)]
struct Fleeting<T>(Vec<(T, f32)>);

impl<T> Default for Fleeting<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Fleeting<T> {
    const MOST: usize = 256;

    fn add(&mut self, item: T) {
        if self.0.len() < Self::MOST {
            self.0.push((item, 0.0));
        }
    }

    /// Shows each at its age, for as long as `show` says that it lasts.
    fn play(&mut self, stage: &mut Stage, mut show: impl FnMut(&T, f32, &mut Stage) -> bool) {
        self.0.retain_mut(|(item, age)| {
            *age += stage.clock.seconds;
            show(item, *age, stage)
        });
    }
}

pub(crate) struct View {
    models: Rc<Models>,
    comfort: Comfort,
    camera: Camera,
    canvas: Canvas,
    particles: Particles,
    time: f32,
    horde: horde::HordeView,
    dangers: danger::DangerView,
}

impl View {
    pub(crate) fn new(models: Rc<Models>) -> Self {
        let (comfort, camera, canvas, particles, horde, dangers) = Default::default();
        Self { models, comfort, camera, canvas, particles, time: 0.0, horde, dangers }
    }

    pub(crate) fn set_comfort(&mut self, comfort: Comfort) {
        self.comfort = comfort;
    }

    /// For other content. The next frame must be that of a new run.
    pub(crate) fn set_models(&mut self, models: Rc<Models>) {
        self.models = models;
    }

    pub(crate) fn camera(&self) -> &Camera {
        &self.camera
    }

    pub(crate) fn time(&self) -> f32 {
        self.time
    }

    pub(crate) fn swap_canvas(&mut self, other: &mut Canvas) {
        std::mem::swap(&mut self.canvas, other);
    }

    pub(crate) fn stage<'a>(
        &'a mut self,
        run: &'a Run,
        events: &'a [Event],
        clock: Clock,
        is_new_run: bool,
    ) -> Stage<'a> {
        let Self { models, camera, canvas, particles, time, .. } = self;
        Stage { run, events, clock, is_new_run, time: *time, models, camera, canvas, particles }
    }

    /// Clears the canvas, and draws all that has no script. `size` is the frame's, in pixels.
    pub(crate) fn begin_frame(
        &mut self,
        run: &Run,
        events: &[Event],
        clock: Clock,
        is_new_run: bool,
        size: Vec2,
    ) {
        let hero = run.hero().previous.lerp(run.hero().position, clock.blend);
        if is_new_run {
            let (camera, comfort) = (Camera::over(hero), self.comfort);
            *self = Self { camera, comfort, ..Self::new(self.models.clone()) };
        }
        self.time += clock.seconds;
        self.camera.feel(events, self.comfort.shake, clock.real_seconds);
        self.camera.follow(hero, clock.real_seconds, size);
        self.canvas.clear(self.models.all().count());
        let (mut horde, mut dangers) =
            (std::mem::take(&mut self.horde), std::mem::take(&mut self.dangers));
        let stage = &mut self.stage(run, events, clock, is_new_run);
        scenery::draw(stage);
        orbs::draw(stage);
        loot::draw(stage);
        horde.draw(stage);
        dangers.draw(stage);
        particles::draw(stage);
        (self.horde, self.dangers) = (horde, dangers);
    }
}
