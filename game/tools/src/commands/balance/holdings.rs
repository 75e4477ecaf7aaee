//! Which artifacts and mutations one run was given, was offered and took.

use gv_rules::{
    content::Owner,
    run::{Card, Event, Run},
};

pub(super) struct Holdings {
    /// The hero, and what it held from the start.
    given: Vec<Owner>,
    offered: Vec<Owner>,
    picked: Vec<Owner>,
}

impl Holdings {
    pub(super) fn at_start(run: &Run) -> Self {
        let artifacts = run.artifacts().iter().map(|it| Owner::Artifact(it.artifact));
        let mutations = run.mutations().iter().map(|&it| Owner::Mutation(it));
        let given = artifacts.chain(mutations).chain([Owner::Hero(run.hero().kind)]).collect();
        Self { given, offered: Vec::new(), picked: Vec::new() }
    }

    /// Looks at the open offer and not at the events, which don't list a merchant's wares.
    pub(super) fn note_offer(&mut self, run: &Run) {
        for owner in run.offer().iter().flat_map(|it| &it.cards).filter_map(newcomer) {
            if !self.offered.contains(&owner) {
                self.offered.push(owner);
            }
        }
    }

    pub(super) fn note_pick(&mut self, event: &Event) {
        if let Event::Pick { card } = event {
            self.picked.extend(newcomer(card));
        }
    }

    pub(super) fn was_given(&self, owner: Owner) -> bool {
        self.given.contains(&owner)
    }

    pub(super) fn was_offered(&self, owner: Owner) -> bool {
        self.offered.contains(&owner)
    }

    /// Whether the run held it at any time, even if it then went into a combo.
    pub(super) fn was_held(&self, owner: Owner) -> bool {
        self.was_given(owner) || self.picked.contains(&owner)
    }
}

/// The artifact or the mutation that a card would bring into the build.
fn newcomer(card: &Card) -> Option<Owner> {
    card.owner().filter(|_| matches!(card, Card::Artifact { level: 1, .. } | Card::Mutation { .. }))
}
