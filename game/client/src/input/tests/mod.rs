//! Tests of keyboard, mouse and gamepad input in each input mode.

mod bindings;
mod pads;
mod text_and_wheel;

use super::*;
use gilrs::{Axis, Button, EventType};
use gv_storage::settings::{BindingSlot, Displaced, PadButton};

fn presses(controls: &mut Controls, input_mode: InputMode) -> Vec<Press> {
    std::iter::from_fn(|| controls.next_press(input_mode)).collect()
}

fn tap(controls: &mut Controls, code: KeyCode) {
    controls.on_key(code, true, None);
    controls.on_key(code, false, None);
}

fn key(code: KeyCode) -> InputSource {
    InputSource::Key(Key(code))
}

#[test]
fn losing_focus_releases_every_key_and_asks_for_a_pause() {
    let mut controls = Controls::default();
    controls.on_window_event(&WindowEvent::Focused(false));
    assert_eq!(presses(&mut controls, InputMode::Fight), [], "a new window has lost nothing");
    controls.on_window_event(&WindowEvent::Focused(true));
    controls.on_key(KeyCode::KeyW, true, None);
    controls.on_key(KeyCode::Space, true, None);
    assert_eq!(controls.movement(), Vec2::NEG_Y);
    controls.on_window_event(&WindowEvent::Focused(false));
    assert_eq!(controls.movement(), Vec2::ZERO);
    assert!(!controls.take_dodge());
    assert_eq!(presses(&mut controls, InputMode::Fight), [Press::Interruption]);
}

#[test]
fn a_dodge_key_is_one_dodge_however_long_it_repeats_and_never_picks_a_card() {
    for code in [KeyCode::Space, KeyCode::ShiftLeft, KeyCode::ShiftRight] {
        let mut controls = Controls::default();
        controls.bindings.bind(Control::Dodge, BindingSlot::OtherKey, key(KeyCode::ShiftLeft));
        controls.on_key(code, true, None);
        assert!(controls.take_dodge());
        controls.on_key(code, true, None);
        assert!(!controls.take_dodge());
        assert_eq!(presses(&mut controls, InputMode::Cards), []);
    }
}

#[test]
fn releasing_one_of_two_keys_for_a_direction_keeps_moving() {
    let mut controls = Controls::default();
    controls.on_key(KeyCode::KeyD, true, None);
    controls.on_key(KeyCode::ArrowRight, true, None);
    assert_eq!(controls.movement(), Vec2::X);
    controls.on_key(KeyCode::KeyD, false, None);
    assert_eq!(controls.movement(), Vec2::X);
}

#[test]
fn binding_a_key_that_is_taken_swaps_the_two_and_leaves_the_menus_usable() {
    let mut controls = Controls::default();
    controls.bindings.bind(Control::Dodge, BindingSlot::Key, key(KeyCode::Enter));
    tap(&mut controls, KeyCode::Space);
    assert!(!controls.take_dodge());
    assert_eq!(presses(&mut controls, InputMode::Cards), [Press::Accept]);
    tap(&mut controls, KeyCode::Enter);
    assert!(controls.take_dodge());
    assert_eq!(presses(&mut controls, InputMode::Cards), []);
    tap(&mut controls, KeyCode::Enter);
    assert_eq!(presses(&mut controls, InputMode::Menu), [Press::Accept]);
}

#[test]
fn while_typing_a_movement_key_is_a_letter() {
    let mut controls = Controls::default();
    controls.on_key(KeyCode::KeyW, true, Some('w'));
    controls.on_window_event(&WindowEvent::Ime(Ime::Commit("곰".into())));
    tap(&mut controls, KeyCode::ArrowUp);
    let expected = [Press::Type('w'), Press::Type('곰'), Press::Up];
    assert_eq!(presses(&mut controls, InputMode::Typing), expected);
}

