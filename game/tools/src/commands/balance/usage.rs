//! How often each hero, artifact and mutation is offered, taken and in a win, and what it deals.

use super::{
    measure::Measure,
    runs::{Group, Runs, Start},
    statistics::Estimate,
};
use crate::dummies::owner_name;
use gv_rules::content::{Content, Owner};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub(super) struct Usage {
    /// The number of runs that the figures are from.
    pub(super) usage_runs: usize,
    heroes: Vec<Entry>,
    artifacts: Vec<Entry>,
    mutations: Vec<Entry>,
}

#[derive(Serialize)]
pub(super) struct Entry {
    pub(super) id: String,
    pub(super) name: String,
    /// The number of runs that held it.
    pub(super) runs: usize,
    /// A measure has no figure if no run counts for it.
    #[serde(flatten)]
    pub(super) figures: BTreeMap<Measure, Option<Estimate>>,
}

impl Usage {
    pub(super) fn of(runs: &Runs) -> Self {
        let (content, groups) =
            (&*runs.content, Vec::from_iter(runs.groups.iter().filter(|it| counts(it))));
        let samples = || groups.iter().flat_map(|it| &it.samples);
        let entry = |owner: Owner| Entry {
            id: owner.kind_and_id(content).1.into(),
            name: owner_name(owner, content),
            runs: samples().filter(|it| it.holdings.was_held(owner)).count(),
            figures: (measures_of(owner).iter())
                .map(|&it| (it, it.estimate(&it.observe(&groups, Some(owner), content))))
                .collect(),
        };
        let [heroes, artifacts, mutations] = ["heroes", "artifacts", "mutations"].map(|kind| {
            subjects(content).filter(|it| it.kind_and_id(content).0 == kind).map(entry).collect()
        });
        Self { usage_runs: samples().count(), heroes, artifacts, mutations }
    }

    /// Each kind's name, its measures and its entries.
    pub(super) fn tables(&self) -> [(&'static str, &'static [Measure], &[Entry]); 3] {
        [
            ("heroes", Measure::OF_HEROES, &self.heroes),
            ("artifacts", Measure::OF_CARDS, &self.artifacts),
            ("mutations", Measure::OF_CARDS, &self.mutations),
        ]
    }
}

/// The runs with a given opening are left out, since they would inflate how often it is taken.
pub(super) fn counts(group: &Group) -> bool {
    group.bot == "expert" && !matches!(group.start, Start::Opening(_))
}

pub(super) fn subjects(content: &Content) -> impl Iterator<Item = Owner> {
    content.owners().filter(|&it| !measures_of(it).is_empty())
}

pub(super) fn measures_of(owner: Owner) -> &'static [Measure] {
    match owner {
        Owner::Hero(_) => Measure::OF_HEROES,
        Owner::Artifact(_) | Owner::Mutation(_) => Measure::OF_CARDS,
        Owner::Mastery(_) | Owner::Effect(_) | Owner::Item(_) => &[],
    }
}
