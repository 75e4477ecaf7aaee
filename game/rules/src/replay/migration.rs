//! Brings what an older release stored up to today's rules.
//!
//! There is one set of rules, and a file carries its own content. So where a fault has been corrected,
//! the file's content gets the switch that brings the old behaviour back.

use super::{input_log::InputLog, origin::Origin};

/// Appended to the `rules.toml` of a file of rules version 1.
const VERSION_1: &str = "
[compatibility]
whole_tick_periods = true
max_hp_effects_heal = true
no_summoned_bosses = true
bosses_attack_unseen = true
shop_opens_on_approach = true
trials_escalate = true
trials_can_be_farmed = true
props_on_trial_goals = true
";

/// `rules` is the version that wrote the file.
pub(super) fn migrate(rules: u32, origin: &mut Origin, log: Option<&mut InputLog>) {
    if rules < 2 {
        origin.content.append_to_rules(VERSION_1);
        // These hashed Rust's structs, so the run is verified by its results alone.
        log.into_iter().for_each(InputLog::distrust_hashes);
    }
}
