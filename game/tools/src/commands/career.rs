//! The `career` command, which lets a bot play run after run from a new profile.

use crate::{
    options::{Common, load_world},
    output::print_note,
};
use clap::{Args, builder::PossibleValuesParser};
use gv_resources::{
    failure::Failure,
    files::GameFiles,
    level::{Level, arena_ids},
};
use gv_rules::{
    bot::Bot,
    career::{Career, CareerRun},
    time::TICKS_PER_SECOND,
};
use rayon::prelude::*;
use serde::Serialize;

#[derive(Args)]
pub(super) struct Options {
    /// Who plays
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "expert", value_parser = PossibleValuesParser::new(Bot::NAMES))]
    bot: String,
    /// The most runs in a career
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=1_000))]
    runs: u32,
    /// How many careers to play, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000))]
    careers: u32,
    /// The seed of the first career
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Go on once everything is open, until every feat is earned
    #[arg(long)]
    all_feats: bool,
}

#[derive(Serialize)]
struct Summary {
    seed: u64,
    runs: Vec<CareerRun>,
    /// The number of runs after which everything was open, if it came to that.
    all_open_after: Option<usize>,
    /// What was still locked at the end, each as `kind/id`.
    locked: Vec<String>,
    /// The feats that were not earned, each with the nearest that the bot came, and the goal.
    unearned: Vec<(String, u64, u64)>,
}

#[derive(Serialize)]
struct Results {
    careers: Vec<Summary>,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let data = load_world(files, None, None)?;
    let load = |id| Ok(Level::load(id, &data.engine, &data.files, &data.content)?.arena);
    let arenas =
        arena_ids(&data.files).into_iter().map(load).collect::<Result<Vec<_>, Failure>>()?;
    let (content, bot) = (&data.content, options.bot.to_lowercase());
    let play = |nth: u32| {
        let seed = options.seed.wrapping_add(nth.into());
        let mut career = Career::new(content.clone(), &arenas, &bot, seed);
        let (mut runs, mut all_open_after) = (Vec::new(), None);
        loop {
            if career.locked().is_empty() {
                all_open_after.get_or_insert(runs.len());
            }
            let statuses =
                content.feats.iter().map(|(id, _)| (id, career.progress.feat_status(id, content)));
            let unearned = Vec::from_iter(
                (statuses.filter(|it| !it.1.is_earned))
                    .map(|(id, it)| (content.feats.name(id).into(), it.amount, it.goal)),
            );
            let is_done = all_open_after.is_some() && (unearned.is_empty() || !options.all_feats);
            if is_done || runs.len() >= options.runs as usize {
                let locked = career.locked().iter().map(ToString::to_string).collect();
                return Ok(Summary { seed, runs, all_open_after, locked, unearned });
            }
            runs.push(career.play_run().map_err(Failure::Usage)?);
            if !common.json {
                print_note(format_args!("career {seed}: {} runs played", runs.len()));
            }
        }
    };
    let careers = (0..options.careers).into_par_iter().map(play).collect::<Result<_, Failure>>()?;
    let results = Results { careers };
    common.print(&results, || Vec::from_iter(results.careers.iter().map(describe)).join("\n\n"))
}

fn describe(career: &Summary) -> String {
    let mut lines = vec![format!("Career {}", career.seed)];
    for (nth, run) in (1..).zip(&career.runs) {
        let (seconds, place) =
            (run.ticks / TICKS_PER_SECOND, run.trial.as_ref().unwrap_or(&run.arena));
        let gained = [run.opened.as_slice(), &run.bought].concat().join(", ");
        lines.push(format!(
            "{nth:3}  {:10} {place:12} {:9} tier {}  {:7} {:2}:{:02}  {:4} gold  {:2} feats  {gained}",
            run.hero,
            run.mode,
            run.tier,
            format!("{:?}", run.outcome).to_lowercase(),
            seconds / 60,
            seconds % 60,
            run.gold,
            run.feats.len(),
        ));
    }
    lines.push(match career.all_open_after {
        Some(runs) => format!("Everything was open after {runs} runs."),
        None => format!("Still locked: {}.", career.locked.join(", ")),
    });
    let unearned =
        career.unearned.iter().map(|(id, amount, goal)| format!("{id} ({amount} of {goal})"));
    lines.extend(
        (!career.unearned.is_empty())
            .then(|| format!("Not earned: {}.", Vec::from_iter(unearned).join(", "))),
    );
    lines.join("\n")
}
