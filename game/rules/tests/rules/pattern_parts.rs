//! The parts that the later bosses' patterns are built from.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::AttackPhase;

/// A pattern of 10 damage that winds up for a second, and comes once.
fn pattern(lines: &str) -> String {
    format!(
        "[[attacks]]\nid = 'it'\ndamage = 10\nrange = 40\nwindup = 1\ncooldown = 999\n{lines}\n"
    )
}

/// The golem stands 10 m to the right, and has just begun.
fn facing(fixture: Fixture) -> World {
    let mut world = fixture.world(&format!("give = ['probe']\n{}", place(&[("golem", 10.0, 0.0)])));
    world.until(is!(WindUp { .. }), 200);
    world
}

fn against(lines: &str) -> World {
    facing(extended().damaging_dodge(50).still_golem(&pattern(lines)))
}

const LINE: &str = "action.line = { length = 18, radius = 1 }";
const CIRCLE: &str = "action.blast = { radius = 2, centre = 'hero' }";

#[test]
fn a_line_hits_its_lane_at_once_and_the_attacker_stays() {
    let mut world = against(LINE);
    assert_eq!(world.wait(59).hero().hp, 100.0);
    assert_eq!((world.wait(1).hero().hp, world.monster(0).position), (90.0, Vec2::X * 10.0));
    assert_eq!(against(LINE).walk_to(Vec2::Y * 1.2).wait(90).hero().hp, 100.0);
}

#[test]
fn copies_are_turned_about_the_attacker_and_each_hits() {
    let hp_at = |degrees: f32| {
        let mut world = against(&format!("{LINE}\ncopies = 3\ncopies_apart = 24"));
        let place = Vec2::X * 10.0 - Vec2::from_angle(degrees.to_radians()) * 10.0;
        world.walk_to(place).wait(90);
        assert_eq!(world.count(is!(Release { .. })), 3);
        world.hero().hp
    };
    assert_eq!([-24.0, -12.0, 0.0, 12.0, 24.0].map(hp_at), [90.0, 100.0, 90.0, 100.0, 90.0]);
}

#[test]
fn copies_that_overlap_hit_once() {
    assert_eq!(against(&format!("{LINE}\ncopies = 3\ncopies_apart = 1")).wait(90).hero().hp, 90.0);
}

#[test]
fn a_pattern_that_comes_three_times_winds_up_in_full_for_each() {
    let mut world = against(&format!("{LINE}\ntimes = 3"));
    let began = world.now() - 1;
    assert_eq!(world.wait(600).ticks_of(is!(HeroHit { .. })), [60, 120, 180].map(|it| began + it));
}

#[test]
fn a_beam_that_comes_twice_sweeps_both_times() {
    let mut world =
        against("times = 2\naction.beam = { length = 20, radius = 1, sweep = 60, duration = 1 }");
    for _ in 0..2 {
        let before = world.wait(30).monster(0).facing;
        let after = world.wait(89).monster(0).facing;
        assert_near(before.angle_to(after).abs().to_degrees(), 60.0, 2.5);
        world.wait(1);
    }
}

#[test]
fn every_shot_of_a_spread_is_shown_and_they_leave_as_one_release() {
    let mut world =
        against("action.shot = { radius = 0.4, length = 20, speed = 6, count = 5, spread = 40 }");
    let shown = Vec::from_iter(world.monster(0).attack.as_ref().unwrap().shapes());
    world.wait(75);
    assert_eq!((shown.len(), world.missiles().len(), world.count(is!(Release { .. }))), (5, 5, 1));
    assert!(world.missiles().iter().all(|it| shown.iter().any(|lane| lane.contains(it.position))));
}

#[test]
fn a_blink_puts_the_boss_in_its_circle_as_it_lands_but_never_beyond_its_leash() {
    let blinking = pattern("action.blast = { radius = 2, centre = 'hero', blinks = true }");
    for (altar, lands) in [(10.0, 0.0), (15.0, 3.0)] {
        let fixture = small().edit("rules", "leash = 25", "leash = 12");
        let mut world = fixture.still_golem(&blinking).world(&place(&[("golem", altar, 0.0)]));
        world.until(is!(WindUp { .. }), 200);
        assert_eq!(world.hold(walk(Vec2::Y), 59).monster(0).position.x, altar);
        let boss = world.wait(1).monster(0);
        assert_near(boss.position.distance(Vec2::X * lands), 0.0, 0.01);
        assert_eq!(boss.previous, boss.position, "it would be drawn sliding there");
    }
}

#[test]
fn each_copy_leaves_its_brood_which_gives_no_score_or_xp() {
    let mut world = against(&format!(
        "{CIRCLE}\ncopies = 3\ncopies_apart = 120\naftermath.brood = {{ monster = 'slime', count = 2 }}"
    ));
    assert_eq!(world.wait(60).all("slime").len(), 6);
    world.damage_all().wait(30);
    assert_eq!((world.count(is!(Kill { .. })), world.score().from_kills), (6, 0.0));
    assert_eq!(world.xp_on_the_ground() + world.xp_collected(), 0);
}

