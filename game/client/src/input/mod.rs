//! Collects keyboard, mouse and gamepad events into held controls and a queue of presses.

mod hero;
mod pad;
mod press;
mod wheel;

pub(crate) use pad::Pads;
pub(crate) use press::{InputMode, Press};

use fyrox::{
    event::{ElementState, Ime, MouseButton, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};
use glam::Vec2;
use gv_storage::settings::{Bindings, Control, InputSource, Key};
use pad::PadState;
use press::RawInput;
use std::collections::VecDeque;
use wheel::Wheel;

/// The seconds for which the interact key must go unpressed before it acts on the cards that it
/// opened. By default the same key rerolls or buys there, and players press it more than once.
const INTERACT_COOLDOWN: f64 = 0.6;

#[derive(Default)]
pub(crate) struct Controls {
    pub(crate) bindings: Bindings,
    /// Whether the right stick moves and the left one aims.
    pub(crate) swaps_sticks: bool,
    /// The radial dead zone, as a fraction of a stick's full tilt.
    pub(crate) dead_zone: f32,
    /// Whether a pad was used more recently than the keyboard or the mouse.
    pub(crate) is_on_pad: bool,
    held: Vec<InputSource>,
    pointer: Vec2,
    is_pointer_aiming: bool,
    is_pointer_moving_hero: bool,
    pad: PadState,
    wheel: Wheel,
    /// Whether an input method (IME) is composing text, in which case key presses belong to it.
    is_composing: bool,
    /// The real seconds since the game started.
    now: f64,
    /// The source that last triggered Interact, and when it was last pressed.
    interaction: Option<(InputSource, f64)>,
    wants_dodge: bool,
    has_focus: bool,
    /// Whether the window had the focus and lost it. Unlike `!has_focus`, this is false in a new
    /// window.
    is_in_background: bool,
    queue: VecDeque<RawInput>,
}

impl Controls {
    pub(crate) fn on_window_event(&mut self, event: &WindowEvent) {
        match *event {
            // Synthetic events are ignored: a key that is already down when the window gains focus
            // was pressed for another window.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                let typed = event.text.as_ref().and_then(|text| text.chars().next());
                if let PhysicalKey::Code(code) = event.physical_key {
                    // A repeating key's first press may also have gone to another window.
                    if event.repeat && !self.held.contains(&InputSource::Key(Key::new(code))) {
                        self.held.push(InputSource::Key(Key::new(code)));
                    }
                    self.on_key(
                        code,
                        event.state.is_pressed(),
                        typed.filter(|it| !it.is_control()),
                    );
                }
            }
            WindowEvent::Ime(Ime::Preedit(ref text, _)) => self.on_preedit(text),
            WindowEvent::Ime(Ime::Disabled) => self.on_preedit(""),
            WindowEvent::Ime(Ime::Commit(ref text)) => {
                self.on_preedit("");
                text.chars().for_each(|letter| self.push_press(Press::Type(letter)))
            }
            WindowEvent::CursorMoved { position, .. } => {
                let pointer = Vec2::new(position.x as f32, position.y as f32);
                // This event also arrives for a pointer that hasn't moved, as when the window
                // opens.
                self.is_on_pad &= self.pointer == Vec2::ZERO || self.pointer == pointer;
                self.pointer = pointer;
                self.push_press(Press::Point(self.pointer));
            }
            WindowEvent::MouseInput { state, button, .. } => self.on_mouse(button, state),
            WindowEvent::MouseWheel { delta, .. } => {
                if let Some(is_forward) = self.wheel.scroll(delta, self.now) {
                    self.push_press(Press::Scroll(is_forward));
                }
            }
            // A new window gets `Focused(false)`, which must not count as losing the focus.
            WindowEvent::Focused(has_focus) => {
                let had_focus = std::mem::replace(&mut self.has_focus, has_focus);
                if had_focus && !has_focus {
                    self.interrupt();
                }
                self.is_in_background = !has_focus && (had_focus || self.is_in_background);
            }
            _ => {}
        }
    }

    /// Advances the input clock by a frame's real duration.
    pub(crate) fn advance_clock(&mut self, seconds: f32) {
        self.now += f64::from(seconds);
    }

    pub(crate) fn is_in_background(&self) -> bool {
        self.is_in_background
    }

    fn on_preedit(&mut self, text: &str) {
        if std::mem::replace(&mut self.is_composing, !text.is_empty()) {
            self.push_press(Press::Preedit(None));
        }
        text.chars().for_each(|letter| self.push_press(Press::Preedit(Some(letter))));
    }

    fn push_press(&mut self, press: Press) {
        self.queue.push_back(RawInput::Resolved(press));
    }

    fn on_key(&mut self, code: KeyCode, is_down: bool, typed: Option<char>) {
        if !(is_down && self.is_composing) {
            self.on_source(InputSource::Key(Key::new(code)), is_down, typed);
        }
    }

    fn on_source(&mut self, source: InputSource, is_down: bool, typed: Option<char>) {
        let is_repeat = self.held.contains(&source);
        self.held.retain(|held| *held != source);
        if is_down {
            self.held.push(source);
            self.is_on_pad = source.is_on_pad();
            self.wants_dodge |=
                !is_repeat && self.bindings.control(source, true) == Some(Control::Dodge);
            self.queue.push_back(match source {
                InputSource::LEFT_CLICK => RawInput::Click(self.pointer),
                _ => RawInput::InputSource { source, typed, is_repeat },
            });
        }
    }

    /// Unless a control is bound to it, the left button aims. Likewise the right button moves the
    /// hero toward the pointer, and while it is held the left button dodges.
    fn on_mouse(&mut self, button: MouseButton, state: ElementState) {
        let (source, is_down) = (InputSource::Mouse(button), state.is_pressed());
        let is_free = self.bindings.control(source, true).is_none();
        self.is_on_pad = false;
        match button {
            MouseButton::Left if is_down && is_free && self.is_pointer_moving_hero => {
                self.wants_dodge = true;
                return;
            }
            MouseButton::Left => self.is_pointer_aiming = is_down && is_free,
            MouseButton::Right => self.is_pointer_moving_hero = is_down && is_free,
            _ => {}
        }
        // A mouse button never repeats, though its release may have gone to another window.
        self.held.retain(|held| *held != source);
        self.on_source(source, is_down, None);
    }

    /// Releases everything after the focus or the pad is lost, since no release events will arrive.
    pub(crate) fn interrupt(&mut self) {
        *self = Self {
            bindings: std::mem::take(&mut self.bindings),
            swaps_sticks: self.swaps_sticks,
            dead_zone: self.dead_zone,
            now: self.now,
            is_composing: self.is_composing,
            pointer: self.pointer,
            has_focus: self.has_focus,
            is_in_background: self.is_in_background,
            ..Self::default()
        };
        self.on_preedit("");
        self.push_press(Press::Interruption);
    }

    pub(crate) fn movement(&self) -> Vec2 {
        let holds = |control| {
            f32::from(self.held.iter().any(|&it| self.bindings.control(it, true) == Some(control)))
        };
        self.move_stick()
            + Vec2::new(
                holds(Control::Right) - holds(Control::Left),
                holds(Control::Down) - holds(Control::Up),
            )
    }

    /// Returns the pointer's position in pixels while the mouse is aiming.
    pub(crate) fn aiming_pointer(&self) -> Option<Vec2> {
        self.is_pointer_aiming.then_some(self.pointer)
    }

    /// Returns the pointer's position in pixels while the hero is walking toward it.
    pub(crate) fn movement_pointer(&self) -> Option<Vec2> {
        self.is_pointer_moving_hero.then_some(self.pointer)
    }

    pub(crate) fn take_dodge(&mut self) -> bool {
        std::mem::take(&mut self.wants_dodge)
    }

    pub(crate) fn next_press(&mut self, input_mode: InputMode) -> Option<Press> {
        while let Some(raw) = self.queue.pop_front() {
            let source = match raw {
                RawInput::InputSource { source, .. } => Some(source),
                RawInput::Click(_) => Some(InputSource::LEFT_CLICK),
                RawInput::Resolved(_) => None,
            };
            let press = raw.resolve(input_mode, &self.bindings);
            let is_still_interacting = input_mode == InputMode::Cards
                && (self.interaction).is_some_and(|(it, at)| {
                    source == Some(it) && self.now - at < INTERACT_COOLDOWN
                });
            if is_still_interacting || press == Some(Press::Control(Control::Interact)) {
                self.interaction = source.map(|source| (source, self.now));
            }
            if press.is_some() && !is_still_interacting {
                return press;
            }
        }
        None
    }
}

#[cfg(test)]
mod tests;
