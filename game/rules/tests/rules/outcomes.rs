//! The keys of a payload that go beyond damage, knockback and effects.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::Outcome;

const DUMMY: (&str, f32, f32) = ("dummy", 3.0, 0.0);

/// A world whose gene gives the hero a payload on tick 90, after a hit of 10.
fn given(fixture: Fixture, payload: &str, scenario: &str) -> World {
    let attack = format!("trigger = 'start'\nif.after = 1.5\n{ON_HERO}\npayload = {{ {payload} }}");
    let mut world =
        fixture.gene(&attack).world(&format!("give = ['gene']\n{scenario}\n{}", place(&[MORTAR])));
    world.wait(91);
    world
}

#[test]
fn a_share_of_maximum_hp_ignores_power_and_defence_and_is_capped_on_a_boss() {
    let lost = |cap: &str| {
        let fixture = (small().hero_with("power = 3").still_golem(""))
            .edit("monsters/dummy", "radius", "defence = 50\nradius")
            .gene(&format!(
                "trigger = 'start'\nif.after = 3\ndelivery.ring.radius = 9\npayload.max_hp_damage = 0.25\n{cap}"
            ));
        fixture.fight(&["gene"], &[DUMMY, ("golem", -6.0, 0.0)]).wait(181).hp_lost()
    };
    assert_eq!(lost(""), [2_500.0, 10.0]);
    assert_eq!(lost("payload.boss_cap = 0.125"), [2_500.0, 125.0]);
}

#[test]
fn trigger_damage_deals_a_share_of_the_hit_again_whatever_the_power() {
    let echo = |trigger| {
        let fixture = small().hero_with("power = 3").probe(PULSE).gene(&format!(
            "trigger = '{trigger}'\nuses = 1\ndelivery = 'victim'\npayload.trigger_damage = 0.5"
        ));
        fixture.fight(&["probe", "gene"], &[MORTAR]).wait(61).hits_of("gene")
    };
    assert_eq!([echo("any_hit"), echo("hurt")], [[15.0], [5.0]]);
}

#[test]
fn a_followers_echo_has_its_leaders_boost_once_and_its_own_scaling() {
    let fixture = small().gift("focus = 2").gene(
        "id = 'first'\ntrigger = 'start'\ndelivery.ring.radius = 9\npayload.damage = 10
         scaling = [{ per = 'focus', bonus = 1 }]
         [[attacks]]\ntrigger.hit.by = 'first'\ndelivery = 'victim'\npayload.trigger_damage = 0.5
         [[attacks]]\ntrigger.hit.by = 'first'\ndelivery = 'victim'\npayload.trigger_damage = 0.5
         scaling = [{ per = 'focus', bonus = 1.5 }]",
    );
    assert_eq!(
        fixture.fight(&["gift", "gene"], &[DUMMY]).wait(1).hits_of("gene"),
        [30.0, 15.0, 60.0]
    );
}

#[test]
fn a_heal_may_be_a_share_of_maximum_hp() {
    let fixture = small().edit("heroes/ranger", "max_hp = 100", "max_hp = 64");
    assert_eq!(given(fixture, "heal = 1, heal_share = 0.0625", "").hero().hp, 54.0 + 1.0 + 4.0);
}

#[test]
fn a_shield_may_grow_a_little_at_a_time_and_is_announced_once() {
    let attack =
        format!("trigger.timer.period = 1\n{ON_HERO}\npayload = {{ shield = 5, shield_gain = 2 }}");
    let mut world = small().gene(&attack).fight(&["gene"], &[]);
    assert_eq!([60; 4].map(|ticks| world.wait(ticks).hero().shield), [2.0, 4.0, 5.0, 5.0]);
    assert_eq!(world.ticks_of(is!(ShieldUp)), [0]);
}

#[test]
fn mana_comes_back_up_to_the_maximum() {
    let mana = |gain| {
        let fixture = (small().edit("heroes/ranger", "regeneration = 12", "regeneration = 0"))
            .gene(&format!("trigger = 'dodge'\n{ON_HERO}\npayload.mana = {gain}"));
        fixture.fight(&["gene"], &[]).hold(dodge(Vec2::X), 1).hero().mana
    };
    assert_eq!([mana(12), mana(50)], [82.0, 100.0]);
}

#[test]
fn focus_is_gained_up_to_the_most_and_can_be_cleared() {
    assert_eq!(given(small(), "focus = 2", "").hero().focus.stacks, 2);
    assert_eq!(given(small(), "focus = 9", "").hero().focus.stacks, 5);
    let fixture = small().gift("focus = 4");
    let fixture =
        fixture.gene(&format!("trigger = 'dodge'\n{ON_HERO}\npayload.clears_focus = true"));
    let mut world = fixture.fight(&["gift", "gene"], &[]);
    assert_eq!(world.wait(5).hero().focus.stacks, 4);
    assert_eq!(world.hold(dodge(Vec2::X), 1).hero().focus.stacks, 0);
}

