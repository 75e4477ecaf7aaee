//! The text that content was loaded from. Replays and saves carry it, so tuning never breaks them.

use super::{DataFiles, Patches, list_definitions, rules_file};
use crate::content::{Content, Diagnostic};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt, sync::Arc};

/// Each file's text by its path, with its patches merged in.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sources(pub(super) BTreeMap<String, String>);

impl Sources {
    /// Whether loading these files would give exactly this text. Only what is patched is parsed.
    pub fn matches(&self, files: &dyn DataFiles) -> bool {
        let Ok(mut listed) = list_definitions(files) else { return false };
        listed.push(rules_file(files));
        let patches = Patches::list(files);
        listed.len() == self.0.len()
            && listed.iter().all(|it| {
                self.0
                    .get(&it.path)
                    .is_some_and(|own| patches.open(it).is_ok_and(|it| it.text == *own))
            })
    }

    /// Each file's path and text, in the order of the paths.
    pub(crate) fn files(&self) -> impl ExactSizeIterator<Item = (&String, &String)> {
        self.0.iter()
    }

    pub(crate) fn append_to_rules(&mut self, tables: &str) {
        let rules =
            self.0.iter_mut().filter(|(path, _)| path.eq_ignore_ascii_case(super::RULES_FILE));
        rules.for_each(|(_, text)| text.push_str(tables));
    }

    /// Returns the `current` content if these are its sources, and otherwise loads them. Models,
    /// icons and sounds that the `files` no longer have are left out.
    pub(crate) fn content(
        &self,
        files: &dyn DataFiles,
        current: Option<&Arc<Content>>,
    ) -> Result<Arc<Content>, Vec<Diagnostic>> {
        match current.filter(|current| current.sources == *self) {
            Some(current) => Ok(current.clone()),
            None => {
                let carried = self.0.keys().map(String::as_str).filter(|path| is_source(path));
                let assets = files.paths().into_iter().filter(|path| !is_source(path));
                let paths = carried.chain(assets).collect();
                Content::load(&EmbeddedFiles { sources: self, paths }).map(Arc::new)
            }
        }
    }
}

/// This omits the text, since the rest of the content shows what it means.
impl fmt::Debug for Sources {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} files", self.0.len())
    }
}

fn is_source(path: &str) -> bool {
    let path = path.to_lowercase();
    path.starts_with("content/") && path.ends_with(".toml")
}

/// The definitions that a replay or a save embeds, together with the paths of the current assets.
struct EmbeddedFiles<'a> {
    sources: &'a Sources,
    paths: Vec<&'a str>,
}

impl DataFiles for EmbeddedFiles<'_> {
    fn paths(&self) -> Vec<&str> {
        self.paths.clone()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        let text = self.sources.0.get(path).ok_or("the file is missing")?;
        Ok(text.as_bytes().into())
    }

    fn is_embedded(&self) -> bool {
        true
    }
}
