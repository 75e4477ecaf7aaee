//! Elites and their affixes.

use crate::world::*;
use gv_rules::{content::Role, run::Monster};

/// The first slime is an elite with this affix, and no other follows for ten seconds.
fn elite(affix: &str, damage: u32) -> World {
    let mut fixture = extended()
        .damaging_dodge(damage)
        .edit("rules", "from = 90", "from = 0")
        .edit("rules", "most = 5", "most = 0");
    fixture.arena.spawners = vec![spawner(Role::Melee, 0.1, 0.0)];
    let content = fixture.content();
    let has_it = |world: &World| {
        world.monster(0).affix_effect(&content).is_some_and(|it| content.effects.name(it) == affix)
    };
    let mut worlds = (0..50).map(|seed| {
        let scenario = "spawners = true\ninvulnerable = true\ngive = ['probe']";
        let mut world = fixture.clone().seed(seed).world_of(content.clone(), scenario);
        world.wait(640);
        world
    });
    worlds.find(has_it).expect("the affix never came")
}

fn elites(world: &World) -> Vec<&Monster> {
    world.monsters().iter().filter(|it| it.affix_effect(world.content()).is_some()).collect()
}

#[test]
fn elites_come_by_the_clock() {
    let mut fixture = extended().without("events");
    fixture.arena.spawners.truncate(1);
    let mut world = fixture.world("spawners = true\ninvulnerable = true");
    let born = Vec::from_iter(elites(world.wait(135 * 60)).iter().map(|it| it.born / 60));
    assert_eq!(born, [90, 130]);
}

#[test]
fn a_monster_that_would_blow_itself_up_leaves_being_an_elite_to_the_next() {
    let mut fixture = extended().edit("rules", "from = 90", "from = 0");
    fixture.arena.spawners = vec![spawner(Role::Bomber, 10.0, 0.0), spawner(Role::Melee, 1.0, 0.0)];
    let mut world = fixture.world("spawners = true");
    let slime = world.wait(90).all("slime")[0].serial;
    assert_eq!(Vec::from_iter(elites(&world).iter().map(|it| it.serial)), [slime]);
}

#[test]
fn elites_that_fell_due_while_nothing_could_spawn_do_not_come_all_at_once() {
    let mut fixture = extended().without("events").without("bosses");
    fixture.arena.spawners = vec![spawner(Role::Melee, 2.0, 300.0)];
    assert_eq!(elites(fixture.world("spawners = true").wait(305 * 60)).len(), 1);
}

#[test]
fn an_elite_is_larger_and_tougher_and_gives_more_and_drops_an_item() {
    let mut world = elite("swift", 45);
    assert_eq!((world.monster(0).radius, world.monster(0).max_hp), (0.8, 90.0));
    assert_eq!(
        world.damage_all().xp_on_the_ground(),
        1,
        "it sheds a fifth of its XP as it is hurt"
    );
    world.wait(30).damage_all();
    assert_eq!(
        (world.xp_on_the_ground(), world.score().points(), world.drops().len()),
        (10, 100, 1)
    );
}

#[test]
fn a_swift_elite_is_faster_and_an_armoured_one_takes_less() {
    let world = elite("swift", 0);
    assert_near(world.monster(0).position.distance(world.monster(0).previous) * 60.0, 3.9, 0.01);
    assert_eq!(elite("armoured", 20).damage_all().hp_lost(), [12.0]);
}

#[test]
fn a_splitting_elite_leaves_plain_monsters_of_its_kind_and_a_toxic_one_a_pool() {
    let mut world = elite("splitting", 100);
    assert_eq!((world.damage_all().all("slime").len(), elites(&world).len()), (5, 0));

    let mut world = elite("toxic", 100);
    let place = world.monster(0).position;
    assert_near(world.damage_all().wait(1).patches()[0].centre.distance(place), 0.0, 0.1);
}

#[test]
fn an_elite_that_falls_far_behind_is_not_removed() {
    let mut world = elite("armoured", 0);
    let away = -world.monster(0).position.normalize();
    assert!(world.hold(walk(away), 780).distance_to(0) > 45.0);
}
