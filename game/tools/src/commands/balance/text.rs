//! The findings as Markdown tables.

use super::{
    comparison::{Comparison, Difference},
    findings::Findings,
    row::Row,
    statistics::Estimate,
    usage::Usage,
};
use crate::report::markup::format_number;
use itertools::{Itertools, chain};

pub(super) fn of(findings: &Findings, only_arena: bool) -> String {
    let Findings { first, second, comparison } = findings;
    let mut wins =
        format!("The won runs are {} of `expert`'s {}", first.won_runs, first.expert_runs);
    if let Some(second) = second {
        wins += &format!(", and with the second set {} of {}", second.won_runs, second.expert_runs);
    }
    let mut parts = vec![targets(findings), wins + "."];
    match comparison {
        Some(comparison) => parts.extend(differences(comparison)),
        None if only_arena => {}
        None => parts.extend(usage(&first.usage)),
    }
    parts.join("\n\n")
}

fn table(head: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let lines = [head.join(" | "), head.iter().map(|_| "---").join(" | ")];
    chain(lines, rows.map(|it| it.join(" | "))).map(|it| format!("| {it} |")).join("\n")
}

fn targets(Findings { first, second, .. }: &Findings) -> String {
    let met = |row: &Row| String::from(if row.is_met() { "yes" } else { "**no**" });
    let rows = first.rows.iter().map(|row| {
        let other = second.iter().map(|it| it.row(&row.id));
        let other = other.flat_map(|it| it.map_or(Default::default(), |it| [it.result(), met(it)]));
        chain([row.measure.clone(), row.result(), row.target(), met(row)], other).collect()
    });
    let head = ["measure", "result", "target", "met", "second", "met"];
    table(&head[..if second.is_some() { 6 } else { 4 }], rows)
}

fn usage(usage: &Usage) -> Vec<String> {
    let lead = format!(
        "From the {} runs in which `expert` chose its opening, with 95% confidence intervals:",
        usage.usage_runs
    );
    let tables = usage.tables().into_iter().map(|(kind, measures, entries)| {
        let head = Vec::from_iter(chain([kind, "runs"], measures.iter().map(|it| it.label())));
        let rows = entries.iter().map(|entry| {
            let figures = entry.figures.values().map(|it| it.map_or("none".into(), estimate));
            chain([entry.id.clone(), entry.runs.to_string()], figures).collect()
        });
        table(&head, rows)
    });
    chain([lead], tables).collect()
}

fn differences(comparison: &Comparison) -> Vec<String> {
    let rows = comparison.highlights().map(|it| {
        let Difference { subject, first, second, difference, beyond_chance, .. } = it;
        vec![
            format!("{}/{}", subject.kind, subject.id),
            subject.measure.label().into(),
            format_number(first.value),
            format_number(second.value),
            estimate(*difference),
            it.adjusted_p_text(),
            if *beyond_chance { "**yes**" } else { "no" }.into(),
        ]
    });
    let head = ["of", "measure", "first", "second", "difference", "adjusted p", "beyond chance"];
    chain([comparison.verdict()], comparison.highlights().next().map(|_| table(&head, rows)))
        .collect()
}

/// Writes an estimate like `85 (64 to 95)`.
pub(super) fn estimate(estimate: Estimate) -> String {
    let value = format_number(estimate.value);
    match estimate.bounds() {
        Some((low, high)) => format!("{value} ({} to {})", format_number(low), format_number(high)),
        None => value,
    }
}
