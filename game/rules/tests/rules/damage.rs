//! The damage formula, shields, the grace period and death.

use crate::world::*;
use gv_rules::run::{Event, Outcome};

const MORTAR: &str = "monsters = [{ id = 'mortar', at = [3, 0] }]\n";

fn hero_with(stats: &str) -> Fixture {
    small().edit("heroes/ranger", "[stats]", &format!("[stats]\n{stats}"))
}

#[test]
fn defence_is_taken_off_a_hit_but_leaves_at_least_one() {
    let hp = |defence| hero_with(defence).world(MORTAR).play(61).hero().hp;
    assert_eq!([hp(""), hp("defence = 2"), hp("defence = 500")], [90.0, 92.0, 99.0]);
}

#[test]
fn a_critical_hit_doubles_before_defence_is_taken_off() {
    let fixture = hero_with("critical_chance = 1").edit("monsters/dummy", "xp", "defence = 3\nxp");
    let mut world = fixture.world(&format!("give = ['slash']\n{}", place(&[("dummy", 2.0, 0.0)])));
    assert_eq!(world.play(1).hp_lost(), [17.0]);
    assert_eq!(world.count(is!(MonsterHit { critical: true, .. })), 1);
}

#[test]
fn five_percent_of_hits_are_critical() {
    let mut world = hero_with("critical_chance = 0.05")
        .probe("trigger.timer.period = 0.1\ndelivery.ring.radius = 30\npayload.damage = 1")
        .world("give = ['probe']\nmonsters = [{ id = 'dummy', at = [9, 0], count = 100 }]");
    assert_eq!(world.play(600).count(is!(MonsterHit { .. })), 10_000);
    assert_near(world.count(is!(MonsterHit { critical: true, .. })) as f64, 500.0, 70.0);
}

#[test]
fn evasion_is_capped_at_seventy_percent_for_heroes_and_monsters() {
    let mut world = hero_with("evasion = 1")
        .edit("monsters/mortar", "xp", "evasion = 1\nxp")
        .world(&format!("invulnerable = true\ngive = ['slash']\n{MORTAR}"));
    world.play(120 * 500);
    assert_near(world.count(is!(HeroEvade)) as f64, 350.0, 35.0);
    assert_near(world.count(is!(HeroHit { .. })) as f64, 150.0, 35.0);
    assert_near(world.count(is!(MonsterHit { .. })) as f64, 300.0, 45.0);
}

#[test]
fn the_shield_goes_first_and_grows_back_on_its_period() {
    let mut world = small().world(&format!("give = ['shell']\n{MORTAR}"));
    let mut after = |ticks| (world.play(ticks).hero().shield, world.hero().hp);
    assert_eq!([after(1), after(60), after(120)], [(15.0, 100.0), (5.0, 100.0), (0.0, 95.0)]);
    assert_eq!([after(419), after(1)], [(0.0, 65.0), (15.0, 65.0)]);
}

#[test]
fn after_a_hit_the_hero_has_four_tenths_of_a_second_of_grace() {
    let hp = |windup| {
        let fixture = small().copy("monsters/mortar", "monsters/late", "windup = 1", windup);
        fixture.world(&place(&[("mortar", 3.0, 0.0), ("late", -3.0, 0.0)])).play(100).hero().hp
    };
    assert_eq!([hp("windup = 1.38"), hp("windup = 1.42")], [90.0, 80.0]);
}

#[test]
fn a_hero_at_no_hp_dies_once_and_the_run_stands_still() {
    let mut world = small().world(MORTAR);
    world.play(5_000);
    assert_eq!(world.ticks_of(is!(HeroDeath)), [60 + 9 * 120]);
    assert_eq!(world.report().outcome, Outcome::Dead);
    let hash = world.state_hash();
    assert_eq!(world.run.step(dodge(glam::Vec2::X)), [] as [Event; 0]);
    assert_eq!(world.state_hash(), hash);
}

#[test]
fn a_monster_struck_dead_twice_in_a_tick_is_one_kill_one_orb_and_one_credit() {
    let fixture = small().copy("artifacts/slash", "artifacts/axe", "damage = 10", "damage = 50");
    let scenario = format!("give = ['axe', 'slash', 'quake']\n{}", place(&[("slime", 3.0, 0.0)]));
    let mut world = fixture.world(&scenario);
    let report = world.play(1).report();
    assert_eq!((report.kills["slime"], report.score, world.orbs().len()), (1, 10, 1));
    assert_eq!(Vec::from_iter(report.damage), [("axe".into(), 10.0)]);
}
