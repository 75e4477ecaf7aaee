//! The `optimize` command, which searches for the order of picks with the most damage a second.

mod report;

use crate::{
    dummies::{DummyOptions, Figures, List, build_name},
    options::Common,
    progress::Progress,
    report::{ReportFiles, ReportKind},
};
use clap::{Args, value_parser};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    content::{Content, Grant},
    dps::{Targets, measure_picks},
    optimize::{Found, Search},
    run::PickOrder,
    time::Tick,
};
use gv_storage::spreadsheet::{Cell, Table};
use itertools::Itertools;
use serde::Serialize;
use std::{collections::BTreeMap, sync::Arc};

const REPORT: ReportKind = ReportKind {
    title: "Best picks",
    columns: &["rank", "name", "build", "picks", "total", "time_to_kill"],
};

#[derive(Args)]
pub(super) struct Options {
    /// The number of cards that are taken, counting the opening choice
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=200))]
    picks: u16,
    /// Artifacts and masteries that the build must hold at the end, such as shark_shot:3,turtle_shell
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    require: Vec<Grant>,
    /// What the hero holds before the first pick; all but mutations replace the opening choice
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    give: Vec<Grant>,
    /// The most builds that are tried. If there are no more than this, the search is exhaustive
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    budget: u32,
    /// How many of the best builds are shown
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u16).range(1..=1_000))]
    top: u16,
    #[command(flatten)]
    dummies: DummyOptions,
    #[command(flatten)]
    reports: ReportFiles,
}

/// The result, whose JSON has the best build's keys at its top level.
#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    best: &'a Entry,
    exhaustive: bool,
    tried: usize,
    runners_up: &'a [Entry],
}

#[derive(Serialize)]
struct Entry {
    #[serde(skip)]
    order: PickOrder,
    picks: Vec<String>,
    /// What is held at the end, as `--give` takes it.
    build: String,
    /// The share of damage that each combo gains from ingredients beyond its recipe, in percent.
    surplus: BTreeMap<String, f64>,
    #[serde(flatten)]
    figures: Figures,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    options.reports.check(&REPORT)?;
    let content = Arc::new(Content::load(&files)?);
    let (targets, ticks) = (options.dummies.targets(&content)?, options.dummies.seconds);
    let start = PickOrder::starting_with(&options.give, &content).map_err(Failure::Usage)?;
    let Found { ranking, is_exhaustive, tried } =
        search(&options, &content, &start, targets).map_err(Failure::Usage)?;
    let top = &ranking[..ranking.len().min(options.top.into())];
    let entries = Progress::new(top.len(), "of the best builds")
        .map(top, |(order, _)| Entry::take(order, &content, targets, ticks))
        .map_err(Failure::Usage)?;
    let answer =
        Answer { best: &entries[0], exhaustive: is_exhaustive, tried, runners_up: &entries[1..] };

    let page = || report::page(&answer, &start, &content, targets, ticks).map_err(Failure::Usage);
    options.reports.write(&REPORT, page, || table(&entries, &content))?;
    common.print(&answer, || answer.text(targets, options.picks.into()))
}

fn search(
    options: &Options,
    content: &Arc<Content>,
    start: &PickOrder,
    targets: Targets,
) -> Result<Found, String> {
    let (picks, budget) = (options.picks.into(), options.budget as usize);
    let search = Search::new(content, start.clone(), picks, &options.require, budget)?;
    let (progress, ticks) = (Progress::new(search.size(), "builds"), options.dummies.seconds);
    search.run(&mut |orders| {
        progress.map(orders, |order| Ok(measure_picks(content, order, targets, ticks)?.total))
    })
}

impl Entry {
    fn take(
        order: &PickOrder,
        content: &Arc<Content>,
        targets: Targets,
        ticks: Tick,
    ) -> Result<Self, String> {
        let percent = |factor: f32| (f64::from(factor - 1.0) * 10_000.0).round() / 100.0;
        Ok(Self {
            order: order.clone(),
            picks: order.ids(content).into_iter().map(Into::into).collect(),
            build: List::held(order, content).text(content),
            surplus: (order.boosts())
                .map(|(id, factor)| (content.artifacts.name(id).into(), percent(factor)))
                .collect(),
            figures: Figures::take(content, order, targets, ticks)?,
        })
    }

    fn label(&self) -> String {
        let surplus = self.surplus.iter().map(|(id, it)| format!("  ({id} +{it}% from surplus)"));
        surplus.fold(self.build.clone(), |label, it| label + &it)
    }
}

impl Answer<'_> {
    fn verdict(&self) -> String {
        let tried = self.tried;
        if self.exhaustive {
            format!("The search was exhaustive: it tried all {tried} builds.")
        } else {
            format!(
                "The search was not exhaustive: it tried {tried} builds, and a better one may \
                 exist. --budget lets it try more."
            )
        }
    }

    fn text(&self, targets: Targets, asked: usize) -> String {
        let Entry { picks, figures, .. } = self.best;
        let mut lines = vec![
            format!("picks: {}", picks.join(",")),
            format!("total: {}", figures.measure.total),
            self.verdict(),
        ];
        if picks.len() < asked {
            lines.push(format!("No card is left for it after {} picks.", picks.len()));
        }
        lines.extend([String::new(), figures.heading(targets), figures.text(&self.best.label())]);
        let first_line = |it: &Entry| it.figures.text(&it.label()).lines().take(1).join("");
        lines.extend(self.runners_up.iter().map(first_line));
        lines.join("\n")
    }
}

fn table(entries: &[Entry], content: &Content) -> Table {
    let mut table = Table::new(REPORT.columns);
    for (rank, entry) in (1..).zip(entries) {
        table.push([
            Cell::number(f64::from(rank)),
            Cell::text(build_name(&entry.order, content)),
            Cell::text(&entry.build),
            Cell::text(entry.picks.join(",")),
            Cell::number(entry.figures.measure.total),
            Cell::number(entry.figures.kill_seconds()),
        ]);
    }
    table
}