#[test]
fn gold_is_gained_and_a_share_of_it_lost() {
    let gold = |payload| given(small(), payload, "gold = 50").hero().gold;
    assert_eq!([gold("gold = 7"), gold("gold_lost = 0.3"), gold("gold_lost = 1")], [57, 35, 0]);
}

#[test]
fn what_happens_as_an_attack_fires_happens_once_however_many_it_hits() {
    let fixture = small()
        .gene(&format!("{PULSE}\npayload.gold = 1\npayload.shield = 9\npayload.shield_gain = 1"));
    let mut world = fixture.fight(&["gene"], &[DUMMY, ("dummy", -3.0, 0.0)]);
    assert_eq!((world.wait(1).hero().gold, world.hero().shield), (1, 2.0));
}

#[test]
fn bearer_effects_go_to_the_hero_and_not_to_the_victim() {
    let fixture = small().gene(&format!("{PULSE}\npayload.bearer_effects = ['slow']"));
    let mut world = fixture.fight(&["gene"], &[DUMMY]);
    assert_eq!(world.wait(2).hero().stats.speed, 2.5);
    assert_eq!(world.monster(0).effect_owners().count(), 0);
}

#[test]
fn a_revival_does_nothing_for_the_living_and_a_last_blow_without_one_saves_nobody() {
    assert_eq!(given(small(), "revive = 1", "").hero().hp, 90.0);
    let fixture = (small().edit("monsters/mortar", "damage = 10", "damage = 999")).gene(
        "trigger = 'about_to_die'\ndelivery.ring.radius = 12\npayload = { damage = 7, heal = 50 }",
    );
    let mut world = fixture.fight(&["gene"], &[MORTAR]);
    assert_eq!((world.wait(99).outcome(), world.hp_lost()), (Outcome::Dead, vec![7.0]));
}

#[test]
fn reset_timers_fire_on_the_next_tick() {
    let fixture =
        small().gene(&format!("trigger = 'dodge'\n{ON_HERO}\npayload.resets_timers = true"));
    let mut world = fixture.fight(&["quake", "gene"], &[]);
    assert_eq!(world.wait(30).hold(dodge(Vec2::X), 1).wait(150).fired("quake"), [0, 31, 151]);
}

#[test]
fn a_readied_riposte_comes_with_the_next_perfect_dodge() {
    let attack =
        format!("trigger = 'dodge_end'\nuses = 1\n{ON_HERO}\npayload.readies_riposte = true");
    let mut world = small().gene(&attack).fight(&["gene"], &[MORTAR]);
    assert_eq!(world.dodge_strikes(3).ticks_of(is!(PerfectDodge { riposte: true })), [60, 180]);
}

#[test]
fn a_cast_fires_an_artifact_that_is_not_held_at_the_casters_level_and_scaling() {
    let fixture = small().gift("focus = 1").probe(&format!(
        "trigger = 'dodge'\nscaling = [{{ per = 'focus', bonus = 1 }}]\n{ON_HERO}\npayload.casts = ['bolt']"
    ));
    let mut world = fixture.fight(&["probe:3", "gift"], &[DUMMY]);
    world.wait(1).hold(dodge(Vec2::NEG_X), 1).wait(200);
    assert_eq!((world.fired("bolt"), world.hits_of("bolt")), (vec![1], vec![2.0 * 20.0]));
}

#[test]
fn a_drop_is_tossed_out_of_the_heros_reach() {
    let mut world = given(extended(), "drops = ['food', 'coins']", "");
    let drops = world.wait(60).drops().to_vec();
    assert_eq!(
        Vec::from_iter(drops.iter().map(|it| world.content().items.name(it.item))),
        ["food", "coins"]
    );
    drops.iter().for_each(|drop| assert_near(drop.position.length(), 4.0, 1e-4));
}

#[test]
fn summoned_monsters_give_no_score_and_no_xp() {
    let fixture = small().probe(PULSE).gift("summons = { monster = 'slime', count = 3 }");
    let mut world = fixture.fight(&["probe", "gift"], &[]);
    assert_eq!(world.wait(1).all("slime").len(), 3);
    assert_eq!(world.wait(130).count(is!(Kill { .. })), 3);
    assert_eq!((world.score().points(), world.xp_collected() + world.xp_on_the_ground()), (0, 0));
}

#[test]
fn ailments_spread_to_the_neighbours_and_not_to_their_carrier() {
    let fixture = (small().edit("effects/poison", "damage = 4", "damage = 4\nstacking.stack.most = 9"))
        .probe(
            "trigger = 'start'\ndelivery.chain = { jumps = 0, range = 1 }
             payload = { damage = 1, effects = ['poison', 'poison'], potency = 2 }",
        )
        .gene("trigger = 'any_hit'\ntarget = 'self'\ndelivery.ring.radius = 2\npayload.spreads_ailments = true");
    let dummies = [DUMMY, ("dummy", 4.5, 0.0), ("dummy", 8.0, 0.0)];
    assert_eq!(fixture.fight(&["probe", "gene"], &dummies).wait(61).hp_lost(), [17.0, 16.0, 0.0]);
}
