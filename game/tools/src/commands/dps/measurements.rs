//! Takes all the measurements that the HTML report shows.

use gv_rules::{
    content::{Artifact, Content, Grant, Id},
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
}

/// One build's results against both kinds of target.
pub(super) struct Sample {
    pub(super) artifacts: Vec<(Id<Artifact>, u32)>,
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
        let mut artifacts = Vec::new();
        for build in builds {
            for (id, _) in Grant::resolve_all(build, content)? {
                artifacts.extend((!artifacts.contains(&id)).then_some(id));
            }
        }
        let top = |id: Id<Artifact>| content.rules.cards.top_level(&content.artifacts[id]);
        let alone = |id, level| vec![Grant { artifact: content.artifacts.name(id).into(), level }];
        let single_artifacts =
            artifacts.iter().flat_map(|&id| (1..=top(id)).map(move |it| alone(id, it)));
        let all: Vec<_> = builds.iter().cloned().chain(single_artifacts).collect();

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
        Ok(Self { crowd, ticks, builds, by_level })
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
        Ok(Self {
            artifacts: Grant::resolve_all(build, content)?,
            measures: [against(Targets::Crowd(crowd))?, against(Targets::Boss)?],
        })
    }

    pub(super) fn totals(&self) -> [f64; 2] {
        self.measures.each_ref().map(|it| it.total)
    }
}
