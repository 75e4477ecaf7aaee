//! An arena's piece in the list of layered music. A mod can only replace that list whole.

use crate::{
    folder::Folder,
    history::Snapshot,
    source::{text_of, with_text},
};
use gv_rules::content::DataFiles;
use toml_edit::{DocumentMut, TableLike};

const MUSIC_FILE: &str = "sounds/music.toml";

/// Returns the list in which a copy has the piece of its original, unless that has none.
pub(crate) fn with_copy(
    folder: &Folder,
    original: &str,
    copy: &str,
) -> Result<Option<Snapshot>, String> {
    edited(folder, |pieces| {
        let piece = pieces.get(original).filter(|_| !pieces.contains_key(copy))?.clone();
        pieces.insert(copy, piece);
        Some(())
    })
}

/// Returns the list without an arena's piece, unless it has none.
pub(crate) fn without(folder: &Folder, arena: &str) -> Result<Option<Snapshot>, String> {
    edited(folder, |pieces| pieces.remove(arena).map(drop))
}

/// `edit` gets the arenas' pieces, and returns `None` if it has left them alone. A list that has
/// become the same as the one beneath is removed.
fn edited(
    folder: &Folder,
    edit: impl FnOnce(&mut dyn TableLike) -> Option<()>,
) -> Result<Option<Snapshot>, String> {
    let file = (MUSIC_FILE.into(), folder.files.read(MUSIC_FILE).ok());
    let list = text_of(&file)?.unwrap_or_default().parse::<DocumentMut>();
    let mut list = list.map_err(|cause| format!("{MUSIC_FILE}: {}", cause.message()))?;
    let pieces = list.get_mut("arenas").and_then(|it| it.as_table_like_mut());
    Ok(pieces.and_then(edit).map(|()| {
        let (path, bytes) = with_text(&file, Some(list.to_string()));
        (path, bytes.filter(|new| folder.beneath.read(MUSIC_FILE).as_ref() != Ok(new)))
    }))
}
