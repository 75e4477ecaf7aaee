//! Each key of a condition, on an attack and on a modifier.

use crate::world::*;
use glam::Vec2;
use gv_rules::{run::Cheat, time::Tick};

/// A world whose gene fires once, as soon as the condition holds.
fn waiting(fixture: Fixture, condition: &str, others: &[&str]) -> World {
    let fixture = fixture.gene(&format!("trigger = 'start'\nif = {{ {condition} }}\n{ON_HERO}"));
    fixture.fight(&[others, &["gene"]].concat(), &[MORTAR])
}

fn first_holds(fixture: Fixture, condition: &str, others: &[&str]) -> Option<Tick> {
    waiting(fixture, condition, others).wait(400).fired("gene").pop()
}

#[test]
fn the_bearers_tags_are_its_own_and_those_of_its_effects() {
    let tagged =
        || {
            (small().edit("monsters/mortar", "damage = 10", "damage = 10\neffects = ['slow']"))
                .edit("heroes/ranger", "radius", "tags = ['brave']\nradius")
        };
    let holds = |condition| first_holds(tagged(), condition, &[]);
    assert_eq!(holds("tags = ['brave']"), Some(0));
    assert_eq!(holds("tags = ['brave', 'slowed']"), Some(60));
    assert_eq!(holds("unless = ['slowed']"), Some(0));
    assert_eq!(holds("unless = ['slowed', 'brave']"), None);
}

#[test]
fn a_share_of_hp_includes_its_bound_and_every_key_must_hold() {
    let holds = |condition| first_holds(small(), condition, &[]);
    assert_eq!(holds("hp_below = 0.8"), Some(180));
    assert_eq!(holds("hp_above = 0.9, after = 2"), Some(120));
    assert_eq!(holds("hp_above = 0.91, after = 2"), None);
}

#[test]
fn shielded_asks_for_a_shield_or_for_none() {
    assert_eq!(first_holds(small(), "shielded = true", &["shell"]), Some(0));
    assert_eq!(first_holds(small(), "shielded = false", &["shell"]), Some(180));
    assert_eq!(first_holds(small(), "shielded = true", &[]), None);
}

#[test]
fn a_hero_who_has_yet_to_walk_is_not_moving() {
    let mut world = waiting(small(), "moving = true", &[]);
    assert_eq!(world.wait(20).hold(walk(Vec2::X), 5).fired("gene"), [20]);
    let mut world = waiting(small(), "moving = false", &[]);
    assert_eq!(world.hold(walk(Vec2::X), 20).wait(5).fired("gene"), [21]);
}

#[test]
fn still_for_counts_from_the_last_step() {
    let mut world = waiting(small(), "still_for = 0.5", &[]);
    assert_eq!(world.wait(20).hold(walk(Vec2::X), 5).wait(60).fired("gene"), [55]);
}

#[test]
fn focus_is_asked_for_from_below_and_from_above() {
    assert_eq!(waiting(small(), "min_focus = 2", &[]).dodge_strikes(3).fired("gene"), [180]);
    // The hit of tick 60 takes two of the three stacks.
    assert_eq!(first_holds(small().gift("focus = 3"), "max_focus = 1", &["gift"]), Some(60));
}

#[test]
fn min_gold_includes_its_bound() {
    let holds = |condition| first_holds(small().gift("gold = 50"), condition, &["gift"]);
    assert_eq!([holds("min_gold = 50"), holds("min_gold = 51")], [Some(0), None]);
}

#[test]
fn boss_alive_follows_the_bosses() {
    let mut world = waiting(small(), "boss_alive = true", &[]);
    let monster = world.content().monsters.find("golem").unwrap();
    world.wait(10).run.cheat(Cheat::Spawn { monster, count: 1, dummy: true }).unwrap();
    assert_eq!(world.wait(10).fired("gene"), [10]);
    assert_eq!(first_holds(small(), "boss_alive = false", &[]), Some(0));
}

#[test]
fn the_clock_counts_from_after_up_to_before() {
    let attack =
        format!("trigger.timer.period = 1\nif = {{ after = 1.5, before = 3.5 }}\n{ON_HERO}");
    assert_eq!(small().gene(&attack).fight(&["gene"], &[]).wait(400).fired("gene"), [90, 150]);
}

#[test]
fn a_modifier_counts_only_while_its_condition_holds() {
    let fixture = small().modifier("stat = 'speed', op = 'add', value = 2, if.shielded = true");
    let mut world = fixture.fight(&["gene", "shell"], &[MORTAR]);
    assert_eq!(
        [1, 1, 179, 1].map(|ticks| world.wait(ticks).hero().stats.speed),
        [5.0, 7.0, 7.0, 5.0]
    );
}

/// A world in which the probe's hits are doubled on a condition.
fn doubled(fixture: Fixture, condition: &str, monsters: &[(&str, f32, f32)]) -> World {
    let keys = format!("stat = 'power', op = 'multiply', value = 2, if = {{ {condition} }}");
    fixture.modifier(&keys).probe(PULSE).fight(&["probe", "gene"], monsters)
}

