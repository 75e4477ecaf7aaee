//! The files that Fyrox's editor leaves beside the data. Of these a mod needs only the `.meta` of
//! each file that a scene or a layout holds, since those know a file by the id in its `.meta`.

use fyrox::core::Uuid;
use std::collections::BTreeSet;

const EDITOR_FILES: [&str; 3] = ["history.bin", "resources.registry", "settings.ron"];
/// How each file starts that Fyrox saves in its text form: scenes, layouts, materials and the like.
const TEXT_FORM: &[u8] = b"FTAX";

/// Whether a path in the data is that of a log, or of the editor's own records.
pub fn is_editor_file(path: &str) -> bool {
    EDITOR_FILES.contains(&path) || path.ends_with(".log")
}

/// Returns the id in a `.meta` file.
pub fn resource_id(meta: &[u8]) -> Option<Uuid> {
    str::from_utf8(meta).ok()?.split('"').nth(1)?.parse().ok()
}

/// Returns every id in a file that Fyrox has saved, and none for any other file.
pub fn resource_ids(file: &[u8]) -> BTreeSet<Uuid> {
    if !super::without_byte_order_mark(file).starts_with(TEXT_FORM) {
        return BTreeSet::new();
    }
    let text = String::from_utf8_lossy(file);
    let values = text.split("uuid:").filter_map(|rest| rest.split('>').next());
    values.filter_map(|id| id.trim().parse().ok()).collect()
}
