//! The first line of a replay or a save, which holds all that a list of them shows. Every later
//! version must be able to read it.

use super::{LoadError, RULES_VERSION};
use crate::{
    daily::Date,
    run::{Report, Run},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub rules: u32,
    pub label: Label,
    pub hero: String,
    pub mode: String,
    pub arena: String,
    pub tier: u32,
    pub trial: Option<String>,
    pub daily: Option<Date>,
    pub is_helped: bool,
    /// Whether any of it was played with an assist.
    #[serde(default)]
    pub is_assisted: bool,
    pub results: Report,
}

/// The facts about a run that come from outside the simulation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    /// A unique id for the run, which is kept when the run is saved and resumed.
    pub id: u64,
    pub player: String,
    /// The start time, in seconds since the Unix epoch.
    pub began: u64,
    /// Whether the run's content or arena differed from the built-in ones.
    pub is_modded: bool,
}

impl Header {
    pub fn of(run: &Run, label: &Label) -> Self {
        let setup = run.setup();
        Self {
            rules: RULES_VERSION,
            label: label.clone(),
            hero: setup.hero.clone().unwrap_or_default(),
            mode: setup.mode.clone().unwrap_or_default(),
            arena: run.arena().id.clone(),
            tier: setup.tier,
            trial: setup.trial.clone(),
            daily: setup.daily,
            is_helped: run.is_helped(),
            is_assisted: run.hero().was_assisted,
            results: run.report(),
        }
    }

    /// Rejects long text and control characters, since lists display headers from untrusted files.
    pub(super) fn validated(self) -> Result<Self, LoadError> {
        let Report {
            kills,
            damage,
            artifacts,
            masteries,
            mutations,
            other_damage,
            sites,
            state_hash,
            ..
        } = &self.results;
        let names = [&self.label.player, &self.hero, &self.mode, &self.arena, state_hash];
        let is_plain = (names.into_iter().chain(&self.trial))
            .chain(kills.keys().chain(damage.keys()).chain(artifacts.keys()))
            .chain(masteries.iter().chain(mutations).chain(other_damage.keys()).chain(sites.keys()))
            .all(|text| text.len() <= 255 && !text.contains(char::is_control));
        let error = || LoadError::damaged("a name in its header is too long or not plain text");
        is_plain.then_some(self).ok_or_else(error)
    }

    /// Whether a replay with this header can be played. One from a later game can only be listed.
    pub fn is_playable(&self) -> bool {
        self.rules <= RULES_VERSION
    }

    pub(super) fn reject_newer(&self) -> Result<(), LoadError> {
        let cause =
            || format!("its rules version is {}, and this game has {RULES_VERSION}", self.rules);
        self.is_playable().then_some(()).ok_or_else(|| LoadError::Newer(cause()))
    }

    /// Whether the run's results match this header. The state hash is ignored, since it changes
    /// from one version of the game to the next.
    pub(super) fn describes(&self, run: &Run) -> bool {
        let mut computed = Self { rules: self.rules, ..Self::of(run, &self.label) };
        computed.results.state_hash.clone_from(&self.results.state_hash);
        computed == *self
    }
}
