//! The clock of a reward's moment, such as the opening of a chest.

use crate::ui::{Screen, UiContext, widgets::dawn};
use gv_rules::{run::OfferKind, time::Tick};

/// A moment plays once. Offers of one kind that follow each other share it, as a reroll, a purchase
/// and a chest's second upgrade do.
#[derive(Clone, Copy, Default)]
pub(in crate::ui) struct RevealClock {
    offer: Option<(OfferKind, Tick)>,
    /// The seconds since it began. Skipping it jumps ahead.
    pub(super) age: f32,
    /// The seconds since the cards were last dealt, or were last uncovered.
    pub(super) screen_age: f32,
    /// Whether the cards have been dealt again since it began.
    pub(super) is_redealt: bool,
}

impl RevealClock {
    pub(in crate::ui) fn update(&mut self, ctx: &UiContext) {
        let offer = ctx.run.offer().map(|offer| (offer.kind, ctx.run.now()));
        if ctx.is_new_run || offer != self.offer {
            *self = Self { offer, ..Self::default() };
        }
        if ctx.screen() == Screen::Cards {
            if ctx.screen_age < self.screen_age {
                self.skip();
                (self.screen_age, self.is_redealt) = (0.0, true);
            }
            self.age += ctx.screen_age - self.screen_age;
            self.screen_age = ctx.screen_age;
        }
    }

    /// Jumps to where the longest moment, the dawn, has ended.
    pub(in crate::ui) fn skip(&mut self) {
        self.age = self.age.max(dawn::SECONDS);
    }
}
