//! The fixed timestep and slow motion.

use crate::world::*;
use gv_rules::{run::Event, timestep::FixedTimestep};

const SLOW: Event = Event::SlowMotion { speed: 0.3, seconds: 0.6 };

fn ticks_in(timestep: &mut FixedTimestep, frames: u32, rate: f64) -> f64 {
    let mut ticks = 0.0;
    for _ in 0..frames {
        timestep.accumulate(1.0 / rate);
        while timestep.take_tick() {
            ticks += 1.0;
        }
    }
    ticks
}

#[test]
fn a_run_has_the_same_hash_at_20_60_and_240_frames_a_second_with_its_slow_motion() {
    let fight = || {
        let scenario = "spawners = true\nprops = true\ninvulnerable = true\ncrowd = 20";
        small().world(&format!("{scenario}\ngive = ['bolt']")).played_by("expert")
    };
    let expected = fight().play(1_800).state_hash();
    for rate in [20.0, 60.0, 240.0] {
        let (mut world, mut timestep, mut seconds) = (fight(), FixedTimestep::default(), 0.0);
        while world.now() < 1_800 {
            timestep.accumulate(1.0 / rate);
            seconds += 1.0 / rate;
            while world.now() < 1_800 && timestep.take_tick() {
                world.play(1).events().iter().for_each(|event| timestep.handle_event(event));
            }
        }
        assert_eq!(world.state_hash(), expected);
        assert!(seconds > 30.3, "time never slowed at {rate} frames a second");
    }
}

#[test]
fn a_second_is_sixty_ticks_at_any_frame_rate() {
    for rate in [20, 60, 144, 240] {
        assert_near(ticks_in(&mut FixedTimestep::default(), 10 * rate, rate.into()), 600.0, 1.0);
    }
}

#[test]
fn after_a_stall_the_game_does_not_race_to_catch_up() {
    let mut timestep = FixedTimestep::default();
    assert!(ticks_in(&mut timestep, 1, 0.1) <= 10.0);
    assert_near(ticks_in(&mut timestep, 60, 60.0), 60.0, 1.0);
}

#[test]
fn a_frame_of_nonsense_length_does_not_stop_the_clock() {
    let mut timestep = FixedTimestep::default();
    timestep.accumulate(f64::NAN);
    timestep.accumulate(-1.0);
    assert_near(ticks_in(&mut timestep, 60, 60.0), 60.0, 1.0);
}

#[test]
fn slow_motion_lasts_its_real_time_however_often_it_was_asked_for() {
    let mut timestep = FixedTimestep::default();
    (0..10).for_each(|_| timestep.handle_event(&SLOW));
    assert_eq!(timestep.speed(), 0.3);
    assert_near(ticks_in(&mut timestep, 60, 60.0), 0.6 * 18.0 + 0.4 * 60.0, 1.0);
    assert_eq!(timestep.speed(), 1.0);
}

#[test]
fn neither_slow_motion_nor_owed_ticks_outlast_a_pause_an_offer_or_a_death() {
    for ending in [None, Some(Event::Offer { cards: Vec::new() }), Some(Event::HeroDeath)] {
        let mut timestep = FixedTimestep::default();
        timestep.accumulate(0.1);
        timestep.handle_event(&SLOW);
        match ending {
            Some(event) => timestep.handle_event(&event),
            None => timestep.reset(),
        }
        assert_eq!((timestep.speed(), timestep.take_tick()), (1.0, false));
    }
}
