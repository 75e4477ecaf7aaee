//! A boss's phases, and the finale.

use crate::world::*;
use gv_rules::run::{Cheat, DamageCause, Event};

const PATTERNS: &str = "
    [[boss.phases]]\nhp_below = 0.6\ndamage = 2\ncooldown = 0.5
    entrance = { clip = 'roar', duration = 1, banner = 'Two' }
    [[boss.phases]]\nhp_below = 0.3\nspeed = 2
    entrance = { clip = 'roar', duration = 1, banner = 'Three' }
    [[attacks]]\nid = 'early'\ndamage = 5\nrange = 30\nwindup = 0.5\ncooldown = 2\nuntil_phase = 2
    action.blast = { radius = 30 }
    [[attacks]]\nid = 'late'\ndamage = 7\nrange = 30\nwindup = 0.5\ncooldown = 2\nfrom_phase = 3
    action.blast = { radius = 30 }";

fn fixture(damage: u32) -> Fixture {
    small().still_golem(PATTERNS).damaging_dodge(damage).edit(
        "rules",
        "distance = 4.5",
        "distance = 0.01",
    )
}

fn duel(fixture: &Fixture) -> World {
    let mut world = fixture.world(&format!(
        "invulnerable = true\ngive = ['probe']\n{}",
        place(&[("golem", 12.0, 0.0)])
    ));
    world.wait(160);
    world
}

/// Returns the damage of the boss's next hit, and the ticks until the one after it.
fn rhythm(world: &mut World) -> (f32, u32) {
    let first = world.until(is!(HeroHit { .. }), 600);
    let damage = world.events().iter().find_map(|event| match *event {
        Event::HeroHit { cause: DamageCause::Monster(_), damage, .. } => Some(damage),
        _ => None,
    });
    (damage.unwrap(), world.until(is!(HeroHit { .. }), 600) - first)
}

#[test]
fn each_phase_has_its_own_patterns_and_factors() {
    let fixture = fixture(400);
    let mut world = duel(&fixture);
    let (damage, slow) = rhythm(&mut world);
    assert_eq!(damage, 5.0);
    assert_eq!(rhythm(world.damage_all().suspend_and_resume(&fixture)), (10.0, slow - 60));
    assert_eq!(rhythm(world.damage_all()), (7.0, slow));
    let phases = world.log.iter().filter_map(|(_, it)| match *it {
        Event::BossPhase { phase, .. } => Some(phase),
        _ => None,
    });
    assert_eq!(Vec::from_iter(phases), [2, 3]);
}

#[test]
fn a_boss_neither_hits_nor_is_hit_while_it_changes() {
    let mut world = duel(&fixture(400));
    assert!(world.monster(0).attack.is_some());
    assert!(world.damage_all().monster(0).attack.is_none());
    assert_eq!(world.wait(30).damage_all().wait(25).hp_lost(), [400.0]);
    assert_eq!(world.count(is!(HeroHit { .. })), 0);
    assert_eq!(world.wait(10).damage_all().hp_lost(), [800.0]);
}

#[test]
fn a_great_hit_skips_a_phase_and_the_last_one_is_faster() {
    let speed = |damage| {
        let fixture = fixture(damage).edit("bosses/golem", "speed = 0", "speed = 1");
        let mut world = duel(&fixture);
        world.damage_all().until(is!(Strike { .. }), 200);
        let before = world.wait(10).distance_to(0);
        (
            world.count(is!(BossPhase { .. })),
            ((before - world.wait(30).distance_to(0)) * 2.0).round(),
        )
    };
    assert_eq!([speed(400), speed(800)], [(1, 1.0), (1, 2.0)]);
}

#[test]
fn phases_out_of_order_and_a_pattern_of_no_phase_are_refused() {
    let message =
        |old, new| fixture(1).edit("bosses/golem", old, new).diagnostics().remove(0).message;
    assert!(message("hp_below = 0.3", "hp_below = 0.7").contains("below 1 and the last"));
    assert_eq!(message("from_phase = 3", "from_phase = 4"), "there is no phase 4");
}

#[test]
fn a_reload_that_takes_a_phase_away_leaves_the_boss_in_its_last() {
    let mut world = duel(&fixture(800));
    world.damage_all().reload(&small().damaging_dodge(1)).wait(300);
    assert_eq!(world.monster(0).boss_state.as_ref().unwrap().phase, 1);
}

#[test]
fn a_finale_is_announced_and_the_horde_draws_back_and_then_comes_thinly() {
    let mut fixture = small().still_golem("").edit(
        "bosses/golem",
        "appears = 180",
        "appears = 180\nfinal = true\nhorde = 0.25",
    );
    fixture.arena.spawners = vec![spawner(gv_rules::content::Role::Melee, 4.0, 0.0)];
    let mut world = fixture.world("spawners = true\ninvulnerable = true");
    world.run.cheat(Cheat::Skip(150 * 60)).unwrap();
    assert_eq!(world.until(is!(Finale { .. }), 1_300), 170 * 60);
    assert!(world.monsters().len() > 60);
    world.until(is!(BossSpawn { .. }), 601);
    assert_eq!((world.monsters().len(), world.count(is!(Kill { .. }))), (1, 0));
    assert_near(world.wait(600).all("slime").len() as u32, 10.0, 1.0);
}
