//! Copies and removes arenas.

use crate::{
    Change, ContentStore, Control, Definition, Edit, PathSegment, Row,
    history::{Snapshot, Step},
    new_id,
};
use gv_rules::content::DataFiles;

/// Where a prop, a monster and the like list the arenas that they keep to. Deeper lists, such as
/// those of a feat, are about one arena and not its copies.
const ARENA_LISTS: [&[&str]; 2] = [&["arenas"], &["spawn", "arenas"]];

impl ContentStore {
    /// Returns each arena's id and its scene's path.
    pub fn arenas(&self) -> Vec<(String, String)> {
        self.names().matching("scenes/*.rgs").map(|(id, path)| (id, path.clone())).collect()
    }

    /// Whether the edited folder has this file.
    pub fn has_own(&self, path: &str) -> bool {
        self.folder.has(path)
    }

    /// Makes an arena that plays like another: it gets the scene, the theme, and all that keeps to
    /// the original. Returns its scene's path.
    pub fn copy_arena(&mut self, original: &str, typed: &str) -> Result<String, String> {
        self.refresh();
        let names = self.names();
        let id = new_id(typed, &[names.ids("scenes"), names.ids("arenas")].concat())?;
        let scene = self.arenas().into_iter().find(|(id, _)| id == original);
        let scene = self.files().read(&scene.ok_or(format!("`{original}` has no scene."))?.1)?;
        let mut step = Step { subject: None, files: Vec::new() };
        for definition in self.definitions() {
            if definition.kind.name == "arenas" && definition.id == original {
                let (theme, file) = self.copy_of(&definition, id.clone())?;
                step.subject = Some(theme);
                step.files.push(file);
            } else {
                step.files.extend(self.admitted(&definition, original, &id)?);
            }
        }
        // The scene is not part of the step, or one Undo too many would remove hours of work.
        let path = format!("scenes/{id}.rgs");
        self.folder.replace(&path, Some(&scene))?;
        self.record(step).map(|()| path)
    }

    /// Returns a definition's file with the copy added to its arenas, if those hold the original.
    fn admitted(
        &self,
        definition: &Definition,
        original: &str,
        copy: &str,
    ) -> Result<Option<Snapshot>, String> {
        let source = self.source(definition);
        if !source.text()?.to_lowercase().contains(original) {
            return Ok(None);
        }
        let list_with_original = |row: Row| {
            let (Control::Menu(shown, _), (_, list)) = (&row.control, row.path.split_last()?)
            else {
                return None;
            };
            let is_list = |keys: &&[&str]| {
                list.iter().cloned().eq(keys.iter().map(|&key| PathSegment::Key(key.into())))
            };
            (shown.eq_ignore_ascii_case(original) && ARENA_LISTS.iter().any(is_list))
                .then(|| list.to_vec())
        };
        let list = source.rows(self.names(), &[]).into_iter().find_map(list_with_original);
        list.map(|path| source.edited(&Edit { path, change: Change::Append(copy.into()) }))
            .transpose()
    }

    /// Removes a scene of the edited folder. If it replaced one beneath, that one counts again.
    pub fn remove_scene(&mut self, path: &str) -> Result<(), String> {
        self.record(Step { subject: None, files: vec![(path.into(), None)] })
    }
}
