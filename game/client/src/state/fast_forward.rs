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

/// Plays until the first offer of cards, or the first talk, at or after a tick.
pub fn fast_forward_to_offer(
    run: &mut Recording,
    bot: &mut Bot,
    from: Tick,
    is_talk: bool,
) -> Result<(), Failure> {
    const MAX_WAIT_SECONDS: f32 = 600.0;
    while run.now() < from || run.offer().is_none() || run.talk().is_some() != is_talk {
        if run.is_over() || run.now() > from + ticks(MAX_WAIT_SECONDS) {
            let lack = if is_talk { "has no talk" } else { "offers no cards" };
            return Err(Failure::Usage(format!("this run {lack} after that time")));
        }
        crash::with_crash_replay(run, |run| _ = bot.play(run));
    }
    Ok(())
}
