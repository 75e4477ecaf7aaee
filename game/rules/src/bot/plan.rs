//! What a bot drafts toward. It follows from the seed, so it needs no state.

use crate::{
    content::{Artifact, Content, Grade, Id, Owner, TagList},
    random::{Rng, Stream},
};
use std::collections::BTreeMap;

/// A tag makes a plan if at least so many mutations have it.
const MIN_MUTATIONS: usize = 4;
/// A factor on the chance of a combo that has the plan's tag.
const AFFINITY: f32 = 3.0;

pub struct DraftPlan {
    /// The tag that the bot prefers.
    pub tag: Option<String>,
    /// The combo whose ingredients it takes before others.
    pub(super) combo: Option<Id<Artifact>>,
}

impl DraftPlan {
    /// The tags round which a build can be made.
    pub fn tags(content: &Content) -> Vec<String> {
        let mut counts = BTreeMap::new();
        for tag in content.mutations.iter().flat_map(|(_, it)| it.tags.names()) {
            *counts.entry(tag).or_insert(0) += 1;
        }
        counts
            .into_iter()
            .filter(|(_, count)| *count >= MIN_MUTATIONS)
            .map(|(tag, _)| tag)
            .collect()
    }

    pub fn of(seed: u64, content: &Content) -> Self {
        let mut rng = Rng::new(seed, Stream::Plan);
        let tag = rng.weighted(Self::tags(content).into_iter().map(|tag| (tag, 1.0)));
        let plan = Self { tag, combo: None };
        let combos = content.artifacts.iter().filter(|(_, it)| it.grade == Grade::Combo);
        let combo = rng.weighted(
            combos.map(|(id, it)| (id, if plan.is_in(&it.tags) { AFFINITY } else { 1.0 })),
        );
        Self { combo, ..plan }
    }

    fn is_in(&self, tags: &TagList) -> bool {
        tags.names().any(|name| Some(name) == self.tag)
    }

    /// Whether a card's own file has the plan's tag.
    pub(super) fn favours(&self, owner: Owner, content: &Content) -> bool {
        match owner {
            Owner::Artifact(id) => self.is_in(&content.artifacts[id].tags),
            Owner::Mastery(id) => self.is_in(&content.masteries[id].tags),
            Owner::Mutation(id) => self.is_in(&content.mutations[id].tags),
            Owner::Effect(id) => self.is_in(&content.effects[id].tags),
            Owner::Hero(_) | Owner::Item(_) => false,
        }
    }
}
