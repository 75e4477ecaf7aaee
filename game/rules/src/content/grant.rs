//! Artifacts given outright, written `shark_shot:3`.

use super::{Artifact, Content, Id, Slot};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(inline, extend("format" = "grant", "pattern" = "^[^:]+(: *[0-9]+)?$"))]
pub struct Grant {
    pub artifact: String,
    pub level: u32,
}

impl Grant {
    /// Concatenates the lists. Where two of them give the same artifact, the later one wins.
    pub(crate) fn merged(lists: &[&[Self]]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for list in lists {
            all.retain(|old| {
                !list.iter().any(|new| new.artifact.eq_ignore_ascii_case(&old.artifact))
            });
            all.extend_from_slice(list);
        }
        all
    }

    /// Looks the artifacts up, and refuses a list that no run could hold.
    pub fn resolve_all(
        grants: &[Self],
        content: &Content,
    ) -> Result<Vec<(Id<Artifact>, u32)>, String> {
        let cards = &content.rules.cards;
        let mut resolved: Vec<(Id<Artifact>, u32)> = Vec::new();
        for Self { artifact, level } in grants {
            let id = content.artifacts.require("artifact", artifact)?;
            let top = cards.top_level(&content.artifacts[id]);
            if !(1..=top).contains(level) {
                return Err(format!("`{artifact}` has levels 1 to {top}, not {level}"));
            }
            if resolved.iter().any(|&(other, _)| other == id) {
                return Err(format!("`{artifact}` is given twice"));
            }
            resolved.push((id, *level));
        }
        for (slot, noun) in [(Slot::Attack, "attack"), (Slot::Passive, "passive")] {
            let given =
                resolved.iter().filter(|(id, _)| content.artifacts[*id].slot == slot).count();
            let slots = cards.slots(slot);
            if given > slots {
                return Err(format!("{given} {noun} artifacts don't fit in {slots} slots"));
            }
        }
        Ok(resolved)
    }
}

impl FromStr for Grant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (artifact, level) = text.split_once(':').unwrap_or((text, "1"));
        match (artifact.trim(), level.trim().parse()) {
            ("", _) | (_, Err(_)) => Err(format!("`{text}` is not of the form id or id:level")),
            (artifact, Ok(level)) => Ok(Self { artifact: artifact.into(), level }),
        }
    }
}

impl TryFrom<String> for Grant {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Grant> for String {
    fn from(grant: Grant) -> Self {
        format!("{}:{}", grant.artifact, grant.level)
    }
}
