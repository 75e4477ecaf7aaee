//! Offers while several recipes are met, and the recipes that a card is said to advance.

use crate::world::*;
use gv_rules::run::Choice;

/// Each of these combos is made from the first level of `bolt`.
fn with_combos(ids: &[&str]) -> World {
    let combo = "name = 'Combo'\ngrade = 'combo'\nrecipe = [{ artifact = 'bolt' }]";
    let fixture =
        ids.iter().fold(small(), |fixture, id| fixture.with(&format!("artifacts/{id}"), combo));
    let mut world = fixture.world("give = ['bolt']\nxp = 300");
    world.wait(1);
    world
}

fn golden(world: &World) -> Vec<String> {
    world.cards().into_iter().filter(|id| id.starts_with("x_")).collect()
}

#[test]
fn an_offer_holds_a_golden_card_for_each_met_recipe() {
    let mut world = with_combos(&["x_a", "x_b"]);
    assert_eq!((world.cards().len(), golden(&world)), (5, vec!["x_a".into(), "x_b".into()]));
    assert_eq!(Vec::from_iter(world.pick("x_b").report().artifacts.into_keys()), ["x_b"]);
    assert_eq!(world.cards().len(), 3);
}

#[test]
fn golden_cards_take_turns_when_not_all_fit_and_a_banish_leaves_them_alone() {
    let (mut world, mut seen) = (with_combos(&["x_a", "x_b", "x_c", "x_d"]), Vec::new());
    let before = golden(&world);
    assert_eq!(golden(world.choose(Choice::Banish(0))), before);
    for _ in 0..3 {
        assert_eq!(world.cards().len(), 5);
        seen.extend(golden(&world));
        world.choose(Choice::Skip);
    }
    seen.sort();
    seen.dedup();
    assert_eq!(seen, ["x_a", "x_b", "x_c", "x_d"]);
}

#[test]
fn a_card_points_only_to_recipes_that_it_advances_and_that_can_still_be_met() {
    let hints = |give: &str, card: &str, level| {
        let world = shipped().world(&format!("give = [{give}]"));
        let artifacts = &world.content().artifacts;
        let recipes = world.recipes_advanced_by(artifacts.find(card).unwrap(), level);
        Vec::from_iter(
            recipes.iter().map(|it| format!("{} {:?}", artifacts.name(it.combo), it.levels)),
        )
    };
    assert_eq!(hints("'crow_feathers:3'", "crow_feathers", 4), ["crow_storm [4, 0, 0]"]);
    assert_eq!(hints("'crow_feathers:4'", "crow_feathers", 5), [""; 0]);
    assert_eq!(hints("'squirrel_pouch'", "squirrel_pouch", 2), [""; 0]);
    assert_eq!(hints("'crow_storm'", "crow_feathers", 1), [""; 0]);
    let no_room = "'bear_heart', 'turtle_shell', 'cheetah_paw', 'rabbit_foot'";
    assert_eq!(hints(no_room, "crow_feathers", 1), [""; 0]);
}
