//! Fyrox decodes what a scene refers to on other threads. If a decoder panicked there, the scene
//! would wait for it for ever.

use crate::failure::without_panic;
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

/// From here on, such a panic is an error of that one resource.
pub(crate) fn guard_loaders(resources: &ResourceManager) {
    let state = resources.state();
    let loaders = &mut state.loaders.safe_lock();
    guard::<GltfLoader>(loaders);
    guard::<ModelLoader>(loaders);
    guard::<TextureLoader>(loaders);
}

/// A loader can be taken out of the container only by putting another in its place.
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
            without_panic(|| loading.as_mut().poll(context)).unwrap_or_else(damaged)
        }))
    }
}
