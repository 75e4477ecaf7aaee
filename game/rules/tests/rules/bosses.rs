//! A boss's coming, its place, and what it does to the score.

use crate::world::*;
use glam::Vec2;
use gv_rules::{content::Collision, layout::Layout};

const ENTRANCE: u32 = 150;

/// Timed bosses and no other monsters.
fn schedule(mut fixture: Fixture, start: Vec2) -> World {
    fixture.arena.spawners.clear();
    fixture.start_at(start).world("spawners = true\ninvulnerable = true\nscore = 1000000")
}

fn arena_with(fixture: Fixture, monsters: &[(&str, f32, f32)]) -> World {
    fixture.world(&format!("invulnerable = true\ngive = ['probe']\n{}", place(monsters)))
}

#[test]
fn ten_seconds_before_three_minutes_the_nearest_altar_beyond_15_metres_wakes() {
    let altars = arena().altars;
    for (start, expected) in [(Vec2::new(15.0, 1.0), altars[0]), (Vec2::new(25.0, 1.0), altars[1])]
    {
        let mut world = schedule(small(), start);
        assert_eq!(world.next_boss(), Some(180 * 60));
        assert_eq!(world.until(is!(AltarWake { .. }), 20_000), 170 * 60);
        assert_eq!(Vec::from_iter(world.waking_altars()), [expected]);
        assert_eq!(world.until(is!(BossSpawn { .. }), 1_000), 180 * 60);
        assert_eq!(world.monster(0).position, expected);
        assert_eq!(world.waking_altars().count(), 0);
    }
}

#[test]
fn each_return_is_stronger_and_takes_a_free_altar_and_with_none_the_bosses_enrage() {
    let mut world = schedule(small(), Vec2::ZERO);
    world.play(719 * 60);
    assert_eq!(world.ticks_of(is!(BossSpawn { .. })), [180 * 60, 360 * 60, 540 * 60]);
    assert_eq!(Vec::from_iter(world.bosses().map(|it| it.max_hp)), [1_000.0, 2_000.0, 4_000.0]);
    for altar in arena().altars {
        assert!(world.bosses().any(|boss| boss.boss_state.as_ref().unwrap().altar == altar));
    }
    let mut drained =
        || 1.0 - 1.0 / world.score().points() as f64 * world.play(60).score().points() as f64;
    assert_near(drained(), 3.0 * 0.003, 0.0002);
    assert_near(drained(), 6.0 * 0.003, 0.0003);
    assert_eq!((world.count(is!(BossEnrage)), world.bosses().count()), (1, 3));
}

#[test]
fn a_boss_left_alive_enrages_and_every_monster_hits_ever_harder_until_it_dies() {
    let rules = "patience = 2\nfury_damage = 60\nenraged_drain";
    let fixture =
        small().damaging_dodge(2_000).still_golem("").edit("rules", "enraged_drain", rules);
    let monsters = place(&[("golem", 20.0, 0.0), ("mortar", 0.0, 9.0)]);
    let mut world = fixture.world(&format!("give = ['probe']\n{monsters}"));
    for hp in [90.0, 70.0, 30.0] {
        assert_near(world.wait(110).hero().hp, hp, 0.01);
    }
    assert_eq!(world.ticks_of(is!(BossEnrage)), [120]);
    world.damage_all().skip_offers();
    assert_near(world.wait(120).hero().hp, 20.0, 0.01);
}

#[test]
fn a_boss_left_alive_drives_the_horde_up_to_twice_its_speed() {
    let rules = "patience = 1\nfury_speed = 30\nenraged_drain";
    let fixture = small().still_golem("").edit("rules", "enraged_drain", rules);
    let mut world = fixture.world(&place(&[("golem", 20.0, 0.0), ("slime", -30.0, 0.0)]));
    for (ticks, speed) in [(60, 2.6), (60, 3.9), (120, 5.2)] {
        let slime = world.wait(ticks).monster(1);
        assert_near(slime.position.distance(slime.previous) * 60.0, speed, 0.2);
    }
}

#[test]
fn a_boss_never_rises_inside_a_prop_even_at_an_altar_without_an_exclusion() {
    let mut fixture = small().edit("bosses/golem", "appears = 180", "appears = 1");
    let props = Layout::scatter(&fixture.content(), &fixture.arena, fixture.seed).props;
    let rock = props.iter().find(|prop| prop.collision == Collision::Large).unwrap();
    fixture.arena.altars = vec![rock.position];
    let mut world = fixture.world("spawners = true\nprops = true");
    world.until(is!(BossSpawn { .. }), 100);
    world.play(1).assert_invariants();
}

#[test]
fn while_it_enters_a_boss_neither_acts_nor_takes_damage() {
    let mut world = small().world(&format!("give = ['quake']\n{}", place(&[("golem", 3.0, 0.0)])));
    world.play(ENTRANCE);
    assert_eq!((world.count(is!(WindUp { .. })), world.hp_lost()), (0, vec![0.0]));
    assert_eq!(world.monster(0).position, Vec2::X * 3.0);
    world.until(is!(WindUp { .. }), 3);
    assert_eq!(world.play(100).hp_lost(), [10.0]);
}

#[test]
fn a_boss_stays_within_25_metres_of_its_altar() {
    for seed in 0..5 {
        let scenario =
            format!("props = true\ninvulnerable = true\n{}", place(&[("golem", 29.5, 0.0)]));
        let mut world = small().seed(seed).world(&scenario);
        let altar = world.monster(0).position;
        let strayed = (0..3_600).map(|_| world.play(1).monster(0).position.distance(altar));
        assert_near(strayed.fold(0.0, f32::max), 24.0, 1.05);
    }
}

