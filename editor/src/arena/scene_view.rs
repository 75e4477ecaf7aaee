//! Draws the open scene with the game's renderer, as a run in it would look.

use super::view_options::ViewOptions;
use crate::rendering::{Assets, GameView, OverlayPass};
use fyrox::{
    core::pool::Handle,
    engine::{Engine, GraphicsContext},
    graph::SceneGraph,
    scene::{
        Scene, camera::Projection, collider::BitMask, graph::Graph, node::Node, terrain::Terrain,
    },
};
use fyroxed_base::{Editor, scene::GameScene};
use glam::{Vec2, Vec3};
use gv_render::{Clock, FrameInput, Lens, Viewpoint};
use gv_resources::{
    failure::catch_panic, level::ArenaDescription, quality::Quality, scripts::Ground,
};
use gv_rules::{
    arena::Arena,
    content::Content,
    run::{Cheat, Run, Setup},
    time::ticks,
};
use std::{
    cell::RefCell,
    rc::Rc,
    sync::Arc,
    time::{Duration, Instant},
};

/// During a drag, a new run waits for this many times as long as the last one took to start.
const DRAG_PAUSE: u32 = 4;

#[derive(Default)]
pub(crate) struct SceneView {
    view: GameView,
    overlay: Rc<RefCell<OverlayPass>>,
    /// What the last run was to be made from: the arena, the content, the seed and the minute.
    source: Option<(Arena, Arc<Content>, u64, f32)>,
    /// The last run that could be started, and the version of the assets that it goes with.
    shown: Option<(Run, Ground, u32)>,
    last_start: Option<(Instant, Duration)>,
    /// The nodes that Fyrox is kept from drawing in this frame, with their own render masks.
    masked: Vec<(Handle<Scene>, Handle<Node>, BitMask)>,
}

/// What one frame of the view is drawn from.
#[derive(Clone, Copy)]
pub(super) struct SceneFrame<'a> {
    pub(super) description: &'a ArenaDescription,
    pub(super) assets: &'a Assets,
    pub(super) options: ViewOptions,
    pub(super) is_dragging: bool,
}

impl SceneView {
    #[cfg(test)]
    pub(crate) fn run(&self) -> Option<&Run> {
        self.shown.as_ref().map(|(run, ..)| run)
    }

    pub(super) fn default_quality(&self) -> Quality {
        self.view.default_quality()
    }

    /// Forgets the run, which is that of another scene.
    pub(super) fn reset(&mut self) {
        (self.source, self.shown) = (None, None);
    }

    /// Returns why the view can't be drawn, if it can't.
    pub(super) fn draw(&mut self, frame: SceneFrame, editor: &mut Editor) -> Result<(), String> {
        self.view.hide();
        let ui = editor.engine.user_interfaces.first();
        let is_in_view = ui[editor.scene_viewer.window()].is_globally_visible();
        let size = Vec2::from_slice(editor.scene_viewer.frame_bounds(ui).size.as_slice());
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(open) = entry.controller.downcast_ref::<GameScene>().filter(|_| is_in_view) else {
            return Ok(());
        };
        self.restart_if_stale(frame);
        let (run, ground, _) = (self.shown.as_ref())
            .filter(|(.., version)| *version == frame.assets.version)
            .ok_or("The arena is drawn once its faults are fixed.")?;
        let engine = &mut editor.engine;
        let viewpoint = viewpoint(open, &engine.scenes[open.scene].graph)
            .ok_or("The arena is drawn only in the 3D view.")?;
        let quality = frame.options.quality.unwrap_or(self.view.default_quality());
        let was_attached = self.view.is_attached();
        let renderer = self.view.renderer(frame.assets, open.scene, engine);
        renderer.take_failure().map_err(|failure| failure.to_string())?;
        // Nothing moves, so that the editor can sleep between inputs.
        let clock = Clock { blend: 1.0, seconds: 0.0, real_seconds: 0.0 };
        renderer.build_frame(&FrameInput {
            run,
            events: &[],
            clock,
            is_new_run: true,
            viewpoint,
            size,
        });
        renderer.submit(run, ground, quality);

        let mut overlay = self.overlay.borrow_mut();
        (overlay.scene, overlay.gizmos) = (open.scene, open.editor_objects_root.to_base());
        drop(overlay);
        if let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context
            && !was_attached
        {
            graphics.renderer.add_render_pass(self.overlay.clone());
            // The selection's outline must come after the game's pass too.
            if let Some(highlighter) = editor.highlighter.clone() {
                graphics.renderer.remove_render_pass(highlighter.clone());
                graphics.renderer.add_render_pass(highlighter);
            }
        }
        self.mask(open, frame.description, engine);
        Ok(())
    }

