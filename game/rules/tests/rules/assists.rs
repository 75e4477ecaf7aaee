//! The assists: a wider window for a perfect dodge, and less damage.

use crate::{stored::*, world::*};
use glam::Vec2;
use gv_rules::{
    replay::Header,
    run::{Assists, Choice},
};

fn under_fire(fixture: &Fixture, assists: Assists) -> World {
    let mut world = fixture.world(&place(&[("mortar", 30.0, 0.0)]));
    world.choose(Choice::Assist(assists));
    world
}

#[test]
fn the_wider_window_is_as_wide_for_a_short_dodge() {
    let short = small().edit(
        "heroes/ranger",
        "[stats]",
        "[dodge]\nduration = 0.2\ninvulnerable = 0.2\n[stats]",
    );
    for fixture in [small(), short] {
        let latest = |window| {
            let is_perfect = |&lead: &u32| {
                let mut world = under_fire(&fixture, Assists { window, ..Assists::NONE });
                world.dodge_before_strike(lead, Vec2::X).count(is!(PerfectDodge { .. })) == 1
            };
            (1..40).take_while(is_perfect).last()
        };
        assert_eq!([100, 150, 200].map(latest), [10, 15, 20].map(Some));
    }
}

#[test]
fn hits_and_ailments_take_less() {
    let fixture = small().edit("monsters/mortar", "range", "effects = ['poison']\nrange");
    let lost = |damage| {
        100.0 - under_fire(&fixture, Assists { damage, ..Assists::NONE }).wait(170).hero().hp
    };
    assert!(lost(100) > 10.0, "the poison acted");
    assert_near(lost(40), f64::from(lost(100)) * 0.4, 0.01);
}

#[test]
fn values_beyond_the_settings_are_not_allowed() {
    let world = small().world("");
    for assists in [(59, 100, 100), (101, 100, 100), (100, 201, 100), (100, 99, 100), (100, 100, 0)]
    {
        let (speed, window, damage) = assists;
        assert!(!world.allows(Choice::Assist(Assists { speed, window, damage })), "{assists:?}");
    }
}

#[test]
fn one_assisted_tick_marks_the_run_for_good_and_its_replay_holds_it() {
    let slow = Assists { speed: 60, ..Assists::NONE };
    let mut world = under_fire(&small(), slow);
    let is_assisted = |world: &World| Header::of(world, &label()).is_assisted;
    assert!(!is_assisted(world.choose(Choice::Assist(Assists::NONE)).wait(5)));
    world.choose(Choice::Assist(Assists { damage: 20, ..slow })).wait(100);
    assert!(is_assisted(
        world.choose(Choice::Assist(Assists::NONE)).wait(5).suspend_and_resume(&small())
    ));
    let replay = replay_of(&world);
    assert_eq!(mismatch(played(&replay, &small()).unwrap()), None);
    let forged = edited(&replay, |parts| parts.header["is_assisted"] = false.into());
    assert!(mismatch(played(&forged, &small()).unwrap()).is_some());
}
