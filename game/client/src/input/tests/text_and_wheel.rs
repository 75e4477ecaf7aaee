//! Tests of input methods and scrolling.

use super::*;
use fyrox::event::{DeviceId, MouseScrollDelta, TouchPhase};

fn ime(controls: &mut Controls, event: Ime) {
    controls.on_window_event(&WindowEvent::Ime(event));
}

/// Scrolls by `delta` in each of `frames` frames, and returns the presses.
fn scroll_presses(delta: MouseScrollDelta, frames: usize) -> Vec<Press> {
    let (mut controls, device_id) = (Controls::default(), DeviceId::dummy());
    for _ in 0..frames {
        let phase = TouchPhase::Moved;
        controls.on_window_event(&WindowEvent::MouseWheel { device_id, delta, phase });
        controls.advance_clock(1.0 / 60.0);
    }
    presses(&mut controls, InputMode::Menu)
}

#[test]
fn keys_that_an_input_method_takes_show_as_its_text_and_move_no_focus() {
    let mut controls = Controls::default();
    tap(&mut controls, KeyCode::KeyD);
    ime(&mut controls, Ime::Preedit("ㅇ".into(), None));
    tap(&mut controls, KeyCode::Backspace);
    tap(&mut controls, KeyCode::Enter);
    ime(&mut controls, Ime::Commit("아".into()));
    tap(&mut controls, KeyCode::Enter);
    let expected =
        [Press::Preedit(Some('ㅇ')), Press::Preedit(None), Press::Type('아'), Press::Accept];
    assert_eq!(presses(&mut controls, InputMode::Typing), expected);
}

#[test]
fn a_trackpad_and_a_fine_wheel_turn_pages() {
    assert_eq!(
        scroll_presses(MouseScrollDelta::PixelDelta([0.0, -9.0].into()), 10),
        [Press::Scroll(true)]
    );
    assert_eq!(scroll_presses(MouseScrollDelta::LineDelta(0.0, 0.125), 8), [Press::Scroll(false)]);
    assert_eq!(scroll_presses(MouseScrollDelta::PixelDelta([40.0, 1.0].into()), 30), []);
}

#[test]
fn each_notch_turns_a_page_but_a_fast_swipe_turns_few() {
    assert_eq!(scroll_presses(MouseScrollDelta::LineDelta(0.0, -1.0), 5).len(), 5);
    assert_eq!(scroll_presses(MouseScrollDelta::PixelDelta([0.0, -120.0].into()), 30).len(), 2);
}
