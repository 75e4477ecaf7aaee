//! Messages that one mod has and a later one replaces with other words.

use super::{Text, language::messages};
use crate::files::GameFiles;
use gv_rules::content::Fault;
use std::collections::BTreeMap;

impl Text {
    /// One warning for each pair of files.
    pub fn clashes(&self, files: &GameFiles) -> Vec<Fault> {
        let mut lost = BTreeMap::<_, Vec<_>>::new();
        for language in &self.languages {
            let mut latest = BTreeMap::new();
            for (file, source) in &language.sources {
                let Some(owner) = files.mod_holding(file) else { continue };
                for message in messages(source) {
                    let (id, words) = (message.id.name, message.value);
                    if let Some((other, loser, old)) =
                        latest.insert(id, (owner, file, words.clone()))
                        && other != owner
                        && old != words
                    {
                        lost.entry((loser, file)).or_default().push(id);
                    }
                }
            }
        }
        let warning = |((loser, winner), ids): ((&String, &String), Vec<&str>)| {
            let ids = super::coverage::some_of(&ids);
            Fault::in_file(loser, format!("{winner} replaces {ids}, since the later mod wins"))
        };
        lost.into_iter().map(warning).collect()
    }
}
