//! The rows that say whether many different builds win.

use super::row::{Row, median, percent, row};
use gv_rules::{
    bot::DraftPlan,
    content::{Artifact, Catalog, Content, Grade, Id, Mastery, Mutation},
    run::{Card, Event},
};

/// A run has followed a plan if it holds so many mutations with the plan's tag.
const MUTATIONS_IN_A_PLAN: usize = 3;

/// What one run was offered, and what it took.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) mutations: Vec<Id<Mutation>>,
    /// These include the masteries that were lost when their artifact went into a combo.
    masteries: Vec<Id<Mastery>>,
    combos: Vec<Id<Artifact>>,
    filler_cards: usize,
}

impl Draft {
    pub(super) fn record(&mut self, event: &Event) {
        match event {
            Event::Pick { card: Card::Mastery { mastery } } => self.masteries.push(*mastery),
            Event::Combo { artifact } => self.combos.push(*artifact),
            Event::Offer { cards } => {
                let is_filler =
                    |card: &&Card| matches!(card, Card::Heal | Card::Gold | Card::Score);
                self.filler_cards += cards.iter().filter(is_filler).count();
            }
            _ => {}
        }
    }
}

/// `won` holds the drafts of the runs that were won, out of so many that were `played`.
pub(super) fn rows(won: &[&Draft], played: usize, content: &Content) -> Vec<Row> {
    let Content { artifacts, masteries, mutations, .. } = content;
    let in_no_run = |has: &dyn Fn(&Draft) -> bool| !won.iter().any(|draft| has(draft));
    let filler = won.iter().map(|it| it.filler_cards as f64).reduce(|sum, count| sum + count);
    let mut rows = vec![
        absentees("won.mutations.untaken", "mutations never taken", mutations, |id, _| {
            in_no_run(&|draft| draft.mutations.contains(&id))
        }),
        absentees("won.masteries.untaken", "masteries never taken", masteries, |id, _| {
            in_no_run(&|draft| draft.masteries.contains(&id))
        }),
        commonest_mutation(won, content),
        absentees("won.combos.uncompleted", "combos never completed", artifacts, |id, it| {
            it.grade == Grade::Combo && in_no_run(&|draft| draft.combos.contains(&id))
        }),
        row(
            "won.mutations.median",
            "won runs: median mutations",
            median(won.iter().map(|it| it.mutations.len() as f64)),
            8.0,
            12.0,
        ),
        row("won.filler", "won runs: filler cards offered", filler, 0.0, 0.0),
    ];
    rows.extend(DraftPlan::tags(content).iter().map(|tag| {
        let has_tag = |id: &&Id<Mutation>| mutations[**id].tags.names().any(|name| name == *tag);
        let follows =
            |draft: &&&Draft| draft.mutations.iter().filter(has_tag).count() >= MUTATIONS_IN_A_PLAN;
        row(
            &format!("won.plan.{tag}"),
            &format!("won runs with {MUTATIONS_IN_A_PLAN} or more {tag} mutations"),
            Some(won.iter().filter(follows).count() as f64),
            1.0,
            played as f64,
        )
    }));
    rows
}

/// Counts and names the definitions that no won run had, of which there should be none.
fn absentees<T>(
    id: &str,
    measure: &str,
    catalog: &Catalog<T>,
    is_absent: impl Fn(Id<T>, &T) -> bool,
) -> Row {
    let absent = catalog.iter().filter(|&(id, it)| is_absent(id, it));
    let names: Vec<_> = absent.map(|(id, _)| catalog.name(id).to_owned()).collect();
    let count = Some(names.len() as f64);
    Row { names, ..row(id, &format!("won runs: {measure}"), count, 0.0, 0.0) }
}

fn commonest_mutation(won: &[&Draft], content: &Content) -> Row {
    let holders = |id| won.iter().filter(|draft| draft.mutations.contains(&id)).count();
    let ids = || content.mutations.iter().map(|(id, _)| id);
    let most = ids().map(holders).max().unwrap_or(0);
    let commonest = ids().filter(|&id| most > 0 && holders(id) == most);
    let (measure, share) =
        ("won runs that hold the commonest mutation, %", percent(most as f64, won.len() as f64));
    Row {
        names: commonest.map(|id| content.mutations.name(id).to_owned()).collect(),
        ..row("won.mutations.commonest", measure, share, 0.0, 50.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_resources::files::GameFiles;

    #[test]
    fn the_rows_count_and_name_what_the_won_runs_took() {
        let content = Content::load(&GameFiles::shipped()).unwrap();
        let tag = &DraftPlan::tags(&content)[0];
        let tagged =
            content.mutations.iter().filter(|(_, it)| it.tags.names().any(|it| it == *tag));
        let tagged: Vec<_> = tagged.map(|(id, _)| id).collect();
        let mut drafts = [3, 2, 1, 0]
            .map(|count| Draft { mutations: tagged[..count].into(), ..Draft::default() });
        let (mastery, _) = content.masteries.iter().next().unwrap();
        let (artifact, _) = content.artifacts.iter().find(|it| it.1.grade == Grade::Combo).unwrap();
        for event in [
            Event::Offer { cards: vec![Card::Mastery { mastery }, Card::Heal, Card::Gold] },
            Event::Pick { card: Card::Mastery { mastery } },
            Event::Combo { artifact },
        ] {
            drafts[3].record(&event);
        }

        let rows = rows(&drafts.each_ref(), 10, &content);
        let row = |id: &str| rows.iter().find(|row| row.id == id).unwrap();
        let value = |id: &str| row(id).value.unwrap();
        let names = |id: &str, name: &str| row(id).names.iter().any(|it| it == name);
        assert_eq!(value("won.mutations.untaken") as usize, content.mutations.iter().len() - 3);
        assert!(names("won.mutations.untaken", content.mutations.name(tagged[3])));
        assert_eq!(value("won.masteries.untaken") as usize, content.masteries.iter().len() - 1);
        assert!(value("won.combos.uncompleted") > 0.0);
        assert!(!names("won.combos.uncompleted", content.artifacts.name(artifact)));
        assert_eq!(value("won.mutations.commonest"), 75.0);
        assert_eq!(row("won.mutations.commonest").names, [content.mutations.name(tagged[0])]);
        assert_eq!((value("won.mutations.median"), value("won.filler")), (1.5, 2.0));
        assert_eq!(value(&format!("won.plan.{tag}")), 1.0);
    }
}
