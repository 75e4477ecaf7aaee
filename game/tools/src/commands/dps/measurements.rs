//! Takes all the measurements that the HTML report shows.

use gv_rules::{
    content::{Artifact, Content, Grant, Granted, Id, Owner},
    dps::{Measure, Targets, measure},
    time::Tick,
};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::sync::Arc;

pub(super) struct Measurements {
    pub(super) crowd: u32,
    pub(super) ticks: Tick,
    pub(super) builds: Vec<Sample>,
    /// Each artifact of the builds, measured alone at every level, in the order first given.
    pub(super) by_level: Vec<(Id<Artifact>, Vec<Sample>)>,
    /// Each mastery of the builds, measured with its artifact alone.
    pub(super) by_mastery: Vec<Sample>,
}

/// One build's results against both kinds of target.
pub(super) struct Sample {
    /// The artifacts, each as its mastery if it has one, and then the mutations; all with levels.
    pub(super) parts: Vec<(Owner, u32)>,
    /// The results against the crowd, and then against the boss.
    pub(super) measures: [Measure; 2],
}

impl Measurements {
    pub(super) fn make(
        content: &Arc<Content>,
        builds: &[Vec<Grant>],
        crowd: u32,
        ticks: Tick,
    ) -> Result<Self, String> {
        let (mut artifacts, mut masteries) = (Vec::new(), Vec::new());
        for build in builds {
            let granted = Grant::resolve_all(build, content)?;
            for (id, _) in granted.artifacts {
                artifacts.extend((!artifacts.contains(&id)).then_some(id));
            }
            for id in granted.masteries {
                masteries.extend((!masteries.contains(&id)).then_some(id));
            }
        }
        let top = |id: Id<Artifact>| content.rules.cards.top_level(&content.artifacts[id]);
        let alone = |id, level| vec![Grant { id: content.artifacts.name(id).into(), level }];
        let single_artifacts =
            artifacts.iter().flat_map(|&id| (1..=top(id)).map(move |it| alone(id, it)));
        let single_masteries = masteries
            .iter()
            .map(|&id| vec![Grant { id: content.masteries.name(id).into(), level: 1 }]);
        let all: Vec<_> =
            builds.iter().cloned().chain(single_artifacts).chain(single_masteries).collect();

        let progress = ProgressBar::new(all.len() as u64);
        let samples: Result<Vec<_>, _> = (all.par_iter())
            .map(|build| Sample::take(content, build, crowd, ticks))
            .inspect(|_| progress.inc(1))
            .collect();
        progress.finish_and_clear();

        let mut samples = samples?.into_iter();
        let mut next = |count| samples.by_ref().take(count).collect();
        let builds = next(builds.len());
        let by_level = artifacts.iter().map(|&id| (id, next(top(id) as usize))).collect();
        Ok(Self { crowd, ticks, builds, by_level, by_mastery: next(masteries.len()) })
    }
}

impl Sample {
    fn take(
        content: &Arc<Content>,
        build: &[Grant],
        crowd: u32,
        ticks: Tick,
    ) -> Result<Self, String> {
        let against = |targets| measure(content, build, targets, ticks);
        let Granted { artifacts, masteries, mutations } = Grant::resolve_all(build, content)?;
        let artifacts = artifacts.into_iter().map(|(id, level)| {
            let mastery = masteries.iter().find(|&&it| content.masteries[it].artifact.id() == id);
            (mastery.map_or(Owner::Artifact(id), |&it| Owner::Mastery(it)), level)
        });
        Ok(Self {
            parts: artifacts
                .chain(mutations.into_iter().map(|it| (Owner::Mutation(it), 1)))
                .collect(),
            measures: [against(Targets::Crowd(crowd))?, against(Targets::Boss)?],
        })
    }

    pub(super) fn totals(&self) -> [f64; 2] {
        self.measures.each_ref().map(|it| it.total)
    }
}
