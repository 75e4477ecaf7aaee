//! The `dps` command, which measures the damage of builds against dummies.

mod chart;
mod markup;
mod measurements;
mod report;

use crate::{
    options::{Common, duration},
    output::Output,
};
use clap::Args;
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    content::{Content, Grant},
    dps::{Measure, Targets, dummy, measure},
    time::Tick,
};
use indicatif::ProgressBar;
use measurements::Measurements;
use rayon::prelude::*;
use serde_json::json;
use std::{path::PathBuf, sync::Arc};

const DEFAULT_CROWD: u32 = 30;

#[derive(Args)]
pub(super) struct Options {
    /// A build, such as shark_shot:3,turtle_shell:1; repeat it to compare builds
    #[arg(long, value_name = "LIST", required = true, value_parser = build)]
    give: Vec<Build>,
    /// So many dummies in a crowd, or one boss
    #[arg(long, value_name = "N|boss", default_value_t = Targets::Crowd(DEFAULT_CROWD))]
    targets: Targets,
    /// How long each build is measured for
    #[arg(long, value_name = "S", default_value = "60", value_parser = positive_duration)]
    seconds: Tick,
    /// Also write a report with charts to this .html file: a crowd and a boss, at every level
    #[arg(long, value_name = "FILE", value_parser = html_file)]
    out: Option<PathBuf>,
}

#[derive(Clone)]
struct Build(Vec<Grant>);

fn build(text: &str) -> Result<Build, String> {
    text.split(',').map(str::parse).collect::<Result<_, _>>().map(Build)
}

fn positive_duration(text: &str) -> Result<Tick, String> {
    Some(duration(text)?).filter(|ticks| *ticks > 0).ok_or("it must be a tick or more".into())
}

/// Requires an HTML extension, so that a mistyped path never overwrites a definition.
fn html_file(text: &str) -> Result<PathBuf, &'static str> {
    let is_html = [".html", ".htm"].iter().any(|end| text.to_lowercase().ends_with(end));
    is_html.then(|| text.into()).ok_or("it must end in .html")
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    options.out.iter().try_for_each(|path| Output::DpsReport.check(path))?;
    let content = Arc::new(Content::load(&files)?);
    for Build(grants) in &options.give {
        Grant::resolve_all(grants, &content).map_err(Failure::Usage)?;
    }
    // The progress bar is drawn only on a terminal.
    let progress = ProgressBar::new(options.give.len() as u64);
    let measures: Result<Vec<_>, _> = (options.give.par_iter())
        .map(|Build(grants)| measure(&content, grants, options.targets, options.seconds))
        .inspect(|_| progress.inc(1))
        .collect();
    progress.finish_and_clear();
    let measures = measures.map_err(Failure::Usage)?;
    if let Some(path) = &options.out {
        let builds: Vec<_> = options.give.iter().map(|Build(grants)| grants.clone()).collect();
        let crowd = if let Targets::Crowd(count) = options.targets { count } else { DEFAULT_CROWD };
        let measurements = Measurements::make(&content, &builds, crowd, options.seconds)
            .map_err(Failure::Usage)?;
        Output::DpsReport.write(path, report::page(&measurements, &content).as_bytes())?;
    }
    let dummy = content.monsters.name(dummy(options.targets, &content).map_err(Failure::Usage)?);
    common.print(&json!({ "builds": measures, "dummy": dummy }), || {
        let rows = options.give.iter().zip(&measures).map(|(build, it)| to_text(build, it));
        let count = if let Targets::Crowd(count) = options.targets { count } else { 1 };
        format!("Damage a second on {count} × {dummy}\n{}", rows.collect::<Vec<_>>().join("\n"))
    })
}

fn to_text(Build(grants): &Build, Measure { total, by_artifact, .. }: &Measure) -> String {
    let list: Vec<String> = grants.iter().cloned().map(String::from).collect();
    let shares = by_artifact.iter().filter(|_| by_artifact.len() > 1);
    let shares: String = shares.map(|(id, rate)| format!("\n{rate:>20.1}  {id}")).collect();
    format!("{total:>10.1}  {}{shares}", list.join(","))
}
