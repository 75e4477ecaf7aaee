use super::options::{Common, PictureOptions, RunOptions, duration};
use crate::{
    engine::Window,
    failure::Failure,
    files::GameFiles,
    game::{self, Desk, Job, Launch},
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
    /// Save so many frames, 25 for each real second, with a number added to each name
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    frames: u8,
    /// The folder of text to use, such as ko [default: en]
    #[arg(long, value_name = "ID")]
    language: Option<String>,
    #[command(flatten)]
    picture: PictureOptions,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    // The picture is drawn off screen, so it may be larger than the display.
    let window = Window { size: Some(UVec2::new(320, 180)), vsync: false };
    let world = options.run.world(files, Some(&window))?;
    let plan = options.run.plan(&world)?;
    let (mut run, mut bot) = (plan.start(plan.seed())?, plan.bot_or("expert", plan.seed()));
    if options.screen == Screen::Cards {
        game::fast_forward_to_offer(&mut run, &mut bot, options.at)?;
    } else {
        game::fast_forward(&mut run, &mut bot, options.at.saturating_sub(ticks(RUN_UP)));
    }
    let size = options.picture.size.unwrap_or(UVec2::new(1280, 720));
    let job = Job::screenshot(options.at, options.screen, size, options.frames.into());
    let mut launch = Launch::unattended(job, plan, run, bot, options.picture.quality);
    launch.desk = Desk::open(common.given_home());
    launch.desk.list_for(options.screen);
    let assets = world.assets()?;
    if let Some(id) = options.language.as_ref().filter(|id| !assets.text.serves(id)) {
        let known = assets.text.languages().collect::<Vec<_>>().join(", ");
        return Err(Failure::Usage(format!("there is no language `{id}`, only {known}")));
    }
    launch.desk.settings.language =
        options.language.or(launch.desk.settings.language).or(Some("en".into()));
    let ending = game::open(assets, world, launch)?;
    if ending.pictures.len() < options.frames.into() {
        return Err(Failure::System("the window closed before the picture was taken".into()));
    }
    let mut files = Vec::new();
    for (nth, picture) in (1..).zip(&ending.pictures) {
        let stem = options.out.file_stem().unwrap_or_default().to_string_lossy();
        let numbered = options.out.with_file_name(format!("{stem}-{nth:03}.png"));
        let path = if options.frames == 1 { &options.out } else { &numbered };
        picture
            .save_with_format(path, ImageFormat::Png)
            .map_err(|error| Failure::writing(path, error))?;
        files.push(path.display().to_string());
    }
    let ticks = ending.report.map_or(0, |report| report.ticks);
    let result = json!({ "file": files[0], "files": files, "ticks": ticks });
    common.print(&result, || format!("Saved {}", files.join(", ")))
}
