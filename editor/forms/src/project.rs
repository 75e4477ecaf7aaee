//! What the editor works on: the game's data itself, or a mod that lies over it.

use crate::new_id;
use gv_resources::files::{MANIFEST_FILE, Mod, is_zip};
use std::{
    fs,
    path::{Path, PathBuf},
};
use toml_edit::Value;

#[derive(Clone, Debug, Default)]
pub struct Project {
    /// The game's data. It is written only if no mod is open.
    pub data: PathBuf,
    pub open_mod: Option<PathBuf>,
    /// Mods that lie beneath the open one, whether or not it needs them.
    pub given_mods: Vec<PathBuf>,
    /// The player's `mods` folder. A needed mod is looked for beside the open one, and then here.
    pub installed_mods: Option<PathBuf>,
    /// Playtests have a home folder of their own, away from the designer's scores, saves and mods.
    pub playtest_home: PathBuf,
}

impl Project {
    pub fn of_data(data: PathBuf) -> Self {
        Self { playtest_home: data.with_file_name(".editor-home"), data, ..Self::default() }
    }

    /// Returns the one folder that is written to.
    pub fn edited_folder(&self) -> &Path {
        self.open_mod.as_deref().unwrap_or(&self.data)
    }

    /// Returns the given mods, and those that they and the open one need, directly or not. One
    /// that is nowhere is left out, for the game's check of the needs to report.
    pub(crate) fn mods_beneath(&self) -> Vec<PathBuf> {
        let open = |path: &PathBuf| Mod::open(path).unwrap_or_else(|_| Mod::unopened(path));
        let mut mods = Vec::from_iter(self.open_mod.iter().chain(&self.given_mods).map(open));
        let mut next = 0;
        while let Some(needer) = mods.get(next).cloned() {
            for name in &needer.manifest.needs {
                if !mods.iter().any(|it| it.path != needer.path && it.is_called(name)) {
                    let is_new = |found: &Mod| mods.iter().all(|it| it.path != found.path);
                    let found = self.candidates(name).find(|it| it.is_called(name) && is_new(it));
                    mods.extend(found);
                }
            }
            next += 1;
        }
        mods.into_iter().skip(1).map(|it| it.path).collect()
    }

    /// Opens the mods that may have this name. Other folders are passed over, since opening one
    /// lists all that it holds.
    fn candidates(&self, name: &str) -> impl Iterator<Item = Mod> {
        let beside = self.open_mod.as_deref().and_then(Path::parent);
        let entries = beside.into_iter().chain(self.installed_mods.as_deref()).flat_map(|folder| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
            // An author's folder is newer than its zip.
            paths.sort_by_key(|path| (is_zip(path), path.clone()));
            paths
        });
        let may_match = |path: &PathBuf| {
            is_zip(path)
                || path.join(MANIFEST_FILE).is_file()
                || Mod::unopened(path).is_called(name)
        };
        entries.filter(may_match).filter_map(|path| Mod::open(&path).ok())
    }
}

/// Makes a mod in a new subfolder of `parent`, and returns that.
pub fn create_mod(parent: &Path, name: &str) -> Result<PathBuf, String> {
    let words = name.replace(|it: char| !it.is_alphanumeric() && it != '-', " ");
    let id = new_id(&words, &[]).map_err(|_| "Give it a short name, with a letter or a digit.")?;
    let folder = parent.join(id);
    if folder.exists() {
        return Err(format!(
            "{} exists already. Open it, or choose another name.",
            folder.display()
        ));
    }
    let name = Value::from(name.trim());
    let manifest = format!("name = {name}\nversion = \"1.0\"\nauthor = \"\"\ndescription = \"\"\n");
    (fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(MANIFEST_FILE), manifest)))
        .map_err(|cause| format!("{} can't be made: {cause}", folder.display()))?;
    Ok(folder)
}

/// Returns the absolute path of the folder in which a mod's files are, or why it can't be edited.
pub fn mod_folder(path: &Path) -> Result<PathBuf, String> {
    let shown = path.display();
    if path.is_file() && is_zip(path) {
        return Err(format!("{shown} is a zip; unpack it, and open the folder"));
    }
    // On Windows, the standard library's form of it starts with `\\?\`, which is not for showing.
    let folder = dunce::canonicalize(path).ok().filter(|it| it.is_dir());
    let folder = Mod::root_of(&folder.ok_or(format!("there is no folder {shown}"))?);
    let folder = folder.map_err(|diagnostic| diagnostic.to_string())?;
    if folder.join("shaders").is_dir() {
        return Err(format!("{shown} is no mod: only the game's own data has `shaders`"));
    }
    Ok(folder)
}
