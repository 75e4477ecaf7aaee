//! The differences between two sets of data that have played the same seeds.

use super::{
    measure::Measure,
    runs::{Group, Runs, Start},
    statistics::{Estimate, LEVEL, Observations, PValue, least_p, paired_tests},
    usage,
};
use crate::dummies::owner_name;
use gv_rules::content::Owner;
use serde::Serialize;

/// Of the differences within chance, the text and the page show only so many.
const NEAREST_SHOWN: usize = 5;

#[derive(Serialize)]
pub(super) struct Comparison {
    seeds: usize,
    level: f64,
    /// The clearest come first.
    pub(super) differences: Vec<Difference>,
}

#[derive(Serialize)]
pub(super) struct Difference {
    #[serde(flatten)]
    pub(super) subject: Subject,
    pub(super) first: Estimate,
    pub(super) second: Estimate,
    /// The second minus the first. Its interval takes no account of the other comparisons.
    pub(super) difference: Estimate,
    pub(super) p: f64,
    pub(super) adjusted_p: f64,
    pub(super) beyond_chance: bool,
}

#[derive(Serialize)]
pub(super) struct Subject {
    /// `bots`, `openings`, `heroes`, `artifacts` or `mutations`.
    pub(super) kind: &'static str,
    pub(super) id: String,
    pub(super) name: String,
    pub(super) measure: Measure,
}

type Pair = (Subject, [Observations; 2]);

impl Comparison {
    /// Only what both sets have is compared.
    pub(super) fn of(first: &Runs, second: &Runs) -> Self {
        let groups: Vec<_> = (first.groups.iter())
            .filter_map(|it| Some([it, second.group(it.bot, &it.start)?]))
            .collect();
        let mut pairs = outcome_pairs(&groups, [first, second]);
        pairs.extend(usage_pairs(&groups, [first, second]));
        let (figures, observed): (Vec<_>, Vec<_>) = (pairs.into_iter())
            .filter_map(|(subject, [first, second])| {
                let measure = subject.measure;
                let difference = measure.difference(&first, &second)?;
                let figures = [measure.estimate(&first)?, measure.estimate(&second)?, difference];
                Some(((subject, figures), [first, second]))
            })
            .unzip();
        let values = paired_tests(&Vec::from_iter(observed.iter().map(|it| it.each_ref())));
        let mut differences: Vec<_> = (figures.into_iter().zip(values))
            .map(|((subject, [first, second, difference]), PValue { alone, adjusted })| {
                let (p, adjusted_p, beyond_chance) = (alone, adjusted, adjusted <= LEVEL);
                Difference { subject, first, second, difference, p, adjusted_p, beyond_chance }
            })
            .collect();
        differences.sort_by(|a, b| a.adjusted_p.total_cmp(&b.adjusted_p).then(a.p.total_cmp(&b.p)));
        let seeds = groups.iter().map(|it| it[0].samples.len()).max().unwrap_or(0);
        Self { seeds, level: LEVEL, differences }
    }

    /// The differences that are beyond chance, and then those that come nearest to it.
    pub(super) fn highlights(&self) -> impl Iterator<Item = &Difference> {
        let beyond = self.differences.iter().filter(|it| it.beyond_chance).count();
        self.differences.iter().take(beyond + NEAREST_SHOWN).filter(|it| it.p < 1.0)
    }

    pub(super) fn verdict(&self) -> String {
        let Self { seeds, level, differences } = self;
        let (all, beyond) =
            (differences.len(), differences.iter().filter(|it| it.beyond_chance).count());
        let finding = if differences.iter().all(|it| it.difference.value == 0.0) {
            "none differs at all.".into()
        } else if least_p(*seeds) > *level {
            "so few seeds can show no difference to be beyond chance. Play more with --runs.".into()
        } else if beyond == 0 {
            "no difference is beyond chance. More seeds may yet show one.".into()
        } else {
            let verb = if beyond == 1 { "differs" } else { "differ" };
            format!(
                "{beyond} {verb} beyond chance. If the two sets played alike, the risk of finding \
                 even one would be {}% at most.",
                level * 100.0
            )
        };
        let noun = if *seeds == 1 { "seed" } else { "seeds" };
        format!("Of {all} measures, compared on the same {seeds} {noun}, {finding}")
    }
}

impl Difference {
    pub(super) fn adjusted_p_text(&self) -> String {
        if self.adjusted_p < 0.001 {
            "under 0.001".into()
        } else {
            format!("{:.3}", self.adjusted_p)
        }
    }
}

/// How each group's runs ended.
fn outcome_pairs(groups: &[[&Group; 2]], runs: [&Runs; 2]) -> Vec<Pair> {
    const OUTCOMES: &[Measure] = &[Measure::WinRate, Measure::Score, Measure::Seconds];
    let (content, mut pairs) = (&runs[0].content, Vec::new());
    for both in groups {
        let (kind, id, name, measures) = match &both[0].start {
            Start::Usual => ("bots", both[0].bot, None, OUTCOMES),
            // A hero's wins are part of its usage.
            Start::Hero(id) => {
                let name = content.heroes.find(id).map(|it| &content.heroes[it].name);
                ("heroes", id.as_str(), name, &OUTCOMES[1..])
            }
            Start::Opening(id) => {
                let name = content.artifacts.find(id).map(|it| &content.artifacts[it].name);
                ("openings", id.as_str(), name, OUTCOMES)
            }
        };
        pairs.extend(measures.iter().map(|&measure| {
            let subject = Subject {
                kind,
                id: id.into(),
                name: name.map_or(id, String::as_str).into(),
                measure,
            };
            (subject, [0, 1].map(|it| measure.observe(&[both[it]], None, &runs[it].content)))
        }));
    }
    pairs
}

fn usage_pairs(groups: &[[&Group; 2]], runs: [&Runs; 2]) -> Vec<Pair> {
    let counted = || groups.iter().filter(|both| usage::counts(both[0]));
    let groups = [0, 1].map(|side| Vec::from_iter(counted().map(|both| both[side])));
    let (contents, mut pairs) = (runs.map(|it| &*it.content), Vec::new());
    for owner in usage::subjects(contents[0]) {
        let (kind, id) = owner.kind_and_id(contents[0]);
        let is_same = |it: &Owner| it.kind_and_id(contents[1]) == (kind, id);
        let Some(counterpart) = usage::subjects(contents[1]).find(is_same) else { continue };
        pairs.extend(usage::measures_of(owner).iter().map(|&measure| {
            let subject =
                Subject { kind, id: id.into(), name: owner_name(owner, contents[0]), measure };
            let observe =
                |side: usize, owner| measure.observe(&groups[side], Some(owner), contents[side]);
            (subject, [observe(0, owner), observe(1, counterpart)])
        }));
    }
    pairs
}
