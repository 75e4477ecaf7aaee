//! From files to [`Content`], or to the list of everything that is wrong with them.

mod checker;
mod coherence;
mod document;
mod encoding;
mod feasibility;
mod mender;
pub(crate) mod number;
mod sources;
mod tree;
mod unread;
mod unused_keys;
mod warnings;

pub(crate) use checker::{Checker, Definition};
pub(crate) use coherence::grant_faults;
pub(crate) use document::Document;
pub use document::read_toml;
pub use encoding::decode_text;
pub use number::whole_number;
pub use sources::Sources;
pub use unread::{is_backup, unread_definitions};

use super::{Catalog, Content, Fault, Kind, Rules, catalog::normal_id};
use checker::{Listed, Registry};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

const RULES_FILE: &str = "content/rules.toml";
const MOST_DEFINITIONS: usize = 10_000;

/// The game's data, wherever it is kept. Paths are relative to its root, with `/` between names.
pub trait DataFiles {
    fn paths(&self) -> Vec<&str>;

    /// The file's bytes, or why they can't be had.
    fn read(&self, path: &str) -> Result<Vec<u8>, String>;

    /// What a message should call the file, so that its author finds it.
    fn origin(&self, path: &str) -> String {
        path.into()
    }

    /// Whether the definitions come from a replay or a save, whose assets may be gone by now.
    fn is_carried(&self) -> bool {
        false
    }
}

impl DataFiles for BTreeMap<String, Vec<u8>> {
    fn paths(&self) -> Vec<&str> {
        self.keys().map(String::as_str).collect()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.get(path).cloned().ok_or_else(|| "the file is missing".into())
    }
}

/// Each parsed file by the noun of its kind and its id, for faults that span definitions.
type Documents = BTreeMap<(&'static str, String), Document>;

impl Content {
    pub fn load(files: &dyn DataFiles) -> Result<Self, Vec<Fault>> {
        let listed = list_definitions(files)?;
        let (tags, assets, faults) = Default::default();
        let registry = Registry { files, listed, tags, assets, levels: 1, combo_levels: 1, faults };
        let mut loader =
            Loader { registry, documents: Documents::new(), sources: Sources::default() };
        let content = loader.content();
        let (mut faults, documents) = (loader.registry.faults, loader.documents);
        if let Some(mut content) = content {
            faults.extend(coherence::faults(&content, &documents, &faults));
            if faults.is_empty() {
                // Nobody can mend the content inside a replay or a save.
                if !files.is_carried() {
                    content.warnings = warnings::find(&content, &documents, files);
                }
                return Ok(content);
            }
        }
        faults.sort();
        Err(faults)
    }
}

fn rules_file(files: &dyn DataFiles) -> Listed {
    let path = files.paths().into_iter().rfind(|path| path.eq_ignore_ascii_case(RULES_FILE));
    Listed { id: String::new(), folder: String::new(), path: path.unwrap_or(RULES_FILE).into() }
}

/// The kind's folder and the id of a path such as `content/monsters/slime.toml`.
fn listing(path: &str) -> Option<Listed> {
    let lower = path.to_lowercase();
    let (folder, id) = lower.strip_prefix("content/")?.strip_suffix(".toml")?.split_once('/')?;
    let is_kind = Kind::DEFINITIONS.iter().any(|kind| kind.name == folder);
    (is_kind && !id.contains('/') && !id.starts_with(['.', '~', '#'])).then(|| Listed {
        id: normal_id(id),
        folder: folder.into(),
        path: path.into(),
    })
}

fn list_definitions(files: &dyn DataFiles) -> Result<Vec<Listed>, Vec<Fault>> {
    let mut listed: Vec<_> = files.paths().into_iter().filter_map(listing).collect();
    if listed.len() > MOST_DEFINITIONS {
        let cause = format!("there are more than {MOST_DEFINITIONS} definitions");
        return Err(vec![Fault::in_file(files.origin("content"), cause)]);
    }
    listed.sort();
    Ok(listed)
}

struct Loader<'a> {
    registry: Registry<'a>,
    documents: Documents,
    sources: Sources,
}

impl Loader<'_> {
    fn content(&mut self) -> Option<Content> {
        let rules: Option<Rules> = self.definition(&rules_file(self.registry.files));
        if let Some(Rules { cards, .. }) = &rules {
            (self.registry.levels, self.registry.combo_levels) = (cards.levels, cards.combo_levels);
        }
        // All kinds are read before any failure counts, so that all faults are reported together.
        let (artifacts, effects, heroes) = (self.catalog(), self.catalog(), self.catalog());
        let (modes, monsters) = (self.catalog(), self.catalog());
        let (props, races) = (self.catalog(), self.catalog());
        let (items, surges, trials) = (self.catalog(), self.catalog(), self.catalog());
        Some(Content {
            rules: rules?,
            artifacts: artifacts?,
            effects: effects?,
            heroes: heroes?,
            modes: modes?,
            monsters: monsters?,
            props: props?,
            races: races?,
            items: items?,
            surges: surges?,
            trials: trials?,
            assets: std::mem::take(&mut self.registry.assets),
            warnings: Vec::new(),
            sources: std::mem::take(&mut self.sources),
        })
    }

    fn catalog<T: Definition + DeserializeOwned>(&mut self) -> Option<Catalog<T>> {
        let listed: Vec<Listed> = self.registry.of_kind::<T>().cloned().collect();
        for pair in listed.windows(2).filter(|pair| pair[0].id == pair[1].id) {
            let [first, second] = [0, 1].map(|at| self.registry.files.origin(&pair[at].path));
            let cause = format!("the id `{}` is also that of {first}", pair[0].id);
            self.registry.faults.push(Fault::in_file(second, cause));
        }
        for file in listed.iter().filter(|file| T::RESERVED_IDS.contains(&file.id.as_str())) {
            let cause = format!("the game keeps the id `{}` for itself", file.id);
            self.registry
                .faults
                .push(Fault::in_file(self.registry.files.origin(&file.path), cause));
        }
        let entries: Vec<_> =
            listed.iter().map(|file| Some((file.id.clone(), self.definition(file)?))).collect();
        Some(Catalog { entries: entries.into_iter().collect::<Option<_>>()? })
    }

    fn definition<T: Definition + DeserializeOwned>(&mut self, file: &Listed) -> Option<T> {
        let registry = &mut self.registry;
        let origin = registry.files.origin(&file.path);
        let mut document = (registry.files.read(&file.path))
            .map_err(|cause| Fault::in_file(&origin, cause))
            .and_then(|bytes| Document::new(&origin, &bytes))
            .map_err(|fault| registry.faults.push(fault))
            .ok()?;
        let mut definition: T = document.parse(&mut registry.faults)?;
        let (folder, prefix) = (file.folder.as_str(), String::new());
        let top_level = registry.levels.max(registry.combo_levels);
        definition.check(&mut Checker { registry, document: &document, folder, prefix, top_level });
        self.sources.0.insert(file.path.clone(), document.text.clone());
        self.documents.insert((T::NOUN, file.id.clone()), document);
        Some(definition)
    }
}
