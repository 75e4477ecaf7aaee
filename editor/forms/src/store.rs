//! The content of a project, kept in sync with the disk, with editing, undo and redo.

use crate::{
    Definition, Edit, Names, Origin, Playtest, Project, Row,
    folder::Folder,
    history::{History, Snapshot, Step},
    names::GRANTED_KINDS,
    new_id,
    source::Source,
};
use gv_resources::files::GameFiles;
use gv_rules::content::{Content, DataFiles, Diagnostic, Kind, patch_target, schema::Table};
use std::{path::PathBuf, sync::Arc};

#[derive(Default)]
pub struct ContentStore {
    pub(crate) folder: Folder,
    tables: Vec<(Kind, Table)>,
    names: Names,
    /// The last content that loaded without errors.
    content: Option<Arc<Content>>,
    diagnostics: Vec<Diagnostic>,
    /// The selected definition, and the file that it is saved to, as its form shows it.
    open: Option<(Definition, Snapshot)>,
    history: History,
    revision: u64,
}

impl ContentStore {
    /// Opens the game's data, to edit it in place.
    pub fn new(data: PathBuf) -> Self {
        Self::open(Project::of_data(data))
    }

    pub fn open(project: Project) -> Self {
        let kinds = Kind::DEFINITIONS.iter().copied().chain([Kind::RULES]);
        let tables = kinds.map(|kind| (kind, kind.table())).collect();
        let mut store = Self { folder: Folder::new(project), tables, ..Self::default() };
        store.reload();
        store
    }

    pub fn project(&self) -> &Project {
        &self.folder.project
    }

    /// Returns the files of all layers, as the game would list them.
    pub fn files(&self) -> &GameFiles {
        &self.folder.files
    }

    /// Returns the data folder, then the mods beneath in their order, and then the open mod. A mod
    /// beneath may be a zip.
    pub fn layers(&self) -> Vec<PathBuf> {
        let Project { data, open_mod, .. } = self.project();
        let beneath = self.folder.beneath.mods().iter().map(|it| &it.path);
        [data].into_iter().chain(beneath).chain(open_mod).cloned().collect()
    }

    /// Returns the flags with which `project-gv` sees what the editor sees.
    pub fn game_flags(&self) -> Vec<String> {
        let layers = ["--data"].into_iter().chain(std::iter::repeat("--mod")).zip(self.layers());
        let flags = layers.chain([("--home", self.project().playtest_home.clone())]);
        flags.flat_map(|(flag, path)| [flag.into(), path.display().to_string()]).collect()
    }

    /// Reloads the content if it has changed on disk, and returns whether it had.
    pub fn refresh(&mut self) -> bool {
        self.folder.rescan() && {
            self.reload();
            true
        }
    }

