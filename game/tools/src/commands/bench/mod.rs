//! The `bench` command. It times a dense crowd among the props, which is refilled to a constant
//! size while a late-game build kills it.

mod mutations;
mod results;
mod terrain;
mod ticks;

use crate::options::{Common, PictureOptions, load_world};
use clap::{ArgGroup, Args, value_parser};
use gv_client::{
    app::{self, Benchmark, Job, LaunchOptions},
    state::{self, GameData, Plan},
    window::Window,
};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{
    arena::{Arena, Scatter},
    bot::Bot,
    content::{Artifact, Content, Grade, Grant, MAX_MONSTERS, Scenario, Slot},
    replay::Recording,
    run::{Cheat, Setup},
    time::{TICKS_PER_SECOND, Tick},
};
use results::{FrameResults, Results};
use std::f32::consts::PI;

/// The time on the run's clock. It is night, and monsters are tough enough for a late-game build.
const START: Tick = 720 * TICKS_PER_SECOND;
/// The time that the crowd gets to close in on the hero before anything is timed.
const WARM_UP_TICKS: Tick = 12 * TICKS_PER_SECOND;
/// The space between the crowd and the arena's edge, in metres.
const MARGIN: f32 = 5.0;
const BOT: &str = "idle";
/// So many seeds are tried for a real run that lasts until it has been timed.
const REAL_RUN_SEEDS: u64 = 20;

#[derive(Args)]
#[command(group = ArgGroup::new("window").args(["size", "quality"]).multiple(true).requires("render"))]
pub(super) struct Options {
    /// The size at which the crowd is held
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(0..=i64::from(MAX_MONSTERS)))]
    monsters: u32,
    /// Also compare a fight with so many mutations, drawn at random, to the same fight with none
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1000))]
    mutations: Option<u32>,
    /// The number of such draws
    #[arg(long, value_name = "N", default_value_t = 9, requires = "mutations", value_parser = value_parser!(u64).range(1..=1000))]
    sets: u64,
    /// Also compare a fight in this arena to the same fight with its ground made level and open,
    /// and time all else in the arena as it is
    #[arg(long, value_name = "ID")]
    arena: Option<String>,
    /// Time a real run of this mode, as `expert` plays it from 12:00, in place of a held crowd
    #[arg(long, value_name = "NAME", conflicts_with_all = ["monsters", "mutations", "restarts"])]
    mode: Option<String>,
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
    let Options { monsters, mutations, sets, arena, mode, render, minutes, restarts, picture } =
        options;
    let terrain = (arena.as_deref())
        .map(|id| terrain::time(load_world(files.clone(), Some(id), None)?, monsters))
        .transpose()?;
    let mut game_data =
        load_world(files, arena.as_deref(), Some(&Window { size: picture.size, vsync: false }))?;
    if arena.is_none() && mode.is_none() {
        open_ground(&mut game_data.levels[0].arena, monsters);
    }
    let stage = Stage { game_data: &game_data, monsters };
    let (plan, mut run, mut bot) = match mode {
        Some(mode) => real_run(&game_data, mode)?,
        None => {
            let plan = stage.plan(BOT, []);
            let (mut run, mut bot) = (Stage::start(&plan, 0)?, plan.bot_or(BOT, 0));
            state::fast_forward(&mut run, &mut bot, START + WARM_UP_TICKS);
            (plan, run, bot)
        }
    };
    let monsters =
        if run.setup().scenario.is_some() { monsters } else { run.monsters().len() as u32 };

    let ticks = ticks::time(&mut run, &mut bot, &game_data.files);
    let mutations = mutations.map(|it| mutations::time(&stage, it as usize, sets)).transpose()?;
    let mut results = Results { monsters, ticks, mutations, terrain, frames: None };
    if render {
        let job = Job::Bench(Benchmark::new(minutes, restarts));
        let launch = LaunchOptions::unattended(job, plan, run, bot, picture.quality);
        let app_output = app::run(game_data.assets()?, game_data, launch)?;
        results.frames = Some(FrameResults::of(&app_output.measurements));
    }
    common.print(&results, || results.to_text())
}

/// Makes the ground open and the props as dense as in a new arena, so that the figures don't follow
/// the default arena's design.
fn open_ground(arena: &mut Arena, monsters: u32) {
    *arena = Arena { scatter: Scatter::default(), ..arena.clone().flattened() };
    // Each monster gets at least a square metre. A crowd too large for the arena would pile up,
    // which would be a different test.
    arena.radius = arena.radius.max((monsters as f32 / PI).sqrt() + MARGIN);
}

/// Returns the first run of a mode that `expert` lives through, at the time when timing starts.
fn real_run(game_data: &GameData, mode: String) -> Result<(Plan, Recording, Bot), Failure> {
    let plan =
        Plan::new(game_data, Setup { mode: Some(mode), ..Setup::default() }, Some("expert".into()));
    for seed in 0..REAL_RUN_SEEDS {
        let (mut run, mut bot) = (plan.start(seed)?, plan.bot_or("expert", seed));
        state::fast_forward(&mut run, &mut bot, START);
        let mut later = run.clone();
        state::fast_forward(&mut later, &mut bot.clone(), START + 30 * TICKS_PER_SECOND);
        if !later.is_over() {
            return Ok((plan, run, bot));
        }
    }
    Err(Failure::Usage("no run of this mode lasted until 12:30".into()))
}

/// The fight that every measurement starts from.
struct Stage<'a> {
    game_data: &'a GameData,
    monsters: u32,
}

impl Stage<'_> {
    /// Plans the fight, with the late-game build and these grants too.
    fn plan(&self, bot: &str, extras: impl IntoIterator<Item = Grant>) -> Plan {
        let (mut give, crowd) = (late_build(&self.game_data.content), self.monsters);
        give.extend(extras);
        let scenario =
            Scenario { props: true, invulnerable: true, crowd, give, ..Scenario::default() };
        let setup = Setup { scenario: Some(scenario), ..Setup::default() };
        Plan::new(self.game_data, setup, Some(bot.into()))
    }

    fn start(plan: &Plan, seed: u64) -> Result<Recording, Failure> {
        let mut run = plan.start(seed)?;
        run.cheat(Cheat::Skip(START)).map_err(Failure::Usage)?;
        Ok(run)
    }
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
            Grant { id: content.artifacts.name(id).into(), level: cards.top_level(it) }
        })
    };
    fill(Slot::Attack).chain(fill(Slot::Passive)).collect()
}
