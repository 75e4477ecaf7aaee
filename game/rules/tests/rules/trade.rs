//! The merchant, the bag and the contract.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::{Choice, OfferKind};
use std::collections::BTreeSet;

const ALTAR: Vec2 = Vec2::new(0.0, 5.0);

/// Only the golem dies of a dodge.
pub(crate) fn market() -> Fixture {
    extended().damaging_dodge(2).still_golem("").edit("bosses/golem", "hp = 1000", "hp = 1")
}

/// The golem has fallen, and the hero is in the shop at its altar.
pub(crate) fn shopping(fixture: Fixture, gold: u32, others: &[(&str, f32, f32)]) -> World {
    let monsters = place(&[&[("golem", ALTAR.x, ALTAR.y)], others].concat());
    let mut world = fixture.world(&format!("gold = {gold}\ngive = ['probe']\n{monsters}"));
    world.wait(155).damage_all().skip_offers();
    assert_eq!(world.walk_to(ALTAR).choose(Choice::Interact).offer_kind(), Some(OfferKind::Shop));
    world
}

/// Buys these items, and adds a mortar that attacks when the hero is 7 m to the right of the altar.
fn under_fire(fixture: Fixture, wares: &[&str]) -> World {
    let fixture = fixture.edit("monsters/mortar", "range = 100", "range = 13");
    let mut world = shopping(fixture, 500, &[("mortar", 20.0, ALTAR.y)]);
    for ware in wares {
        world.pick(ware);
    }
    world.choose(Choice::Skip).walk_to(ALTAR + Vec2::X * 7.5);
    world
}

fn bag(world: &World) -> Vec<&str> {
    world.bag().iter().map(|&item| world.content().items.name(item)).collect()
}

#[test]
fn a_merchant_waits_at_a_fallen_bosss_altar_and_a_visit_stops_the_clock() {
    let mut world = shopping(market(), 0, &[]);
    assert_eq!(world.merchants()[0].position, ALTAR);
    assert_eq!(world.cards(), ["attack_potion", "charm", "healing_potion", "bomb", "contract"]);
    assert_eq!(world.state_hash(), world.wait(60).state_hash());
}

#[test]
fn a_shop_opens_only_on_the_interact_control_and_only_within_reach() {
    let mut world = shopping(market(), 0, &[]);
    assert!(!world.allows(Choice::Interact), "it is open already");
    world.choose(Choice::Skip).walk_to(Vec2::ZERO);
    assert!(!world.allows(Choice::Interact));
    assert_eq!(world.walk_to(ALTAR).wait(60).offer_kind(), None);
    world.walk_to(ALTAR + Vec2::X * 2.3).choose(Choice::Interact);
    assert_eq!((world.offer_kind(), world.count(is!(Shop))), (Some(OfferKind::Shop), 2));
}

#[test]
fn a_script_and_a_bot_each_open_a_shop_once() {
    let fixture =
        market().probe("trigger.timer.period = 1\ndelivery.ring.radius = 9\npayload.damage = 9");
    let fight = format!("give = ['probe']\n{}", place(&[("golem", 2.0, 0.0)]));
    let press = "inputs = [{ tick = 9, interact = true }, { tick = 400, interact = true }]";
    assert_eq!(fixture.world(&format!("{fight}{press}")).play(600).ticks_of(is!(Shop)), [400]);
    let mut world = fixture.world(&fight);
    world.play(400);
    assert_eq!(world.played_by("expert").play(5).count(is!(Shop)), 1);
}

#[test]
fn a_merchant_leaves_when_the_altar_wakes_again() {
    let mut fixture = market().without("events").idle_spawners();
    fixture.arena.altars = vec![Vec2::Y * 20.0];
    let mut world = fixture.world("spawners = true\ngive = ['probe']");
    world.wait(185 * 60).damage_all().skip_offers();
    assert_eq!(world.wait(160 * 60).merchants().len(), 1);
    assert_eq!(world.wait(6 * 60).merchants().len(), 0);
}

