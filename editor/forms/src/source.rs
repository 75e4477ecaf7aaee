//! The file that a definition's form is saved to: the definition itself, or a mod's patch of it.

use crate::{
    Change, Control, Definition, Edit, Names, Row, folder::Folder, form, history::Snapshot, patch,
    patch::Patchable, values,
};
use gv_rules::content::{Diagnostic, decode_text, schema::Table};

pub(crate) struct Source<'a> {
    definition: &'a Definition,
    schema: &'a Table,
    /// What the patch applies to. It is `None` if edits go to the definition's own file.
    patchable: Option<Patchable<'a>>,
    pub(crate) file: Snapshot,
}

impl<'a> Source<'a> {
    pub(crate) fn read(definition: &'a Definition, schema: &'a Table, folder: &'a Folder) -> Self {
        let path = &definition.path;
        let (is_own, patch_path) = (folder.has(path), folder.patch_path(path));
        // The game applies a mod's patch to the mod's own definition too, so the patch has the last
        // word. But a definition that isn't TOML must show its own lines, to be mended.
        let is_toml = || {
            let text = folder.read(path).and_then(|bytes| text_of(&(path.clone(), bytes)));
            text.ok().flatten().is_some_and(|it| values::parse(&it).is_some())
        };
        let (beneath, is_patchable) = match is_own {
            true => (&folder.files, folder.has(&patch_path) && is_toml()),
            false => (&folder.beneath, folder.is_beneath(path)),
        };
        let patchable =
            is_patchable.then(|| Patchable { beneath, is_own, path, patch_path, schema });
        let path = patchable.as_ref().map_or(path, |it| &it.patch_path).clone();
        let bytes = folder.read(&path).unwrap_or_default();
        Self { definition, schema, patchable, file: (path, bytes) }
    }

    /// Returns the text that the form shows and that edits apply to.
    pub(crate) fn text(&self) -> Result<String, String> {
        let written = text_of(&self.file)?;
        match &self.patchable {
            Some(it) => it.text(written.as_deref()).map_err(|faults| faults[0].to_string()),
            None => written.ok_or_else(|| "Select a definition first.".into()),
        }
    }

    /// Returns the definition as a file of its own, with any patches worked in.
    pub(crate) fn standalone_text(&self) -> Result<String, String> {
        let text = self.text()?;
        let in_layout = self.patchable.as_ref().and_then(|it| {
            let original = text_of(&(it.path.into(), it.beneath.read(it.path).ok())).ok()??;
            patch::in_layout_of(&original, &text)
        });
        Ok(in_layout.unwrap_or(text))
    }

    /// Returns the form, which is empty if the file is gone or is not text.
    pub(crate) fn rows(&self, names: &Names, diagnostics: &[Diagnostic]) -> Vec<Row> {
        let diagnostics = Vec::from_iter(diagnostics.iter().filter(|it| it.file == self.file.0));
        let form = |text: &str, diagnostics: &[&Diagnostic]| {
            form::rows(&self.definition.id, text, self.schema, names, diagnostics)
        };
        let (Some(patchable), Ok(Some(patch))) = (&self.patchable, text_of(&self.file)) else {
            return self.text().map(|text| form(&text, &diagnostics)).unwrap_or_default();
        };
        let text = match patchable.text(Some(&patch)) {
            Ok(text) => text,
            Err(faults) => return form::lines_around(&patch, faults[0].line.unwrap_or(1)),
        };
        let mut rows = patchable.marked(form(&text, &[]), &text);
        // The diagnostics' lines are those of the patch, which the merged text doesn't have.
        for row in rows.iter_mut().filter(|row| row.is_patched) {
            let (Control::Entry(value, _) | Control::Menu(value, _)) = &row.control else {
                continue;
            };
            let quotes = |word: &String| diagnostics.iter().any(|it| form::quotes(it, word));
            row.has_error |= quotes(&row.label) || quotes(value);
        }
        rows
    }

    /// Returns the file as it is after an edit to the form.
    pub(crate) fn edited(&self, edit: &Edit) -> Result<Snapshot, String> {
        // A patch that can't be merged shows its own lines.
        let is_line = matches!(edit.change, Change::Rewrite(_));
        let Some(patchable) = self.patchable.as_ref().filter(|_| !is_line) else {
            return edit_file(&self.file, edit);
        };
        let text = values::inline(&self.text()?).ok_or(STALE)?;
        let edited = edit.apply(&text).ok_or(STALE)?;
        if edited == text {
            return Ok(self.file.clone());
        }
        let patch = patchable.patch_for(&edited, &text_of(&self.file)?.unwrap_or_default())?;
        Ok(with_text(&self.file, patch))
    }
}

const STALE: &str = "That is no longer in the file.";

/// Applies an edit to a file's own text. A file that doesn't exist counts as empty.
pub(crate) fn edit_file(file: &Snapshot, edit: &Edit) -> Result<Snapshot, String> {
    let text = text_of(file)?.unwrap_or_default();
    let edited = edit.apply(&text).ok_or(STALE)?;
    Ok(if edited == text { file.clone() } else { with_text(file, Some(edited)) })
}

pub(crate) fn text_of((path, bytes): &Snapshot) -> Result<Option<String>, String> {
    let text = bytes.as_ref().map(|bytes| decode_text(path, bytes)).transpose();
    Ok(text.map_err(|diagnostic| diagnostic.to_string())?.map(|it| it.replace('\u{a0}', " ")))
}

/// Keeps the line ends that the file has.
pub(crate) fn with_text((path, old): &Snapshot, text: Option<String>) -> Snapshot {
    let is_from_windows = old.as_ref().is_some_and(|bytes| bytes.contains(&b'\r'));
    let text = text.map(|text| if is_from_windows { text.replace('\n', "\r\n") } else { text });
    (path.clone(), text.map(String::into_bytes))
}
