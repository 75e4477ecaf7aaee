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
    content::{Content, Grant, Owner},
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
    /// A build of artifacts, masteries and mutations, such as shark_shot:3,wolf_pack; repeat it to
    /// compare builds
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
        let rows =
            options.give.iter().zip(&measures).map(|(build, it)| to_text(build, it, &content));
        let count = if let Targets::Crowd(count) = options.targets { count } else { 1 };
        format!("Damage a second on {count} × {dummy}\n{}", rows.collect::<Vec<_>>().join("\n"))
    })
}

fn to_text(Build(grants): &Build, measure: &Measure, content: &Content) -> String {
    let Measure { total, by_artifact, by_mutation, other_damage, masteries, .. } = measure;
    let written = |grant: &Grant| match grant.find(content) {
        Ok(Owner::Artifact(_)) => String::from(grant.clone()),
        _ => grant.id.clone(),
    };
    let list: Vec<_> = grants.iter().map(written).collect();
    let of_artifacts = by_artifact.iter().map(|(id, rate)| match masteries.get(id) {
        Some(mastery) => (format!("{id} with {mastery}"), rate),
        None => (id.clone(), rate),
    });
    let of_others = by_mutation.iter().chain(other_damage).map(|(id, rate)| (id.clone(), rate));
    let shares: Vec<_> = of_artifacts.chain(of_others).collect();

    let mut lines = vec![format!("{total:>10.1}  {}", list.join(","))];
    if shares.len() > 1 || !masteries.is_empty() {
        lines.extend(shares.iter().map(|(id, rate)| format!("{rate:>20.1}  {id}")));
    }
    lines.extend(measure.notes().iter().map(|note| format!("{:>20}  {note}", "note:")));
    lines.join("\n")
}
