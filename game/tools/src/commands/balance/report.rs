//! The findings as an HTML page, with each figure drawn inside its confidence interval.

use super::{
    comparison::{Comparison, Difference},
    findings::Findings,
    measure::Measure,
    row::Row,
    runs::Runs,
    statistics::Estimate,
    text,
    usage::Entry,
};
use crate::report::{
    Page, chart, colour, labelled,
    markup::{each, escaped, format_number},
    section,
};
use itertools::Itertools;
use std::cmp::Reverse;

/// `second_set` holds the flags that made the second set of data.
pub(super) fn page(findings: &Findings, runs: &Runs, second_set: &str) -> Page {
    let first = &findings.first;
    let mut lead = format!(
        "Bots played the arena <code>{}</code> by the real rules, from seed {}. The expert won {} of \
         its {} runs",
        escaped(&runs.arena),
        runs.counts.seed,
        first.won_runs,
        first.expert_runs
    );
    lead += &each(&findings.second, |second| {
        let (won, all, flags) = (second.won_runs, second.expert_runs, escaped(second_set));
        format!(", and {won} of {all} with the second set of data, <code>{flags}</code>")
    });
    let mut sections = Vec::from_iter(findings.comparison.as_ref().map(differences));
    sections.extend((0..first.usage.tables().len()).map(|nth| usage(findings, nth)));
    sections.push(targets(findings));
    Page { lead: lead + ".", sections }
}

fn card(class: &str, head: &str, rows: &str) -> String {
    if rows.is_empty() {
        return String::new();
    }
    format!(
        "<div class='card'><table class='lined {class}'><thead><tr>{head}<tbody>{rows}</table></div>"
    )
}

fn differences(comparison: &Comparison) -> String {
    let head = "<th>Of<td class='label'>Measure<td>First<td>Second<td>Difference<td>\
                <td class='brief'>Adjusted p<td class='brief'>Beyond chance";
    let highlights = card("", head, &each(comparison.highlights(), difference));
    let of_bots = comparison.differences.iter().filter(|it| it.subject.kind == "bots");
    let of_bots = of_bots.sorted_by_key(|it| (&it.subject.id, it.subject.measure));
    let verdict = comparison.verdict();
    let lead = "Each bot as the default hero. A bar is the 95% interval of that one difference, so \
                among many some miss the line of zero by chance. The adjusted p allows for that.";
    format!("<section><h2>What differs</h2><p>{verdict}</p>{highlights}</section>")
        + &section("The bots' results", lead, &card("", head, &each(of_bots, difference)))
}

fn difference(it: &Difference) -> String {
    let Difference { subject, first, second, difference, beyond_chance, .. } = it;
    let (low, high) = difference.bounds().unwrap_or((difference.value, difference.value));
    // The measures have different units, so each row has its own scale.
    let reach = 1.1 * low.abs().max(high.abs()).max(f64::EPSILON);
    let bounds = each(difference.bounds(), |(low, high)| {
        format!("({} to {})", format_number(low), format_number(high))
    });
    let (class, verdict) = if *beyond_chance { ("beyond c6", "yes") } else { ("c10", "no") };
    format!(
        "<tr class='{class}'><th><bdi>{}</bdi> <small>({})</small><td class='label'>{}<td>{}<td>{}\
         <td>{} <small>{bounds}</small><td class='bar'>{}<td>{}<td>{verdict}",
        escaped(&subject.name),
        subject.kind,
        subject.measure.label(),
        format_number(first.value),
        format_number(second.value),
        format_number(difference.value),
        chart::interval(difference.value, difference.bounds(), [-reach, reach]),
        it.adjusted_p_text()
    )
}

/// The `nth` table of the usage, with the second set's figures under the first's.
fn usage(findings: &Findings, nth: usize) -> String {
    let (kind, measures, _) = findings.first.usage.tables()[nth];
    let sets = Vec::from_iter(findings.summaries().map(|it| it.usage.tables()[nth].2));
    let all = sets.iter().copied().flatten().unique_by(|it| &it.id);
    let rows = each(all.sorted_by_key(|it| Reverse(it.runs)), |Entry { id, name, .. }| {
        let of_sets = || sets.iter().map(|set| set.iter().find(|it| it.id == *id));
        let runs = of_sets().map(|it| it.map_or(0, |it| it.runs)).join("<br>");
        let cells = each(measures, |measure| {
            let figures = of_sets().map(|entry| entry.and_then(|it| it.figures[measure]));
            format!("<td>{}", each(figures.enumerate(), |(set, it)| figure(it, set)))
        });
        format!("<tr><th><bdi>{}</bdi><td class='count'>{runs}{cells}", escaped(name))
    });
    let heads = each(measures, |it| format!("<td class='words'>{}", it.label()));
    let table = card("estimates", &format!("<th><td class='count'>runs{heads}"), &rows);
    let heading = kind[..1].to_uppercase() + &kind[1..];
    section(&heading, &usage_lead(findings, measures), &table)
}

fn usage_lead(findings: &Findings, measures: &[Measure]) -> String {
    let meanings = each(measures, |it| format!("<br><b>{}</b>: {}", it.label(), it.meaning()));
    let key = each(&findings.second, |_| {
        format!(
            "<br>{} &ensp;{}",
            labelled("First set", &colour(0)),
            labelled("Second set", &colour(1))
        )
    });
    format!(
        "From the {} runs in which the expert chose its opening. Each scale is from 0 to 100%, and a \
         bar is a 95% confidence interval.{meanings}{key}",
        findings.first.usage.usage_runs
    )
}

fn figure(estimate: Option<Estimate>, set: usize) -> String {
    let Some(estimate) = estimate else { return "<div><small>–</small></div>".into() };
    format!(
        "<div class='{}' title='{}, from {} runs'>{}{}</div>",
        colour(set),
        text::estimate(estimate),
        estimate.runs,
        format_number(estimate.value),
        chart::interval(estimate.value, estimate.bounds(), [0.0, 100.0])
    )
}

fn targets(findings: &Findings) -> String {
    let result = |row: Option<&Row>| {
        let Some(row) = row else { return "<td>".into() };
        let (class, mark) = if row.is_met() { ("good", '✓') } else { ("bad", '✗') };
        let (value, names) = (row.value_text(), escaped(&row.names.join(", ")));
        format!(
            "<td class='words'><span class='{class}'>{mark} {value}</span> <small>{names}</small>"
        )
    };
    let all = findings.summaries().flat_map(|it| &it.rows).unique_by(|it| &it.id);
    let rows = each(all, |row| {
        let results = each(findings.summaries(), |it| result(it.row(&row.id)));
        format!("<tr><th class='measure'>{}<td>{}{results}", escaped(&row.measure), row.target())
    });
    let names: &[_] = if findings.second.is_some() { &["First", "Second"] } else { &["Result"] };
    let head =
        format!("<th>Measure<td>Target{}", each(names, |it| format!("<td class='words'>{it}")));
    section(
        "Targets",
        "What the game aims for, and whether these runs meet it.",
        &card("", &head, &rows),
    )
}
