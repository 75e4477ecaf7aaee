//! Tests of the dead zone, and of several pads at once.

use super::*;
use gv_storage::settings::Settings;

fn with_default_dead_zone() -> Controls {
    Controls { dead_zone: Settings::default().dead_zone(), ..Controls::default() }
}

fn click(controls: &mut Controls, pad: usize, button: Button) {
    controls.on_button(pad, button, true);
    controls.on_button(pad, button, false);
}

#[test]
fn a_released_stick_that_rests_off_centre_moves_nothing() {
    let mut controls = with_default_dead_zone();
    controls.on_axis(0, Axis::LeftStickX, 1.0);
    assert_eq!(controls.movement(), Vec2::X);
    controls.on_axis(0, Axis::LeftStickX, 0.13);
    controls.on_axis(0, Axis::LeftStickY, -0.12);
    assert_eq!(controls.movement(), Vec2::ZERO);
}

#[test]
fn the_dead_zone_keeps_the_direction_and_the_slow_speeds() {
    let mut controls = with_default_dead_zone();
    click(&mut controls, 0, Button::South);
    controls.on_axis(0, Axis::LeftStickX, 0.24);
    controls.on_axis(0, Axis::LeftStickY, -0.07);
    assert!(controls.movement().abs_diff_eq(Vec2::new(0.96, 0.28) * 0.0625, 1e-5));
}

#[test]
fn a_pad_and_its_virtual_copy_make_each_press_once_whichever_comes_first() {
    let mut controls = Controls::default();
    for (first, second) in [(0, 1), (1, 0), (0, 1)] {
        // The virtual copy may lag so much that the real button is released before its press
        // arrives.
        click(&mut controls, first, Button::DPadDown);
        controls.advance_clock(0.03);
        click(&mut controls, second, Button::DPadDown);
        for tilt in [1.0, 0.0] {
            controls.on_axis(first, Axis::LeftStickX, tilt);
        }
        for tilt in [1.0, 0.0] {
            controls.on_axis(second, Axis::LeftStickX, tilt);
        }
        assert_eq!(presses(&mut controls, InputMode::Menu), [Press::Down, Press::Right]);
        controls.advance_clock(2.0);
    }
}

#[test]
fn a_long_hold_is_not_handed_to_the_copy_and_left_stuck() {
    let mut controls = Controls::default();
    [0, 1].into_iter().for_each(|pad| controls.on_button(pad, Button::DPadUp, true));
    controls.advance_clock(3.0);
    [1, 0].into_iter().for_each(|pad| click(&mut controls, pad, Button::South));
    assert_eq!(controls.movement(), Vec2::NEG_Y);
    [0, 1].into_iter().for_each(|pad| controls.on_button(pad, Button::DPadUp, false));
    assert_eq!(controls.movement(), Vec2::ZERO);
    assert_eq!(presses(&mut controls, InputMode::Menu), [Press::Up, Press::Accept]);
}

#[test]
fn an_idle_pad_neither_steers_nor_pauses_when_it_falls_asleep() {
    let mut controls = with_default_dead_zone();
    controls.on_axis(0, Axis::LeftStickX, 1.0);
    controls.advance_clock(2.0);
    controls.on_axis(1, Axis::LeftStickX, -0.3);
    controls.on_pad_event(1, EventType::Disconnected);
    assert_eq!((controls.movement(), controls.is_on_pad), (Vec2::X, true));
    assert!(!presses(&mut controls, InputMode::Fight).contains(&Press::Interruption));
}

#[test]
fn a_pad_that_was_put_down_for_the_keyboard_does_not_pause_when_it_falls_asleep() {
    let mut controls = Controls::default();
    click(&mut controls, 0, Button::South);
    controls.on_key(KeyCode::KeyD, true, None);
    controls.on_pad_event(0, EventType::Disconnected);
    assert_eq!(controls.movement(), Vec2::X);
    assert_eq!(presses(&mut controls, InputMode::Fight), [Press::Right]);
}
