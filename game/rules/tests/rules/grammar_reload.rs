//! Hot reloading of mutations, masteries, gains, cooldowns, allies and reactions.

use crate::{
    gains::{gaining, maxed, take_gain},
    masteries::drummer,
    mutations::mutating,
    reactions::shaman,
    trade,
    world::*,
};
use gv_rules::run::OfferKind;

const DUMMY: (&str, f32, f32) = ("dummy", 3.0, 0.0);
const PET: &str = "trigger = 'always'\npayload.damage = 1
    delivery.companion = { radius = 1, hp = 9, speed = 9, interval = 1 }";

#[test]
fn definitions_that_only_shift_the_ids_change_nothing() {
    let fixture = shaman(drummer(extended(), 1.0), &["trigger.timer.period = 0.7\npayload.heal = 9"])
        .gene(&format!("{PULSE}\npayload.effects = ['poison']\n[[attacks]]\n{PET}"))
        .mutation("thorns", "[[attacks]]\ntrigger = 'hurt'\nuses = 2\ncooldown = 3\ndelivery = 'victim'\npayload.damage = 5");
    let shifted = (fixture.clone().mutation("aaa", ""))
        .with("masteries/aaa", "name = 'A'\nartifact = 'bolt'")
        .with("effects/aaa", "name = 'A'");
    let start = || fixture.fight(&["echo", "gene", "thorns"], &[("shaman", 3.0, 0.0), MORTAR]);
    let (mut plain, mut edited) = (start(), start());
    for content in [&shifted, &fixture].into_iter().cycle().take(20) {
        plain.wait(37);
        edited.wait(37).reload(content);
    }
    assert_eq!(edited.report(), plain.reload(&fixture).report());
    assert_eq!(plain.fired("thorns"), [60, 300]);
}

#[test]
fn a_shorter_period_or_cooldown_acts_at_once() {
    let fixture = |seconds: u32| {
        shaman(small(), &[&format!("trigger.timer.period = {seconds}\npayload = {{}}")])
            .gene(&format!("trigger.timer.period = {seconds}\ncooldown = {seconds}\n{ON_HERO}"))
    };
    let mut world = fixture(500).fight(&["gene"], &[("shaman", 3.0, 0.0)]);
    world.wait(30).reload(&fixture(1)).wait(100);
    assert_eq!([world.fired("gene"), world.ticks_of(is!(MonsterReaction { .. }))], [[0, 90]; 2]);
}

#[test]
fn a_mutation_that_is_gone_takes_its_modifiers_shots_and_tally_along() {
    let fixture = small().mutation(
        "gene",
        &format!("modifiers = [{{ stat = 'speed', op = 'add', value = 1 }}]\n[[attacks]]\n{PET}"),
    );
    let mut world = fixture.fight(&["gene"], &[DUMMY]);
    assert_eq!((world.wait(60).hero().stats.speed, world.report().other_damage.len()), (6.0, 1));
    let report = world.reload(&small()).wait(60).report();
    assert_eq!((world.hero().stats.speed, world.shots().len()), (5.0, 0));
    assert!(report.mutations.is_empty() && report.other_damage.is_empty());
    world.suspend_and_resume(&small());
}

#[test]
fn a_companion_whose_attack_has_changed_its_delivery_is_replaced() {
    let mut world = small().gene(PET).fight(&["gene"], &[]);
    let aura = small().gene("trigger = 'always'\ndelivery.aura = { radius = 4, interval = 1 }");
    assert_eq!(
        Vec::from_iter(world.wait(9).reload(&aura).wait(1).shots().iter().map(|it| it.radius)),
        [4.0]
    );
}

#[test]
fn an_artifact_whose_mastery_is_gone_or_no_longer_fits_fights_on_without_it() {
    let lob = "[[attacks]]\nid = 'lob'\ntrigger.hit.by = 'beat'\ntarget = 'self'\ndelivery.strike = { radius = 1, delay = 0.5 }";
    let fixture = drummer(small(), 1.0)
        .with("masteries/echo", format!("name = 'Echo'\nartifact = 'drum'\n{lob}"));
    let looping = fixture.clone().edit("masteries/echo", "hit.by = 'beat'", "end.by = 'lob'");
    for changed in [fixture.clone().without("masteries/echo"), looping] {
        let mut world = fixture.fight(&["echo"], &[DUMMY]);
        assert_eq!(world.wait(9).shots().len(), 1);
        world.log.clear();
        world.reload(&changed).wait(120);
        assert_eq!((world.report().masteries.len(), world.shots().len()), (0, 0));
        assert_eq!(world.hits_of("drum"), [10.0; 2]);
        world.suspend_and_resume(&changed);
    }
}

#[test]
fn an_open_offer_loses_the_mutations_and_masteries_that_are_gone() {
    let fixture = mutating(extended(), &[("a", ""), ("b", "")]);
    let mut world = fixture.fight(&[], &[]);
    assert_eq!(
        world.use_item("amber").wait(1).reload(&fixture.clone().without("mutations/a")).cards(),
        ["b"]
    );
    assert_eq!(world.reload(&fixture.without("mutations/")).offer_kind(), None);

    let fixture = drummer(small(), 1.0);
    let mut world = fixture.world("xp = 5\ngive = ['drum:5']");
    let cards = world.wait(1).reload(&fixture.without("masteries/echo")).cards();
    assert_eq!(
        (cards[0].as_str(), cards.len(), cards.contains(&"echo".into())),
        ("heavy", 3, false)
    );
}

#[test]
fn a_merchant_stops_selling_a_mutation_that_has_no_price() {
    let mut world = trade::shopping(mutating(trade::market(), &[("gem", "")]), 0, &[]);
    world.reload(&trade::market().mutation("gem", ""));
    assert_eq!((world.offer_kind(), world.cards().len()), (Some(OfferKind::Shop), 4));
    assert_eq!(world.merchants()[0].mutation_card(&[]), None);
}

#[test]
fn gains_follow_their_stat_when_the_list_changes() {
    let [add, area, multiply] = [("power", "add"), ("area", "add"), ("power", "multiply")]
        .map(|(stat, op)| format!("{{ stat = '{stat}', op = '{op}', value = 2 }},"));
    let mut world = maxed(&gaining(&format!("{add}{area}{multiply}")));
    [0, 0, 2].into_iter().for_each(|gain| take_gain(&mut world, "probe", gain));
    world.reload(&gaining(&format!("{area}{add}{multiply}"))).skip_offers();
    assert_eq!([0, 1, 2].map(|index| world.artifacts()[0].gain(index)), [0, 2, 1]);
    assert_eq!(world.wait(60).reload(&gaining("")).wait(60).hits_of("probe"), [10.0, 100.0, 10.0]);
}

#[test]
fn a_dodge_may_change_its_style_halfway_and_a_monster_lose_its_reactions() {
    let mut world = shaman(small(), &["trigger = 'start'\npayload.shield = 5"])
        .fight(&[], &[("shaman", 0.0, 9.0)]);
    let halfway = world.hold(dodge(glam::Vec2::X), 5).hero().position;
    let changed = shaman(small().hero_with("[dodge]\nstyle = 'parry'"), &[]).probe(PULSE);
    assert_eq!(world.reload(&changed).wait(30).hero().position, halfway);
    world.suspend_and_resume(&changed).assert_invariants();
}
