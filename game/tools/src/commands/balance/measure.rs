//! What is counted in each run, to be averaged over runs.

use super::{
    runs::Group,
    sample::Sample,
    statistics::{Estimate, Observations},
};
use gv_rules::content::{Content, Owner};
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Measure {
    Offered,
    Taken,
    PickRate,
    WinRate,
    InWins,
    DamageShare,
    Score,
    Seconds,
}

impl Serialize for Measure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl Measure {
    /// Those of an artifact or a mutation.
    pub(super) const OF_CARDS: &[Self] = &[
        Self::Offered,
        Self::Taken,
        Self::PickRate,
        Self::WinRate,
        Self::InWins,
        Self::DamageShare,
    ];
    /// A hero is never offered, and the flags decide how often it is played.
    pub(super) const OF_HEROES: &[Self] = &[Self::WinRate, Self::InWins, Self::DamageShare];

    pub(super) fn key(self) -> &'static str {
        self.words().0
    }

    pub(super) fn label(self) -> &'static str {
        self.words().1
    }

    pub(super) fn meaning(self) -> &'static str {
        self.words().2
    }

    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Offered => {
                ("offered", "offered, %", "runs that were offered it or started with it")
            }
            Self::Taken => ("taken", "taken, %", "runs that held it at some time"),
            Self::PickRate => {
                ("pick_rate", "pick rate, %", "runs that took it, of those that had the choice")
            }
            Self::WinRate => ("win_rate", "win rate, %", "won runs, of those that held it"),
            Self::InWins => ("in_wins", "in wins, %", "runs that held it, of those that were won"),
            Self::DamageShare => (
                "damage_share",
                "damage, %",
                "the mean share that its own attacks dealt, in the runs that held it",
            ),
            Self::Score => ("score", "mean score", "the score at the run's end"),
            Self::Seconds => ("seconds", "mean life, s", "the length of the run"),
        }
    }

    /// Observes the runs of these groups, which are about the `owner` if there is one.
    pub(super) fn observe(
        self,
        groups: &[&Group],
        owner: Option<Owner>,
        content: &Content,
    ) -> Observations {
        let samples = groups.iter().flat_map(|group| group.samples.iter().enumerate());
        samples.filter_map(|(seed, it)| Some((seed, self.of_run(it, owner, content)?))).collect()
    }

    /// Returns `None` for a run that doesn't count.
    fn of_run(self, sample: &Sample, owner: Option<Owner>, content: &Content) -> Option<f64> {
        let Sample { holdings, report, .. } = sample;
        let is_held = owner.is_none_or(|it| holdings.was_held(it));
        match self {
            Self::Offered => {
                Some(f64::from(holdings.was_offered(owner?) || holdings.was_given(owner?)))
            }
            Self::Taken => Some(is_held.into()),
            Self::PickRate => holdings.was_offered(owner?).then_some(is_held.into()),
            Self::WinRate => is_held.then_some(sample.is_won().into()),
            Self::InWins => sample.is_won().then_some(is_held.into()),
            Self::DamageShare if !is_held => None,
            Self::DamageShare => {
                let own = match owner?.kind_and_id(content) {
                    ("artifacts", id) => report.damage.get(id),
                    (kind, id) => report.other_damage.get(&format!("{kind}/{id}")),
                };
                let all: f64 = report.damage.values().chain(report.other_damage.values()).sum();
                (all > 0.0).then(|| own.unwrap_or(&0.0) / all)
            }
            Self::Score => Some(report.score as f64),
            Self::Seconds => Some(sample.minutes() * 60.0),
        }
    }

    pub(super) fn estimate(self, observations: &Observations) -> Option<Estimate> {
        Some(match self {
            Self::Score | Self::Seconds => observations.mean()?.map(|it| it.max(0.0)),
            Self::DamageShare => observations.mean()?.map(percent),
            _ => observations.proportion()?.map(percent),
        })
    }

    /// How much higher the `second` figure is. For a share, that is in percentage points.
    pub(super) fn difference(
        self,
        first: &Observations,
        second: &Observations,
    ) -> Option<Estimate> {
        let difference = first.difference(second)?;
        Some(match self {
            Self::Score | Self::Seconds => difference,
            _ => difference.map(|it| it.clamp(-1.0, 1.0) * 100.0),
        })
    }
}

/// Student's interval may reach beyond what a share can be.
fn percent(share: f64) -> f64 {
    share.clamp(0.0, 1.0) * 100.0
}
