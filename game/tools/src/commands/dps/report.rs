//! A [`Study`] as one HTML page, which needs no script and no other file.

use super::{
    chart::{self, Part, percent},
    markup::{each, escaped, figure},
    study::{Sample, Study},
};
use gv_rules::{
    content::{Artifact, Content, Id},
    dps::{Targets, dummy},
    time::TICKS_PER_SECOND,
};

const STYLE: &str = include_str!("report.css");
/// The style sheet has so many colours, `c0` and on.
const COLOURS: usize = 12;
/// Places in a [`Sample`]'s measures.
const SIDES: [usize; 2] = [0, 1];

pub(super) fn page(study: &Study, content: &Content) -> String {
    let name = |targets| {
        dummy(targets, content)
            .map_or(String::new(), |id| escaped(&content.monsters[id].name).to_string())
    };
    let foes = [
        format!("A crowd of {} ({})", study.crowd, name(Targets::Crowd(study.crowd))),
        format!("One boss ({})", name(Targets::Boss)),
    ];
    let report = Report { study, content, foes };
    let seconds = figure(f64::from(study.ticks) / f64::from(TICKS_PER_SECOND));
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
    study: &'a Study,
    content: &'a Content,
    foes: [String; 2],
}

impl Report<'_> {
    fn side_by_side(&self) -> String {
        let panels = each(SIDES, |side| {
            let most = highest(&self.study.builds, side);
            let rows = each(self.lettered(), |(letter, build)| {
                let parts = build.held.iter().map(|&(id, _)| Part {
                    name: &self.content.artifacts[id].name,
                    class: self.colour(id),
                    value: self.rate(build, id, side),
                });
                let (bar, total) = (chart::stack(parts, most), figure(build.totals()[side]));
                format!("<div class='row'><b class='badge'>{letter}</b>{bar}<b>{total}</b></div>")
            });
            format!("<div class='card'><h3>{}</h3>{rows}</div>", self.foes[side])
        });
        let builds = each(self.lettered(), |(letter, build)| {
            let held = each(&build.held, |&(id, level)| {
                format!("<span>{} <small>{level}</small></span>", self.title(id))
            });
            format!("<li><b class='badge'>{letter}</b><div>{held}</div></li>")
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
            chart::scatter(&points, &self.foes)
        )
    }

    fn by_artifact(&self) -> String {
        let builds = each(self.lettered(), |(letter, build)| {
            let rows = each(&build.held, |&(id, level)| {
                let cells = each(SIDES, |side| self.share(build, id, side));
                format!("<tr><th>{}<td>{level}{cells}", self.title(id))
            });
            let totals = each(build.totals(), |it| format!("<td>{}<td><td>", figure(it)));
            format!("<tbody><tr class='sum'><th><b class='badge'>{letter}</b><td>{totals}{rows}")
        });
        let heads = each(&self.foes, |foe| format!("<td>{foe}<td><td>Share"));
        format!(
            "<section><h2>By artifact</h2>\
             <p>What a passive adds is counted with the artifacts that it strengthens.</p>\
             <div class='card'><table><thead><tr><th>Artifact<td>Level{heads}{builds}</table></div>\
             </section>"
        )
    }

    fn share(&self, build: &Sample, id: Id<Artifact>, side: usize) -> String {
        let (value, total) = (self.rate(build, id, side), build.totals()[side]);
        let part = Part { name: &self.content.artifacts[id].name, class: self.colour(id), value };
        let bar = chart::stack([part].into_iter(), total);
        format!("<td>{}<td class='bar'>{bar}<td>{:.0}%", figure(value), percent(value, total))
    }

    fn by_level(&self) -> String {
        let deals_damage = |levels: &[Sample]| levels.iter().any(|it| it.totals() != [0.0; 2]);
        let ladders = || self.study.ladders.iter().filter(|(_, levels)| deals_damage(levels));
        let most = SIDES.map(|side| highest(ladders().flat_map(|(_, levels)| levels), side));
        let cards = each(ladders(), |(id, levels)| {
            let is_given =
                |level| self.study.builds.iter().any(|it| it.held.contains(&(*id, level)));
            let charts = each(SIDES, |side| {
                let values: Vec<_> = levels.iter().map(|level| level.totals()[side]).collect();
                let columns = chart::columns(&values, most[side], is_given);
                format!("<figure>{columns}<figcaption>{}</figcaption></figure>", self.foes[side])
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

    /// Builds are A to Z, and numbered from there on.
    fn lettered(&self) -> impl Iterator<Item = (String, &Sample)> {
        let letters = ('A'..='Z').map(String::from).chain((27..).map(|it: u32| it.to_string()));
        letters.zip(&self.study.builds)
    }

    fn rate(&self, build: &Sample, id: Id<Artifact>, side: usize) -> f64 {
        build.measures[side].by_artifact.get(self.content.artifacts.name(id)).map_or(0.0, |it| *it)
    }

    fn colour(&self, id: Id<Artifact>) -> String {
        let place = self.study.ladders.iter().position(|(other, _)| *other == id);
        format!("c{}", place.unwrap_or(0) % COLOURS)
    }

    fn title(&self, id: Id<Artifact>) -> String {
        let name = escaped(&self.content.artifacts[id].name);
        format!("<i class='swatch {}'></i><bdi>{name}</bdi>", self.colour(id))
    }
}

fn highest<'a>(samples: impl IntoIterator<Item = &'a Sample>, side: usize) -> f64 {
    samples.into_iter().map(|it| it.totals()[side]).fold(0.0, f64::max)
}
