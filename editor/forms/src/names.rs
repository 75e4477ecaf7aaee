//! The names that a field can refer to: definitions, arenas, ground tags and assets.

use gv_rules::content::schema::Text;

const MAX_ID_LENGTH: usize = 64;
/// The kinds that can be given to a hero. A grant names no kind, so their ids must not clash.
pub(crate) const GRANTED_KINDS: [&str; 3] = ["artifacts", "masteries", "mutations"];

/// The names come from the files' paths, so that menus still work while some file is invalid.
#[derive(Default)]
pub struct Names {
    pub(crate) paths: Vec<String>,
    pub(crate) ground: Vec<String>,
}

impl Names {
    pub(crate) fn of(&self, text: &Text) -> Vec<String> {
        match text {
            Text::Grant => GRANTED_KINDS.iter().flat_map(|kind| self.ids(kind)).collect(),
            Text::Link(kinds) => kinds.iter().flat_map(|kind| self.ids(kind)).collect(),
            Text::Asset(kind) => {
                self.paths.iter().filter(|path| kind.accepts(path)).cloned().collect()
            }
            _ => Vec::new(),
        }
    }

    /// Returns the ids of a kind of definition, or those of `scenes` or `ground`.
    pub fn ids(&self, kind: &str) -> Vec<String> {
        match kind {
            "ground" => self.ground.clone(),
            "scenes" => self.matching("scenes/*.rgs").map(|(id, _)| id).collect(),
            _ => self.matching(&format!("content/{kind}/*.toml")).map(|(id, _)| id).collect(),
        }
    }

    /// Returns the id and path of each file that matches a pattern with one `*`.
    pub(crate) fn matching(&self, pattern: &str) -> impl Iterator<Item = (String, &String)> {
        let (start, end) = pattern.split_once('*').unwrap_or((pattern, ""));
        self.paths.iter().filter_map(move |path| {
            let id = path.to_lowercase().strip_prefix(start)?.strip_suffix(end)?.to_owned();
            (!id.contains('/') && !id.starts_with(['~', '#'])).then_some((id, path))
        })
    }
}

/// Turns "Ice Lance" into `ice_lance`. Fails if that id is `taken`, or is not a valid file name.
pub fn new_id(typed: &str, taken: &[String]) -> Result<String, String> {
    let id = typed.to_lowercase().split_whitespace().collect::<Vec<_>>().join("_");
    let is_plain = id.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    if id.is_empty() || id.chars().count() > MAX_ID_LENGTH || !is_plain {
        Err(format!("An id is 1 to {MAX_ID_LENGTH} letters, digits, _ and -."))
    } else if is_device_on_windows(&id) {
        Err(format!("Windows allows no file called `{id}`."))
    } else if taken.contains(&id) {
        Err(format!("`{id}` exists already."))
    } else {
        Ok(id)
    }
}

/// These names are refused on every system, since a mod may be unpacked on Windows.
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