#[test]
fn a_victim_needs_one_of_the_tags_of_its_own_its_race_or_its_effects() {
    let fixture = || small().copy("monsters/dummy", "monsters/statue", "ooze", "stone");
    let monsters = [("dummy", 3.0, 0.0), ("statue", -3.0, 0.0), ("cactus", 0.0, 7.0)];
    let mut world = doubled(fixture(), "victim_tags = ['stone', 'ranged']", &monsters);
    let mut hits = world.wait(1).hits_of("probe");
    hits.sort_by(f32::total_cmp);
    assert_eq!((hits, world.hp_lost()), (vec![10.0, 20.0, 20.0], vec![10.0, 20.0]));
    assert_eq!(world.count(is!(BonusHit { .. })), 1);
}

#[test]
fn a_victims_hp_are_those_before_the_hit() {
    let hits = |condition| {
        let fixture = small().edit("monsters/dummy", "hp = 10000", "hp = 100");
        doubled(fixture, condition, &[("dummy", 3.0, 0.0)]).wait(181).hits_of("probe")
    };
    assert_eq!(hits("victim_hp_below = 0.8"), [10.0, 10.0, 20.0, 20.0]);
    assert_eq!(hits("victim_hp_above = 0.8"), [20.0, 20.0, 10.0, 10.0]);
}

#[test]
fn a_boss_counts_as_an_elite() {
    let lost = |condition| {
        let fixture =
            small().still_golem("").edit("bosses/golem", "duration = 2.5", "duration = 0");
        let monsters = [("dummy", 3.0, 0.0), ("golem", -6.0, 0.0)];
        let mut world = doubled(fixture, condition, &monsters);
        let before = world.wait(30).hp_lost();
        let after = world.wait(60).hp_lost();
        [after[0] - before[0], after[1] - before[1]]
    };
    assert_eq!(lost("victim_is_elite = true"), [10.0, 20.0]);
    assert_eq!(lost("victim_is_elite = false"), [20.0, 10.0]);
}

#[test]
fn a_victim_faces_away_once_the_hero_is_behind_it() {
    let hits = |condition| {
        let keys = format!("stat = 'power', op = 'multiply', value = 2, if = {{ {condition} }}");
        let fixture = small().modifier(&keys).probe(PULSE);
        let mut world = fixture.world(
            "give = ['probe', 'gene']\nmonsters = [{ id = 'dummy', at = [2, 0], dummy = true }]",
        );
        world.wait(30).hold(dodge(Vec2::X), 1).wait(30).hits_of("probe")
    };
    assert_eq!(hits("victim_faces_away = true"), [10.0, 20.0]);
    assert_eq!(hits("victim_faces_away = false"), [20.0, 10.0]);
}

#[test]
fn within_includes_its_bound_and_beyond_does_not() {
    let dummies = [("dummy", 2.0, 0.0), ("dummy", 0.0, 4.0), ("dummy", -6.0, 0.0)];
    let lost = |condition| doubled(small(), condition, &dummies).wait(1).hp_lost();
    assert_eq!(lost("within = 4"), [20.0, 20.0, 10.0]);
    assert_eq!(lost("beyond = 4"), [10.0, 10.0, 20.0]);
}

#[test]
fn an_attack_asks_about_the_source_and_the_victim_of_the_hit_that_it_answers() {
    let answer = |condition: &str| {
        let fixture = (small().probe(PULSE))
            .copy("artifacts/probe", "artifacts/torch", "[[", "tags = ['burn']\n[[")
            .gene(&format!(
                "trigger = 'any_hit'\nif = {{ {condition} }}\ndelivery = 'victim'\npayload.damage = 1"
            ));
        let dummies = [("dummy", 2.0, 0.0), ("dummy", -6.0, 0.0)];
        fixture.fight(&["probe", "torch", "gene"], &dummies).wait(1).hp_lost()
    };
    assert_eq!(answer("source_tags = ['burn']"), [21.0, 21.0]);
    assert_eq!(answer("beyond = 3"), [20.0, 22.0]);
}

#[test]
fn a_monster_that_an_effects_last_dose_kills_still_has_its_tags() {
    let fixture = (small().edit("monsters/dummy", "hp = 10000", "hp = 20"))
        .edit("effects/poison", "duration", "tags = ['poisoned']\nduration")
        .probe("trigger = 'start'\ndelivery.ring.radius = 5\npayload.effects = ['poison']")
        .gene(&format!("trigger = 'any_kill'\nif.victim_tags = ['poisoned']\n{ON_HERO}"));
    let mut world = fixture.fight(&["probe", "gene"], &[("dummy", 3.0, 0.0)]);
    assert_eq!(world.wait(310).fired("gene"), [300]);
}
