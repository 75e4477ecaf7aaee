use super::options::{Common, PictureOptions, RunOptions, duration, load_world};
use crate::{
    engine::Window,
    failure::Failure,
    files::GameFiles,
    game::{self, Job, Launch, Quality},
    ui::Screen,
};
use clap::Args;
use glam::UVec2;
use gv_rules::time::{Tick, ticks};
use image::ImageFormat;
use serde_json::json;
use std::path::PathBuf;

/// Seconds that are played in the window before the picture, so that it has its effects.
const RUN_UP: f32 = 2.0;

#[derive(Args)]
pub(super) struct Options {
    #[command(flatten)]
    run: RunOptions,
    /// The time on the run's clock [default bot: expert]
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    at: Tick,
    /// The PNG to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// What to show over the run; cards are the next to be offered
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "hud")]
    screen: Screen,
    #[command(flatten)]
    picture: PictureOptions,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    // The picture is drawn off screen, so it may be larger than the display.
    let window = Window { size: Some(UVec2::new(320, 180)), vsync: false };
    let world = load_world(files, options.run.arena.as_deref(), Some(&window))?;
    let plan = options.run.plan(&world)?;
    let (mut run, mut bot) = (plan.start(plan.seed())?, plan.bot_or("expert", plan.seed()));
    if options.screen == Screen::Cards {
        game::fast_forward_to_offer(&mut run, &mut bot, options.at)?;
    } else {
        game::fast_forward(&mut run, &mut bot, options.at.saturating_sub(ticks(RUN_UP)));
    }
    let size = options.picture.size.unwrap_or(UVec2::new(1280, 720));
    let job = Job::screenshot(options.at, options.screen, size);
    let quality = Some(options.picture.quality.unwrap_or(Quality::High));
    let ending = game::open(world, Launch { plan, run, bot: Some(bot), job, quality, log: None })?;
    let picture = ending
        .picture
        .ok_or(Failure::System("the window closed before the picture was taken".into()))?;
    picture
        .save_with_format(&options.out, ImageFormat::Png)
        .map_err(|error| Failure::writing(&options.out, error))?;
    let (file, ticks) =
        (options.out.display().to_string(), ending.report.map_or(0, |report| report.ticks));
    common.print(&json!({ "file": file, "ticks": ticks }), || format!("Saved {file}"))
}
