//! Records a run in the profile: its score, gold, lifetime statistics and unlocked tier.

use super::{
    Board, League, PlayerFolder, Profile, Row, RunHandle, TableKey, label::new_run_id,
    profile::Change, progress::add, saves::save_name,
};
use gv_rules::{
    content::Grant,
    daily::Date,
    replay::{Header, Recording},
    run::{Milestone, OfferKind, Outcome, Report},
    time::Tick,
};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const MAX_RECEIPTS: usize = 200;

/// What recording a run gave the player, for the results screen.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedRun {
    /// The run's placing. After a win, it is that of the score when the final boss died.
    pub placing: Placing,
    /// The placing in the endless table, for a run that went on past its win.
    pub(crate) endless: Option<Placing>,
    /// The gold that was banked.
    pub gold: u32,
    pub opened_tier: Option<u32>,
    pub replay: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub table: TableKey,
    /// The row's index, where 0 is the best. It is `None` if the run didn't make the table.
    pub rank: Option<usize>,
}

impl FinishedRun {
    /// Returns the placing of the score with which the run ended.
    pub fn last_placing(&self) -> &Placing {
        self.endless.as_ref().unwrap_or(&self.placing)
    }
}

/// What a run has earned so far.
pub(super) struct Credit {
    entry: (TableKey, Row),
    endless: Option<(TableKey, Row)>,
    /// The tier that a win unlocks.
    next_tier: u32,
    /// The final results and the unspent gold. It is `None` while the player may still keep going.
    end: Option<(Report, u32)>,
    /// The file name of the run's save.
    save: Option<String>,
    is_repeat: bool,
    rival: Option<u64>,
}

/// A record of what a run has been awarded, so that nothing is awarded twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Receipt {
    run: u64,
    has_ended: bool,
    gold: u32,
    opened_tier: Option<u32>,
    /// The file name of the save that ending the run consumed. `None` means the default name.
    #[serde(default)]
    save: Option<String>,
    /// Whether the run was played from a copy of a save whose run had already been rewarded.
    #[serde(default)]
    is_repeat: bool,
}

impl PlayerFolder {
    /// Writes the run's replay, enters its score, banks its gold and removes its save. While the
    /// ending is on offer, this records only the win. It is idempotent.
    pub fn finish_run(&mut self, run_handle: &mut RunHandle, run: &Recording) -> FinishedRun {
        let replay = self.write_replay_so_far(run_handle, run);
        let credit = Credit::of(run, run_handle, replay, &self.profile.name);
        let (table, row) = credit.entry.clone();
        let endless = credit.endless.as_ref().map(|(table, _)| table.clone());
        let has_ended = credit.end.is_some();
        self.change(Change::Run(credit.into()));
        if has_ended {
            self.remove_finished_save(run_handle);
        } else {
            // A crash must not take the run back to before its win.
            run_handle.save_soon();
        }
        let placing_in = |table: TableKey| {
            let rank = self.profile.rows(&table).iter().position(|other| other.run == row.run);
            Placing { table, rank }
        };
        let Receipt { gold, opened_tier, .. } =
            self.profile.receipt(row.run).cloned().unwrap_or_default();
        let (placing, endless, replay) =
            (placing_in(table), endless.map(placing_in), self.replay_of(&row));
        FinishedRun { placing, endless, gold, opened_tier, replay }
    }

    /// Writes the replay up to this moment, and returns its file's name.
    ///
    /// Copies of one save share an id, and may be played to different ends. If another copy has
    /// used the id, the run first gets a new one, and so a row and a replay of its own.
    pub fn write_replay_so_far(
        &mut self,
        run_handle: &mut RunHandle,
        run: &Recording,
    ) -> Option<String> {
        self.refresh();
        let id = run_handle.label.id;
        let has_copy_ended = self.profile.has_ended(id) && !run_handle.has_ended;
        if has_copy_ended || self.profile.has_other_win(id, run) {
            (run_handle.label.id, run_handle.is_repeat) = (new_run_id(), has_copy_ended);
            run_handle.rival = (!has_copy_ended).then_some(id);
        }
        self.write_replay(run, &run_handle.label)
    }
}

