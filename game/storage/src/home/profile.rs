//! The player's profile, which persists from run to run.

use super::{
    Board, League, Progress, Row, Table, TableKey, Unlock,
    credit::{Credit, Receipt},
};
use gv_rules::replay::{
    LoadError,
    envelope::{Format, from_json, json_line},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub(super) const FILE: &str = "profile.gvprofile";
/// The version rises with any new field, which an older game would drop when it wrote the file.
const FORMAT: Format = Format { kind: "profile", version: 2 };
/// The limit on the player's name, in characters.
pub(crate) const MAX_NAME_LENGTH: usize = 24;
/// The number of recent replays that stay listed although they are in no score table.
pub(super) const MAX_UNRANKED_REPLAYS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The player's name, which is empty until the player gives one.
    pub name: String,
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

    /// Whether the player has finished a run with this hero, unhelped and outside the trials.
    pub fn has_played(&self, hero: &str) -> bool {
        let counts = |key: &TableKey| {
            key.league != League::Helped && !matches!(key.board, Board::Trial { .. })
        };
        let tables = self.tables.iter().filter(|table| counts(&table.key));
        tables.flat_map(|table| &table.rows).any(|row| row.hero == hero)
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

    pub(super) fn decode(file: &[u8]) -> Result<Self, LoadError> {
        let (FileHeader { format }, body) = FORMAT.unpack(file)?;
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

    pub(super) fn encode(&self) -> Result<Vec<u8>, LoadError> {
        FORMAT.pack(&(), &json_line(self))
    }
}
