//! What a run looks like. Each frame, everything in view is added anew to a [`DrawList`].

mod actors;
mod artifacts;
mod effects;
mod hit_shapes;
mod stage;
mod world;

pub(crate) use world::{light::Light, terrain::Terrain};

use crate::{
    camera::{Camera, FollowCamera},
    comfort::Comfort,
    draw_list::DrawList,
    frame_input::{FrameInput, Viewpoint},
};
use actors::{
    boss, danger, deaths,
    flashes::{self, HitFlashes},
    hero,
    horde::{self, Sightings},
};
use effects::{
    moments,
    mood::Mood,
    motes, numbers,
    particles::{self, Particles},
};
use glam::{FloatExt, Vec2};
use gv_resources::models::Models;
use gv_rules::{
    content::{Effect, Id},
    time::TICK,
};
use stage::Stage;
use std::rc::Rc;
use world::{altar, loot, orbs, scenery, trial};

pub(crate) struct View {
    models: Rc<Models>,
    comfort: Comfort,

    canvas: DrawList,
    memory: Memory,
}

/// All that the view knows of a run, and forgets with it.
#[derive(Default)]
struct Memory {
    time: f32,
    hero: Vec2,
    follow_camera: FollowCamera,
    camera: Camera,
    light: Light,
    mood: Mood,
    thinning: Option<f32>,
    particles: Particles,
    flashes: HitFlashes,
    sightings: Sightings,
    parts: Parts,
}

/// What plays out over several frames.
#[derive(Default)]
struct Parts {
    deaths: deaths::DeathView,
    dangers: danger::DangerView,
    moments: moments::MomentView,
    numbers: numbers::Numbers,
    scenery: scenery::Scenery,
    trial: trial::TrialMarks,
    hero: hero::HeroView,
    altars: altar::AltarViews,
    artifacts: artifacts::ArtifactViews,
    bosses: boss::BossViews,
}

impl View {
    pub(crate) fn new(models: Rc<Models>) -> Self {
        let (comfort, canvas, memory) = Default::default();
        Self { models, comfort, canvas, memory }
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

    pub(crate) fn swap_canvas(&mut self, other: &mut DrawList) {
        std::mem::swap(&mut self.canvas, other);
    }

    /// Replaces the draw list with this frame's.
    pub(crate) fn draw(&mut self, frame: &FrameInput) -> &DrawList {
        self.advance(frame);
        self.canvas.clear(self.models.all().count());
        let Memory { time, camera, light, thinning, particles, flashes, sightings, parts, .. } =
            &mut self.memory;
        self.canvas.face(camera);
        let stage = &mut Stage {
            run: frame.run,
            events: frame.events,
            clock: frame.clock,
            viewpoint: frame.viewpoint,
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
        };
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
        parts.hero.draw(stage);
        parts.altars.draw(stage);
        parts.artifacts.draw(stage);
        parts.bosses.draw(stage);
        &self.canvas
    }

    /// Moves the time, the camera and the light on to this frame.
    fn advance(&mut self, frame: &FrameInput) {
        let FrameInput { run, events, clock, is_new_run, viewpoint, size } = *frame;
        let hero = run.hero().previous.lerp(run.hero().position, clock.blend);
        if is_new_run {
            self.memory = Memory { follow_camera: FollowCamera::over(hero), ..Memory::default() };
            self.memory.parts.artifacts = artifacts::ArtifactViews::of(run);
        }
        let (memory, real_seconds) = (&mut self.memory, clock.real_seconds);
        (memory.time, memory.hero) = (memory.time + clock.seconds, hero);
        memory.follow_camera.feel(events, self.comfort.shake, real_seconds);
        memory.follow_camera.follow(hero, real_seconds);
        let size = size.max(Vec2::ONE);
        memory.camera = match viewpoint {
            Viewpoint::Hero => memory.follow_camera.camera(size),
            Viewpoint::Title => memory.follow_camera.title_camera(size),
            Viewpoint::Free { eye, target } => Camera::looking_at(eye, target, size),
        };
        memory.mood.follow(events, hero, self.comfort, real_seconds);
        let keyframes = run.content().rules.light_of(&run.arena().id);
        memory.light = memory.mood.cast_on(Light::at(run.now() as f32 * TICK, keyframes));
        // The draw list still holds an earlier frame, whose glare is a good guess at this one's.
        let (thinning, lag) = (memory.thinning.unwrap_or(1.0), (-3.0 * clock.seconds).exp());
        memory.thinning = Some(self.canvas.thinning().lerp(thinning, lag));
    }
}
