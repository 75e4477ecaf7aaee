//! The HTML page of a search: the best builds, and the best one's growth pick by pick.

use super::{Answer, Entry};
use crate::{
    dummies::{self, owner_name},
    progress::Progress,
    report::{
        Page,
        chart::{self, Part, Series},
        colour, labelled,
        markup::{each, escaped, format_number},
        section,
    },
};
use gv_rules::{
    content::{Content, Grant, Owner},
    dps::{Targets, measure_picks},
    run::PickOrder,
    time::Tick,
};
use itertools::{Itertools, chain};
use std::sync::Arc;

pub(super) fn page(
    answer: &Answer,
    start: &PickOrder,
    content: &Arc<Content>,
    targets: Targets,
    ticks: Tick,
) -> Result<Page, String> {
    let cards =
        Vec::from_iter(answer.best.picks.iter().map(|id| Grant { id: id.clone(), level: 1 }));
    let lengths = Vec::from_iter(1..=cards.len());
    let steps = Progress::new(lengths.len(), "builds for the report").map(&lengths, |&length| {
        let order = start.clone().followed_by(&cards[..length], content)?;
        measure_picks(content, &order, targets, ticks).map(|it| (order, it.total))
    })?;

    let entries = Vec::from_iter(chain([answer.best], answer.runners_up));
    let held = entries.iter().flat_map(|it| it.order.artifacts()).map(|it| it.artifact);
    let picked = answer.best.order.picks().iter().filter_map(|it| it.artifact(content));
    let mutations = start.mutations().iter().map(|&id| Owner::Mutation(id));
    let artifacts = held.chain(picked).unique_by(|id| id.index()).map(Owner::Artifact);
    let report = Report { content, coloured: artifacts.chain(mutations).collect() };
    let title = escaped(&dummies::title(targets, content));
    let sections = vec![
        section(
            "The best builds",
            &format!("{title}, after {} picks. {}", cards.len(), answer.verdict()),
            &report.ranking(&entries),
        ),
        section(
            "Pick by pick",
            "One order that leads to the best build. The search counts only the damage at its end.",
            &report.growth(&steps),
        ),
    ];
    Ok(Page { lead: dummies::method(ticks), sections })
}

struct Report<'a> {
    content: &'a Content,
    /// The artifacts and mutations, in the order in which they take the colours.
    coloured: Vec<Owner>,
}

impl Report<'_> {
    fn ranking(&self, entries: &[&Entry]) -> String {
        let max = entries[0].figures.measure.total;
        each((1..).zip(entries), |(rank, entry): (u32, _)| {
            let Entry { order, surplus, figures, .. } = entry;
            let artifacts = order.artifacts().iter().map(|it| {
                let id = self.content.artifacts.name(it.artifact);
                let surplus = each(surplus.get(id), |it| format!(", +{it}% from surplus"));
                (it.owner(), format!("{}{surplus}", it.level), figures.measure.by_artifact[id])
            });
            let mutations = order.mutations().iter().map(|&id| {
                let rate = figures.measure.by_mutation[self.content.mutations.name(id)];
                (Owner::Mutation(id), String::new(), rate)
            });
            let parts = Vec::from_iter(artifacts.chain(mutations));
            let legend = each(&parts, |(owner, level, _)| {
                format!("<span>{} <small>{level}</small></span>", self.title(*owner))
            });
            let kill = each(figures.kill, |it| {
                format!("<small>Time to kill: {}</small>", dummies::time_text(it))
            });
            let bars = parts.iter().map(|&(owner, _, value)| Part {
                name: owner_name(owner, self.content),
                class: self.colour(owner),
                value,
            });
            format!(
                "<div class='card'><div class='row'><b class='badge'>{rank}</b>{}<b>{}</b></div>\
                 <div class='legend'>{legend}{kill}</div></div>",
                chart::stack(bars, max),
                format_number(figures.measure.total)
            )
        })
    }

    /// `steps` has the order and its total after each pick.
    fn growth(&self, steps: &[(PickOrder, f64)]) -> String {
        if steps.is_empty() {
            return String::new();
        }
        let numbers = Vec::from_iter((1..=steps.len()).map(|it| it.to_string()));
        let values = steps.iter().map(|it| Some(it.1)).collect();
        let series = [Series { name: "Damage".into(), class: colour(2), values }];
        let rows = each(steps.iter().enumerate(), |(index, (order, total))| {
            let pick = order.picks()[index];
            let held = order.artifacts().iter().find(|it| Owner::Artifact(it.artifact) == pick);
            let (title, level) = (self.title(pick), each(held, |it| it.level.to_string()));
            let (nth, total) = (index + 1, format_number(*total));
            format!("<tr><td class='words'>{nth}<th>{title}<td>{level}<td>{total}")
        });
        format!(
            "<div class='card'>{}</div><div class='card'><table class='lined'><thead><tr>\
             <td class='words'>Pick<th>Card<td>Level<td>Damage a second<tbody>{rows}</table></div>",
            chart::lines(&numbers, &series, ["Picks", "Damage a second"])
        )
    }

    /// An artifact keeps its colour under a mastery.
    fn colour(&self, owner: Owner) -> String {
        let owner = owner.artifact(self.content).map_or(owner, Owner::Artifact);
        colour(self.coloured.iter().position(|it| *it == owner).unwrap_or(0))
    }

    fn title(&self, owner: Owner) -> String {
        labelled(&owner_name(owner, self.content), &self.colour(owner))
    }
}
