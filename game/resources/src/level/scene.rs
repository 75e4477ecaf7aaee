//! A scene's file, with the prefabs, models and pictures that it holds. Left to itself, Fyrox would
//! only log one that is missing, and wait for ever on two prefabs that hold each other.

use crate::{
    failure::without_panic,
    files::{GameFiles, ROOT, inside_data, prefab_ids},
};
use fyrox::{
    asset::{state::ResourceState, untyped::UntypedResource},
    core::{Uuid, futures::executor::block_on},
    engine::Engine,
    resource::model::Model,
    scene::{Scene, SceneLoader},
};
use gv_rules::content::{DataFiles, Fault};
use std::collections::BTreeSet;

const DEEPEST_PREFAB: usize = 32;

pub(super) fn read(path: &str, engine: &Engine, files: &GameFiles) -> Result<Scene, Vec<Fault>> {
    let mut nesting = Nesting { engine, files, trail: Vec::new(), sound: BTreeSet::new() };
    nesting.check(path).map_err(|fault| vec![fault])?;
    let scene = files.open(path, |_| load(path, engine, files)).map_err(|fault| vec![fault])?;
    let mut faults = Vec::new();
    note_missing(&scene, path, engine, files, &mut BTreeSet::new(), &mut faults);
    faults.sort();
    if faults.is_empty() { Ok(scene) } else { Err(faults) }
}

fn load(path: &str, engine: &Engine, files: &GameFiles) -> Result<Scene, String> {
    let loading = async {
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
    };
    without_panic(|| block_on(loading))
        .flatten()
        .ok_or_else(|| "the file is damaged, or not a Fyrox scene".into())
}

/// The path in the data of the file whose `.meta` has this id.
fn path_of(id: Uuid, engine: &Engine) -> Option<String> {
    inside_data(&engine.resource_manager.uuid_to_resource_path(id)?)
}

/// A walk from prefab to prefab by the ids that their nodes hold, before any is loaded.
struct Nesting<'a> {
    engine: &'a Engine,
    files: &'a GameFiles,
    /// The scenes that hold the one being read, the outermost first.
    trail: Vec<String>,
    sound: BTreeSet<String>,
}

impl Nesting<'_> {
    fn check(&mut self, path: &str) -> Result<(), Fault> {
        let fault = |cause| Err(Fault::in_file(self.files.origin(path), cause));
        if let Some(first) = self.trail.iter().position(|outer| outer == path) {
            let circle = self.trail[first..].join(" holds ");
            return fault(format!("its prefabs form a loop: {circle} holds {path}"));
        } else if self.sound.contains(path) {
            return Ok(());
        } else if self.trail.len() > DEEPEST_PREFAB {
            return fault(format!("it lies more than {DEEPEST_PREFAB} prefabs deep"));
        }
        let ids = self.files.open(path, |bytes| prefab_ids(&bytes))?;
        let held = ids.into_iter().filter_map(|id| path_of(id, self.engine));
        let prefabs: BTreeSet<_> = held.filter(|it| it.ends_with(".rgs")).collect();
        self.trail.push(path.into());
        prefabs.iter().try_for_each(|prefab| self.check(prefab))?;
        self.sound.extend(self.trail.pop());
        Ok(())
    }
}

/// Looks through a loaded scene, and each prefab in it that hasn't been `seen`.
fn note_missing(
    scene: &Scene,
    path: &str,
    engine: &Engine,
    files: &GameFiles,
    seen: &mut BTreeSet<String>,
    faults: &mut Vec<Fault>,
) {
    for resource in scene.collect_used_resources() {
        let own_path = path_of(resource.resource_uuid(), engine);
        if let Some(cause) = failure(&resource, own_path.as_deref()) {
            faults.push(Fault::in_file(files.origin(path), cause));
        } else if let Some(own_path) = own_path.filter(|it| it.ends_with(".rgs"))
            && seen.insert(own_path.clone())
            && let Some(prefab) = resource.try_cast::<Model>()
        {
            note_missing(prefab.data_ref().get_scene(), &own_path, engine, files, seen, faults);
        }
    }
}

fn failure(resource: &UntypedResource, path: Option<&str>) -> Option<String> {
    let id = resource.resource_uuid();
    let ResourceState::LoadError { error, .. } = &resource.lock().state else { return None };
    Some(match path {
        Some(path) => format!("it holds `{path}`, which can't be loaded: {error}"),
        None => {
            format!("it holds a file that is missing, or has lost its `.meta` with the id {id}")
        }
    })
}
