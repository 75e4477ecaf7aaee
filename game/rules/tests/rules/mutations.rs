//! Where mutations come from, and which are offered.

use crate::{trade, world::*};
use gv_rules::{
    content::Role,
    run::{Choice, OfferKind, Run, Setup},
};

const RULES: &str = "[mutations]\nchest = 1\nelite_drop = 'amber'\nelite_share = 0.2\npartner_weight = 3
    common = { weight = 1, price = 10 }\nrare = { weight = 0.5, price = 20 }\nepic = { weight = 0.25, price = 30 }";

/// Adds the rules for mutations, the item `amber`, and a mutation for each id with its lines.
pub(crate) fn mutating(fixture: Fixture, mutations: &[(&str, &str)]) -> Fixture {
    let rules = fixture.text("rules") + RULES;
    let fixture =
        fixture.with("rules", rules).with("items/amber", "name = 'Amber'\noffers_mutation = true");
    mutations.iter().fold(fixture, |fixture, (id, lines)| fixture.mutation(id, lines))
}

const FOUR: [(&str, &str); 4] = [("a", ""), ("b", ""), ("c", ""), ("d", "")];

fn offered(world: &mut World) -> Vec<String> {
    world.use_item("amber").wait(1);
    let mut cards = if world.offer().is_some() { world.cards() } else { Vec::new() };
    cards.sort();
    cards
}

#[test]
fn an_offer_holds_up_to_three_that_are_not_held_and_never_a_filler() {
    let mut world = mutating(extended(), &FOUR).fight(&[], &[]);
    let mut taken = Vec::new();
    for size in [3, 3, 2, 1] {
        let cards = offered(&mut world);
        assert_eq!((cards.len(), world.offer_kind()), (size, Some(OfferKind::Mutation)));
        assert!(cards.iter().all(|id| id.len() == 1 && !taken.contains(id)));
        assert!(world.allows(Choice::Reroll) && !world.allows(Choice::Banish(0)));
        world.pick(&cards[size - 1]);
        taken.push(cards[size - 1].clone());
    }
    assert_eq!(offered(&mut world), [""; 0]);
    assert_eq!((world.report().mutations, world.artifacts().len()), (taken, 0));
}

#[test]
fn a_mutation_waits_for_one_of_the_tags_that_it_needs() {
    let mutations = [("ember", "tags = ['burn']"), ("fan", "needs = ['burn', 'wind']")];
    let fixture =
        mutating(extended(), &mutations).edit("artifacts/bolt", "[[", "tags = ['wind']\n[[");
    let mut world = fixture.fight(&["quake"], &[]);
    assert_eq!(offered(&mut world), ["ember"]);
    assert_eq!(offered(world.pick("ember")), ["fan"]);
    assert_eq!(offered(&mut fixture.fight(&["bolt"], &[])), ["ember", "fan"]);
}

#[test]
fn rarity_luck_and_a_shared_tag_set_the_odds() {
    let mutations =
        [("a", ""), ("b", "rarity = 'rare'"), ("c", "rarity = 'epic'\ntags = ['wind']")];
    let assert_odds = |luck, give: &[&str], weights: [f64; 3]| {
        let fixture = mutating(extended().hero_with(&format!("luck = {luck}")), &mutations);
        let mut world =
            fixture.edit("artifacts/boots", "slot", "tags = ['wind']\nslot").fight(give, &[]);
        let firsts = Vec::from_iter((0..2_000).map(|_| {
            let first = world.use_item("amber").wait(1).cards().remove(0);
            world.choose(Choice::Skip);
            first
        }));
        for (id, weight) in ["a", "b", "c"].into_iter().zip(weights) {
            let share = firsts.iter().filter(|it| *it == id).count() as f64 / 2_000.0;
            assert_near(share, weight / weights.iter().sum::<f64>(), 0.03);
        }
    };
    assert_odds(1, &[], [1.0, 0.5, 0.25]);
    assert_odds(4, &[], [1.0, 2.0, 1.0]);
    assert_odds(1, &["boots"], [1.0, 0.5, 0.75]);
}

