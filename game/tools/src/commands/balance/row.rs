//! One line of the table, and the statistics that the lines share.

use super::sample::Sample;
use serde::Serialize;

/// The `most` of a target that has none. JSON has no infinity.
pub(super) const NO_LIMIT: f64 = f64::MAX;

#[derive(Serialize)]
pub(super) struct Row {
    /// A stable id, which stays the same if the measure is reworded.
    pub(super) id: String,
    pub(super) measure: String,
    /// The measured value, or `None` if no run got that far.
    pub(super) value: Option<f64>,
    pub(super) least: f64,
    pub(super) most: f64,
    /// The ids of the definitions that the value is about.
    pub(super) names: Vec<String>,
}

impl Row {
    pub(super) fn is_met(&self) -> bool {
        self.value.is_some_and(|it| (self.least..=self.most).contains(&it))
    }

    pub(super) fn value_text(&self) -> String {
        self.value.map_or("none".into(), |it| format!("{}", (it * 10.0).round() / 10.0))
    }

    pub(super) fn result(&self) -> String {
        let value = self.value_text();
        if self.names.is_empty() { value } else { format!("{value} ({})", self.names.join(", ")) }
    }

    pub(super) fn target(&self) -> String {
        let least = self.least;
        match self.most {
            NO_LIMIT => format!("{least} or more"),
            most if most == least => least.to_string(),
            most => format!("{least} to {most}"),
        }
    }
}

pub(super) fn row(id: &str, measure: &str, value: Option<f64>, least: f64, most: f64) -> Row {
    Row { id: id.into(), measure: measure.into(), value, least, most, names: Vec::new() }
}

/// Makes a row for a target of "about" a figure, which means within 25% of it.
pub(super) fn about(id: String, measure: String, value: Option<f64>, figure: f64) -> Row {
    row(&id, &measure, value, figure * 0.75, figure * 1.25)
}

pub(super) fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}

pub(super) fn median_score(samples: &[Sample]) -> f64 {
    median(samples.iter().map(|sample| sample.report.score as f64)).unwrap_or(0.0)
}

pub(super) fn percent(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| 100.0 * part / whole)
}

pub(super) fn percent_where(
    samples: &[Sample],
    predicate: impl Fn(&Sample) -> bool,
) -> Option<f64> {
    percent(samples.iter().filter(|sample| predicate(sample)).count() as f64, samples.len() as f64)
}
