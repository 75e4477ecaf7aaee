//! The high score tables.

use gv_rules::{content::Grant, daily::Date, replay::Header, run::Outcome, time::Tick};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const MAX_ROWS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub key: TableKey,
    /// The rows, best first.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableKey {
    pub league: League,
    pub board: Board,
}

/// The category of a run. Only runs in the same league can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum League {
    Ordinary,
    Modded,
    Helped,
}

/// What a table ranks: a mode, its endless play, a daily run or a trial.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Board {
    Mode {
        mode: String,
        hero: String,
        tier: u32,
        #[serde(default)]
        arena: String,
    },
    Endless {
        mode: String,
        hero: String,
        tier: u32,
        #[serde(default)]
        arena: String,
    },
    Daily {
        date: Date,
    },
    Trial {
        trial: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// The run's id.
    pub run: u64,
    pub name: String,
    /// The version of the rules that the game had when the row was entered.
    #[serde(default)]
    pub rules: u32,
    pub date: Date,
    pub seed: u64,
    pub hero: String,
    pub arena: String,
    pub score: u64,
    pub ticks: Tick,
    pub level: u32,
    /// How the run ended. It is `Running` if the player gave up.
    pub outcome: Outcome,
    /// The artifacts, and then the masteries and the mutations.
    pub build: Vec<Grant>,
    /// The name of a file in the replay folder.
    pub replay: Option<String>,
}

impl League {
    /// Returns the league of a run that was not helped.
    pub fn unhelped(is_modded: bool) -> Self {
        if is_modded { Self::Modded } else { Self::Ordinary }
    }

    pub fn of(header: &Header) -> Self {
        if header.is_helped || header.is_assisted {
            Self::Helped
        } else {
            Self::unhelped(header.label.is_modded)
        }
    }
}

impl Board {
    /// Returns the board that a run is first entered on. Only playing on past a win adds another.
    pub fn of(Header { hero, mode, tier, arena, trial, daily, .. }: &Header) -> Self {
        let (mode, hero, arena) = (mode.clone(), hero.clone(), arena.clone());
        match (trial, *daily) {
            (Some(trial), _) => Self::Trial { trial: trial.clone() },
            (_, Some(date)) => Self::Daily { date },
            _ => Self::Mode { mode, hero, tier: *tier, arena },
        }
    }

    /// Returns the board for a run that went on past its win.
    pub fn endless(Header { hero, mode, tier, arena, .. }: &Header) -> Self {
        Self::Endless { mode: mode.clone(), hero: hero.clone(), tier: *tier, arena: arena.clone() }
    }
}

impl Table {
    /// Inserts a row. Of equal rows, the older stays ahead. In a trial, any win beats any loss.
    /// The daily run keeps only a player's best, but rows of an older version all stay.
    pub(super) fn enter(&mut self, row: Row) {
        let (name, rules) = (row.name.clone(), row.rules);
        let is_trial = matches!(self.key.board, Board::Trial { .. });
        self.rows.push(row);
        self.rows.sort_by_key(|row| {
            let is_won = row.outcome == Outcome::Victory;
            Reverse((is_trial && is_won, row.score, is_won.then_some(Reverse(row.ticks))))
        });
        if matches!(self.key.board, Board::Daily { .. }) {
            let mut is_listed = false;
            self.rows.retain(|it| {
                (&it.name, it.rules) != (&name, rules) || !std::mem::replace(&mut is_listed, true)
            });
        }
        self.rows.truncate(MAX_ROWS);
    }
}
