//! Times the simulation, without rendering.

use super::results::{Distribution, MassDeath, TickResults};
use gv_client::{app::milliseconds, state::fast_forward};
use gv_resources::files::GameFiles;
use gv_rules::{
    bot::Bot,
    replay::{Recording, Save},
    run::{Cheat, Event},
};
use gv_storage::home::label_of;
use std::{hint::black_box, time::Instant};

pub(super) const TIMED_TICKS: usize = 1200;
/// The number of ticks between mass deaths. At one in fifty, they include the 99th percentile.
const MASS_DEATH_PERIOD: usize = 50;

pub(super) fn time(run: &mut Recording, bot: &mut Bot, files: &GameFiles) -> TickResults {
    let label = label_of(run, files, "");
    let [mut ticks, mut mass_ticks, mut deaths, mut saves, mut hashes]: [Vec<f64>; 5] =
        Default::default();
    for nth in 0..TIMED_TICKS {
        fast_forward(run, bot, run.now());
        if nth % MASS_DEATH_PERIOD == 0 {
            saves.push(timed(|| Save::of(run, Some(bot), &label)));
            hashes.push(timed(|| run.digest()));
            if let Some((time, count)) = mass_death(run.clone(), bot.clone()) {
                mass_ticks.push(time);
                deaths.push(count as f64);
            }
        }
        ticks.push(timed(|| _ = bot.play(run)));
    }
    ticks.extend(&mass_ticks);
    let [mass_ms, deaths, autosave_ms, hash_ms] =
        [mass_ticks, deaths, saves, hashes].map(|samples| Distribution::of(samples).median);
    let mass_death = MassDeath { deaths: deaths as usize, tick_ms: mass_ms };
    TickResults { tick_ms: Distribution::of(ticks), mass_death, autosave_ms, hash_ms }
}

/// Returns the milliseconds and the deaths of a tick in which an item clears the screen. The tick
/// is played on a copy of the run, so that the crowd stays dense.
fn mass_death(mut run: Recording, mut bot: Bot) -> Option<(f64, usize)> {
    let (item, _) = run.content().items.iter().find(|(_, item)| item.clears_screen)?;
    let time = timed(|| {
        // The cheat fails only in a run that is over, where nothing dies.
        let _ = run.cheat(Cheat::Use(item));
        bot.play(&mut run);
    });
    Some((time, run.events().iter().filter(|event| matches!(event, Event::Kill { .. })).count()))
}

/// Returns the milliseconds that `work` takes, not counting the drop of its result.
pub(super) fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = black_box(work());
    milliseconds(start.elapsed())
}