    fn restart_if_stale(&mut self, frame: SceneFrame) {
        let SceneFrame {
            description: ArenaDescription { arena, ground, .. }, assets, options, ..
        } = frame;
        if let Some((_, shown, _)) = &mut self.shown {
            shown.clone_from(ground);
        }
        let (content, ViewOptions { seed, minute, .. }) = (&assets.content, options);
        let is_current = self.source.as_ref().is_some_and(|it| {
            it.0 == *arena && Arc::ptr_eq(&it.1, content) && (it.2, it.3) == (seed, minute)
        });
        let is_too_soon =
            self.last_start.is_some_and(|(at, took)| at.elapsed() < took * DRAG_PAUSE);
        if is_current || (frame.is_dragging && is_too_soon) {
            return;
        }
        let began = Instant::now();
        if let Some(run) = start(arena, content, options) {
            self.shown = Some((run, ground.clone(), assets.version));
        }
        self.source = Some((arena.clone(), content.clone(), seed, minute));
        self.last_start = Some((Instant::now(), began.elapsed()));
    }

    /// Keeps Fyrox from drawing what the game draws in its place.
    fn mask(&mut self, open: &GameScene, description: &ArenaDescription, engine: &mut Engine) {
        let graph = &mut engine.scenes[open.scene].graph;
        let terrains = graph.pair_iter().filter(|(_, node)| node.cast::<Terrain>().is_some());
        let props = description.prop_models.iter().flat_map(|&prop| graph.traverse_iter(prop));
        for handle in Vec::from_iter(terrains.chain(props).map(|(handle, _)| handle)) {
            let own = graph[handle].render_mask.set_value_silent(BitMask::none());
            self.masked.push((open.scene, handle, own));
        }
        // The overlay draws FyroxEd's own nodes.
        let others = BitMask(!GameScene::EDITOR_OBJECTS_MASK.0);
        graph[open.camera_controller.camera].render_mask.set_value_silent(others);
    }

    /// Call this before FyroxEd handles its messages, so that no mask is ever saved or copied.
    pub(crate) fn unmask(&mut self, engine: &mut Engine) {
        for (scene, node, mask) in self.masked.drain(..).rev() {
            engine.scenes[scene].graph[node].render_mask.set_value_silent(mask);
        }
    }
}

/// Starts a run even in an arena that has faults, since the author must see it to mend it.
fn start(arena: &Arena, content: &Arc<Content>, options: ViewOptions) -> Option<Run> {
    if !arena.limit_errors(content).is_empty() {
        return None;
    }
    // What the arena grants is not drawn, and may name something missing.
    let arena = Arena { grants: Vec::new(), ..arena.clone() };
    let setup = Setup { seed: options.seed, give: Some(Vec::new()), ..Setup::default() };
    let mut run = catch_panic(|| Run::new(content.clone(), arena, &setup))?.ok()?;
    run.cheat(Cheat::Skip(ticks(options.minute * 60.0))).ok()?;
    Some(run)
}

fn viewpoint(open: &GameScene, graph: &Graph) -> Option<Viewpoint> {
    let camera = &graph[open.camera_controller.camera];
    let Projection::Perspective(projection) = camera.projection() else { return None };
    let lens =
        Lens { field_of_view: projection.fov, near: projection.z_near, far: projection.z_far };
    let [eye, sight] =
        [camera.global_position(), camera.look_vector()].map(|it| Vec3::from_slice(it.as_slice()));
    Some(Viewpoint::Free { eye, target: eye + sight * 100.0, lens })
}
