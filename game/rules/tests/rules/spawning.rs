//! Where, when and how often monsters spawn.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    arena::{Draw, Spawner},
    content::Role,
    run::{Choice, Input},
};

const OPEN: &str = "spawners = true\ninvulnerable = true\n";

fn only(spawner: Spawner, mut fixture: Fixture) -> Fixture {
    fixture.arena.spawners = vec![spawner];
    fixture
}

/// Each monster's id and its offset from the hero as it appears.
fn spawns(world: &mut World, input: Input, ticks: u32) -> Vec<(String, Vec2)> {
    let mut spawns = Vec::new();
    for _ in 0..ticks {
        world.choose(Choice::Skip).hold(input, 1);
        let spawned = world.monsters().iter().filter(|it| it.born + 1 == world.now());
        let name = |kind| world.content().monsters.name(kind).to_owned();
        spawns.extend(spawned.map(|it| (name(it.kind), it.position - world.hero().position)));
    }
    spawns
}

fn count(spawns: &[(String, Vec2)], id: &str) -> f64 {
    spawns.iter().filter(|(other, _)| other == id).count() as f64
}

#[test]
fn each_spawner_draws_its_role_at_its_rate_from_its_start() {
    let mut world = small().world(OPEN);
    let early = spawns(&mut world, Input::default(), 30 * 60);
    assert_near(count(&early, "slime"), 36.0, 1.0);
    assert_eq!(count(&early, "slime"), early.len() as f64);
    let later = spawns(&mut world, Input::default(), 60 * 60);
    assert_eq!([count(&later, "cactus"), count(&later, "beholder")], [7.0, 5.0]);
}

#[test]
fn a_spawner_of_one_named_monster_stops_at_the_end_of_its_period() {
    let draws = Draw::Monster("dummy".into());
    let fixture =
        only(Spawner { draws, until: Some(3.0), ..spawner(Role::Melee, 10.0, 1.0) }, small());
    assert_near(
        count(&spawns(&mut fixture.world(OPEN), Input::default(), 600), "dummy"),
        20.0,
        1.0,
    );
}

#[test]
fn monsters_start_18_to_30_metres_away_and_never_in_a_prop_or_outside() {
    let fixture = only(spawner(Role::Melee, 300.0, 0.0), small().start_at(Vec2::NEG_X * 55.0));
    let mut world = fixture.world(&format!("{OPEN}props = true"));
    for _ in 0..120 {
        let born = spawns(&mut world, Input::default(), 1);
        assert!(born.iter().all(|(_, offset)| (17.99..=30.01).contains(&offset.length())));
        world.assert_invariants();
    }
    assert!(world.monsters().len() > 590);
}

#[test]
fn a_burrow_spawns_at_its_own_place_but_not_within_12_metres_of_the_hero() {
    let born_at = |x| {
        let burrow = Spawner { burrow: Some(Vec2::X * x), ..spawner(Role::Melee, 5.0, 0.0) };
        spawns(&mut only(burrow, small()).world(OPEN), Input::default(), 125)
    };
    let far = born_at(20.0);
    assert_eq!(far.len(), 10);
    assert!(far.iter().all(|(_, offset)| offset.distance(Vec2::X * 20.0) < 2.0));
    assert_eq!(born_at(9.0), []);
}

#[test]
fn a_monster_rises_out_of_the_ground_before_it_walks() {
    let mut world = only(spawner(Role::Melee, 0.5, 0.0), small()).world(OPEN);
    let place = world.play(125).monster(0).position;
    assert_eq!(world.play(20).monster(0).position, place);
    assert_ne!(world.play(10).monster(0).position, place);
}

#[test]
fn spawning_favours_the_heros_heading() {
    let mut world = only(spawner(Role::Melee, 100.0, 0.0), small()).world(OPEN);
    let born = spawns(&mut world, walk(Vec2::X), 240);
    let ahead = born.iter().filter(|(_, offset)| offset.x > 0.0).count();
    assert!(ahead * 3 > born.len() * 2, "{ahead} of {}", born.len());
}

#[test]
fn rate_hp_and_damage_rise_along_the_modes_curves() {
    let rising = "[{ minute = 0, value = 1 }, { minute = 1, value = 3 }]";
    let mode = format!(
        "name = 'Rising'\nmost_alive = 3000
         spawn_rate = {rising}\nmonster_hp = {rising}\nmonster_damage = {rising}"
    );
    let fixture = small().with("modes/standard", mode);
    let mut world = only(spawner(Role::Melee, 1.0, 0.0), fixture.clone()).world(OPEN);
    assert_near(world.play(3_600).monsters().len() as f64, 120.0, 1.0);
    assert_near(world.monsters().last().unwrap().max_hp, 30.0, 0.2);
    assert_near(world.play(3_600).monsters().last().unwrap().max_hp, 50.0, 0.2);

    let mut world = only(spawner(Role::Melee, 5.0, 30.0), fixture).world("spawners = true");
    world.until(is!(HeroHit { .. }), 3_600);
    assert_near(world.hero().hp, 100.0 - 16.0, 1.0);
}

#[test]
fn spawners_wait_while_the_modes_most_are_alive() {
    let fixture = small().edit("modes/standard", "3000", "25");
    let mut world = only(spawner(Role::Melee, 500.0, 0.0), fixture).world(OPEN);
    assert_eq!(world.play(120).tally().peak_monsters, 25);
}

#[test]
fn a_copied_file_turns_up_from_its_time_by_its_weight_and_only_in_its_arenas() {
    let fixture = small()
        .copy("monsters/slime", "monsters/late", "xp", "spawn = { from = 2, weight = 3 }\nxp")
        .copy("monsters/slime", "monsters/swampy", "xp", "spawn.arenas = ['swamp']\nxp");
    let mut world = only(spawner(Role::Melee, 200.0, 0.0), fixture).world(OPEN);
    assert_eq!(count(&spawns(&mut world, Input::default(), 120), "late"), 0.0);
    let born = spawns(&mut world, Input::default(), 120);
    assert_near(count(&born, "late"), 300.0, 30.0);
    assert_eq!(count(&born, "swampy"), 0.0);
}
