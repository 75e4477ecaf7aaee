//! A mod, and the optional manifest that describes it.

use super::{archive, folder, location::Listing, paths};
use gv_rules::content::{Diagnostic, read_toml};
use schemars::JsonSchema;
use serde::Deserialize;
use std::path::{Path, PathBuf};

pub const MANIFEST_FILE: &str = "mod.toml";
const MAX_NEEDS: usize = 64;

/// What a mod says about itself. A key that is left out is empty.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Manifest {
    /// What the Mods screen calls it. By default that is the name of its folder or zip.
    pub name: String,
    /// Any text, such as 1.2.
    pub version: String,
    /// Who made it.
    pub author: String,
    /// A line or two for the Mods screen.
    pub description: String,
    /// The mods that must be loaded before it, each by its name or by that of its folder or zip.
    pub needs: Vec<String>,
}

/// The same with no other keys. Those get only a warning, since a mod site or a later version of the
/// game may have a use for them.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct StrictManifest {
    #[serde(flatten)]
    _known: Manifest,
}

/// A folder or a zip that can be laid over the data.
#[derive(Clone, Debug, Default)]
pub struct Mod {
    pub path: PathBuf,
    pub manifest: Manifest,
    /// What messages call the manifest, and its bytes.
    source: (String, Vec<u8>),
}

impl Mod {
    /// Reads a mod's manifest. It fails if the mod has the wrong shape or is past a limit.
    pub fn open(path: &Path) -> Result<Self, Vec<Diagnostic>> {
        Ok(Self::with_listing(path)?.0)
    }

    /// Stands for a mod that can't be opened, which is then known only by its file's name.
    pub fn unopened(path: &Path) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    pub(super) fn with_listing(path: &Path) -> Result<(Self, Listing), Vec<Diagnostic>> {
        let listing = if folder::exists(path) { folder::list(path) } else { archive::list(path) };
        let (listing, mut opened) = (listing.map_err(|fault| vec![fault])?, Self::unopened(path));
        if let Some((_, location)) = listing.iter().find(|(path, _)| path == MANIFEST_FILE) {
            let file = location.origin().unwrap_or(path).display().to_string();
            let bytes = location.read().map_err(|cause| vec![Diagnostic::in_file(&file, cause)])?;
            opened.manifest = read_toml(&file, &bytes, |manifest: &Manifest| {
                let error = ("needs".into(), format!("`needs` has more than {MAX_NEEDS} entries"));
                Vec::from_iter((manifest.needs.len() > MAX_NEEDS).then_some(error))
            })?;
            opened.source = (file, bytes);
        }
        Ok((opened, listing))
    }

    /// Returns the mod's files as a zip. Nothing in them is checked.
    pub fn to_zip(&self) -> Result<Vec<u8>, Vec<Diagnostic>> {
        let (_, listing) = Self::with_listing(&self.path)?;
        archive::pack(&self.path, &listing).map_err(|fault| vec![fault])
    }

    /// Returns the folder that holds `content` and the like, which may be a subfolder of `folder`.
    pub fn root_of(folder: &Path) -> Result<PathBuf, Diagnostic> {
        folder::data_root(folder)
    }

    /// Returns the name of its folder or its zip.
    pub fn file_name(&self) -> &str {
        paths::name(&self.path)
    }

    /// Returns its file's name without `.zip`.
    pub fn file_stem(&self) -> &str {
        let stem = self.path.file_stem().filter(|_| archive::is_zip(&self.path));
        stem.and_then(|stem| stem.to_str()).unwrap_or(self.file_name())
    }

    /// Returns the manifest's name, or else its file's.
    pub fn name(&self) -> &str {
        Some(self.manifest.name.trim()).filter(|name| !name.is_empty()).unwrap_or(self.file_stem())
    }

    /// Whether an entry of another mod's `needs` means this mod.
    pub fn is_called(&self, name: &str) -> bool {
        let name = name.trim().to_lowercase();
        [self.name(), self.file_stem(), self.file_name()].iter().any(|it| it.to_lowercase() == name)
    }

    pub(super) fn unknown_keys(&self) -> Vec<Diagnostic> {
        let (file, bytes) = &self.source;
        read_toml::<StrictManifest>(file, bytes, |_| Vec::new()).err().unwrap_or_default()
    }

    /// Returns errors on the lines of the manifest's keys, such as `needs.0`.
    pub(super) fn diagnostics(&self, errors: Vec<(String, String)>) -> Vec<Diagnostic> {
        let (file, bytes) = &self.source;
        read_toml::<Manifest>(file, bytes, |_| errors).err().unwrap_or_default()
    }
}