#[test]
fn the_first_elite_and_then_every_fifth_drops_a_mutation_and_more_with_luck() {
    let ambers = |luck| {
        let mut fixture = mutating(extended().hero_with(&format!("luck = {luck}")), &FOUR)
            .edit("rules", "from = 90\nevery = 40", "from = 0\nevery = 1")
            .edit("rules", "most = 5", "most = 0")
            .probe("trigger.timer.period = 0.1\ntarget = 'self'\ndelivery.ring.radius = 99\npayload.damage = 999");
        fixture.arena.spawners = vec![spawner(Role::Melee, 2.0, 0.0)];
        let mut world = fixture.world("spawners = true\ngive = ['probe']");
        let drops = world.wait(1_200).drops()[..11].to_vec();
        Vec::from_iter(
            (0..11).filter(|&nth| world.content().items[drops[nth].item].offers_mutation),
        )
    };
    assert_eq!([ambers(1.0), ambers(2.5)], [vec![0, 5, 10], vec![0, 2, 4, 6, 8, 10]]);
}

#[test]
fn a_heap_of_drops_never_displaces_a_mutation() {
    let fixture = mutating(extended(), &FOUR).gift("drops = ['amber']");
    let fixture =
        fixture.gene(&format!("trigger.timer.period = 0.05\n{ON_HERO}\npayload.drops = ['coins']"));
    let mut world = fixture.fight(&["gift", "gene"], &[]);
    assert_eq!(world.wait(600).drops().len(), 64);
    assert!(world.content().items[world.drops()[0].item].offers_mutation);
}

#[test]
fn a_bosss_chest_holds_a_mutation_where_the_rules_have_them() {
    use OfferKind::{Blessing, Chest, Mutation};
    let offers = |fixture: Fixture| {
        fixture.fight(&["probe"], &[("golem", 0.0, 5.0)]).wait(155).damage_all().skip_offers()
    };
    assert_eq!(offers(mutating(trade::market(), &FOUR)), [Chest, Chest, Chest, Mutation, Blessing]);
    assert_eq!(offers(trade::market().mutation("a", "")), [Chest, Chest, Chest, Blessing]);
}

#[test]
fn a_merchant_sells_one_mutation_once_at_the_price_of_its_rarity() {
    let fixture = || mutating(trade::market(), &[("gem", "rarity = 'epic'")]);
    let mut world = trade::shopping(fixture(), 70, &[]);
    assert_eq!(world.cards()[3..], ["gem", "contract"]);
    assert_eq!(world.pick("gem").pick("gem").hero().gold, 40);
    assert_eq!((world.report().mutations, world.bag().len()), (vec!["gem".into()], 0));
    assert_eq!(world.choose(Choice::Skip).choose(Choice::Interact).cards()[3..], ["contract"]);
    assert!(!trade::shopping(fixture(), 29, &[]).allows(Choice::Pick(3)));
}

#[test]
fn a_gift_of_only_mutations_keeps_the_opening_choice() {
    let fixture = mutating(extended(), &FOUR);
    let start = |give: &[&str]| {
        let setup = Setup {
            give: Some(give.iter().map(|it| it.parse().unwrap()).collect()),
            ..Setup::default()
        };
        let run = Run::new(fixture.content(), arena(), &setup)?;
        Ok::<_, String>((run.report().mutations, run.offer().map(|offer| offer.kind)))
    };
    assert_eq!(start(&["b", "A"]), Ok((vec!["b".into(), "a".into()], Some(OfferKind::Opening))));
    assert_eq!(start(&["b", "bolt"]), Ok((vec!["b".into()], None)));
    assert_eq!(start(&["b:2"]), Err("`b` has no levels".into()));
    assert_eq!(start(&["b", "b"]), Err("`b` is given twice".into()));
}
