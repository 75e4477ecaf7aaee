//! What a text can name: definitions, arenas, ground tags and assets.

use gv_rules::content::{AssetKind, schema::Text};

const LONGEST_ID: usize = 64;

/// Taken from the files' paths, so that menus still work while some file is broken.
#[derive(Default)]
pub struct Names {
    pub(crate) paths: Vec<String>,
    pub(crate) ground: Vec<String>,
}

impl Names {
    pub(crate) fn of(&self, text: &Text) -> Vec<String> {
        match text {
            Text::Grant => self.ids("artifacts"),
            Text::Link(kinds) => kinds.iter().flat_map(|kind| self.ids(kind)).collect(),
            Text::Asset(kind) => self
                .paths
                .iter()
                .filter(|path| AssetKind::of(path) == Some(*kind))
                .cloned()
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Of a kind of definition, of `scenes` or of `ground`.
    pub fn ids(&self, kind: &str) -> Vec<String> {
        match kind {
            "ground" => self.ground.clone(),
            "scenes" => self.matching("scenes/*.rgs").map(|(id, _)| id).collect(),
            _ => self.matching(&format!("content/{kind}/*.toml")).map(|(id, _)| id).collect(),
        }
    }

    /// The id and path of each file that fits a pattern with one `*`.
    pub(crate) fn matching(&self, pattern: &str) -> impl Iterator<Item = (String, &String)> {
        let (start, end) = pattern.split_once('*').unwrap_or((pattern, ""));
        self.paths.iter().filter_map(move |path| {
            let id = path.to_lowercase().strip_prefix(start)?.strip_suffix(end)?.to_owned();
            (!id.contains('/') && !id.starts_with(['~', '#'])).then_some((id, path))
        })
    }
}

/// Makes `ice_lance` of "Ice Lance", unless that is `taken` or no name for a file.
pub fn new_id(typed: &str, taken: &[String]) -> Result<String, String> {
    let id = typed.to_lowercase().split_whitespace().collect::<Vec<_>>().join("_");
    let is_plain = id.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    if id.is_empty() || id.chars().count() > LONGEST_ID || !is_plain {
        Err(format!("An id is 1 to {LONGEST_ID} letters, digits, _ and -."))
    } else if is_device_on_windows(&id) {
        Err(format!("Windows allows no file called `{id}`."))
    } else if taken.contains(&id) {
        Err(format!("`{id}` exists already."))
    } else {
        Ok(id)
    }
}

/// Refused everywhere, since a mod that is made here may be unpacked there.
fn is_device_on_windows(id: &str) -> bool {
    matches!(
        id.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    )
}
