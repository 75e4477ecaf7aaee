//! The CPU particle system. It has its own random numbers, so that drawing never changes a run.

use crate::{
    draw_list::{Billboard, Layer, ModelInstance, Sprite},
    maths::{at_height, ramp},
    view::context::ViewContext,
};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use gv_resources::models::StockModel;
use gv_rules::content::Colour;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::f32::consts::TAU;

const MAX_PARTICLES: usize = 1200;
/// Throttled emission stops at this count, which leaves room for rare, important effects.
const MAX_THROTTLED: usize = 90;

/// The settings of a kind of particle. Each particle gets from about half to all of the speed, size
/// and lifetime.
#[derive(Clone, Copy)]
pub(crate) struct Emitter {
    /// The billboard's sprite. With `None`, the particle is a solid chunk of debris.
    sprite: Option<Sprite>,
    /// The outward and upward speed, in metres a second.
    speed: Vec2,
    size: f32,
    seconds: f32,
    /// The downward acceleration, in metres a second squared.
    gravity: f32,
    /// The rate at which the speed decays exponentially, per second.
    drag: f32,
    opacity: f32,
    /// Whether it shrinks where it would crowd the hero.
    is_minor: bool,
}

impl Emitter {
    pub(crate) const CHUNKS: Self = Self::new(None, [3.5, 6.0], 0.22, 0.75, [22.0, 0.0]);
    pub(crate) const SPARKS: Self =
        Self::new(Some(Sprite::Stroke), [10.0, 6.0], 0.13, 0.6, [0.0, 4.0]);
    pub(crate) const STARS: Self = Self::new(Some(Sprite::Star), [6.0, 6.0], 0.4, 0.9, [2.0, 3.0]);
    pub(crate) const DROPS: Self =
        Self::new(Some(Sprite::Drop), [4.5, 8.0], 0.17, 0.6, [26.0, 0.5]);
    pub(crate) const LEAVES: Self = Self::new(Some(Sprite::Leaf), [6.0, 9.0], 0.3, 1.2, [7.0, 3.5]);
    pub(crate) const PUFFS: Self =
        Self::new(Some(Sprite::Puff), [5.0, 2.5], 0.6, 0.65, [-1.0, 5.0]);
    pub(crate) const FLAMES: Self =
        Self::new(Some(Sprite::Flame), [5.0, 5.0], 0.7, 0.5, [-5.0, 5.0]);
    pub(crate) const BUBBLES: Self =
        Self::new(Some(Sprite::Bubble), [6.0, 2.5], 0.28, 1.1, [-2.5, 4.0]);

    pub(crate) const CROSSES: Self =
        Self::new(Some(Sprite::Cross), [6.0, 3.0], 0.42, 1.1, [-7.0, 4.0]);
    pub(crate) const FLAKES: Self =
        Self::new(Some(Sprite::Flake), [5.0, 4.0], 0.34, 0.9, [3.0, 4.0]);
    pub(crate) const BOLTS: Self =
        Self::new(Some(Sprite::Bolt), [11.0, 7.0], 0.55, 0.3, [0.0, 9.0]);
    pub(crate) const GUSTS: Self =
        Self::new(Some(Sprite::Gust), [7.0, 3.0], 0.5, 0.55, [-2.0, 4.0]);

    const fn new(
        sprite: Option<Sprite>,
        speed: [f32; 2],
        size: f32,
        seconds: f32,
        [gravity, drag]: [f32; 2],
    ) -> Self {
        Self {
            sprite,
            speed: Vec2::from_array(speed),
            size,
            seconds,
            gravity,
            drag,
            opacity: 1.0,
            is_minor: false,
        }
    }

    pub(crate) fn at_speed(self, outward: f32, upward: f32) -> Self {
        Self { speed: Vec2::new(outward, upward), ..self }
    }

    /// Makes the particles larger, and throws them farther.
    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, speed: self.speed * factor.sqrt(), ..self }
    }

    /// Throws the particles faster or more slowly, and keeps their size.
    pub(crate) fn hastened(self, factor: f32) -> Self {
        Self { speed: self.speed * factor, ..self }
    }

    /// Throws the particles outward at this speed, and upward as before.
    pub(crate) fn spreading(self, outward: f32) -> Self {
        Self { speed: self.speed.with_x(outward), ..self }
    }

    pub(crate) fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

