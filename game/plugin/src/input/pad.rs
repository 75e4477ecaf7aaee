//! Gamepads, which Fyrox doesn't read.

use super::{Controls, Press};
use gilrs::{Axis, Button, EventType, Gilrs};

/// `None` inside where the system offers no pads.
pub(crate) struct Pads(Option<Gilrs>);

impl Pads {
    pub(crate) fn new() -> Self {
        Self(Gilrs::new().ok())
    }

    pub(crate) fn poll(&mut self, controls: &mut Controls) {
        while let Some(event) = self.0.as_mut().and_then(Gilrs::next_event) {
            match event.event {
                EventType::ButtonPressed(button, _) => controls.on_button(button),
                EventType::AxisChanged(axis, value, _) => controls.on_axis(axis, value),
                EventType::Disconnected => controls.interrupt(),
                _ => {}
            }
        }
    }
}

impl Controls {
    /// South dodges, so it is the west button that accepts.
    fn on_button(&mut self, button: Button) {
        self.wants_dodge |= button == Button::South;
        self.presses.extend(match button {
            Button::DPadLeft => Some(Press::Left),
            Button::DPadRight => Some(Press::Right),
            Button::DPadUp => Some(Press::Up),
            Button::DPadDown => Some(Press::Down),
            Button::West => Some(Press::Accept),
            Button::Start => Some(Press::Back),
            Button::LeftTrigger => Some(Press::Bag(0)),
            Button::North => Some(Press::Bag(1)),
            Button::RightTrigger => Some(Press::Bag(2)),
            _ => None,
        });
    }

    fn on_axis(&mut self, axis: Axis, value: f32) {
        match axis {
            Axis::LeftStickX => self.move_stick.x = value,
            Axis::LeftStickY => self.move_stick.y = -value,
            Axis::RightStickX => self.aim_stick.x = value,
            Axis::RightStickY => self.aim_stick.y = -value,
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Vec2;

    #[test]
    fn a_half_tilted_stick_moves_up_the_screen_and_south_only_dodges() {
        let mut controls = Controls::default();
        controls.on_axis(Axis::LeftStickY, 0.5);
        controls.on_button(Button::South);
        assert_eq!(controls.movement(), Vec2::new(0.0, -0.5));
        assert!(controls.take_dodge());
        assert_eq!(controls.take_presses(), []);
    }
}
