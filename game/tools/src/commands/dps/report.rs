//! Renders [`Measurements`] as an HTML page.

use super::measurements::{Measurements, Sample};
use crate::{
    dummies::{self, owner_name},
    report::{
        self, Page,
        chart::{self, Part, percent},
        grid, labelled,
        markup::{each, escaped, format_number},
        section,
    },
};
use gv_rules::content::{Content, Owner};

/// The indices of the crowd and the single target in a [`Sample`]'s measures.
const TARGETS: [usize; 2] = [0, 1];

pub(super) fn page(measurements: &Measurements, content: &Content) -> Page {
    let target_names = measurements.targets.map(|it| escaped(&dummies::title(it, content)));
    let report = Report { measurements, content, target_names };
    let sections = vec![
        report.side_by_side(),
        report.time_to_kill(),
        report.crowd_or_boss(),
        report.by_artifact(),
        report.notes(),
        report.by_level(),
        report.by_mastery(),
    ];
    Page { lead: dummies::method(measurements.ticks), sections }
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
                let total = format_number(build.totals()[target]);
                self.row(&letter, build, &chart::stack(parts, max), &total)
            });
            format!("<div class='card'><h3>{}</h3>{rows}</div>", self.target_names[target])
        });
        let builds = each(self.lettered().filter(|_| !self.has_named_rows()), |(letter, build)| {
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

    /// Many builds of one artifact each are easier to read by name than from a list of letters.
    fn has_named_rows(&self) -> bool {
        self.measurements.builds.iter().all(|it| it.parts.len() == 1)
    }

    fn row(&self, letter: &str, build: &Sample, bar: &str, figure: &str) -> String {
        let (class, name) = match build.parts[..] {
            [(owner, level)] if self.has_named_rows() => {
                let (name, level) =
                    (escaped(&owner_name(owner, self.content)), level_of(owner, level));
                ("row named", format!("<span><bdi>{name}</bdi> <small>{level}</small></span>"))
            }
            _ => ("row", String::new()),
        };
        format!(
            "<div class='{class}'><b class='badge'>{letter}</b>{name}{bar}<b>{figure}</b></div>"
        )
    }

    fn time_to_kill(&self) -> String {
        let Some((targets, times)) = &self.measurements.kills else { return String::new() };
        let max = times.iter().filter_map(|it| it.seconds()).fold(0.0, f64::max);
        let rows = each(self.lettered().zip(times), |((letter, build), time)| {
            let value = time.seconds().unwrap_or(0.0);
            let part = Part { name: "Seconds".into(), class: "c10".into(), value };
            self.row(
                &letter,
                build,
                &chart::stack([part].into_iter(), max),
                &dummies::time_text(*time),
            )
        });
        let title = escaped(&dummies::title(*targets, self.content));
        section(
            "Time to kill",
            dummies::KILL_METHOD,
            &format!("<div class='card'><h3>{title}</h3>{rows}</div>"),
        )
    }

    fn crowd_or_boss(&self) -> String {
        let points: Vec<_> = self.lettered().map(|(letter, it)| (letter, it.totals())).collect();
        format!(
            "<section><h2>One target against a crowd</h2>\
             <p>Builds to the right clear a crowd, and builds near the top bring down a single target.</p>\
             <div class='card'>{}</div></section>",
            chart::scatter(&points, &self.target_names)
        )
    }

    fn by_artifact(&self) -> String {
        if self.measurements.builds.iter().all(|build| self.parts(build).count() == 1) {
            return String::new();
        }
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
            let items = of_crowd
                + &each(of_boss, |note| item(note, " <small>(the single target only)</small>"));
            if items.is_empty() {
                return items;
            }
            format!("<div class='card notes'><b class='badge'>{letter}</b><ul>{items}</ul></div>")
        });
        section(
            "Conditions and limits",
            "What a hero who stands among dummies never meets, and whom a limited modifier reaches.",
            &grid(&cards),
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
             one scale, and the single target's another. Solid columns are the levels in the builds above.",
            &grid(&cards),
        )
    }

    fn by_mastery(&self) -> String {
        let cards = each(&self.measurements.by_mastery, |&(id, ref mastered)| {
            let mastery = Owner::Mastery(id);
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
        section(
            "By mastery",
            "Each artifact alone at its top level, and with its mastery.",
            &grid(&cards),
        )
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
            name: owner_name(owner, content),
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
        report::colour(order.iter().position(|other| *other == owner).unwrap_or(0))
    }

    fn title(&self, owner: Owner) -> String {
        labelled(&owner_name(owner, self.content), &self.colour(owner))
    }
}

/// Only artifacts have levels.
fn level_of(owner: Owner, level: u32) -> String {
    let has_levels = matches!(owner, Owner::Artifact(_) | Owner::Mastery(_));
    if has_levels { level.to_string() } else { String::new() }
}

fn highest<'a>(samples: impl IntoIterator<Item = &'a Sample>, target: usize) -> f64 {
    samples.into_iter().map(|it| it.totals()[target]).fold(0.0, f64::max)
}
