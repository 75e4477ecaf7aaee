//! Everything that the window needs beyond the content, loaded before it opens.

use crate::{
    audio::Sounds,
    files::{GameFiles, together},
    render::Shaders,
    text::Text,
    ui::{Icons, Layouts},
    view::Models,
};
use fyrox::engine::Engine;
use gv_rules::content::{Content, Fault};

/// What the content names, and so what changes with it.
pub(super) struct Wardrobe {
    pub(super) models: Models,
    pub(super) sounds: Sounds,
    pub(super) icons: Icons,
}

pub(crate) struct Assets {
    pub(super) wardrobe: Wardrobe,
    pub(super) shaders: Shaders,
    pub(super) layouts: Layouts,
    pub(crate) text: Text,
}

impl Wardrobe {
    pub(super) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Fault>> {
        // Baking stays on this thread, whose allocator can use again what it frees.
        let mut sounds = Err(Vec::new());
        let models = rayon::in_place_scope(|scope| {
            scope.spawn(|_| sounds = Sounds::load(files, content));
            Models::load(files, content)
        });
        match (models, sounds, Icons::load(files, content)) {
            (Ok(models), Ok(sounds), Ok(icons)) => Ok(Self { models, sounds, icons }),
            (models, sounds, icons) => Err(together([models.err(), sounds.err(), icons.err()])),
        }
    }
}

impl Assets {
    pub(crate) fn load(
        files: &GameFiles,
        content: &Content,
        engine: &Engine,
    ) -> Result<Self, Vec<Fault>> {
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
        let engine = crate::engine::start(&files, None).unwrap();
        let missed = Assets::load(&without, &content, &engine).err().unwrap();
        unnamed.retain(|path| missed.iter().all(|fault| fault.file != *path));
        assert_eq!(unnamed, [""; 0]);
    }
}
