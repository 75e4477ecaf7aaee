//! The `balance` command, which runs each bot on the same seeds and compares the results with the
//! game's targets.

mod sample;

use crate::options::{Common, load_world};
use clap::{Args, value_parser};
use gv_client::state::{GameData, Plan};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    content::{Grade, Grant, Slot},
    run::{Outcome, Setup},
    time::seconds,
};
use indicatif::ProgressBar;
use rayon::prelude::*;
use sample::{CHECKPOINTS, Sample};
use serde::Serialize;

#[derive(Args)]
pub(super) struct Options {
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Seeds for each bot
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u64).range(1..=10_000))]
    runs: u64,
    /// Seeds for each opening artifact; 0 leaves them out
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u64).range(0..=10_000))]
    openings: u64,
}

#[derive(Serialize)]
struct Row {
    /// A stable id, which stays the same if the measure is reworded.
    id: String,
    measure: String,
    /// The measured value, or `None` if no run got that far.
    value: Option<f64>,
    least: f64,
    most: f64,
}

fn row(id: &str, measure: &str, value: Option<f64>, least: f64, most: f64) -> Row {
    Row { id: id.into(), measure: measure.into(), value, least, most }
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}

fn percent(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| 100.0 * part / whole)
}

fn percent_where(samples: &[Sample], predicate: impl Fn(&Sample) -> bool) -> Option<f64> {
    percent(samples.iter().filter(|sample| predicate(sample)).count() as f64, samples.len() as f64)
}

fn median_score(samples: &[Sample]) -> f64 {
    median(samples.iter().map(|sample| sample.report.score as f64)).unwrap_or(0.0)
}

fn perfect_dodge_percent(samples: &[Sample]) -> Option<f64> {
    let total =
        |count: fn(&Sample) -> u32| samples.iter().map(|sample| f64::from(count(sample))).sum();
    percent(total(|it| it.report.perfect_dodges), total(|it| it.report.dodges))
}

fn play(
    game_data: &GameData,
    bot: &str,
    give: Option<Vec<Grant>>,
    first: u64,
    runs: u64,
) -> Result<Vec<Sample>, Failure> {
    let (plan, progress) =
        (Plan::new(game_data, Setup { give, ..Setup::default() }, None), ProgressBar::new(runs));
    let seeds = (0..runs).into_par_iter().map(|nth| first.wrapping_add(nth));
    let samples = seeds
        .map(|seed| Ok(Sample::take(plan.start(seed)?, plan.bot_or(bot, seed))))
        .inspect(|_| progress.inc(1))
        .collect();
    progress.finish_and_clear();
    samples
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let game_data = load_world(files, None, None)?;
    let mut rows = bot_rows(&game_data, &options)?;
    if options.openings > 0 {
        rows.extend(opening_rows(&game_data, &options)?);
    }
    common.print(&serde_json::json!({ "rows": rows }), || {
        let head =
            ["| measure | result | target | met |".to_owned(), "| --- | --- | --- | --- |".into()];
        let lines = rows.iter().map(|Row { measure, value, least, most, .. }| {
            let met = if value.is_some_and(|it| (*least..=*most).contains(&it)) {
                "yes"
            } else {
                "**no**"
            };
            let value = value.map_or("none".into(), |it| format!("{}", (it * 10.0).round() / 10.0));
            format!("| {measure} | {value} | {least} to {most} | {met} |")
        });
        head.into_iter().chain(lines).collect::<Vec<_>>().join("\n")
    })
}

/// Makes a row for a target of "about" a figure, which means within 25% of it.
fn about(id: String, measure: String, value: Option<f64>, figure: f64) -> Row {
    row(&id, &measure, value, figure * 0.75, figure * 1.25)
}

fn bot_rows(game_data: &GameData, options: &Options) -> Result<Vec<Row>, Failure> {
    let of = |bot| play(game_data, bot, None, options.seed, options.runs);
    let (idle, novice, masher, coward, expert) =
        (of("idle")?, of("novice")?, of("masher")?, of("coward")?, of("expert")?);
    let minutes = |sample: &Sample| f64::from(seconds(sample.report.ticks)) / 60.0;
    let mut rows = vec![
        row(
            "idle.life",
            "idle: longest life, minutes",
            idle.iter().map(minutes).reduce(f64::max),
            0.0,
            2.0,
        ),
        row(
            "novice.life",
            "novice: median life, minutes",
            median(novice.iter().map(minutes)),
            4.0,
            9.0,
        ),
        row(
            "masher.perfect",
            "masher: perfect dodges, %",
            perfect_dodge_percent(&masher),
            0.0,
            40.0,
        ),
        row(
            "masher.score",
            "masher: median score, % of expert's",
            percent(median_score(&masher), median_score(&expert)),
            0.0,
            60.0,
        ),
        row(
            "coward.score",
            "coward: median score, % of expert's",
            percent(median_score(&coward), median_score(&expert)),
            0.0,
            33.3,
        ),
        row(
            "expert.wins",
            "expert: wins, %",
            percent_where(&expert, |it| it.report.outcome == Outcome::Victory),
            50.0,
            85.0,
        ),
        row(
            "expert.perfect",
            "expert: perfect dodges, %",
            perfect_dodge_percent(&expert),
            60.0,
            100.0,
        ),
        row(
            "expert.combo",
            "expert: a combo by 6:00, %",
            percent_where(&expert, |it| it.first_combo.is_some_and(|at| at <= 360.0)),
            70.0,
            100.0,
        ),
    ];
    for (nth, &(minute, alive, level)) in CHECKPOINTS.iter().enumerate() {
        let reached = || expert.iter().filter_map(|sample| sample.checkpoints.get(nth));
        rows.extend(alive.map(|it| {
            about(
                format!("expert.alive.{minute}"),
                format!("expert: median alive at {minute}:00"),
                median(reached().map(|it| it.0)),
                it,
            )
        }));
        rows.extend(level.map(|it| {
            about(
                format!("expert.level.{minute}"),
                format!("expert: median level at {minute}:00"),
                median(reached().map(|it| it.1)),
                it,
            )
        }));
    }
    let monsters = &game_data.content.monsters;
    for (boss, _) in monsters.iter().filter(|(_, monster)| monster.boss.is_some()) {
        let fights =
            expert.iter().flat_map(|sample| &sample.fights).filter(|fight| fight.0 == boss);
        rows.push(about(
            format!("expert.fight.{}", monsters.name(boss)),
            format!("expert: median fight with {}, seconds", monsters.name(boss)),
            median(fights.map(|it| it.1)),
            35.0,
        ));
    }
    Ok(rows)
}

fn opening_rows(game_data: &GameData, options: &Options) -> Result<Vec<Row>, Failure> {
    let artifacts = &game_data.content.artifacts;
    let mut scores = Vec::new();
    for (id, _) in
        artifacts.iter().filter(|(_, it)| it.slot == Slot::Attack && it.grade != Grade::Combo)
    {
        let give = vec![Grant { artifact: artifacts.name(id).into(), level: 1 }];
        scores.push((
            artifacts.name(id),
            play(game_data, "expert", Some(give), options.seed, options.openings)?,
        ));
    }
    let all =
        median(scores.iter().flat_map(|(_, samples)| samples).map(|it| it.report.score as f64))
            .unwrap_or(0.0);
    let rows = scores.iter().map(|(id, samples)| {
        about(
            format!("opening.{id}"),
            format!("opening with {id}: median score, % of all"),
            percent(median_score(samples), all),
            100.0,
        )
    });
    Ok(rows.collect())
}
