//! Starts Fyrox on the game's data.

use crate::{
    failure::Failure,
    files::{GameFiles, guard_loaders},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, task::TaskPool},
    engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext},
    gui::constructor::new_widget_constructor_container,
};
use std::sync::Arc;

/// Creates an engine that reads the game's files. It has no plugin and no window yet.
pub fn start(files: &GameFiles, graphics: GraphicsContextParams) -> Result<Engine, Failure> {
    // Standard output is reserved for `--json`.
    Log::enable_writing_to_stdout(false);
    let task_pool = Arc::new(TaskPool::new());
    let engine = Engine::new(EngineInitParams {
        graphics_context_params: graphics,
        resource_manager: ResourceManager::new(Arc::new(files.clone()), task_pool.clone()),
        serialization_context: Arc::new(SerializationContext::new()),
        task_pool,
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Default::default(),
    })
    .map_err(|error| Failure::System(format!("the engine can't start: {error}")))?;
    guard_loaders(&engine.resource_manager);
    engine.resource_manager.update_or_load_registry();
    Ok(engine)
}
