//! The content of a data folder, kept in sync with the disk, with editing, undo and redo.

use crate::{
    Definition, Edit, Names, Playtest, Row, folder::Folder, form, names::GRANTED_KINDS, new_id,
};
use gv_rules::content::{Content, DataFiles, Diagnostic, Kind, decode_text, schema::Table};
use std::{path::PathBuf, sync::Arc};

/// A snapshot of a file. The bytes are `None` if the file didn't exist.
type Snapshot = (Definition, Option<Vec<u8>>);

pub struct ContentStore {
    folder: Folder,
    tables: Vec<(Kind, Table)>,
    names: Names,
    /// The last content that loaded without errors.
    content: Option<Arc<Content>>,
    diagnostics: Vec<Diagnostic>,
    /// The selected file, as its form shows it.
    open: Option<Snapshot>,
    undo_stack: Vec<Snapshot>,
    redo_stack: Vec<Snapshot>,
}

impl ContentStore {
    pub fn new(data: PathBuf) -> Self {
        let kinds = Kind::DEFINITIONS.iter().copied().chain([Kind::RULES]);
        let tables = kinds.map(|kind| (kind, kind.table())).collect();
        let (names, content, diagnostics, open, undo_stack, redo_stack) = Default::default();
        let mut store = Self {
            folder: Folder::new(data),
            tables,
            names,
            content,
            diagnostics,
            open,
            undo_stack,
            redo_stack,
        };
        store.reload();
        store
    }

    /// Reloads the content if it has changed on disk, and returns whether it had.
    pub fn refresh(&mut self) -> bool {
        self.folder.rescan() && {
            self.reload();
            true
        }
    }

    fn reload(&mut self) {
        self.folder.rescan();
        self.names.paths = self.folder.files.paths().into_iter().map(String::from).collect();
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

    pub fn files(&self) -> &gv_resources::files::GameFiles {
        &self.folder.files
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
            Some(arena) => Ok(Playtest::flag("--arena", &arena)),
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
            let bytes = self.folder.read(path).ok().flatten().unwrap_or_default();
            String::from_utf8_lossy(&bytes).contains(&field)
        };
        self.names
            .matching("scenes/*.rgs")
            .find(|(_, path)| has_field(path))
            .map(|(arena, _)| arena)
    }

    pub fn selected(&self) -> Option<&Definition> {
        self.open.as_ref().map(|(definition, _)| definition)
    }

    pub fn select(&mut self, definition: Definition) {
        let bytes = self.folder.read(&definition.path).unwrap_or_default();
        self.open = Some((definition, bytes));
    }

    /// Returns the selected file's form, which is empty if the file is gone or is not text.
    pub fn rows(&self) -> Vec<Row> {
        let Ok((definition, text)) = self.text() else { return Vec::new() };
        let diagnostics: Vec<_> =
            self.diagnostics.iter().filter(|it| it.file == definition.path).collect();
        let table = self.tables.iter().find(|(kind, _)| *kind == definition.kind);
        let rows = |(_, table): &(_, Table)| {
            form::rows(&definition.id, &text, table, &self.names, &diagnostics)
        };
        table.map(rows).unwrap_or_default()
    }

    fn text(&self) -> Result<(Definition, String), String> {
        let Some((definition, Some(bytes))) = &self.open else {
            return Err("Select a definition first.".into());
        };
        let text =
            decode_text(&definition.path, bytes).map_err(|diagnostic| diagnostic.to_string())?;
        Ok((definition.clone(), text.replace('\u{a0}', " ")))
    }

    pub fn edit(&mut self, edit: &Edit) -> Result<(), String> {
        let (definition, text) = self.text()?;
        let shown = self.open.as_ref().and_then(|(_, bytes)| bytes.clone());
        if self.folder.read(&definition.path)? != shown {
            self.reload();
            return Err(format!(
                "{} has just changed on disk. Look, and try again.",
                definition.path
            ));
        }
        let mut edited = edit.apply(&text).ok_or("That is no longer in the file.")?;
        if edited == text {
            return Ok(());
        }
        if shown.is_some_and(|bytes| bytes.contains(&b'\r')) {
            edited = edited.replace('\n', "\r\n");
        }
        self.record((definition, Some(edited.into_bytes())))
    }

    /// Copies the selected definition under a new id and name, and selects the copy.
    pub fn duplicate(&mut self, typed: &str) -> Result<(), String> {
        let (Definition { kind, .. }, text) = self.text()?;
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
        let is_name = |row: &Row| row.path.len() == 1 && row.label.eq_ignore_ascii_case("name");
        let rename = self.rows().into_iter().find(is_name).map(|row| row.enter(&title_case(&id)));
        let text = rename.and_then(|edit| edit.ok()?.apply(&text)).unwrap_or(text);
        let path = kind.pattern().replace('*', &id);
        self.record((Definition { kind, id, path }, Some(text.into_bytes())))
    }

    pub fn delete(&mut self) -> Result<(), String> {
        let (definition, _) = self.text()?;
        if definition.kind == Kind::RULES {
            return Err("The game can't do without its rules.".into());
        }
        self.record((definition, None))
    }

    /// Undoes the last change, and selects its file. Redo restores whatever this overwrites, even a
    /// change made outside the editor.
    pub fn undo(&mut self) -> Result<(), String> {
        let replaced =
            self.swap(self.undo_stack.last().ok_or("There is nothing to undo.")?.clone())?;
        self.undo_stack.pop();
        self.redo_stack.push(replaced);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), String> {
        let replaced =
            self.swap(self.redo_stack.last().ok_or("There is nothing to redo.")?.clone())?;
        self.redo_stack.pop();
        self.undo_stack.push(replaced);
        Ok(())
    }

    fn record(&mut self, snapshot: Snapshot) -> Result<(), String> {
        let replaced = self.swap(snapshot)?;
        self.undo_stack.push(replaced);
        self.redo_stack.clear();
        Ok(())
    }

    /// Writes a snapshot to disk, and returns the one that it replaced.
    fn swap(&mut self, (definition, bytes): Snapshot) -> Result<Snapshot, String> {
        let path = &definition.path;
        let replaced = self.folder.read(path).map_err(|cause| format!("{path}: {cause}"))?;
        if replaced != bytes {
            (self.folder.write(path, bytes.as_deref()))
                .map_err(|cause| format!("{path} can't be written: {cause}"))?;
        }
        self.open = Some((definition.clone(), bytes));
        self.reload();
        Ok((definition, replaced))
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
