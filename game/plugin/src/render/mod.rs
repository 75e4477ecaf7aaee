//! Puts the view's canvas on the screen, as a render pass of the Fyrox scene.
//!
//! Fyrox draws each node with its own call, so nothing numerous is a node: a frame takes a fixed
//! few instanced calls, however much is in it.

mod brush;
mod buffers;
mod digits;
mod driver;
mod frame;
mod models;
mod pass;
mod programs;
mod targets;
mod uniforms;

pub(crate) use programs::Shaders;

use crate::{
    failure::Failure,
    game::Quality,
    level::{Level, PREVIEW_TAG, ground_position},
    scripts::{Altar, Ground},
    view::{Camera, Models, Terrain, View},
};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        log::Log,
        math::Rect,
        pool::Handle,
    },
    engine::Engine,
    graph::SceneGraph,
    graphics::{error::FrameworkError, framebuffer::ReadTarget},
    gui::draw::DrawingContext,
    plugin::PluginContext,
    renderer::{QualitySettings, Renderer},
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        camera,
        graph::Graph,
        pivot::{Pivot, PivotBuilder},
        transform::TransformBuilder,
    },
};
use glam::UVec2;
use gv_rules::arena::Arena;
use image::{DynamicImage, RgbImage, RgbaImage};
use pass::Pass;
use std::{cell::RefCell, rc::Rc};

pub(crate) struct Painter {
    /// The first is the one that is shown.
    sets: Vec<Set>,
    shown: Option<Arena>,
    pass: Rc<RefCell<Pass>>,
}

/// A level's scene, in the engine's hands.
struct Set {
    arena: String,
    ground: Ground,
    scene: Handle<Scene>,
    camera: Handle<camera::Camera>,
    /// Whether it has no nodes that Fyrox draws.
    is_bare: bool,
}

fn failure(error: FrameworkError) -> Failure {
    Failure::System(format!("the game can't be drawn: {error}"))
}

impl Set {
    /// Adds a camera. The scene stays off until it is shown.
    fn new(engine: &mut Engine, level: Level) -> Self {
        let Level { mut scene, arena, ground } = level;
        // The stock sky alone costs most of a second a frame without a GPU.
        scene.set_skybox(None);
        let graph = &mut scene.graph;
        while let Some((preview, _)) = graph.find_from_root(&mut |node| node.tag() == PREVIEW_TAG) {
            graph.remove_node(preview);
        }
        // Unless the author has added nodes that Fyrox draws, its own passes have nothing to do
        // but cost. They get one pixel of a tiny target, and the game draws straight into the window.
        let is_bare = graph.linear_iter().all(|node| node.cast::<Pivot>().is_some());
        let share = if is_bare { 0.0 } else { 1.0 };
        // The builder takes a field of view and planes by themselves too, but ignores them.
        let (fov, z_near, z_far) = (Camera::FIELD_OF_VIEW, Camera::NEAR, Camera::FAR);
        let lens = camera::PerspectiveProjection { fov, z_near, z_far };
        let camera = camera::CameraBuilder::new(BaseBuilder::new().with_name("Camera"))
            .with_projection(camera::Projection::Perspective(lens))
            .with_viewport(Rect::new(0.0, 0.0, share, share))
            .build(graph);
        scene.rendering_options.render_target =
            is_bare.then(|| TextureResource::new_render_target(4, 4));
        scene.enabled.set_value_silent(false);
        Self { arena: arena.id, ground, scene: engine.scenes.add(scene), camera, is_bare }
    }
}

/// Switches off the scene's altars that the arena lacks, and adds those that the scene lacks.
fn match_altars(arena: &Arena, graph: &mut Graph) {
    let mut missing = arena.altars.clone();
    for node in graph.linear_iter_mut().filter(|node| node.has_script::<Altar>()) {
        let found = missing.iter().position(|&altar| altar == ground_position(node));
        node.set_enabled(found.map(|place| missing.swap_remove(place)).is_some());
    }
    for altar in missing {
        let place =
            TransformBuilder::new().with_local_position(Vector3::new(altar.x, 0.0, altar.y));
        let base = BaseBuilder::new().with_name("Altar").with_local_transform(place.build());
        PivotBuilder::new(base.with_script(Altar::default())).build(graph);
    }
    graph.update_hierarchical_data();
}

impl Painter {
    pub(crate) fn new(
        engine: &mut Engine,
        levels: Vec<Level>,
        shaders: Shaders,
        models: Rc<Models>,
    ) -> Self {
        let sets = levels.into_iter().map(|level| Set::new(engine, level)).collect();
        Self { sets, shown: None, pass: Rc::new(RefCell::new(Pass::new(shaders, models))) }
    }

    /// For other content; they go to the GPU with the next frame.
    pub(crate) fn set_models(&mut self, models: Rc<Models>) {
        self.pass.borrow_mut().set_models(models);
    }

