//! Measures the game beside its baselines, and prints the tables of docs/performance.md.

mod empty_scene;
mod game;
mod node_horde;
mod targets;

use clap::Parser;
use fyrox::core::log::Log;
use game::{Figures, Game, MutationSet};
use std::{path::PathBuf, process::ExitCode};
use targets::{Row, Target, rounded};

const LOW: &str = "--render --quality low --size 1280x720";
/// The highest quality makes the most draw calls, at any size.
const HIGH: &str = "--render --quality high --size 320x180";
const CROWDS: [u32; 4] = [1_000, 5_000, 10_000, 50_000];
/// The arena with the most walls.
const WALLED_ARENA: &str = "citadel";
/// Short timings are taken this many times, and the median counts.
const ROUNDS: usize = 3;
/// The length of a frame at 60 Hz, in milliseconds.
const FRAME_AT_60_HZ: f64 = 16.7;

/// Measures Project GV beside the usual Fyrox way. The exit status is 1 if a target is missed.
#[derive(Parser)]
struct Arguments {
    /// The project-gv binary
    game: PathBuf,
    /// Leave out the hour of play, which takes most of the time
    #[arg(long)]
    quick: bool,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    Log::enable_writing_to_stdout(false);
    match measure(&Game(arguments.game), arguments.quick) {
        Ok(rows) if rows.iter().all(Row::is_met) => return ExitCode::SUCCESS,
        Ok(_) => {}
        Err(cause) => eprintln!("error: {cause}"),
    }
    ExitCode::FAILURE
}

fn measure(game: &Game, is_quick: bool) -> Result<Vec<Row>, String> {
    // The sizes are interleaved, so that a slow spell of the machine doesn't fall on one of them.
    let mut rounds = CROWDS.map(|_| Vec::new());
    for (nth, &monsters) in CROWDS.iter().enumerate().cycle().take(ROUNDS * CROWDS.len()) {
        rounds[nth].push(game.bench(monsters, "")?);
    }
    let crowds = rounds.map(|mut runs| {
        runs.sort_by(|a, b| a.tick_ms.median.total_cmp(&b.tick_ms.median));
        runs.swap_remove(ROUNDS / 2)
    });
    let mut rows = vec![baseline_row(game)?];
    rows.extend(tick_rows(&crowds));
    rows.push(terrain_row(game)?);
    rows.extend(mutation_rows(game)?);
    rows.extend(draw_call_rows(game)?);
    rows.extend(frame_rows(game)?);
    if !is_quick {
        rows.extend(memory_rows(game)?);
    }
    println!("{}\n{}", targets::table(&rows), tick_table(&crowds));
    Ok(rows)
}

fn row(measure: &str, basis: String, figure: f64, unit: &'static str, target: Target) -> Row {
    Row { measure: measure.into(), basis, figure, unit, target }
}

fn ratio(measure: &str, milliseconds: f64, against: f64, target: Target) -> Row {
    let basis = format!("{} ms, {} ms", rounded(milliseconds), rounded(against));
    row(measure, basis, milliseconds / against, "×", target)
}

fn baseline_row(game: &Game) -> Result<Row, String> {
    let updates = (0..ROUNDS).map(|_| Ok(game.bench(5_000, LOW)?.update_ms.median));
    let ours = median(updates.collect::<Result<_, String>>()?);
    eprintln!("the baseline");
    let node_horde::Update { loose, packed } = node_horde::update_ms(5_000)?;
    let measure = "the baseline's update against ours, at 5,000 monsters";
    let mut row = ratio(measure, packed, ours, Target::AtLeast(50.0));
    row.basis += &format!(
        " (before its crowd has packed, {} ms: {}×)",
        rounded(loose),
        rounded(loose / ours)
    );
    Ok(row)
}

