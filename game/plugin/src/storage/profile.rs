//! What lasts from run to run.

use super::{
    Row, Table, TableKey,
    credit::{Credit, Receipt},
};
use gv_rules::{
    content::Content,
    replay::{
        Refusal,
        envelope::{Format, from_json, json_line},
    },
};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use std::collections::{BTreeMap, BTreeSet};

pub(super) const FILE: &str = "profile.gvprofile";
/// It goes up with any new field, which an older game would drop when it wrote the file.
const FORMAT: Format = Format { kind: "profile", version: 1 };
/// Characters.
pub(crate) const LONGEST_NAME: usize = 24;
/// Of the replays that are in no table, so many of the latest are kept.
pub(super) const MOST_SPARE_REPLAYS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Profile {
    /// Empty until the player gives one.
    pub(crate) name: String,
    pub(crate) gold: u64,
    /// The highest danger tier that may be chosen.
    pub(crate) highest_tier: u32,
    pub(crate) finished_trials: BTreeSet<String>,
    pub(crate) was_tutorial_offered: bool,
    pub(crate) lifetime: Lifetime,
    pub(crate) tables: Vec<Table>,
    unlocked: BTreeSet<Unlock>,
    /// For the latest runs, the oldest first.
    pub(super) receipts: Vec<Receipt>,
    /// The files that this profile wrote, the oldest first. No other is ever deleted.
    pub(super) replays: Vec<String>,
}

/// Of all runs but helped ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lifetime {
    pub(crate) runs: u64,
    pub(crate) wins: u64,
    pub(crate) ticks: u64,
    /// Banked, whether spent since or not.
    pub(crate) gold: u64,
    pub(crate) dodges: u64,
    pub(crate) perfect_dodges: u64,
    pub(crate) kills: BTreeMap<String, u64>,
    /// The runs that ended with each.
    pub(crate) artifacts: BTreeMap<String, u64>,
}

/// What gold can buy, by its id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unlock {
    Hero(String),
    Arena(String),
}

/// Kept until it is on the disk. Applying one twice does no more than applying it once.
pub(super) enum Change {
    Rename(String),
    TutorialOffered,
    Unlock(Unlock, u32),
    Run(Box<Credit>),
}

impl Unlock {
    pub(crate) fn price(&self, content: &Content) -> u32 {
        match self {
            Self::Hero(id) => content.heroes.find(id).map_or(0, |id| content.heroes[id].price),
            Self::Arena(id) => content.rules.arena_price(id),
        }
    }
}

impl Profile {
    pub(crate) fn has(&self, what: &Unlock, content: &Content) -> bool {
        what.price(content) == 0 || self.unlocked.contains(what)
    }

    pub(crate) fn rows(&self, key: &TableKey) -> &[Row] {
        self.tables.iter().find(|table| table.key == *key).map_or(&[], |table| &table.rows)
    }

    pub(super) fn enter(&mut self, key: &TableKey, row: Row) {
        match self.tables.iter_mut().find(|table| table.key == *key) {
            Some(table) => table.enter(row),
            None => self.tables.push(Table { key: key.clone(), rows: vec![row] }),
        }
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Rename(name) => {
                let letters = name.trim().chars().filter(|letter| !letter.is_control());
                self.name = String::from_iter(letters.take(LONGEST_NAME)).trim().into();
            }
            Change::TutorialOffered => self.was_tutorial_offered = true,
            Change::Unlock(what, price) => {
                if let Some(left) = self.gold.checked_sub((*price).into())
                    && self.unlocked.insert(what.clone())
                {
                    self.gold = left;
                }
            }
            Change::Run(credit) => self.credit(credit),
        }
    }

    /// Returns the files that are past the limit.
    pub(super) fn forget_old_replays(&mut self) -> Vec<String> {
        let rows = self.tables.iter().flat_map(|table| &table.rows);
        let in_tables: BTreeSet<_> = rows.filter_map(|row| row.replay.as_ref()).collect();
        let spare = self.replays.iter().rev().filter(|file| !in_tables.contains(file));
        let surplus: Vec<_> = spare.skip(MOST_SPARE_REPLAYS).cloned().collect();
        self.replays.retain(|file| !surplus.contains(file));
        surplus
    }

    pub(super) fn decode(file: &[u8]) -> Result<Self, Refusal> {
        let (IgnoredAny, body) = FORMAT.unpack(file)?;
        from_json(&body)
    }

    pub(super) fn encode(&self) -> Result<Vec<u8>, Refusal> {
        FORMAT.pack(&(), &json_line(self))
    }
}
