//! The input of one tick, and the quantised form that the simulation uses.

use glam::Vec2;

/// The number of speed steps between standing and full speed.
const SPEED_STEPS: u8 = 20;
const DEGREES: u16 = 360;

/// What a player, a bot or a script does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// The movement direction. A length of 1 or more is full speed.
    pub movement: Vec2,
    /// A direction that overrides automatic aim.
    pub aim: Option<Vec2>,
    /// Whether the dodge was pressed in this tick.
    pub dodge: bool,
}

/// An input in whole degrees and speed steps. The simulation sees only this, so it is all that a
/// replay has to store.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct QuantizedInput {
    pub(crate) heading: u16,
    pub(crate) pace: u8,
    pub(crate) aim: Option<u16>,
    pub(crate) dodge: bool,
}

impl QuantizedInput {
    pub(crate) fn of(Input { movement, aim, dodge, .. }: Input) -> Self {
        let tilt = if movement.is_finite() { movement.length().min(1.0) } else { 0.0 };
        // The smallest stick deflection still turns the hero.
        let pace = ((tilt * f32::from(SPEED_STEPS)).round() as u8).max((tilt > 0.0).into());
        let heading = if pace == 0 { 0 } else { degrees(movement) };
        Self { heading, pace, aim: aim.and_then(Vec2::try_normalize).map(degrees), dodge }
    }

    pub(crate) fn is_possible(self) -> bool {
        self.heading < DEGREES
            && self.pace <= SPEED_STEPS
            && self.aim.is_none_or(|aim| aim < DEGREES)
    }

    pub(super) fn input(self) -> Input {
        let movement = direction(self.heading) * (f32::from(self.pace) / f32::from(SPEED_STEPS));
        Input { movement, aim: self.aim.map(direction), dodge: self.dodge }
    }
}

fn degrees(direction: Vec2) -> u16 {
    let rounded = libm::atan2f(direction.y, direction.x).to_degrees().round() as i32;
    rounded.rem_euclid(DEGREES.into()) as u16
}

/// Converts degrees to a unit vector. It is built from quarter turns, so that the four axes are
/// exact.
fn direction(degrees: u16) -> Vec2 {
    let within_quarter = Vec2::from_angle(f32::from(degrees % 90).to_radians());
    (0..degrees / 90).fold(within_quarter, |direction, _| direction.perp())
}