fn tick_rows([at_1k, at_5k, at_10k, at_50k]: &[Figures; 4]) -> [Row; 4] {
    let tenfold = |measure, many: &Figures, few: &Figures| {
        ratio(measure, many.tick_ms.median, few.tick_ms.median, Target::AtMost(12.0))
    };
    let (tick, save, hash) = (&at_10k.tick_ms, at_10k.autosave_ms, at_10k.hash_ms);
    [
        tenfold("a tick at 10,000 against 1,000", at_10k, at_1k),
        tenfold("a tick at 50,000 against 5,000", at_50k, at_5k),
        ratio(
            "the 99th percentile tick against the median, at 10,000",
            tick.p99,
            tick.median,
            Target::AtMost(3.0),
        ),
        row(
            "the autosave, the replay's hash and a mass death at once, at 10,000",
            [save, hash, at_10k.mass_death.tick_ms]
                .map(|it| format!("{} ms", rounded(it)))
                .join(", "),
            save + hash + at_10k.mass_death.tick_ms,
            " ms",
            Target::Under(FRAME_AT_60_HZ),
        ),
    ]
}

fn terrain_row(game: &Game) -> Result<Row, String> {
    let times = game.bench(5_000, &format!("--arena {WALLED_ARENA}"))?.terrain;
    let measure = format!("a tick in the {WALLED_ARENA} against open ground, at 5,000");
    Ok(ratio(&measure, times.tick_ms, times.open_tick_ms, Target::AtMost(1.5)))
}

fn mutation_rows(game: &Game) -> Result<[Row; 2], String> {
    let mut sets = game.bench(1_500, "--mutations 12")?.mutations.sets;
    sets.sort_by(|a, b| a.ratio.total_cmp(&b.ratio));
    let (middle, worst) =
        sets.get(sets.len() / 2).zip(sets.last()).ok_or("no set of mutations was timed")?;
    let of = |measure: &str, set: &MutationSet| {
        ratio(measure, set.tick_ms, set.plain_tick_ms, Target::AtMost(1.5))
    };
    let measure = "a tick with 12 mutations against none, at 1,500";
    Ok([
        of(&format!("{measure}: the median of {} sets", sets.len()), middle),
        of("the worst of those sets", worst),
    ])
}

fn draw_call_rows(game: &Game) -> Result<[Row; 2], String> {
    let (few, many) = (game.bench(100, HIGH)?, game.bench(5_000, HIGH)?);
    let (calls, more) = (many.draw_calls, many.draw_calls - few.draw_calls);
    let basis = format!("{calls}, {}", few.draw_calls);
    Ok([
        row("more draw calls at 5,000 than at 100", basis, more, "", Target::AtMost(20.0)),
        row(
            "draw calls of the 3D scene, at 5,000",
            "high quality".into(),
            many.scene_draw_calls,
            "",
            Target::Under(150.0),
        ),
    ])
}

fn frame_rows(game: &Game) -> Result<[Row; 2], String> {
    let ours = game.bench(300, LOW)?.frame_ms;
    eprintln!("an empty scene");
    let empty = empty_scene::frame_ms()?;
    Ok([
        ratio(
            "a low-quality frame with 300 monsters against an empty scene",
            ours.median,
            empty,
            Target::AtMost(2.0),
        ),
        ratio(
            "the slowest of those frames against the median, with no shader cache",
            ours.max,
            ours.median,
            Target::AtMost(2.0),
        ),
    ])
}

fn memory_rows(game: &Game) -> Result<[Row; 2], String> {
    let memory = game.bench(10_000, &format!("{LOW} --minutes 60 --restarts 20"))?.memory_mb;
    let basis = format!("{:.0} MB, {:.0} MB", memory.max, memory.first);
    let growth = (memory.max / memory.first - 1.0) * 100.0;
    Ok([
        row(
            "memory with 10,000 monsters",
            "the most at any time".into(),
            memory.max,
            " MB",
            Target::Under(500.0),
        ),
        row(
            "its growth over an hour's run and 20 restarts",
            basis,
            growth,
            "%",
            Target::AtMost(10.0),
        ),
    ])
}

fn tick_table(crowds: &[Figures]) -> String {
    let head = "| monsters | median tick | 99th percentile | against the median | deaths in a mass death |\n\
        | --- | --- | --- | --- | --- |";
    crowds.iter().fold(head.into(), |table, Figures { monsters, tick_ms, mass_death, .. }| {
        let [median, p99, ratio] =
            [tick_ms.median, tick_ms.p99, tick_ms.p99 / tick_ms.median].map(rounded);
        format!(
            "{table}\n| {monsters} | {median} ms | {p99} ms | {ratio}× | {} |",
            mass_death.deaths
        )
    })
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples.get(samples.len() / 2).copied().unwrap_or(f64::NAN)
}
