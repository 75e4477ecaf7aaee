//! A run's results, in the shape that `simulate --json` prints. Replays hold them, so a field that
//! is added needs a serde default.

use super::{Milestone, Run};
use crate::time::Tick;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    Dead,
    Victory,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub seed: u64,
    pub ticks: Tick,
    pub outcome: Outcome,
    pub score: u64,
    pub level: u32,
    pub kills: BTreeMap<String, u64>,
    pub damage: BTreeMap<String, f64>,
    pub artifacts: BTreeMap<String, u32>,
    #[serde(default)]
    pub masteries: Vec<String>,
    /// In the order in which they were gained.
    #[serde(default)]
    pub mutations: Vec<String>,
    /// The damage of all that is no artifact, under keys such as `mutations/ID`.
    #[serde(default)]
    pub other_damage: BTreeMap<String, f64>,
    /// How often each site was used.
    #[serde(default)]
    pub sites: BTreeMap<String, u32>,
    pub dodges: u32,
    pub perfect_dodges: u32,
    pub monsters: usize,
    peak_monsters: usize,
    hero: HeroReport,
    pub state_hash: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct HeroReport {
    position: Vec2,
    hp: f32,
    shield: f32,
    mana: f32,
}

impl Run {
    pub fn outcome(&self) -> Outcome {
        match (self.hero().is_dead() || self.state.director.is_lost(), self.state.is_won) {
            (true, _) => Outcome::Dead,
            (_, true) => Outcome::Victory,
            _ => Outcome::Running,
        }
    }

    pub fn report(&self) -> Report {
        let (hero, tally) = (self.hero(), self.tally());
        let (monsters, artifacts) = (&self.content.monsters, &self.content.artifacts);
        let rounded = |damage: f64| (damage * 100.0).round() / 100.0;
        let (content, mut sites) = (self.content(), BTreeMap::new());
        for (_, milestone) in &tally.milestones {
            if let Milestone::Site(site) = milestone {
                *sites.entry(content.sites.name(*site).to_owned()).or_default() += 1;
            }
        }
        Report {
            seed: self.seed(),
            ticks: self.now(),
            outcome: self.outcome(),
            score: self.score().points(),
            level: self.experience().level,
            kills: (monsters.iter())
                .map(|(id, _)| (monsters.name(id).to_owned(), tally.kills(id)))
                .filter(|(_, kills)| *kills > 0)
                .collect(),
            damage: (artifacts.iter())
                .map(|(id, _)| (artifacts.name(id).to_owned(), rounded(tally.damage(id))))
                .filter(|(_, damage)| *damage > 0.0)
                .collect(),
            artifacts: (self.artifacts().iter())
                .map(|owned| (artifacts.name(owned.artifact).to_owned(), owned.level))
                .collect(),
            masteries: (self.artifacts().iter())
                .filter_map(|owned| Some(content.masteries.name(owned.mastery?).to_owned()))
                .collect(),
            mutations: self
                .mutations()
                .iter()
                .map(|&id| content.mutations.name(id).to_owned())
                .collect(),
            other_damage: (tally.other_damage.iter())
                .map(|&(owner, damage)| {
                    (<[_; 2]>::from(owner.kind_and_id(content)).join("/"), rounded(damage))
                })
                .collect(),
            sites,
            dodges: tally.dodges,
            perfect_dodges: tally.perfect_dodges,
            monsters: self.monsters().len(),
            peak_monsters: tally.peak_monsters,
            hero: HeroReport {
                position: hero.position,
                hp: hero.hp,
                shield: hero.shield,
                mana: hero.mana,
            },
            state_hash: format!("{:016x}", self.state_hash()),
        }
    }
}
