//! Takes all the measurements that the HTML report shows.

use super::builds::Build;
use crate::{
    dummies::{DEFAULT_CROWD, Figures},
    progress::Progress,
};
use gv_rules::{
    content::{Artifact, Content, Grant, Id, Mastery, Owner},
    dps::{Measure, Targets, TimeToKill, measure_picks},
    run::PickOrder,
    time::Tick,
};
use itertools::{Itertools, chain};
use std::sync::Arc;

pub(super) struct Measurements {
    /// A crowd, and then a single target. One of them is what was asked for.
    pub(super) targets: [Targets; 2],
    pub(super) ticks: Tick,
    pub(super) builds: Vec<Sample>,
    /// The targets that were asked for, and each build's time to kill them.
    pub(super) kills: Option<(Targets, Vec<TimeToKill>)>,
    /// Each artifact of the builds, measured alone at every level, in the order first given.
    pub(super) by_level: Vec<(Id<Artifact>, Vec<Sample>)>,
    /// Each mastery of the builds, measured with its artifact alone.
    pub(super) by_mastery: Vec<(Id<Mastery>, Sample)>,
}

/// One build's results against both kinds of target.
pub(super) struct Sample {
    /// The artifacts, each as its mastery if it has one, and then the mutations; all with levels.
    pub(super) parts: Vec<(Owner, u32)>,
    /// The results against the crowd, and then against the single target.
    pub(super) measures: [Measure; 2],
}

impl Measurements {
    pub(super) fn make(
        content: &Arc<Content>,
        builds: &[Build],
        figures: &[Figures],
        asked: Targets,
        ticks: Tick,
    ) -> Result<Self, String> {
        let targets = match asked {
            Targets::Boss | Targets::Named(_, 1) => [Targets::Crowd(DEFAULT_CROWD), asked],
            crowd => [crowd, Targets::Boss],
        };
        let held = || builds.iter().flat_map(|build| build.order.artifacts());
        let artifacts = Vec::from_iter(held().map(|it| it.artifact).unique_by(|id| id.index()));
        let masteries =
            Vec::from_iter(held().filter_map(|it| it.mastery).unique_by(|id| id.index()));
        let top = |id: Id<Artifact>| content.rules.cards.top_level(&content.artifacts[id]);
        let alone =
            |id: &str, level| PickOrder::starting_with(&[Grant { id: id.into(), level }], content);
        let all: Vec<_> = chain!(
            builds.iter().map(|build| Ok(build.order.clone())),
            (artifacts.iter())
                .flat_map(|&id| (1..=top(id)).map(move |it| alone(content.artifacts.name(id), it))),
            masteries.iter().map(|&id| alone(content.masteries.name(id), 1)),
        )
        .try_collect()?;

        let samples = Progress::new(all.len(), "builds for the report")
            .map(&all, |order| Sample::take(content, order, targets, ticks))?;
        let mut samples = samples.into_iter();
        let mut next = |count| Vec::from_iter(samples.by_ref().take(count));
        let builds = next(builds.len());
        let by_level = artifacts.iter().map(|&id| (id, next(top(id) as usize))).collect();
        let by_mastery = masteries.into_iter().zip(samples).collect();
        let times: Option<_> = figures.iter().map(|it| it.kill).collect();
        Ok(Self {
            targets,
            ticks,
            builds,
            kills: times.map(|it| (asked, it)),
            by_level,
            by_mastery,
        })
    }
}

impl Sample {
    fn take(
        content: &Arc<Content>,
        order: &PickOrder,
        targets: [Targets; 2],
        ticks: Tick,
    ) -> Result<Self, String> {
        let [crowd, single] = targets.map(|it| measure_picks(content, order, it, ticks));
        let artifacts = order.artifacts().iter().map(|it| (it.owner(), it.level));
        let mutations = order.mutations().iter().map(|&it| (Owner::Mutation(it), 1));
        Ok(Self { parts: artifacts.chain(mutations).collect(), measures: [crowd?, single?] })
    }

    pub(super) fn totals(&self) -> [f64; 2] {
        self.measures.each_ref().map(|it| it.total)
    }
}
