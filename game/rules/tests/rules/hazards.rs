//! Traps and ice.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    arena::{Fixture as Placed, TaggedGround},
    run::{DamageCause, Outcome},
};

/// A trap under the hero, which strikes on tick 60 and every three seconds after.
fn trapped(damage: f32) -> Fixture {
    let trap = format!("name = 'Spikes'\nradius = 2\nperiod = 3\nwindup = 1\ndamage = {damage}");
    let mut fixture = extended().without("props/").with("traps/spikes", trap);
    fixture.arena.traps = vec![Placed::new("spikes", Vec2::ZERO)];
    fixture
}

#[test]
fn a_trap_strikes_on_its_rhythm_after_a_full_telegraph_and_only_inside_it() {
    let mut world = trapped(0.1).world("props = true");
    let shown = (0..241).filter(|_| world.wait(1).traps().next().unwrap().is_winding_up()).count();
    assert_eq!((shown, world.ticks_of(is!(TrapWindUp { .. }))), (120, vec![1, 181]));
    assert_eq!((world.ticks_of(is!(HeroHit { .. })), world.hero().hp), (vec![60, 240], 80.0));
    let hp_at =
        |x: f32| trapped(0.1).start_at(Vec2::X * x).world("props = true").wait(61).hero().hp;
    assert_eq!([hp_at(1.99), hp_at(2.01)], [90.0, 100.0]);
}

#[test]
fn a_trap_can_be_dodged_perfectly_and_names_itself_as_the_killer() {
    let mut world = trapped(1.0).world("props = true");
    world.wait(55).hold(dodge(Vec2::X), 1).wait(30);
    assert_eq!((world.count(is!(PerfectDodge { .. })), world.hero().hp), (1, 100.0));
    world.walk_to(Vec2::ZERO).wait(180);
    assert_eq!(world.outcome(), Outcome::Dead);
    assert!(matches!(world.hero().last_damage_cause, Some(DamageCause::Trap(_))));
}

#[test]
fn a_trap_kills_walkers_for_their_reward_and_spares_fliers_and_bosses() {
    let fixture = (trapped(0.1).start_at(Vec2::Y * 8.0).still_golem("")).copy(
        "monsters/dummy",
        "monsters/bat",
        "xp = 1",
        "xp = 1\nmovement = 'fly'",
    );
    let monsters = place(&[("dummy", 1.5, -8.0), ("bat", -1.5, -8.0), ("golem", 0.0, -9.5)]);
    let mut world = fixture.world(&format!("props = true\n{monsters}"));
    assert_eq!((world.wait(241).hp_lost(), world.xp_on_the_ground()), (vec![0.0; 2], 1));
}

#[test]
fn on_ice_the_hero_is_slow_to_start_and_slides_to_a_stop() {
    let course = |slide: f32| {
        let ice = format!(
            "name = 'Forest'\nground = [{{ tag = 'ice', slide = {slide}, colour = '#ffffff' }}]"
        );
        let mut fixture = small().with("arenas/forest", ice);
        fixture.arena.ground =
            vec![TaggedGround { tag: "ice".into(), position: Vec2::ZERO, radius: 30.0 }];
        let mut world = fixture.world("");
        let course =
            [world.hold(walk(Vec2::X), 120).hero().position.x, world.wait(120).hero().position.x];
        assert_eq!(world.hero().position, world.hero().previous);
        course
    };
    let ([firm, stopped], [walked, slid]) = (course(0.0), course(0.5));
    assert_eq!(firm, stopped);
    assert_near(walked, 10.0 - 1.2, 0.1);
    assert_near(slid, 10.0, 0.05);
}
