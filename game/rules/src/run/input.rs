//! What a player does in a tick, and the coarser form in which a run takes it.

use glam::Vec2;

/// The steps of speed between standing and running.
const PACES: u8 = 20;
const DEGREES: u16 = 360;

/// What a player, a bot or a script does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Full speed at length 1 or more.
    pub movement: Vec2,
    /// A direction that overrides automatic aim.
    pub aim: Option<Vec2>,
    /// One press.
    pub dodge: bool,
}

/// An input in whole degrees and steps of speed. A run sees no more, so a replay needs no more.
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
        // The lightest touch still turns the hero.
        let pace = ((tilt * f32::from(PACES)).round() as u8).max((tilt > 0.0).into());
        let heading = if pace == 0 { 0 } else { degrees(movement) };
        Self { heading, pace, aim: aim.and_then(Vec2::try_normalize).map(degrees), dodge }
    }

    pub(crate) fn is_possible(self) -> bool {
        self.heading < DEGREES && self.pace <= PACES && self.aim.is_none_or(|aim| aim < DEGREES)
    }

    pub(super) fn input(self) -> Input {
        let movement = direction(self.heading) * (f32::from(self.pace) / f32::from(PACES));
        Input { movement, aim: self.aim.map(direction), dodge: self.dodge }
    }
}

fn degrees(direction: Vec2) -> u16 {
    let rounded = libm::atan2f(direction.y, direction.x).to_degrees().round() as i32;
    rounded.rem_euclid(DEGREES.into()) as u16
}

/// Built from quarter turns, so that the four axes are exact.
fn direction(degrees: u16) -> Vec2 {
    let within_quarter = Vec2::from_angle(f32::from(degrees % 90).to_radians());
    (0..degrees / 90).fold(within_quarter, |direction, _| direction.perp())
}
