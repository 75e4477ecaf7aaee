//! Lets a bot play ahead without rendering.

use gv_resources::failure::Failure;
use gv_rules::{
    bot::Bot,
    replay::Recording,
    time::{Tick, ticks},
};
use gv_storage::crash;

/// Plays until tick `until` is reached with no cards on offer, or until the run is over.
pub fn fast_forward(run: &mut Recording, bot: &mut Bot, until: Tick) {
    while !run.is_over() && (run.now() < until || run.offer().is_some()) {
        crash::with_crash_replay(run, |run| _ = bot.play(run));
    }
}

/// Plays until the first offer at or after a tick.
pub fn fast_forward_to_offer(
    run: &mut Recording,
    bot: &mut Bot,
    from: Tick,
) -> Result<(), Failure> {
    const MAX_WAIT_SECONDS: f32 = 600.0;
    while run.now() < from || run.offer().is_none() {
        if run.is_over() || run.now() > from + ticks(MAX_WAIT_SECONDS) {
            return Err(Failure::Usage("this run offers no cards after that time".into()));
        }
        crash::with_crash_replay(run, |run| _ = bot.play(run));
    }
    Ok(())
}
