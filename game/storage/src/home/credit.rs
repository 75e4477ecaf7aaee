//! Records a run in the profile: its score, gold, counts, feats and unlocked tier.

use super::{
    Board, League, PlayerFolder, Profile, Row, RunHandle, TableKey, label::new_run_id,
    profile::Change, saves::save_name,
};
use gv_rules::{
    career::{FeatTracker, RunRecord},
    content::{Content, Grant},
    daily::Date,
    replay::{Header, RULES_VERSION, Recording},
    run::{OfferKind, Outcome},
};
use serde::{Deserialize, Serialize};
use std::{
    borrow::Cow,
    path::{Path, PathBuf},
    sync::Arc,
};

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
    /// The league whose progress the run went to. An assisted run has a helped score, and still earns.
    pub earned_in: League,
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
    record: RunRecord,
    feats: FeatTracker,
    /// The content that the run carries. Its feats are the ones that count, whatever mods are on now.
    content: Arc<Content>,
    /// As in [`FinishedRun`].
    earned_in: League,
    /// It is `false` while the player may still keep going.
    has_ended: bool,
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
        let has_ended = run.offer().is_none_or(|offer| offer.kind != OfferKind::Ending);
        // The player may never come back from the ending, so until then the replay finishes there.
        let mut replayed = Cow::Borrowed(run);
        if !has_ended {
            replayed.to_mut().leave();
        }
        let replay = self.write_replay_so_far(run_handle, &replayed);
        if self.earns_feats(run_handle, run) {
            let progress = self.profile.progress(run_handle.label.is_modded);
            let feats = run_handle.feats.check(run, progress, has_ended);
            self.award(feats, run_handle.label.is_modded);
        }
        let credit = Credit::of(run, run_handle, has_ended, replay, &self.profile.name);
        let (table, row) = credit.entry.clone();
        let endless = credit.endless.as_ref().map(|(table, _)| table.clone());
        let earned_in = credit.earned_in;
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
        FinishedRun { placing, endless, gold, opened_tier, replay, earned_in }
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
    fn of(
        run: &Recording,
        run_handle: &RunHandle,
        has_ended: bool,
        replay: Option<String>,
        name: &str,
    ) -> Self {
        let header = Header::of(run, &run_handle.label);
        let (league, board, endless) =
            (League::of(&header), Board::of(&header), Board::endless(&header));
        let Header { label, hero, arena, trial, results, is_helped, .. } = header;
        let content = run.content();
        let build = (run.artifacts().iter())
            .map(|it| Grant { id: content.artifacts.name(it.artifact).into(), level: it.level });
        let others = results.masteries.iter().chain(&results.mutations);
        let build = build.chain(others.map(|id| Grant { id: id.clone(), level: 1 }));
        let last = Row {
            run: label.id,
            name: name.into(),
            rules: RULES_VERSION,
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
        let victory = run.victory().filter(|_| trial.is_none());
        let row = victory.map_or(last.clone(), |(ticks, score)| Row {
            ticks,
            score,
            outcome: Outcome::Victory,
            ..last.clone()
        });
        Self {
            endless: (last.ticks > row.ticks)
                .then_some((TableKey { league, board: endless }, last)),
            entry: (TableKey { league, board }, row),
            record: RunRecord::of(run),
            feats: run_handle.feats.clone(),
            content: run.shared_content().clone(),
            earned_in: if is_helped { League::Helped } else { League::unhelped(label.is_modded) },
            has_ended,
            save: run_handle.file_name(),
            is_repeat: run_handle.is_repeat,
            rival: run_handle.rival,
        }
    }
}

impl Profile {
    fn receipt(&self, run: u64) -> Option<&Receipt> {
        self.receipts.iter().find(|receipt| receipt.run == run)
    }

    pub(super) fn has_ended(&self, run: u64) -> bool {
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
        is_going_on
            && rows.any(|row| row.run == id && run.victory() != Some((row.ticks, row.score)))
    }

    pub(super) fn credit(&mut self, credit: &Credit) {
        let row = &credit.entry.1;
        let known = self.receipts.iter().position(|receipt| receipt.run == row.run);
        let mut receipt = match known {
            Some(index) => self.receipts.remove(index),
            None => self.enter_score(credit),
        };
        if credit.has_ended && !receipt.has_ended {
            (receipt.has_ended, receipt.save) = (true, credit.save.clone());
            credit.endless.iter().for_each(|(key, row)| self.enter(key, row.clone()));
            // Of two copies, only the first to end banks gold.
            if let Some(rival) = self.receipts.iter_mut().find(|it| Some(it.run) == credit.rival) {
                receipt.is_repeat |= rival.has_ended;
                rival.is_repeat = true;
            }
            if credit.earned_in != League::Helped && !receipt.is_repeat {
                receipt.gold = credit.record.gold();
                let progress = self.progress_mut(credit.earned_in == League::Modded);
                progress.record_attempts(&credit.feats);
                progress.bank(&credit.record, &credit.content);
            }
        }
        self.receipts.push(receipt);
        self.receipts.drain(..self.receipts.len().saturating_sub(MAX_RECEIPTS));
        let replay = row.replay.clone().filter(|file| !self.replays.contains(file));
        self.replays.extend(replay);
    }

    fn enter_score(&mut self, credit: &Credit) -> Receipt {
        let &Credit { entry: (ref key, ref row), is_repeat, .. } = credit;
        let mut receipt = Receipt { run: row.run, is_repeat, ..Receipt::default() };
        self.enter(key, row.clone());
        if credit.earned_in != League::Helped && credit.record.is_won() {
            let progress = self.progress_mut(credit.earned_in == League::Modded);
            receipt.opened_tier = progress.record_win(&credit.record, is_repeat, &credit.content);
        }
        receipt
    }
}
