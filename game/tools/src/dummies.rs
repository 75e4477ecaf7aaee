//! The flags and the wording that `dps` and `optimize` share, since both measure builds on dummies.

use crate::{options::duration, report::markup::format_number};
use clap::Args;
use gv_resources::failure::Failure;
use gv_rules::{
    content::{Content, Grant, Owner},
    dps::{Measure, Targets, TimeToKill, dummy, measure_picks, time_to_kill},
    run::PickOrder,
    time::{Tick, seconds},
};
use itertools::Itertools;
use serde::{Serialize, Serializer};
use std::{str::FromStr, sync::Arc};

pub(crate) const DEFAULT_CROWD: u32 = 30;
pub(crate) const KILL_METHOD: &str = "A fight against targets that stand still and never attack, but \
    lose HP, react and change phase. One that outlasts an hour is estimated from that hour, and marked ~.";

#[derive(Args)]
pub(crate) struct DummyOptions {
    /// A crowd of N dummies, the first boss, any monster or boss by its id, or N of it; the last
    /// three also give the time to kill
    #[arg(long, value_name = "N|boss|ID|ID:N", default_value_t = DEFAULT_CROWD.to_string())]
    targets: String,
    /// How long each build is measured for
    #[arg(long, value_name = "S", default_value = "60", value_parser = positive_duration)]
    pub(crate) seconds: Tick,
}

fn positive_duration(text: &str) -> Result<Tick, String> {
    Some(duration(text)?).filter(|ticks| *ticks > 0).ok_or("it must be a tick or more".into())
}

impl DummyOptions {
    pub(crate) fn targets(&self, content: &Content) -> Result<Targets, Failure> {
        let targets = Targets::parse(&self.targets, content);
        (targets.and_then(|it| dummy(it, content).map(|_| it)))
            .map_err(|cause| Failure::Usage(format!("--targets: {cause}")))
    }
}

/// Ids with commas between them, each of which may have a level.
#[derive(Clone, Default)]
pub(crate) struct List(pub(crate) Vec<Grant>);

impl FromStr for List {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split(',').map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl List {
    /// Writes the list as `--give` takes it, with a level for each artifact.
    pub(crate) fn text(&self, content: &Content) -> String {
        let written = |grant: &Grant| match grant.find(content) {
            Ok(Owner::Artifact(_)) => String::from(grant.clone()),
            _ => grant.id.clone(),
        };
        self.0.iter().map(written).join(",")
    }

    /// The list that gives the same artifacts, masteries and mutations as an order has led to.
    pub(crate) fn held(order: &PickOrder, content: &Content) -> Self {
        let grant = |owner: Owner, level| Grant { id: owner.kind_and_id(content).1.into(), level };
        let artifacts = order.artifacts().iter().flat_map(|it| {
            let mastery = it.mastery.map(|id| grant(Owner::Mastery(id), 1));
            [grant(Owner::Artifact(it.artifact), it.level)].into_iter().chain(mastery)
        });
        let mutations = order.mutations().iter().map(|&id| grant(Owner::Mutation(id), 1));
        Self(artifacts.chain(mutations).collect())
    }
}

/// All that is measured of one build.
#[derive(Serialize)]
pub(crate) struct Figures {
    #[serde(flatten)]
    pub(crate) measure: Measure,
    /// A crowd of whatever comes first is not timed, since it dies at a touch.
    #[serde(flatten, serialize_with = "kill_keys")]
    pub(crate) kill: Option<TimeToKill>,
    pub(crate) dummy: String,
}

fn kill_keys<S: Serializer>(kill: &Option<TimeToKill>, serializer: S) -> Result<S::Ok, S::Error> {
    let is_estimate = matches!(kill, Some(TimeToKill::Estimated(_)));
    let seconds = kill.and_then(TimeToKill::seconds);
    serde_json::json!({ "time_to_kill": seconds, "time_to_kill_is_estimate": is_estimate })
        .serialize(serializer)
}

impl Figures {
    pub(crate) fn take(
        content: &Arc<Content>,
        order: &PickOrder,
        targets: Targets,
        ticks: Tick,
    ) -> Result<Self, String> {
        let is_timed = !matches!(targets, Targets::Crowd(_));
        Ok(Self {
            measure: measure_picks(content, order, targets, ticks)?,
            kill: is_timed.then(|| time_to_kill(content, order, targets)).transpose()?,
            dummy: content.monsters.name(dummy(targets, content)?).into(),
        })
    }

