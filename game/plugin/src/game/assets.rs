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
