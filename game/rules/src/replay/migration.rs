//! Migrates files from older releases to the current rules.
//!
//! There is one implementation of the rules, and each file embeds its own content. So where a bug
//! has been fixed, the file's content gets a compatibility switch that restores the old behaviour.

use super::{input_log::InputLog, origin::Origin};

/// This is appended to the `rules.toml` of a file of rules version 1.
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

/// Migrates a file's origin and input log. `rules` is the version that wrote the file.
pub(super) fn migrate(rules: u32, origin: &mut Origin, log: Option<&mut InputLog>) {
    if rules < 2 {
        origin.content.append_to_rules(VERSION_1);
        // Version 1 hashed Rust structs directly, so its runs are verified by their results alone.
        log.into_iter().for_each(InputLog::skip_checkpoints);
    }
}
