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
mod deaths;
mod flashes;
mod fleeting;
mod hero;
mod hit_shapes;
mod horde;
mod light;
mod loot;
mod maths;
mod model;
mod moments;
mod mood;
mod motes;
mod numbers;
mod orbs;
mod particles;
mod scenery;
mod stage;
mod terrain;
mod trial;

pub(crate) use altar::AltarView;
pub(crate) use artifact::ArtifactView;
pub(crate) use boss::BossView;
pub(crate) use camera::Camera;
pub(crate) use canvas::{Canvas, Digit, Glow, Layer, Mark, Placement};
pub(crate) use comfort::Comfort;
pub(crate) use hero::HeroView;
pub(crate) use model::{Atlas, Berth, Models};
pub(crate) use numbers::GLYPHS;
pub(crate) use stage::{Clock, Stage};
pub(crate) use terrain::Terrain;

use flashes::HitFlashes;
use glam::{FloatExt, Vec2, Vec3};
use gv_rules::{
    content::{Effect, Id},
    run::{Event, Run},
    time::TICK,
};
use horde::Sightings;
use light::Light;

use fleeting::Fleeting;
use maths::{above, quirks, ramp};
use model::Model;
use mood::Mood;
use particles::Particles;
use std::rc::Rc;

/// Kept for what hurts the hero.
const DANGER: Vec3 = Vec3::new(1.0, 0.24, 0.08);
/// The bright line around that.
const WARNING: Vec3 = Vec3::new(1.0, 0.9, 0.7);
/// Kept for combos and rewards.
const GOLD: Vec3 = Vec3::new(1.0, 0.8, 0.25);
/// The hero's own light.
const PALE: Vec3 = Vec3::new(0.62, 0.92, 1.0);

pub(crate) struct View {
    models: Rc<Models>,
    comfort: Comfort,
    pub(crate) is_behind_title: bool,
    canvas: Canvas,
    memory: Memory,
}

/// All that the view knows of a run, and forgets with it.
#[derive(Default)]
struct Memory {
    time: f32,
    hero: Vec2,
    camera: Camera,
    light: Light,
    mood: Mood,
    thinning: Option<f32>,
    particles: Particles,
    flashes: HitFlashes,
    sightings: Sightings,
    parts: Parts,
}

/// What plays out over several frames, and has no script.
#[derive(Default)]
struct Parts {
    deaths: deaths::DeathView,
    dangers: danger::DangerView,
    moments: moments::MomentView,
    numbers: numbers::Numbers,
    scenery: scenery::Scenery,
    trial: trial::TrialMarks,
}

impl View {
    pub(crate) fn new(models: Rc<Models>) -> Self {
        let (comfort, canvas, memory) = Default::default();
        Self { models, comfort, is_behind_title: false, canvas, memory }
    }

    pub(crate) fn set_comfort(&mut self, comfort: Comfort) {
        self.comfort = comfort;
    }

    /// For other content. The next frame must be that of a new run.
    pub(crate) fn set_models(&mut self, models: Rc<Models>) {
        self.models = models;
    }

    pub(crate) fn comfort(&self) -> Comfort {
        self.comfort
    }

    pub(crate) fn camera(&self) -> &Camera {
        &self.memory.camera
    }

    /// The affix of each elite in view, and the place in front of its feet.
    pub(crate) fn elites(&self) -> &[(Id<Effect>, Vec2)] {
        &self.memory.sightings.elites
    }

    pub(crate) fn time(&self) -> f32 {
        self.memory.time
    }

    pub(crate) fn hero(&self) -> Vec2 {
        self.memory.hero
    }

    pub(crate) fn light(&self) -> &Light {
        &self.memory.light
    }

    pub(crate) fn mood(&self) -> &Mood {
        &self.memory.mood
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
        let Memory { time, camera, light, thinning, particles, flashes, sightings, .. } =
            &mut self.memory;
        Stage {
            run,
            events,
            clock,
            is_new_run,
            time: *time,
            comfort: self.comfort,
            light: *light,
            thinning: thinning.unwrap_or(1.0),
            models: &self.models,
            camera,
            canvas: &mut self.canvas,
            particles,
            flashes,
            sightings,
        }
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
            self.memory = Memory { camera: Camera::over(hero), ..Memory::default() };
        }
        let (memory, real_seconds) = (&mut self.memory, clock.real_seconds);
        (memory.time, memory.hero) = (memory.time + clock.seconds, hero);
        memory.camera.is_behind_title = self.is_behind_title;
        memory.camera.feel(events, self.comfort.shake, real_seconds);
        memory.camera.follow(hero, real_seconds, size);
        memory.mood.follow(events, hero, self.comfort, real_seconds);
        let keyframes = run.content().rules.light_of(&run.arena().id);
        memory.light = memory.mood.cast_on(Light::at(run.now() as f32 * TICK, keyframes));
        // The canvas still holds an earlier frame, whose glare is a good guess at this one's.
        let (thinning, lag) = (memory.thinning.unwrap_or(1.0), (-3.0 * clock.seconds).exp());
        memory.thinning = Some(self.canvas.thinning().lerp(thinning, lag));
        self.canvas.clear(self.models.all().count());

        let mut parts = std::mem::take(&mut memory.parts);
        let stage = &mut self.stage(run, events, clock, is_new_run);
        flashes::follow(stage);
        parts.scenery.draw(stage);
        motes::draw(stage);
        orbs::draw(stage);
        loot::draw(stage);
        horde::draw(stage);
        parts.trial.draw(stage);
        parts.deaths.draw(stage);
        parts.dangers.draw(stage);
        parts.moments.draw(stage);
        parts.numbers.draw(stage);
        particles::draw(stage);
        if stage.comfort.hit_shapes {
            hit_shapes::draw(stage);
        }
        self.memory.parts = parts;
    }
}
