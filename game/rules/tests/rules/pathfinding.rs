//! The horde, bosses, companions and bots all find their way round shaped ground, and nothing ends
//! up inside it.

use crate::world::*;
use glam::Vec2;
use gv_rules::{content::Role, run::Input};

/// The places of a grid over the keep where a hero can stand, and those right beside its obstacles.
fn places(step: usize) -> Vec<Vec2> {
    let fixture = keep(small());
    let map = fixture.arena.maps(&fixture.content()).unwrap().high_tide;
    let metres = || (-32..=32).step_by(step).map(|it| it as f32 + 0.3);
    let grid = metres().flat_map(|z| metres().map(move |x| Vec2::new(x, z)));
    let nooks =
        [(11.5, 2.5), (-10.0, 5.0), (10.35, -12.3), (-6.5, -19.5), (-2.9, 8.0)].map(Vec2::from);
    grid.filter(|it| it.length() < 36.0).chain(nooks).map(|it| map.nearest_open(it)).collect()
}

/// Returns a world whose hero stands at a place, with one monster at another.
fn standoff(fixture: &Fixture, hero: Vec2, id: &str, monster: Vec2) -> World {
    let offset = monster - hero;
    let scenario =
        format!("props = true\ninvulnerable = true\n{}", place(&[(id, offset.x, offset.y)]));
    fixture.clone().start_at(hero).world(&scenario)
}

fn is_hit_within(world: &mut World, seconds: u32) -> bool {
    (0..seconds).any(|_| {
        world.wait(60).assert_invariants();
        world.hero().last_hit.is_some()
    })
}

/// The keep, where nothing is removed for being far away.
fn patient_keep() -> Fixture {
    keep(small()).edit("rules", "removal_distance = 45", "removal_distance = 400")
}

#[test]
fn from_anywhere_a_lone_monster_reaches_a_hero_who_stands_anywhere_else() {
    let places = places(8);
    for (nth, &hero) in places.iter().enumerate() {
        let (id, seed) = (["slime", "cactus", "beholder"][nth % 3], nth as u64);
        let from = places[(nth * 7 + 11) % places.len()];
        let mut world = standoff(&patient_keep().seed(seed), hero, id, from);
        assert!(
            is_hit_within(&mut world, 70),
            "a {id} from {from} stopped at {} short of {hero}",
            world.monster(0).position
        );
    }
}

#[test]
fn a_boss_reaches_and_hits_a_hero_anywhere_that_it_could_be_hurt_from() {
    let swipe = "[[attacks]]\nid = 'swipe'\ndamage = 1\nrange = 6\nwindup = 0.5\naction.fan = { radius = 6.5, angle = 90 }";
    let fixture =
        patient_keep().still_golem(swipe).edit("bosses/golem", "speed = 0", "speed = 2.8");
    let altar = Vec2::new(0.0, -7.0);
    for hero in places(10).into_iter().filter(|it| it.distance(altar) < 30.0) {
        let mut world = standoff(&fixture, hero, "golem", altar);
        assert!(
            is_hit_within(&mut world, 70),
            "it stopped at {} short of {hero}",
            world.monster(0).position
        );
    }
}

#[test]
fn a_monster_with_a_clear_line_walks_exactly_as_on_open_ground() {
    let path = |fixture: Fixture| {
        let mut world =
            fixture.world(&format!("props = true\n{}", place(&[("slime", -12.0, 7.0)])));
        Vec::from_iter((0..200).map(|_| world.wait(1).monster(0).position))
    };
    assert_eq!(path(small().walled([wall((5.0, -10.0), (5.0, 10.0))])), path(small().walled([])));
}

#[test]
fn a_detour_is_close_to_the_shortest_way() {
    let fixture = small().walled([wall((5.0, -10.0), (5.0, 10.0))]);
    let mut world = standoff(&fixture, Vec2::ZERO, "slime", Vec2::X * 10.0);
    let seconds = world.until(is!(WindUp { .. }), 900) as f32 / 60.0;
    let shortest = 2.0 * Vec2::new(4.5, 10.5).length() + 1.0 - 2.5;
    assert!((1.0..1.2).contains(&(seconds * 2.6 / shortest)), "{seconds} s");
}

#[test]
fn a_companion_follows_the_hero_round_a_wall() {
    let fixture = small().walled([wall((5.0, -10.0), (5.0, 10.0))]).gene(
        "trigger = 'always'\ndelivery.companion = { radius = 1, hp = 9, speed = 1, interval = 1 }\npayload.damage = 1",
    );
    let mut world = fixture.world("props = true\ngive = ['gene']");
    [(0.0, 12.0), (14.0, 12.0), (14.0, -6.0)].iter().for_each(|&it| _ = world.walk_to(it.into()));
    assert!(world.wait(1_800).shots()[0].position.distance(world.hero().position) < 4.0);
}

#[test]
fn a_bot_finds_the_boss_across_the_river_at_either_tide() {
    for start in places(16) {
        let fixture = patient_keep().still_golem("");
        let mut world =
            standoff(&fixture, start, "golem", Vec2::new(0.0, 26.0)).played_by("expert");
        let has_arrived = (0..40).any(|_| world.play(60).distance_to(0) < 5.0);
        assert!(has_arrived, "from {start} it stopped at {}", world.hero().position);
    }
}

#[test]
fn nothing_is_spawned_pushed_blinked_charged_or_dropped_into_a_wall_or_a_sealed_pocket() {
    let attacks = "[[attacks]]\nid = 'charge'\ndamage = 1\nrange = 20\nwindup = 0.3
        action.charge = { length = 20, radius = 1, speed = 60, stagger = 0.1 }
        [[attacks]]\nid = 'blink'\ndamage = 1\nrange = 30\nwindup = 0.3\ncopies = 3\ncopies_apart = 90
        action.blast = { radius = 2, centre = 'hero', blinks = true }\naftermath.brood = { monster = 'slime', count = 6 }";
    for (seed, style) in ["roll", "blink", "leap", "grab"].into_iter().enumerate() {
        let mut fixture = keep(extended()).still_golem(attacks).seed(seed as u64);
        fixture.arena.spawners = vec![spawner(Role::Melee, 6.0, 0.0)];
        let fixture = (fixture.copy("monsters/slime", "monsters/bat", "xp = 1", "xp = 1\nmovement = 'fly'"))
            .edit("bosses/golem", "hp = 1000", "hp = 1e6")
            .edit("heroes/ranger", "dodge_cost = 30", "dodge_cost = 1")
            .hero_with(&format!("[dodge]\nstyle = '{style}'\ndistance = 7"))
            .edit("rules", "first = 5", "first = 50000")
            .probe("trigger.timer.period = 0.7\ntarget = 'self'\ndelivery.ring.radius = 12\npayload = { damage = 2, push = 15 }")
            .gene("trigger.timer.period = 1.1\ndelivery.strike = { radius = 9, delay = 0.1 }\npayload.pull = 9");
        let monsters = place(&[("golem", 0.0, -7.0)]);
        let mut world = fixture.world(&format!("props = true\nspawners = true\ninvulnerable = true\ngive = ['probe', 'gene']\n{monsters}"));
        for tick in 0..4_000_u32 {
            let movement = Vec2::from_angle((tick / 70) as f32 * 2.1 + seed as f32);
            world.hold(Input { movement, aim: None, dodge: tick % 45 == 0 }, 1).assert_invariants();
        }
        assert!(world.report().kills["bat"] > 20 && world.report().kills["slime"] > 20);
    }
}
