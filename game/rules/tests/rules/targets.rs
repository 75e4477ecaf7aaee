//! Target selection and manual aim.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::Input;

/// Where a strike with these lines falls, once any boss has entered.
fn mark(lines: &str, monsters: &[(&str, f32, f32)]) -> Vec2 {
    let fixture = small()
        .copy("monsters/dummy", "monsters/giant", "hp = 10000", "hp = 20000")
        .copy("monsters/dummy", "monsters/archer", "xp", "tags = ['Ranged']\nxp")
        .edit("bosses/golem", "speed = 2.8", "speed = 0")
        .probe(&format!(
            "trigger = 'dodge'\ndelivery.strike = {{ radius = 1, delay = 1 }}\n{lines}"
        ));
    let mut world = fixture.world(&format!("give = ['probe']\n{}", place(monsters)));
    world.play(160).hold(dodge(Vec2::Y), 1).shots()[0].position.round()
}

const FIELD: [(&str, f32, f32); 8] = [
    ("dummy", 3.0, 0.0),
    ("dummy", 0.0, -11.0),
    ("giant", -5.0, 0.0),
    ("archer", 5.0, 5.0),
    ("dummy", -6.0, 7.0),
    ("dummy", -7.0, 7.0),
    ("dummy", -6.0, 8.0),
    ("giant", 20.0, 0.0),
];

#[test]
fn each_target_picks_its_monster_from_those_in_reach() {
    assert_eq!(mark("target = 'nearest'", &FIELD), Vec2::new(3.0, 0.0));
    assert_eq!(mark("target = 'forward'", &FIELD), Vec2::new(3.0, 0.0));
    assert_eq!(mark("target = 'farthest'", &FIELD), Vec2::new(0.0, -11.0));
    assert_eq!(mark("target = 'strongest'", &FIELD), Vec2::new(-5.0, 0.0));
    assert_eq!(mark("target = 'self'", &FIELD), Vec2::ZERO);
    assert!(mark("target = 'densest'", &FIELD).distance(Vec2::new(-6.0, 7.0)) <= 1.0);
}

#[test]
fn a_preferred_tag_comes_before_nearness() {
    assert_eq!(mark("prefer = ['ranged']", &FIELD), Vec2::new(5.0, 5.0));
    assert_eq!(mark("prefer = ['flying']", &FIELD), Vec2::new(3.0, 0.0));
}

#[test]
fn a_boss_in_reach_comes_before_the_nearest_monster() {
    assert_eq!(mark("", &[("dummy", 3.0, 0.0), ("golem", -10.0, 0.0)]), Vec2::new(-10.0, 0.0));
    assert_eq!(mark("", &[("dummy", 3.0, 0.0), ("golem", -20.0, 0.0)]), Vec2::new(3.0, 0.0));
}

#[test]
fn a_forward_attack_follows_the_facing_when_there_is_no_monster() {
    let mut world = small().world("give = ['ram']");
    assert_eq!(world.hold(walk(Vec2::NEG_X), 1).shots()[0].heading, Vec2::NEG_X);
}

#[test]
fn the_right_stick_overrides_automatic_aim() {
    let monsters = place(&[("dummy", 2.0, 0.0), ("dummy", -3.0, 0.0)]);
    let hp_lost = |aim| {
        let mut world = small().world(&format!("give = ['bolt', 'slash']\n{monsters}"));
        world.hold(Input { aim, ..Input::default() }, 30).hp_lost()
    };
    assert_eq!(hp_lost(None), [22.0, 0.0]);
    assert_eq!(hp_lost(Some(Vec2::NEG_X * 0.2)), [0.0, 22.0]);
    assert_eq!(hp_lost(Some(Vec2::ZERO)), [22.0, 0.0]);
}
