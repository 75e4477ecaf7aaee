//! Keyboard, mouse and gamepad, gathered into what the player means.

mod bindings;
mod pad;
mod press;
mod source;

pub(crate) use bindings::{Bindings, Control, Socket};
pub(crate) use pad::Pads;
pub(crate) use press::{Attention, Press};
pub(crate) use source::Source;

use fyrox::{
    event::{ElementState, Ime, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};
use glam::Vec2;
use press::Arrival;
use source::Key;
use std::collections::VecDeque;

#[derive(Default)]
pub(crate) struct Controls {
    pub(crate) bindings: Bindings,
    /// Whether the right stick moves and the left one aims.
    pub(crate) swaps_sticks: bool,
    /// Whether a pad was touched more recently than the keyboard or the mouse.
    pub(crate) is_on_pad: bool,
    held: Vec<Source>,
    pointer: Vec2,
    is_pointer_aiming: bool,
    is_pointer_leading: bool,
    move_stick: Vec2,
    aim_stick: Vec2,
    /// Whether the stick has made a step through a menu, and not been let go since.
    has_stick_stepped: bool,
    wants_dodge: bool,
    has_focus: bool,
    /// Unlike the lack of focus, this is false in a new window.
    is_in_background: bool,
    arrivals: VecDeque<Arrival>,
}

impl Controls {
    pub(crate) fn on_window_event(&mut self, event: &WindowEvent) {
        match *event {
            // A key that is already down when the window gains focus was pressed for another window.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                let typed = event.text.as_ref().and_then(|text| text.chars().next());
                if let PhysicalKey::Code(code) = event.physical_key {
                    self.on_key(
                        code,
                        event.state.is_pressed(),
                        typed.filter(|it| !it.is_control()),
                    );
                }
            }
            WindowEvent::Ime(Ime::Commit(ref text)) => {
                text.chars().for_each(|letter| self.arrive(Press::Type(letter)))
            }
            WindowEvent::CursorMoved { position, .. } => {
                let pointer = Vec2::new(position.x as f32, position.y as f32);
                // A window is also told where a pointer rests, as when it opens.
                self.is_on_pad &= self.pointer == Vec2::ZERO || self.pointer == pointer;
                self.pointer = pointer;
                self.arrive(Press::Point(self.pointer));
            }
            WindowEvent::MouseInput { state, button, .. } => self.on_mouse(button, state),
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. }
                if lines.abs() >= 1.0 =>
            {
                self.arrive(Press::Turn(lines < 0.0))
            }
            // A new window is told that it has no focus, which is no loss.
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

    fn arrive(&mut self, press: Press) {
        self.arrivals.push_back(Arrival::Meant(press));
    }

    fn on_key(&mut self, code: KeyCode, is_down: bool, typed: Option<char>) {
        self.on_source(Source::Key(Key::new(code)), is_down, typed);
    }

    fn on_source(&mut self, source: Source, is_down: bool, typed: Option<char>) {
        let is_repeat = self.held.contains(&source);
        self.held.retain(|held| *held != source);
        if is_down {
            self.held.push(source);
            self.is_on_pad = matches!(source, Source::Button(_));
            self.wants_dodge |= !is_repeat && self.bindings.control(source) == Some(Control::Dodge);
            self.arrivals.push_back(Arrival::Source { source, typed, is_repeat });
        }
    }

    /// The left button aims. The right one leads the hero, and then the left one dodges.
    fn on_mouse(&mut self, button: MouseButton, state: ElementState) {
        self.is_on_pad = false;
        match (button, state.is_pressed()) {
            (MouseButton::Right, is_down) => self.is_pointer_leading = is_down,
            (MouseButton::Left, true) if self.is_pointer_leading => self.wants_dodge = true,
            (MouseButton::Left, true) => {
                self.is_pointer_aiming = true;
                self.arrive(Press::Click(self.pointer));
            }
            (MouseButton::Left, false) => self.is_pointer_aiming = false,
            (MouseButton::Back, true) => self.arrive(Press::Back),
            _ => {}
        }
    }

    /// Lets go of everything, since no release will ever be reported.
    fn interrupt(&mut self) {
        *self = Self {
            bindings: std::mem::take(&mut self.bindings),
            swaps_sticks: self.swaps_sticks,
            pointer: self.pointer,
            has_focus: self.has_focus,
            is_in_background: self.is_in_background,
            ..Self::default()
        };
        self.arrive(Press::Interruption);
    }

    pub(crate) fn movement(&self) -> Vec2 {
        let holds = |control| {
            f32::from(self.held.iter().any(|&it| self.bindings.control(it) == Some(control)))
        };
        self.move_stick
            + Vec2::new(
                holds(Control::Right) - holds(Control::Left),
                holds(Control::Down) - holds(Control::Up),
            )
    }

    pub(crate) fn aim_stick(&self) -> Option<Vec2> {
        (self.aim_stick.length() > 0.5).then_some(self.aim_stick)
    }

    /// Where the mouse is, in pixels, while it aims.
    pub(crate) fn aiming_pointer(&self) -> Option<Vec2> {
        self.is_pointer_aiming.then_some(self.pointer)
    }

    /// Where the mouse is, in pixels, while the hero walks toward it.
    pub(crate) fn leading_pointer(&self) -> Option<Vec2> {
        self.is_pointer_leading.then_some(self.pointer)
    }

    pub(crate) fn take_dodge(&mut self) -> bool {
        std::mem::take(&mut self.wants_dodge)
    }

    pub(crate) fn next_press(&mut self, attention: Attention) -> Option<Press> {
        std::iter::from_fn(|| self.arrivals.pop_front())
            .find_map(|arrival| arrival.meaning(attention, &self.bindings))
    }
}

#[cfg(test)]
mod tests;