    pub(crate) fn kill_seconds(&self) -> Option<f64> {
        self.kill?.seconds()
    }

    /// Returns the total and the `label` on one line, and then the shares and the notes.
    pub(crate) fn text(&self, label: &str) -> String {
        let Measure { total, by_artifact, by_mutation, other_damage, masteries, .. } =
            &self.measure;
        let of_artifacts = by_artifact.iter().map(|(id, rate)| match masteries.get(id) {
            Some(mastery) => (format!("{id} with {mastery}"), rate),
            None => (id.clone(), rate),
        });
        let of_others = by_mutation.iter().chain(other_damage).map(|(id, rate)| (id.clone(), rate));
        let shares: Vec<_> = of_artifacts.chain(of_others).collect();

        let kill = self.kill.map_or(String::new(), |it| format!("{:>11}", time_text(it)));
        let mut lines = vec![format!("{total:>10.1}{kill}  {label}")];
        let width = 20 + kill.chars().count();
        if shares.len() > 1 || !masteries.is_empty() {
            lines.extend(shares.iter().map(|(id, rate)| format!("{rate:>width$.1}  {id}")));
        }
        lines.extend(self.measure.notes().iter().map(|it| format!("{:>width$}  {it}", "note:")));
        lines.join("\n")
    }

    /// The line that goes above [`text`](Self::text).
    pub(crate) fn heading(&self, targets: Targets) -> String {
        let kill = if self.kill.is_some() { ", and the time to kill," } else { "" };
        format!("Damage a second{kill} on {} × {}", targets.count(), self.dummy)
    }
}

pub(crate) fn time_text(time: TimeToKill) -> String {
    match time {
        TimeToKill::Measured(seconds) if seconds < 100.0 => format!("{seconds:.1} s"),
        TimeToKill::Measured(seconds) => format!("{} s", format_number(seconds)),
        TimeToKill::Estimated(seconds) => format!("~{} s", format_number(seconds)),
        TimeToKill::Never => "never".into(),
    }
}

/// Says how the figures were measured.
pub(crate) fn method(ticks: Tick) -> String {
    format!(
        "Each build is played by the real rules for {} s. The hero stands still, and the dummies \
         never move, attack or die, so dodges, knock-back and executions add nothing.",
        format_number(seconds(ticks).into())
    )
}

/// Names the targets for a person, as plain text.
pub(crate) fn title(targets: Targets, content: &Content) -> String {
    let Ok(monster) = dummy(targets, content).map(|id| &content.monsters[id]) else {
        return String::new();
    };
    match targets.count() {
        1 if monster.is_boss() => format!("One boss ({})", monster.name),
        1 => format!("One monster ({})", monster.name),
        count => format!("A crowd of {count} ({})", monster.name),
    }
}

pub(crate) fn owner_name(owner: Owner, content: &Content) -> String {
    match owner {
        Owner::Artifact(id) => content.artifacts[id].name.clone(),
        Owner::Mastery(id) => {
            let mastery = &content.masteries[id];
            format!("{} with {}", content.artifacts[mastery.artifact.id()].name, mastery.name)
        }
        Owner::Mutation(id) => content.mutations[id].name.clone(),
        Owner::Hero(id) => content.heroes[id].name.clone(),
        Owner::Effect(_) | Owner::Item(_) => <[_; 2]>::from(owner.kind_and_id(content)).join("/"),
    }
}

/// Names a build for a person, as plain text.
pub(crate) fn build_name(order: &PickOrder, content: &Content) -> String {
    let artifacts = order
        .artifacts()
        .iter()
        .map(|it| format!("{} {}", owner_name(it.owner(), content), it.level));
    let mutations = order.mutations().iter().map(|&id| content.mutations[id].name.clone());
    artifacts.chain(mutations).join(", ")
}
