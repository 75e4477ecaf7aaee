//! What comes of a site, a keyword or a contract.

use super::{
    Event, OfferKind, combat::status::AppliedEffect, director::Director, tick::Simulation,
};
use crate::content::{SiteOffer, SiteOutcome, load::number};

impl Simulation<'_> {
    pub(super) fn apply_outcomes(&mut self, outcomes: &[SiteOutcome]) {
        let ctx = &mut self.ctx;
        for outcome in outcomes {
            let (player, difficulty) = (&mut *self.player, &mut self.spawning.difficulty);
            match *outcome {
                SiteOutcome::Offer { of } => player.offers.enqueue(match of {
                    SiteOffer::Upgrades => OfferKind::Chest,
                    SiteOffer::Mutations => OfferKind::Mutation,
                    SiteOffer::Blessings => OfferKind::Blessing,
                }),
                SiteOutcome::Item { ref id } => {
                    self.world.use_item(id.id(), player, self.horde, ctx)
                }
                SiteOutcome::Effect { ref id } => {
                    player.hero.apply_effect(
                        AppliedEffect { effect: id.id(), level: 1, owner: None },
                        ctx,
                    );
                }
                SiteOutcome::Heal { share } => player.hero.heal(player.hero.stats.max_hp * share),
                SiteOutcome::ScoreBonus { share } => {
                    player.score.site_bonus = (player.score.site_bonus + share).min(number::MAX);
                }
                SiteOutcome::Curse { by } => {
                    difficulty.curse = difficulty.curse.compounded(by, 1.0)
                }
                SiteOutcome::Reveal { secrets } => {
                    let hidden = self.world.sites.iter_mut().filter(|it| !it.is_seen);
                    for state in hidden.filter(|it| ctx.content.sites[it.kind].secret == secrets) {
                        state.is_seen = true;
                        ctx.events
                            .push(Event::SiteFound { site: state.kind, position: state.position });
                    }
                }
                SiteOutcome::CallBoss { reward } => {
                    if let Director::Survival(bosses) = self.director {
                        bosses.call(reward, self.horde, ctx);
                    }
                }
            }
        }
    }
}
