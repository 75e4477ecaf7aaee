//! Fixtures for tests. They are not behind `cfg(test)`, because the tests of other crates use them
//! too, and a cargo feature would build this crate twice. Each is inline or generic, so none is
//! compiled into the game.

use crate::{files::GameFiles, scripts};
use fyrox::engine::Engine;
use std::{fs, path::Path};

impl GameFiles {
    /// Lists the repository's `data/` folder.
    #[inline]
    pub fn shipped() -> Self {
        let mut files = Self::default().without_base();
        files.overlay("", Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../data"))).unwrap();
        files
    }

    /// Writes a file into a temporary folder and adds it to the data. The file lasts until the
    /// returned folder is dropped.
    #[must_use]
    #[expect(clippy::disallowed_methods, reason = "tests never run in a browser")]
    pub fn write_in<F: AsRef<Path>>(
        &mut self,
        folder: F,
        path: &str,
        bytes: impl AsRef<[u8]>,
    ) -> F {
        let file = folder.as_ref().join("file");
        fs::write(&file, bytes).unwrap();
        self.insert(path.into(), file);
        folder
    }
}

/// Starts an engine with no window, which can read the game's scenes.
#[inline]
pub fn engine(files: &GameFiles) -> Engine {
    let engine = crate::engine::start(files, Default::default()).unwrap();
    scripts::register(&engine.serialization_context);
    engine
}
