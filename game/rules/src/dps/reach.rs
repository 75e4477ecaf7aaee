//! Works out which parts of a build each modifier affects.

use crate::{
    content::{Content, Owner, Stat},
    run::{Run, situation::Situation},
};
use serde::Serialize;

/// A modifier of attacks that is limited to some of them, or that some can't use.
#[derive(Debug, PartialEq, Serialize)]
pub struct Reach {
    /// The id of the artifact or the mutation that has the modifier.
    pub id: String,
    pub stat: &'static str,
    /// The ids of the artifacts and mutations whose attacks it changes.
    pub reaches: Vec<String>,
    /// The ids of those that deal damage, and that it leaves as they are.
    pub misses: Vec<String>,
}

impl Reach {
    /// `held` has each of the run's artifacts and mutations, with its level.
    pub(super) fn all(held: &[(Owner, u32)], run: &Run) -> Vec<Self> {
        let content = run.content();
        let general = Situation::new(run.hero(), run.experience().level, run.now(), content);
        let mut all = Vec::new();
        for &(bearer, _) in held {
            for modifier in bearer.modifiers(content).iter().filter(|it| it.stat.is_of_attacks()) {
                let (mut reaches, mut misses) = (Vec::new(), Vec::new());
                for &(owner, level) in held {
                    let situation = Situation { source: Some(owner), ..general };
                    if modifier.condition.as_ref().is_none_or(|it| situation.meets_source(it))
                        && owner.is_affected_by(modifier.stat, level, content)
                    {
                        reaches.push(id_of(owner, content));
                    } else if owner.is_affected_by(Stat::Power, level, content) {
                        misses.push(id_of(owner, content));
                    }
                }
                if modifier.is_limited() || !misses.is_empty() {
                    let (id, stat) = (id_of(bearer, content), modifier.stat.key());
                    all.push(Self { id, stat, reaches, misses });
                }
            }
        }
        all
    }

    pub(super) fn message(&self) -> String {
        let Self { stat, reaches, misses, .. } = self;
        let reached = if reaches.is_empty() { "nothing".into() } else { reaches.join(", ") };
        let missed = if misses.is_empty() { "" } else { ", but not " };
        format!("its `{stat}` reaches {reached}{missed}{}", misses.join(", "))
    }
}

/// An artifact goes by its own id, even with a mastery, as it does in the damage figures.
fn id_of(owner: Owner, content: &Content) -> String {
    owner.artifact(content).map_or(owner, Owner::Artifact).kind_and_id(content).1.into()
}
