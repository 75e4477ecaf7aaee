//! Keyboard, mouse and gamepad, gathered into what the player means.

mod pad;

pub(crate) use pad::Pads;

use fyrox::{
    event::{ElementState, MouseButton, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};
use glam::Vec2;

/// A press that a menu may act on. The dodge keys are never one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Press {
    Left,
    Right,
    Up,
    Down,
    Accept,
    /// Pauses, or goes back.
    Back,
    /// A card's number, counted from 0.
    Card(usize),
    /// One of the bag's slots.
    Bag(usize),
    Reroll,
    Banish,
    Skip,
    /// The pointer moved to, or clicked at, a place in pixels.
    Point(Vec2),
    Click(Vec2),
    /// The window or the pad was lost.
    Interruption,
}

#[derive(Default)]
pub(crate) struct Controls {
    /// Keys are known by their place, so WASD is the same on any layout.
    held: Vec<KeyCode>,
    pointer: Vec2,
    is_pointer_held: bool,
    move_stick: Vec2,
    aim_stick: Vec2,
    wants_dodge: bool,
    has_focus: bool,
    presses: Vec<Press>,
}

fn press_of(key: KeyCode) -> Option<Press> {
    Some(match key {
        KeyCode::KeyA | KeyCode::ArrowLeft => Press::Left,
        KeyCode::KeyD | KeyCode::ArrowRight => Press::Right,
        KeyCode::KeyW | KeyCode::ArrowUp => Press::Up,
        KeyCode::KeyS | KeyCode::ArrowDown => Press::Down,
        KeyCode::Enter | KeyCode::NumpadEnter => Press::Accept,
        KeyCode::Escape => Press::Back,
        KeyCode::Digit1 | KeyCode::Numpad1 => Press::Card(0),
        KeyCode::Digit2 | KeyCode::Numpad2 => Press::Card(1),
        KeyCode::Digit3 | KeyCode::Numpad3 => Press::Card(2),
        KeyCode::Digit4 | KeyCode::Numpad4 => Press::Card(3),
        KeyCode::Digit5 | KeyCode::Numpad5 => Press::Card(4),
        KeyCode::KeyQ => Press::Bag(0),
        KeyCode::KeyE => Press::Bag(1),
        KeyCode::KeyR => Press::Bag(2),
        KeyCode::KeyF => Press::Reroll,
        KeyCode::KeyB => Press::Banish,
        KeyCode::KeyX => Press::Skip,
        _ => return None,
    })
}

impl Controls {
    pub(crate) fn on_window_event(&mut self, event: &WindowEvent) {
        match *event {
            // A key that is already down when the window gains focus was pressed for another window.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                if let PhysicalKey::Code(key) = event.physical_key {
                    self.on_key(key, event.state == ElementState::Pressed);
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Vec2::new(position.x as f32, position.y as f32);
                self.presses.push(Press::Point(self.pointer));
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.is_pointer_held = state == ElementState::Pressed;
                self.presses.extend(self.is_pointer_held.then_some(Press::Click(self.pointer)));
            }
            // A new window is told that it has no focus, which is no loss.
            WindowEvent::Focused(has_focus) => {
                let had_focus = std::mem::replace(&mut self.has_focus, has_focus);
                if had_focus && !has_focus {
                    self.interrupt();
                }
            }
            _ => {}
        }
    }

    fn on_key(&mut self, key: KeyCode, is_down: bool) {
        if !is_down {
            self.held.retain(|held| *held != key);
        } else if !self.held.contains(&key) {
            self.held.push(key);
            self.presses.extend(press_of(key));
            self.wants_dodge |=
                matches!(key, KeyCode::Space | KeyCode::ShiftLeft | KeyCode::ShiftRight);
        }
    }

    /// Lets go of everything, since no release will ever be reported.
    fn interrupt(&mut self) {
        *self = Self {
            pointer: self.pointer,
            has_focus: self.has_focus,
            presses: vec![Press::Interruption],
            ..Self::default()
        };
    }

    pub(crate) fn movement(&self) -> Vec2 {
        let holds = |press| f32::from(self.held.iter().any(|&key| press_of(key) == Some(press)));
        self.move_stick
            + Vec2::new(
                holds(Press::Right) - holds(Press::Left),
                holds(Press::Down) - holds(Press::Up),
            )
    }

    pub(crate) fn aim_stick(&self) -> Option<Vec2> {
        (self.aim_stick.length() > 0.5).then_some(self.aim_stick)
    }

    /// Where the mouse is, in pixels, while its left button is held.
    pub(crate) fn held_pointer(&self) -> Option<Vec2> {
        self.is_pointer_held.then_some(self.pointer)
    }

    pub(crate) fn take_dodge(&mut self) -> bool {
        std::mem::take(&mut self.wants_dodge)
    }

    pub(crate) fn take_presses(&mut self) -> Vec<Press> {
        std::mem::take(&mut self.presses)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn losing_focus_releases_every_key_and_asks_for_a_pause() {
        let mut controls = Controls::default();
        controls.on_window_event(&WindowEvent::Focused(false));
        assert_eq!(controls.take_presses(), [], "a window that is new has lost nothing");
        controls.on_window_event(&WindowEvent::Focused(true));
        controls.on_key(KeyCode::KeyW, true);
        controls.on_key(KeyCode::Space, true);
        assert_eq!(controls.movement(), Vec2::NEG_Y);
        controls.on_window_event(&WindowEvent::Focused(false));
        assert_eq!(controls.movement(), Vec2::ZERO);
        assert!(!controls.take_dodge());
        assert_eq!(controls.take_presses(), [Press::Interruption]);
    }

    #[test]
    fn a_dodge_key_is_one_dodge_however_long_it_repeats_and_never_a_menu_press() {
        for key in [KeyCode::Space, KeyCode::ShiftLeft, KeyCode::ShiftRight] {
            let mut controls = Controls::default();
            controls.on_key(key, true);
            assert!(controls.take_dodge());
            controls.on_key(key, true);
            assert!(!controls.take_dodge());
            assert_eq!(controls.take_presses(), []);
        }
    }

    #[test]
    fn releasing_one_of_two_keys_for_a_direction_keeps_moving() {
        let mut controls = Controls::default();
        controls.on_key(KeyCode::KeyD, true);
        controls.on_key(KeyCode::ArrowRight, true);
        assert_eq!(controls.movement(), Vec2::X);
        controls.on_key(KeyCode::KeyD, false);
        assert_eq!(controls.movement(), Vec2::X);
    }
}
