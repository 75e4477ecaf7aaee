//! What a measuring command has found, as tables to read.

use super::{CommandLine, Study, balance, damage};
use crate::{Cell, Sheet};
use serde_json::Value as Json;

#[derive(Debug)]
pub struct Findings {
    pub summary: String,
    /// Each table with its title. There is at least one.
    pub sheets: Vec<(&'static str, Sheet)>,
    /// What the command said about the data.
    pub warnings: String,
}

impl Findings {
    pub(super) fn read(line: &CommandLine, json: &str, warnings: String) -> Result<Self, String> {
        let json: Json = serde_json::from_str(json)
            .map_err(|cause| format!("The game's answer can't be read: {cause}"))?;
        let (summary, sheets) = match line.study {
            Study::Sweep => damage::sweep(&json, &line.targets),
            Study::Artifacts => damage::artifacts(&json, &line.targets),
            Study::Optimize => damage::best_picks(&json, &line.targets),
            Study::Balance => balance::tables(&json),
        };
        Ok(Self { summary, sheets, warnings })
    }
}

/// A summary, and the tables with their titles.
pub(super) type Tables = (String, Vec<(&'static str, Sheet)>);

pub(super) fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_default()
}

/// Returns a cell with so many decimals, which is empty if there is no number.
pub(super) fn figure(value: &Json, decimals: usize) -> Cell {
    value.as_f64().map(|it| Cell::number(it, format!("{it:.decimals$}"))).unwrap_or_default()
}
