//! The game's data, which the page downloads. It stands for the data that a desktop game has built in.

use gv_resources::files::GameFiles;
use std::cell::RefCell;

thread_local! {
    static FILES: RefCell<Vec<(&'static str, &'static [u8])>> = RefCell::default();
}

/// The file is kept for as long as the page is open.
pub(crate) fn add(path: String, bytes: Vec<u8>) {
    FILES.with_borrow_mut(|files| files.push((path.leak(), bytes.leak())));
}

/// Returns the files that have arrived so far.
pub(crate) fn files() -> GameFiles {
    FILES.with_borrow(|files| GameFiles::built_in(files.iter().copied()))
}
