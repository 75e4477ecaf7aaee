//! Loads the edited data's models and shaders, and loads them again only when they have changed.

use gv_forms::ContentStore;
use gv_render::Shaders;
use gv_resources::{files::GameFiles, models::Models};
use gv_rules::content::{AssetList, Content, Diagnostic};
use std::{sync::Arc, time::SystemTime};

/// Some content, with assets that match it.
pub(crate) struct Assets {
    pub(crate) content: Arc<Content>,
    pub(crate) files: GameFiles,
    pub(crate) models: Models,
    pub(super) shaders: Shaders,
    /// It rises each time that the assets are loaded.
    pub(crate) version: u32,
    source: Source,
}

/// The assets that the content names, and the path, time and size of each file that can be one.
type Source = (AssetList, Vec<(String, Option<SystemTime>, u64)>);

#[derive(Default)]
pub(crate) struct AssetCache {
    /// The last that loaded. They stay while newer ones have a fault.
    pub(crate) loaded: Option<Assets>,
    pub(crate) faults: Vec<Diagnostic>,
    /// The content that was last looked at. The store makes another whenever a file changes.
    seen: Option<Arc<Content>>,
}

impl AssetCache {
    pub(crate) fn update(&mut self, store: &ContentStore) {
        let Some(content) = store.content() else { return };
        if self.seen.replace(content.clone()).is_none_or(|seen| !Arc::ptr_eq(&seen, content)) {
            self.faults = self.load(content, store.files()).err().unwrap_or_default();
        }
    }

    fn load(&mut self, content: &Arc<Content>, files: &GameFiles) -> Result<(), Vec<Diagnostic>> {
        let is_asset = |path: &str| !path.starts_with("content/") && !path.starts_with("scenes/");
        let stamps = files.stamps().into_iter().filter(|(path, ..)| is_asset(path));
        let source = (content.asset_list(), stamps.collect());
        let (content, files) = (content.clone(), files.clone());
        match &mut self.loaded {
            Some(loaded) if loaded.source == source => {
                (loaded.content, loaded.files) = (content, files)
            }
            loaded => {
                let (models, shaders) = (Models::load(&files, &content)?, Shaders::load(&files)?);
                let version = loaded.as_ref().map_or(0, |it| it.version + 1);
                *loaded = Some(Assets { content, files, models, shaders, version, source });
            }
        }
        Ok(())
    }
}
