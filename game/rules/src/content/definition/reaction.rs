//! What a monster does by itself, beside attacking.

use super::{Asset, AssetKind, Colour, Condition, Limit, Payload, Trigger};
use crate::content::load::{Checker, number};
use schemars::JsonSchema;
use serde::Deserialize;

/// What a monster does for itself or its neighbours. It never hurts the hero, since all that does
/// has a telegraph.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    /// When it acts: `timer`, `start`, `hurt`, `shield_break` or `about_to_die`.
    pub(crate) trigger: Trigger,
    /// It acts only if this holds. A timer stays ready until it does.
    #[serde(rename = "if")]
    pub(crate) condition: Option<Condition>,
    /// The chance that it acts when it is triggered, from 0 to 1.
    #[serde(default = "number::one", with = "number::Fraction")]
    pub(crate) chance: f32,
    /// Seconds after it acts in which it can't again.
    #[serde(default, with = "number::Real::<true, 86_400>")]
    pub(crate) cooldown: f32,
    /// The most times that one monster does it; 0 for no limit.
    #[serde(default, with = "number::Integer::<0, 1_000>")]
    pub(crate) uses: u32,
    /// Metres within which monsters are healed, shielded and affected; 0 for only itself.
    #[serde(default, with = "number::Real::<true, 30>")]
    pub radius: f32,
    /// What happens. What is for the hero in an attack is for those monsters here, and its `heal` and
    /// `shield` grow with the monster's HP.
    pub payload: Payload,
    /// The colour of its light.
    #[serde(default)]
    pub colour: Colour,
    /// Played when it acts.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub sound: Option<Asset>,
}

impl Reaction {
    /// Whether it heals the living. A dying monster's reaction with no radius reaches none.
    pub fn heals(&self) -> bool {
        let reaches_living = self.radius > 0.0 || !matches!(self.trigger, Trigger::AboutToDie);
        reaches_living && self.payload.healing(1, 1.0) > 0.0
    }

    pub(crate) fn limit(&self) -> Limit {
        let uses = if matches!(self.trigger, Trigger::Start) { 1 } else { self.uses };
        Limit { cooldown: self.cooldown, stock: 1, uses }
    }

    pub(super) fn check(&mut self, check: &mut Checker) {
        use Trigger::{AboutToDie, Hurt, ShieldBreak, Start, Timer};
        check.limit_to_one_level();
        self.trigger.check(check);
        if !matches!(self.trigger, Timer { .. } | Start | Hurt | ShieldBreak | AboutToDie) {
            let cause =
                "a monster reacts to `timer`, `start`, `hurt`, `shield_break` and `about_to_die`";
            check.error("trigger", cause);
        }
        Condition::check(&mut self.condition, check);
        if self.condition.as_ref().is_some_and(|it| it.describes_victim() || it.asks_of_source()) {
            check.error("if", "a monster's reaction has no victim and no source");
        }
        self.payload.check(check);
        check.asset("sound", &mut self.sound, AssetKind::Sound);
    }
}
