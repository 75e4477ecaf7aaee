//! The tables of `dps` and `optimize`, which have a row for each build.

use super::findings::{Tables, figure, items, text};
use crate::{Cell, Heading, Sheet, Tone};
use serde_json::Value as Json;

/// The damage follows the column that names the build.
const DAMAGE: usize = 1;

pub(super) fn sweep(json: &Json, targets: &str) -> Tables {
    let builds = items(&json["builds"]);
    let swept = json["builds"][0]["sweep"].as_object().and_then(|it| it.keys().next());
    let name = |build: &Json| match swept.map(|path| &build["sweep"][path]) {
        Some(value) => match value.as_f64() {
            Some(number) => Cell::number(number, number.to_string()),
            None => Cell::text(text(value)),
        },
        None => Cell::text(text(&build["give"])),
    };
    let heading = swept.map_or(Heading::new("build", ""), |path| Heading::new("value", path));
    let sheet = sheet(builds, heading, builds.iter().map(name), targets);
    let build = text(&json["builds"][0]["give"]);
    let mut summary = format!("{build} against {}.", target_name(json, targets));
    if swept.is_some()
        && builds.len() > 1
        && sheet.rows.windows(2).all(|it| it[0][1..] == it[1][1..])
    {
        summary += " The value makes no difference to this build on these targets.";
    }
    (summary, vec![("Builds", sheet)])
}

pub(super) fn artifacts(json: &Json, targets: &str) -> Tables {
    let builds = items(&json["builds"]);
    // The artifact that changes is the last of each build.
    let parts = |build: &Json| {
        let (partners, own) =
            text(&build["give"]).rsplit_once(',').unwrap_or(("", text(&build["give"])));
        (partners.to_owned(), Cell::text(own))
    };
    let names = builds.iter().map(|it| parts(it).1);
    let mut sheet = sheet(builds, Heading::new("artifact", "Its id and level."), names, targets);
    sheet.sort_by(DAMAGE);
    let partners = parts(&json["builds"][0]).0;
    let with = if partners.is_empty() { "alone".into() } else { format!("with {partners}") };
    let summary = format!("Each artifact {with}, against {}.", target_name(json, targets));
    (summary, vec![("Builds", sheet)])
}

pub(super) fn best_picks(json: &Json, targets: &str) -> Tables {
    let builds = [std::slice::from_ref(json), items(&json["runners_up"])].concat();
    let ranks = (1..=builds.len()).map(|it| Cell::number(it as f64, it.to_string()));
    let mut sheet = sheet(&builds, Heading::new("rank", ""), ranks, targets);
    let at = DAMAGE + 1 + usize::from(is_timed(targets));
    let headings = [
        Heading::new("build", "What is held at the end."),
        Heading::new("picks", "The cards in the order in which they are taken."),
    ];
    sheet.headings.splice(at..at, headings);
    for (row, build) in sheet.rows.iter_mut().zip(&builds) {
        let repeated = |same: &[Json]| match same.len() {
            1 => text(&same[0]).to_owned(),
            count => format!("{} ×{count}", text(&same[0])),
        };
        let picks = items(&build["picks"]).chunk_by(Json::eq).map(repeated);
        let picks = Vec::from_iter(picks).join(", ");
        row.splice(at..at, [text(&build["build"]).replace(',', ", "), picks].map(Cell::text));
    }
    let (tried, against) = (&json["tried"], target_name(json, targets));
    let summary = match json["exhaustive"] == true {
        true => format!("The best of all {tried} builds against {against}."),
        false => format!("The best of {tried} builds against {against}. A better one may exist."),
    };
    (summary, vec![("Builds", sheet)])
}

/// A number of dummies never dies. Nor do the command's default targets.
fn is_timed(targets: &str) -> bool {
    !targets.is_empty() && targets.parse::<f64>().is_err()
}

fn target_name(json: &Json, targets: &str) -> String {
    let dummy = text(&json["dummy"]);
    match targets.split_once(':') {
        Some((_, count)) => format!("{} × {dummy}", count.trim()),
        None if is_timed(targets) => dummy.into(),
        None => format!("{targets} dummies ({dummy})").trim_start().into(),
    }
}

/// Makes a table of builds, and leaves out the columns that say nothing about any of them.
fn sheet(
    builds: &[Json],
    first: Heading,
    names: impl Iterator<Item = Cell>,
    targets: &str,
) -> Sheet {
    let mut sheet = Sheet::new(vec![first], names.map(|name| vec![name]).collect());
    let mut add = |title, help, cell: &dyn Fn(&Json) -> Cell| {
        let cells = Vec::from_iter(builds.iter().map(cell));
        if cells.iter().any(|it| !it.text.is_empty()) {
            sheet.headings.push(Heading::new(title, help));
            sheet.rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
        }
    };
    add("damage a second", "Against targets that never die.", &|it| figure(&it["total"], 1));
    if is_timed(targets) {
        add("time to kill", "One marked ~ is estimated from an hour of fighting.", &time_to_kill);
    }
    add("of which", "The damage a second of each part of the build.", &shares);
    add("notes", "What adds nothing against dummies.", &notes);
    if sheet.headings.len() > DAMAGE {
        sheet.add_bars(DAMAGE);
    }
    sheet
}

fn time_to_kill(build: &Json) -> Cell {
    let mark = if build["time_to_kill_is_estimate"] == true { "~" } else { "" };
    match build["time_to_kill"].as_f64() {
        Some(seconds) => Cell::number(seconds, format!("{mark}{seconds:.1} s")),
        None => Cell::number(f64::INFINITY, "never".into()).in_tone(Tone::Faint),
    }
}

fn shares(build: &Json) -> Cell {
    let groups = ["by_artifact", "by_mutation", "other_damage"].map(|it| build[it].as_object());
    let rates = groups.into_iter().flatten().flatten();
    let parts = Vec::from_iter(rates.map(|(id, rate)| format!("{id} {}", figure(rate, 0).text)));
    if parts.len() > 1 { Cell::text(parts.join(", ")) } else { Cell::default() }
}

fn notes(build: &Json) -> Cell {
    let note = |it: &Json| format!("{}: {}", text(&it["id"]), text(&it["message"]));
    Cell::text(Vec::from_iter(items(&build["unmet"]).iter().map(note)).join("; "))
}
