//! Loads arenas. Each is a scene in `scenes/`, and its id is the file's name.

mod description;
mod scene;
#[cfg(test)]
mod tests;

pub use description::ArenaDescription;

use crate::{files::GameFiles, scripts::Ground};
use fyrox::{engine::Engine, scene::Scene};
use gv_rules::{
    arena::Arena,
    content::{Content, DataFiles, Diagnostic},
};

/// The tag of nodes that are only previews in the editor. The game removes them.
pub const PREVIEW_TAG: &str = "preview";

pub struct Level {
    pub scene: Scene,
    pub arena: Arena,
    pub ground: Ground,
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
        let (path, file) = (scene_path(id), files.display_path(&scene_path(id)));
        let mut scene = scene::read(&path, engine, files)?;
        scene.graph.update_hierarchical_data();
        let ArenaDescription { arena, ground, faults: errors } =
            ArenaDescription::of(id, &scene.graph, content);
        if errors.is_empty() {
            Ok(Self { scene, arena, ground })
        } else {
            Err(errors.into_iter().map(|cause| Diagnostic::in_file(&file, cause)).collect())
        }
    }
}
