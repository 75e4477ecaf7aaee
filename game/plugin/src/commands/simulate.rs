use super::options::{Common, RunOptions, duration, load_world};
use crate::{failure::Failure, files::GameFiles, game::Plan};
use clap::{Args, value_parser};
use gv_rules::{
    run::{Outcome, Report},
    time::{TICKS_PER_SECOND, Tick},
};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::path::PathBuf;

#[derive(Args)]
pub(super) struct Options {
    #[command(flatten)]
    run: RunOptions,
    /// Play this many seeds in turn, on all cores
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..=100_000))]
    runs: u64,
    /// Stop at this time on the run's clock
    #[arg(long, value_name = "S", default_value = "3600", value_parser = duration)]
    seconds: Tick,
    /// Write each event as a line of JSON
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    if options.events.is_some() && options.runs > 1 {
        return Err(Failure::Usage(
            "--events logs one run, so it can't be used with --runs".into(),
        ));
    }
    let plan = options.run.plan(&load_world(files, options.run.arena.as_deref(), None)?)?;
    // It shows on a terminal only.
    let progress = ProgressBar::new(options.runs * u64::from(options.seconds / TICKS_PER_SECOND));
    let reports: Result<Vec<_>, _> = (0..options.runs)
        .into_par_iter()
        .map(|nth| play(&plan, plan.seed().wrapping_add(nth), &options, &progress))
        .collect();
    progress.finish_and_clear();
    reports?.iter().try_for_each(|report| common.print(report, || summary(report)))
}

fn play(
    plan: &Plan,
    seed: u64,
    options: &Options,
    progress: &ProgressBar,
) -> Result<Report, Failure> {
    let (mut run, mut bot) = (plan.start(seed)?, plan.bot_or("idle", seed));
    let mut log = options.run.event_log(options.events.as_deref())?;
    loop {
        if let Some(log) = &mut log {
            log.record(&run)?;
        }
        if run.is_over() || (run.now() >= options.seconds && run.offer().is_none()) {
            break;
        }
        let second = run.now() / TICKS_PER_SECOND;
        bot.play(&mut run);
        if run.now() / TICKS_PER_SECOND > second {
            progress.inc(1);
        }
    }
    progress.inc((options.seconds / TICKS_PER_SECOND - run.now() / TICKS_PER_SECOND).into());
    log.map_or(Ok(()), |mut log| log.flush())?;
    Ok(run.report())
}

pub(super) fn summary(report: &Report) -> String {
    let Report { seed, score, level, dodges, perfect_dodges, monsters, .. } = report;
    let outcome = match report.outcome {
        Outcome::Running => "running",
        Outcome::Dead => "dead",
        Outcome::Victory => "victory",
    };
    let (seconds, kills) = (report.ticks / TICKS_PER_SECOND, report.kills.values().sum::<u64>());
    let build: Vec<_> =
        report.artifacts.iter().map(|(id, level)| format!("{id}:{level}")).collect();
    format!(
        "seed {seed}: {outcome} at {}:{:02}, score {score}, level {level}, {kills} kills, {monsters} alive, \
         {perfect_dodges} of {dodges} dodges perfect, [{}]",
        seconds / 60,
        seconds % 60,
        build.join(","),
    )
}
