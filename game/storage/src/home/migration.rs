//! Converts the profiles of older formats.

use super::{Board, League, Profile, Row, Table};
use gv_rules::{
    career::Progress,
    content::{Counter, Grant, Subject},
    replay::{LoadError, envelope::from_json},
    run::Outcome,
    statistics::Statistics,
    time::TICKS_PER_SECOND,
};
use serde::Deserialize;
use std::collections::BTreeMap;

/// What formats 1 and 2 held in place of a progress's counts.
#[derive(Deserialize)]
struct OldProgress {
    finished_trials: Vec<String>,
    lifetime: OldLifetime,
    #[serde(default)]
    modded: Option<Box<OldProgress>>,
}

#[derive(Deserialize)]
struct OldLifetime {
    runs: u64,
    wins: u64,
    ticks: u64,
    gold: u64,
    dodges: u64,
    perfect_dodges: u64,
    kills: BTreeMap<String, u64>,
    artifacts: BTreeMap<String, u64>,
}

impl Profile {
    /// `body` is the JSON from which the profile was read.
    pub(super) fn migrate(&mut self, format: u32, body: &[u8]) -> Result<(), LoadError> {
        if format < 2 {
            self.split_tables_by_arena();
        }
        if format < 3 {
            // Each of those formats was written by one version of the rules, with the same number.
            let rows = self.tables.iter_mut().flat_map(|table| &mut table.rows);
            rows.for_each(|row| row.rules = format.max(1));
            self.was_name_asked = !self.name.is_empty();
            let old: OldProgress = from_json(body)?;
            convert(&old, League::Ordinary, &self.tables, &mut self.ordinary);
            if let Some((old, modded)) = old.modded.zip(self.modded.as_mut()) {
                convert(&old, League::Modded, &self.tables, modded);
            }
        }
        Ok(())
    }

    /// In format 1, all arenas shared a table.
    fn split_tables_by_arena(&mut self) {
        for Table { mut key, rows } in std::mem::take(&mut self.tables) {
            for row in rows {
                if let Board::Mode { arena, .. } | Board::Endless { arena, .. } = &mut key.board {
                    arena.clone_from(&row.arena);
                }
                match self.tables.iter_mut().find(|table| table.key == key) {
                    Some(table) => table.rows.push(row),
                    None => self.tables.push(Table { key: key.clone(), rows: vec![row] }),
                }
            }
        }
    }
}

/// Gives the progress the old tallies, and all else that they and the league's scores prove.
fn convert(old: &OldProgress, league: League, tables: &[Table], progress: &mut Progress) {
    let (life, Progress { totals, records, old_builds, highest_tier, .. }) =
        (&old.lifetime, progress);
    let mut of_rows = Statistics::default();
    for table in tables.iter().filter(|table| table.key.league == league) {
        table.rows.iter().for_each(|row| count_row(row, &table.key.board, &mut of_rows, records));
    }
    let is_run =
        |it: &&Table| it.key.league == league && !matches!(it.key.board, Board::Trial { .. });
    for row in tables.iter().filter(is_run).flat_map(|table| &table.rows) {
        let mut build = Statistics::default();
        for Grant { id, .. } in row.build.iter().filter(|it| life.artifacts.contains_key(&it.id)) {
            build.add(Counter::Artifacts, &[Subject { kind: "artifacts", id }], 1);
        }
        if !old_builds.contains(&build) {
            old_builds.push(build);
        }
    }
    for (counter, total) in [
        (Counter::Runs, life.runs),
        (Counter::Wins, life.wins),
        (Counter::Seconds, life.ticks / u64::from(TICKS_PER_SECOND)),
        (Counter::Gold, life.gold),
        (Counter::Dodges, life.dodges),
        (Counter::PerfectDodges, life.perfect_dodges),
    ] {
        totals.add(counter, &[], total);
        // Some run had at least the average.
        records.raise(counter, &[], total.div_ceil(life.runs.max(1)));
    }
    for (counter, kind, counts) in [
        (Counter::Kills, "monsters", &life.kills),
        (Counter::Artifacts, "artifacts", &life.artifacts),
    ] {
        for (id, &count) in counts {
            let subject = Subject { kind, id };
            totals.add(counter, &[subject], count);
            totals.meet(subject);
            records.raise(counter, &[subject], count.div_ceil(life.runs.max(1)));
        }
        records.raise(counter, &[], totals.total(counter).div_ceil(life.runs.max(1)));
    }
    for id in &old.finished_trials {
        totals.add(Counter::Trials, &[Subject { kind: "trials", id }], 1);
        records.raise(Counter::Trials, &[Subject { kind: "trials", id }], 1);
    }
    // A tier was opened by a win at the one below.
    records.raise(Counter::Tier, &[], highest_tier.saturating_sub(1).into());
    totals.keep_highest(&of_rows);
    for peak in [Counter::Tier, Counter::Score, Counter::Level] {
        totals.raise(peak, &[], records.total(peak));
    }
}

fn count_row(row: &Row, board: &Board, totals: &mut Statistics, records: &mut Statistics) {
    let arena = row.arena.to_lowercase();
    let mut subjects =
        vec![Subject { kind: "heroes", id: &row.hero }, Subject { kind: "arenas", id: &arena }];
    let tier = match board {
        Board::Trial { .. } => return,
        Board::Daily { .. } => 0,
        Board::Mode { mode, tier, .. } | Board::Endless { mode, tier, .. } => {
            subjects.push(Subject { kind: "modes", id: mode });
            *tier
        }
    };
    records.raise(Counter::Score, &[], row.score);
    records.raise(Counter::Level, &[], row.level.into());
    records.raise(Counter::Seconds, &[], (row.ticks / TICKS_PER_SECOND).into());
    totals.meet(subjects[0]);
    // A run in an endless table has had its row in another.
    let is_endless = matches!(board, Board::Endless { .. });
    let is_won = is_endless || row.outcome == Outcome::Victory;
    for (counter, happened) in [(Counter::Runs, true), (Counter::Wins, is_won)] {
        totals.add(counter, &subjects, (happened && !is_endless).into());
        records.raise(counter, &subjects, happened.into());
    }
    records.raise(Counter::Tier, &[], if is_won { tier.into() } else { 0 });
}
