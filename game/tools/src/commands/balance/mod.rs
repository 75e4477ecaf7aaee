//! The `balance` command, which runs each bot on the same seeds. It compares the results with the
//! game's targets, and with those of a second set of data.

mod arena;
mod comparison;
mod findings;
mod holdings;
mod measure;
mod report;
mod row;
mod runs;
mod sample;
mod statistics;
mod table;
mod targets;
mod text;
mod usage;
mod variety;

use crate::{
    options::{Common, load_world},
    progress::Progress,
    report::{ReportFiles, ReportKind},
};
use clap::Args;
use findings::Findings;
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::content::Override;
use itertools::chain;
use runs::{Counts, Runs};
use std::path::PathBuf;

const REPORT: ReportKind = ReportKind { title: "Balance", columns: table::COLUMNS };

#[derive(Args)]
pub(super) struct Options {
    #[command(flatten)]
    counts: Counts,
    /// The id of the arena in which all runs are played
    #[arg(long, value_name = "ID")]
    arena: Option<String>,
    #[command(flatten)]
    reports: ReportFiles,
    #[command(flatten)]
    second: SecondSet,
}

#[derive(Args)]
#[command(next_help_heading = "A second set of data, to compare on the same seeds")]
struct SecondSet {
    /// Start from this folder, with none of the first set's mods and values [default: the first set]
    #[arg(long, value_name = "DIR")]
    compare_data: Option<PathBuf>,
    /// Lay this mod over it; may be repeated
    #[arg(long, value_name = "DIR")]
    compare_mod: Vec<PathBuf>,
    /// Change one value of it, as --set does; may be repeated
    #[arg(long, value_name = "PATH=VALUE")]
    compare_set: Vec<Override>,
}

impl SecondSet {
    /// Returns the flags as they were given, or an empty text if there is no second set.
    fn flags(&self) -> String {
        let data = self.compare_data.iter().map(|it| format!("--compare-data {}", it.display()));
        let mods = self.compare_mod.iter().map(|it| format!("--compare-mod {}", it.display()));
        let values = self.compare_set.iter().map(|it| format!("--compare-set {it}"));
        Vec::from_iter(chain!(data, mods, values)).join(" ")
    }

    fn files(&self, first: &GameFiles) -> Result<Option<GameFiles>, Failure> {
        if self.flags().is_empty() {
            return Ok(None);
        }
        let mut files = first.clone();
        if let Some(folder) = &self.compare_data {
            files = files.without_base();
            files.overlay("--compare-data", folder)?;
        }
        self.compare_mod.iter().try_for_each(|it| files.overlay("--compare-mod", it))?;
        let files = files.with_overrides(self.compare_set.clone());
        super::check::warn(&files)?;
        Ok(Some(files))
    }
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let Options { counts, arena, reports, second: second_set } = options;
    reports.check(&REPORT)?;
    // Both sets are loaded first, so that a fault in the second shows before the long wait.
    let second = second_set.files(&files)?;
    let first = load_world(files, arena.as_deref(), None)?;
    let arena = &first.levels[0].arena.id;
    let second = second.map(|files| load_world(files, Some(arena), None)).transpose()?;

    let total = chain([&first], &second).map(|it| counts.total(&it.content)).sum();
    let progress = Progress::new(total, "runs");
    let first = Runs::play(&first, counts, &progress)?;
    let second = second.map(|data| Runs::play(&data, counts, &progress)).transpose()?;
    drop(progress);

    let findings = Findings::of(&first, second.as_ref());
    // The result is printed first, so that a file that can't be written doesn't lose it.
    common.print(&findings, || text::of(&findings, counts.only_arena))?;
    let page = || Ok(report::page(&findings, &first, &second_set.flags()));
    reports.write(&REPORT, page, || table::of(&findings))
}
