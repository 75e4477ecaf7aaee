//! The tables of `balance`.

use super::findings::{Tables, figure, items, text};
use crate::{Cell, Heading, Sheet, Tone};
use serde_json::Value as Json;

/// The key of each share that is counted for a card or a hero, and what it is a share of.
const USAGE: [(&str, &str); 6] = [
    ("offered", "Runs that were offered it, or started with it."),
    ("taken", "Runs that held it at some time."),
    ("pick_rate", "Runs that took it, of those that had the choice."),
    ("win_rate", "Won runs, of those that held it."),
    ("in_wins", "Runs that held it, of those that were won."),
    ("damage_share", "The damage of its own attacks, in the runs that held it."),
];
const INTERVAL: &str = "The 95% confidence interval.";

pub(super) fn tables(json: &Json) -> Tables {
    let wins = |set: &Json| format!("{} of {} runs", set["won_runs"], set["expert_runs"]);
    let mut summary = format!("The expert bot won {}", wins(json));
    let mut sheets = vec![("Targets", targets(json))];
    let kinds = ["Heroes", "Artifacts", "Mutations"];
    sheets.extend(kinds.map(|kind| (kind, usage(items(&json[kind.to_lowercase()])))));
    if let Some(comparison) = json.get("comparison") {
        let all = items(&comparison["differences"]);
        let beyond = all.iter().filter(|it| it["beyond_chance"] == true).count();
        summary += &format!(
            ", and {} with the second set. Differences beyond chance: {beyond} of {}, on {} seeds",
            wins(&json["second"]),
            all.len(),
            comparison["seeds"]
        );
        sheets.insert(0, ("Differences", differences(all)));
    }
    (summary + ".", sheets)
}

fn targets(json: &Json) -> Sheet {
    let second = json.get("second").map(|it| items(&it["rows"]));
    let mut headings =
        vec![Heading::new("measure", ""), Heading::new("result", "Red if it misses.")];
    headings.extend(second.map(|_| Heading::new("second set", "Red if it misses.")));
    headings.extend([Heading::new("target", ""), Heading::new("about", "")]);
    let row = |row: &Json| {
        let bound = |key: &str| row[key].as_f64().unwrap_or_default();
        let (least, most) = (bound("least"), bound("most"));
        let result = |value: &Json| {
            let is_met = value.as_f64().is_some_and(|it| (least..=most).contains(&it));
            let cell = if value.is_null() { Cell::text("none") } else { figure(value, 1) };
            cell.in_tone(if is_met { Tone::Plain } else { Tone::Alert })
        };
        let other = second.map(|rows| rows.iter().find(|it| it["id"] == row["id"]));
        let target = match most {
            f64::MAX => format!("{least} or more"),
            _ if most == least => least.to_string(),
            _ => format!("{least} to {most}"),
        };
        let names = Vec::from_iter(items(&row["names"]).iter().map(text)).join(", ");
        let mut cells = vec![Cell::text(text(&row["measure"])), result(&row["value"])];
        cells.extend(other.map(|it| it.map(|it| result(&it["value"])).unwrap_or_default()));
        cells.extend([Cell::text(target), Cell::text(names).in_tone(Tone::Faint)]);
        cells
    };
    Sheet::new(headings, items(&json["rows"]).iter().map(row).collect())
}

fn usage(entries: &[Json]) -> Sheet {
    let is_counted = |key: &str| entries.iter().any(|it| it.get(key).is_some());
    let measures = Vec::from_iter(USAGE.into_iter().filter(|(key, _)| is_counted(key)));
    let mut headings = vec![Heading::new("id", ""), Heading::new("runs", "Runs that held it.")];
    for (key, help) in &measures {
        let both = [Heading::new("%", help), Heading::new("range", INTERVAL)];
        headings.extend(both.map(|it| Heading { group: key.replace('_', " "), ..it }));
    }
    let row = |entry: &Json| {
        let figures = measures.iter().flat_map(|(key, _)| estimate(&entry[key], 0));
        [Cell::text(text(&entry["id"])), figure(&entry["runs"], 0)]
            .into_iter()
            .chain(figures)
            .collect()
    };
    Sheet::new(headings, entries.iter().map(row).collect())
}

fn differences(all: &[Json]) -> Sheet {
    let headings = [
        ("of", ""),
        ("measure", "A share is in percent."),
        ("yours", "With the data that is open in the editor."),
        ("second set", "With what it is compared with."),
        ("second − yours", "For a share, in percentage points."),
        ("range", INTERVAL),
        ("adjusted p", "It allows for the number of measures."),
        ("beyond chance", "Whether the adjusted p is 0.05 or less."),
    ];
    let row = |it: &Json| {
        let [difference, range] = estimate(&it["difference"], 1);
        let verdict = match it["beyond_chance"] == true {
            true => Cell::text("yes").in_tone(Tone::Alert),
            false => Cell::text("no").in_tone(Tone::Faint),
        };
        vec![
            Cell::text(format!("{}/{}", text(&it["kind"]), text(&it["id"]))),
            Cell::text(text(&it["measure"]).replace('_', " ")),
            figure(&it["first"]["value"], 1),
            figure(&it["second"]["value"], 1),
            difference,
            range,
            figure(&it["adjusted_p"], 3),
            verdict,
        ]
    };
    let headings = headings.map(|(title, help)| Heading::new(title, help));
    Sheet::new(headings.into(), all.iter().map(row).collect())
}

/// Returns a value and its confidence interval.
fn estimate(estimate: &Json, decimals: usize) -> [Cell; 2] {
    let [value, low, high] = ["value", "low", "high"].map(|it| figure(&estimate[it], decimals));
    let range = low.number.map(|_| format!("{} to {}", low.text, high.text));
    [value, Cell::text(range.unwrap_or_default()).in_tone(Tone::Faint)]
}
