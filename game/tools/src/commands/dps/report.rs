//! Renders [`Measurements`] as one HTML page, which needs no script and no other file.

use super::{
    chart::{self, Part, percent},
    markup::{each, escaped, format_number},
    measurements::{Measurements, Sample},
};
use gv_rules::{
    content::{Artifact, Content, Id},
    dps::{Targets, dummy},
    time::TICKS_PER_SECOND,
};

const STYLE: &str = include_str!("report.css");
/// The number of colour classes in the style sheet, which are named `c0`, `c1` and so on.
const COLOURS: usize = 12;
/// The indices of the crowd and the boss in a [`Sample`]'s measures.
const TARGETS: [usize; 2] = [0, 1];

pub(super) fn page(measurements: &Measurements, content: &Content) -> String {
    let name = |targets| {
        dummy(targets, content)
            .map_or(String::new(), |id| escaped(&content.monsters[id].name).to_string())
    };
    let target_names = [
        format!("A crowd of {} ({})", measurements.crowd, name(Targets::Crowd(measurements.crowd))),
        format!("One boss ({})", name(Targets::Boss)),
    ];
    let report = Report { measurements, content, target_names };
    let seconds = format_number(f64::from(measurements.ticks) / f64::from(TICKS_PER_SECOND));
    let sections =
        [report.side_by_side(), report.crowd_or_boss(), report.by_artifact(), report.by_level()];
    format!(
        "<!doctype html>\n<html lang='en'>\n<meta charset='utf-8'>\n\
         <meta name='viewport' content='width=device-width, initial-scale=1'>\n\
         <title>Damage a second · Project GV</title>\n<style>\n{STYLE}</style>\n\
         <header><p class='brand'>Project GV</p><h1>Damage a second</h1>\
         <p>Each build is played by the real rules for {seconds} s. The hero stands still, and the \
         dummies never move, attack or die, so dodges, knock-back and executions add nothing.</p>\
         </header>\n{}\n</html>\n",
        sections.join("\n")
    )
}

struct Report<'a> {
    measurements: &'a Measurements,
    content: &'a Content,
    target_names: [String; 2],
}

impl Report<'_> {
    fn side_by_side(&self) -> String {
        let panels = each(TARGETS, |target| {
            let max = highest(&self.measurements.builds, target);
            let rows = each(self.lettered(), |(letter, build)| {
                let parts = build.artifacts.iter().map(|&(id, _)| Part {
                    name: &self.content.artifacts[id].name,
                    class: self.colour(id),
                    value: self.rate(build, id, target),
                });
                let (bar, total) =
                    (chart::stack(parts, max), format_number(build.totals()[target]));
                format!("<div class='row'><b class='badge'>{letter}</b>{bar}<b>{total}</b></div>")
            });
            format!("<div class='card'><h3>{}</h3>{rows}</div>", self.target_names[target])
        });
        let builds = each(self.lettered(), |(letter, build)| {
            let artifacts = each(&build.artifacts, |&(id, level)| {
                format!("<span>{} <small>{level}</small></span>", self.title(id))
            });
            format!("<li><b class='badge'>{letter}</b><div>{artifacts}</div></li>")
        });
        format!(
            "<section><h2>Side by side</h2><ul class='builds'>{builds}</ul>\
             <div class='pair'>{panels}</div></section>"
        )
    }

    fn crowd_or_boss(&self) -> String {
        let points: Vec<_> = self.lettered().map(|(letter, it)| (letter, it.totals())).collect();
        format!(
            "<section><h2>One boss against a crowd</h2>\
             <p>Builds to the right clear a crowd, and builds near the top bring down a boss.</p>\
             <div class='card'>{}</div></section>",
            chart::scatter(&points, &self.target_names)
        )
    }

    fn by_artifact(&self) -> String {
        let builds = each(self.lettered(), |(letter, build)| {
            let rows = each(&build.artifacts, |&(id, level)| {
                let cells = each(TARGETS, |target| self.share(build, id, target));
                format!("<tr><th>{}<td>{level}{cells}", self.title(id))
            });
            let totals = each(build.totals(), |it| format!("<td>{}<td><td>", format_number(it)));
            format!("<tbody><tr class='sum'><th><b class='badge'>{letter}</b><td>{totals}{rows}")
        });
        let heads = each(&self.target_names, |name| format!("<td>{name}<td><td>Share"));
        format!(
            "<section><h2>By artifact</h2>\
             <p>What a passive adds is counted with the artifacts that it strengthens.</p>\
             <div class='card'><table><thead><tr><th>Artifact<td>Level{heads}{builds}</table></div>\
             </section>"
        )
    }

    fn share(&self, build: &Sample, id: Id<Artifact>, target: usize) -> String {
        let (value, total) = (self.rate(build, id, target), build.totals()[target]);
        let part = Part { name: &self.content.artifacts[id].name, class: self.colour(id), value };
        let bar = chart::stack([part].into_iter(), total);
        format!(
            "<td>{}<td class='bar'>{bar}<td>{:.0}%",
            format_number(value),
            percent(value, total)
        )
    }

    fn by_level(&self) -> String {
        let deals_damage = |levels: &[Sample]| levels.iter().any(|it| it.totals() != [0.0; 2]);
        let by_level =
            || self.measurements.by_level.iter().filter(|(_, levels)| deals_damage(levels));
        let max = TARGETS.map(|target| highest(by_level().flat_map(|(_, levels)| levels), target));
        let cards = each(by_level(), |(id, levels)| {
            let is_given = |level| {
                self.measurements.builds.iter().any(|it| it.artifacts.contains(&(*id, level)))
            };
            let charts = each(TARGETS, |target| {
                let values: Vec<_> = levels.iter().map(|level| level.totals()[target]).collect();
                let columns = chart::columns(&values, max[target], is_given);
                format!(
                    "<figure>{columns}<figcaption>{}</figcaption></figure>",
                    self.target_names[target]
                )
            });
            format!(
                "<div class='card ladder {}'><h3>{}</h3>{charts}</div>",
                self.colour(*id),
                self.title(*id)
            )
        });
        format!(
            "<section><h2>By level</h2><p>Each artifact that deals damage by itself. The crowd's \
             charts share one scale, and the boss's another. Solid columns are the levels in the \
             builds above.</p><div class='pair'>{cards}</div></section>"
        )
    }

    /// Labels the builds A to Z, and with numbers after that.
    fn lettered(&self) -> impl Iterator<Item = (String, &Sample)> {
        let letters = ('A'..='Z').map(String::from).chain((27..).map(|it: u32| it.to_string()));
        letters.zip(&self.measurements.builds)
    }

    fn rate(&self, build: &Sample, id: Id<Artifact>, target: usize) -> f64 {
        build.measures[target]
            .by_artifact
            .get(self.content.artifacts.name(id))
            .map_or(0.0, |it| *it)
    }

    fn colour(&self, id: Id<Artifact>) -> String {
        let place = self.measurements.by_level.iter().position(|(other, _)| *other == id);
        format!("c{}", place.unwrap_or(0) % COLOURS)
    }

    fn title(&self, id: Id<Artifact>) -> String {
        let name = escaped(&self.content.artifacts[id].name);
        format!("<i class='swatch {}'></i><bdi>{name}</bdi>", self.colour(id))
    }
}

fn highest<'a>(samples: impl IntoIterator<Item = &'a Sample>, target: usize) -> f64 {
    samples.into_iter().map(|it| it.totals()[target]).fold(0.0, f64::max)
}
