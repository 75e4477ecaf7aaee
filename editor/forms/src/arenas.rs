//! Copies and removes arenas.

use crate::{Change, ContentStore, Definition, Edit, PathSegment, history::Step, new_id, values};
use gv_rules::content::DataFiles;
use toml_edit::Value;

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
        let scene = self.files().read(&self.scene_of(original)?)?;
        let mut step = Step { subject: None, files: Vec::new() };
        for definition in self.definitions() {
            if is_theme(&definition, original) {
                let (theme, file) = self.copy_of(&definition, id.clone())?;
                step.subject = Some(theme);
                step.files.push(file);
            } else if let Some((mut path, _)) = self.mention(&definition, original) {
                path.pop();
                let edit = Edit { path, change: Change::Append(id.as_str().into()) };
                step.files.push(self.source(&definition).edited(&edit)?);
            }
        }
        // The scene is not part of the step, or one Undo too many would remove hours of work.
        let path = format!("scenes/{id}.rgs");
        self.folder.replace(&path, Some(&scene))?;
        self.record(step).map(|()| path)
    }

    /// Removes a scene of the edited folder. If it replaced one beneath, that one counts again.
    /// Otherwise the arena's theme goes too, and so does its place in lists of arenas.
    pub fn remove_arena(&mut self, id: &str) -> Result<(), String> {
        let scene = self.scene_of(id)?;
        let definitions =
            if self.folder.is_beneath(&scene) { Vec::new() } else { self.definitions() };
        let mut files = vec![(scene, None)];
        for definition in definitions {
            if is_theme(&definition, id) {
                files.push((definition.path, None));
            } else if let Some((entry, length)) = self.mention(&definition, id)
                // An empty list would mean every arena, so a last entry is left for its author.
                && length > 1
            {
                files.push(
                    self.source(&definition)
                        .edited(&Edit { path: entry, change: Change::Remove })?,
                );
            }
        }
        self.record(Step { subject: None, files })
    }

    fn scene_of(&self, arena: &str) -> Result<String, String> {
        let scene = self.arenas().into_iter().find(|(id, _)| id == arena);
        Ok(scene.ok_or_else(|| format!("`{arena}` has no scene."))?.1)
    }

    /// If a definition keeps to this arena, returns the path of that entry and its list's length.
    fn mention(&self, definition: &Definition, arena: &str) -> Option<(Vec<PathSegment>, usize)> {
        let text = values::parse(&self.text_of(definition).ok()?)?;
        ARENA_LISTS.iter().find_map(|keys| {
            let list =
                keys.iter().try_fold(&text, |table, key| values::get(table, key))?.as_array()?;
            let is_arena =
                |entry: &Value| entry.as_str().is_some_and(|it| it.eq_ignore_ascii_case(arena));
            let index = PathSegment::Index(list.iter().position(is_arena)?);
            let keys = keys.iter().map(|&key| PathSegment::Key(key.into()));
            Some((keys.chain([index]).collect(), list.len()))
        })
    }
}

fn is_theme(definition: &Definition, arena: &str) -> bool {
    definition.kind.name == "arenas" && definition.id == arena
}
