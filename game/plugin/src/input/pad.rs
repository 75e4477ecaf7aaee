//! Gamepads, which Fyrox doesn't read. Any may be plugged in or out at any time.

use super::{Controls, Press, Source, source::PadButton};
use gilrs::{Axis, Button, EventType, Gilrs};

/// How far a stick tilts to take a step through a menu, and how far back before the next.
const STEP_TILT: f32 = 0.65;
const REST_TILT: f32 = 0.35;

/// `None` inside where the system offers no pads.
pub(crate) struct Pads(Option<Gilrs>);

impl Pads {
    pub(crate) fn new() -> Self {
        Self(Gilrs::new().ok())
    }

    pub(crate) fn poll(&mut self, controls: &mut Controls) {
        while let Some(event) = self.0.as_mut().and_then(Gilrs::next_event) {
            controls.on_pad_event(event.event);
        }
    }
}

impl Controls {
    pub(super) fn on_pad_event(&mut self, event: EventType) {
        match event {
            // A pad speaks to every program at once.
            _ if self.is_in_background => {}
            EventType::ButtonPressed(button, _) => self.on_button(button, true),
            EventType::ButtonReleased(button, _) => self.on_button(button, false),
            EventType::AxisChanged(axis, value, _) => self.on_axis(axis, value),
            EventType::Connected => self.is_on_pad = true,
            EventType::Disconnected => self.interrupt(),
            _ => {}
        }
    }

    pub(crate) fn on_button(&mut self, button: Button, is_down: bool) {
        self.on_source(Source::Button(PadButton(button)), is_down, None);
    }

    pub(super) fn on_axis(&mut self, axis: Axis, value: f32) {
        let is_left = matches!(axis, Axis::LeftStickX | Axis::LeftStickY);
        let stick =
            if is_left != self.swaps_sticks { &mut self.move_stick } else { &mut self.aim_stick };
        match axis {
            Axis::LeftStickX | Axis::RightStickX => stick.x = value,
            Axis::LeftStickY | Axis::RightStickY => stick.y = -value,
            _ => return,
        }
        let tilt = self.move_stick;
        if tilt.length() < REST_TILT {
            self.has_stick_stepped = false;
        } else if tilt.length() > STEP_TILT && !self.has_stick_stepped {
            let step = match (tilt.x.abs() > tilt.y.abs(), tilt.x > 0.0, tilt.y > 0.0) {
                (true, true, _) => Press::Right,
                (true, false, _) => Press::Left,
                (false, _, true) => Press::Down,
                (false, _, false) => Press::Up,
            };
            (self.has_stick_stepped, self.is_on_pad) = (true, true);
            self.arrive(step);
        }
    }
}
