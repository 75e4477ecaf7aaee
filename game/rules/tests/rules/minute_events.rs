//! The events that start on full minutes.

use crate::world::*;
use glam::Vec2;
use gv_rules::run::Event;

const MINUTE: u32 = 3_600;
const QUIET: &str = "spawners = true\ninvulnerable = true";

fn only(event: &str) -> Fixture {
    let name = format!("events/{event}");
    let text = extended().text(&name).replace("from = 240", "");
    extended().idle_spawners().without("events").with(&name, text)
}

fn begun(fixture: Fixture) -> World {
    let mut world = fixture.world(QUIET);
    world.wait(MINUTE + 1);
    world
}

#[test]
fn each_full_minute_without_a_boss_brings_an_event_that_is_open_and_not_the_last_one() {
    let mut world = extended().idle_spawners().still_golem("").world(QUIET);
    world.wait(8 * MINUTE + 1);
    assert_eq!(world.ticks_of(is!(MinuteEvent { .. })), [1, 2, 4, 5, 7, 8].map(|it| it * MINUTE));
    let names = Vec::from_iter(world.log.iter().filter_map(|(_, event)| match event {
        Event::MinuteEvent { minute_event } => {
            Some(world.content().minute_events.name(*minute_event))
        }
        _ => None,
    }));
    assert!(
        names.windows(2).all(|it| it[0] != it[1]) && !names[..2].contains(&"pack"),
        "{names:?}"
    );
}

#[test]
fn a_scenario_without_spawners_has_no_events() {
    assert_eq!(extended().world("").wait(MINUTE + 1).monsters().len(), 0);
}

#[test]
fn a_ring_surrounds_the_hero_closes_in_and_grows_with_the_minute() {
    let mut world = begun(only("ring"));
    assert_near(world.monsters().iter().map(|it| it.position).sum::<Vec2>().length(), 0.0, 0.01);
    (0..12).for_each(|serial| assert_near(world.distance_to(serial), 15.0, 0.01));
    assert!(world.wait(180).monsters().iter().all(|it| it.position.length() < 10.0));
    assert_eq!(world.wait(MINUTE).monsters().len(), 12 + 16);
}

#[test]
fn a_stampede_runs_straight_past_a_hero_who_steps_aside_and_is_gone() {
    let mut world = begun(only("stampede"));
    let heading = -world.monsters().iter().map(|it| it.position).sum::<Vec2>().normalize();
    let start = world.hold(walk(heading.perp()), 120).monster(0).position;
    assert_near((world.wait(60).monster(0).position - start).distance(heading * 6.5), 0.0, 0.2);
    assert_eq!((world.wait(600).monsters().len(), world.count(is!(Kill { .. }))), (0, 0));
}

#[test]
fn a_pack_is_of_elites() {
    let pack = begun(only("pack"));
    assert_eq!(pack.monsters().iter().filter_map(|it| it.affix_effect(pack.content())).count(), 3);
}

#[test]
fn hugging_the_arenas_edge_does_not_call_an_event_off_or_bring_it_within_12_metres() {
    for (event, least) in [("pack", 3), ("stampede", 8), ("ring", 6)] {
        for seed in 0..12 {
            let world = begun(only(event).seed(seed).start_at(Vec2::X * 69.0));
            world.assert_invariants();
            assert!(world.monsters().len() >= least, "{event}, seed {seed}");
            assert!(world.monsters().iter().all(|it| world.distance_to(it.serial) >= 12.0));
        }
    }
}
