//! Reads a mod's zip, which is a file of the player's and not of the game's data.

use std::{io, path::Path};

pub use std::fs::File;

pub fn open(path: &Path) -> io::Result<File> {
    File::open(path)
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}
