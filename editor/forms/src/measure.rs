use gv_rules::{
    content::{Content, Grant},
    dps::{Targets, measure},
    time::ticks,
};
use std::sync::Arc;

/// As the `dps` command has them by default.
const CROWD: u32 = 30;
const SECONDS: f32 = 60.0;

/// An artifact's damage a second at each level, in words. It takes a moment.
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