struct Particle {
    /// The emitter's settings, with this particle's own size and lifetime.
    emitter: Emitter,
    position: Vec3,
    velocity: Vec3,
    colour: Vec3,
    age: f32,
    /// The direction of emission, in radians. It also varies the sprite.
    angle: f32,
}

pub(crate) struct Particles {
    all: Vec<Particle>,
    rng: ChaCha8Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { all: Vec::new(), rng: ChaCha8Rng::seed_from_u64(0) }
    }
}

impl Particles {
    pub(crate) fn emit(&mut self, emitter: Emitter, position: Vec3, colour: Vec3, count: usize) {
        for _ in 0..count.min(MAX_PARTICLES - self.all.len()) {
            let angle = self.rng.random_range(0.0..TAU);
            let mut factor = || self.rng.random_range(0.45..1.0);
            let velocity = at_height(
                Vec2::from_angle(angle) * emitter.speed.x * factor(),
                emitter.speed.y * factor(),
            );
            let emitter = Emitter {
                size: emitter.size * factor(),
                seconds: emitter.seconds * factor(),
                ..emitter
            };
            self.all.push(Particle { emitter, position, velocity, colour, age: 0.0, angle });
        }
    }

    /// Emits for frequent events: the more particles are alive, the fewer are added.
    pub(crate) fn emit_throttled(
        &mut self,
        emitter: Emitter,
        position: Vec3,
        colour: Vec3,
        count: f32,
    ) {
        let room = 1.0 - self.all.len() as f32 / MAX_THROTTLED as f32;
        let count = self.round_randomly(count * room);
        self.emit(Emitter { is_minor: true, ..emitter }, position, colour, count);
    }

    /// Rounds up or down at random, so that an emission rate holds at any frame rate.
    pub(crate) fn round_randomly(&mut self, count: f32) -> usize {
        (count + self.rng.random_range(0.0..1.0)) as usize
    }
}

pub(crate) fn draw(ctx: &mut ViewContext) {
    let seconds = ctx.clock.seconds;
    ctx.particles.all.retain_mut(|particle| {
        let Particle { emitter, position, velocity, colour, age, angle } = particle;
        *age += seconds;
        *velocity =
            *velocity * (-emitter.drag * seconds).exp() - Vec3::Y * emitter.gravity * seconds;
        *position += *velocity * seconds;
        let floor = ctx.relief.footing(position.xz());
        position.y = position.y.max(floor + 0.12);
        let life = *age / emitter.seconds;
        let hero_fade = if emitter.is_minor { ctx.draw_list.hero_fade(*position) } else { 1.0 };
        let size = emitter.size * ramp(1.0, 0.6, life) * hero_fade;
        let Some(sprite) = emitter.sprite else {
            let tumble = Quat::from_scaled_axis(*velocity * (emitter.seconds - *age));
            let chunk = ModelInstance::new(*position, size)
                .rotated(tumble)
                .with_altitude(position.y - floor)
                .with_fill_light(0.4);
            ctx.draw_list.model(
                Layer::Plain,
                StockModel::Debris as usize,
                chunk.tinted(Colour(colour.to_array())),
            );
            return life < 1.0;
        };
        let billboard =
            |size| Billboard::new(sprite, *position, size, *colour).with_opacity(emitter.opacity);
        ctx.draw_list.billboard(match sprite {
            Sprite::Stroke => billboard(size).trailing_to(*position - *velocity * 0.06),
            Sprite::Puff => {
                billboard(emitter.size * (0.6 + 0.6 * life)).rotated(*angle).with_progress(life)
            }
            Sprite::Leaf => billboard(size).rotated(*angle + (*age * 7.0 + *angle).sin()),
            Sprite::Flake => billboard(size).rotated(*angle + 2.0 * *age),
            Sprite::Gust => billboard(size).rotated(*angle + 9.0 * *age),
            Sprite::Bolt => billboard(size).rotated(-*angle),
            _ => billboard(size).with_progress(*angle),
        });
        life < 1.0
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowds_deaths_leave_room_for_an_important_effect() {
        let mut particles = Particles::default();
        (0..5000)
            .for_each(|_| particles.emit_throttled(Emitter::DROPS, Vec3::ZERO, Vec3::ONE, 8.0));
        let throttled = particles.all.len();
        assert!((MAX_THROTTLED / 2..=MAX_THROTTLED).contains(&throttled), "{throttled}");
        particles.emit(Emitter::STARS, Vec3::ZERO, Vec3::ONE, 200);
        assert_eq!(particles.all.len(), throttled + 200);
    }
}
