//! All that `balance` has found, in the shape of its JSON.

use super::{comparison::Comparison, row::Row, runs::Runs, targets, usage::Usage};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Findings {
    #[serde(flatten)]
    pub(super) first: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) second: Option<Summary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) comparison: Option<Comparison>,
}

/// The findings about one set of data.
#[derive(Serialize)]
pub(super) struct Summary {
    pub(super) rows: Vec<Row>,
    pub(super) expert_runs: usize,
    pub(super) won_runs: usize,
    #[serde(flatten)]
    pub(super) usage: Usage,
}

impl Findings {
    pub(super) fn of(first: &Runs, second: Option<&Runs>) -> Self {
        Self {
            first: Summary::of(first),
            second: second.map(Summary::of),
            comparison: second.map(|second| Comparison::of(first, second)),
        }
    }

    /// The first set's summary, and the second's if there is one.
    pub(super) fn summaries(&self) -> impl Iterator<Item = &Summary> {
        [&self.first].into_iter().chain(&self.second)
    }
}

impl Summary {
    fn of(runs: &Runs) -> Self {
        Self {
            rows: targets::rows(runs),
            expert_runs: runs.of_expert().count(),
            won_runs: runs.of_expert().filter(|it| it.is_won()).count(),
            usage: Usage::of(runs),
        }
    }

    pub(super) fn row(&self, id: &str) -> Option<&Row> {
        self.rows.iter().find(|it| it.id == id)
    }
}
