//! Switches that bring back behaviour which has since been corrected.

use schemars::JsonSchema;
use serde::Deserialize;

/// Behaviour of the first release that has since been corrected. The game switches these on in the
/// content of that release's replays and saves, so that they play as they were recorded.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Compatibility {
    /// Whether the periods of attacks and effects are rounded to whole ticks.
    pub(crate) whole_tick_periods: bool,
    /// Whether an effect that raises maximum HP heals by as much, for good.
    pub(crate) max_hp_effects_heal: bool,
    /// Whether a boss that a brood or an event calls for is left out.
    pub(crate) no_summoned_bosses: bool,
    /// Whether a boss attacks from off screen, and is out of reach even while it attacks.
    pub(crate) bosses_attack_unseen: bool,
    /// Whether the shop opens by itself when the hero walks up to a merchant.
    pub(crate) shop_opens_on_approach: bool,
    /// Whether the night falls and bosses enrage in a trial.
    pub(crate) trials_escalate: bool,
    /// Whether a trial's endless waves and filler cards pay score and gold.
    pub(crate) trials_can_be_farmed: bool,
    /// Whether props may stand on a trial's totem or on a place to reach.
    pub(crate) props_on_trial_goals: bool,
}
