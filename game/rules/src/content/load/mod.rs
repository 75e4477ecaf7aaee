//! Loads [`Content`] from files, or lists everything that is wrong with them.
//!
//! 1. `patch` merges each file with the patches and overrides that change it.
//! 2. `document` validates the result against its schema, and deserialises it.
//! 3. `checker` resolves the definition's links, and checks values against each other.
//! 4. `cross_checks` finds the errors that involve several definitions.
//! 5. `warnings` finds what is valid but probably a mistake.

mod checker;
mod cross_checks;
mod document;
pub(crate) mod number;
mod patch;
mod sources;
mod warnings;

pub(crate) use checker::{Checker, Definition};
pub(crate) use cross_checks::grant_errors;
pub use document::{decode_text, read_toml};
pub use patch::{Override, diagnostic_at_key, patch_target, patched_text};
pub use sources::Sources;
pub use warnings::{is_backup, misplaced_files};

use super::{Catalog, Content, Diagnostic, Id, Kind, Mastery, Owner, Rules, catalog::normal_id};
use checker::{DefinitionFile, LoadContext};
use document::Document;
use patch::Patches;
use std::collections::{BTreeMap, BTreeSet};

const RULES_FILE: &str = "content/rules.toml";
const MAX_DEFINITIONS: usize = 10_000;
/// The limit on the errors of one sort in one file, so that a wrong file can't flood the output.
const MAX_ERRORS: usize = 50;

/// The game's data, wherever it is kept. Paths are relative to its root, with `/` between names.
pub trait DataFiles {
    fn paths(&self) -> Vec<&str>;

    /// The file's bytes, or why they can't be had.
    fn read(&self, path: &str) -> Result<Vec<u8>, String>;

    /// What a message should call the file, so that its author finds it.
    fn display_path(&self, path: &str) -> String {
        path.into()
    }

    /// Reads a patch, which several mods may hold at one path. Returns what a message should call
    /// each mod's, and its bytes, in the order of the mods.
    fn read_layers(&self, path: &str) -> Vec<(String, Result<Vec<u8>, String>)> {
        vec![(self.display_path(path), self.read(path))]
    }

    /// The single values to change after all patches, in order.
    fn overrides(&self) -> &[Override] {
        &[]
    }

    /// Whether the definitions come from a replay or a save, whose assets may be gone by now.
    fn is_embedded(&self) -> bool {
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

/// Each parsed file, by its kind's [`Definition::NOUN`] and its id.
type Documents = BTreeMap<(&'static str, String), Document>;

impl Content {
    pub fn load(files: &dyn DataFiles) -> Result<Self, Vec<Diagnostic>> {
        let definitions = list_definitions(files)?;
        let patches = Patches::list(files);
        let diagnostics = patches.missing_targets(&definitions);
        let (tags, assets) = Default::default();
        let context = LoadContext {
            files,
            definitions,
            tags,
            assets,
            models: Vec::new(),
            names_in_models: Vec::new(),
            levels: 1,
            combo_levels: 1,
            diagnostics,
        };
        let mut loader =
            Loader { context, patches, documents: Documents::new(), sources: Sources::default() };
        let content = loader.load_content();
        let (mut diagnostics, documents) = (loader.context.diagnostics, loader.documents);
        if let Some(mut content) = content {
            content.apply_themes();
            diagnostics.extend(cross_checks::find(&content, &documents, &diagnostics));
            // A replay or a save lacks the other arenas, without which feats can't be judged.
            if diagnostics.is_empty() && !files.is_embedded() {
                diagnostics = cross_checks::feats::circular(&content, &documents);
            }
            if diagnostics.is_empty() {
                // Nobody can edit the content inside a replay or a save, so warnings are useless.
                if !files.is_embedded() {
                    content.warnings = warnings::find(&content, &documents, files);
                }
                return Ok(content);
            }
        }
        diagnostics.sort();
        Err(diagnostics)
    }
}

fn document_of<'a, T: Definition>(
    documents: &'a Documents,
    catalog: &Catalog<T>,
    id: Id<T>,
) -> &'a Document {
    &documents[&(T::NOUN, catalog.name(id).to_owned())]
}

fn document_of_owner<'a>(
    documents: &'a Documents,
    content: &Content,
    owner: Owner,
) -> &'a Document {
    match owner {
        Owner::Artifact(id) => document_of(documents, &content.artifacts, id),
        Owner::Mastery(id) => document_of(documents, &content.masteries, id),
        Owner::Mutation(id) => document_of(documents, &content.mutations, id),
        Owner::Effect(id) => document_of(documents, &content.effects, id),
        Owner::Hero(id) => document_of(documents, &content.heroes, id),
        Owner::Item(id) => document_of(documents, &content.items, id),
    }
}

/// Returns the id of each scene, in lower case.
fn scene_ids(files: &dyn DataFiles) -> Vec<String> {
    let paths = files.paths().into_iter().map(str::to_lowercase);
    let scene = |path: String| Some(path.strip_prefix("scenes/")?.strip_suffix(".rgs")?.into());
    paths.filter_map(scene).collect()
}

fn rules_file(files: &dyn DataFiles) -> DefinitionFile {
    let path = files.paths().into_iter().rfind(|path| path.eq_ignore_ascii_case(RULES_FILE));
    DefinitionFile { path: path.unwrap_or(RULES_FILE).into(), ..DefinitionFile::default() }
}

