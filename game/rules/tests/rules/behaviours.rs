//! Monsters that fly, burrow, flank, hold a shield or steal, and how fast their HP grow.

use crate::world::*;
use glam::Vec2;
use gv_rules::{content::Locomotion, run::Cheat};

fn slime_with(lines: &str) -> Fixture {
    small().edit("monsters/slime", "xp = 1", &format!("xp = 1\n{lines}"))
}

#[test]
fn a_flier_crosses_a_wall_and_does_not_block_the_hero() {
    let arrival = |movement: &str| {
        let fixture = slime_with(&format!("movement = '{movement}'"))
            .walled([wall((5.0, -10.0), (5.0, 10.0))]);
        fixture
            .world(&format!("props = true\n{}", place(&[("slime", 10.0, 0.0)])))
            .until(is!(WindUp { .. }), 900)
    };
    assert_near(arrival("fly"), 7.5 / 2.6 * 60.0, 2.0);
    assert!(arrival("walk") > 450);
    let walked = |movement: &str| {
        let fixture =
            small().edit("monsters/dummy", "xp = 1", &format!("xp = 1\nmovement = '{movement}'"));
        fixture.fight(&[], &[("dummy", 1.0, 0.0)]).hold(walk(Vec2::X), 12).hero().position.x
    };
    assert!(walked("walk") < 0.7 && walked("fly") > 0.99);
}

#[test]
fn a_burrower_can_be_hurt_only_from_its_strike_until_its_cooldown_is_over() {
    let fixture =
        (slime_with("movement = 'burrow'").edit("monsters/slime", "hp = 10", "hp = 9999"))
            .edit("monsters/slime", "cooldown = 0.6", "cooldown = 2")
            .edit("monsters/slime", "range = 2.5", "min_range = 2\nrange = 2.5")
            .probe(&PULSE.replace("period = 1", "period = 0.1"));
    let mut world = fixture.world(&format!(
        "invulnerable = true\ngive = ['probe']\n{}",
        place(&[("slime", 6.0, 0.0)])
    ));
    let struck = world.until(is!(Strike { .. }), 300);
    assert_eq!(world.count(is!(MonsterHit { .. })), 0);
    let hits = world.wait(400).ticks_of(is!(MonsterHit { .. }));
    assert_near(hits[0] - struck, 3.0, 3.0);
    assert_near(hits[hits.len() - 1] - struck, 60.0 * (0.45 + 2.0), 10.0);
    assert_eq!(world.monster(0).locomotion, Locomotion::Burrow);
}

#[test]
fn a_burrower_with_no_attack_and_a_boss_that_flies_or_steals_are_refused() {
    let message = |name, lines: &str| {
        small().edit(name, "race =", &format!("{lines}\nrace =")).diagnostics().remove(0).message
    };
    assert!(message("monsters/dummy", "movement = 'burrow'").contains("never come up"));
    assert!(message("bosses/golem", "movement = 'fly'").contains("a boss walks"));
    assert!(message("bosses/golem", "steals.orbs = 1").contains("steals nothing"));
}

#[test]
fn a_pack_that_flanks_arrives_from_both_sides() {
    let sides = |degrees: u32| {
        let fixture = slime_with(&format!("flanks = {degrees}"));
        let mut world = fixture.fight(&[], &[("slime", 15.0, 0.5), ("slime", 15.0, -0.5)]);
        while world.distance_to(0) > 3.4 {
            world.wait(1);
        }
        [0, 1].map(|serial| world.monster(serial).position.normalize().y)
    };
    let [left, right] = sides(50);
    assert!(left * right < -0.8, "{left} and {right}");
    assert!(sides(0).iter().all(|side| side.abs() < 0.2));
}

#[test]
fn a_shield_blocks_hits_from_the_front_but_not_from_behind_or_while_it_is_down() {
    let guarded = |name| {
        small().edit(name, "xp = 1", "xp = 1\nguard = { angle = 120, blocks = 0.8 }").probe(PULSE)
    };
    let mut world = guarded("monsters/dummy").fight(&["probe"], &[("dummy", 3.0, 0.0)]);
    assert_near(world.wait(1).hits_of("probe")[0], 2.0, 1e-4);
    assert_eq!(world.count(is!(Blocked { .. })), 1);

    let scenario = "give = ['probe']\nmonsters = [{ id = 'dummy', at = [2, 2], dummy = true }]";
    let mut world = guarded("monsters/dummy").world(scenario);
    assert_eq!(world.hold(walk(Vec2::X), 61).hits_of("probe")[1], 10.0);

    // The mortar recovers from tick 60 to tick 119.
    let mut world = guarded("monsters/mortar").fight(&["probe"], &[("mortar", 3.0, 0.0)]);
    assert_eq!(
        Vec::from_iter(world.wait(121).hits_of("probe").iter().map(|it| it.round())),
        [2.0, 10.0, 2.0]
    );
}

/// Three orbs lie to the hero's right, and a thief comes for two of them.
fn robbery() -> World {
    let fixture = (small().copy(
        "monsters/slime",
        "monsters/thief",
        "hp = 10",
        "hp = 20\nsteals = { orbs = 2, returns = 3 }",
    ))
    .edit("monsters/dummy", "hp = 10000", "hp = 10")
    .damaging_dodge(10);
    let monsters =
        [("thief", 14.0, 0.0), ("dummy", 8.0, 0.0), ("dummy", 8.0, 2.0), ("dummy", 8.0, 4.0)];
    let mut world = fixture.fight(&["probe"], &monsters);
    world.damage_all().wait(300).suspend_and_resume(&fixture);
    world
}

#[test]
fn a_thief_takes_orbs_runs_and_pays_them_back_with_interest_if_it_is_caught() {
    let mut world = robbery();
    assert_eq!((world.count(is!(Theft { .. })), world.xp_on_the_ground()), (2, 1));
    assert!(world.is_carrying_loot(world.monster(0)));
    let before = world.distance_to(0);
    assert_near(world.wait(60).distance_to(0) - before, 2.6, 0.1);
    assert_eq!(world.damage_all().xp_on_the_ground(), 1 + 1 + 2 * 3);
    // No other thief can take what it paid back.
    assert!(world.orbs().iter().any(|orb| orb.xp == 2 * 3 && orb.speed > 0.0));
}

#[test]
fn a_thief_that_gets_away_keeps_the_xp() {
    let mut world = robbery();
    world.until(is!(Despawn { .. }), 1_500);
    assert_eq!((world.monsters().len(), world.xp_on_the_ground()), (0, 1));
}

#[test]
fn the_exponent_keeps_fodder_fragile_and_lets_a_tough_kind_outgrow_it() {
    let hp = |exponent: f32| {
        let fixture = slime_with(&format!("hp_exponent = {exponent}"));
        let mut world = fixture
            .edit(
                "modes/standard",
                "monster_hp = [{ minute = 0, value = 1",
                "monster_hp = [{ minute = 0, value = 16",
            )
            .world("");
        let monster = world.content().monsters.find("slime").unwrap();
        world.run.cheat(Cheat::Spawn { monster, count: 1, dummy: false }).unwrap();
        world.monster(0).max_hp.round()
    };
    assert_eq!([0.0, 0.5, 1.0, 1.5].map(hp), [10.0, 40.0, 160.0, 640.0]);
}
