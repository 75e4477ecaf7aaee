//! A project on disk: the listing of its layers, as the game reads them, and the editor's writes to
//! the top one.

use crate::Project;
use gv_resources::{
    failure::Failure,
    files::{GameFiles, is_ignored_path, read_capped},
};
use gv_rules::content::{DataFiles, Diagnostic, patch_target};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};
use walkdir::{DirEntry, WalkDir};

/// A folder that the game refuses may be of any size. This is the game's own limit.
const MAX_FILES: usize = 50_000;

#[derive(Default)]
pub(crate) struct Folder {
    pub(crate) project: Project,
    /// The listing of all layers. While they can't be listed, it is the last one that could be made,
    /// with the edited folder's files put in.
    pub(crate) files: GameFiles,
    /// The same without the open mod. It is empty if there is none.
    pub(crate) beneath: GameFiles,
    paths_beneath: BTreeSet<String>,
    /// Each patch's path as it is spelt, by that of its definition in lower case.
    patches: BTreeMap<String, String>,
    /// Why the layers can't be listed now, such as a link that leads outside one.
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Each file's path, modification time and size at the last scan.
    stamps: BTreeSet<(String, Option<SystemTime>, u64)>,
}

impl Folder {
    pub(crate) fn new(project: Project) -> Self {
        Self { project, ..Self::default() }
    }

    /// Lists the layers again, and returns whether any file was added, removed or changed.
    pub(crate) fn rescan(&mut self) -> bool {
        let diagnostics = self.list().err().map(Failure::into_diagnostics).unwrap_or_default();
        if !diagnostics.is_empty() {
            self.insert_own_files();
        }
        let patch = |path: &str| Some((patch_target(path)?, path.to_owned()));
        self.patches = self.files.paths().into_iter().filter_map(patch).collect();
        self.paths_beneath = self.beneath.paths().into_iter().map(String::from).collect();
        let stamps = self.files.stamps();
        let has_changed = diagnostics != self.diagnostics || stamps != self.stamps;
        (self.diagnostics, self.stamps) = (diagnostics, stamps);
        has_changed
    }

    fn list(&mut self) -> Result<(), Failure> {
        let mut files = GameFiles::of_folder(&self.project.data)?;
        if let Some(open_mod) = &self.project.open_mod {
            let overlaid = files.overlay_mods("a needed mod", &self.project.mods_beneath());
            self.beneath = files.clone();
            overlaid?;
            files.overlay("the mod", open_mod)?;
        }
        self.files = files;
        Ok(self.files.check_needs()?)
    }

    /// A mod that the game refuses is still opened, so that it can be mended. Its files must be seen
    /// then too, or a new arena, a copy or a saved scene would take the place of one of them.
    fn insert_own_files(&mut self) {
        if self.files.paths().is_empty() {
            self.files = self.beneath.clone();
        }
        let spelling = |path: &str| (path.to_lowercase(), path.to_owned());
        let spellings = BTreeMap::from_iter(self.files.paths().into_iter().map(spelling));
        for (path, file) in files_within(self.project.edited_folder()) {
            let path = spellings.get(&path.to_lowercase()).cloned().unwrap_or(path);
            if self.files.path_on_disk(&path) != Some(&file) {
                self.files.insert(path, file);
            }
        }
    }

    /// Whether the game or a needed mod has this file.
    pub(crate) fn is_beneath(&self, path: &str) -> bool {
        self.paths_beneath.contains(path)
    }

    /// Whether the edited folder has this file.
    pub(crate) fn has(&self, path: &str) -> bool {
        self.path_on_disk(path).is_file()
    }

    /// Returns the path of a definition's patch, whether or not there is one.
    pub(crate) fn patch_path(&self, path: &str) -> String {
        let lower = path.to_lowercase();
        let usual = || format!("{}.patch.toml", lower.strip_suffix(".toml").unwrap_or(&lower));
        self.patches.get(&lower).cloned().unwrap_or_else(usual)
    }

    /// Returns the path of an existing file of the edited folder, or the path for a new one.
    fn path_on_disk(&self, path: &str) -> PathBuf {
        let root = self.project.edited_folder();
        let own = self.files.path_on_disk(path).filter(|file| file.starts_with(root));
        own.map_or_else(|| root.join(path), PathBuf::from)
    }

    /// Reads a file of the edited folder. Returns `None` if there is no such file.
    pub(crate) fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        let file = self.path_on_disk(path);
        if matches!(file.try_exists(), Ok(false)) { Ok(None) } else { read_capped(&file).map(Some) }
    }

    /// Writes a file of the edited folder, unless it has these bytes. `None` removes it. Returns
    /// what it held.
    pub(crate) fn replace(
        &self,
        path: &str,
        bytes: Option<&[u8]>,
    ) -> Result<Option<Vec<u8>>, String> {
        let old = self.read(path).map_err(|cause| format!("{path}: {cause}"))?;
        if old.as_deref() != bytes {
            self.write(path, bytes).map_err(|cause| format!("{path} can't be written: {cause}"))?;
        }
        Ok(old)
    }

    /// Writes atomically, so that a running game never reads half of a file.
    fn write(&self, path: &str, bytes: Option<&[u8]>) -> io::Result<()> {
        let (file, root) = (self.path_on_disk(path), self.project.edited_folder());
        let existing = file.ancestors().find_map(|it| it.canonicalize().ok()).unwrap_or_default();
        // Through a link, a write to the mod could reach the game's files or any others.
        if !existing.starts_with(root.canonicalize()?) {
            return Err(io::Error::other(format!("a link leads outside {}", root.display())));
        }
        let Some(bytes) = bytes else { return fs::remove_file(file) };
        // Resolve a symbolic link, so that its target is replaced and not the link.
        let file = file.canonicalize().unwrap_or(file);
        let parent = file.parent().unwrap_or(root);
        fs::create_dir_all(parent)?;
        let mut temporary =
            tempfile::Builder::new().make_in(parent, |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&file) {
            if old.permissions().readonly() {
                return Err(io::Error::other("it is read-only"));
            }
            temporary.as_file().set_permissions(old.permissions())?;
        }
        temporary.write_all(bytes)?;
        temporary.as_file().sync_data()?;
        temporary.persist(&file).map(drop).map_err(|failure| failure.error)
    }
}

/// Returns each file's path in the data and on disk, without what can't be read or lies outside.
fn files_within(root: &Path) -> Vec<(String, PathBuf)> {
    let Ok(canonical_root) = root.canonicalize() else { return Vec::new() };
    let is_inside =
        |path: &Path| path.canonicalize().is_ok_and(|it| it.starts_with(&canonical_root));
    let is_listed =
        |it: &DirEntry| it.depth() == 0 || !is_ignored_path(it.path()) && is_inside(it.path());
    let entries = WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_listed);
    let named = |entry: DirEntry| {
        let mut path = entry.path().strip_prefix(root).ok()?.to_string_lossy().replace('\\', "/");
        // The game reads the top folder and the extension in lower case.
        let (top, extension) = (path.find('/').unwrap_or(0), path.rfind('.').unwrap_or(path.len()));
        path[..top].make_ascii_lowercase();
        path[extension..].make_ascii_lowercase();
        Some((path, entry.into_path()))
    };
    entries
        .take(MAX_FILES)
        .flatten()
        .filter(|it| it.file_type().is_file())
        .filter_map(named)
        .collect()
}
