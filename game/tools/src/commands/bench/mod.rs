//! Times a packed crowd, held at its size among the props while a late build kills it.

mod figures;
mod ticks;

use crate::options::{Common, PictureOptions, load_world};
use clap::{ArgGroup, Args, value_parser};
use figures::{Figures, FrameFigures};
use gv_client::{
    app::{self, Job, Launch, Stopwatch},
    state::{self, Plan},
    window::Window,
};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    content::{Artifact, Content, Grade, Grant, MOST_MONSTERS, Scenario, Slot},
    run::{Cheat, Setup},
    time::ticks,
};
use std::f32::consts::PI;

/// Seconds on the clock: it is night, and monsters are as tough as a late build needs.
const LATE: f32 = 720.0;
/// Seconds for the crowd to close in on the hero before anything is timed.
const SETTLING: f32 = 12.0;
/// Metres of arena beyond the crowd.
const MARGIN: f32 = 5.0;
const BOT: &str = "idle";

#[derive(Args)]
#[command(group = ArgGroup::new("window").args(["size", "quality"]).multiple(true).requires("render"))]
pub(super) struct Options {
    /// The size at which the crowd is held
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(0..=i64::from(MOST_MONSTERS)))]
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
    let mut world = load_world(files, None, Some(&Window { size: picture.size, vsync: false }))?;
    // A square metre each, or a crowd too large for the arena would be a heap, and not the same test.
    let arena = &mut world.levels[0].arena;
    arena.radius = arena.radius.max((monsters as f32 / PI).sqrt() + MARGIN);
    let give = late_build(&world.content);
    let scenario =
        Scenario { props: true, invulnerable: true, crowd: monsters, give, ..Scenario::default() };
    let setup = Setup { scenario: Some(scenario), ..Setup::default() };
    let plan = Plan::new(&world, setup, Some(BOT.into()));
    let (mut run, mut bot) = (plan.start(0)?, plan.bot_or(BOT, 0));
    run.cheat(Cheat::Skip(ticks(LATE))).map_err(Failure::Usage)?;
    state::fast_forward(&mut run, &mut bot, ticks(LATE + SETTLING));

    let ticks = ticks::time(&mut run, &mut bot, &world.files);
    let mut figures = Figures { monsters, ticks, frames: None };
    if render {
        let job = Job::Bench(Stopwatch::new(minutes, restarts));
        let launch = Launch::unattended(job, plan, run, bot, picture.quality);
        let ending = app::open(world.assets()?, world, launch)?;
        figures.frames = Some(FrameFigures::of(&ending.readings));
    }
    common.print(&figures, || figures.in_words())
}

/// Every slot filled at the top level, with the first artifacts by id. Half the attacks are combos.
fn late_build(content: &Content) -> Vec<Grant> {
    let cards = &content.rules.cards;
    let fill = |slot| {
        let of_kind = move |is_combo| {
            let suits =
                move |it: &Artifact| it.slot == slot && (it.grade == Grade::Combo) == is_combo;
            content.artifacts.iter().filter(move |(_, artifact)| suits(artifact))
        };
        let slots = cards.slots(slot);
        of_kind(true).take(slots.div_ceil(2)).chain(of_kind(false)).take(slots).map(|(id, it)| {
            Grant { artifact: content.artifacts.name(id).into(), level: cards.top_level(it) }
        })
    };
    fill(Slot::Attack).chain(fill(Slot::Passive)).collect()
}
