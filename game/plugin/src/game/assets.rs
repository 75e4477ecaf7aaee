//! Everything that the window needs beyond the content, loaded before it opens.

use crate::{
    audio::Sounds,
    files::GameFiles,
    render::Shaders,
    text::Text,
    ui::{Icons, Layouts},
    view::Models,
};
use fyrox::engine::Engine;
use gv_rules::content::{Content, Fault};

pub(crate) struct Assets {
    pub(super) models: Models,
    pub(super) shaders: Shaders,
    pub(super) sounds: Sounds,
    pub(super) icons: Icons,
    pub(super) layouts: Layouts,
    pub(super) text: Text,
}

impl Assets {
    pub(crate) fn load(
        files: &GameFiles,
        content: &Content,
        engine: &Engine,
    ) -> Result<Self, Vec<Fault>> {
        let (models, sounds) =
            rayon::join(|| Models::load(files, content), || Sounds::load(files, content));
        let (shaders, icons) = (Shaders::load(files), Icons::load(files, content));
        match (models, shaders, sounds, icons, Layouts::load(files, engine), Text::load(files)) {
            (Ok(models), Ok(shaders), Ok(sounds), Ok(icons), Ok(layouts), Ok(text)) => {
                Ok(Self { models, shaders, sounds, icons, layouts, text })
            }
            (models, shaders, sounds, icons, layouts, text) => {
                let faults = [
                    models.err(),
                    shaders.err(),
                    sounds.err(),
                    icons.err(),
                    layouts.err(),
                    text.err(),
                ];
                Err(faults.into_iter().flatten().flatten().collect())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_rules::content::DataFiles;

    #[test]
    fn every_shipped_model_icon_and_sound_is_used() {
        let files = GameFiles::shipped();
        let content = Content::load(&files).unwrap();
        let is_asset = |path: &&str| [".glb", ".png", ".ogg"].iter().any(|end| path.ends_with(end));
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
