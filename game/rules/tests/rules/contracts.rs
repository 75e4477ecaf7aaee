//! Contracts: what is offered, what counts, and what keeping or failing one brings.

use crate::{
    characters::{talking, with_owl},
    content_errors::assert_errors,
    world::*,
};
use glam::Vec2;
use gv_rules::{content::Counter, run::Choice};
use std::collections::BTreeSet;

const PAYS: &str = "duration = 10\nprice = 5\nreward = 50\ncooldown = 3\nforfeits = [{ score_bonus.share = 0.25 }]";

fn offering(terms: &str) -> Fixture {
    with_owl(extended().damaging_dodge(100), "place = 'start'\ncontracts = ['deal']")
        .with("contracts/deal", format!("name = 'Deal'\n{PAYS}\n{terms}"))
}

fn signed(terms: &str, monsters: &[(&str, f32, f32)]) -> World {
    let mut world =
        talking(&offering(terms), &format!("gold = 5\ngive = ['probe']\n{}", place(monsters)));
    assert!(world.choose(Choice::Sign(0)).is_clock_running() && world.hero().gold == 0);
    world
}

/// Returns the gold, and whether the forfeit was taken.
fn result(world: &World) -> (u32, bool) {
    assert!(world.contract().is_none());
    (world.hero().gold, world.score().site_bonus > 0.0)
}

#[test]
fn reaching_the_goal_pays_at_once_and_only_what_it_names_counts() {
    let goal = "goal = { count = 'kills', of.monster = 'slime', amount = 2 }";
    let mut world = signed(goal, &[("slime", 30.0, 0.0), ("slime", 33.0, 0.0)]);
    assert_eq!(result(world.damage_all()), (50, false));
    assert_eq!(world.statistics().of(Counter::Contracts, ("contracts", "deal")), 1);

    let mut world = signed(goal, &[("slime", 30.0, 0.0), ("cactus", 33.0, 0.0)]);
    assert_eq!((world.damage_all().contract().unwrap().left, world.monsters().len()), (1, 0));
    assert_eq!(result(world.wait(600)), (0, true));
    assert_eq!(world.ticks_of(is!(ContractEnd { is_kept: false, .. })), [600]);
}

#[test]
fn one_without_a_goal_is_kept_by_lasting_and_broken_at_once_by_what_it_forbids() {
    assert_eq!(result(signed("without = ['hits']", &[]).wait(601)), (50, false));
    assert_eq!(result(signed("without = ['hits']", &[("mortar", 30.0, 0.0)]).wait(70)), (0, true));
    assert_eq!(result(signed("without = ['dodges']", &[]).damage_all()), (0, true));
}

#[test]
fn a_goal_of_focus_goes_by_the_stacks_that_are_held() {
    let mut world = signed("goal = { count = 'focus', amount = 2 }", &[("mortar", 30.0, 0.0)]);
    assert_eq!(world.dodge_before_strike(3, Vec2::X).contract().unwrap().left, 1);
    assert_eq!(result(world.dodge_before_strike(3, Vec2::X)), (50, false));
}

#[test]
fn a_site_that_is_used_between_ticks_counts() {
    let fixture = offering("goal = { count = 'sites' }")
        .with("sites/spot", "name = 'Spot'\nuse = 'interact'\noutcomes = [{ heal.share = 1 }]");
    let mut world = talking(&fixture, "gold = 5\nsites = [{ id = 'spot', at = [0, 6] }]");
    world.choose(Choice::Sign(0)).walk_to(Vec2::Y * 4.0).choose(Choice::Interact).wait(1);
    assert_eq!(result(&world), (50, false));
}

#[test]
fn it_needs_its_price_and_can_be_signed_again_after_its_cooldown() {
    assert!(!talking(&offering(""), "gold = 4").allows(Choice::Sign(0)));
    let mut world = signed("", &[]);
    let mut can_sign_after = |ticks| {
        let is_allowed = world.wait(ticks).choose(Choice::Interact).allows(Choice::Sign(0));
        world.choose(Choice::Skip);
        is_allowed
    };
    assert_eq!([10, 600, 180].map(&mut can_sign_after), [false, false, true]);
}

#[test]
fn two_are_offered_whose_needs_are_met_and_only_a_contract_changes_them() {
    let ids = ["a", "b", "c", "d", "late"];
    let fixture = with_owl(extended(), &format!("place = 'start'\ncontracts = {ids:?}"));
    let fixture = ids
        .iter()
        .fold(fixture, |it, id| it.with(&format!("contracts/{id}"), "name = 'C'\nduration = 1"));
    let mut world =
        talking(&fixture.edit("contracts/late", "duration", "needs.if.after = 999\nduration"), "");
    let offered = |world: &World| {
        let ids = world.contracts_offered(world.talk().unwrap().character).into_iter();
        Vec::from_iter(ids.map(|id| world.content().contracts.name(id).to_owned()))
    };
    let mut seen = BTreeSet::new();
    for _ in 0..12 {
        let before = offered(&world);
        assert_eq!(
            (before.len(), offered(world.choose(Choice::Skip).wait(5).choose(Choice::Interact))),
            (2, before.clone())
        );
        seen.extend(before);
        world.choose(Choice::Sign(0)).wait(61).choose(Choice::Interact);
    }
    assert_eq!(Vec::from_iter(seen), ids[..4]);
}

#[test]
fn a_signed_contract_is_saved_and_goes_with_its_definition() {
    let terms = "goal = { count = 'dodges', amount = 2 }";
    let mut world = signed(terms, &[]);
    world.damage_all().wait(30).suspend_and_resume(&offering(terms));
    let mut edited = world.run.clone();
    edited.hot_reload(extended().damaging_dodge(100).content()).unwrap();
    assert!(edited.contract().is_none());
    assert_eq!(result(world.damage_all()), (50, false));
}

#[test]
fn terms_that_cannot_be_watched_or_kept_are_refused() {
    for (line, cause) in [
        ("goal = { count = 'wins' }", "a contract can't count `wins`"),
        ("without = ['level']", "a contract can't count `level`"),
        ("goal = { count = 'kills', amount = 0 }", "at least 1"),
        ("goal = { count = 'dodges', of = 'bosses' }", "`dodges` are not counted by monsters"),
    ] {
        assert_errors(&offering(line), &[("contracts/deal", line, cause)]);
    }
}
