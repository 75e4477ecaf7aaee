//! The `bench` command. It times a dense crowd among the props, which is refilled to a constant
//! size while a late-game build kills it.

mod results;
mod ticks;

use crate::options::{Common, PictureOptions, load_world};
use clap::{ArgGroup, Args, value_parser};
use gv_client::{
    app::{self, Benchmark, Job, LaunchOptions},
    state::{self, Plan},
    window::Window,
};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    content::{Artifact, Content, Grade, Grant, MAX_MONSTERS, Scenario, Slot},
    run::{Cheat, Setup},
    time::ticks,
};
use results::{FrameResults, Results};
use std::f32::consts::PI;

/// The time on the run's clock, in seconds. It is night, and monsters are tough enough for a
/// late-game build.
const START_SECONDS: f32 = 720.0;
/// The seconds that the crowd gets to close in on the hero before anything is timed.
const WARM_UP_SECONDS: f32 = 12.0;
/// The space between the crowd and the arena's edge, in metres.
const MARGIN: f32 = 5.0;
const BOT: &str = "idle";

#[derive(Args)]
#[command(group = ArgGroup::new("window").args(["size", "quality"]).multiple(true).requires("render"))]
pub(super) struct Options {
    /// The size at which the crowd is held
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(0..=i64::from(MAX_MONSTERS)))]
    monsters: u32,
    /// Also time whole frames in a window, count draw calls and measure memory
    #[arg(long)]
    render: bool,
    /// Then play on for so long, at four seconds a frame, to see whether memory grows
    #[arg(long, value_name = "N", default_value_t = 0, requires = "render", value_parser = value_parser!(u32).range(0..=600))]
    minutes: u32,
    /// And then start again so many times
    #[arg(long, value_name = "N", default_value_t = 0, requires = "render", value_parser = value_parser!(u32).range(0..=1000))]
    restarts: u32,
    #[command(flatten)]
    picture: PictureOptions,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let Options { monsters, render, minutes, restarts, picture } = options;
    let mut game_data =
        load_world(files, None, Some(&Window { size: picture.size, vsync: false }))?;
    // Each monster gets at least a square metre. A crowd too large for the arena would pile up,
    // which would be a different test.
    let arena = &mut game_data.levels[0].arena;
    arena.radius = arena.radius.max((monsters as f32 / PI).sqrt() + MARGIN);
    let give = late_build(&game_data.content);
    let scenario =
        Scenario { props: true, invulnerable: true, crowd: monsters, give, ..Scenario::default() };
    let setup = Setup { scenario: Some(scenario), ..Setup::default() };
    let plan = Plan::new(&game_data, setup, Some(BOT.into()));
    let (mut run, mut bot) = (plan.start(0)?, plan.bot_or(BOT, 0));
    run.cheat(Cheat::Skip(ticks(START_SECONDS))).map_err(Failure::Usage)?;
    state::fast_forward(&mut run, &mut bot, ticks(START_SECONDS + WARM_UP_SECONDS));

    let ticks = ticks::time(&mut run, &mut bot, &game_data.files);
    let mut results = Results { monsters, ticks, frames: None };
    if render {
        let job = Job::Bench(Benchmark::new(minutes, restarts));
        let launch = LaunchOptions::unattended(job, plan, run, bot, picture.quality);
        let app_output = app::run(game_data.assets()?, game_data, launch)?;
        results.frames = Some(FrameResults::of(&app_output.measurements));
    }
    common.print(&results, || results.to_text())
}

/// Fills every slot at the top level, with the first artifacts by id. Half the attacks are combos.
fn late_build(content: &Content) -> Vec<Grant> {
    let cards = &content.rules.cards;
    let fill = |slot| {
        let of_kind = move |is_combo| {
            let matches =
                move |it: &Artifact| it.slot == slot && (it.grade == Grade::Combo) == is_combo;
            content.artifacts.iter().filter(move |(_, artifact)| matches(artifact))
        };
        let slots = cards.slots(slot);
        of_kind(true).take(slots.div_ceil(2)).chain(of_kind(false)).take(slots).map(|(id, it)| {
            Grant { artifact: content.artifacts.name(id).into(), level: cards.top_level(it) }
        })
    };
    fill(Slot::Attack).chain(fill(Slot::Passive)).collect()
}
