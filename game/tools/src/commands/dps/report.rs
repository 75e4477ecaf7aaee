//! Renders [`Measurements`] as one HTML page, which needs no script and no other file.

use super::{
    chart::{self, Part, percent},
    markup::{each, escaped, format_number},
    measurements::{Measurements, Sample},
};
use gv_rules::{
    content::{Content, Owner},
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
    let sections = [
        report.side_by_side(),
        report.crowd_or_boss(),
        report.by_artifact(),
        report.notes(),
        report.by_level(),
        report.by_mastery(),
    ];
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
                let parts = self.parts(build).map(|(owner, _)| self.part(build, owner, target));
                let (bar, total) =
                    (chart::stack(parts, max), format_number(build.totals()[target]));
                format!("<div class='row'><b class='badge'>{letter}</b>{bar}<b>{total}</b></div>")
            });
            format!("<div class='card'><h3>{}</h3>{rows}</div>", self.target_names[target])
        });
        let builds = each(self.lettered(), |(letter, build)| {
            let artifacts = each(&build.parts, |&(owner, level)| {
                format!(
                    "<span>{} <small>{}</small></span>",
                    self.title(owner),
                    level_of(owner, level)
                )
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
            let rows = each(self.parts(build), |(owner, level)| {
                let cells = each(TARGETS, |target| self.share(build, owner, target));
                format!("<tr><th>{}<td>{}{cells}", self.title(owner), level_of(owner, level))
            });
            let totals = each(build.totals(), |it| format!("<td>{}<td><td>", format_number(it)));
            format!("<tbody><tr class='sum'><th><b class='badge'>{letter}</b><td>{totals}{rows}")
        });
        let heads = each(&self.target_names, |name| format!("<td>{name}<td><td>Share"));
        format!(
            "<section><h2>By artifact and mutation</h2>\
             <p>What a modifier adds is counted with the attacks that it strengthens.</p>\
             <div class='card'><table><thead><tr><th>Source<td>Level{heads}{builds}</table></div>\
             </section>"
        )
    }

    fn share(&self, build: &Sample, owner: Owner, target: usize) -> String {
        let (part, total) = (self.part(build, owner, target), build.totals()[target]);
        let value = part.value;
        let bar = chart::stack([part].into_iter(), total);
        format!(
            "<td>{}<td class='bar'>{bar}<td>{:.0}%",
            format_number(value),
            percent(value, total)
        )
    }

    fn notes(&self) -> String {
        let cards = each(self.lettered(), |(letter, build)| {
            let [crowd, boss] = build.measures.each_ref().map(|it| it.notes());
            let item = |note: &String, only: &str| format!("<li>{}{only}", escaped(note));
            let of_crowd = each(&crowd, |note| {
                item(
                    note,
                    if boss.contains(note) { "" } else { " <small>(the crowd only)</small>" },
                )
            });
            let of_boss = boss.iter().filter(|note| !crowd.contains(note));
            let items =
                of_crowd + &each(of_boss, |note| item(note, " <small>(the boss only)</small>"));
            if items.is_empty() {
                return items;
            }
            format!("<div class='card notes'><b class='badge'>{letter}</b><ul>{items}</ul></div>")
        });
        section(
            "Conditions and limits",
            "What a hero who stands among dummies never meets, and whom a limited modifier reaches.",
            &cards,
        )
    }

    fn by_level(&self) -> String {
        let deals_damage = |levels: &[Sample]| levels.iter().any(|it| it.totals() != [0.0; 2]);
        let by_level =
            || self.measurements.by_level.iter().filter(|(_, levels)| deals_damage(levels));
        let max = TARGETS.map(|target| highest(by_level().flat_map(|(_, levels)| levels), target));
        let cards = each(by_level(), |(id, levels)| {
            let is_given = |level| {
                self.measurements
                    .builds
                    .iter()
                    .any(|it| it.parts.contains(&(Owner::Artifact(*id), level)))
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
                self.colour(Owner::Artifact(*id)),
                self.title(Owner::Artifact(*id))
            )
        });
        section(
            "By level",
            "Each artifact that deals damage by itself, with no mastery. The crowd's charts share \
             one scale, and the boss's another. Solid columns are the levels in the builds above.",
            &cards,
        )
    }

    fn by_mastery(&self) -> String {
        let cards = each(&self.measurements.by_mastery, |mastered| {
            let (mastery, _) = mastered.parts[0];
            let mut ladders = self.measurements.by_level.iter();
            let ladder = ladders.find(|(id, _)| Some(*id) == mastery.artifact(self.content));
            let plain =
                ladder.and_then(|(_, levels)| levels.last()).map_or([0.0; 2], Sample::totals);
            let rows = each(TARGETS, |target| {
                let [without, with] =
                    [plain, mastered.totals()].map(|it| format_number(it[target]));
                format!("<tr><th>{}<td>{without}<td>{with}", self.target_names[target])
            });
            format!(
                "<div class='card'><h3>{}</h3><table><thead><tr><th><td>Without<td>With\
                 <tbody>{rows}</table></div>",
                self.title(mastery)
            )
        });
        section("By mastery", "Each artifact alone at its top level, and with its mastery.", &cards)
    }

    /// Labels the builds A to Z, and with numbers after that.
    fn lettered(&self) -> impl Iterator<Item = (String, &Sample)> {
        let letters = ('A'..='Z').map(String::from).chain((27..).map(|it: u32| it.to_string()));
        letters.zip(&self.measurements.builds)
    }

    /// A build's parts, and then whatever else dealt damage for it.
    fn parts(&self, build: &Sample) -> impl Iterator<Item = (Owner, u32)> {
        let others = self.content.owners().filter(move |&owner| {
            build.measures.iter().any(|it| it.other_damage.contains_key(&self.key(owner)))
        });
        build.parts.iter().copied().chain(others.map(|owner| (owner, 1)))
    }

    fn key(&self, owner: Owner) -> String {
        <[_; 2]>::from(owner.kind_and_id(self.content)).join("/")
    }

    fn part(&self, build: &Sample, owner: Owner, target: usize) -> Part {
        let (content, measure) = (self.content, &build.measures[target]);
        let rate = match (owner.artifact(content), owner) {
            (Some(id), _) => measure.by_artifact.get(content.artifacts.name(id)),
            (_, Owner::Mutation(id)) => measure.by_mutation.get(content.mutations.name(id)),
            _ => measure.other_damage.get(&self.key(owner)),
        };
        Part {
            name: self.name(owner),
            class: self.colour(owner),
            value: rate.map_or(0.0, |it| *it),
        }
    }

    /// The artifacts take the first colours, and keep them under a mastery.
    fn colour(&self, owner: Owner) -> String {
        let Measurements { by_level, builds, .. } = self.measurements;
        let mut order: Vec<_> = by_level.iter().map(|(id, _)| Owner::Artifact(*id)).collect();
        for (other, _) in builds.iter().flat_map(|build| self.parts(build)) {
            if other.artifact(self.content).is_none() && !order.contains(&other) {
                order.push(other);
            }
        }
        let owner = owner.artifact(self.content).map_or(owner, Owner::Artifact);
        format!("c{}", order.iter().position(|other| *other == owner).unwrap_or(0) % COLOURS)
    }

    fn name(&self, owner: Owner) -> String {
        let content = self.content;
        match owner {
            Owner::Artifact(id) => content.artifacts[id].name.clone(),
            Owner::Mastery(id) => {
                let mastery = &content.masteries[id];
                format!("{} with {}", content.artifacts[mastery.artifact.id()].name, mastery.name)
            }
            Owner::Mutation(id) => content.mutations[id].name.clone(),
            Owner::Effect(_) | Owner::Hero(_) | Owner::Item(_) => self.key(owner),
        }
    }

    fn title(&self, owner: Owner) -> String {
        let name = escaped(&self.name(owner));
        format!("<i class='swatch {}'></i><bdi>{name}</bdi>", self.colour(owner))
    }
}

/// A section with no cards is left out.
fn section(heading: &str, lead: &str, cards: &str) -> String {
    if cards.is_empty() {
        return String::new();
    }
    format!("<section><h2>{heading}</h2><p>{lead}</p><div class='pair'>{cards}</div></section>")
}

/// Only artifacts have levels.
fn level_of(owner: Owner, level: u32) -> String {
    let has_levels = matches!(owner, Owner::Artifact(_) | Owner::Mastery(_));
    if has_levels { level.to_string() } else { String::new() }
}

fn highest<'a>(samples: impl IntoIterator<Item = &'a Sample>, target: usize) -> f64 {
    samples.into_iter().map(|it| it.totals()[target]).fold(0.0, f64::max)
}