#[test]
fn the_south_button_dodges_in_a_fight_and_accepts_in_a_menu() {
    let mut controls = Controls::default();
    for (input_mode, expected) in [(InputMode::Fight, None), (InputMode::Menu, Some(Press::Accept))]
    {
        controls.on_button(0, Button::South, true);
        controls.on_button(0, Button::South, false);
        assert!(controls.take_dodge() && controls.is_on_pad);
        assert_eq!(controls.next_press(input_mode), expected);
    }
    controls.on_button(0, Button::West, true);
    assert_eq!(controls.next_press(InputMode::Cards), Some(Press::Accept));
}

#[test]
fn a_half_tilted_stick_moves_slowly_and_a_full_tilt_is_one_step_in_a_menu() {
    let mut controls = Controls::default();
    controls.on_axis(0, Axis::LeftStickY, 0.5625);
    assert_eq!(controls.movement(), Vec2::new(0.0, -0.5625));
    for tilt in [0.8, 1.0, 0.6, 0.9, 0.0, -1.0] {
        controls.on_axis(0, Axis::LeftStickY, tilt);
    }
    assert_eq!(presses(&mut controls, InputMode::Menu), [Press::Up, Press::Down]);
}

#[test]
fn swapped_sticks_move_with_the_right_and_aim_with_the_left() {
    let mut controls = Controls { swaps_sticks: true, ..Controls::default() };
    controls.on_axis(0, Axis::RightStickX, 1.0);
    controls.on_axis(0, Axis::LeftStickY, 1.0);
    assert_eq!((controls.movement(), controls.aim_stick()), (Vec2::X, Some(Vec2::NEG_Y)));
}

#[test]
fn unplugging_the_pad_stops_the_hero_and_pauses_and_keeps_the_bindings() {
    let mut controls = Controls::default();
    controls.bindings.bind(Control::Dodge, BindingSlot::Key, key(KeyCode::KeyJ));
    controls.on_pad_event(0, EventType::Connected);
    controls.on_axis(0, Axis::LeftStickX, 1.0);
    controls.on_button(0, Button::DPadUp, true);
    controls.on_pad_event(0, EventType::Disconnected);
    assert_eq!((controls.movement(), controls.is_on_pad), (Vec2::ZERO, false));
    assert_eq!(presses(&mut controls, InputMode::Fight), [Press::Interruption]);
    tap(&mut controls, KeyCode::KeyJ);
    assert!(controls.take_dodge());
}

#[test]
fn while_the_mouse_moves_the_hero_a_click_dodges_and_chooses_nothing() {
    let mut controls = Controls::default();
    controls.on_mouse(MouseButton::Right, ElementState::Pressed);
    controls.on_mouse(MouseButton::Left, ElementState::Pressed);
    assert!(controls.take_dodge() && controls.movement_pointer().is_some());
    assert_eq!(presses(&mut controls, InputMode::Cards), []);
}

#[test]
fn a_pad_is_ignored_while_another_window_has_the_focus() {
    let mut controls = Controls::default();
    for has_focus in [true, false] {
        controls.on_window_event(&WindowEvent::Focused(has_focus));
    }
    controls.on_pad_event(0, EventType::Connected);
    assert!(!controls.is_on_pad);
    controls.on_window_event(&WindowEvent::Focused(true));
    controls.on_pad_event(0, EventType::Connected);
    assert!(controls.is_on_pad);
}

#[test]
fn moving_the_mouse_after_the_pad_brings_the_pointer_back() {
    let mut controls = Controls::default();
    controls.on_button(0, Button::South, true);
    let is_on_pad = [10.0, 10.0, 11.0].map(|x| {
        let (device_id, position) = (fyrox::event::DeviceId::dummy(), [x, 5.0].into());
        controls.on_window_event(&WindowEvent::CursorMoved { device_id, position });
        controls.is_on_pad
    });
    assert_eq!(is_on_pad, [true, true, false]);
}
