//! What lasts from run to run.

use super::{
    Board, Progress, Row, Table, TableKey, Unlock,
    credit::{Credit, Receipt},
};
use gv_rules::replay::{
    Refusal,
    envelope::{Format, from_json, json_line},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub(super) const FILE: &str = "profile.gvprofile";
/// It goes up with any new field, which an older game would drop when it wrote the file.
const FORMAT: Format = Format { kind: "profile", version: 2 };
/// Characters.
pub(crate) const LONGEST_NAME: usize = 24;
/// Of the replays that are in no table, so many of the latest stay in the list.
pub(super) const MOST_SPARE_REPLAYS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// Empty until the player gives one.
    pub name: String,
    pub was_tutorial_offered: bool,
    #[serde(flatten)]
    pub ordinary: Progress,
    /// `None` until modded play first earns or spends something. It then starts as a copy.
    #[serde(default)]
    pub modded: Option<Progress>,
    pub tables: Vec<Table>,
    /// For the latest runs, the oldest first.
    pub(super) receipts: Vec<Receipt>,
    /// The files that this profile wrote, the oldest first. No other is ever archived.
    pub(crate) replays: Vec<String>,
}

/// The file's first line.
#[derive(Deserialize)]
struct Head {
    format: u32,
}

/// Kept until it is on the disk. Applying one twice does no more than applying it once.
pub(super) enum Change {
    Rename(String),
    TutorialOffered,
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
                self.name = String::from_iter(letters.take(LONGEST_NAME)).trim().into();
            }
            Change::TutorialOffered => self.was_tutorial_offered = true,
            Change::Unlock { what, price, is_modded } => {
                self.progress_mut(*is_modded).buy(what, *price)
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
        let (Head { format }, body) = FORMAT.unpack(file)?;
        let mut profile: Self = from_json(&body)?;
        if format < 2 {
            profile.split_tables_by_arena();
        }
        Ok(profile)
    }

    /// In format 1, all arenas shared a table.
    fn split_tables_by_arena(&mut self) {
        for Table { mut key, rows } in std::mem::take(&mut self.tables) {
            for row in rows {
                if let Board::Mode { arena, .. } | Board::Endless { arena, .. } = &mut key.board {
                    arena.clone_from(&row.arena);
                }
                self.enter(&key, row);
            }
        }
    }

    pub(super) fn encode(&self) -> Result<Vec<u8>, Refusal> {
        FORMAT.pack(&(), &json_line(self))
    }
}
