//! The HTML page of a sweep: a line for each build, over the values of the last `--sweep`.

use super::{builds::Build, sweep::Sweep};
use crate::{
    dummies::{self, Figures, build_name},
    report::{
        Page,
        chart::{self, Series},
        colour, labelled,
        markup::{each, escaped, format_number},
        section,
    },
};
use gv_rules::{dps::Targets, time::Tick};

/// There is at least one sweep. The last one's values change fastest in `builds`.
pub(super) fn page(
    sweeps: &[Sweep],
    builds: &[Build],
    figures: &[Figures],
    targets: Targets,
    ticks: Tick,
) -> Page {
    let (across, others) = (&sweeps[sweeps.len() - 1], &sweeps[..sweeps.len() - 1]);
    let steps = across.values();
    let names = builds.iter().step_by(steps.len()).map(|build| {
        let values = others.iter().zip(&build.variant.values);
        let values = each(values, |(sweep, value)| format!("; {} = {value}", sweep.path));
        build_name(&build.order, &build.variant.content) + &values
    });
    let lines: Vec<_> = names.zip(figures.chunks(steps.len())).enumerate().collect();

    let cards = |label: &str, value: fn(&Figures) -> Option<f64>, text: fn(&Figures) -> String| {
        let series = Vec::from_iter(lines.iter().map(|(nth, (name, figures))| Series {
            name: name.clone(),
            class: colour(*nth),
            values: figures.iter().map(value).collect(),
        }));
        let chart = chart::lines(&steps, &series, ["Value", label]);
        let heads = each(&steps, |step| format!("<td>{}", escaped(step)));
        let rows = each(&lines, |(nth, (name, figures))| {
            let cells = each(*figures, |it| format!("<td>{}", text(it)));
            format!("<tr><th>{}{cells}", labelled(name, &colour(*nth)))
        });
        format!(
            "<div class='card'><h3><code>{}</code></h3>{chart}</div>\
             <div class='card'><table class='lined'><thead><tr><th>Build{heads}<tbody>{rows}</table></div>",
            escaped(&across.path)
        )
    };
    let damage =
        cards("Damage a second", |it| Some(it.measure.total), |it| format_number(it.measure.total));
    let kill = each(figures[0].kill, |_| {
        cards("Seconds", Figures::kill_seconds, |it| each(it.kill, dummies::time_text))
    });
    let title = escaped(&dummies::title(targets, &builds[0].variant.content));
    let sections = vec![
        section("By value", &format!("{title}."), &damage),
        section("Time to kill", dummies::KILL_METHOD, &kill),
    ];
    Page { lead: dummies::method(ticks), sections }
}
