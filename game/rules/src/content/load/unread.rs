//! Files that look like definitions and are never read, each with the place where it belongs.

use super::{DataFiles, RULES_FILE, decode_text, listing, mender::MOST_FAULTS};
use crate::content::{AssetKind, Fault, Kind, fault::nearest, schema::Table};
use std::cell::LazyCell;
use toml::de::DeTable;

/// The TOML files that the game reads and that are no definitions.
const OTHER_FILES: [&str; 2] = [RULES_FILE, "sounds/music.toml"];
/// Every kind has these keys, and so has the manifest of many a tool.
const COMMON_KEYS: [&str; 2] = ["name", "description"];

/// Whether a path in lower case is that of a copy or a lock which an editor or a system has left.
pub fn is_backup(path: &str) -> bool {
    let name = file_name(path);
    let endings = ["~", ".bak", ".old", ".orig", ".swp", ".tmp", ".off", ".disabled"];
    name.starts_with(['.', '~', '#'])
        || endings.iter().any(|ending| name.ends_with(ending))
        || ["thumbs.db", "desktop.ini"].contains(&name)
}

/// This needs no definition to be sound, so it can explain why another is said to be missing.
pub fn unread_definitions(files: &dyn DataFiles) -> Vec<Fault> {
    let tables = LazyCell::new(|| Vec::from_iter(Kind::all().map(|kind| (kind, kind.table()))));
    let warning = |path: &str| {
        let lower = path.to_lowercase();
        if !looks_like_definition(&lower) || listing(path).is_some() {
            return None;
        }
        let id = stem(file_name(path));
        let kind = match kind_by_folder(&lower) {
            Some(kind) => kind,
            None if id.eq_ignore_ascii_case(Kind::RULES.name) => Kind::RULES.name,
            None => match top_keys(files, path) {
                Some(keys) if !lower.starts_with("content/") => kind_by_keys(&keys, &tables)?,
                keys => keys.and_then(|keys| kind_by_keys(&keys, &tables)).unwrap_or(ANY_KIND),
            },
        };
        let home = match kind {
            // A scenario is named on the command line, and may lie anywhere.
            "scenarios" => return None,
            "rules" => RULES_FILE.into(),
            kind => format!("content/{kind}/{id}.toml"),
        };
        Some(Fault::in_file(files.origin(path), format!("not read: it belongs at `{home}`")))
    };
    files.paths().into_iter().filter_map(warning).take(MOST_FAULTS).collect()
}

/// Stands in a path for a kind that can't be told.
const ANY_KIND: &str = "<kind>";

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// A file's name without `.toml` and whatever follows that, or else without its extension.
fn stem(name: &str) -> &str {
    let end = name.to_ascii_lowercase().find(".toml").or_else(|| name.rfind('.'));
    &name[..end.unwrap_or(name.len())]
}

/// Any TOML file does, and so does whatever lies under `content/` and is no asset or document.
fn looks_like_definition(path: &str) -> bool {
    let name = file_name(path);
    let is_document = name.ends_with(".md") || ["readme", "license"].contains(&stem(name));
    let is_other = is_document || name.ends_with(".meta") || AssetKind::of(name).is_some();
    let is_read_elsewhere = OTHER_FILES.contains(&path) || name.contains(".ftl");
    (name.contains(".toml") || path.starts_with("content/"))
        && !(is_other || is_read_elsewhere || is_backup(path))
}

/// The kind that one of the path's folders is named after, even if it is misspelled.
fn kind_by_folder(path: &str) -> Option<&'static str> {
    let mut folders = path.rsplit('/').skip(1);
    let kinds = || Kind::DEFINITIONS.iter().chain([&Kind::SCENARIOS]).map(|kind| kind.name);
    folders.find_map(|folder| nearest(folder, kinds()).filter(|_| folder != "scenes"))
}

fn top_keys(files: &dyn DataFiles, path: &str) -> Option<Vec<String>> {
    let text = decode_text(path, &files.read(path).ok()?).ok()?;
    let root = DeTable::parse(&text).ok()?;
    Some(root.get_ref().keys().map(|key| key.get_ref().to_lowercase()).collect())
}

/// The kind that knows most of the keys. `None` for a file that resembles no kind.
fn kind_by_keys(keys: &[String], tables: &[(Kind, Table)]) -> Option<&'static str> {
    if keys.iter().all(|key| COMMON_KEYS.contains(&key.as_str())) {
        return (!keys.is_empty()).then_some(ANY_KIND);
    }
    let own_keys = || keys.iter().filter(|key| !COMMON_KEYS.contains(&key.as_str()));
    let likeness = |table: &Table| {
        let fields = || table.fields.iter();
        let known = own_keys().filter(|key| fields().any(|field| field.key == **key)).count();
        (known, fields().all(|field| !field.is_required || keys.contains(&field.key)))
    };
    let (kind, table) = tables.iter().rev().max_by_key(|(_, table)| likeness(table))?;
    let is_boss = kind.name == "monsters" && keys.iter().any(|key| key == "boss");
    let name = if is_boss { "bosses" } else { kind.name };
    (2 * likeness(table).0 > own_keys().count()).then_some(name)
}
