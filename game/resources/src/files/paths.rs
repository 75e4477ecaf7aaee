//! The shape of a data folder, which a zip shares: where its root is, and what its paths are called.

use super::manifest::MANIFEST_FILE;
use gv_rules::content::Diagnostic;
use std::path::{Path, PathBuf};

pub(super) const MAX_FILES: usize = 50_000;
/// The folders at the top of the data.
const SECTIONS: [&str; 9] =
    ["content", "fonts", "icons", "models", "scenes", "shaders", "sounds", "text", "ui"];

/// Returns the folder that holds the sections. It may be a subfolder, because archives are often
/// made or unpacked one level too deep. `subfolders` lists them in order.
pub(super) fn find_data_root(
    folder: &Path,
    subfolders: impl Fn(&Path) -> Vec<PathBuf>,
    has_manifest: impl Fn(&Path) -> bool,
) -> Result<PathBuf, Diagnostic> {
    let has_section = |folder: &Path| subfolders(folder).iter().any(|it| is_section(name(it)));
    let mut inner = subfolders(folder);
    if inner.is_empty() || has_section(folder) {
        return Ok(folder.into());
    }
    // A mod may be only a manifest that needs other mods.
    inner.retain(|it| has_section(it) || has_manifest(it));
    let cause = match &inner[..] {
        [only] if !has_manifest(folder) => return Ok(only.clone()),
        [only] => {
            format!("`{MANIFEST_FILE}` belongs beside the mod's folders, in `{}`", name(only))
        }
        [] if has_manifest(folder) => return Ok(folder.into()),
        [] => format!("the game reads nothing here: files go in {}", SECTIONS.join("/, ") + "/"),
        [a, b, ..] => format!(
            "the folder holds several mods, such as `{}` and `{}`; each needs to be given by itself",
            name(a),
            name(b)
        ),
    };
    Err(diagnostic(folder, cause))
}

/// Normalises a path: the section, the language folder and the extension become lower case.
pub(super) fn normalised_path(path: &Path) -> String {
    let mut path = path.to_string_lossy().replace('\\', "/");
    if path.eq_ignore_ascii_case(MANIFEST_FILE) {
        return MANIFEST_FILE.into();
    }
    let section = path.find('/').filter(|&end| is_section(&path[..end])).unwrap_or(0);
    let is_text = path[..section].eq_ignore_ascii_case("text");
    let section = path.rfind('/').filter(|_| is_text).unwrap_or(section);
    let extension = path.rfind('.').unwrap_or(path.len());
    path[..section].make_ascii_lowercase();
    path[extension..].make_ascii_lowercase();
    path
}

pub(super) fn is_in_section(path: &str) -> bool {
    path.split_once('/').is_some_and(|(top, _)| is_section(top))
}

/// Whether a path in the data is that of a font which text is drawn with.
pub(crate) fn is_font(path: &str) -> bool {
    path.starts_with("fonts/") && [".ttf", ".otf", ".ttc"].iter().any(|it| path.ends_with(it))
}

fn is_section(name: &str) -> bool {
    SECTIONS.iter().any(|section| section.eq_ignore_ascii_case(name))
}

/// Whether a file is hidden or is macOS archive metadata, which tools leave behind in a folder.
pub fn is_ignored_path(path: &Path) -> bool {
    name(path).starts_with('.') || name(path) == "__MACOSX"
}

pub(super) fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

pub(super) fn diagnostic(path: &Path, cause: impl Into<String>) -> Diagnostic {
    Diagnostic::in_file(path.display().to_string(), cause)
}
