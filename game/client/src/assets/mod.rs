//! Loads everything that the window needs besides the content, before the window opens.

mod linter;
mod watcher;

pub use linter::Linter;
pub(crate) use watcher::ReloadedData;
pub use watcher::Watcher;

use crate::{
    audio::Sounds,
    state::GameData,
    ui::{Icons, Layouts},
};
use fyrox::engine::Engine;
use gv_render::Shaders;
use gv_resources::{
    failure::Failure,
    files::{GameFiles, merge_diagnostics},
    models::{ModelReport, Models},
    platform::thread,
    text::Text,
};
use gv_rules::content::{Content, Diagnostic};

/// The assets that the content names, which are reloaded when the content changes.
pub(crate) struct ContentAssets {
    pub(crate) models: Models,
    pub(crate) sounds: Sounds,
    pub(crate) icons: Icons,
}

pub struct Assets {
    pub(crate) content_assets: ContentAssets,
    pub(crate) shaders: Shaders,
    pub(crate) layouts: Layouts,
    pub text: Text,
}

impl ContentAssets {
    pub(crate) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Diagnostic>> {
        // Models are baked on this thread, so that its allocator can reuse the memory that baking
        // frees.
        let (models, sounds) =
            thread::join(|| Models::load(files, content), || Sounds::load(files, content));
        match (models, sounds, Icons::load(files, content)) {
            (Ok(models), Ok(sounds), Ok(icons)) => Ok(Self { models, sounds, icons }),
            (models, sounds, icons) => {
                Err(merge_diagnostics([models.err(), sounds.err(), icons.err()]))
            }
        }
    }
}

impl Assets {
    pub fn load(
        files: &GameFiles,
        content: &Content,
        engine: &Engine,
    ) -> Result<Self, Vec<Diagnostic>> {
        let (content_assets, shaders) = (ContentAssets::load(files, content), Shaders::load(files));
        match (content_assets, shaders, Layouts::load(files, engine), Text::load(files)) {
            (Ok(content_assets), Ok(shaders), Ok(layouts), Ok(text)) => {
                Ok(Self { content_assets, shaders, layouts, text })
            }
            (content_assets, shaders, layouts, text) => Err(merge_diagnostics([
                content_assets.err(),
                shaders.err(),
                layouts.err(),
                text.err(),
            ])),
        }
    }

    pub fn into_model_reports(self) -> Vec<ModelReport> {
        self.content_assets.models.into_reports()
    }
}

impl GameData {
    pub fn assets(&self) -> Result<Assets, Failure> {
        Ok(Assets::load(&self.files, &self.content, &self.engine)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_rules::content::{AssetKind, DataFiles};

    #[test]
    fn hyphens_are_left_to_mods_and_paths_are_in_lower_case() {
        let files = GameFiles::shipped();
        let is_odd = |path: &&str| {
            path.contains('-') && !path.starts_with("text/") || path.to_lowercase() != *path
        };
        assert_eq!(files.paths().into_iter().find(is_odd), None);
    }

    #[test]
    fn every_shipped_model_icon_and_sound_is_used() {
        let files = GameFiles::shipped();
        let content = Content::load(&files).unwrap();
        let is_asset = |path: &&str| AssetKind::of(path).is_some();
        let mut unnamed: Vec<_> = files.paths().into_iter().filter(is_asset).collect();
        unnamed.retain(|path| content.assets.iter().all(|(_, named)| named != path));
        // A file that the content doesn't name must be one whose absence fails the loading.
        let mut without = files.clone();
        unnamed.iter().for_each(|path| without.insert(path.to_string(), path.into()));
        let engine = crate::ui::test_engine(&files);
        let missed = Assets::load(&without, &content, &engine).err().unwrap();
        unnamed.retain(|path| missed.iter().all(|fault| fault.file != *path));
        // Mods name these, as the first release's content, title and setup did, so they must stay.
        let pictures = ["foes", "friends", "hero_card", "hero_card_lit"];
        let pictures = pictures.map(|name| format!("ui/skin/{name}.png"));
        assert_eq!(unnamed, [&["models/foxfire.glb".to_string()], &pictures[..]].concat());
    }
}
