//! The arenas' Fyrox scenes. The renderer draws the run itself, so a scene holds only its scripts'
//! nodes, a camera, and whatever its author has added.

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        math::Rect,
        pool::Handle,
    },
    engine::Engine,
    gui::draw::DrawingContext,
    plugin::PluginContext,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{Scene, base::BaseBuilder, camera, pivot::Pivot},
};
use glam::UVec2;
use gv_render::{Camera, Renderer};
use gv_resources::{
    failure::Failure,
    level::Level,
    scripts::{self, Altar, Ground},
};
use gv_rules::{arena::Arena, run::Run};
use image::RgbImage;

pub(crate) struct Scenes {
    /// The first scene is the one that is shown.
    all: Vec<ArenaScene>,
    shown: Option<Arena>,
}

/// A level's scene, after it has been added to the engine.
struct ArenaScene {
    arena: String,
    ground: Ground,
    scene: Handle<Scene>,
    camera: Handle<camera::Camera>,
    /// Whether the scene has no nodes that Fyrox draws.
    is_bare: bool,
}

impl ArenaScene {
    /// Adds a camera to the scene and the scene to the engine. It stays disabled until it is shown.
    fn new(engine: &mut Engine, level: Level) -> Self {
        let (arena, ground) = (level.arena.id.clone(), level.ground.clone());
        let mut scene = level.into_scene();
        // The default skybox alone costs most of a second per frame without a GPU.
        scene.set_skybox(None);
        let graph = &mut scene.graph;
        // Unless the author has added nodes that Fyrox draws, Fyrox's own render passes only waste
        // time. They get one pixel of a tiny target, and the game draws straight into the window.
        let is_bare = graph.linear_iter().all(|node| node.cast::<Pivot>().is_some());
        let share = if is_bare { 0.0 } else { 1.0 };
        // The builder has its own setters for the field of view and clip planes, but ignores them.
        let (fov, z_near, z_far) = (Camera::FIELD_OF_VIEW, Camera::NEAR, Camera::FAR);
        let projection = camera::PerspectiveProjection { fov, z_near, z_far };
        let camera = camera::CameraBuilder::new(BaseBuilder::new().with_name("Camera"))
            .with_projection(camera::Projection::Perspective(projection))
            .with_viewport(Rect::new(0.0, 0.0, share, share))
            .build(graph);
        scene.rendering_options.render_target =
            is_bare.then(|| TextureResource::new_render_target(4, 4));
        scene.enabled.set_value_silent(false);
        Self { arena, ground, scene: engine.scenes.add(scene), camera, is_bare }
    }
}

impl Scenes {
    pub(crate) fn new(engine: &mut Engine, levels: Vec<Level>) -> Self {
        let all = levels.into_iter().map(|level| ArenaScene::new(engine, level)).collect();
        Self { all, shown: None }
    }

    /// Returns the ground of the scene that is shown.
    pub(crate) fn ground(&self) -> &Ground {
        &self.all[0].ground
    }

    /// Whether the scene that is shown has no nodes that Fyrox draws.
    pub(crate) fn is_bare(&self) -> bool {
        self.all[0].is_bare
    }

    /// Shows the run's scene, and moves its camera and script nodes to match the frame that the
    /// renderer has just built.
    pub(crate) fn sync(&mut self, run: &Run, renderer: &Renderer, context: &mut PluginContext) {
        self.show(run.arena(), context);
        let (graph, camera) = (&mut context.scenes[self.all[0].scene].graph, renderer.camera());
        let [eye, sight, up] =
            [camera.eye(), camera.forward(), camera.up()].map(|it| Vector3::from(it.to_array()));
        let rotation = UnitQuaternion::face_towards(&sight, &up);
        graph[self.all[0].camera].local_transform_mut().set_position(eye).set_rotation(rotation);
        scripts::follow_run(run, renderer.hero_position(), graph);
    }

    /// A replay's arena may differ from its scene. If it has no scene, the current one stays.
    fn show(&mut self, arena: &Arena, context: &mut PluginContext) {
        if self.shown.as_ref() == Some(arena) {
            return;
        }
        let index = self.all.iter().position(|it| it.arena == arena.id).unwrap_or(0);
        context.scenes[self.all[0].scene].enabled.set_value_silent(false);
        self.all.swap(0, index);
        let scene = &mut context.scenes[self.all[0].scene];
        scene.enabled.set_value_silent(true);
        Altar::match_arena(arena, &mut scene.graph);
        self.shown = Some(arena.clone());
    }

    /// Points the scene at an off-screen render target, and has the renderer draw its frame there.
    pub(crate) fn screenshot(
        &self,
        renderer: &Renderer,
        size: UVec2,
        overlay: DrawingContext,
        context: &mut PluginContext,
    ) -> Result<RgbImage, Failure> {
        let ArenaScene { scene: handle, camera, .. } = self.all[0];
        let scene = &mut context.scenes[handle];
        scene.rendering_options.render_target =
            Some(TextureResource::new_render_target(size.x, size.y));
        scene.graph[camera].calculate_matrices(size.as_vec2().to_array().into());
        let engine = &mut context.graphics_context.as_initialized_mut().renderer;
        renderer.screenshot(size, overlay, (handle, scene), engine, context.resource_manager)
    }
}
