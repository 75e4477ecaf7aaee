//! Danger tiers, endless play and the Swarm.

use crate::world::*;
use gv_rules::{
    content::Role,
    run::{DamageCause, Event, Outcome, Run, Setup},
};

/// Returns a fixture that spawns only slimes, at this rate.
fn slimes(rate: f32, from: f32) -> Fixture {
    let mut fixture =
        extended().without("events").without("bosses").edit("rules", "from = 90", "from = 9000");
    fixture.arena.spawners = vec![spawner(Role::Melee, rate, from)];
    fixture
}

/// The HP, the speed and the damage of the first slime.
fn first_slime(fixture: Fixture) -> [f32; 3] {
    let mut world = fixture.world("spawners = true\ninvulnerable = true");
    while world.wait(1).monsters().is_empty() {}
    let slime = world.wait(40).monster(0);
    let (hp, speed) = (slime.max_hp, slime.position.distance(slime.previous) * 60.0);
    world.until(is!(HeroHit { .. }), 1_200);
    let damage = world.log.iter().find_map(|(_, event)| match event {
        Event::HeroHit { damage, .. } => Some(*damage),
        _ => None,
    });
    [hp, speed, damage.unwrap()]
}

fn tier(tier: u32) -> Setup {
    Setup { tier, ..Setup::default() }
}

#[test]
fn a_new_monster_is_as_fast_as_the_modes_curve_says() {
    let curve = "monster_speed = [{ minute = 1, value = 1 }, { minute = 2, value = 1.5 }, { minute = 3, value = 1.5 }]";
    let speed = |from| {
        let fixture = slimes(0.1, from);
        let mode = format!("{curve}\n{}", fixture.text("modes/standard"));
        first_slime(fixture.with("modes/standard", mode))[1]
    };
    assert_near(speed(0.0), 2.6, 0.01);
    assert_near(speed(120.0), 3.9, 0.01);
}

#[test]
fn each_danger_tier_adds_its_difficulty_to_those_below() {
    let expected = [
        (0, [10.0, 2.6, 8.0]),
        (1, [20.0, 2.6, 8.0]),
        (3, [20.0, 2.6, 16.0]),
        (5, [30.0, 5.2, 16.0]),
    ];
    for (nth, expected) in expected {
        let found = first_slime(slimes(0.1, 0.0).setup(tier(nth)));
        found.into_iter().zip(expected).for_each(|(found, it)| assert_near(found, it, 0.01));
    }
    let alive =
        |nth| slimes(2.0, 0.0).setup(tier(nth)).world("spawners = true").wait(310).monsters().len();
    assert_eq!([alive(1), alive(2)], [10, 20]);
}

#[test]
fn a_tier_strengthens_bosses_too() {
    let fixture = extended().idle_spawners().edit("bosses/golem", "appears = 180", "appears = 1");
    assert_eq!(fixture.setup(tier(5)).world("spawners = true").wait(61).monster(0).max_hp, 3_000.0);
}

#[test]
fn each_tier_is_worth_a_fifth_more_score_and_there_is_no_sixth() {
    let score = |nth| {
        let fixture = extended().damaging_dodge(1_000).still_golem("").setup(tier(nth));
        let monsters = place(&[("golem", 10.0, 0.0), ("slime", -40.0, 0.0)]);
        fixture
            .world(&format!("give = ['probe']\n{monsters}"))
            .wait(155)
            .damage_all()
            .score()
            .points()
    };
    assert_eq!([0, 1, 5].map(score), [3_010, 3_612, 6_020]);
    assert!(Run::new(extended().content(), arena(), &tier(6)).is_err());
}

fn endless(fixture: Fixture) -> Fixture {
    let text = fixture.text("modes/standard")
        + "[endless]\nfrom = 60\neach_minute = { hp = 2, damage = 1.5, speed = 1.08 }
           night = 300\nnight_drain = 0.005";
    fixture.with("modes/standard", text)
}

#[test]
fn in_endless_play_monsters_grow_exponentially_and_get_eight_percent_faster_each_minute() {
    for minutes in [0, 1, 3] {
        let found = first_slime(endless(slimes(0.1, 50.0 + 60.0 * minutes as f32)));
        for (found, (base, factor)) in found.into_iter().zip([(10.0, 2.0), (2.6, 1.08), (8.0, 1.5)])
        {
            assert_near(found, base * libm::pow(factor, minutes.into()), 0.05);
        }
    }
}

#[test]
fn the_night_drains_ever_more_hp_past_the_shield_and_outgrows_any_regeneration() {
    let mut world = endless(small()).world("give = ['shell:5']");
    assert_eq!(world.wait(300 * 60).hero().hp, 100.0);
    assert_near(world.wait(3_600).hero().hp, 85.0, 0.1);
    assert_near(world.wait(3_600).hero().hp, 40.0, 0.1);
    assert!(world.hero().shield > 0.0);

    let mut world =
        endless(small()).edit("heroes/ranger", "speed", "regeneration = 10\nspeed").world("");
    world.play(30 * 3_600);
    assert_eq!(
        (world.outcome(), world.hero().last_damage_cause),
        (Outcome::Dead, Some(DamageCause::Night))
    );
}

fn swarm(rate: f32) -> World {
    let fixture =
        slimes(rate, 0.0).damaging_dodge(10).setup(Setup { mode: Some("swarm".into()), ..tier(0) });
    fixture.world("spawners = true\ninvulnerable = true\ngive = ['probe']")
}

#[test]
fn the_swarm_is_of_weak_monsters_of_a_quarter_metre_and_up_to_ten_thousand() {
    let mut world = swarm(200.0);
    world.wait(90).assert_invariants();
    assert_eq!(world.monsters().len(), 10_000);
    assert!(world.monsters().iter().all(|it| it.radius == 0.25 && it.max_hp == 3.0));
}

#[test]
fn only_some_of_the_swarm_carry_xp_but_all_give_score() {
    let mut world = swarm(10.0);
    let kills = world.wait(120).damage_all().count(is!(Kill { .. })) as f64;
    assert_near(world.xp_on_the_ground() as f64 / kills, 0.25, 0.04);
    assert_eq!(world.score().from_kills, kills * 10.0);
}

#[test]
fn a_swarm_parts_around_a_boss_on_every_side() {
    let fixture = extended().still_golem("").edit("bosses/golem", "radius = 1.6", "radius = 4");
    let fixture = fixture.edit("monsters/dummy", "radius = 0.5", "radius = 0.15");
    let mut world = fixture.world(
        "monsters = [{ id = 'golem', at = [20, 0] }, { id = 'dummy', at = [20, 0], count = 2000 }]",
    );
    let inside = |world: &World, side: f32| {
        let offsets =
            world.all("dummy").into_iter().map(|it| it.position - world.monster(0).position);
        offsets.filter(|it| it.length() < 3.0 && it.x * side > 0.0).count()
    };
    world.wait(120);
    assert_eq!([inside(&world, -1.0), inside(&world, 1.0)], [0, 0]);
}
