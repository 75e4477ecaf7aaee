//! Finds files that look like definitions but are never read, and says where each belongs.

use crate::content::{
    AssetKind, Diagnostic, Kind,
    diagnostic::nearest,
    load::{DataFiles, MAX_ERRORS, RULES_FILE, decode_text, definition_file, patch_target},
    schema::Table,
};
use std::cell::LazyCell;
use toml::de::DeTable;

/// The TOML files that the game reads and that are not definitions.
const OTHER_FILES: [&str; 3] = [RULES_FILE, "mod.toml", "sounds/music.toml"];
/// Every kind has these keys, and so do the manifests of many tools, so they tell nothing.
const COMMON_KEYS: [&str; 2] = ["name", "description"];

/// Whether a path in lower case is that of a copy or a lock which an editor or a system has left.
pub fn is_backup(path: &str) -> bool {
    let name = file_name(path);
    let endings = ["~", ".bak", ".old", ".orig", ".swp", ".tmp", ".off", ".disabled"];
    name.starts_with(['.', '~', '#'])
        || endings.iter().any(|ending| name.ends_with(ending))
        || ["thumbs.db", "desktop.ini"].contains(&name)
}

/// This works even if the content fails to load, so it can explain why a definition is missing.
pub fn misplaced_files(files: &dyn DataFiles) -> Vec<Diagnostic> {
    let tables = LazyCell::new(|| Vec::from_iter(Kind::all().map(|kind| (kind, kind.table()))));
    let warning = |path: &str| {
        let lower = path.to_lowercase();
        let is_read = definition_file(path).is_some() || patch_target(path).is_some();
        if is_read || !looks_like_definition(&lower) {
            return None;
        }
        let id = stem(file_name(path));
        let is_rules = matches!(&*id.to_lowercase(), "rules" | "rules.patch");
        let kind = match kind_by_folder(&lower).or_else(|| kind_of_patched(id, files)) {
            Some(kind) => kind,
            None if is_rules => Kind::RULES.name,
            None => match top_level_keys(files, path) {
                Some(keys) if !lower.starts_with("content/") => kind_by_keys(&keys, &tables)?,
                keys => keys.and_then(|keys| kind_by_keys(&keys, &tables)).unwrap_or(UNKNOWN_KIND),
            },
        };
        let proper_path = match kind {
            // A scenario is named on the command line, and may lie anywhere.
            "scenarios" => return None,
            "rules" if id.to_lowercase().ends_with(".patch") => "content/rules.patch.toml".into(),
            "rules" => RULES_FILE.into(),
            kind => format!("content/{kind}/{id}.toml"),
        };
        Some(Diagnostic::in_file(
            files.display_path(path),
            format!("not read: it belongs at `{proper_path}`"),
        ))
    };
    files.paths().into_iter().filter_map(warning).take(MAX_ERRORS).collect()
}

/// This is shown in the suggested path when the kind can't be guessed.
const UNKNOWN_KIND: &str = "<kind>";

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// A file's name without `.toml` and whatever follows that, or else without its extension.
fn stem(name: &str) -> &str {
    let end = name.to_ascii_lowercase().find(".toml").or_else(|| name.rfind('.'));
    &name[..end.unwrap_or(name.len())]
}

/// This is true of any TOML file, and of anything under `content/` but assets and documents.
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

/// A patch may have any few keys, but the definition that it is named after tells its kind.
fn kind_of_patched(stem: &str, files: &dyn DataFiles) -> Option<&'static str> {
    let stem = stem.to_lowercase();
    let id = stem.strip_suffix(".patch")?;
    let target = files.paths().into_iter().filter_map(definition_file).find(|it| it.id == id)?;
    Kind::DEFINITIONS.iter().map(|kind| kind.name).find(|name| *name == target.folder)
}

fn top_level_keys(files: &dyn DataFiles, path: &str) -> Option<Vec<String>> {
    let text = decode_text(path, &files.read(path).ok()?).ok()?;
    let root = DeTable::parse(&text).ok()?;
    Some(root.get_ref().keys().map(|key| key.get_ref().to_lowercase()).collect())
}

/// Returns the kind that has most of the keys, or `None` if the file resembles no kind.
fn kind_by_keys(keys: &[String], tables: &[(Kind, Table)]) -> Option<&'static str> {
    if keys.iter().all(|key| COMMON_KEYS.contains(&key.as_str())) {
        return (!keys.is_empty()).then_some(UNKNOWN_KIND);
    }
    let own_keys = || keys.iter().filter(|key| !COMMON_KEYS.contains(&key.as_str()));
    let similarity = |table: &Table| {
        let fields = || table.fields.iter();
        let known = own_keys().filter(|key| fields().any(|field| field.key == **key)).count();
        (known, fields().all(|field| !field.is_required || keys.contains(&field.key)))
    };
    let (kind, table) = tables.iter().rev().max_by_key(|(_, table)| similarity(table))?;
    let is_boss = kind.name == "monsters" && keys.iter().any(|key| key == "boss");
    let name = if is_boss { "bosses" } else { kind.name };
    (2 * similarity(table).0 > own_keys().count()).then_some(name)
}
