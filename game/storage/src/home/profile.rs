//! The player's profile, which persists from run to run.

use super::{
    Row, Table, TableKey,
    credit::{Credit, Receipt},
};
use gv_rules::{
    career::Progress,
    content::Unlock,
    replay::{
        LoadError,
        envelope::{Format, from_json, json_line},
    },
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub(crate) const FILE: &str = "profile.gvprofile";
/// The version rises with any new field, which an older game would drop when it wrote the file.
const FORMAT: Format = Format { kind: "profile", version: 3 };
/// The limit on the player's name, in characters.
pub(crate) const MAX_NAME_LENGTH: usize = 24;
/// The number of recent replays that stay listed although they are in no score table.
pub(super) const MAX_UNRANKED_REPLAYS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The player's name, which is empty until the player gives one.
    pub name: String,
    #[serde(default)]
    pub was_name_asked: bool,
    pub was_tutorial_offered: bool,
    #[serde(flatten)]
    pub ordinary: Progress,
    /// The progress of modded play. It starts as a copy of the ordinary progress, when modded play
    /// first earns or spends something.
    #[serde(default)]
    pub modded: Option<Progress>,
    pub tables: Vec<Table>,
    /// The receipts of the latest runs, oldest first.
    pub(super) receipts: Vec<Receipt>,
    /// The replay files that this profile wrote, oldest first. No other file is ever archived.
    pub(crate) replays: Vec<String>,
}

/// The file's first line.
#[derive(Deserialize)]
struct FileHeader {
    format: u32,
}

/// A change to the profile, which is kept until it is on the disk. Applying it is idempotent.
pub(super) enum Change {
    Rename(String),
    NameAsked,
    TutorialOffered,
    Wear { hero: String, outfit: Option<String>, is_modded: bool },
    Feats { feats: Vec<String>, is_modded: bool },
    Announced { feats: Vec<String>, is_modded: bool },
    Unlock { what: Unlock, price: u32, is_modded: bool },
    Run(Box<Credit>),
}

impl Profile {
    pub fn progress(&self, is_modded: bool) -> &Progress {
        self.modded.as_ref().filter(|_| is_modded).unwrap_or(&self.ordinary)
    }

    pub(super) fn progress_mut(&mut self, is_modded: bool) -> &mut Progress {
        if is_modded {
            self.modded.get_or_insert_with(|| self.ordinary.clone())
        } else {
            &mut self.ordinary
        }
    }

    pub fn rows(&self, key: &TableKey) -> &[Row] {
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
                self.name = String::from_iter(letters.take(MAX_NAME_LENGTH)).trim().into();
                // The name is first asked for after a run, whose scores then get it.
                if !std::mem::replace(&mut self.was_name_asked, true) {
                    let rows = self.tables.iter_mut().flat_map(|table| &mut table.rows);
                    rows.filter(|it| it.name.is_empty())
                        .for_each(|it| it.name.clone_from(&self.name));
                }
            }
            Change::NameAsked => self.was_name_asked = true,
            Change::Wear { hero, outfit, is_modded } => {
                self.progress_mut(*is_modded).wear(hero, outfit.as_deref())
            }
            Change::Feats { feats, is_modded } => self.progress_mut(*is_modded).award(feats),
            Change::Announced { feats, is_modded } => {
                self.progress_mut(*is_modded).mark_announced(feats)
            }
            Change::TutorialOffered => self.was_tutorial_offered = true,
            Change::Unlock { what, price, is_modded } => {
                self.progress_mut(*is_modded).buy(what, *price)
            }
            Change::Run(credit) => self.credit(credit),
        }
    }

    /// Drops the oldest replays that are in no table and over the limit, and returns their names.
    pub(super) fn forget_old_replays(&mut self) -> Vec<String> {
        let rows = self.tables.iter().flat_map(|table| &table.rows);
        let in_tables: BTreeSet<_> = rows.filter_map(|row| row.replay.as_ref()).collect();
        let unranked = self.replays.iter().rev().filter(|file| !in_tables.contains(file));
        let surplus: Vec<_> = unranked.skip(MAX_UNRANKED_REPLAYS).cloned().collect();
        self.replays.retain(|file| !surplus.contains(file));
        surplus
    }

    pub(crate) fn decode(file: &[u8]) -> Result<Self, LoadError> {
        let (FileHeader { format }, body) = FORMAT.unpack(file)?;
        let mut profile: Self = from_json(&body)?;
        profile.migrate(format, &body)?;
        Ok(profile)
    }

    pub(super) fn encode(&self) -> Result<Vec<u8>, LoadError> {
        FORMAT.pack(&(), &json_line(self))
    }
}