impl Credit {
    fn of(run: &Recording, run_handle: &RunHandle, replay: Option<String>, name: &str) -> Self {
        let header = Header::of(run, &run_handle.label);
        let (league, board, endless) =
            (League::of(&header), Board::of(&header), Board::endless(&header));
        let Header { label, hero, arena, tier, trial, results, .. } = header;
        let content = run.content();
        let build = (run.artifacts().iter())
            .map(|it| Grant { id: content.artifacts.name(it.artifact).into(), level: it.level });
        let others = results.masteries.iter().chain(&results.mutations);
        let build = build.chain(others.map(|id| Grant { id: id.clone(), level: 1 }));
        let last = Row {
            run: label.id,
            name: name.into(),
            date: Date::from_unix_time(label.began),
            seed: results.seed,
            hero,
            arena,
            score: results.score,
            ticks: results.ticks,
            level: results.level,
            outcome: results.outcome,
            build: build.collect(),
            replay,
        };
        let victory = victory(run).filter(|_| trial.is_none());
        let row = victory.map_or(last.clone(), |(ticks, score)| Row {
            ticks,
            score,
            outcome: Outcome::Victory,
            ..last.clone()
        });
        let is_deciding = run.offer().is_some_and(|offer| offer.kind == OfferKind::Ending);
        Self {
            endless: (last.ticks > row.ticks)
                .then_some((TableKey { league, board: endless }, last)),
            entry: (TableKey { league, board }, row),
            next_tier: (tier + 1).min(content.rules.danger.tiers.len() as u32),
            end: (!is_deciding).then_some((results, run.hero().gold)),
            save: run_handle.file_name(),
            is_repeat: run_handle.is_repeat,
            rival: run_handle.rival,
        }
    }
}

/// Returns the time and the score when the final boss died, unless the hero died in the same tick.
fn victory(run: &Recording) -> Option<(Tick, u64)> {
    let is_final = |milestone: &Milestone| {
        matches!(*milestone, Milestone::BossDefeat(boss)
            if run.content().monsters[boss].boss.as_ref().is_some_and(|it| it.is_final))
    };
    let ticks = run.tally().milestones.iter().find(|(_, it)| is_final(it))?.0 + 1;
    let has_survived = !run.hero().is_dead() || run.now() > ticks;
    Some((ticks, run.score().at_victory?)).filter(|_| has_survived)
}

impl Profile {
    fn receipt(&self, run: u64) -> Option<&Receipt> {
        self.receipts.iter().find(|receipt| receipt.run == run)
    }

    fn has_ended(&self, run: u64) -> bool {
        self.receipt(run).is_some_and(|receipt| receipt.has_ended)
    }

    /// Whether this file is the save of a run that has ended. A copy under another name is not.
    pub(super) fn is_consumed_save(&self, run: u64, save: &Path) -> bool {
        let ended = self.receipt(run).filter(|receipt| receipt.has_ended);
        ended.is_some_and(|it| save.ends_with(it.save.clone().unwrap_or_else(|| save_name(run))))
    }

    /// Whether a row with this id records a win that the run doesn't have.
    fn has_other_win(&self, id: u64, run: &Recording) -> bool {
        let mut rows = self.tables.iter().flat_map(|table| &table.rows);
        let is_going_on = self.receipt(id).is_some_and(|receipt| !receipt.has_ended);
        is_going_on && rows.any(|row| row.run == id && victory(run) != Some((row.ticks, row.score)))
    }

    pub(super) fn credit(&mut self, credit: &Credit) {
        let (key, row) = &credit.entry;
        let known = self.receipts.iter().position(|receipt| receipt.run == row.run);
        let mut receipt = match known {
            Some(index) => self.receipts.remove(index),
            None => self.enter_score(credit),
        };
        if let Some((report, gold)) = credit.end.as_ref().filter(|_| !receipt.has_ended) {
            (receipt.has_ended, receipt.save) = (true, credit.save.clone());
            credit.endless.iter().for_each(|(key, row)| self.enter(key, row.clone()));
            // Of two copies, only the first to end banks gold.
            if let Some(rival) = self.receipts.iter_mut().find(|it| Some(it.run) == credit.rival) {
                receipt.is_repeat |= rival.has_ended;
                rival.is_repeat = true;
            }
            if key.league != League::Helped && !receipt.is_repeat {
                receipt.gold = *gold;
                self.progress_mut(key.league == League::Modded).bank(report, *gold);
            }
        }
        self.receipts.push(receipt);
        self.receipts.drain(..self.receipts.len().saturating_sub(MAX_RECEIPTS));
        let replay = row.replay.clone().filter(|file| !self.replays.contains(file));
        self.replays.extend(replay);
    }

    fn enter_score(&mut self, credit: &Credit) -> Receipt {
        let &Credit { entry: (ref key, ref row), next_tier, is_repeat, .. } = credit;
        let mut receipt = Receipt { run: row.run, is_repeat, ..Receipt::default() };
        self.enter(key, row.clone());
        if row.outcome != Outcome::Victory || key.league == League::Helped {
            return receipt;
        }
        let progress = self.progress_mut(key.league == League::Modded);
        if let Board::Trial { trial } = &key.board {
            progress.finished_trials.insert(trial.clone());
        } else {
            add(&mut progress.lifetime.wins, !is_repeat);
            receipt.opened_tier = Some(next_tier).filter(|&tier| tier > progress.highest_tier);
            progress.highest_tier = progress.highest_tier.max(next_tier);
        }
        receipt
    }
}
