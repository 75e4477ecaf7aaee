//! Warnings for mod files that look like text, arenas, layouts or assets but are never read. Each
//! says where the file belongs. The rules crate does the same for definitions.

use super::{GameFiles, Mod, is_font, manifest::MANIFEST_FILE};
use gv_rules::content::{AssetKind, Content, DataFiles, Diagnostic, is_backup};
use std::collections::BTreeSet;

/// A longer list would not help the mod's author.
const MAX_WARNINGS: usize = 100;
/// Each extension that the game reads, with the other common extensions of that kind of asset.
const FORMATS: [(&str, &[&str]); 3] = [
    ("png", &["jpg", "jpeg", "bmp", "gif", "tga", "webp"]),
    ("glb", &["gltf", "fbx", "obj"]),
    ("ogg", &["wav", "mp3", "flac", "opus"]),
];

/// Whether a file's name is that of an archive, which the game doesn't look into inside a mod.
pub fn is_archive(name: &str) -> bool {
    ["zip", "7z", "rar", "gz", "tar"].contains(&extension(&name.to_lowercase()))
}

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Whether a file's name is that of the manifest, or the likeliest guess at it.
fn is_manifest(name: &str) -> bool {
    [MANIFEST_FILE, "manifest.toml"].iter().any(|known| known.eq_ignore_ascii_case(name))
}

impl GameFiles {
    /// Returns a warning for each unread file, and each unread key of a manifest. Unused
    /// assets are found only if `content` is given.
    pub fn unread(&self, content: Option<&Content>) -> Vec<Diagnostic> {
        let paths: BTreeSet<_> = self.added.iter().filter(|path| self.is_new(path)).collect();
        let music = self.read("sounds/music.toml").unwrap_or_default();
        let music = String::from_utf8_lossy(&music);
        let warning = |path: &String| {
            let cause = self.misplacement(path).or_else(|| {
                let is_used = self.is_used(path, content?) || music.contains(path.as_str());
                (!is_used).then(|| self.asset_misplacement(path))?
            })?;
            Some(Diagnostic::in_file(self.display_path(path), format!("not read: {cause}")))
        };
        let keys = self.mods().iter().flat_map(Mod::unknown_keys);
        keys.chain(paths.into_iter().filter_map(warning)).take(MAX_WARNINGS).collect()
    }

    /// Whether a mod adds this path to the data, as opposed to replacing a file of the game's.
    fn is_new(&self, path: &str) -> bool {
        !self.base.contains(path) && !is_backup(&path.to_lowercase())
    }

    /// Whether a file has a `.meta`, which is how scenes and layouts refer to their resources.
    fn has_meta(&self, path: &str) -> bool {
        self.files.contains_key(&format!("{path}.meta"))
    }

    fn misplacement(&self, path: &str) -> Option<String> {
        let (name, folders) = (file_name(path), path.matches('/').count());
        if is_archive(name) {
            return Some("it is an archive; unpack it".into());
        }
        // Notepad appends `.txt` to whatever name is typed.
        let name = name.strip_suffix(".txt").unwrap_or(name);
        let expected = match extension(&name.to_lowercase()) {
            "ftl" if path.starts_with("text/") && folders > 1 => {
                path.strip_suffix(".txt").unwrap_or(path).into()
            }
            "ftl" => format!("text/<language>/{name}"),
            "rgs" if !path.starts_with("scenes/") && self.has_meta(path) => return None,
            "rgs" if path.starts_with("scenes/") && path.ends_with(".rgs") => return None,
            "rgs" => format!("scenes/{name}"),
            "ui" => match self.base_file_named(name) {
                Some(base_file) => base_file.into(),
                None => return Some("no screen of the game has a layout of this name".into()),
            },
            "ttf" | "otf" | "ttc" if self.has_meta(path) => return None,
            "ttf" | "otf" | "ttc" if is_font(path) => return None,
            "ttf" | "otf" | "ttc" => format!("fonts/{name}"),
            "woff" | "woff2" => return Some("convert it to a .ttf or an .otf in `fonts/`".into()),
            "toml" if is_manifest(name) && !path.starts_with("content/") => MANIFEST_FILE.into(),
            "toml" if name.eq_ignore_ascii_case("music.toml") => self.base_file_named(name)?.into(),
            _ => return None,
        };
        (expected != path).then(|| format!("it belongs at `{expected}`"))
    }

    fn is_used(&self, path: &str, content: &Content) -> bool {
        // A hero or an arena has two pictures, of which one is in a folder of its own.
        let pictured = |folder: &str, inner: &str| {
            let id = path.strip_prefix(folder)?.strip_suffix(".png")?;
            Some(id.strip_prefix(inner).unwrap_or(id))
        };
        let (hero, arena) =
            (pictured("ui/figures/", "fallen/"), pictured("ui/arenas/", "endings/"));
        let has_new_layout = || self.added.iter().any(|it| it.ends_with(".ui"));
        content.assets.iter().any(|(_, named)| named == path)
            || self.has_meta(path)
            || hero.is_some_and(|hero| content.heroes.names().any(|id| id == hero))
            || arena.is_some_and(|id| self.files.contains_key(&format!("scenes/{id}.rgs")))
            || path.starts_with("ui/skin/") && has_new_layout()
    }

    /// Explains why an unused asset is not read. Returns `None` for a file that is not an asset, or
    /// that may be meant for people, such as a screenshot or a source file.
    fn asset_misplacement(&self, path: &str) -> Option<String> {
        let name = file_name(path).to_lowercase();
        let (stem, written) = name.rsplit_once('.')?;
        let (read, _) =
            FORMATS.iter().find(|(it, others)| *it == written || others.contains(&written))?;
        let is_readable = AssetKind::of(path).is_some();
        let sections = ["icons/", "models/", "sounds/", "ui/"];
        let is_among_assets = sections.iter().any(|section| path.starts_with(section));
        let base_file = self.base_file_named(&format!("{stem}.{read}"));
        match base_file.filter(|base_file| !self.is_from_mod(base_file)) {
            Some(base_file) if extension(base_file) == written => {
                Some(format!("to replace the game's file, it belongs at `{base_file}`"))
            }
            Some(base_file) => {
                Some(format!("to replace the game's file, convert it to `{base_file}`"))
            }
            None if is_readable && path.starts_with("ui/figures/") => {
                Some(format!("there is no hero `{stem}`"))
            }
            None if is_readable && path.starts_with("ui/arenas/") => {
                Some(format!("there is no arena `{stem}`"))
            }
            None if is_readable && is_among_assets => {
                Some("no definition names it, and it replaces none of the game's files".into())
            }
            None => None,
        }
    }

    /// Returns the path of a base file that has this file name.
    fn base_file_named(&self, name: &str) -> Option<&str> {
        self.base.iter().map(String::as_str).find(|it| file_name(it).eq_ignore_ascii_case(name))
    }
}
