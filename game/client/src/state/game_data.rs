//! The loaded data, together with the engine that loaded it.

use fyrox::engine::Engine;
use gv_resources::{files::GameFiles, level::Level};
use gv_rules::content::Content;
use std::sync::Arc;

/// Everything that must be loaded before a run can start.
pub struct GameData {
    pub files: GameFiles,
    pub content: Arc<Content>,
    pub engine: Engine,
    /// The first level is the one that was asked for.
    pub levels: Vec<Level>,
}
