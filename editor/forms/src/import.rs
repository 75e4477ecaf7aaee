//! Brings a model, an icon or a sound from anywhere on disk into the edited folder.

use crate::{ContentStore, history::Step, media};
use gv_resources::files::{GameFiles, check_model, linked_paths, read_capped};
use gv_rules::content::{AssetKind, DataFiles};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// The kinds of file that come along with a model. A download may name any file that lies beside it.
const LINKED_EXTENSIONS: [&str; 4] = ["bin", "png", "jpg", "jpeg"];

/// Files by their paths from the imported one's folder.
type Files = BTreeMap<String, Vec<u8>>;

impl ContentStore {
    /// Copies a file, with the data and textures that it links to, and returns its path in the
    /// data. It never replaces a file.
    pub fn import(&mut self, file: &Path) -> Result<String, String> {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let failed = |cause: String| format!("{name}: {cause}");
        let section = match AssetKind::of(&name) {
            Some(AssetKind::Model) => "models",
            Some(AssetKind::Image) => "icons",
            Some(_) => "sounds",
            None => return Err(failed("only .glb, .gltf, .png, .ogg and .wav are read".into())),
        };
        let bytes = read_capped(file).map_err(failed)?;
        let linked = match section {
            "models" => linked_files(file, &bytes),
            "icons" => media::check_picture(file).map(|()| Files::new()),
            _ => media::check_sound(file, &bytes).map(|()| Files::new()),
        };
        let linked = linked.map_err(failed)?;

        self.refresh();
        let (stem, extension) = self.asset_name(&name);
        for number in 1.. {
            let stem = if number == 1 { stem.clone() } else { format!("{stem}-{number}") };
            // A model with files of its own gets a folder, since downloads reuse names.
            let folder =
                if linked.is_empty() { section.into() } else { format!("{section}/{stem}") };
            let name = if linked.is_empty() { &stem } else { "model" };
            let path = format!("{folder}/{name}.{extension}");
            let others = linked.iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes));
            let files = Vec::from_iter(others.chain([(path.clone(), &bytes)]));
            let is_taken = |path: &String| self.folder.has(path) || self.folder.is_beneath(path);
            if files.iter().all(|(path, new)| self.files().read(path).is_ok_and(|it| it == **new)) {
                return Ok(path);
            } else if !files.iter().any(|(path, _)| is_taken(path)) {
                let files = files.into_iter().map(|(path, it)| (path, Some(it.clone()))).collect();
                return self.record(Step { subject: None, files }).map(|()| path);
            }
        }
        unreachable!("a folder holds only so many files")
    }

    /// In a mod the stem starts with the mod's folder and a `-`, which no file of the game's has.
    fn asset_name(&self, name: &str) -> (String, String) {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let owner = self.project().open_mod.as_deref().and_then(Path::file_name);
        let stem = owner.map_or(stem.into(), |it| format!("{}-{stem}", it.to_string_lossy()));
        let stem = stem.to_lowercase().replace(|it: char| !it.is_alphanumeric() && it != '-', "_");
        (stem, extension.to_lowercase())
    }
}

/// Reads the files that a model links to. It fails if the game couldn't read the model with them.
fn linked_files(model: &Path, bytes: &[u8]) -> Result<Files, String> {
    let model = std::path::absolute(model).map_err(|cause| cause.to_string())?;
    let folder = model.parent().unwrap_or(&model);
    let found = linked_paths(bytes)?.into_iter().filter_map(|it| Some((find(folder, &it)?, it)));
    // A symbolic link's target has a name of its own.
    let (found, left_out): (Vec<_>, Vec<_>) =
        found.partition(|(file, path)| comes_along(file) && comes_along(path.as_ref()));
    let mut listing = GameFiles::default();
    found.iter().for_each(|(file, path)| listing.insert(path.clone(), file.clone()));
    let name = model.file_name().unwrap_or_default().to_string_lossy();
    listing.insert(name.to_string(), model.clone());
    check_model(&listing, &name).map_err(|cause| match left_out.first() {
        Some((_, path)) => {
            format!("{cause}. Only .bin, .png and .jpg files come along, and `{path}` is none")
        }
        None => cause,
    })?;
    found.into_iter().map(|(file, path)| Ok((path, read_capped(&file)?))).collect()
}

fn comes_along(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    LINKED_EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// Finds a file in any letter case, as the game does. A download must not be able to name a private
/// file and have it shipped with the mod, so links that leave the folder are not followed.
fn find(folder: &Path, path: &str) -> Option<PathBuf> {
    let child = |parent: PathBuf, name: &str| {
        let mut siblings = fs::read_dir(&parent).ok()?.flatten().map(|entry| entry.file_name());
        let exact = Some(parent.join(name)).filter(|it| it.exists());
        exact.or_else(|| Some(parent.join(siblings.find(|it| it.eq_ignore_ascii_case(name))?)))
    };
    let file = path.split('/').try_fold(folder.to_owned(), child)?.canonicalize().ok()?;
    let is_hidden = path.split('/').any(|name| name.starts_with('.'));
    (file.is_file() && !is_hidden && file.starts_with(folder.canonicalize().ok()?)).then_some(file)
}
