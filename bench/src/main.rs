//! Measures the game beside its baselines, and prints the tables of docs/performance.md.

mod empty_scene;
mod game;
mod node_horde;
mod startup;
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
/// The mode with the largest crowds.
const DENSE_MODE: &str = "swarm";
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
    /// An earlier release's binary, which takes turns with the game in the main measures
    #[arg(long, value_name = "BINARY")]
    beside: Option<PathBuf>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    Log::enable_writing_to_stdout(false);
    let games = Vec::from_iter([arguments.game].into_iter().chain(arguments.beside).map(Game));
    match measure(&games, arguments.quick) {
        Ok(rows) if rows.iter().all(Row::is_met) => return ExitCode::SUCCESS,
        Ok(_) => {}
        Err(cause) => eprintln!("error: {cause}"),
    }
    ExitCode::FAILURE
}

/// The first game is the one that is measured, and any second is an earlier release.
fn measure(games: &[Game], is_quick: bool) -> Result<Vec<Row>, String> {
    let game = &games[0];
    // The sizes are interleaved, so that a slow spell of the machine doesn't fall on one of them.
    let crowds = in_turns(games, |game| {
        CROWDS.iter().map(|&it| game.bench(it, "")).collect::<Result<Vec<_>, _>>()
    })?;
    let middle =
        |size: usize| middle_run(crowds[0].iter().map(|it| &it[size]), |it| it.tick_ms.median);
    let middle_crowds = std::array::from_fn(middle);
    let mut rows = Vec::from(update_rows(games)?);
    rows.extend(tick_rows(middle_crowds));
    rows.push(scaling_row(&crowds));
    rows.push(terrain_row(game)?);
    rows.extend(mutation_rows(game)?);
    rows.extend(draw_call_rows(game)?);
    rows.extend(frame_rows(games)?);
    rows.extend(swarm_rows(game)?);
    rows.push(startup_row(games)?);
    if !is_quick {
        rows.extend(memory_rows(game)?);
    }
    println!("{}\n{}", targets::table(&rows), tick_table(&middle_crowds));
    Ok(rows)
}

/// Lets the games take turns for some rounds. Returns each game's results.
fn in_turns<T>(
    games: &[Game],
    measure: impl Fn(&Game) -> Result<T, String>,
) -> Result<Vec<Vec<T>>, String> {
    let mut results = Vec::from_iter(games.iter().map(|_| Vec::new()));
    for (nth, game) in games.iter().enumerate().cycle().take(ROUNDS * games.len()) {
        results[nth].push(measure(game)?);
    }
    Ok(results)
}

fn middle_run<'a>(
    runs: impl IntoIterator<Item = &'a Figures>,
    by: impl Fn(&Figures) -> f64,
) -> &'a Figures {
    let mut runs = Vec::from_iter(runs);
    runs.sort_by(|a, b| by(a).total_cmp(&by(b)));
    runs[runs.len() / 2]
}

/// Returns the median of a figure for the game, and for any earlier release.
fn medians<T>(results: &[Vec<T>], figure: impl Fn(&T) -> f64) -> (f64, Option<f64>) {
    let of = |runs: &Vec<T>| median(runs.iter().map(&figure).collect());
    (of(&results[0]), results.get(1).map(of))
}

fn row(measure: &str, basis: String, figure: f64, unit: &'static str, target: Target) -> Row {
    Row { measure: measure.into(), basis, figure, unit, target, earlier: None }
}

fn ratio(measure: &str, milliseconds: f64, against: f64, target: Target) -> Row {
    let basis = format!("{} ms, {} ms", rounded(milliseconds), rounded(against));
    row(measure, basis, milliseconds / against, "×", target)
}