    /// Returns a number that changes whenever the content may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn reload(&mut self) {
        self.revision += 1;
        self.folder.rescan();
        let paths = self.folder.files.paths().into_iter().filter(|it| patch_target(it).is_none());
        self.names.paths = paths.map(String::from).collect();
        // What a mod brings comes first in lists and menus.
        self.names.paths.sort_by_cached_key(|path| self.folder.is_beneath(path));
        let loaded = match &self.folder.diagnostics[..] {
            [] => Content::load(&self.folder.files),
            diagnostics => Err(diagnostics.to_vec()),
        };
        match loaded {
            Ok(content) => {
                self.names.ground = content.rules.ground.iter().map(|it| it.tag.clone()).collect();
                (self.content, self.diagnostics) = (Some(Arc::new(content)), Vec::new());
            }
            Err(diagnostics) => self.diagnostics = diagnostics,
        }
        if let Some((definition, _)) = self.open.take() {
            self.select(definition);
        }
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    /// Returns the last content that loaded without errors.
    pub fn content(&self) -> Option<&Arc<Content>> {
        self.content.as_ref()
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether a definition or a patch of it has a fault.
    pub fn has_fault(&self, definition: &Definition) -> bool {
        self.diagnostics.iter().any(|it| definition.has_file(&it.file))
    }

    pub fn definitions(&self) -> Vec<Definition> {
        let mut all = Vec::new();
        for &(kind, _) in &self.tables {
            all.extend(self.names.matching(&kind.pattern()).map(|(id, path)| {
                let id = if kind == Kind::RULES { kind.name.into() } else { id };
                Definition { kind, id, path: path.clone() }
            }));
        }
        all
    }

    /// Returns a definition's playtest. A trap or a prop is tried in an arena that places it.
    pub fn playtest(&self, definition: &Definition, content: &Content) -> Result<Playtest, String> {
        let Definition { kind, id, .. } = definition;
        let is_placed = ["traps", "props"].contains(&kind.name);
        match is_placed.then(|| self.arena_that_places(id)).flatten() {
            Some(arena) => Ok(Playtest::in_arena(&arena, content)),
            None if kind.name == "traps" => {
                Err("Place it in an arena, and save that, first.".into())
            }
            None => Ok(Playtest::of(definition, content)),
        }
    }

    /// Searches the scenes' text for a script with this `id`, which needs no engine.
    fn arena_that_places(&self, id: &str) -> Option<String> {
        let field = format!("Id<str:\"{id}\">");
        let has_field = |path: &str| {
            let bytes = self.files().read(path).unwrap_or_default();
            String::from_utf8_lossy(&bytes).contains(&field)
        };
        self.names
            .matching("scenes/*.rgs")
            .find(|(_, path)| has_field(path))
            .map(|(arena, _)| arena)
    }

    pub fn origin(&self, Definition { path, .. }: &Definition) -> Origin {
        let folder = &self.folder;
        if !folder.is_beneath(path) {
            Origin::Own
        } else if folder.has(path) {
            Origin::Replaced
        } else if folder.has(&folder.patch_path(path)) {
            Origin::Patched
        } else {
            Origin::Beneath
        }
    }

    /// Returns the name of the mod that a definition beneath comes from, unless it is the game's.
    pub fn mod_beneath(&self, definition: &Definition) -> Option<&str> {
        let beneath = &self.folder.beneath;
        let file = beneath.origin(&definition.path)?;
        Some(beneath.mods().iter().rfind(|it| file.starts_with(&it.path))?.name())
    }

    pub fn selected(&self) -> Option<&Definition> {
        self.open.as_ref().map(|(definition, _)| definition)
    }

    fn selection(&self) -> Result<Definition, String> {
        self.selected().cloned().ok_or_else(|| "Select a definition first.".into())
    }

    pub fn select(&mut self, definition: Definition) {
        let file = self.source(&definition).file;
        self.open = Some((definition, file));
    }

    pub(crate) fn source<'a>(&'a self, definition: &'a Definition) -> Source<'a> {
        let table = self.tables.iter().find(|(kind, _)| *kind == definition.kind);
        Source::read(definition, &table.expect("each kind has a table").1, &self.folder)
    }

    /// Returns a definition's text, with its patches merged in.
    pub fn text_of(&self, definition: &Definition) -> Result<String, String> {
        self.source(definition).text()
    }

    /// Returns a definition's form, which is empty if the file is gone or is not text.
    pub fn rows_of(&self, definition: &Definition) -> Vec<Row> {
        self.source(definition).rows(&self.names, &self.diagnostics)
    }

    /// Returns the selected definition's form.
    pub fn rows(&self) -> Vec<Row> {
        self.selected().map(|definition| self.rows_of(definition)).unwrap_or_default()
    }

    /// Edits the selected definition. If that lies beneath the open mod, the mod's patch changes.
    pub fn edit(&mut self, edit: &Edit) -> Result<(), String> {
        let definition = self.selection()?;
        let source = self.source(&definition);
        if self.open.as_ref().is_some_and(|(_, shown)| *shown != source.file) {
            let refusal =
                format!("{} has just changed on disk. Look, and try again.", source.file.0);
            self.reload();
            return Err(refusal);
        }
        let edited = source.edited(edit)?;
        if edited == source.file {
            return Ok(());
        }
        self.record(Step { subject: Some(definition), files: vec![edited] })
    }

    /// Copies the selected definition under a new id and name, and selects the copy.
    pub fn duplicate(&mut self, typed: &str) -> Result<(), String> {
        let original = self.selection()?;
        let kind = original.kind;
        if kind == Kind::RULES {
            return Err("There is only one file of rules.".into());
        }
        self.reload();
        // Monsters and bosses share their ids.
        let table = |kind| self.tables.iter().find(|it| it.0 == kind).map(|it| &it.1.name);
        let is_granted = |kind: Kind| GRANTED_KINDS.contains(&kind.name);
        let rivals = self.definitions().into_iter().filter(|it| {
            table(it.kind) == table(kind) || (is_granted(it.kind) && is_granted(kind))
        });
        let id = new_id(typed, &rivals.map(|it| it.id).collect::<Vec<_>>())?;
        let (copy, file) = self.copy_of(&original, id)?;
        self.record(Step { subject: Some(copy), files: vec![file] })
    }

    /// Returns a definition like this one, named after its new id, and its file.
    pub(crate) fn copy_of(
        &self,
        original: &Definition,
        id: String,
    ) -> Result<(Definition, Snapshot), String> {
        let text = self.source(original).standalone_text()?;
        let is_name = |row: &Row| row.path.len() == 1 && row.label.eq_ignore_ascii_case("name");
        let name = self.rows_of(original).into_iter().find(is_name);
        let rename = name.map(|row| row.enter(&title_case(&id)));
        let text = rename.and_then(|edit| edit.ok()?.apply(&text)).unwrap_or(text);
        let (kind, path) = (original.kind, original.kind.pattern().replace('*', &id));
        Ok((Definition { kind, id, path: path.clone() }, (path, Some(text.into_bytes()))))
    }

    /// Removes the selected definition, if it is the edited folder's own.
    pub fn delete(&mut self) -> Result<(), String> {
        let definition = self.selection()?;
        if definition.kind == Kind::RULES {
            return Err("The game can't do without its rules.".into());
        } else if self.origin(&definition) != Origin::Own {
            return Err("A mod can change what lies beneath it, but can't remove it.".into());
        }
        self.remove_files_of(definition)
    }

    /// Removes the mod's patch or replacement of the selected definition.
    pub fn revert(&mut self) -> Result<(), String> {
        let definition = self.selection()?;
        match self.origin(&definition) {
            Origin::Patched | Origin::Replaced => self.remove_files_of(definition),
            Origin::Beneath | Origin::Own => Err("There is no patch to take back.".into()),
        }
    }

    fn remove_files_of(&mut self, definition: Definition) -> Result<(), String> {
        let files = self.removal_of(&definition);
        if files.is_empty() {
            return Err("Select a definition first.".into());
        }
        self.record(Step { subject: Some(definition), files })
    }

    /// Returns what removes a definition and its patch from the edited folder.
    pub(crate) fn removal_of(&self, Definition { path, .. }: &Definition) -> Vec<Snapshot> {
        let paths = [path.clone(), self.folder.patch_path(path)];
        paths.into_iter().filter(|it| self.folder.has(it)).map(|it| (it, None)).collect()
    }

    /// Undoes the last change, and selects its definition.
    pub fn undo(&mut self) -> Result<(), String> {
        self.history.undo(&self.folder).map(|subject| self.reload_at(subject))
    }

    pub fn redo(&mut self) -> Result<(), String> {
        self.history.redo(&self.folder).map(|subject| self.reload_at(subject))
    }

    pub(crate) fn record(&mut self, step: Step) -> Result<(), String> {
        self.history.record(step, &self.folder).map(|subject| self.reload_at(subject))
    }

    fn reload_at(&mut self, subject: Option<Definition>) {
        self.reload();
        subject.into_iter().for_each(|definition| self.select(definition));
    }
}

/// Turns `ice_lance` into "Ice Lance".
fn title_case(id: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    };
    id.split('_').map(capitalised).collect::<Vec<String>>().join(" ")
}
