//! Turns an edit to a definition that lies beneath a mod into that mod's patch.
//!
//! The form shows the patched definition, and an edit applies to that. `delta` then finds what
//! differs from the definition beneath, and `writer` makes the patch's file say so. The game's own
//! merge has the last word: a patch is saved only if it gives the edited definition.

mod delta;
mod list;
mod marks;
mod writer;

use crate::{Row, values};
use delta::{Delta, Lists};
use gv_rules::content::{DataFiles, Diagnostic, patched_text, schema::Table};
use toml_edit::Value;

/// A definition of the game's or of a needed mod's, or one that the open mod both holds and patches.
pub(crate) struct Patchable<'a> {
    /// The data without the open mod, or with it if the definition `is_own`.
    pub(crate) beneath: &'a dyn DataFiles,
    /// Whether the open mod holds the definition, which drops the patches of the mods beneath.
    pub(crate) is_own: bool,
    pub(crate) path: &'a str,
    pub(crate) patch_path: String,
    pub(crate) schema: &'a Table,
}

impl Patchable<'_> {
    /// Returns the definition's text with the patches beneath, and then this one.
    pub(crate) fn text(&self, patch: Option<&str>) -> Result<String, Vec<Diagnostic>> {
        patched_text(&WithPatch { definition: self, patch }, self.path)
    }

    fn value(&self, patch: Option<&str>) -> Option<Value> {
        values::parse(&self.text(patch).ok()?)
    }

    /// Returns the `old` patch, changed so that it gives the `edited` definition, or `None` if that
    /// needs no patch.
    pub(crate) fn patch_for(&self, edited: &str, old: &str) -> Result<Option<String>, String> {
        let refusal = || format!("A patch of {} can't say that.", self.path);
        let (base, edited) = self.value(None).zip(values::parse(edited)).ok_or_else(refusal)?;
        if values::is_same(&base, &edited) {
            return Ok(None);
        }
        // An entry that a needed mod has removed keeps its position, which the merged text doesn't
        // show. If an entry then can't be picked, its list is replaced.
        let patches = [Lists::ByEntry, Lists::Whole].into_iter().filter_map(|lists| {
            writer::rewrite(old, &Delta::of(&base, &edited, self.schema, lists))
        });
        let is_right = |patch: &String| {
            self.value(Some(patch)).is_some_and(|result| values::is_same(&result, &edited))
        };
        { patches }.find(is_right).map(Some).ok_or_else(refusal)
    }

    /// Marks the rows in which the `patched` text differs from the definition beneath.
    pub(crate) fn marked(&self, rows: Vec<Row>, patched: &str) -> Vec<Row> {
        let Some((base, patched)) = self.value(None).zip(values::parse(patched)) else {
            return rows;
        };
        let delta = Delta::of(&base, &patched, self.schema, Lists::ByEntry);
        rows.into_iter().flat_map(|row| marks::marked(row, &delta, &base)).collect()
    }
}

/// Returns a definition's `original` text, changed to hold the values of the `patched` one. A
/// merged text has neither the comments nor the layout.
pub(crate) fn in_layout_of(original: &str, patched: &str) -> Option<String> {
    writer::rewrite(original, &Delta::Set(values::parse(patched)?))
}

/// The files of one definition, with a patch on top that need not be on disk.
struct WithPatch<'a> {
    definition: &'a Patchable<'a>,
    patch: Option<&'a str>,
}

impl DataFiles for WithPatch<'_> {
    fn paths(&self) -> Vec<&str> {
        vec![self.definition.path, &self.definition.patch_path]
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.definition.beneath.read(path)
    }

    fn read_layers(&self, path: &str) -> Vec<(String, Result<Vec<u8>, String>)> {
        let Patchable { beneath, is_own, .. } = self.definition;
        let mut layers = if *is_own { Vec::new() } else { beneath.read_layers(path) };
        layers.extend(self.patch.map(|patch| (path.into(), Ok(patch.into()))));
        layers
    }
}
