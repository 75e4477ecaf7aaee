//! Loads arenas. Each is a scene in `scenes/`, and its id is the file's name.

mod description;
mod fixtures;
mod heights;
mod nodes;
mod relief;
mod scene;
mod solid;
mod stage;
#[cfg(test)]
mod tests;
mod walls;

pub use description::ArenaDescription;
pub use relief::{Relief, Surface};

use crate::{files::GameFiles, scripts::Ground};
use fyrox::{
    core::{futures::executor::block_on, pool::Handle},
    engine::Engine,
    scene::{Scene, node::Node},
};
use gv_rules::{
    arena::Arena,
    content::{Content, DataFiles, Diagnostic},
};

/// The tag of nodes that are only previews in the editor. The game removes them.
pub const PREVIEW_TAG: &str = "preview";

pub struct Level {
    /// The scene as its author saved it.
    scene: Scene,
    pub arena: Arena,
    pub ground: Ground,
    pub warnings: Vec<Diagnostic>,
    prop_models: Vec<Handle<Node>>,
}

pub fn scene_path(arena: &str) -> String {
    format!("scenes/{arena}.rgs")
}

pub fn arena_ids(files: &GameFiles) -> Vec<&str> {
    files
        .paths()
        .into_iter()
        .filter_map(|path| path.strip_prefix("scenes/")?.strip_suffix(".rgs"))
        .collect()
}

/// Finds an arena's id ignoring letter case, and returns it as its file name spells it.
pub fn find_arena<'a>(files: &'a GameFiles, id: &str) -> Option<&'a str> {
    arena_ids(files).into_iter().find(|known| known.eq_ignore_ascii_case(id))
}

impl Level {
    pub fn load(
        id: &str,
        engine: &Engine,
        files: &GameFiles,
        content: &Content,
    ) -> Result<Self, Vec<Diagnostic>> {
        let scene = block_on(scene::read(&scene_path(id), engine, files))?;
        Self::of_scene(scene, id, engine, files, content)
    }

    /// Like [`load`](Self::load), for a browser, where the scene's models load on this thread.
    pub async fn load_async(
        id: &str,
        engine: &Engine,
        files: &GameFiles,
        content: &Content,
    ) -> Result<Self, Vec<Diagnostic>> {
        let scene = scene::read(&scene_path(id), engine, files).await?;
        Self::of_scene(scene, id, engine, files, content)
    }

    fn of_scene(
        mut scene: Scene,
        id: &str,
        engine: &Engine,
        files: &GameFiles,
        content: &Content,
    ) -> Result<Self, Vec<Diagnostic>> {
        let file = files.display_path(&scene_path(id));
        scene.graph.update_hierarchical_data();
        let description = ArenaDescription::of(id, &scene.graph, content, &engine.resource_manager);
        let in_file = |causes: Vec<String>| -> Vec<_> {
            causes.into_iter().map(|cause| Diagnostic::in_file(&file, cause)).collect()
        };
        // Finding faults maps the ground, which is slow, and the tests have checked the game's own data.
        let is_own = !files.has_changes() && files.built_in_bytes(&scene_path(id)).is_some();
        let faults = if is_own { Vec::new() } else { in_file(description.faults(content)) };
        if !faults.is_empty() {
            return Err(faults);
        }
        let ArenaDescription { arena, ground, warnings, prop_models, .. } = description;
        Ok(Self { scene, arena, ground, warnings: in_file(warnings), prop_models })
    }

    /// Returns the scene to be shown. Its previews are gone, and its terrains, physics and props
    /// are plain pivots, since the rules and the renderer have taken them over.
    pub fn into_scene(mut self) -> Scene {
        stage::clear(&mut self.scene.graph, &self.prop_models);
        self.scene
    }
}