fn update_rows(games: &[Game]) -> Result<[Row; 2], String> {
    let update = |it: &Figures| it.update_ms.median;
    let (ours, earlier) = medians(&in_turns(games, |game| game.bench(5_000, LOW))?, update);
    let in_walls = format!("{LOW} --arena {WALLED_ARENA}");
    let (walled, _) = medians(&in_turns(&games[..1], |game| game.bench(5_000, &in_walls))?, update);
    eprintln!("the baseline");
    let node_horde::Update { loose, packed } = node_horde::update_ms(5_000)?;
    let measure = "the baseline's update against ours, at 5,000 monsters";
    let mut open = ratio(measure, packed, ours, Target::AtLeast(60.0));
    open.basis += &format!(
        " (before its crowd has packed, {} ms: {}×)",
        rounded(loose),
        rounded(loose / ours)
    );
    open.earlier = earlier.map(|it| packed / it);
    Ok([
        open,
        ratio(&format!("the same in the {WALLED_ARENA}"), packed, walled, Target::AtLeast(40.0)),
    ])
}

/// Compares the largest crowd to one of a tenth of its size, in each round.
fn scaling_row(crowds: &[Vec<Vec<Figures>>]) -> Row {
    let ratios = |rounds: &Vec<Vec<Figures>>| {
        Vec::from_iter(rounds.iter().map(|it| it[3].tick_ms.median / it[1].tick_ms.median))
    };
    let worst = |rounds| ratios(rounds).into_iter().fold(0.0, f64::max);
    let basis = Vec::from_iter(ratios(&crowds[0]).iter().map(|&it| format!("{}×", rounded(it))));
    let measure = "a tick at 50,000 against 5,000: the worst of three runs";
    let row = row(measure, basis.join(", "), worst(&crowds[0]), "×", Target::AtMost(12.0));
    Row { earlier: crowds.get(1).map(worst), ..row }
}

fn tick_rows([at_1k, _, at_10k, _]: [&Figures; 4]) -> [Row; 3] {
    let (tick, save, hash) = (&at_10k.tick_ms, at_10k.autosave_ms, at_10k.hash_ms);
    [
        ratio(
            "a tick at 10,000 against 1,000",
            tick.median,
            at_1k.tick_ms.median,
            Target::AtMost(12.0),
        ),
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

fn frame_rows(games: &[Game]) -> Result<[Row; 4], String> {
    let crowded = in_turns(games, |game| game.bench(1_500, LOW))?;
    let (frame, earlier_frame) = medians(&crowded, |it| it.frame_ms.median);
    let (memory, earlier_memory) = medians(&crowded, |it| it.memory_mb.max);
    let ours = games[0].bench(300, LOW)?.frame_ms;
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
        Row {
            earlier: earlier_frame.map(|it| it / empty),
            ..ratio(
                "a low-quality frame with 1,500 monsters against an empty scene",
                frame,
                empty,
                Target::AtMost(1.3),
            )
        },
        Row {
            earlier: earlier_memory,
            ..row(
                "memory with 1,500 monsters",
                "the most at any time".into(),
                memory,
                " MB",
                Target::Under(300.0),
            )
        },
    ])
}

fn swarm_rows(game: &Game) -> Result<[Row; 2], String> {
    let Figures { monsters, update_ms, frame_ms, memory_mb, .. } =
        game.run(&format!("--mode {DENSE_MODE} {LOW}"))?;
    let measure = format!("our update in a real {DENSE_MODE} run, at 12:00");
    let basis =
        format!("{monsters} monsters; the 99th percentile is {} ms", rounded(update_ms.p99));
    Ok([
        row(&measure, basis, update_ms.median, " ms", Target::Under(FRAME_AT_60_HZ)),
        row(
            "a low-quality frame of that run",
            format!("in {:.0} MB", memory_mb.max),
            frame_ms.median,
            " ms",
            Target::None,
        ),
    ])
}

fn startup_row(games: &[Game]) -> Result<Row, String> {
    eprintln!("the title");
    let start = |game: &Game| startup::processor_ms(&game.0).map_err(|error| error.to_string());
    // The first start fills the driver's shader cache, which a player's later starts find.
    games.iter().try_for_each(|game| start(game).map(drop))?;
    let (ours, earlier) = medians(&in_turns(games, start)?, |it| *it);
    let target = earlier.map_or(Target::None, |it| Target::AtMost(it / 2.0));
    let measure = "processor time to the title's first frame";
    Ok(Row { earlier, ..row(measure, "all threads".into(), ours, " ms", target) })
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

fn tick_table(crowds: &[&Figures]) -> String {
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
