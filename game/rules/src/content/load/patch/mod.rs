//! Patches and overrides, which change some keys of a definition and leave the rest.
//!
//! The definition and its patches are merged into one text, which is then loaded like any other
//! file. That text is what a replay or a save carries, so neither needs the patches. A source map
//! leads each diagnostic back to the file and the line that the value came from.

mod merge;
mod node;
mod overrides;

pub use overrides::Override;

use super::{
    DataFiles, DefinitionFile, Document, MAX_ERRORS, RULES_FILE, definition_file,
    document::{Place, SourceMap},
};
use crate::content::{Diagnostic, Kind, schema::Table, suggestion};
use merge::Merger;
use node::Node;

const PATCH_SUFFIX: &str = ".patch.toml";
/// This keeps a patched text apart from the game's own even if no value differs, so that the run
/// counts as modded.
const MERGED_HEADER: &str = "# Patched.\n";

/// Returns the path of the file that a patch changes, in lower case, or `None` if the path is not
/// that of a patch.
pub fn patch_target(path: &str) -> Option<String> {
    let target = format!("{}.toml", path.to_lowercase().strip_suffix(PATCH_SUFFIX)?);
    (target == RULES_FILE || definition_file(&target).is_some()).then_some(target)
}

/// Creates a diagnostic on the line that sets a key such as `stages.0.hint`, be it in the
/// definition at this path or in one of its patches.
pub fn diagnostic_at_key(
    files: &dyn DataFiles,
    path: &str,
    key: &str,
    message: String,
) -> Diagnostic {
    match definition_file(path).and_then(|file| Patches::list(files).open(&file).ok()) {
        Some(document) => document.diagnostic(key, message),
        None => Diagnostic::in_file(files.display_path(path), message),
    }
}

/// Returns the text of the definition, or the rules, at this path, with its patches merged in.
/// The result is not validated.
pub fn patched_text(files: &dyn DataFiles, path: &str) -> Result<String, Vec<Diagnostic>> {
    let file = DefinitionFile { path: path.into(), ..definition_file(path).unwrap_or_default() };
    Ok(Patches::list(files).open(&file)?.text)
}

/// All the patches and overrides of the data.
pub(super) struct Patches<'a> {
    files: &'a dyn DataFiles,
    /// The patches' own paths, each with the folder and the id of what it changes.
    listed: Vec<DefinitionFile>,
}

impl<'a> Patches<'a> {
    pub(super) fn list(files: &'a dyn DataFiles) -> Self {
        let patch = |path: &str| {
            let target = definition_file(&patch_target(path)?).unwrap_or_default();
            Some(DefinitionFile { path: path.into(), ..target })
        };
        let paths = files.paths().into_iter().filter(|_| !files.is_embedded());
        Self { files, listed: paths.filter_map(patch).collect() }
    }

    /// Returns an error for each patch or override whose definition doesn't exist.
    pub(super) fn missing_targets(&self, definitions: &[DefinitionFile]) -> Vec<Diagnostic> {
        let cause = |folder: &str, id: &str| {
            let with_id = || definitions.iter().filter(|it| it.id == id);
            if folder.is_empty() || with_id().any(|it| it.folder == folder) {
                return None;
            }
            let siblings = definitions.iter().filter(|it| it.folder == folder);
            let hint = match with_id().next() {
                Some(other) => format!("; it is among the `{}`", other.folder),
                None => suggestion(id, siblings.map(|it| it.id.as_str())),
            };
            Some(format!("there is no `{id}` among the `{folder}` to change{hint}"))
        };
        let patches = self.listed.iter().filter_map(|patch| {
            let cause = cause(&patch.folder, &patch.id)?;
            Some(Diagnostic::in_file(self.files.display_path(&patch.path), cause))
        });
        let overrides = (self.files.overrides().iter())
            .filter_map(|it| Some(Diagnostic::in_file(it.origin(), cause(&it.folder, &it.id)?)));
        patches.chain(overrides).take(MAX_ERRORS).collect()
    }

    /// Reads a definition, with its patches and then its overrides applied.
    pub(super) fn open(&self, file: &DefinitionFile) -> Result<Document, Vec<Diagnostic>> {
        let files = self.files;
        let is_target = |folder: &str, id: &str| folder == file.folder && id == file.id;
        let patches = self.listed.iter().filter(|it| is_target(&it.folder, &it.id));
        let mut layers = vec![(files.display_path(&file.path), files.read(&file.path))];
        layers.extend(patches.flat_map(|patch| files.read_layers(&patch.path)));
        let first_override = layers.len();
        let overrides = files.overrides().iter().filter(|it| is_target(&it.folder, &it.id));
        layers.extend(overrides.map(|it| (it.origin(), Ok(it.patch.clone().into_bytes()))));

        let (mut documents, mut errors) = (Vec::new(), Vec::new());
        for (origin, bytes) in layers {
            let bytes = bytes.map_err(|cause| Diagnostic::in_file(&origin, cause));
            match bytes.and_then(|bytes| Document::new(&origin, &bytes)) {
                Ok(document) => documents.push(document),
                Err(error) => errors.push(error),
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        } else if documents.len() == 1 {
            return Ok(documents.remove(0));
        }
        let kind = Kind::DEFINITIONS.iter().find(|kind| kind.name == file.folder);
        merge(SourceMap::new(documents, first_override), &kind.unwrap_or(&Kind::RULES).table())
    }
}

fn merge(mut map: SourceMap, schema: &Table) -> Result<Document, Vec<Diagnostic>> {
    let (mut trees, mut errors) = (Vec::new(), Vec::new());
    for (layer, document) in map.layers().iter().enumerate() {
        match document.parse() {
            Ok(root) => trees.push(Node::of_table(root.get_ref(), Place { layer, offset: 0 })),
            Err(error) => errors.push(error),
        }
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    let (mut root, mut merger) = (trees.remove(0), Merger::new(&map));
    trees.into_iter().for_each(|patch| merger.apply(&mut root, patch, schema));
    let warnings = merger.finish()?;
    root.prune();
    let mut text = String::from(MERGED_HEADER);
    root.write_file(&mut text, &mut map);
    Document::merged(&text, map, warnings).map_err(|error| vec![error])
}
