//! The [`Renderer`], which is the crate's entry point.

use crate::{
    accessibility::Accessibility,
    camera::Camera,
    draw_list::DrawList,
    frame_input::FrameInput,
    gpu::{Pass, Shaders, driver},
    view::{Light, PosedLook, Terrain, View},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, pool::Handle},
    graphics::{error::FrameworkError, framebuffer::ReadTarget},
    gui::draw::DrawingContext,
    renderer::{QualitySettings, Renderer as EngineRenderer},
    scene::Scene,
};
use glam::{UVec2, Vec2};
use gv_resources::{failure::Failure, models::Models, quality::Quality, scripts::Ground};
use gv_rules::{
    arena::Arena,
    content::{Effect, Id},
    run::Run,
};
use image::{DynamicImage, RgbImage, RgbaImage};
use std::{cell::RefCell, rc::Rc};

/// Draws whole frames of any run, from any camera.
///
/// [`build_frame`](Self::build_frame) makes a frame's draw list, and needs no GPU.
/// [`submit`](Self::submit) hands that list to a render pass, which Fyrox runs when it next draws a
/// scene, once the renderer has been [attached](Self::attach).
pub struct Renderer {
    view: View,
    pass: Rc<RefCell<Pass>>,
    /// The arena and colours that the pass's terrain was built from.
    terrain_source: Option<(Arena, Ground)>,
}

fn failure(error: FrameworkError) -> Failure {
    Failure::System(format!("the game can't be drawn: {error}"))
}

impl Renderer {
    /// `models` must be those of the content whose runs will be drawn.
    pub fn new(shaders: Shaders, models: Rc<Models>) -> Self {
        let pass = Rc::new(RefCell::new(Pass::new(shaders, models.clone())));
        Self { view: View::new(models), pass, terrain_source: None }
    }

    /// Replaces the models after the content has changed. The next frame must set `is_new_run`.
    pub fn set_models(&mut self, models: Rc<Models>) {
        self.terrain_source = None;
        self.view.set_models(models.clone());
        self.pass.borrow_mut().set_models(models);
    }

    pub fn set_accessibility(&mut self, accessibility: Accessibility) {
        self.view.set_accessibility(accessibility);
    }

    /// Advances animations and effects by the frame's length, and builds the frame's draw list.
    pub fn build_frame(&mut self, frame: &FrameInput) -> &DrawList {
        self.view.draw(frame)
    }

    /// Adds a look to the frame that was last built.
    pub fn add_look(&mut self, posed: &PosedLook) {
        self.view.add_look(posed);
    }

    /// Hands the frame that was last built of this run to the GPU pass. `ground` has the arena's
    /// colours.
    pub fn submit(&mut self, run: &Run, ground: &Ground, quality: Quality) {
        let (arena, mut pass) = (run.arena(), self.pass.borrow_mut());
        if !self.terrain_source.as_ref().is_some_and(|it| it.0 == *arena && it.1 == *ground) {
            pass.set_terrain(Terrain::new(run, self.view.camera().relief(), ground));
            self.terrain_source = Some((arena.clone(), ground.clone()));
        }
        pass.take_frame(&mut self.view, quality);
    }

    /// Returns the last frame's camera.
    pub fn camera(&self) -> &Camera {
        self.view.camera()
    }

    /// Returns the last frame's daylight.
    pub fn light(&self) -> &Light {
        self.view.light()
    }

    /// Returns the hero's interpolated position in the last frame.
    pub fn hero_position(&self) -> Vec2 {
        self.view.hero()
    }

    /// Returns the affix of each elite in the last frame, with the place of its name on the screen,
    /// as [`Camera::project`] gives it.
    pub fn elites(&self) -> &[(Id<Effect>, Vec2)] {
        self.view.elites()
    }

    /// Adds the render pass to Fyrox's renderer, and returns the GPU's name and driver. With
    /// `may_lower`, the pass falls back to a lower quality if the driver fails at the requested
    /// one.
    pub fn attach(&self, engine: &mut EngineRenderer, may_lower: bool) -> Result<String, Failure> {
        let mut settings = QualitySettings::low();
        settings.csm_settings.enabled = false;
        engine.set_quality_settings(&settings).map_err(failure)?;
        Ok(self.add_pass(engine, may_lower))
    }

    /// Like [`attach`](Self::attach), for an engine whose own quality settings must stay.
    pub fn add_pass(&self, engine: &mut EngineRenderer, may_lower: bool) -> String {
        let gpu = driver::describe(engine.graphics_server());
        Log::info(format!("GPU: {gpu}"));
        let mut pass = self.pass.borrow_mut();
        (pass.is_software, pass.may_lower) = (driver::is_software(&gpu), may_lower);
        engine.add_render_pass(self.pass.clone());
        gpu
    }

    /// Limits the pass to one of the engine's scenes. It draws in none for [`Handle::NONE`].
    pub fn set_scene(&self, scene: Handle<Scene>) {
        self.pass.borrow_mut().scene = Some(scene);
    }

    /// Whether the driver is a software rasteriser.
    pub fn is_software(&self) -> bool {
        self.pass.borrow().is_software
    }

    pub fn set_gpu_timer(&self, is_on: bool) {
        self.pass.borrow_mut().is_timed = is_on;
    }

    /// How long the GPU worked on a recent frame, if the timer is on and the driver has one.
    pub fn gpu_seconds(&self) -> Option<f32> {
        self.pass.borrow().timer.seconds
    }

    /// Returns whether the pass has fallen back to a lower quality since the last call.
    pub fn take_lowered(&self) -> bool {
        std::mem::take(&mut self.pass.borrow_mut().has_lowered)
    }

    /// Fails if the last frame could not be drawn at all.
    pub fn take_failure(&self) -> Result<(), Failure> {
        self.pass.borrow_mut().error.take().map(failure).map_or(Ok(()), Err)
    }

    /// With a size, the pass draws straight into a window of that size. With none, it draws into
    /// the scene's own target, among the nodes that Fyrox has drawn.
    pub fn set_window(&self, size: Option<UVec2>) {
        self.pass.borrow_mut().window = size;
    }

    /// Draws the submitted frame off screen, with the interface over it. The scene must have a
    /// render target of this size.
    pub fn screenshot(
        &self,
        size: UVec2,
        overlay: DrawingContext,
        (handle, scene): (Handle<Scene>, &Scene),
        engine: &mut EngineRenderer,
        resources: &ResourceManager,
    ) -> Result<RgbImage, Failure> {
        self.pass.borrow_mut().ui_overlay = Some(overlay);
        self.set_window(None);
        let drawn = engine.render_scene(handle, scene, 0.0, 0.0, resources).map_err(failure)?;
        self.take_failure()?;
        let pixels = drawn.scene_data.ldr_scene_framebuffer.read_pixels(ReadTarget::Color(0));
        let image = pixels.and_then(|pixels| RgbaImage::from_raw(size.x, size.y, pixels));
        let image = image.ok_or(Failure::System("the frame can't be read back".into()))?;
        Ok(DynamicImage::from(image).flipv().into_rgb8())
    }
}
