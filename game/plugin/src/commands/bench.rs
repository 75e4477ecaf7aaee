//! Times a packed crowd, held at its size among the props while a full build kills it.

use super::options::{Common, PictureOptions, load_world};
use crate::{
    engine::Window,
    failure::Failure,
    files::GameFiles,
    game::{self, Job, Launch, Plan},
};
use clap::{Args, value_parser};
use gv_rules::{
    bot::Bot,
    content::{Content, Grade, Grant, Slot},
    run::{Run, Setup},
    scenario::{MOST_MONSTERS, Scenario},
    time::{Tick, ticks},
};
use serde::Serialize;
use std::time::Instant;

/// Seconds for the crowd to close in on the hero before anything is timed.
const SETTLING: f32 = 12.0;
const TIMED_TICKS: Tick = 1200;
const TIMED_FRAMES: usize = 120;

#[derive(Args)]
pub(super) struct Options {
    /// The size at which the crowd is held
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(0..=i64::from(MOST_MONSTERS)))]
    monsters: u32,
    /// Also time whole frames in a window, and count draw calls
    #[arg(long)]
    render: bool,
    #[command(flatten)]
    picture: PictureOptions,
}

#[derive(Serialize)]
struct Timings {
    monsters: u32,
    tick_ms: Spread,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame_ms: Option<Spread>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draw_calls: Option<usize>,
    /// Those of the 3D scene, without the interface.
    #[serde(skip_serializing_if = "Option::is_none")]
    scene_draw_calls: Option<usize>,
}

#[derive(Serialize)]
struct Spread {
    median: f64,
    p99: f64,
}

impl Spread {
    fn of(mut samples: Vec<f64>) -> Self {
        samples.sort_by(f64::total_cmp);
        let at = |share: f64| {
            samples.get((samples.len() as f64 * share) as usize).copied().unwrap_or(0.0)
        };
        Self { median: at(0.5), p99: at(0.99) }
    }
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let world =
        load_world(files, None, Some(&Window { size: options.picture.size, vsync: false }))?;
    let give = full_build(&world.content);
    let scenario = Scenario {
        props: true,
        invulnerable: true,
        crowd: options.monsters,
        give,
        ..Scenario::default()
    };
    let plan = Plan::new(&world, Setup { scenario: Some(scenario), ..Setup::default() }, None);
    let (mut run, mut bot) = (plan.start(0)?, plan.bot_or("idle", 0));
    game::fast_forward(&mut run, &mut bot, ticks(SETTLING));
    let tick_ms = Spread::of((0..TIMED_TICKS).map(|_| time_tick(&mut run, &mut bot)).collect());
    let mut timings = Timings {
        monsters: options.monsters,
        tick_ms,
        frame_ms: None,
        draw_calls: None,
        scene_draw_calls: None,
    };
    if options.render {
        let launch =
            Launch::unattended(Job::bench(TIMED_FRAMES), plan, run, bot, options.picture.quality);
        let frames = game::open(world.assets()?, world, launch)?.frames;
        timings.frame_ms =
            Some(Spread::of(frames.iter().map(|frame| frame.milliseconds).collect()));
        timings.draw_calls = frames.iter().map(|frame| frame.draw_calls).max();
        timings.scene_draw_calls = frames.iter().map(|frame| frame.scene_draw_calls).max();
    }
    common.print(&timings, || timings.in_words())
}

/// Every slot filled at the top level, with the first artifacts by id.
fn full_build(content: &Content) -> Vec<Grant> {
    let cards = &content.rules.cards;
    let fill = |slot| {
        (content.artifacts.iter())
            .filter(move |(_, artifact)| artifact.slot == slot && artifact.grade != Grade::Combo)
            .take(cards.slots(slot))
            .map(|(id, _)| Grant {
                artifact: content.artifacts.name(id).into(),
                level: cards.levels,
            })
    };
    fill(Slot::Attack).chain(fill(Slot::Passive)).collect()
}

fn time_tick(run: &mut Run, bot: &mut Bot) -> f64 {
    game::fast_forward(run, bot, run.now());
    let start = Instant::now();
    bot.play(run);
    start.elapsed().as_secs_f64() * 1000.0
}

impl Timings {
    fn in_words(&self) -> String {
        let spread =
            |it: &Spread| format!("{:.3} ms (99th percentile {:.3} ms)", it.median, it.p99);
        let frames = self.frame_ms.as_ref().zip(self.draw_calls);
        let frames =
            frames.map(|(ms, calls)| format!("; a frame {}; {calls} draw calls", spread(ms)));
        format!(
            "{} monsters: a tick takes {}{}",
            self.monsters,
            spread(&self.tick_ms),
            frames.unwrap_or_default()
        )
    }
}
