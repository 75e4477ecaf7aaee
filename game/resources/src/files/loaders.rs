//! Catches panics in Fyrox's resource loaders. They run on other threads, and a scene would wait
//! for ever for a loader that had panicked.

use crate::failure::catch_panic;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, ResourceLoader, ResourceLoadersContainer},
        manager::ResourceManager,
        state::LoadError,
    },
    core::{SafeLock, Uuid},
    resource::{gltf::GltfLoader, model::loader::ModelLoader, texture::loader::TextureLoader},
};
use std::{future::poll_fn, path::PathBuf, sync::Arc, task::Poll};

/// Wraps the loaders, so that a panic becomes a load error of that one resource.
pub(crate) fn guard_loaders(resources: &ResourceManager) {
    let state = resources.state();
    let loaders = &mut state.loaders.safe_lock();
    guard::<GltfLoader>(loaders);
    guard::<ModelLoader>(loaders);
    guard::<TextureLoader>(loaders);
}

/// Wraps one loader. A loader can be taken out of the container only by replacing it, so the
/// wrapper goes in empty and is then filled.
fn guard<L: ResourceLoader>(loaders: &mut ResourceLoadersContainer) {
    let loader = loaders.try_replace::<L, _>(Guarded::<L>(None));
    if let Some(guarded) = loaders.find_mut::<Guarded<L>>() {
        guarded.0 = loader;
    }
}

struct Guarded<L>(Option<L>);

impl<L> Guarded<L> {
    fn inner(&self) -> &L {
        self.0.as_ref().expect("it is filled as soon as it is in its place")
    }
}

impl<L: ResourceLoader> ResourceLoader for Guarded<L> {
    fn extensions(&self) -> &[&str] {
        self.inner().extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.inner().data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let mut loading = self.inner().load(path, io);
        let damaged = || Poll::Ready(Err(LoadError::new("the file is damaged".to_owned())));
        Box::pin(poll_fn(move |context| {
            catch_panic(|| loading.as_mut().poll(context)).unwrap_or_else(damaged)
        }))
    }
}
