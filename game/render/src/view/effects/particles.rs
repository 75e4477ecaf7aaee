//! Debris, sparks and smoke. Their chance is their own, so no picture ever changes a run.

use crate::{
    draw_list::{Form, Glow, Layer, Placement},
    maths::{above, ramp},
    view::stage::Stage,
};
use glam::{Quat, Vec2, Vec3};
use gv_resources::models::Fixture;
use gv_rules::content::Colour;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::f32::consts::TAU;

const MOST: usize = 1200;
/// The crowd's hits and deaths stop short of that, and leave room for the great moments.
const MOST_ROUTINE: usize = 450;

/// A kind of particle. Each gets from about half of these values to all of them.
#[derive(Clone, Copy)]
pub(crate) struct Spray {
    /// With none, it is a solid chunk.
    form: Option<Form>,
    /// Metres a second, outward and upward.
    speed: Vec2,
    size: f32,
    seconds: f32,
    /// Metres a second, each second.
    gravity: f32,
    /// The share of its speed that it loses each second.
    drag: f32,
    opacity: f32,
}

impl Spray {
    pub(crate) const CHUNKS: Self = Self::new(None, [3.5, 6.0], 0.22, 0.75, [22.0, 0.0]);
    pub(crate) const SPARKS: Self =
        Self::new(Some(Form::Stroke), [10.0, 6.0], 0.13, 0.6, [0.0, 4.0]);
    pub(crate) const STARS: Self = Self::new(Some(Form::Star), [6.0, 6.0], 0.4, 0.9, [2.0, 3.0]);
    pub(crate) const DROPS: Self = Self::new(Some(Form::Drop), [4.5, 8.0], 0.17, 0.6, [26.0, 0.5]);
    pub(crate) const LEAVES: Self = Self::new(Some(Form::Leaf), [6.0, 9.0], 0.3, 1.2, [7.0, 3.5]);
    pub(crate) const PUFFS: Self = Self::new(Some(Form::Puff), [5.0, 2.5], 0.6, 0.65, [-1.0, 5.0]);
    pub(crate) const FLAMES: Self = Self::new(Some(Form::Flame), [5.0, 5.0], 0.7, 0.5, [-5.0, 5.0]);
    pub(crate) const BUBBLES: Self =
        Self::new(Some(Form::Bubble), [6.0, 2.5], 0.28, 1.1, [-2.5, 4.0]);

    const fn new(
        form: Option<Form>,
        speed: [f32; 2],
        size: f32,
        seconds: f32,
        [gravity, drag]: [f32; 2],
    ) -> Self {
        Self { form, speed: Vec2::from_array(speed), size, seconds, gravity, drag, opacity: 1.0 }
    }

    pub(crate) fn at_speed(self, outward: f32, upward: f32) -> Self {
        Self { speed: Vec2::new(outward, upward), ..self }
    }

    /// Larger, and thrown farther.
    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, speed: self.speed * factor.sqrt(), ..self }
    }

    pub(crate) fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

struct Particle {
    /// With its own size and seconds.
    spray: Spray,
    position: Vec3,
    velocity: Vec3,
    colour: Vec3,
    age: f32,
    /// Radians.
    angle: f32,
}

pub(crate) struct Particles {
    all: Vec<Particle>,
    chance: ChaCha8Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { all: Vec::new(), chance: ChaCha8Rng::seed_from_u64(0) }
    }
}

impl Particles {
    pub(crate) fn scatter(&mut self, spray: Spray, position: Vec3, colour: Vec3, count: usize) {
        for _ in 0..count.min(MOST - self.all.len()) {
            let angle = self.chance.random_range(0.0..TAU);
            let mut some = || self.chance.random_range(0.45..1.0);
            let velocity =
                above(Vec2::from_angle(angle) * spray.speed.x * some(), spray.speed.y * some());
            let spray =
                Spray { size: spray.size * some(), seconds: spray.seconds * some(), ..spray };
            self.all.push(Particle { spray, position, velocity, colour, age: 0.0, angle });
        }
    }

    /// For what happens hundreds of times a second: the busier the air, the fewer are added.
    pub(crate) fn sprinkle(&mut self, spray: Spray, position: Vec3, colour: Vec3, count: f32) {
        let room = 1.0 - self.all.len() as f32 / MOST_ROUTINE as f32;
        let count = self.about(count * room);
        self.scatter(spray, position, colour, count);
    }

    /// A whole number that is right on average, so that a stream is the same at any frame rate.
    pub(crate) fn about(&mut self, count: f32) -> usize {
        (count + self.chance.random_range(0.0..1.0)) as usize
    }
}

pub(crate) fn draw(stage: &mut Stage) {
    let seconds = stage.clock.seconds;
    stage.particles.all.retain_mut(|particle| {
        let Particle { spray, position, velocity, colour, age, angle } = particle;
        *age += seconds;
        *velocity = *velocity * (-spray.drag * seconds).exp() - Vec3::Y * spray.gravity * seconds;
        *position = (*position + *velocity * seconds).max(Vec3::new(f32::MIN, 0.12, f32::MIN));
        let life = *age / spray.seconds;
        let size = spray.size * ramp(1.0, 0.6, life);
        let Some(form) = spray.form else {
            let tumble = Quat::from_scaled_axis(*velocity * (spray.seconds - *age));
            let chunk = Placement::new(*position, size).turned(tumble).in_limelight(0.4);
            stage.canvas.put(
                Layer::Plain,
                Fixture::Debris as usize,
                chunk.tinted(Colour(colour.to_array())),
            );
            return life < 1.0;
        };
        let glow = |size| Glow::new(form, *position, size, *colour).with_opacity(spray.opacity);
        stage.canvas.glow(match form {
            Form::Stroke => glow(size).trailing_to(*position - *velocity * 0.06),
            Form::Puff => glow(spray.size * (0.6 + 0.6 * life)).turned(*angle).with_progress(life),
            Form::Leaf => glow(size).turned(*angle + (*age * 7.0 + *angle).sin()),
            _ => glow(size).with_progress(*angle),
        });
        life < 1.0
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowds_deaths_leave_room_for_a_great_moment() {
        let mut particles = Particles::default();
        (0..5000).for_each(|_| particles.sprinkle(Spray::DROPS, Vec3::ZERO, Vec3::ONE, 8.0));
        let routine = particles.all.len();
        assert!((MOST_ROUTINE / 2..=MOST_ROUTINE).contains(&routine), "{routine}");
        particles.scatter(Spray::STARS, Vec3::ZERO, Vec3::ONE, 200);
        assert_eq!(particles.all.len(), routine + 200);
    }
}
