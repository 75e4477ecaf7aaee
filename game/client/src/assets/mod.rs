//! Everything that the window needs beyond the content, loaded before it opens.

mod linter;
mod watcher;

pub use linter::Linter;
pub(crate) use watcher::Revision;
pub use watcher::Watcher;

use crate::{
    audio::Sounds,
    state::World,
    ui::{Icons, Layouts},
};
use fyrox::engine::Engine;
use gv_render::Shaders;
use gv_resources::{
    failure::Failure,
    files::{GameFiles, together},
    models::Models,
    platform::thread,
    text::Text,
};
use gv_rules::content::{Content, Fault};

/// What the content names, and so what changes with it.
pub(crate) struct Wardrobe {
    pub(crate) models: Models,
    pub(crate) sounds: Sounds,
    pub(crate) icons: Icons,
}

pub struct Assets {
    pub(crate) wardrobe: Wardrobe,
    pub(crate) shaders: Shaders,
    pub(crate) layouts: Layouts,
    pub text: Text,
}

impl Wardrobe {
    pub(crate) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Fault>> {
        // Baking stays on this thread, whose allocator can use again what it frees.
        let (models, sounds) =
            thread::join(|| Models::load(files, content), || Sounds::load(files, content));
        match (models, sounds, Icons::load(files, content)) {
            (Ok(models), Ok(sounds), Ok(icons)) => Ok(Self { models, sounds, icons }),
            (models, sounds, icons) => Err(together([models.err(), sounds.err(), icons.err()])),
        }
    }
}

impl Assets {
    pub fn load(files: &GameFiles, content: &Content, engine: &Engine) -> Result<Self, Vec<Fault>> {
        let (wardrobe, shaders) = (Wardrobe::load(files, content), Shaders::load(files));
        match (wardrobe, shaders, Layouts::load(files, engine), Text::load(files)) {
            (Ok(wardrobe), Ok(shaders), Ok(layouts), Ok(text)) => {
                Ok(Self { wardrobe, shaders, layouts, text })
            }
            (wardrobe, shaders, layouts, text) => {
                Err(together([wardrobe.err(), shaders.err(), layouts.err(), text.err()]))
            }
        }
    }
}

impl World {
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
        // What the content doesn't name, the game itself must miss when it is gone.
        let mut without = files.clone();
        unnamed.iter().for_each(|path| without.insert(path.to_string(), path.into()));
        let engine = crate::ui::test_engine(&files);
        let missed = Assets::load(&without, &content, &engine).err().unwrap();
        unnamed.retain(|path| missed.iter().all(|fault| fault.file != *path));
        assert_eq!(unnamed, [""; 0]);
    }
}
