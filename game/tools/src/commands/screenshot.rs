//! The `screenshot` command, which saves frames of a run as PNG files.

use super::simulate::ended_early;
use crate::{
    options::{Common, PictureOptions, RunOptions, duration},
    output::{Output, print_note, write_png},
};
use clap::{Args, ValueEnum};
use glam::UVec2;
use gv_client::{
    app::{self, Job, LaunchOptions},
    state::{self, Notice, UserState},
    ui::Screen,
    window::Window,
};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    bot::Bot,
    replay::Recording,
    run::OfferKind,
    time::{Tick, ticks},
};
use serde_json::json;
use std::path::PathBuf;

/// The seconds that are played in the window before the screenshot, so that it shows effects.
const LEAD_IN_SECONDS: f32 = 2.0;
/// The seconds that are played in search of a kind of offer, which is longer than a run to its win.
const OFFER_WAIT_SECONDS: f32 = 1200.0;

#[derive(Clone, Copy, ValueEnum)]
enum Offer {
    Level,
    Chest,
    Mutation,
    Blessing,
    Shop,
    Ending,
}

impl Offer {
    fn kind(self) -> OfferKind {
        match self {
            Self::Level => OfferKind::Level,
            Self::Chest => OfferKind::Chest,
            Self::Mutation => OfferKind::Mutation,
            Self::Blessing => OfferKind::Blessing,
            Self::Shop => OfferKind::Shop,
            Self::Ending => OfferKind::Ending,
        }
    }

    /// Plays on from an offer to the first of this kind. The search ends at a win, or at `limit`.
    fn reach(self, run: &mut Recording, bot: &mut Bot, limit: Tick) -> Result<(), Failure> {
        while run.offer().is_none_or(|offer| offer.kind != self.kind()) {
            if run.is_over() || run.now() > limit {
                return Err(Failure::Usage("this run has no such offer after that time".into()));
            }
            _ = bot.play(run);
        }
        Ok(())
    }
}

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
    /// What to show over the run; cards and a talk are the next to come
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "hud")]
    screen: Screen,
    /// With --screen cards, the kind of offer to wait for
    #[arg(long, value_name = "KIND", ignore_case = true)]
    offer: Option<Offer>,
    /// Save so many frames, 25 for each real second, with a number added to each name
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    frames: u8,
    /// The folder of text to use, such as ko [default: en]
    #[arg(long, value_name = "ID")]
    language: Option<String>,
    #[command(flatten)]
    picture: PictureOptions,
}

impl Options {
    /// Returns the output path of each frame.
    fn paths(&self) -> Vec<PathBuf> {
        let stem = self.out.file_stem().unwrap_or_default().to_string_lossy();
        let numbered = |nth| self.out.with_file_name(format!("{stem}-{nth:03}.png"));
        if self.frames == 1 {
            vec![self.out.clone()]
        } else {
            (1..=self.frames).map(numbered).collect()
        }
    }
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    if options.offer.is_some() && options.screen != Screen::Cards {
        return Err(Failure::Usage("--offer needs --screen cards".into()));
    }
    let paths = options.paths();
    paths.iter().try_for_each(|path| Output::Png.check(path))?;
    // The picture is drawn off screen, so it may be larger than the display.
    let window = Window { size: Some(UVec2::new(320, 180)), vsync: false };
    let game_data = options.run.game_data(files, Some(&window))?;
    let plan = options.run.plan(&game_data)?;
    let (mut run, mut bot) = (plan.start(plan.seed())?, plan.bot_or("expert", plan.seed()));
    if options.screen.shows_offer() {
        let is_talk = options.screen == Screen::Talk;
        let lack = if is_talk { "there is no talk" } else { "there are no cards" };
        state::fast_forward_to_offer(&mut run, &mut bot, options.at, is_talk).map_err(
            |failure| {
                let ended = ended_early(&run.report(), options.at);
                ended.map_or(failure, |message| Failure::Usage(format!("{lack}, since {message}")))
            },
        )?;
        let limit = options.at + ticks(OFFER_WAIT_SECONDS);
        options.offer.map_or(Ok(()), |offer| offer.reach(&mut run, &mut bot, limit))?;
    } else {
        state::fast_forward(&mut run, &mut bot, options.at.saturating_sub(ticks(LEAD_IN_SECONDS)));
    }
    let size = options.picture.size.unwrap_or(UVec2::new(1280, 720));
    let job = Job::screenshot(options.at, options.screen, size, options.frames.into());
    let mut launch = LaunchOptions::unattended(job, plan, run, bot, options.picture.quality);
    launch.user = UserState::open_read_only(common.given_home());
    options.screen.load_lists(&mut launch.user);
    report_bad_files(&mut launch.user);
    let assets = game_data.assets()?;
    if let Some(id) = options.language.as_ref().filter(|id| !assets.text.has_language(id)) {
        let known = assets.text.languages().collect::<Vec<_>>().join(", ");
        return Err(Failure::Usage(format!("there is no language `{id}`, only {known}")));
    }
    launch.user.settings.language =
        options.language.or(launch.user.settings.language).or(Some("en".into()));
    let app_output = app::run(assets, game_data, launch)?;
    if app_output.pictures.len() < options.frames.into() {
        return Err(Failure::System("the window closed before the picture was taken".into()));
    }
    paths.iter().zip(app_output.pictures).try_for_each(|(path, it)| write_png(path, it.into()))?;
    let files: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
    let report = app_output.report.as_ref();
    let ended = report.and_then(|report| ended_early(report, options.at));
    let result = json!({
        "file": files[0],
        "files": files,
        "ticks": report.map_or(0, |report| report.ticks),
        "outcome": report.map(|report| report.outcome),
        "ended_early": ended.is_some(),
    });
    let caveat = ended.map(|message| format!(", but {message}")).unwrap_or_default();
    common.print(&result, || format!("Saved {}{caveat}", files.join(", ")))
}

/// Prints errors in the player's folder to the terminal, since a screenshot shows no notices.
fn report_bad_files(user: &mut UserState) {
    user.home.take_errors().into_iter().for_each(print_note);
    for notice in &user.notices {
        if let Notice::BadSettings(diagnostics) = notice {
            diagnostics.iter().for_each(print_note);
        }
    }
}
