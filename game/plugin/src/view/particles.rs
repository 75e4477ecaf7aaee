//! Debris and sparks. Their chance is their own, so no picture ever changes a run.

use super::{Layer, Placement, Stage, model::Fixture};
use glam::{Quat, Vec2, Vec3};
use gv_rules::content::Colour;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::f32::consts::TAU;

const MOST: usize = 1200;
/// Metres a second, each second.
const GRAVITY: f32 = 22.0;
/// The share of its speed that a spark loses each second.
const DRAG: f32 = 4.0;

struct Particle {
    position: Vec3,
    velocity: Vec3,
    colour: Vec3,
    size: f32,
    seconds_left: f32,
    is_spark: bool,
}

pub(super) struct Particles {
    all: Vec<Particle>,
    chance: ChaCha8Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { all: Vec::new(), chance: ChaCha8Rng::seed_from_u64(0) }
    }
}

impl Particles {
    pub(super) fn scatter_debris(
        &mut self,
        position: Vec3,
        colour: Vec3,
        count: usize,
        force: f32,
    ) {
        self.emit(position, colour, count, Vec2::new(3.5, 6.0) * force.sqrt(), 0.22 * force, false);
    }

    /// `speed` is in metres a second, outward and upward.
    pub(super) fn scatter_sparks(
        &mut self,
        position: Vec3,
        colour: Vec3,
        count: usize,
        speed: Vec2,
    ) {
        self.emit(position, colour, count, speed, 0.17, true);
    }

    fn emit(
        &mut self,
        position: Vec3,
        colour: Vec3,
        count: usize,
        speed: Vec2,
        size: f32,
        is_spark: bool,
    ) {
        for _ in 0..count.min(MOST - self.all.len()) {
            let mut some = || self.chance.random_range(0.45..1.0);
            let (outward, upward, size, seconds_left) =
                (speed.x * some(), speed.y * some(), size * some(), 0.75 * some());
            let velocity = super::above(
                Vec2::from_angle(self.chance.random_range(0.0..TAU)) * outward,
                upward,
            );
            self.all.push(Particle { position, velocity, colour, size, seconds_left, is_spark });
        }
    }
}

pub(super) fn draw(stage: &mut Stage) {
    let seconds = stage.clock.seconds;
    stage.particles.all.retain_mut(|particle| {
        let Particle { position, velocity, colour, size, seconds_left, is_spark } = particle;
        *seconds_left -= seconds;
        *position = (*position + *velocity * seconds).max(Vec3::new(f32::MIN, 0.08, f32::MIN));
        let size = *size * (*seconds_left * 5.0).clamp(0.0, 1.0);
        if *is_spark {
            *velocity *= (-DRAG * seconds).exp();
            stage.canvas.trail(*position, *position - *velocity * 0.06, size, *colour, 1.0);
        } else {
            velocity.y -= GRAVITY * seconds;
            let tumble = Quat::from_scaled_axis(*velocity * *seconds_left);
            let placement =
                Placement::new(*position, size).turned(tumble).tinted(Colour(colour.to_array()));
            stage.canvas.put(Layer::Plain, Fixture::Debris as usize, placement);
        }
        *seconds_left > 0.0
    });
}
