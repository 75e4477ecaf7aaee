//! Copies and removes arenas.

use crate::{
    Change, ContentStore, Definition, Edit, PathSegment, history::Step, music, new_id, values,
};
use gv_rules::content::DataFiles;
use toml_edit::Value;

/// Where a prop, a monster and the like list the arenas that they keep to. Deeper lists, such as
/// those of a feat, are about one arena and not its copies.
const ARENA_LISTS: [&[&str]; 2] = [&["arenas"], &["spawn", "arenas"]];
/// The folders of an arena's pictures: for the setup screen, and for its ending.
const PICTURE_FOLDERS: [&str; 2] = ["ui/arenas", "ui/arenas/endings"];

impl ContentStore {
    /// Returns each arena's id and its scene's path.
    pub fn arenas(&self) -> Vec<(String, String)> {
        self.names().matching("scenes/*.rgs").map(|(id, path)| (id, path.clone())).collect()
    }

    /// Whether the edited folder has this file.
    pub fn has_own(&self, path: &str) -> bool {
        self.folder.has(path)
    }

    /// Makes an arena that plays like another: it gets the scene, the theme, the pictures, the music,
    /// and all that keeps to the original. Returns its scene's path.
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
        for (from, to) in pictures(original).into_iter().zip(pictures(&id)) {
            if let Some(from) = self.spelling_of(&from).filter(|_| self.spelling_of(&to).is_none())
            {
                step.files.push((to, Some(self.files().read(from)?)));
            }
        }
        step.files.extend(music::with_copy(&self.folder, original, &id)?);
        // The scene is not part of the step, or one Undo too many would remove hours of work.
        let path = format!("scenes/{id}.rgs");
        self.folder.replace(&path, Some(&scene))?;
        self.record(step).map(|()| path)
    }

    /// Gives a new arena a theme, which has only its name as it was typed.
    pub fn name_arena(&mut self, typed: &str) -> Result<(), String> {
        // A theme that was written before its scene is kept.
        let Ok(id) = new_id(typed, &self.names().ids("arenas")) else { return Ok(()) };
        let text = format!("name = {}\n", Value::from(typed.trim()));
        let file = (format!("content/arenas/{id}.toml"), Some(text.into_bytes()));
        self.record(Step { subject: None, files: vec![file] })
    }

    /// Removes a scene of the edited folder. If it replaced one beneath, that one counts again.
    /// Otherwise the arena's theme, pictures and music go too, and so does its place in lists of arenas.
    pub fn remove_arena(&mut self, id: &str) -> Result<(), String> {
        let scene = self.scene_of(id)?;
        let mut files = vec![(scene.clone(), None)];
        if self.folder.is_beneath(&scene) {
            return self.record(Step { subject: None, files });
        }
        let pictures = pictures(id).into_iter().filter_map(|it| self.spelling_of(&it));
        files.extend(pictures.map(|path| (path.into(), None)));
        files.extend(music::without(&self.folder, id)?);
        for definition in self.definitions() {
            if is_theme(&definition, id) {
                files.extend(self.removal_of(&definition));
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

    /// Returns the path of the file that has this one in any letter case.
    fn spelling_of(&self, path: &str) -> Option<&str> {
        self.files().paths().into_iter().find(|it| it.to_lowercase() == path)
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

/// Returns what to tell the user about a scene with this path in the data, unless it is an arena.
pub fn advice_if_no_arena(path: &str) -> Option<String> {
    let lower = path.to_lowercase();
    let is_arena = lower.strip_prefix("scenes/").is_some_and(|name| !name.contains('/'));
    (lower.ends_with(".rgs") && !is_arena).then(|| {
        format!(
            "data/{path} is saved, but the game won't offer it: only a scene in data/scenes is an arena.\n\
             Unless it is meant as a prefab, save it as data/scenes/NAME.rgs, and delete this one under Show folder."
        )
    })
}

fn pictures(arena: &str) -> [String; 2] {
    PICTURE_FOLDERS.map(|folder| format!("{folder}/{arena}.png"))
}

fn is_theme(definition: &Definition, arena: &str) -> bool {
    definition.kind.name == "arenas" && definition.id == arena
}
