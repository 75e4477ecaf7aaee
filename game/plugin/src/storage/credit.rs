//! What a run leaves in the profile.

use super::{Board, Home, League, Profile, Row, TableKey, Ticket, profile::Change};
use gv_rules::{
    content::Grant,
    daily::Date,
    replay::Header,
    run::{Milestone, OfferKind, Outcome, Report, Run},
    time::Tick,
};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const MOST_RECEIPTS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finish {
    /// After a win, that of the score as the final boss fell.
    pub(crate) placing: Placing,
    /// For a run that went on past its win.
    pub(crate) endless: Option<Placing>,
    /// Banked.
    pub(crate) gold: u32,
    pub(crate) opened_tier: Option<u32>,
    pub(crate) replay: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placing {
    pub(crate) table: TableKey,
    /// 0 is the best; `None` is below the last row.
    pub(crate) rank: Option<usize>,
}

impl Finish {
    /// That of the score with which the run ended.
    pub(crate) fn last_placing(&self) -> &Placing {
        self.endless.as_ref().unwrap_or(&self.placing)
    }
}

/// What a run has earned so far.
pub(super) struct Credit {
    entry: (TableKey, Row),
    endless: Option<(TableKey, Row)>,
    /// The tier that a win opens.
    next_tier: u32,
    /// The results and the gold that is left; `None` while the player may yet keep going.
    end: Option<(Report, u32)>,
}

/// What a run has been given, so that it is given nothing twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Receipt {
    run: u64,
    has_ended: bool,
    gold: u32,
    opened_tier: Option<u32>,
}

impl Home {
    /// Keeps the run's replay, enters its score, banks its gold and removes its save. While the
    /// ending is on offer it records the win alone. It may be repeated.
    pub(crate) fn finish_run(&mut self, ticket: &mut Ticket, run: &Run) -> Finish {
        let replay = self.keep_replay(run, &ticket.label);
        let credit = Credit::of(run, Header::of(run, &ticket.label), replay, &self.profile.name);
        let (table, row) = credit.entry.clone();
        let endless = credit.endless.as_ref().map(|(table, _)| table.clone());
        let has_ended = credit.end.is_some();
        self.change(Change::Run(credit.into()));
        if has_ended {
            self.retire(ticket);
        } else {
            // A crash must not take the run back to before its win.
            ticket.save_soon();
        }
        let place = |table: TableKey| {
            let rank = self.profile.rows(&table).iter().position(|other| other.run == row.run);
            Placing { table, rank }
        };
        let Receipt { gold, opened_tier, .. } =
            self.profile.receipt(row.run).cloned().unwrap_or_default();
        let (placing, endless, replay) = (place(table), endless.map(place), self.replay_of(&row));
        Finish { placing, endless, gold, opened_tier, replay }
    }
}

impl Credit {
    fn of(run: &Run, header: Header, replay: Option<String>, name: &str) -> Self {
        let board = Board::of(&header);
        let Header { label, hero, mode, arena, tier, trial, is_helped, results, .. } = header;
        let league = match (is_helped, label.is_modded) {
            (true, _) => League::Helped,
            (_, true) => League::Modded,
            _ => League::Ordinary,
        };
        let content = run.content();
        let build = (run.artifacts().iter()).map(|it| Grant {
            artifact: content.artifacts.name(it.artifact).into(),
            level: it.level,
        });
        let last = Row {
            run: label.id,
            name: name.into(),
            date: Date::of_unix_time(label.began),
            seed: results.seed,
            hero: hero.clone(),
            arena,
            score: results.score,
            ticks: results.ticks,
            level: results.level,
            outcome: results.outcome,
            build: build.collect(),
            replay,
        };
        let endless = Board::Endless { mode, hero, tier };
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
        }
    }
}

/// The time and the score as the final boss fell, unless the hero fell with it.
fn victory(run: &Run) -> Option<(Tick, u64)> {
    let is_final = |milestone: &Milestone| {
        matches!(*milestone, Milestone::BossDefeat(boss)
            if run.content().monsters[boss].boss.as_ref().is_some_and(|it| it.is_final))
    };
    let ticks = run.tally().milestones.iter().find(|(_, it)| is_final(it))?.0 + 1;
    let has_lived = !run.hero().is_dead() || run.now() > ticks;
    Some((ticks, run.score().at_victory?)).filter(|_| has_lived)
}

impl Profile {
    fn receipt(&self, run: u64) -> Option<&Receipt> {
        self.receipts.iter().find(|receipt| receipt.run == run)
    }

    pub(super) fn has_ended(&self, run: u64) -> bool {
        self.receipt(run).is_some_and(|receipt| receipt.has_ended)
    }

    pub(super) fn credit(&mut self, credit: &Credit) {
        let (key, row) = &credit.entry;
        let known = self.receipts.iter().position(|receipt| receipt.run == row.run);
        let mut receipt = match known {
            Some(place) => self.receipts.remove(place),
            None => self.enter_score(credit),
        };
        if let Some((report, gold)) = credit.end.as_ref().filter(|_| !receipt.has_ended) {
            receipt.has_ended = true;
            credit.endless.iter().for_each(|(key, row)| self.enter(key, row.clone()));
            if key.league != League::Helped {
                receipt.gold = *gold;
                self.bank(report, *gold);
            }
        }
        self.receipts.push(receipt);
        self.receipts.drain(..self.receipts.len().saturating_sub(MOST_RECEIPTS));
        let replay = row.replay.clone().filter(|file| !self.replays.contains(file));
        self.replays.extend(replay);
    }

    fn enter_score(&mut self, Credit { entry: (key, row), next_tier, .. }: &Credit) -> Receipt {
        let mut receipt = Receipt { run: row.run, ..Receipt::default() };
        self.enter(key, row.clone());
        if row.outcome != Outcome::Victory || key.league == League::Helped {
            return receipt;
        }
        if let Board::Trial { trial } = &key.board {
            self.finished_trials.insert(trial.clone());
        } else {
            add(&mut self.lifetime.wins, 1_u32);
            receipt.opened_tier = Some(*next_tier).filter(|&tier| tier > self.highest_tier);
            self.highest_tier = self.highest_tier.max(*next_tier);
        }
        receipt
    }

    fn bank(&mut self, report: &Report, gold: u32) {
        let lifetime = &mut self.lifetime;
        add(&mut self.gold, gold);
        add(&mut lifetime.gold, gold);
        add(&mut lifetime.runs, 1_u32);
        add(&mut lifetime.ticks, report.ticks);
        add(&mut lifetime.dodges, report.dodges);
        add(&mut lifetime.perfect_dodges, report.perfect_dodges);
        for (monster, &kills) in &report.kills {
            add(lifetime.kills.entry(monster.clone()).or_default(), kills);
        }
        for artifact in report.artifacts.keys() {
            add(lifetime.artifacts.entry(artifact.clone()).or_default(), 1_u32);
        }
    }
}

fn add(total: &mut u64, more: impl Into<u64>) {
    *total = total.saturating_add(more.into());
}
