//! Measures the damage of an artifact, a mastery or a mutation for the Content panel.

use crate::{Definition, playtest::partners};
use gv_rules::{
    content::{Content, Grant, Owner},
    dps::{Measure, Targets, measure},
    time::ticks,
};
use std::sync::Arc;

/// The crowd size and the duration are the defaults of the `dps` command.
const CROWD: u32 = 30;
const SECONDS: f32 = 60.0;

/// The builds that are compared, each with its label.
type Builds = Vec<(String, Vec<Grant>)>;

/// Returns a table of damage a second, and what the dummies don't show. It is slow, since it
/// simulates.
pub fn damage_table(content: &Arc<Content>, definition: &Definition) -> Result<String, String> {
    let (subject, builds) = match definition.kind.name {
        "artifacts" => at_each_level(&definition.id, content)?,
        "masteries" => with_and_without_mastery(&definition.id, content)?,
        "mutations" => with_and_without_mutation(&definition.id, content)?,
        _ => return Err("Select an artifact, a mastery or a mutation to measure.".into()),
    };
    let (mut lines, mut notes) = (vec![format!("Damage a second of {subject}:")], Vec::new());
    for (label, build) in builds {
        let against = |targets| measure(content, &build, targets, ticks(SECONDS));
        let (crowd, Measure { total: boss, .. }) =
            (against(Targets::Crowd(CROWD))?, against(Targets::Boss)?);
        let total = crowd.total;
        lines.push(format!("{label}:  {total:.0} on a crowd of {CROWD},  {boss:.0} on a boss"));
        notes = crowd.notes();
    }
    Ok([lines, notes].concat().join("\n"))
}

fn grant(id: &str, level: u32) -> Grant {
    Grant { id: id.into(), level }
}

fn at_each_level(id: &str, content: &Content) -> Result<(String, Builds), String> {
    let artifact = &content.artifacts[content.artifacts.require("artifact", id)?];
    let levels = 1..=content.rules.cards.top_level(artifact);
    let builds = levels.map(|level| (format!("level {level}"), vec![grant(id, level)]));
    Ok((format!("{}, alone", artifact.name), builds.collect()))
}

fn with_and_without_mastery(id: &str, content: &Content) -> Result<(String, Builds), String> {
    let mastery = content.masteries.require("mastery", id)?;
    let (artifact, top) =
        (content.masteries[mastery].artifact.id(), Owner::Mastery(mastery).top_level(content));
    let subject = format!("{} at level {top}", content.artifacts[artifact].name);
    let others = vec![grant(content.artifacts.name(artifact), top)];
    Ok((subject, with_and_without(id, &content.masteries[mastery].name, others)))
}

/// Many mutations act only through other attacks, so the partners of its playtest come along.
fn with_and_without_mutation(id: &str, content: &Content) -> Result<(String, Builds), String> {
    let mutation = &content.mutations[content.mutations.require("mutation", id)?];
    let others = partners(mutation, content);
    let subject =
        if others.is_empty() { "a hero with nothing".into() } else { others.join(" and ") };
    let others = others.iter().map(|id| grant(id, 1)).collect();
    Ok((subject, with_and_without(id, &mutation.name, others)))
}

fn with_and_without(id: &str, name: &str, others: Vec<Grant>) -> Builds {
    let all = [&others[..], &[grant(id, 1)]].concat();
    vec![(format!("without {name}"), others), (format!("with {name}"), all)]
}
