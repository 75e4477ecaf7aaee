//! Parses the command line, and dispatches to each command's module.

mod arena;
mod balance;
mod bench;
mod career;
mod check;
mod dps;
mod optimize;
mod pack;
mod play;
mod replay;
mod schema;
mod screenshot;
mod simulate;
mod unpack;

use crate::options::{Common, Layers};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use gv_resources::{failure::Failure, files::GameFiles, program};
use gv_rules::content::DataFiles;
use gv_storage::crash;
use std::process::ExitCode;

/// Move and dodge through a growing horde while your artifacts fight. With no command, it plays.
#[derive(Parser)]
#[command(name = "project-gv", version)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a window
    Play(play::Options),
    /// Play without a window, at full speed
    Simulate(simulate::Options),
    /// Save one frame as a PNG
    Screenshot(screenshot::Options),
    /// Watch a recorded run, or recompute its score
    Replay(replay::Options),
    /// Report every fault in the content, scenes, assets and text
    Check(check::Options),
    /// Check a mod, and write it as a zip that the game plays as it is
    Pack(pack::Options),
    /// Write the built-in data to a new folder, to read and to copy from
    Unpack(unpack::Options),
    /// Write the JSON Schemas and the field reference, for text editors
    Schema(schema::Options),
    /// Show the props that a seed scatters
    Arena(arena::Options),
    /// Measure builds on dummies, in damage a second
    Dps(dps::Options),
    /// Search for the order of picks with the most damage a second
    Optimize(optimize::Options),
    /// Let every bot play, and compare the results with the game's targets
    Balance(balance::Options),
    /// Let a bot play from a new profile, and list what each run opens
    Career(career::Options),
    /// Time the rules, or whole frames
    Bench(bench::Options),
}

/// Runs the command line. `built_in` holds the files of `data/`, by their paths inside it.
pub fn main(built_in: impl Iterator<Item = (&'static str, &'static [u8])>) -> ExitCode {
    program::main(parse, |line| run(line, GameFiles::built_in(built_in)))
}

fn run(CommandLine { command, common }: CommandLine, built_in: GameFiles) -> Result<(), Failure> {
    crash::report_panics(common.home());
    common.files(built_in).and_then(|files| {
        let command = command.unwrap_or(Command::Play(play::Options::default()));
        match command {
            // These report the warnings themselves.
            Command::Play(_) | Command::Check(_) | Command::Pack(_) => {}
            // This refuses any data but the built-in.
            Command::Unpack(_) => {}
            // This uses no data, but a mistaken `--set` is still an error.
            Command::Schema(_) if files.overrides().is_empty() => {}
            _ => check::warn(&files)?,
        }
        match command {
            Command::Play(options) => play::run(options, &common, files),
            Command::Simulate(options) => simulate::run(options, &common, files),
            Command::Screenshot(options) => screenshot::run(options, &common, files),
            Command::Replay(options) => replay::run(options, &common, files),
            Command::Check(options) => check::run(options, &common, files),
            Command::Pack(options) => pack::run(options, &common, files),
            Command::Unpack(options) => unpack::run(options, &common, files),
            Command::Schema(options) => schema::run(options, &common),
            Command::Arena(options) => arena::run(options, &common, files),
            Command::Dps(options) => dps::run(options, &common, files),
            Command::Optimize(options) => optimize::run(options, &common, files),
            Command::Balance(options) => balance::run(options, &common, files),
            Command::Career(options) => career::run(options, &common, files),
            Command::Bench(options) => bench::run(options, &common, files),
        }
    })
}

fn parse() -> Result<CommandLine, clap::Error> {
    let with_layers = |command: clap::Command| {
        command.args(Layers::augment_args(clap::Command::new("")).get_arguments())
    };
    let matches = CommandLine::command().mut_subcommands(with_layers).try_get_matches()?;
    let mut line = CommandLine::from_arg_matches(&matches)?;
    if let Some((_, matches)) = matches.subcommand() {
        line.common.layers.extend(Layers::from_arg_matches(matches)?);
    }
    Ok(line)
}
