//! The `balance` command, which runs each bot on the same seeds and compares the results with the
//! game's targets.

mod arena;
mod row;
mod sample;
mod variety;

use crate::options::{Common, load_world};
use clap::{Args, value_parser};
use gv_client::state::{GameData, Plan};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    content::{Grade, Grant, Slot},
    run::Setup,
    time::seconds,
};
use indicatif::ProgressBar;
use rayon::prelude::*;
use row::{Row, about, median, median_score, percent, percent_where, row};
use sample::{CHECKPOINTS, Sample};
use std::ops::Range;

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
    /// Seeds for each hero; 0 leaves them out
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u64).range(0..=10_000))]
    heroes: u64,
    /// The id of the arena in which all runs are played
    #[arg(long, value_name = "ID")]
    arena: Option<String>,
    /// Measure only the rows about the arena, for which `expert` and `homebody` play
    #[arg(long, conflicts_with_all = ["openings", "heroes"])]
    only_arena: bool,
}

fn perfect_dodge_percent(samples: &[Sample]) -> Option<f64> {
    let total =
        |count: fn(&Sample) -> u32| samples.iter().map(|sample| f64::from(count(sample))).sum();
    percent(total(|it| it.report.perfect_dodges), total(|it| it.report.dodges))
}

/// Plays the seeds that lie so far after the first.
fn play(
    game_data: &GameData,
    bot: &str,
    setup: Setup,
    first: u64,
    runs: Range<u64>,
) -> Result<Vec<Sample>, Failure> {
    let (plan, progress) =
        (Plan::new(game_data, setup, None), ProgressBar::new(runs.end.saturating_sub(runs.start)));
    let seeds = runs.into_par_iter().map(|nth| first.wrapping_add(nth));
    let samples = seeds
        .map(|seed| Ok(Sample::take(plan.start(seed)?, plan.bot_or(bot, seed))))
        .inspect(|_| progress.inc(1))
        .collect();
    progress.finish_and_clear();
    samples
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let game_data = load_world(files, options.arena.as_deref(), None)?;
    // Every run of `expert` gathers here. The first are the default hero's.
    let mut expert = play(&game_data, "expert", Setup::default(), options.seed, 0..options.runs)?;
    let homebody = play(&game_data, "homebody", Setup::default(), options.seed, 0..options.runs)?;
    let mut rows = arena::rows(&game_data.levels[0].arena.id, &expert, &homebody);
    if !options.only_arena {
        rows.splice(..0, game_rows(&game_data, &options, &mut expert)?);
    }
    let won = expert.iter().filter(|it| it.is_won()).count();
    let result = serde_json::json!({ "rows": rows, "expert_runs": expert.len(), "won_runs": won });
    common.print(&result, || {
        let (table, all) = (row::table(&rows), expert.len());
        format!("{table}\n\nThe won runs are {won} of `expert`'s {all}.")
    })
}

/// `expert` holds the default hero's runs, and gains the others.
fn game_rows(
    game_data: &GameData,
    options: &Options,
    expert: &mut Vec<Sample>,
) -> Result<Vec<Row>, Failure> {
    let mut rows = bot_rows(game_data, options, expert)?;
    let of_heroes = hero_rows(game_data, options, expert)?;
    if options.openings > 0 {
        rows.extend(opening_rows(game_data, options, expert)?);
    }
    rows.extend(of_heroes);
    let won: Vec<_> = expert.iter().filter(|it| it.is_won()).map(|it| &it.draft).collect();
    rows.extend(variety::rows(&won, expert.len(), &game_data.content));
    Ok(rows)
}

fn bot_rows(
    game_data: &GameData,
    options: &Options,
    expert: &[Sample],
) -> Result<Vec<Row>, Failure> {
    let of = |bot| play(game_data, bot, Setup::default(), options.seed, 0..options.runs);
    let (idle, novice, masher, coward) = (of("idle")?, of("novice")?, of("masher")?, of("coward")?);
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
            percent(median_score(&masher), median_score(expert)),
            0.0,
            60.0,
        ),
        row(
            "coward.score",
            "coward: median score, % of expert's",
            percent(median_score(&coward), median_score(expert)),
            0.0,
            33.3,
        ),
        row("expert.wins", "expert: wins, %", percent_where(expert, Sample::is_won), 50.0, 85.0),
        row(
            "expert.perfect",
            "expert: perfect dodges, %",
            perfect_dodge_percent(expert),
            60.0,
            100.0,
        ),
        row(
            "expert.combo",
            "expert: a combo by 6:00, %",
            percent_where(expert, |it| it.first_combo.is_some_and(|at| at <= 360.0)),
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
    let (monsters, arena) = (&game_data.content.monsters, &game_data.levels[0].arena.id);
    for (boss, _) in monsters.iter().filter(|(_, it)| it.is_boss() && it.spawn.arenas.allows(arena))
    {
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

/// `expert` must hold just the default hero's runs, which are not played again. It gains the others.
fn hero_rows(
    game_data: &GameData,
    options: &Options,
    expert: &mut Vec<Sample>,
) -> Result<Vec<Row>, Failure> {
    if options.heroes == 0 {
        return Ok(Vec::new());
    }
    let (content, seeds) = (&game_data.content, options.heroes);
    expert.extend(play(game_data, "expert", Setup::default(), options.seed, options.runs..seeds)?);
    let mut rows = Vec::new();
    for (hero, _) in content.heroes.iter() {
        let (id, mut first) = (content.heroes.name(hero), 0);
        if hero != content.rules.defaults.hero.id() {
            first = expert.len();
            let setup = Setup { hero: Some(id.into()), ..Setup::default() };
            expert.extend(play(game_data, "expert", setup, options.seed, 0..seeds)?);
        }
        let wins = percent_where(&expert[first..][..seeds as usize], Sample::is_won);
        let measure = format!("expert as {id}: wins, %");
        rows.push(row(&format!("hero.{id}.wins"), &measure, wins, 40.0, 85.0));
    }
    Ok(rows)
}

/// The runs are added to `expert`.
fn opening_rows(
    game_data: &GameData,
    options: &Options,
    expert: &mut Vec<Sample>,
) -> Result<Vec<Row>, Failure> {
    let artifacts = &game_data.content.artifacts;
    let mut scores = Vec::new();
    for (id, _) in
        artifacts.iter().filter(|(_, it)| it.slot == Slot::Attack && it.grade != Grade::Combo)
    {
        let give = vec![Grant { id: artifacts.name(id).into(), level: 1 }];
        let setup = Setup { give: Some(give), ..Setup::default() };
        scores.push((
            artifacts.name(id),
            play(game_data, "expert", setup, options.seed, 0..options.openings)?,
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
    let rows = rows.collect();
    expert.extend(scores.into_iter().flat_map(|(_, samples)| samples));
    Ok(rows)
}
