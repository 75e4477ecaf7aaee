//! The words for what a site gives.

use crate::ui::UiAssets;
use gv_rules::content::{Content, SiteOffer, SiteOutcome};

impl UiAssets {
    pub(in crate::ui) fn site_outcome(&self, outcome: &SiteOutcome, content: &Content) -> String {
        let with = |id, value: String| self.text.with(id, &[("value", value.into())]);
        match *outcome {
            SiteOutcome::Offer { of } => self.text.get(match of {
                SiteOffer::Upgrades => "site-gives-upgrade",
                SiteOffer::Mutations => "site-gives-mutation",
                SiteOffer::Blessings => "site-gives-blessing",
            }),
            SiteOutcome::Item { ref id } => self.item_name(id.id(), content),
            SiteOutcome::Effect { ref id } => self.effect_name(id.id(), content),
            SiteOutcome::Heal { share } => with("site-gives-hp", self.bonus(share)),
            SiteOutcome::ScoreBonus { share } => with("site-gives-score", self.bonus(share)),
            SiteOutcome::Curse { .. } => self.text.get("site-gives-curse"),
            SiteOutcome::Reveal { secrets } => {
                self.text.get(if secrets { "site-gives-secret" } else { "site-gives-map" })
            }
            SiteOutcome::CallBoss { reward } => with("site-gives-boss", reward.to_string()),
        }
    }
}
