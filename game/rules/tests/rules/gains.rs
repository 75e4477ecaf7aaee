//! The small gains that fill an offer, the fourth card, and that no shipped offer is filler.

use crate::world::*;
use gv_rules::run::{Card, Choice, OfferKind, Setup};

/// The only artifacts are `boots`, the probe and its twin, and the rules have these gains.
pub(crate) fn gaining(gains: &str) -> Fixture {
    (small().without("artifacts/").with("artifacts/boots", small().text("artifacts/boots")))
        .edit("rules", "score = 500", &format!("score = 500\ngains = [{gains}]"))
        .edit("rules", "power = 0.01", "power = 0")
        .probe(PULSE)
        .copy("artifacts/probe", "artifacts/twin", "Probe", "Twin")
}

pub(crate) fn maxed(fixture: &Fixture) -> World {
    let build = "give = ['probe:5', 'twin:5', 'boots:5']";
    let mut world =
        fixture.world(&format!("xp = 9000\n{build}\n{}", place(&[("dummy", 3.0, 0.0)])));
    world.wait(1);
    world
}

/// Takes a gain for an artifact, skipping the offers that lack it.
#[track_caller]
pub(crate) fn take_gain(world: &mut World, id: &str, gain: usize) {
    let card = Card::Gain { artifact: world.content().artifacts.find(id).unwrap(), gain };
    while !world.offer().unwrap().cards.contains(&card) {
        world.choose(Choice::Skip);
    }
    let index = world.offer().unwrap().cards.iter().position(|it| *it == card).unwrap();
    world.choose(Choice::Pick(index));
}

#[test]
fn a_gain_changes_one_artifact_and_adds_up() {
    let mut world = maxed(&gaining("{ stat = 'power', op = 'multiply', value = 1.5 }"));
    assert_eq!(world.cards(), ["gain"; 2]);
    (0..3).for_each(|_| take_gain(&mut world, "probe", 0));
    world.skip_offers();
    assert_eq!([world.wait(60).hits_of("probe"), world.hits_of("twin")], [[10.0, 25.0], [10.0; 2]]);
}

#[test]
fn a_gain_is_offered_only_where_it_acts_and_no_more_than_its_most() {
    let gains = "{ stat = 'area', op = 'add', value = 1, most = 2 }, { stat = 'extra_shots', op = 'add', value = 1 }";
    let mut world = maxed(&gaining(gains));
    for left in [2, 2, 1, 1] {
        assert_eq!(world.cards(), vec!["gain"; left]);
        let id = if left == 2 { "probe" } else { "twin" };
        take_gain(&mut world, id, 0);
    }
    assert_eq!(world.cards(), ["heal", "gold", "score"]);
}

#[test]
fn gains_come_only_after_all_other_cards() {
    let fixture = gaining("{ stat = 'power', op = 'add', value = 1 }");
    let cards = |give| fixture.world(&format!("xp = 5\ngive = [{give}]")).wait(1).cards();
    assert!(!cards("'probe'").contains(&"gain".into()));
    assert_eq!(cards("'probe:5', 'twin:5'"), ["boots", "gain", "gain"]);
}

#[test]
fn an_extra_card_gives_way_to_a_second_golden_one() {
    let sizes = |combos: usize| {
        let combo = "name = 'Combo'\ngrade = 'combo'\nrecipe = [{ artifact = 'bolt' }]";
        let fixture = (0..combos).fold(small().hero_with("extra_cards = 1"), |fixture, nth| {
            fixture.with(&format!("artifacts/x_{nth}"), combo)
        });
        let mut world = fixture.world("give = ['bolt']\nxp = 5");
        let count = |world: &World| {
            let golden = world.cards().iter().filter(|id| id.starts_with("x_")).count();
            (world.cards().len() - golden, golden)
        };
        let dealt = count(world.wait(1));
        assert_eq!(
            [count(world.choose(Choice::Reroll)), count(world.choose(Choice::Banish(2)))],
            [dealt; 2]
        );
        dealt
    };
    assert_eq!([0, 1, 2, 3].map(sizes), [(4, 0), (4, 1), (3, 2), (3, 2)]);
}

#[track_caller]
fn assert_no_filler(world: &World) {
    let is_filler = |card: &Card| matches!(card, Card::Heal | Card::Gold | Card::Score);
    assert!(!world.offer().unwrap().cards.iter().any(is_filler), "{:?}", world.report());
}

#[test]
fn in_five_hundred_levels_no_shipped_hero_is_offered_filler_or_too_few_cards() {
    // Late levels are made cheap, so that a scenario's XP can pay for them all.
    let fixture = shipped().edit("rules", "steps = [", "steps = [{ from_level = 60, more = 1 },");
    let content = fixture.content();
    for (seed, hero) in (0..).zip(content.heroes.names()) {
        let setup = Setup { hero: Some(hero.into()), ..Setup::default() };
        let mut world =
            fixture.clone().seed(seed).setup(setup).world_of(content.clone(), "xp = 10000000");
        let least = 3 + world.wait(1).hero().stats.extra_cards as usize;
        for level in 0..500 {
            assert_no_filler(&world);
            let cards = world.cards().len();
            assert!(cards >= least, "{hero} has {:?} at level {level}", world.cards());
            world.choose(Choice::Pick((level + seed as usize) % cards));
        }
    }
}

#[test]
fn no_shipped_chest_holds_filler_even_for_a_hero_with_one_artifact() {
    let fixture =
        shipped().gene("trigger.timer.period = 1\ndelivery.ring.radius = 30\npayload.damage = 1e9");
    let content = fixture.content();
    for (id, _) in
        content.artifacts.iter().filter(|(_, it)| it.slot == gv_rules::content::Slot::Attack)
    {
        let id = content.artifacts.name(id);
        let golems = "monsters = [{ id = 'golem', at = [0, 15], count = 4 }]";
        let mut world =
            fixture.world_of(content.clone(), &format!("give = ['gene', '{id}']\n{golems}"));
        let mut chests = 0;
        while let Some(kind) = world.wait(if chests == 0 { 600 } else { 0 }).offer_kind() {
            assert_no_filler(&world);
            chests += u32::from(kind == OfferKind::Chest);
            world.choose(Choice::Pick(0));
        }
        assert!(chests >= 4, "{id}");
    }
}
