//! The files of mods that look like text, arenas, layouts or assets and are never read, each with
//! the place where it belongs. The rules do the same for definitions.

use super::GameFiles;
use gv_rules::content::{AssetKind, Content, DataFiles, Fault, is_backup};
use std::collections::BTreeSet;

/// Nobody reads further.
const MOST_WARNINGS: usize = 100;
/// The extensions that the game reads, each with others that files of its kind are saved with.
const FORMATS: [(&str, &[&str]); 3] = [
    ("png", &["jpg", "jpeg", "bmp", "gif", "tga", "webp"]),
    ("glb", &["gltf", "fbx", "obj"]),
    ("ogg", &["wav", "mp3", "flac", "opus"]),
];

/// Whether a file's name is that of an archive, which the game doesn't look into.
pub fn is_archive(name: &str) -> bool {
    ["zip", "7z", "rar", "gz", "tar"].contains(&extension(&name.to_lowercase()))
}

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

impl GameFiles {
    /// Which assets are unused is known only with the `content`.
    pub fn unread(&self, content: Option<&Content>) -> Vec<Fault> {
        let paths: BTreeSet<_> = self.added.iter().filter(|path| self.is_new(path)).collect();
        let music = self.read("sounds/music.toml").unwrap_or_default();
        let music = String::from_utf8_lossy(&music);
        let warning = |path: &String| {
            let cause = self.misplacement(path).or_else(|| {
                let is_used = self.is_used(path, content?) || music.contains(path.as_str());
                (!is_used).then(|| self.asset_misplacement(path))?
            })?;
            Some(Fault::in_file(self.origin(path), format!("not read: {cause}")))
        };
        paths.into_iter().filter_map(warning).take(MOST_WARNINGS).collect()
    }

    /// Whether a mod adds this path to the data, as opposed to replacing a file of the game's.
    fn is_new(&self, path: &str) -> bool {
        !self.base.contains(path) && !is_backup(&path.to_lowercase())
    }

    /// Scenes and layouts find what they hold by its `.meta`.
    fn has_meta(&self, path: &str) -> bool {
        self.files.contains_key(&format!("{path}.meta"))
    }

    fn misplacement(&self, path: &str) -> Option<String> {
        let (name, folders) = (file_name(path), path.matches('/').count());
        if is_archive(name) {
            return Some("it is an archive; unpack it".into());
        }
        // Notepad adds this to whatever name is typed.
        let name = name.strip_suffix(".txt").unwrap_or(name);
        let home = match extension(&name.to_lowercase()) {
            "ftl" if path.starts_with("text/") && folders > 1 => {
                path.strip_suffix(".txt").unwrap_or(path).into()
            }
            "ftl" => format!("text/<language>/{name}"),
            "rgs" if !path.starts_with("scenes/") && self.has_meta(path) => return None,
            "rgs" if path.starts_with("scenes/") && path.ends_with(".rgs") => return None,
            "rgs" => format!("scenes/{name}"),
            "ui" => match self.namesake(name) {
                Some(own) => own.into(),
                None => return Some("no screen of the game has a layout of this name".into()),
            },
            "toml" if name.eq_ignore_ascii_case("music.toml") => self.namesake(name)?.into(),
            _ => return None,
        };
        (home != path).then(|| format!("it belongs at `{home}`"))
    }

    fn is_used(&self, path: &str, content: &Content) -> bool {
        let hero = path.strip_prefix("ui/figures/").and_then(|it| it.strip_suffix(".png"));
        let has_new_layout = || self.added.iter().any(|it| it.ends_with(".ui"));
        content.assets.iter().any(|(_, named)| named == path)
            || self.has_meta(path)
            || hero.is_some_and(|hero| content.heroes.names().any(|id| id == hero))
            || path.starts_with("ui/skin/") && has_new_layout()
    }

    /// `None` for a file that is no asset, or that may be a picture or a source for people.
    fn asset_misplacement(&self, path: &str) -> Option<String> {
        let name = file_name(path).to_lowercase();
        let (stem, written) = name.rsplit_once('.')?;
        let (read, _) =
            FORMATS.iter().find(|(it, others)| *it == written || others.contains(&written))?;
        let is_readable = AssetKind::of(path).is_some();
        let sections = ["icons/", "models/", "sounds/", "ui/"];
        let is_among_assets = sections.iter().any(|section| path.starts_with(section));
        let own = self.namesake(&format!("{stem}.{read}"));
        match own.filter(|own| !self.is_from_mod(own)) {
            Some(own) if extension(own) == written => {
                Some(format!("to replace the game's file, it belongs at `{own}`"))
            }
            Some(own) => Some(format!("to replace the game's file, convert it to `{own}`")),
            None if is_readable && path.starts_with("ui/figures/") => {
                Some(format!("there is no hero `{stem}`"))
            }
            None if is_readable && is_among_assets => {
                Some("no definition names it, and it replaces none of the game's files".into())
            }
            None => None,
        }
    }

    /// The path of one of the game's files that has this name.
    fn namesake(&self, name: &str) -> Option<&str> {
        self.base.iter().map(String::as_str).find(|it| file_name(it).eq_ignore_ascii_case(name))
    }
}
