//! A single changed value, as `--set PATH=VALUE` gives it.

use super::node::{toml_key, toml_string};
use crate::content::{Diagnostic, Kind, catalog::normal_id, suggestion};
use std::{fmt, str::FromStr};
use toml::de::DeValue;

/// What a diagnostic has in place of a file's name starts with this.
const ORIGIN_PREFIX: &str = "--set ";

/// A patch of one key, such as `artifacts.shark_shot.attacks.0.reach=20` or `rules.dodge.distance=6`.
/// Whether the key exists, and takes the value, is found when the content is loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct Override {
    written: String,
    /// The definition's folder and id. Both are empty for the rules.
    pub(super) folder: String,
    pub(super) id: String,
    /// The same change, as the text of a patch.
    pub(super) patch: String,
}

impl Override {
    /// Whether a diagnostic is about an override, and not about a file.
    pub fn is_origin_of(diagnostic: &Diagnostic) -> bool {
        diagnostic.file.starts_with(ORIGIN_PREFIX)
    }

    pub(super) fn origin(&self) -> String {
        format!("{ORIGIN_PREFIX}{self}")
    }
}

impl fmt::Display for Override {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.written)
    }
}

impl FromStr for Override {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let Some((path, value)) = written.split_once('=') else {
            return Err("it must be PATH=VALUE, such as rules.dodge.distance=6".into());
        };
        // People who know JSON write `attacks[0]`.
        let path = path.replace('[', ".").replace(']', "");
        let steps: Vec<_> = path.split('.').map(normal_id).collect();
        if steps.iter().any(String::is_empty) {
            return Err("the path has an empty step".into());
        }
        let kinds = || Kind::DEFINITIONS.iter().chain([&Kind::RULES]).map(|kind| kind.name);
        let (folder, id, keys) = match &steps[..] {
            [kind, ..] if kinds().all(|known| known != kind) => {
                let hint = Some(suggestion(kind, kinds())).filter(|hint| !hint.is_empty());
                let all = || format!("; known: {}", Vec::from_iter(kinds()).join(", "));
                return Err(format!("`{kind}` is no kind of content{}", hint.unwrap_or_else(all)));
            }
            [kind, keys @ ..] if kind == Kind::RULES.name => (String::new(), String::new(), keys),
            [kind, id, keys @ ..] => (kind.clone(), id.clone(), keys),
            _ => Default::default(),
        };
        if keys.is_empty() {
            return Err("the path must be KIND.ID.KEY, or rules.KEY".into());
        }
        let keys = Vec::from_iter(keys.iter().map(|key| toml_key(key))).join(".");
        let patch = format!("{keys} = {}", toml_value(value.trim())?);
        Ok(Self { written: written.trim().into(), folder, id, patch })
    }
}

/// A shell strips quotes, so a value that isn't TOML is taken as text.
fn toml_value(written: &str) -> Result<String, String> {
    let number = written.parse::<f64>().ok().filter(|number| number.is_finite());
    match (DeValue::parse(written), number) {
        _ if written.is_empty() => Err("there is no value after the `=`".into()),
        (Ok(value), _) if value.span().len() == written.len() => Ok(written.into()),
        (Err(error), _) if written.starts_with(['[', '{', '"', '\'']) => {
            Err(format!("the value is not valid TOML: {}", error.message()))
        }
        // TOML has no `.5` or `5.`.
        (_, Some(number)) => Ok(format!("{number:?}")),
        _ => Ok(toml_string(written)),
    }
}
