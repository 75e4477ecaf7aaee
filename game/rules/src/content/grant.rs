//! Artifacts, masteries and mutations given outright, written `shark_shot:3`.

use super::{Artifact, Content, Id, Mastery, Mutation, Owner, Slot, suggestion};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(inline, extend("format" = "grant", "pattern" = "^[^:]+(: *[0-9]+)?$"))]
pub struct Grant {
    pub id: String,
    pub level: u32,
}

impl Grant {
    /// Concatenates the lists. Where two of them give the same id, the later one wins.
    pub(crate) fn merged(lists: &[&[Self]]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for list in lists {
            all.retain(|old| !list.iter().any(|new| new.id.eq_ignore_ascii_case(&old.id)));
            all.extend_from_slice(list);
        }
        all
    }

    /// Finds what is meant. An artifact comes before a mastery or a mutation of the same id.
    pub fn find(&self, content: &Content) -> Result<Owner, String> {
        let (id, Content { artifacts, masteries, mutations, .. }) = (&self.id, content);
        (artifacts.find(id).map(Owner::Artifact))
            .or_else(|| mutations.find(id).map(Owner::Mutation))
            .or_else(|| masteries.find(id).map(Owner::Mastery))
            .ok_or_else(|| {
                let known = artifacts.names().chain(mutations.names()).chain(masteries.names());
                format!("there is no artifact, mastery or mutation `{id}`{}", suggestion(id, known))
            })
    }

    /// Looks the ids up, and refuses a list that no run could hold. A mastery brings its artifact,
    /// at the top level.
    pub fn resolve_all(grants: &[Self], content: &Content) -> Result<Granted, String> {
        let (cards, mut granted, mut seen) = (&content.rules.cards, Granted::default(), Vec::new());
        for grant @ Self { id, level } in grants {
            let owner = grant.find(content)?;
            match (owner, owner.top_level(content)) {
                _ if seen.contains(&owner) => return Err(format!("`{id}` is given twice")),
                (Owner::Artifact(artifact), top) if (1..=top).contains(level) => {
                    granted.artifacts.push((artifact, *level));
                }
                (Owner::Artifact(_), top) => {
                    return Err(format!("`{id}` has levels 1 to {top}, not {level}"));
                }
                (Owner::Mutation(mutation), _) if *level == 1 => granted.mutations.push(mutation),
                (Owner::Mastery(mastery), _) if *level == 1 => granted.masteries.push(mastery),
                _ => return Err(format!("`{id}` has no levels")),
            }
            seen.push(owner);
        }
        granted.add_mastered_artifacts(content)?;
        for (slot, noun) in [(Slot::Attack, "attack"), (Slot::Passive, "passive")] {
            let given = granted
                .artifacts
                .iter()
                .filter(|(id, _)| content.artifacts[*id].slot == slot)
                .count();
            let slots = cards.slots(slot);
            if given > slots {
                return Err(format!("{given} {noun} artifacts don't fit in {slots} slots"));
            }
        }
        Ok(granted)
    }
}

/// What a list of grants gives.
#[derive(Default)]
pub struct Granted {
    /// Each with its level.
    pub artifacts: Vec<(Id<Artifact>, u32)>,
    pub masteries: Vec<Id<Mastery>>,
    pub mutations: Vec<Id<Mutation>>,
}

impl Granted {
    fn add_mastered_artifacts(&mut self, content: &Content) -> Result<(), String> {
        for (index, &id) in self.masteries.iter().enumerate() {
            let (mastery, name) = (&content.masteries[id], content.masteries.name(id));
            let (artifact, top) = (&mastery.artifact, Owner::Mastery(id).top_level(content));
            let is_rival =
                |&other: &Id<Mastery>| content.masteries[other].artifact.id == artifact.id;
            if let Some((_, cause)) = mastery.misfits.first() {
                return Err(format!("`{name}` doesn't fit its artifact: {cause}"));
            } else if self.masteries[..index].iter().any(is_rival) {
                return Err(format!("`{}` can take only one mastery", artifact.name));
            }
            match self.artifacts.iter_mut().find(|(other, _)| *other == artifact.id) {
                Some((_, level)) => *level = top,
                None => self.artifacts.push((artifact.id, top)),
            }
        }
        Ok(())
    }
}

impl FromStr for Grant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (id, level) = text.split_once(':').unwrap_or((text, "1"));
        match (id.trim(), level.trim().parse()) {
            ("", _) | (_, Err(_)) => Err(format!("`{text}` is not of the form id or id:level")),
            (id, Ok(level)) => Ok(Self { id: id.into(), level }),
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
        format!("{}:{}", grant.id, grant.level)
    }
}
