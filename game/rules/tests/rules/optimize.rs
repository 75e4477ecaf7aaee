//! The search for the best order of picks, against brute force.

use crate::{
    pick_orders::{list, order},
    world::*,
};
use gv_rules::{
    content::Content,
    dps::{Targets, measure_picks},
    optimize::{Found, Search},
    run::{Choice, PickOrder, Run},
};
use std::{collections::BTreeSet, sync::Arc};

/// Content whose offers have room for every legal card: two attacks, a passive, their combo and a
/// mastery, with few levels. Critical hits make the order of the slots count.
fn tiny() -> Fixture {
    let attack =
        |damage| format!("[[attacks]]\n{}", PULSE.replace("= 10", &format!("= {{ {damage} }}")));
    let lens =
        "modifiers = [{ stat = 'critical_chance', op = 'add', value = { base = 0.2, add = 0.1 } }]";
    let recipe = "recipe = [{ artifact = 'dart' }, { artifact = 'drum', level = 2 }]";
    (small().without("artifacts/").hero_with("extra_cards = 1"))
        .edit("rules", "\nlevels = 5", "\nlevels = 2")
        .edit("rules", "combo_levels = 3", "combo_levels = 2\nmastery_chance = 1")
        .with("artifacts/dart", format!("name = 'A'\n{}", attack("base = 20, add = 9")))
        .with("artifacts/drum", format!("name = 'B'\n{}", attack("base = 8, add = 1")))
        .with("artifacts/lens", format!("name = 'C'\nslot = 'passive'\n{lens}"))
        .with(
            "artifacts/nova",
            format!("name = 'D'\ngrade = 'combo'\n{recipe}\n{}", attack("base = 90, add = 5")),
        )
        .with(
            "masteries/keen",
            format!("name = 'E'\nartifact = 'dart'\n{}", attack("base = 7, add = 0")),
        )
}

fn damage(content: &Arc<Content>, order: &PickOrder) -> f64 {
    measure_picks(content, order, Targets::Crowd(2), 240).unwrap().total
}

fn search(
    content: &Arc<Content>,
    (give, picks, required): (&str, usize, &str),
    budget: usize,
) -> Result<Found, String> {
    let search = Search::new(content, order(content, give, "")?, picks, &list(required), budget)?;
    let (size, mut scored) = (search.size(), 0);
    let found = search.run(&mut |orders| {
        scored += orders.len();
        Ok(orders.iter().map(|it| damage(content, it)).collect())
    })?;
    assert!(scored == found.tried && scored <= size && size <= budget, "{scored} of {size}");
    Ok(found)
}

/// Returns every sequence of so many cards that a real run can take from its offers.
fn sequences(run: &Run, picks: usize) -> Vec<Vec<String>> {
    let cards = run.offer().unwrap().cards.iter().enumerate();
    let mut all = Vec::new();
    for (index, card) in cards.filter(|(_, card)| picks > 0 && card.owner().is_some()) {
        let mut next = run.clone();
        next.choose(Choice::Pick(index));
        let id = [card.id(run.content()).to_owned()];
        all.extend(sequences(&next, picks - 1).iter().map(|rest| [&id[..], rest].concat()));
    }
    if all.is_empty() { vec![Vec::new()] } else { all }
}

fn held(order: &PickOrder) -> String {
    let slots = order.artifacts().iter().map(|it| (it.owner(), it.level));
    format!("{:?} {:?}", Vec::from_iter(slots), Vec::from_iter(order.boosts()))
}

#[test]
fn an_exhaustive_search_tries_just_the_builds_that_a_real_run_can_take_and_finds_the_best() {
    let (fixture, content) = (tiny(), tiny().content());
    let mut world = fixture.world("xp = 2000000\ngive = ['drum']");
    let run: &Run = world.wait(1);
    let dart = content.artifacts.find("dart").unwrap();
    // The last count is more than there are cards.
    for picks in [1, 2, 3, 5, 10] {
        let all = sequences(run, picks).into_iter();
        let all = Vec::from_iter(all.map(|ids| order(&content, "drum", &ids.join(",")).unwrap()));
        let has_dart = |it: &&PickOrder| it.artifacts().iter().any(|it| it.artifact == dart);
        let with_dart = Vec::from_iter(all.iter().filter(has_dart).cloned());
        for (required, orders) in
            [("", all), ("dart", with_dart)].into_iter().filter(|it| !it.1.is_empty())
        {
            let found = search(&content, ("drum", picks, required), 1_000).unwrap();
            let mut builds = BTreeSet::new();
            let distinct = orders.iter().filter(|it| builds.insert(held(it)));
            let best = distinct.map(|it| damage(&content, it)).fold(0.0, f64::max);
            let expected = (true, builds.len(), best);
            assert_eq!(
                (found.is_exhaustive, found.tried, found.ranking[0].1),
                expected,
                "{picks} {required}"
            );
            assert!(orders.iter().any(|it| it.picks() == found.ranking[0].0.picks()));
        }
    }
}

#[test]
fn a_small_budget_still_finds_a_recipe_whose_ingredients_are_weak() {
    let content = small().edit("artifacts/storm", "damage = 10", "damage = 400").content();
    let found = search(&content, ("", 10, ""), 150).unwrap();
    let (best, total) = &found.ranking[0];
    let ids = best.ids(&content);
    assert!(!found.is_exhaustive && ids.len() == 10 && ids.contains(&"storm"), "{ids:?}");
    assert_eq!(damage(&content, &order(&content, "", &ids.join(",")).unwrap()), *total);
}

#[test]
fn a_heuristic_search_matches_the_exhaustive_one_with_a_fraction_of_the_builds() {
    let content = small().edit("artifacts/storm", "damage = 10", "damage = 60").content();
    for goal in
        [("", 4, ""), ("", 5, "shell,quake:2"), ("bolt:3,quake:4", 4, ""), ("", 12, "storm")]
    {
        let all = search(&content, goal, 100_000).unwrap();
        let some = search(&content, goal, all.tried / 4).unwrap();
        assert!(all.is_exhaustive && !some.is_exhaustive, "{goal:?}");
        assert_eq!(some.ranking[0].1, all.ranking[0].1, "{goal:?}");
    }
}

#[test]
fn every_build_holds_what_is_required_whatever_the_budget() {
    let content = small().edit("artifacts/storm", "damage = 10", "damage = 400").content();
    for budget in [12, 60] {
        for (order, _) in search(&content, ("", 12, "shell,bolt:2"), budget).unwrap().ranking {
            let count = |id| order.ids(&content).iter().filter(|it| **it == id).count();
            assert!(count("shell") >= 1 && count("bolt") >= 2 && count("storm") == 0);
            assert_eq!(order.picks().len(), 12);
        }
    }
}

#[test]
fn a_requirement_that_cannot_be_met_is_refused_with_its_cause() {
    let content = small().content();
    for (goal, cause) in [
        (("", 9, "storm"), "takes 10 picks, not 9"),
        (("", 20, "storm,bolt"), "used up by a required combo"),
        (("", 1, "boots"), "no order of 1 picks"),
        (("", 9, "bolt:6"), "has levels 1 to 5"),
        (("", 150, ""), "a budget of 150"),
    ] {
        let message = search(&content, goal, 100).err().unwrap();
        assert!(message.contains(cause), "{message}");
    }
}
