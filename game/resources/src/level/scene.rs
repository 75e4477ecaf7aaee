//! Loads a scene with the prefabs, models and textures that it refers to. These are checked here
//! because Fyrox only logs a missing one, and waits for ever on prefabs that contain each other.

use crate::{
    failure::catch_panic,
    files::{GameFiles, ROOT, data_path, referenced_ids},
};
use fyrox::{
    asset::{state::ResourceState, untyped::UntypedResource},
    core::Uuid,
    engine::Engine,
    resource::model::Model,
    scene::{Scene, SceneLoader},
};
use gv_rules::content::{DataFiles, Diagnostic};
use std::{collections::BTreeSet, future::poll_fn, pin::pin, task::Poll};

const MAX_PREFAB_DEPTH: usize = 32;

pub(super) async fn read(
    path: &str,
    engine: &Engine,
    files: &GameFiles,
) -> Result<Scene, Vec<Diagnostic>> {
    let mut search = PrefabSearch { engine, files, stack: Vec::new(), checked: BTreeSet::new() };
    search.check(path).map_err(|diagnostic| vec![diagnostic])?;
    let scene = load(path, engine, files).await.ok_or_else(|| {
        let cause = "the file is damaged, or not a Fyrox scene";
        vec![Diagnostic::in_file(files.display_path(path), cause)]
    })?;
    let mut diagnostics = Vec::new();
    report_missing(&scene, path, engine, files, &mut BTreeSet::new(), &mut diagnostics);
    diagnostics.sort();
    if diagnostics.is_empty() { Ok(scene) } else { Err(diagnostics) }
}

async fn load(path: &str, engine: &Engine, files: &GameFiles) -> Option<Scene> {
    let mut loading = pin!(async {
        let (loader, _) = SceneLoader::from_file(
            format!("{ROOT}/{path}"),
            files,
            engine.serialization_context.clone(),
            engine.dyn_type_constructors.clone(),
            engine.resource_manager.clone(),
        )
        .await
        .ok()?;
        Some(loader.finish().await)
    });
    poll_fn(|context| catch_panic(|| loading.as_mut().poll(context)).unwrap_or(Poll::Ready(None)))
        .await
}

/// Returns the path in the data of the file whose `.meta` has this id.
fn path_of(id: Uuid, engine: &Engine) -> Option<String> {
    data_path(&engine.resource_manager.uuid_to_resource_path(id)?)
}

/// A depth-first search for cycles among prefabs. It follows resource ids and loads nothing.
struct PrefabSearch<'a> {
    engine: &'a Engine,
    files: &'a GameFiles,
    /// The scenes that contain the one being read, outermost first.
    stack: Vec<String>,
    checked: BTreeSet<String>,
}

impl PrefabSearch<'_> {
    fn check(&mut self, path: &str) -> Result<(), Diagnostic> {
        let diagnostic = |cause| Err(Diagnostic::in_file(self.files.display_path(path), cause));
        if let Some(first) = self.stack.iter().position(|outer| outer == path) {
            let cycle = self.stack[first..].join(" holds ");
            return diagnostic(format!("its prefabs form a loop: {cycle} holds {path}"));
        } else if self.checked.contains(path) {
            return Ok(());
        } else if self.stack.len() > MAX_PREFAB_DEPTH {
            return diagnostic(format!("it lies more than {MAX_PREFAB_DEPTH} prefabs deep"));
        }
        let ids = self.files.open(path, |bytes| referenced_ids(&bytes))?;
        let referenced = ids.into_iter().filter_map(|id| path_of(id, self.engine));
        let prefabs: BTreeSet<_> = referenced.filter(|it| it.ends_with(".rgs")).collect();
        self.stack.push(path.into());
        prefabs.iter().try_for_each(|prefab| self.check(prefab))?;
        self.checked.extend(self.stack.pop());
        Ok(())
    }
}

/// Reports the resources that failed to load in a scene, and in each of its prefabs not yet `seen`.
fn report_missing(
    scene: &Scene,
    path: &str,
    engine: &Engine,
    files: &GameFiles,
    seen: &mut BTreeSet<String>,
    diagnostics: &mut Vec<Diagnostic>,
) {
    for resource in scene.collect_used_resources() {
        let resource_path = path_of(resource.resource_uuid(), engine);
        if let Some(cause) = load_error(&resource, resource_path.as_deref()) {
            diagnostics.push(Diagnostic::in_file(files.display_path(path), cause));
        } else if let Some(resource_path) = resource_path.filter(|it| it.ends_with(".rgs"))
            && seen.insert(resource_path.clone())
            && let Some(prefab) = resource.try_cast::<Model>()
        {
            report_missing(
                prefab.data_ref().get_scene(),
                &resource_path,
                engine,
                files,
                seen,
                diagnostics,
            );
        }
    }
}

fn load_error(resource: &UntypedResource, path: Option<&str>) -> Option<String> {
    let id = resource.resource_uuid();
    let ResourceState::LoadError { error, .. } = &resource.lock().state else { return None };
    Some(match path {
        Some(path) => format!("it holds `{path}`, which can't be loaded: {error}"),
        None => {
            format!("it holds a file that is missing, or has lost its `.meta` with the id {id}")
        }
    })
}
