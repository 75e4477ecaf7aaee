//! Recipes, and the combos that they make.

use crate::world::*;
use gv_rules::run::{Choice, Input};

fn offered(give: &str, xp: u32) -> World {
    let monsters = place(&[("dummy", 0.0, 8.0)]);
    let mut world = small().world(&format!("xp = {xp}\ngive = [{give}]\n{monsters}"));
    world.hold(Input::default(), 1);
    world
}

#[test]
fn while_a_recipe_is_met_every_offer_holds_its_golden_card_as_a_fourth() {
    let mut world = offered("'bolt:4', 'quake:4', 'boots'", 45);
    for choice in [Choice::Reroll, Choice::Banish(3), Choice::Banish(0), Choice::Skip] {
        assert_eq!(world.choose(choice).cards()[3..], ["storm"]);
    }
    assert!(world.offer().unwrap().cards[3].is_golden(world.content()));
}

#[test]
fn a_recipe_short_of_a_level_or_of_its_passive_offers_no_combo() {
    for give in ["'bolt:4', 'quake:3', 'boots'", "'bolt:5', 'quake:5'"] {
        let mut world = offered(give, 2_000);
        while world.offer().is_some() {
            assert!(!world.cards().contains(&"storm".into()));
            world.choose(Choice::Skip);
        }
    }
}

#[test]
fn a_combo_takes_its_attacks_from_full_slots_and_the_pool_keeps_the_passive_and_has_three_levels() {
    let mut world = offered("'bolt:4', 'quake:4', 'boots', 'ram', 'slash', 'wasp'", 30_000);
    world.choose(Choice::Pick(3));
    assert_eq!(world.count(is!(Combo { .. })), 1);
    let owned = Vec::from_iter(world.report().artifacts.into_keys());
    assert_eq!(owned, ["boots", "ram", "slash", "storm", "wasp"]);
    while world.offer().is_some() {
        assert!(world.cards().iter().all(|card| card != "bolt" && card != "quake"));
        world.choose(Choice::Pick(0));
    }
    assert_eq!(world.report().artifacts["storm"], 3);
}

#[test]
fn each_ingredient_level_beyond_the_recipe_adds_a_tenth() {
    let damage = |give| offered(give, 5).choose(Choice::Pick(3)).play(2).report().damage["storm"];
    assert_near(damage("'bolt:4', 'quake:4', 'boots'"), 10.1, 0.01);
    assert_near(damage("'bolt:5', 'quake:5', 'boots'"), 10.1 * 1.2, 0.01);
}

#[test]
fn two_recipes_with_a_shared_part_are_both_offered_until_one_is_taken() {
    let fixture = small().copy("artifacts/storm", "artifacts/tempest", "\"bolt\"", "\"ram\"");
    let mut world = fixture.world("xp = 20\ngive = ['bolt:4', 'ram:4', 'quake:4', 'boots']");
    assert_eq!(world.hold(Input::default(), 1).cards().len(), 5);
    assert_eq!(world.choose(Choice::Pick(3)).cards().len(), 3, "their shared part is spent");
}
