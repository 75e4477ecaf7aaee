//! The triggers that answer what happens to the hero and to monsters.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::{Choice, Outcome};

fn listener(fixture: Fixture, trigger: &str) -> Fixture {
    fixture.gene(&format!("trigger = '{trigger}'\n{ON_HERO}"))
}

/// A gene that deals 3 to the monster which its trigger names.
fn avenger(fixture: Fixture, trigger: &str) -> Fixture {
    fixture.gene(&format!("trigger = '{trigger}'\ndelivery = 'victim'\npayload.damage = 3"))
}

#[test]
fn start_fires_once_as_its_owner_is_gained() {
    assert_eq!(listener(small(), "start").fight(&["gene"], &[]).wait(300).fired("gene"), [0]);
    let fixture = small().probe(&format!("trigger = 'start'\n{ON_HERO}"));
    assert_eq!(fixture.fight(&["probe"], &[]).wait(300).fired("probe"), [0]);
}

#[test]
fn dodge_end_fires_as_the_dodge_is_over() {
    let mut world = listener(small(), "dodge_end").fight(&["gene"], &[]);
    assert_eq!(world.hold(dodge(Vec2::X), 1).wait(60).fired("gene"), [21]);
}

#[test]
fn riposte_fires_only_on_the_perfect_dodges_that_are_charged() {
    let mut world = listener(small(), "riposte").fight(&["gene"], &[MORTAR]);
    assert_eq!(world.dodge_strikes(4).fired("gene"), [60, 420]);
}

#[test]
fn a_dodged_blow_and_a_dodged_shot_each_name_their_attacker() {
    let lost = |trigger, attacker| {
        let monsters = [("dummy", 0.0, -2.0), (attacker, 0.0, 9.0)];
        avenger(small().sniper(), trigger).fight(&["gene"], &monsters).dodge_strikes(1).hp_lost()
    };
    assert_eq!(lost("dodged_blow", "mortar"), [0.0, 3.0]);
    assert_eq!(lost("dodged_blow", "sniper"), [0.0, 0.0]);
    assert_eq!(lost("dodged_shot", "mortar"), [0.0, 0.0]);
    assert_eq!(lost("dodged_shot", "sniper"), [0.0, 3.0]);
}

#[test]
fn a_blow_that_is_dodged_too_early_triggers_nothing() {
    let mut world = listener(small(), "dodged_blow").fight(&["gene"], &[MORTAR]);
    assert_eq!(world.dodge_before_strike(15, Vec2::X).fired("gene"), [0; 0]);
}

#[test]
fn hurt_fires_at_each_hit_and_names_the_attacker() {
    let mut world = avenger(small(), "hurt").fight(&["gene"], &[("dummy", 2.0, 0.0), MORTAR]);
    assert_eq!(world.wait(200).fired("gene"), [60, 180]);
    assert_eq!(world.hp_lost(), [0.0, 6.0]);
}

#[test]
fn the_target_victim_aims_past_nearer_monsters() {
    let fixture = small().gene(
        "trigger = 'hurt'\ntarget = 'victim'\npayload.damage = 3
         delivery.projectile = { radius = 0.2, range = 12, speed = 60 }",
    );
    let mut world = fixture.fight(&["gene"], &[("dummy", 2.0, 0.0), MORTAR]);
    assert_eq!(world.wait(80).hp_lost(), [0.0, 3.0]);
}

#[test]
fn evade_fires_in_place_of_hurt() {
    let fired = |trigger| {
        let elusive = small().edit("rules", "cap = 0.7", "cap = 1").hero_with("evasion = 1");
        listener(elusive, trigger).fight(&["gene"], &[MORTAR]).wait(100).fired("gene")
    };
    assert_eq!([fired("evade"), fired("hurt")], [vec![60], vec![]]);
}

#[test]
fn shield_break_fires_at_the_hit_that_uses_the_shield_up() {
    let mut world = listener(small(), "shield_break").fight(&["gene", "shell"], &[MORTAR]);
    assert_eq!(world.wait(400).fired("gene"), [180]);
}

#[test]
fn of_two_extra_lives_one_is_used_at_a_time() {
    let life = |share| {
        format!(
            "[[attacks]]\ntrigger = 'about_to_die'\nuses = 1\n{ON_HERO}\npayload.revive = {share}"
        )
    };
    let fixture = (small().edit("monsters/mortar", "damage = 10", "damage = 999"))
        .mutation("first", &life(0.5))
        .mutation("second", &life(0.25));
    let mut world = fixture.fight(&["first", "second"], &[MORTAR]);
    assert_eq!([61, 120, 120].map(|ticks| world.wait(ticks).hero().hp), [50.0, 25.0, 0.0]);
    assert_eq!(world.ticks_of(is!(Revive { .. })), [60, 180]);
    assert_eq!((world.ticks_of(is!(HeroDeath)), world.outcome()), (vec![300], Outcome::Dead));
}