    /// Switches to an arena's scene and ground, unless they are showing. A replay's arena may
    /// differ from its scene, or have none and borrow the one that is showing.
    pub(crate) fn show(&mut self, arena: &Arena, context: &mut PluginContext) {
        if self.shown.as_ref() == Some(arena) {
            return;
        }
        let place = self.sets.iter().position(|set| set.arena == arena.id).unwrap_or(0);
        context.scenes[self.sets[0].scene].enabled.set_value_silent(false);
        self.sets.swap(0, place);
        context.scenes[self.sets[0].scene].enabled.set_value_silent(true);
        match_altars(arena, self.graph(context));
        self.pass.borrow_mut().set_terrain(Terrain::new(arena, &self.sets[0].ground));
        self.shown = Some(arena.clone());
    }

    /// If it `may_lower` the quality, it does so where the driver can't draw the one asked for.
    pub(crate) fn attach(&self, renderer: &mut Renderer, may_lower: bool) -> Result<(), Failure> {
        let mut settings = QualitySettings::low();
        settings.csm_settings.enabled = false;
        renderer.set_quality_settings(&settings).map_err(failure)?;
        let gpu = driver::describe(renderer.graphics_server());
        Log::info(format!("GPU: {gpu}"));
        let mut pass = self.pass.borrow_mut();
        (pass.is_software, pass.may_lower) = (driver::is_software(&gpu), may_lower);
        crate::crash::note_gpu(gpu);
        renderer.add_render_pass(self.pass.clone());
        Ok(())
    }

    /// Whether the driver draws on the processor, for lack of a GPU.
    pub(crate) fn is_software(&self) -> bool {
        self.pass.borrow().is_software
    }

    pub(crate) fn set_gpu_timer(&self, is_on: bool) {
        self.pass.borrow_mut().is_timed = is_on;
    }

    /// How long the GPU worked on a recent frame, if the timer is on and the driver has one.
    pub(crate) fn gpu_seconds(&self) -> Option<f32> {
        self.pass.borrow().timer.seconds
    }

    /// Whether the driver has refused a quality since this was last asked.
    pub(crate) fn take_lowered(&self) -> bool {
        std::mem::take(&mut self.pass.borrow_mut().has_lowered)
    }

    /// Fails if the last frame could not be drawn at all.
    pub(crate) fn take_failure(&self) -> Result<(), Failure> {
        self.pass.borrow_mut().error.take().map(failure).map_or(Ok(()), Err)
    }

    pub(crate) fn graph<'a>(&self, context: &'a mut PluginContext) -> &'a mut Graph {
        &mut context.scenes[self.sets[0].scene].graph
    }

    /// Keeps the scene's camera with the view's, for the nodes that Fyrox draws.
    pub(crate) fn aim(&self, camera: &Camera, context: &mut PluginContext) {
        let [eye, sight] = [camera.eye(), Camera::sight()].map(|it| Vector3::from(it.to_array()));
        let rotation = UnitQuaternion::face_towards(&sight, &Vector3::y());
        self.graph(context)[self.sets[0].camera]
            .local_transform_mut()
            .set_position(eye)
            .set_rotation(rotation);
    }

    /// Takes the frame that the view has drawn.
    pub(crate) fn submit(&self, view: &mut View, quality: Quality) {
        self.pass.borrow_mut().take_frame(view, quality);
    }

    /// Just before drawing, since the window may have changed its size after the update.
    pub(crate) fn fit(&self, renderer: &Renderer) {
        self.pass.borrow_mut().window =
            self.sets[0].is_bare.then(|| renderer.get_frame_size().into());
    }

    /// Draws the submitted frame off screen, with the interface over it.
    pub(crate) fn photograph(
        &self,
        size: UVec2,
        overlay: DrawingContext,
        context: &mut PluginContext,
    ) -> Result<RgbImage, Failure> {
        self.pass.borrow_mut().overlay = Some(overlay);
        self.pass.borrow_mut().window = None;
        let scene = &mut context.scenes[self.sets[0].scene];
        scene.rendering_options.render_target =
            Some(TextureResource::new_render_target(size.x, size.y));
        scene.graph[self.sets[0].camera].calculate_matrices(size.as_vec2().to_array().into());
        let renderer = &mut context.graphics_context.as_initialized_mut().renderer;
        let drawn = renderer
            .render_scene(self.sets[0].scene, scene, 0.0, 0.0, context.resource_manager)
            .map_err(failure)?;
        self.take_failure()?;
        let pixels = drawn.scene_data.ldr_scene_framebuffer.read_pixels(ReadTarget::Color(0));
        let image = pixels.and_then(|pixels| RgbaImage::from_raw(size.x, size.y, pixels));
        let image = image.ok_or(Failure::System("the frame can't be read back".into()))?;
        Ok(DynamicImage::from(image).flipv().into_rgb8())
    }
}
