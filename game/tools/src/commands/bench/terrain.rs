//! Measures what an arena's shape adds to a tick. Both fights have the arena's own monsters.

use super::{
    BOT, START, Stage, WARM_UP_TICKS,
    results::Distribution,
    ticks::{TIMED_TICKS, timed},
};
use gv_client::state::{GameData, fast_forward};
use gv_resources::failure::Failure;
use serde::Serialize;

/// The fights take turns of so many ticks, so that a slow spell of the machine falls on both.
const TURN_TICKS: usize = 60;

/// The times are medians.
#[derive(Serialize)]
pub(super) struct TerrainResults {
    arena: String,
    tick_ms: f64,
    open_tick_ms: f64,
    ratio: f64,
}

pub(super) fn time(mut game_data: GameData, monsters: u32) -> Result<TerrainResults, Failure> {
    let shaped = game_data.levels[0].arena.clone();
    let mut start = |arena| -> Result<_, Failure> {
        game_data.levels[0].arena = arena;
        let plan = Stage { game_data: &game_data, monsters }.plan(BOT, []);
        let (mut run, mut bot) = (Stage::start(&plan, 0)?, plan.bot_or(BOT, 0));
        fast_forward(&mut run, &mut bot, START + WARM_UP_TICKS);
        Ok((run, bot, Vec::new()))
    };
    let mut fights = [start(shaped.clone())?, start(shaped.clone().flattened())?];
    for _ in 0..TIMED_TICKS / TURN_TICKS {
        for (run, bot, times) in &mut fights {
            for _ in 0..TURN_TICKS {
                let now = run.now();
                fast_forward(run, bot, now);
                times.push(timed(|| _ = bot.play(run)));
            }
        }
    }
    let [tick_ms, open_tick_ms] = fights.map(|(.., times)| Distribution::of(times).median);
    Ok(TerrainResults { arena: shaped.id, tick_ms, open_tick_ms, ratio: tick_ms / open_tick_ms })
}

impl TerrainResults {
    pub(super) fn line(&self) -> String {
        let Self { arena, tick_ms, open_tick_ms, ratio } = self;
        format!(
            "a tick in {arena} against open ground: {ratio:.2}×, {tick_ms:.3} ms against {open_tick_ms:.3}"
        )
    }
}
