//! Card offers: dealing, rerolling, banishing and weights.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::{Owner, Slot, quote_figures},
    run::{Card, Choice, Input},
};

const ATTACKS: [&str; 7] = ["blades", "bolt", "meteor", "quake", "ram", "slash", "wasp"];

fn offered(fixture: &Fixture, scenario: &str) -> World {
    let mut world = fixture.world(scenario);
    world.hold(Input::default(), 1);
    world
}

#[test]
fn a_run_opens_with_three_attack_artifacts_among_them_the_signature() {
    let fixture = small().edit("heroes/ranger", "radius", "signature = 'wasp'\nradius");
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let mut world = fixture.clone().seed(seed).ordinary();
        for _ in 0..2 {
            let cards = world.cards();
            assert!(cards.len() == 3 && cards.contains(&"wasp".into()), "{cards:?}");
            seen.extend(cards);
            world.choose(Choice::Reroll);
        }
    }
    assert_eq!(Vec::from_iter(seen), ATTACKS);
}

#[test]
fn the_opening_choice_cannot_be_skipped_and_starts_the_clock_when_made() {
    let mut world = small().ordinary();
    let card = world.cards()[1].clone();
    assert_eq!(world.choose(Choice::Skip).hold(Input::default(), 5).now(), 0);
    assert_eq!(world.choose(Choice::Pick(1)).hold(Input::default(), 5).now(), 5);
    assert_eq!(Vec::from_iter(world.report().artifacts), [(card, 1)]);
}

#[test]
fn nothing_in_the_run_advances_while_cards_are_on_offer() {
    let mut world = offered(&small(), "xp = 5\ncrowd = 20\nspawners = true\ngive = ['blades']");
    let hash = world.state_hash();
    assert_eq!(world.hold(dodge(Vec2::X), 600).state_hash(), hash);
    assert_eq!(world.choose(Choice::Skip).play(10).count(is!(Dodge)), 0);
}

#[test]
fn a_choice_that_is_not_open_changes_nothing() {
    let mut world = offered(&small(), "xp = 5");
    let hash = world.state_hash();
    assert_eq!(world.choose(Choice::Pick(3)).choose(Choice::Banish(9)).state_hash(), hash);
    let hash = world.choose(Choice::Skip).state_hash();
    assert_eq!(world.choose(Choice::Pick(0)).choose(Choice::Skip).state_hash(), hash);
    assert!(world.artifacts().is_empty());
}

#[test]
fn a_run_has_three_rerolls_and_each_deals_other_cards() {
    let mut world = offered(&small(), "xp = 20");
    for _ in 0..3 {
        let before = world.cards();
        assert!(world.choose(Choice::Reroll).cards().iter().all(|card| !before.contains(card)));
    }
    let next = world.choose(Choice::Skip).cards();
    assert_eq!(world.choose(Choice::Reroll).cards(), next);
    assert_eq!(world.offer().unwrap().rerolls, 0);
}

#[test]
fn a_banished_card_is_replaced_where_it_lay_and_never_returns_and_a_run_has_two() {
    let mut world = offered(&small(), "xp = 20000");
    let mut banished = Vec::new();
    for _ in 0..2 {
        let before = world.cards();
        let after = world.choose(Choice::Banish(0)).cards();
        assert_eq!(after[1..], before[1..]);
        banished.push(before[0].clone());
    }
    let before = world.cards();
    assert_eq!(world.choose(Choice::Banish(0)).cards(), before);
    while world.offer().is_some() {
        assert!(world.cards().iter().all(|card| !banished.contains(card)));
        world.choose(Choice::Skip);
    }
}

#[test]
fn the_slots_hold_five_attacks_and_four_passives_of_five_levels() {
    let fixture = (0..4).fold(small().without("artifacts/storm"), |fixture, nth| {
        fixture.copy("artifacts/boots", &format!("artifacts/boots_{nth}"), "Boots", "Spare")
    });
    let mut world = fixture.world("xp = 30000");
    world.play(2);
    let levels = |slot| -> Vec<u32> {
        let owned = world.artifacts().iter();
        let in_slot = owned.filter(|it| world.content().artifacts[it.artifact].slot == slot);
        in_slot.map(|it| it.level).collect()
    };
    assert_eq!((levels(Slot::Attack), levels(Slot::Passive)), (vec![5; 5], vec![5; 4]));
}

#[test]
fn with_nothing_left_to_offer_the_cards_are_a_heal_gold_and_score() {
    let fixture =
        small().without("artifacts/").edit("monsters/mortar", "damage = 10", "damage = 90");
    let mut world = offered(&fixture, "xp = 20");
    assert_eq!(world.cards(), ["heal", "gold", "score"]);
    world.choose(Choice::Banish(0)).choose(Choice::Pick(1)).choose(Choice::Pick(2));
    assert_eq!((world.hero().gold, world.score().points()), (25, 500));

    let bolt = small().text("artifacts/bolt");
    let fixture = fixture.with("artifacts/bolt", bolt).edit("monsters/slime", "xp = 1", "xp = 5");
    let monsters = place(&[("mortar", -30.0, 0.0), ("slime", 5.0, 0.0)]);
    let mut world = fixture.world(&format!("give = ['bolt:5']\n{monsters}"));
    let hurt = world.play(61).hold(walk(Vec2::X), 60).hero().hp;
    assert_near(world.choose(Choice::Pick(0)).hero().hp - hurt, 0.4 * 101.0, 0.01);
}

#[test]
fn a_rare_card_is_a_third_as_likely_an_owned_one_triple_and_its_partner_double() {
    let mut world = offered(&small(), "xp = 10_000_000\ngive = ['bolt']");
    let mut firsts = Vec::new();
    for seed in 2..8 {
        while world.offer().is_some() {
            firsts.push(world.cards().remove(0));
            world.choose(Choice::Skip);
        }
        world = offered(&small().seed(seed), "xp = 10_000_000\ngive = ['bolt']");
    }
    // The weights are 3 for bolt, 2 each for quake and boots, a third for wasp and 1 for five
    // others.
    let unit = firsts.len() as f64 / (3.0 + 4.0 + 1.0 / 3.0 + 5.0);
    for (id, weight) in
        [("bolt", 3.0), ("quake", 2.0), ("boots", 2.0), ("ram", 1.0), ("wasp", 1.0 / 3.0)]
    {
        let expected = unit * weight;
        let drawn = firsts.iter().filter(|card| *card == id).count();
        assert_near(drawn as f64, expected, 3.5 * expected.sqrt());
    }
}

#[test]
fn how_a_player_fights_does_not_change_the_cards_of_a_seed() {
    let cards = |fight| offered(&small(), &format!("xp = 5\ngive = ['quake']\n{fight}")).cards();
    assert_eq!(cards(""), cards("crowd = 50\nmonsters = [{ id = 'slime', count = 9 }]"));
}

#[test]
fn a_card_is_the_next_level_and_its_description_quotes_that_levels_numbers() {
    let bolt = small().text("artifacts/bolt");
    let fixture = small().without("artifacts/").with("artifacts/bolt", bolt);
    let world = offered(&fixture, "xp = 5\ngive = ['bolt']");
    let Card::Artifact { artifact, level } = world.offer().unwrap().cards[0] else { panic!() };
    let bolt = &world.content().artifacts[artifact];
    let figures = Owner::Artifact(artifact).figures(level, world.content());
    let value = |key: &str| figures.iter().find(|it| it.key == key).map(|it| it.value.to_string());
    assert_eq!(quote_figures(&bolt.description, value), "Hits for 16 every 1.");
}
