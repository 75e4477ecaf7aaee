//! Measures an artifact's damage for the Content panel.

use gv_rules::{
    content::{Content, Grant},
    dps::{Targets, measure},
    time::ticks,
};
use std::sync::Arc;

/// The crowd size and the duration are the defaults of the `dps` command.
const CROWD: u32 = 30;
const SECONDS: f32 = 60.0;

/// Returns a table of an artifact's damage a second at each level. It is slow, since it simulates.
pub fn damage_table(content: &Arc<Content>, artifact: &str) -> Result<String, String> {
    let definition = &content.artifacts[content.artifacts.require("artifact", artifact)?];
    let mut table = format!("Damage a second of {}, alone:", definition.name);
    for level in 1..=content.rules.cards.top_level(definition) {
        let build = [Grant { artifact: artifact.into(), level }];
        let total = |targets| measure(content, &build, targets, ticks(SECONDS)).map(|it| it.total);
        let (crowd, boss) = (total(Targets::Crowd(CROWD))?, total(Targets::Boss)?);
        table +=
            &format!("\nlevel {level}:  {crowd:.0} on a crowd of {CROWD},  {boss:.0} on a boss");
    }
    Ok(table)
}
