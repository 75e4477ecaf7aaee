//! The `replay` command, which shows or verifies a recorded run.

use super::{play, simulate::summary};
use crate::{
    options::{Common, PictureOptions, load_world},
    output::print_note,
};
use clap::Args;
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{content::DataFiles, replay::Replay, run::Run};
use gv_storage::home::{self, StorageError};
use indicatif::ProgressBar;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub(super) struct Options {
    /// A recorded run
    file: PathBuf,
    /// Play it again without a window, and fail unless its inputs give its results
    #[arg(long, conflicts_with_all = ["size", "quality"])]
    verify: bool,
    #[command(flatten)]
    picture: PictureOptions,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    if !files.overrides().is_empty() {
        print_note("a replay carries its own content, which --set doesn't change");
    }
    if options.verify {
        verify(&options.file, common, files)
    } else {
        play::run(play::Options::watching(options.file, options.picture), common, files)
    }
}

fn verify(path: &Path, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let replay = home::read(path, Replay::open)?;
    let results = &replay.header.results;
    if !replay.header.is_playable() {
        common.print(results, || summary(results))?;
    }
    let mut playback = replay.play(&files, None).map_err(|it| StorageError::refused(path, it))?;
    // The progress bar is drawn only on a terminal.
    let progress = ProgressBar::new(playback.length().into());
    while !playback.is_finished() {
        playback.step();
        progress.inc(1);
    }
    progress.finish_and_clear();
    if let Some(mismatch) = playback.mismatch() {
        return Err(Failure::System(format!("{} is not genuine: {mismatch}", path.display())));
    }
    caveats(playback.run(), files).for_each(print_note);
    common.print(results, || format!("verified: {}", summary(results)))
}

/// Returns the reasons why a genuine score may still not be comparable with the player's own.
fn caveats(run: &Run, files: GameFiles) -> impl Iterator<Item = &'static str> {
    let has_same_data = load_world(files, Some(&run.arena().id), None).is_ok_and(|game_data| {
        game_data.content.sources == run.content().sources
            && game_data.levels[0].arena == *run.arena()
    });
    let modded = (!has_same_data)
        .then_some("it was played with other content or another arena than this game's");
    modded.into_iter().chain(
        run.is_helped().then_some("it was helped by a bot, gifts, a scenario or something locked"),
    )
}
