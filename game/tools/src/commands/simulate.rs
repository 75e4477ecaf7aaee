//! The `simulate` command, which plays runs without a window.

use crate::{
    options::{Common, RunOptions, duration},
    output::Output,
};
use clap::{Args, value_parser};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    bot::Bot,
    content::{DataFiles, Scenario},
    replay::{Label, Recording, Replay, Save},
    run::{Outcome, Report},
    time::{TICKS_PER_SECOND, Tick},
};
use gv_storage::{
    crash,
    home::{self, StorageError},
};
use indicatif::ProgressBar;
use rayon::prelude::*;
use std::path::{self, PathBuf};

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
    /// Write the run's replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the run as it stands at the end, for --resume
    #[arg(long, value_name = "FILE")]
    suspend: Option<PathBuf>,
    /// Go on with a suspended run, and its bot
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    options.check().map_err(Failure::Usage)?;
    if options.resume.is_some() && !files.overrides().is_empty() {
        return Err(Failure::Usage(
            "a save carries its own content, which --set can't change".into(),
        ));
    }
    for (path, kind) in [(&options.record, Output::Replay), (&options.suspend, Output::Save)] {
        path.iter().try_for_each(|path| kind.check(path))?;
    }
    // The progress bar is drawn only on a terminal.
    let progress = ProgressBar::new(options.runs * u64::from(options.seconds / TICKS_PER_SECOND));
    let reports: Result<Vec<_>, _> = if let Some(path) = &options.resume {
        let Save { label, run, bot, .. } = home::read(path, |file| Save::open(file, &files, None))?;
        let bot = bot.unwrap_or_else(|| Bot::scripted(&Scenario::default()));
        play(run, bot, |_| label, &options, &progress).map(|report| vec![report])
    } else {
        let game_data = options.run.game_data(files.clone(), None)?;
        let plan = options.run.plan(&game_data)?;
        let label = |run: &Recording| home::label_of(run, &files, "");
        ((0..options.runs).into_par_iter().map(|nth| plan.seed().wrapping_add(nth)))
            .map(|seed| {
                play(plan.start(seed)?, plan.bot_or("idle", seed), label, &options, &progress)
            })
            .collect()
    };
    progress.finish_and_clear();
    reports?.iter().try_for_each(|report| common.print(report, || summary(report)))
}

impl Options {
    fn check(&self) -> Result<(), String> {
        let flags = [
            ("--events", &self.events),
            ("--record", &self.record),
            ("--suspend", &self.suspend),
            ("--resume", &self.resume),
            ("the scenario", &self.run.scenario),
        ];
        let canonical = |path: &PathBuf| path.canonicalize().or_else(|_| path::absolute(path)).ok();
        let named: Vec<_> = flags
            .iter()
            .filter_map(|(flag, path)| Some((*flag, canonical(path.as_ref()?)?)))
            .collect();
        for (nth, (flag, path)) in named.iter().enumerate() {
            if self.runs > 1 && flag.starts_with("--") {
                return Err(format!("{flag} is for one run, so it can't be used with --runs"));
            }
            // `--suspend` may overwrite the file that `--resume` read.
            let mut others =
                named[nth + 1..].iter().filter(|it| (*flag, it.0) != ("--suspend", "--resume"));
            if let Some((other, _)) = others.find(|(_, other)| other == path) {
                return Err(format!(
                    "{flag} would write over {}",
                    other.replace("--", "the file of --")
                ));
            }
        }
        if self.resume.is_some() && self.run != RunOptions::default() {
            Err("--resume goes on with the saved run and its bot, so it takes no options for them"
                .into())
        } else if self.run.is_daily() && self.runs > 1 {
            Err("--mode daily has one seed, so it can't be used with --runs".into())
        } else {
            Ok(())
        }
    }

    fn write_files(&self, run: Recording, bot: Bot, label: Label) -> Result<(), Failure> {
        let replay =
            self.record.as_ref().map(|path| (path, Output::Replay, Replay::write(&run, &label)));
        let save = self
            .suspend
            .as_ref()
            .map(|path| (path, Output::Save, Some(Save::of(&run, Some(&bot), &label).write())));
        for (path, kind, bytes) in save.into_iter().chain(replay) {
            let cause = "the run was altered, so it has no replay";
            let bytes = bytes.ok_or_else(|| Failure::writing(path, cause))?;
            kind.write(path, &bytes.map_err(|it| StorageError::too_large(path, it))?)?;
        }
        Ok(())
    }
}

fn play(
    mut run: Recording,
    mut bot: Bot,
    label: impl FnOnce(&Recording) -> Label,
    options: &Options,
    progress: &ProgressBar,
) -> Result<Report, Failure> {
    let mut log = options.run.event_log(options.events.as_deref(), false)?;
    progress.inc((run.now() / TICKS_PER_SECOND).into());
    loop {
        if let Some(log) = &mut log {
            log.record(&run)?;
        }
        if run.is_over() || (run.now() >= options.seconds && run.offer().is_none()) {
            break;
        }
        let second = run.now() / TICKS_PER_SECOND;
        crash::with_crash_replay(&mut run, |run| _ = bot.play(run));
        if run.now() / TICKS_PER_SECOND > second {
            progress.inc(1);
        }
    }
    progress.inc((options.seconds.saturating_sub(run.now()) / TICKS_PER_SECOND).into());
    log.map_or(Ok(()), |mut log| log.flush())?;
    let report = run.report();
    if options.record.is_some() || options.suspend.is_some() {
        let label = label(&run);
        options.write_files(run, bot, label)?;
    }
    Ok(report)
}

/// Returns a message if the run ended before the time that was asked for.
pub(super) fn ended_early(report: &Report, asked: Tick) -> Option<String> {
    let how = match report.outcome {
        Outcome::Running => return None,
        Outcome::Dead => "lost",
        Outcome::Victory => "won",
    };
    let (end, asked_time) = (clock(report.ticks), clock(asked));
    (report.ticks < asked)
        .then(|| format!("the run ended sooner than {asked_time}: it was {how} at {end}"))
}

fn clock(ticks: Tick) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn summary(report: &Report) -> String {
    let Report { seed, score, level, dodges, perfect_dodges, monsters, .. } = report;
    let outcome = match report.outcome {
        Outcome::Running => "running",
        Outcome::Dead => "dead",
        Outcome::Victory => "victory",
    };
    let (time, kills) =
        (clock(report.ticks), report.kills.values().copied().fold(0, u64::saturating_add));
    // The list has the form that `--give` takes.
    let artifacts = report.artifacts.iter().map(|(id, level)| format!("{id}:{level}"));
    let build: Vec<_> =
        artifacts.chain(report.masteries.iter().chain(&report.mutations).cloned()).collect();
    format!(
        "seed {seed}: {outcome} at {time}, score {score}, level {level}, {kills} kills, {monsters} alive, \
         {perfect_dodges} of {dodges} dodges perfect, [{}]",
        build.join(","),
    )
}