#[test]
fn a_puddle_lies_where_the_pattern_landed_for_its_duration() {
    let mut world = against(&format!(
        "{CIRCLE}\naftermath.puddle = {{ tag = 'biome.toxic', radius = 3, duration = 5 }}"
    ));
    assert!(world.hold(walk(Vec2::Y), 59).patches().is_empty());
    let patch = &world.wait(1).patches()[0];
    assert_eq!((patch.centre, patch.radius), (Vec2::ZERO, 3.0));
    assert_eq!([world.wait(299).patches().len(), world.wait(1).patches().len()], [1, 0]);
}

#[test]
fn a_monster_that_splits_into_its_own_kind_does_so_once() {
    let fixture =
        small().damaging_dodge(50).edit("monsters/slime", "xp", "aftermath.brood.count = 3\nxp");
    let mut world = fixture.world(&format!("give = ['probe']\n{}", place(&[("slime", 20.0, 0.0)])));
    assert_eq!(world.damage_all().wait(60).monsters().len(), 3);
    assert_eq!(world.damage_all().wait(60).monsters().len(), 0);
    assert_eq!((world.xp_on_the_ground(), world.score().points()), (1, 10));
}

#[test]
fn a_brood_respects_the_limit_on_the_living() {
    let fixture = (extended().damaging_dodge(0).edit("modes/standard", "3000", "4")).still_golem(
        &pattern(&format!("{CIRCLE}\naftermath.brood = {{ monster = 'slime', count = 9 }}")),
    );
    assert_eq!(facing(fixture).wait(90).monsters().len(), 4);
}

#[test]
fn paired_patterns_land_a_second_and_a_quarter_apart_and_then_the_boss_rests() {
    let table = |windup: f32| {
        pattern(&format!("{CIRCLE}\nrecovery = 2"))
            .replace("cooldown = 999", "")
            .replace("windup = 1", &format!("windup = {windup}"))
    };
    let fixture = extended().damaging_dodge(0).still_golem(&[0.5, 1.0, 1.4].map(table).concat());
    let mut world = facing(fixture.edit("bosses/golem", "appears", "pairs = 1.25\nappears"));
    let landings = world.wait(1_200).ticks_of(is!(Release { .. }));
    assert!(landings.len() >= 8);
    for (nth, pair) in landings.windows(2).enumerate() {
        let apart = pair[1] - pair[0];
        assert!(if nth % 2 == 0 { apart == 75 } else { apart >= 150 }, "{landings:?}");
    }
}

#[test]
fn a_charge_or_a_beam_may_end_a_pair_but_never_opens_one() {
    for lasting in [
        "action.charge = { length = 16, radius = 1, speed = 20, stagger = 1 }",
        "action.beam = { length = 20, radius = 1, sweep = 60, duration = 2 }",
    ] {
        let table =
            |action| pattern(&format!("{action}\nrecovery = 2")).replace("cooldown = 999", "");
        let fixture = (extended().still_golem(&[CIRCLE, lasting].map(table).concat())).edit(
            "bosses/golem",
            "appears",
            "pairs = 1.25\nappears",
        );
        let mut world =
            fixture.world(&format!("invulnerable = true\n{}", place(&[("golem", 10.0, 0.0)])));
        world.wait(7_200);
        let (all, circles) = (is!(Release { .. }), is!(Release { pattern: 0, .. }));
        let (all, circles) = (world.ticks_of(all), world.ticks_of(circles));
        let (mut is_second, mut ended) = (false, 0);
        for pair in all.windows(2) {
            let (is_circle, apart) = (circles.contains(&pair[0]), pair[1] - pair[0]);
            ended += u32::from(is_second && !is_circle);
            is_second = is_circle && !is_second;
            assert!(if is_second { apart == 75 } else { apart >= 180 }, "{lasting}: {all:?}");
        }
        assert!(ended > 0 && all.len() - circles.len() > ended as usize, "{lasting}: {all:?}");
    }
}

#[test]
fn with_nothing_else_ready_a_pair_ends_with_the_same_hit_again() {
    let fixture = extended().damaging_dodge(0).still_golem(&pattern(CIRCLE));
    let mut world = facing(fixture.edit("bosses/golem", "appears", "pairs = 1.25\nappears"));
    let began = world.now() - 1;
    assert_eq!(world.wait(600).ticks_of(is!(Release { .. })), [began + 60, began + 135]);
}

#[test]
fn a_stun_cancels_a_wind_up_which_starts_afresh_when_it_ends() {
    let fixture = extended().damaging_dodge(1).edit(
        "artifacts/probe",
        "payload",
        "payload.effects = ['stun']\npayload",
    );
    let mut world = fixture.world(&format!("give = ['probe']\n{}", place(&[("mortar", 9.0, 0.0)])));
    assert_eq!(world.wait(30).monster(0).attack.as_ref().unwrap().phase, AttackPhase::WindUp);
    assert!(world.damage_all().wait(1).monster(0).attack.is_none());

    assert_near(world.until(is!(Release { .. }), 200), 30.0 + 60.0 + 60.0, 1.0);
}
