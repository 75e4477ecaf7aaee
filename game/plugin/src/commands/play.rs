use super::{
    options::{Common, PictureOptions, RunOptions, duration, load_other_arenas, load_world},
    simulate::summary,
};
use crate::{
    engine::Window,
    failure::Failure,
    files::GameFiles,
    game::{self, Job, Launch},
    level::scene_path,
};
use clap::Args;
use fyrox::core::log::Log;
use gv_rules::time::Tick;
use std::{
    fs::{self, File},
    path::PathBuf,
};

#[derive(Args, Default)]
pub(super) struct Options {
    #[command(flatten)]
    run: RunOptions,
    /// Let the bot play up to this time, then take over [default bot: expert]
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    at: Option<Tick>,
    /// Write each event as a line of JSON
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Play this scene file as the arena, as the editor's Play button does
    #[arg(long, value_name = "FILE", conflicts_with = "arena")]
    override_scene: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureOptions,
}

pub(super) fn run(
    mut options: Options,
    common: &Common,
    mut files: GameFiles,
) -> Result<(), Failure> {
    if let Some(scene) = &options.override_scene {
        let id = scene.file_stem().unwrap_or_default().to_string_lossy();
        files.insert(scene_path(&id), scene.clone());
        options.run.arena = Some(id.into());
    }
    // Any flag that describes a run asks for that run, not for the title.
    let shows_title = options.run == RunOptions::default() && options.at.is_none();
    let window = Window { size: options.picture.size, vsync: true };
    let mut world = load_world(files, options.run.arena.as_deref(), Some(&window))?;
    load_other_arenas(&mut world)?;
    let plan = options.run.plan(&world)?;
    let seed = options.run.seed.unwrap_or_else(game::fresh_seed);
    let (mut run, mut bot) = (plan.start(seed)?, plan.driver(seed));
    if let Some(at) = options.at {
        game::fast_forward(
            &mut run,
            &mut bot.take().unwrap_or_else(|| plan.bot_or("expert", seed)),
            at,
        );
    }
    keep_engine_log(common);
    let log = options.run.event_log(options.events.as_deref())?;
    let job = Job::Play { shows_title, seed: options.run.seed };
    let ending =
        game::open(world, Launch { plan, run, bot, job, quality: options.picture.quality, log })?;
    ending.report.map_or(Ok(()), |report| common.print(&report, || summary(&report)))
}

/// For reports of faults. A home that can't be written is no reason not to play.
fn keep_engine_log(common: &Common) {
    let Some(home) = common.home() else { return };
    Log::set_file(
        fs::create_dir_all(&home).and_then(|()| File::create(home.join("project-gv.log"))).ok(),
    );
}
