//! The sandbox's cheats.

use crate::{trials::*, world::*};
use gv_rules::run::{Cheat, Choice, ObjectiveStatus, Outcome};

fn grant(world: &mut World, id: &str) -> Result<(), String> {
    let artifact = world.content().artifacts.find(id).unwrap();
    world.run.cheat(Cheat::Grant(artifact)).map(drop)
}

fn spawn(world: &mut World, id: &str, count: u32, dummy: bool) -> Result<(), String> {
    let monster = world.content().monsters.find(id).unwrap();
    world.run.cheat(Cheat::Spawn { monster, count, dummy }).map(drop)
}

#[test]
fn granting_goes_up_to_the_top_level_and_the_last_slot_and_clearing_takes_it_all_back() {
    let mut world = small().world("");
    (0..5).for_each(|_| grant(&mut world, "boots").unwrap());
    ["storm", "bolt", "ram", "slash", "wasp"].iter().for_each(|id| grant(&mut world, id).unwrap());
    assert!(world.hero().stats.speed > 5.0 && world.report().artifacts["boots"] == 5);
    let before = world.state_hash();
    assert_eq!(grant(&mut world, "boots").unwrap_err(), "`boots` is at its top level");
    assert_eq!(grant(&mut world, "quake").unwrap_err(), "no slot is free for `quake`");
    assert_eq!(world.state_hash(), before);
    spawn(&mut world, "dummy", 3, true).unwrap();
    assert!(!world.wait(5).shots().is_empty());
    world.run.cheat(Cheat::ClearBuild).unwrap();
    assert_eq!(
        (world.artifacts().len(), world.shots().len(), world.hero().stats.speed),
        (0, 0, 5.0)
    );
}

#[test]
fn a_cheat_counts_as_help_and_never_leaves_a_stale_card_on_offer() {
    let mut world = small().ordinary();
    let (first, was_helped) = (world.cards().remove(0), world.is_helped());
    grant(&mut world, &first).unwrap();
    assert!(!was_helped && world.is_helped());
    let card = world.offer().unwrap().cards[0];
    let gv_rules::run::Card::Artifact { artifact, level } = card else { panic!("{card:?}") };
    world.choose(Choice::Pick(0));
    assert_eq!(world.report().artifacts[world.content().artifacts.name(artifact)], level);
}

#[test]
fn spawned_monsters_stand_near_and_fight_unless_they_are_dummies() {
    for (id, count, dummy) in
        [("slime", 30, false), ("slime", 30, true), ("golem", 1, false), ("golem", 2, true)]
    {
        let mut world = small().world("props = true\ngive = ['bolt']");
        spawn(&mut world, id, count, dummy).unwrap();
        assert_eq!(world.all(id).len(), count as usize);
        assert!((0..count).all(|serial| (3.0..14.0).contains(&world.distance_to(serial))));
        world.play(400).assert_invariants();
        assert_eq!(world.count(is!(WindUp { .. })) == 0, dummy, "{id}");
        assert!(world.count(is!(MonsterHit { .. })) > 0);
    }
    assert!(spawn(&mut small().world(""), "slime", u32::MAX, false).unwrap_err().contains("limit"));
}

#[test]
fn cleared_monsters_pay_nothing_and_a_trial_sends_its_own_again() {
    let waves = "waves = [{ id = 'all', monster = 'golem', count = 2, group = 2 }]";
    let mut world = lethal_dodge_trial(&stage(waves, &["goal.clear.wave = 'all'"])).world("");
    world.wait(10).run.cheat(Cheat::ClearMonsters).unwrap();
    assert_eq!(world.bosses().count(), 0);
    assert_eq!(progress(world.wait(60)), [(ObjectiveStatus::Open, 0, 2)]);
    assert_eq!((world.bosses().count(), world.score().points(), world.orbs().len()), (2, 0, 0));
}

#[test]
fn skipping_passes_bosses_by_and_the_next_comes_on_time_and_as_strong_as_it_would_have() {
    let mut world = small().idle_spawners().world("spawners = true");
    world.run.cheat(Cheat::Skip(700 * 60)).unwrap();
    assert_eq!(world.until(is!(BossSpawn { .. }), 1_300), 720 * 60);
    assert_eq!(Vec::from_iter(world.bosses().map(|boss| boss.max_hp)), [8_000.0]);
    assert_eq!(world.score_history().len(), 722);
    assert!(world.run.cheat(Cheat::Skip(u32::MAX)).is_err());
}

#[test]
fn healing_and_invulnerability_keep_a_hero_alive_but_raise_none_from_the_dead() {
    let mut world = small().world(&place(&[("mortar", 9.0, 0.0)]));
    assert_eq!(world.wait(61).hero().hp, 90.0);
    world.run.cheat(Cheat::Heal).unwrap();
    world.run.cheat(Cheat::ToggleInvulnerable).unwrap();
    assert!(world.wait(2_000).hero().hp == 100.0 && world.hero().is_invulnerable());
    world.run.cheat(Cheat::ToggleInvulnerable).unwrap();
    assert_eq!(world.wait(2_000).outcome(), Outcome::Dead);
    assert_eq!(world.run.cheat(Cheat::Heal).unwrap_err(), "the run is over");
}

#[test]
fn spawning_stops_and_starts_with_its_events_and_bosses() {
    let mut world = extended().world("spawners = true\ninvulnerable = true");
    world.run.cheat(Cheat::ToggleSpawning).unwrap();
    assert!(world.wait(200 * 60).monsters().is_empty() && !world.is_spawning());
    world.run.cheat(Cheat::ToggleSpawning).unwrap();
    assert!(!world.wait(120).monsters().is_empty() && world.is_spawning());
    assert_eq!((world.bosses().count(), world.next_boss()), (0, Some(360 * 60)));
}