#[test]
fn buying_needs_the_price_and_one_of_three_slots_and_selling_returns_three_fifths() {
    let mut world = shopping(market(), 149, &[]);
    assert_eq!(world.pick("bomb").hero().gold, 149);
    world.pick("charm").pick("healing_potion").pick("charm").pick("attack_potion");
    assert_eq!((bag(&world), world.hero().gold), (vec!["charm", "healing_potion", "charm"], 39));
    world.choose(Choice::Sell(1)).choose(Choice::Sell(2));
    assert_eq!((bag(&world), world.hero().gold), (vec!["charm", "charm"], 39 + 24));
    assert!(!world.choose(Choice::Skip).allows(Choice::Sell(0)));
}

#[test]
fn an_attack_potion_is_used_by_hand_while_the_clock_runs_and_wears_off() {
    let mut world = shopping(market(), 30, &[]);
    assert!(!world.pick("attack_potion").allows(Choice::Use(0)));
    assert_eq!(world.choose(Choice::Skip).choose(Choice::Use(0)).hero().stats.power, 2.0);
    assert_eq!((world.wait(1_201).hero().stats.power, world.bag().len()), (1.0, 0));
}

#[test]
fn a_healing_potion_is_drunk_by_itself_below_three_tenths_but_raises_no_dead() {
    let hp_after_a_hit = |damage: u32| {
        let fixture =
            market().edit("monsters/mortar", "damage = 10", &format!("damage = {damage}"));
        let mut world = under_fire(fixture, &["healing_potion", "healing_potion"]);
        (world.wait(90).hero().hp, world.bag().len())
    };
    assert_eq!([69, 71, 100].map(hp_after_a_hit), [(31.0, 2), (79.0, 1), (0.0, 2)]);
}

#[test]
fn a_charm_cancels_one_hit_and_is_not_spent_by_hand_or_on_a_dodged_hit() {
    let mut world = under_fire(market(), &["charm"]);
    assert!(!world.allows(Choice::Use(0)));
    assert_eq!(world.dodge_before_strike(3, Vec2::X).bag().len(), 1);
    assert_eq!((world.wait(125).hero().hp, world.bag().len()), (100.0, 0));
    assert_eq!(world.wait(120).hero().hp, 90.0);
}

#[test]
fn a_bomb_kills_every_ordinary_monster_on_screen_once_and_spares_the_rest() {
    let fixture = market().copy("bosses/golem", "bosses/other", "hp = 1", "hp = 999");
    let others =
        [("dummy", 15.0, 0.0), ("dummy", -5.0, 10.0), ("dummy", 18.0, 0.0), ("other", -9.0, 0.0)];
    let mut world = shopping(fixture, 300, &others);
    world.pick("bomb").pick("bomb").choose(Choice::Skip);
    world.choose(Choice::Use(0)).choose(Choice::Use(0)).wait(1);
    assert_eq!(Vec::from_iter(world.monsters().iter().map(|it| it.serial)), [3, 4]);
    assert_eq!((world.report().kills["dummy"], world.score().from_kills), (2, 20.0));
}

#[test]
fn a_monster_bombed_in_the_last_instant_of_its_wind_up_never_strikes_and_counts_as_killed() {
    for action in ["centre = \"hero\"", "centre = 'hero', explodes = true"] {
        let mut world =
            under_fire(market().edit("monsters/mortar", "centre = \"hero\"", action), &["bomb"]);
        let left = world.monster(1).attack.as_ref().unwrap().ends - world.now();
        world.wait(left).choose(Choice::Use(0)).wait(1);
        assert_eq!((world.hero().hp, world.report().kills.get("mortar")), (100.0, Some(&1)));
    }
}

#[test]
fn a_contract_kept_in_time_pays_gold_and_a_chest() {
    let mut world = under_fire(market(), &["contract", "contract"]);
    assert_eq!(world.hero().gold, 480, "there is only one");
    assert_eq!(world.dodge_before_strike(3, Vec2::X).contract().unwrap().left, 1);
    world.dodge_before_strike(3, Vec2::X);
    assert_eq!((world.hero().gold, world.offer_kind()), (540, Some(OfferKind::Chest)));
    assert!(world.contract().is_none() && world.count(is!(ContractEnd { is_kept: true, .. })) == 1);
}

