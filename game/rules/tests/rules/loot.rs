//! Pots, and what they drop.

use crate::world::*;

/// A world with its first pot, in which only this item drops.
fn dropping(item: &str, fixture: Fixture, scenario: &str) -> World {
    let name = format!("items/{item}");
    let fixture = fixture.clone().without("items").with(&name, fixture.text(&name));
    let mut world =
        fixture.without("events").idle_spawners().world(&format!("spawners = true\n{scenario}"));
    world.wait(1);
    world
}

fn fetch(world: &mut World) -> &mut World {
    let pot = world.pots()[0];
    world.walk_to(pot).wait(30)
}

#[test]
fn pots_are_set_at_a_distance_on_a_period_up_to_their_limit() {
    let mut world = dropping("coins", extended(), "props = true");
    assert_eq!([world.wait(899).pots().len(), world.wait(1).pots().len()], [1, 2]);
    assert_eq!(world.wait(7_200).pots().len(), 5);
    assert!(world.pots().iter().all(|pot| pot.length() > 16.0));
    world.assert_invariants();
}

#[test]
fn an_attack_breaks_a_pot_whose_item_lies_there_until_it_is_fetched() {
    let mut world = dropping("coins", extended().damaging_dodge(1), "give = ['probe']");
    let pot = world.pots()[0];
    assert_eq!((world.damage_all().wait(300).pots().len(), world.drops()[0].position), (0, pot));
    assert_eq!((world.walk_to(pot).drops().len(), world.count(is!(ItemUse { .. }))), (0, 1));
}

#[test]
fn coins_are_worth_ten_to_twenty_gold() {
    let gold = |seed| fetch(&mut dropping("coins", extended().seed(seed), "")).hero().gold;
    let gold = std::collections::BTreeSet::from_iter((0..30).map(gold));
    assert!(gold.len() > 5 && gold.iter().all(|it| (10..=20).contains(it)), "{gold:?}");
}

#[test]
fn food_heals_up_to_the_maximum() {
    let hp = |damage: u32| {
        let fixture =
            (extended().edit("monsters/mortar", "damage = 10", &format!("damage = {damage}")))
                .edit("monsters/mortar", "recovery = 0.98", "recovery = 999");
        fetch(dropping("food", fixture, &place(&[("mortar", 0.0, 5.0)])).wait(70)).hero().hp
    };
    assert_eq!([hp(50), hp(10)], [70.0, 100.0]);
}

#[test]
fn a_magnet_draws_every_orb_in_the_arena() {
    let slimes = place(&[("slime", 40.0, 0.0), ("slime", -40.0, 0.0)]);
    let mut world =
        dropping("magnet", extended().damaging_dodge(10), &format!("give = ['probe']\n{slimes}"));
    assert_eq!(world.damage_all().wait(30).xp_on_the_ground(), 2);
    let magnet = world.drops()[0].position;
    assert_eq!(world.walk_to(magnet).wait(180).xp_collected(), 2);
}
