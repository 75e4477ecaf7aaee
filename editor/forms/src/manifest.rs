//! The form of the open mod's `mod.toml`.

use crate::{
    ContentStore, Edit, Row, form,
    history::{Snapshot, Step},
    source::{edit_file, text_of},
};
use gv_resources::files::{MANIFEST_FILE, Manifest, Mod};
use gv_rules::content::{Diagnostic, schema};
use std::path::Path;

impl ContentStore {
    /// Returns the open mod's name, or `None` if the game's data is edited.
    pub fn mod_name(&self) -> Option<String> {
        let path = self.project().open_mod.as_ref()?;
        let listed = self.files().mods().iter().find(|it| it.path == *path);
        Some(listed.unwrap_or(&Mod::unopened(path)).name().into())
    }

    fn manifest(&self) -> Result<Snapshot, String> {
        Ok((MANIFEST_FILE.into(), self.folder.read(MANIFEST_FILE)?))
    }

    pub fn manifest_diagnostics(&self) -> Vec<&Diagnostic> {
        let file = self.project().edited_folder().join(MANIFEST_FILE);
        self.diagnostics().iter().filter(|it| Path::new(&it.file) == file).collect()
    }

    /// Returns the form, which is empty if the file is not text.
    pub fn manifest_rows(&self) -> Vec<Row> {
        let Ok(text) = self.manifest().and_then(|file| text_of(&file)) else { return Vec::new() };
        let (text, table) = (text.unwrap_or_default(), schema::root_table::<Manifest>());
        form::rows(MANIFEST_FILE, &text, &table, self.names(), &self.manifest_diagnostics())
    }

    pub fn edit_manifest(&mut self, edit: &Edit) -> Result<(), String> {
        let old = self.manifest()?;
        let new = edit_file(&old, edit)?;
        if new == old { Ok(()) } else { self.record(Step { subject: None, files: vec![new] }) }
    }
}