#[test]
fn a_contract_that_runs_out_pays_nothing_and_the_merchant_has_no_other() {
    let mut world = shopping(market(), 100, &[]);
    let bought = world.pick("contract").choose(Choice::Skip).now();
    assert_eq!(world.until(is!(ContractEnd { is_kept: false, .. }), 3_000), bought + 45 * 60);
    assert_eq!(world.choose(Choice::Interact).hero().gold, 80);
    assert!(!world.cards().contains(&"contract".into()));
}

#[test]
fn the_shop_waits_until_the_ending_and_the_rewards_are_answered() {
    let fixture = market().copy("bosses/golem", "bosses/last", "hp = 1", "hp = 3");
    let fixture = fixture.edit("bosses/last", "appears", "final = true\nappears");
    let mut world = shopping(fixture, 0, &[("last", 20.0, 0.0)]);
    world.choose(Choice::Skip).wait(30);
    assert_eq!(
        world.hold(dodge(Vec2::Y), 1).choose(Choice::Interact).offer_kind(),
        Some(OfferKind::Ending)
    );
    assert_eq!(world.pick("keep_going").skip_offers().last(), Some(&OfferKind::Blessing));
    assert_eq!(world.choose(Choice::Interact).offer_kind(), Some(OfferKind::Shop));
}

#[test]
fn with_more_than_four_items_on_sale_each_merchant_has_four_and_any_may_be_among_them() {
    let fixture = market().copy("items/bomb", "items/great_bomb", "price = 150", "price = 400");
    let mut left_out = BTreeSet::new();
    for seed in 0..30 {
        let mut world = shopping(fixture.clone().seed(seed), 0, &[]);
        let cards = world.cards();
        assert_eq!(world.choose(Choice::Skip).choose(Choice::Interact).cards(), cards);
        let mut all = vec!["attack_potion", "charm", "healing_potion", "bomb", "great_bomb"];
        left_out.extend(all.extract_if(.., |id| !cards.iter().any(|card| card == id)));
        assert_eq!(
            (cards.len(), &all[..]),
            (5, &Vec::from_iter(cards.iter().map(String::as_str))[..4])
        );
    }
    assert_eq!(left_out.len(), 5);
}

#[test]
fn a_charm_is_not_spent_on_a_hit_that_is_evaded() {
    let fixture = (market().edit("heroes/ranger", "[stats]", "[stats]\nevasion = 1")).edit(
        "rules",
        "evasion_cap = 0.7",
        "evasion_cap = 1",
    );
    let mut world = under_fire(fixture, &["charm"]);
    assert_eq!(world.wait(360).count(is!(HeroEvade)), 3);
    assert_eq!((world.hero().hp, bag(&world)), (100.0, vec!["charm"]));
}

#[test]
fn a_waiting_merchant_restocks_and_always_has_the_staple() {
    let fixture = (0..6).fold(market(), |it, nth| {
        it.with(&format!("items/trinket{nth}"), "name = 'Trinket'\nprice = 5")
    });
    let stocks = |fixture: Fixture| {
        let mut world =
            shopping(fixture.edit("items/bomb", "price", "staple = true\nprice"), 0, &[]);
        BTreeSet::from_iter(
            (0..8).map(|_| world.choose(Choice::Skip).wait(600).choose(Choice::Interact).cards()),
        )
    };
    assert_eq!(stocks(fixture.clone()).len(), 1);
    let changing = stocks(fixture.edit("rules", "hurt_below", "restock = 10\nhurt_below"));
    assert!(
        changing.len() > 4 && changing.iter().all(|cards| cards.contains(&"bomb".into())),
        "{changing:?}"
    );
}

#[test]
fn gold_that_is_spent_still_counts_as_earned_and_a_sale_earns_none() {
    let mut world = shopping(market(), 100, &[]);
    assert!(world.pick("charm").hero().gold < 100);
    assert_eq!(world.hero().gold_earned(), 100);
    assert_eq!(world.choose(Choice::Sell(0)).hero().gold_earned(), 100);
}
