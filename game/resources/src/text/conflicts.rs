//! Warnings for the messages of one mod that a later mod replaces with different text.

use super::{Text, language::messages};
use crate::files::GameFiles;
use gv_rules::content::Diagnostic;
use std::collections::BTreeMap;

impl Text {
    /// Returns one warning for each pair of conflicting files.
    pub fn mod_conflicts(&self, files: &GameFiles) -> Vec<Diagnostic> {
        let mut replaced = BTreeMap::<_, Vec<_>>::new();
        for language in &self.languages {
            let mut latest = BTreeMap::new();
            for (file, source) in &language.sources {
                let Some(owner) = files.mod_containing(file) else { continue };
                for message in messages(source) {
                    let (id, value) = (message.id.name, message.value);
                    if let Some((other, loser, old)) =
                        latest.insert(id, (owner, file, value.clone()))
                        && other != owner
                        && old != value
                    {
                        replaced.entry((loser, file)).or_default().push(id);
                    }
                }
            }
        }
        let warning = |((loser, winner), ids): ((&String, &String), Vec<&str>)| {
            let ids = super::coverage::abbreviated_list(&ids);
            Diagnostic::in_file(loser, format!("{winner} replaces {ids}, since the later mod wins"))
        };
        replaced.into_iter().map(warning).collect()
    }
}
