//! The `dps` command, which measures the damage of builds against dummies.

mod builds;
mod measurements;
mod report;
mod sweep;
mod sweep_report;

use crate::{
    dummies::{DummyOptions, Figures, List, build_name},
    options::Common,
    progress::Progress,
    report::{ReportFiles, ReportKind},
};
use builds::Build;
use clap::Args;
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    content::Content,
    dps::{Measure, Targets, dummy},
};
use gv_storage::spreadsheet::{Cell, Table};
use itertools::{Itertools, chain};
use measurements::Measurements;
use serde::Serialize;
use serde_json::{Map, Value, json};
use std::{collections::BTreeMap, sync::Arc};
use sweep::Sweep;

const REPORT: ReportKind = ReportKind {
    title: "Damage a second",
    columns: &["build", "name", "give", "picks", "dummy", "dummies", "total", "time_to_kill"],
};

#[derive(Args)]
pub(super) struct Options {
    /// A build of artifacts, masteries and mutations, such as shark_shot:3,wolf_pack; repeat it to
    /// compare builds. `all`, or `all:LEVEL`, makes a build for each artifact
    #[arg(long, value_name = "LIST", required_unless_present = "picks")]
    give: Vec<List>,
    /// Cards that are taken in this order by the rules of a run, after any --give; may be repeated
    #[arg(long, value_name = "LIST")]
    picks: Vec<List>,
    /// Measure each build with each of these values, as --set would give them; repeat it for every
    /// combination
    #[arg(long, value_name = "PATH=A,B,C")]
    sweep: Vec<Sweep>,
    #[command(flatten)]
    dummies: DummyOptions,
    #[command(flatten)]
    reports: ReportFiles,
}

/// One of the `builds` of the JSON.
#[derive(Serialize)]
struct Entry<'a> {
    give: String,
    picks: Vec<&'a str>,
    sweep: Map<String, Value>,
    #[serde(flatten)]
    figures: &'a Figures,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let Options { give, picks, sweep: sweeps, dummies, reports } = &options;
    reports.check(&REPORT)?;
    let content = Arc::new(Content::load(&files)?);
    let targets = dummies.targets(&content)?;
    let builds = builds::all(give, picks, sweeps, &content, &files)?;
    let figures = Progress::new(builds.len(), "builds")
        .map(&builds, |it| Figures::take(&it.variant.content, &it.order, targets, dummies.seconds))
        .map_err(Failure::Usage)?;

    let page = || {
        if !sweeps.is_empty() {
            return Ok(sweep_report::page(sweeps, &builds, &figures, targets, dummies.seconds));
        }
        let measurements =
            Measurements::make(&content, &builds, &figures, targets, dummies.seconds);
        Ok(report::page(&measurements.map_err(Failure::Usage)?, &content))
    };
    reports.write(&REPORT, page, || table(sweeps, &builds, &figures, targets))?;

    let entries = builds.iter().zip(&figures).map(|(build, figures)| Entry {
        give: build.give.text(&content),
        picks: build.order.ids(&content),
        sweep: (sweeps.iter().zip(&build.variant.values))
            .map(|(sweep, value)| {
                (sweep.path.clone(), sweep::number(value).map_or(json!(value), Value::from))
            })
            .collect(),
        figures,
    });
    let dummy = content.monsters.name(dummy(targets, &content).map_err(Failure::Usage)?);
    common.print(&json!({ "builds": Vec::from_iter(entries), "dummy": dummy }), || {
        let rows = builds.iter().zip(&figures).map(|(build, it)| it.text(&build.label(sweeps)));
        chain([figures[0].heading(targets)], rows).join("\n")
    })
}

/// After the fixed columns come the swept values, and then the damage of each source.
fn table(sweeps: &[Sweep], builds: &[Build], figures: &[Figures], targets: Targets) -> Table {
    let sources: Vec<_> = figures.iter().map(|it| by_source(&it.measure)).collect();
    let keys: Vec<_> = sources.iter().flat_map(BTreeMap::keys).sorted().dedup().collect();
    let paths = sweeps.iter().map(|it| it.path.as_str());
    let mut table = Table::new(chain!(
        REPORT.columns.iter().copied(),
        paths,
        keys.iter().map(|it| it.as_str())
    ));
    for (nth, (build, figures)) in builds.iter().zip(figures).enumerate() {
        let content = &build.variant.content;
        let fixed = [
            Cell::number(nth as f64 + 1.0),
            Cell::text(build_name(&build.order, content)),
            Cell::text(build.give.text(content)),
            Cell::text(build.order.ids(content).join(",")),
            Cell::text(&figures.dummy),
            Cell::number(f64::from(targets.count())),
            Cell::number(figures.measure.total),
            Cell::number(figures.kill_seconds()),
        ];
        let values = (build.variant.values.iter())
            .map(|it| sweep::number(it).map_or_else(|| Cell::text(it), Cell::number));
        let rates = keys.iter().map(|&key| Cell::number(sources[nth].get(key).copied()));
        table.push(chain!(fixed, values, rates));
    }
    table
}

/// Returns the damage under keys such as `artifacts/ID`.
fn by_source(measure: &Measure) -> BTreeMap<String, f64> {
    let groups = [
        ("artifacts/", &measure.by_artifact),
        ("mutations/", &measure.by_mutation),
        ("", &measure.other_damage),
    ];
    (groups.into_iter())
        .flat_map(|(kind, rates)| {
            rates.iter().map(move |(id, rate)| (format!("{kind}{id}"), *rate))
        })
        .collect()
}