#[test]
fn any_hit_answers_each_blow_of_another_file_but_no_dose_and_none_of_its_own() {
    let fixture = small().probe(&format!("{PULSE}\npayload.effects = ['poison']"));
    let dummies = [("dummy", 3.0, 0.0), ("dummy", -3.0, 0.0)];
    let mut world = avenger(fixture, "any_hit").fight(&["probe", "gene"], &dummies);
    assert_eq!(world.wait(61).fired("gene"), [0, 0, 60, 60]);
    assert_eq!(world.hp_lost(), [2.0 * (10.0 + 3.0) + 4.0; 2]);
}

#[test]
fn critical_hit_answers_only_critical_hits() {
    let fired = |chance| {
        let fixture = small().probe(PULSE).hero_with(&format!("critical_chance = {chance}"));
        let fixture = listener(fixture, "critical_hit");
        fixture.fight(&["probe", "gene"], &[("dummy", 3.0, 0.0)]).wait(61).fired("gene")
    };
    assert_eq!([fired(0), fired(1)], [vec![], vec![0, 60]]);
}

#[test]
fn any_kill_fires_where_a_blow_or_a_dose_kills_but_not_for_a_bomb() {
    let blast =
        "trigger = 'any_kill'\ntarget = 'self'\ndelivery.ring.radius = 1\npayload.damage = 3";
    let after = |payload: &str| {
        let fixture = (extended().copy("monsters/dummy", "monsters/frail", "hp = 10000", "hp = 4"))
            .probe(&format!("trigger = 'start'\ndelivery.ring.radius = 5\npayload = {payload}"))
            .gene(blast);
        let mut world =
            fixture.fight(&["probe", "gene"], &[("frail", 5.0, 0.0), ("dummy", 6.2, 0.0)]);
        world.wait(70);
        world
    };
    let (struck, poisoned) = (after("{ damage = 4 }"), after("{ effects = ['poison'] }"));
    assert_eq!((struck.fired("gene"), struck.hp_lost()), (vec![0], vec![3.0]));
    assert_eq!((poisoned.fired("gene"), poisoned.hp_lost()), (vec![60], vec![3.0]));
    let mut bombed = after("{}");
    assert_eq!(bombed.use_item("bomb").wait(5).count(is!(Kill { .. })), 2);
    assert_eq!(bombed.fired("gene"), [0; 0]);
}

#[test]
fn level_up_fires_once_for_each_level_as_the_clock_runs_again() {
    let mut world = listener(small(), "level_up").world("give = ['gene']\nxp = 20");
    world.wait(1).choose(Choice::Skip).choose(Choice::Skip).wait(60);
    assert_eq!(world.fired("gene"), [1, 1]);
}

#[test]
fn orb_and_pickup_fire_on_the_tick_after() {
    let fixture = listener(small().probe(PULSE), "orb");
    let mut world = fixture.fight(&["probe", "gene"], &[("slime", 1.5, 0.0)]);
    let arrived = world.until(is!(OrbCollected { .. }), 120);
    assert_eq!(world.wait(60).fired("gene"), [arrived + 1]);

    let fixture = listener(extended().gift("drops = ['food']"), "pickup");
    let mut world = fixture.fight(&["gift", "gene"], &[]);
    let food = world.wait(30).drops()[0].position;
    let picked = world.walk_to(food).ticks_of(is!(Pickup));
    assert_eq!(world.use_item("food").wait(5).fired("gene"), [picked[0] + 1]);
}

#[test]
fn an_items_attacks_fire_each_time_that_it_is_used() {
    let grenade = "name = 'Grenade'
        [[attacks]]\nid = 'shell'\ntrigger = 'start'\ndelivery.strike = { radius = 1, delay = 0.5 }
        payload.damage = 7
        [[attacks]]\ntrigger.hit.by = 'shell'\ndelivery = 'victim'\npayload.damage = 2";
    let mut world = small().with("items/grenade", grenade).fight(&[], &[("dummy", 5.0, 0.0)]);
    world.wait(10).use_item("grenade").wait(50).use_item("grenade").wait(50);
    assert_eq!(world.fired("grenade"), [10, 40, 60, 90]);
    assert_eq!(world.report().other_damage["items/grenade"], 18.0);
}

#[test]
fn an_effects_attacks_fire_while_it_is_on_the_hero_and_start_anew_with_it() {
    let glow = format!(
        "name = 'Glow'\nduration = 2.5\n[[attacks]]\n{PULSE}\n[[attacks]]\ntrigger = 'start'\n{ON_HERO}"
    );
    let fixture = small().with("effects/glow", glow);
    let mut world = fixture.with("items/lamp", "name = 'Lamp'\neffects = ['glow']").fight(&[], &[]);
    world.use_item("lamp").wait(300).use_item("lamp").wait(300);
    assert_eq!(world.fired("glow"), [0, 0, 60, 120, 300, 300, 360, 420]);
}

#[test]
fn a_heros_own_attacks_fire_and_take_no_part_in_a_riposte() {
    let fixture = small().hero_with(&format!("fire_rate = 2\n[[attacks]]\n{PULSE}"));
    let mut world = fixture.fight(&[], &[MORTAR]);
    assert_eq!(world.dodge_strikes(1).wait(60).fired("ranger"), [0, 60, 120]);
}
