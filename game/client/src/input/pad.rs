//! Gamepad input through gilrs, since Fyrox has none. Pads may be plugged in or out at any time.
//!
//! Only one pad is active at a time. Steam Input and similar tools show each pad twice, as the real
//! one and as a virtual copy, and an unused pad must not move the hero or pause the game.

use super::{Controls, Press};
use gilrs::{Axis, Button, EventType, Gilrs};
use glam::Vec2;
use gv_storage::settings::{InputSource, PadButton};
use std::collections::BTreeMap;

/// A stick makes one menu step when it passes this tilt, and must return below `REST_TILT` before
/// the next (hysteresis).
const STEP_TILT: f32 = 0.65;
const REST_TILT: f32 = 0.35;
/// A tilt beyond this is not stick drift, so it aims and makes its pad the active one.
const DELIBERATE_TILT: f32 = 0.5;
/// The seconds for which the active pad must be idle before another takes over. A virtual copy lags
/// far less than this.
const HANDOVER_SECONDS: f64 = 0.5;

/// The gamepad library's context, or `None` if the system has no gamepad support.
pub(crate) struct Pads(Option<Gilrs>);

#[derive(Default)]
pub(super) struct PadState {
    /// The left and right stick of every pad, since each event holds only one axis.
    sticks: BTreeMap<usize, [Vec2; 2]>,
    /// The active pad, and when it was last used.
    active: Option<(usize, f64)>,
    /// Whether the stick has made a menu step and not returned to rest since.
    has_stick_stepped: bool,
}

impl Pads {
    pub(crate) fn new() -> Self {
        Self(Gilrs::new().ok())
    }

    pub(crate) fn poll(&mut self, controls: &mut Controls) {
        while let Some(event) = self.0.as_mut().and_then(Gilrs::next_event) {
            controls.on_pad_event(event.id.into(), event.event);
        }
    }
}

impl Controls {
    pub(super) fn on_pad_event(&mut self, pad: usize, event: EventType) {
        match event {
            // Pad events reach every program, whichever window has the focus.
            _ if self.is_in_background => {}
            EventType::ButtonPressed(button, _) => self.on_button(pad, button, true),
            EventType::ButtonReleased(button, _) => self.on_button(pad, button, false),
            EventType::AxisChanged(axis, value, _) => self.on_axis(pad, axis, value),
            EventType::Connected => self.is_on_pad = true,
            EventType::Disconnected => self.on_disconnected(pad),
            _ => {}
        }
    }

    fn is_active(&self, pad: usize) -> bool {
        self.pad.active.is_some_and(|(active, _)| active == pad)
    }

    /// Records that the player used a pad, and returns whether that pad is now the active one.
    fn activate(&mut self, pad: usize) -> bool {
        let is_idle = self.pad_idle_seconds().is_none_or(|seconds| seconds >= HANDOVER_SECONDS)
            && !self.held.iter().any(|source| source.is_on_pad());
        if is_idle || self.is_active(pad) {
            self.pad.active = Some((pad, self.now));
        }
        self.is_active(pad)
    }

    /// Returns the seconds since the active pad was used, or `None` if no pad is active.
    pub(crate) fn pad_idle_seconds(&self) -> Option<f64> {
        self.pad.active.map(|(_, used)| self.now - used)
    }

    fn on_disconnected(&mut self, pad: usize) {
        self.pad.sticks.remove(&pad);
        if self.is_active(pad) && self.is_on_pad {
            self.interrupt();
        } else if self.is_active(pad) || self.pad.active.is_none() {
            (self.pad.active, self.is_on_pad) = (None, false);
            self.held.retain(|source| !source.is_on_pad());
        }
    }

    pub(crate) fn on_button(&mut self, pad: usize, button: Button, is_down: bool) {
        if (is_down || self.is_active(pad)) && self.activate(pad) {
            self.on_source(InputSource::Button(PadButton(button)), is_down, None);
        }
    }

    pub(super) fn on_axis(&mut self, pad: usize, axis: Axis, value: f32) {
        let is_right = matches!(axis, Axis::RightStickX | Axis::RightStickY);
        let stick = &mut self.pad.sticks.entry(pad).or_default()[usize::from(is_right)];
        match axis {
            Axis::LeftStickX | Axis::RightStickX => stick.x = value,
            Axis::LeftStickY | Axis::RightStickY => stick.y = -value,
            _ => return,
        }
        if stick.length() > DELIBERATE_TILT && self.activate(pad) {
            self.is_on_pad = true;
        }
        let [tilt, _] = self.tilts();
        if tilt.length() < REST_TILT {
            self.pad.has_stick_stepped = false;
        } else if tilt.length() > STEP_TILT && !self.pad.has_stick_stepped {
            self.pad.has_stick_stepped = true;
            self.push_press(match (tilt.x.abs() > tilt.y.abs(), tilt.x > 0.0, tilt.y > 0.0) {
                (true, true, _) => Press::Right,
                (true, false, _) => Press::Left,
                (false, _, true) => Press::Down,
                (false, _, false) => Press::Up,
            });
        }
    }

    /// Returns the active pad's movement stick and aiming stick.
    fn tilts(&self) -> [Vec2; 2] {
        let sticks = self.pad.active.and_then(|(pad, _)| self.pad.sticks.get(&pad));
        let [left, right] = sticks.copied().unwrap_or_default();
        if self.swaps_sticks { [right, left] } else { [left, right] }
    }

    /// Applies a scaled radial dead zone, which preserves the direction and the slowest speeds.
    /// gilrs applies only the driver's dead zone, which is often zero.
    pub(super) fn move_stick(&self) -> Vec2 {
        let [tilt, _] = self.tilts();
        let strength = (tilt.length() - self.dead_zone) / (1.0 - self.dead_zone);
        tilt.normalize_or_zero() * strength.clamp(0.0, 1.0)
    }

    pub(crate) fn aim_stick(&self) -> Option<Vec2> {
        let [_, tilt] = self.tilts();
        (tilt.length() > DELIBERATE_TILT).then_some(tilt)
    }
}
