//! The findings as one table with a figure in each row, which a spreadsheet can filter or pivot.

use super::{
    comparison::{Difference, Subject},
    findings::Findings,
    row::NO_LIMIT,
    statistics::Estimate,
};
use gv_storage::spreadsheet::{Cell, Table};
use itertools::chain;

pub(super) const COLUMNS: &[&str] = &[
    "set",
    "kind",
    "id",
    "name",
    "measure",
    "value",
    "low",
    "high",
    "runs",
    "least",
    "most",
    "p",
    "adjusted_p",
    "beyond_chance",
];

pub(super) fn of(findings: &Findings) -> Table {
    let mut table = Table::new(COLUMNS);
    for (set, summary) in ["first", "second"].into_iter().zip(findings.summaries()) {
        for row in &summary.rows {
            let words =
                [set, "targets", &row.id, &row.names.join(", "), &row.measure].map(Cell::text);
            let most = Some(row.most).filter(|it| *it != NO_LIMIT);
            let numbers = [row.value, None, None, None, Some(row.least), most];
            table.push(chain(words, numbers.map(Cell::number)));
        }
        for (kind, _, entries) in summary.usage.tables() {
            for entry in entries {
                for (measure, figure) in &entry.figures {
                    let words = [set, kind, &entry.id, &entry.name, measure.key()].map(Cell::text);
                    table.push(chain(words, figure.iter().flat_map(cells)));
                }
            }
        }
    }
    for it in findings.comparison.iter().flat_map(|it| &it.differences) {
        let Difference { subject: Subject { kind, id, name, measure }, difference, .. } = it;
        let words = ["difference", kind, id, name, measure.key()].map(Cell::text);
        let numbers = [None, None, Some(it.p), Some(it.adjusted_p)].map(Cell::number);
        let verdict = Cell::text(if it.beyond_chance { "yes" } else { "no" });
        table.push(chain!(words, cells(difference), numbers, [verdict]));
    }
    table
}

fn cells(&Estimate { value, low, high, runs }: &Estimate) -> [Cell; 4] {
    [Some(value), low, high, Some(runs as f64)].map(Cell::number)
}