/// Splits a path such as `content/monsters/slime.toml`, unless it is not that of a definition.
fn definition_file(path: &str) -> Option<DefinitionFile> {
    let lower = path.to_lowercase();
    let (folder, id) = lower.strip_prefix("content/")?.strip_suffix(".toml")?.split_once('/')?;
    let is_kind = Kind::DEFINITIONS.iter().any(|kind| kind.name == folder);
    (is_kind && !id.contains('/') && !id.starts_with(['.', '~', '#'])).then(|| DefinitionFile {
        id: normal_id(id),
        folder: folder.into(),
        path: path.into(),
    })
}

fn list_definitions(files: &dyn DataFiles) -> Result<Vec<DefinitionFile>, Vec<Diagnostic>> {
    let mut found: Vec<_> = files.paths().into_iter().filter_map(definition_file).collect();
    // A replay carries no patches, but an old one may have a definition whose id ends in `.patch`.
    found.retain(|file| files.is_embedded() || patch_target(&file.path).is_none());
    if found.len() > MAX_DEFINITIONS {
        let message = format!("there are more than {MAX_DEFINITIONS} definitions");
        return Err(vec![Diagnostic::in_file(files.display_path("content"), message)]);
    }
    found.sort();
    Ok(found)
}

struct Loader<'a> {
    context: LoadContext<'a>,
    patches: Patches<'a>,
    documents: Documents,
    sources: Sources,
}

impl Loader<'_> {
    fn load_content(&mut self) -> Option<Content> {
        let rules: Option<Rules> = self.load_definition(&rules_file(self.context.files));
        if let Some(Rules { cards, .. }) = &rules {
            (self.context.levels, self.context.combo_levels) = (cards.levels, cards.combo_levels);
        }
        // All kinds are read before any failure counts, so that all errors are reported together.
        let (artifacts, effects, heroes) = (self.catalog(), self.catalog(), self.catalog());
        let (modes, monsters) = (self.catalog(), self.catalog());
        let (props, races) = (self.catalog(), self.catalog());
        let (items, minute_events, trials) = (self.catalog(), self.catalog(), self.catalog());
        let (masteries, mutations) = (self.catalog::<Mastery>(), self.catalog());
        let (arenas, sites, traps) = (self.catalog(), self.catalog(), self.catalog());
        let (characters, contracts) = (self.catalog(), self.catalog());
        let (feats, outfits) = (self.catalog(), self.catalog());
        let (rules, artifacts, mut masteries) = (rules?, artifacts?, masteries?);
        let mut arena_ids = BTreeSet::from_iter(scene_ids(self.context.files));
        arena_ids.insert(normal_id(&rules.defaults.arena));
        masteries.entries.iter_mut().for_each(|(_, mastery)| mastery.fit(&artifacts));
        Some(Content {
            rules,
            artifacts,
            masteries,
            mutations: mutations?,
            effects: effects?,
            heroes: heroes?,
            modes: modes?,
            monsters: monsters?,
            props: props?,
            races: races?,
            items: items?,
            minute_events: minute_events?,
            trials: trials?,
            arenas: arenas?,
            sites: sites?,
            traps: traps?,
            characters: characters?,
            contracts: contracts?,
            feats: feats?,
            outfits: outfits?,
            arena_ids: arena_ids.into_iter().collect(),
            assets: std::mem::take(&mut self.context.assets),
            models: std::mem::take(&mut self.context.models),
            names_in_models: std::mem::take(&mut self.context.names_in_models),
            warnings: Vec::new(),
            sources: std::mem::take(&mut self.sources),
        })
    }

    /// Loads all the definitions of one kind.
    fn catalog<T: Definition>(&mut self) -> Option<Catalog<T>> {
        let found: Vec<DefinitionFile> = self.context.of_kind::<T>().cloned().collect();
        for pair in found.windows(2).filter(|pair| pair[0].id == pair[1].id) {
            let [first, second] = [0, 1].map(|at| self.context.files.display_path(&pair[at].path));
            let message = format!("the id `{}` is also that of {first}", pair[0].id);
            self.context.diagnostics.push(Diagnostic::in_file(second, message));
        }
        for file in found.iter().filter(|file| T::RESERVED_IDS.contains(&file.id.as_str())) {
            let message = format!("the game keeps the id `{}` for itself", file.id);
            self.context
                .diagnostics
                .push(Diagnostic::in_file(self.context.files.display_path(&file.path), message));
        }
        let entries: Vec<_> =
            found.iter().map(|file| Some((file.id.clone(), self.load_definition(file)?))).collect();
        Some(Catalog { entries: entries.into_iter().collect::<Option<_>>()? })
    }

    fn load_definition<T: Definition>(&mut self, file: &DefinitionFile) -> Option<T> {
        let context = &mut self.context;
        let opened = self.patches.open(file);
        let mut document = opened.map_err(|errors| context.diagnostics.extend(errors)).ok()?;
        let mut definition: T = document.deserialize(&mut context.diagnostics)?;
        let (folder, prefix) = (file.folder.as_str(), String::new());
        let top_level = context.levels.max(context.combo_levels);
        let id = file.id.as_str();
        definition.check(&mut Checker {
            context,
            document: &document,
            folder,
            id,
            prefix,
            top_level,
        });
        self.sources.0.insert(file.path.clone(), document.text.clone());
        self.documents.insert((T::NOUN, file.id.clone()), document);
        Some(definition)
    }
}