#[test]
fn a_boss_takes_no_damage_from_a_hero_more_than_30_metres_from_its_altar() {
    let hp_lost = |x| {
        let mut world = arena_with(small().damaging_dodge(10), &[("golem", x, 0.0)]);
        world.play(ENTRANCE + 5).hold(dodge(Vec2::Y), 1).hp_lost()
    };
    assert_eq!([hp_lost(29.5), hp_lost(30.5)], [[10.0], [0.0]]);
}

#[test]
fn a_living_boss_drains_three_thousandths_a_second_at_least_five_points_and_never_below_zero() {
    let after_ten_seconds = |score: u32| {
        let scenario = format!("score = {score}\n{}", place(&[("golem", 40.0, 0.0)]));
        small().world(&scenario).play(600).score().points()
    };
    assert_near(after_ten_seconds(100_000) as f64, 97_040.0, 10.0);
    assert_eq!([after_ten_seconds(200), after_ten_seconds(20)], [150, 0]);
}

#[test]
fn kills_go_to_a_bounty_that_shrinks_two_percent_a_second_and_is_paid_when_the_boss_dies() {
    let fixture = small().damaging_dodge(500).edit("monsters/slime", "score = 10", "score = 1000");
    let mut world = arena_with(fixture, &[("golem", 28.0, 0.0), ("slime", -30.0, 0.0)]);
    world.play(ENTRANCE + 5).hold(dodge(Vec2::Y), 1);
    assert_eq!(world.score().points(), 0);
    assert_near(world.score().bounty, 1_000.0, 0.5);
    assert_near(world.play(600).score().bounty, 818.0, 2.0);
    let multiplier =
        f64::from(world.hold(dodge(Vec2::Y), 1).hero().focus.multiplier(&small().content()));
    assert_eq!((world.count(is!(BossDefeat { .. })), world.score().bounty), (1, 0.0));
    let paid = world.score().points();
    assert_near(paid as f64, 3_000.0 * multiplier + 818.0, 2.0);
    assert_eq!(world.play(600).score().points(), paid, "the drain has ended");
}

#[test]
fn a_boss_sheds_a_fifth_of_its_xp_as_it_takes_damage_and_drops_the_rest() {
    let mut world = arena_with(small().damaging_dodge(250), &[("golem", 28.0, 0.0)]);
    world.play(ENTRANCE + 5);
    let dropped = [Vec2::Y, Vec2::NEG_Y, Vec2::Y, Vec2::NEG_Y].map(|direction| {
        world.hold(dodge(direction), 1).play(60);
        world.xp_on_the_ground() + world.xp_collected()
    });
    assert_near(dropped[0] as f64, 5.0, 1.0);
    assert_eq!([dropped[1], dropped[3]], [10, 100]);
}

#[test]
fn a_boss_that_lists_arenas_rises_only_in_those() {
    let home = format!("[spawn]\narenas = ['{}']\n[boss]", arena().id);
    let scene = format!("scenes/{}.rgs", arena().id);
    for (played_in, due) in [(arena().id, Some(180 * 60)), ("elsewhere".into(), None)] {
        let mut fixture = small().edit("bosses/golem", "[boss]", &home);
        fixture.files.insert(scene.clone(), Vec::new());
        fixture.arena.id = played_in;
        assert_eq!(schedule(fixture, Vec2::ZERO).next_boss(), due);
    }
}

fn with_standoff(fixture: Fixture) -> Fixture {
    fixture.edit("rules", "[bosses]", "[bosses]\nstandoff = 1.5")
}

fn gap(world: &World) -> f32 {
    world.distance_to(0) - world.monster(0).radius - world.hero().radius
}

#[test]
fn a_boss_stops_at_its_standoff_and_still_strikes_a_hero_who_is_left_standing() {
    let scenario = format!("invulnerable = true\n{}", place(&[("golem", 5.0, 0.0)]));
    let mut world = with_standoff(small()).world(&scenario);
    world.until(is!(HeroHit { .. }), 600);
    assert!(gap(&world) > 1.49, "{}", gap(&world));
    assert_eq!(world.hero().position, Vec2::ZERO);
}

#[test]
fn a_walk_stops_at_a_bosss_standoff_and_a_dodge_enters_it_for_a_moment() {
    let mut world = with_standoff(small().still_golem("")).world(&place(&[("golem", 6.0, 0.0)]));
    world.hold(walk(Vec2::X), 300);
    assert_near(gap(&world), 1.5, 0.01);
    world.hold(dodge(Vec2::X), 1).play(12);
    assert!(gap(&world) < 0.0, "{}", gap(&world));
    world.play(60);
    assert_near(gap(&world), 1.5, 0.01);
}

#[test]
fn a_boss_whose_attack_is_short_comes_nearer_than_its_standoff() {
    let golem = small().text("bosses/golem");
    let head = golem.split("[[attacks]]").next().unwrap();
    let jab = "[[attacks]]\nid = 'jab'\ndamage = 8\nrange = 2.6\nwindup = 0.5\naction.blast = { radius = 2, centre = 'hero' }";
    let fixture = with_standoff(small().with("bosses/golem", format!("{head}{jab}")));
    let mut world = fixture.world(&place(&[("golem", 6.0, 0.0)]));
    world.until(is!(HeroHit { .. }), 600);
    assert!((2.4..=2.6).contains(&world.distance_to(0)), "{}", world.distance_to(0));
}
