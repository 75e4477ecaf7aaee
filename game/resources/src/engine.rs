//! Starts Fyrox on the game's data.

use crate::{
    failure::Failure,
    files::{GameFiles, guard_loaders, resource_ids},
    platform::{IS_BROWSER, thread},
};
use fyrox::{
    asset::{manager::ResourceManager, registry::ResourceRegistry, untyped::UntypedResource},
    core::{SafeLock, futures::future::join_all, log::Log, task::TaskPool},
    engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext},
    gui::constructor::new_widget_constructor_container,
};
use gv_rules::content::DataFiles;
use std::sync::Arc;

/// Creates an engine that reads the game's files. It has no plugin and no window yet.
pub fn start(files: &GameFiles, graphics: GraphicsContextParams) -> Result<Engine, Failure> {
    // Standard output is reserved for `--json`.
    Log::enable_writing_to_stdout(false);
    #[allow(clippy::arc_with_non_send_sync, reason = "Fyrox asks for an `Arc` in a browser too")]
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
    if IS_BROWSER {
        scan_for_registry(&engine.resource_manager, files);
    }
    Ok(engine)
}

/// Does what Fyrox does by itself on the desktop. In a browser it would only read a registry that
/// was made beforehand, which could not know the player's mods.
fn scan_for_registry(resources: &ResourceManager, files: &GameFiles) {
    let (registry, loaders) = {
        let state = resources.state();
        (state.resource_registry.clone(), state.loaders.clone())
    };
    let path = registry.safe_lock().path().to_owned();
    let scan = ResourceRegistry::scan(Arc::new(files.clone()), loaders, path, Default::default());
    let found = thread::block_on(scan).expect("reading the game's files never waits");
    registry.safe_lock().modify().set_container(found);
    mark_registry_loaded(resources);
}

/// Fyrox's executor marks the registry as not loaded when it starts, and in a browser leaves it so.
pub fn mark_registry_loaded(resources: &ResourceManager) {
    resources.state().resource_registry.safe_lock().status_flag().mark_as_loaded();
}

/// Loads the textures and fonts that the layouts of mods refer to, so that reading those layouts
/// needn't wait. They stay loaded while the result is held.
pub async fn load_layout_resources(files: &GameFiles, engine: &Engine) -> Vec<UntypedResource> {
    let layouts =
        files.paths().into_iter().filter(|it| it.ends_with(".ui") && files.is_from_mod(it));
    // A layout that can't be read is reported when it is loaded.
    let ids = layouts.filter_map(|path| files.read(path).ok().map(|bytes| resource_ids(&bytes)));
    let resources = &engine.resource_manager;
    let paths = ids.flatten().filter_map(|id| resources.uuid_to_resource_path(id));
    let loaded = join_all(paths.map(|path| resources.request_untyped(path))).await;
    loaded.into_iter().flatten().collect()
}
