//! Gives a run the input and the choices of a context's script.

use super::context::Script;
use gv_rules::{
    bot::Bot,
    run::{Choice, Event, Input, OfferKind, Run},
    time::{TICKS_PER_SECOND, Tick},
};
use std::{
    iter::{Cycle, Peekable},
    slice::Iter,
};

pub(super) struct Player<'a> {
    script: &'a Script,
    bot: Option<Bot>,
    picks: Cycle<Iter<'a, usize>>,
    visits: Peekable<Iter<'a, Tick>>,
    dealings: Iter<'a, Choice>,
}

impl<'a> Player<'a> {
    pub(super) fn new(script: &'a Script) -> Self {
        let bot = script.bot.as_ref().map(|name| Bot::named(name, 1).unwrap());
        Self {
            script,
            bot,
            picks: script.picks.iter().cycle(),
            visits: script.visits.iter().peekable(),
            dealings: script.dealings.iter(),
        }
    }

    /// Makes one choice or plays one tick.
    pub(super) fn play<'r>(&mut self, run: &'r mut Run) -> &'r [Event] {
        let (Script { walk, dodge_every, .. }, now) = (self.script, run.now());
        if self.visits.next_if(|&&from| now >= from && run.allows(Choice::Interact)).is_some() {
            return run.choose(Choice::Interact);
        }
        match (run.offer(), &mut self.bot) {
            (Some(offer), _) if matches!(offer.kind, OfferKind::Shop | OfferKind::Talk) => {
                run.choose(self.dealings.next().copied().unwrap_or(Choice::Skip))
            }
            (Some(offer), _) => {
                let last = offer.cards.len() - 1;
                run.choose(Choice::Pick(self.picks.next().map_or(last, |&card| card.min(last))))
            }
            (None, Some(bot)) => bot.play(run),
            (None, None) => {
                let direction = walk.iter().cycle().nth((now / TICKS_PER_SECOND) as usize);
                let movement = direction.copied().unwrap_or_default().into();
                let dodge = (now + 1).is_multiple_of(*dodge_every);
                run.step(Input { movement, dodge, ..Input::default() })
            }
        }
    }
}
