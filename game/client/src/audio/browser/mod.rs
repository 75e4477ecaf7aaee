//! Sound in a browser, which starts at the player's first click, and gets its music late.

mod output;

pub(crate) use output::Output;

use super::{Audio, Mixer, music::Music};
use gv_resources::files::GameFiles;
use gv_rules::content::{Content, Diagnostic};

impl Audio {
    pub(crate) fn open_speaker(&mut self) {
        self.set_mixer(Mixer::open(self.volumes));
    }

    pub(crate) fn load_music(
        &mut self,
        files: &GameFiles,
        content: &Content,
    ) -> Result<(), Vec<Diagnostic>> {
        Music::load(files, content).map(|music| self.sounds.music = music)
    }
}
