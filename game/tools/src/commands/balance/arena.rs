//! The rows that say whether an arena is varied, mown down, fair and worth exploring.

use super::{
    row::{NO_LIMIT, Row, median, median_score, percent, percent_where, row},
    sample::Sample,
};
use std::collections::BTreeMap;

/// The two bots have played the same seeds.
pub(super) fn rows(arena: &str, expert: &[Sample], homebody: &[Sample]) -> Vec<Row> {
    let row = |id: &str, measure: &str, value, least, most| {
        row(&format!("arena.{arena}.{id}"), &format!("{arena}: {measure}"), value, least, most)
    };
    let mut kills = BTreeMap::<&String, f64>::new();
    for (kind, &count) in expert.iter().flat_map(|sample| &sample.report.kills) {
        *kills.entry(kind).or_default() += count as f64;
    }
    let commonest = kills.iter().max_by(|a, b| a.1.total_cmp(b.1));
    let share = commonest.and_then(|(_, &count)| percent(count, kills.values().sum()));
    let won = expert.iter().filter(|sample| sample.is_won());
    let won_kills = median(won.map(|sample| sample.report.kills.values().sum::<u64>() as f64));
    let wins = percent_where(expert, Sample::is_won);
    let score = percent(median_score(expert), median_score(homebody));
    vec![
        Row {
            names: commonest.map(|(&kind, _)| kind.clone()).into_iter().collect(),
            ..row("commonest", "the commonest kind, % of expert's kills", share, 0.0, 40.0)
        },
        row("kills", "median kills of a won run", won_kills, 30_000.0, NO_LIMIT),
        row("wins", "expert's wins, %", wins, 40.0, 85.0),
        row("sites", "expert's median score, % of homebody's", score, 125.0, NO_LIMIT),
    ]
}
