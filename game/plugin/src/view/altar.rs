//! An altar, whose runes wake before a boss rises and burn while it lives.

use super::{
    Layer, PALE, Placement, Stage, above, canvas::Style, model::Fixture, particles::Spray,
};
use glam::{Vec2, Vec3};
use gv_rules::geometry::Shape;

/// Metres.
const RADIUS: f32 = 4.5;
const PILLAR: f32 = 22.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct AltarView {
    /// From 0 to 1.
    wakefulness: f32,
}

impl AltarView {
    pub(crate) fn draw(&mut self, centre: Vec2, stage: &mut Stage) {
        if stage.is_new_run {
            *self = Self::default();
        }
        let is_waking = stage.run.waking_altars().any(|altar| altar == centre);
        let is_held = stage
            .run
            .bosses()
            .any(|boss| boss.lair.as_ref().is_some_and(|lair| lair.altar == centre));
        let change = if is_waking || is_held { stage.clock.seconds } else { -stage.clock.seconds };
        self.wakefulness = (self.wakefulness + change).clamp(0.0, 1.0);
        if !stage.camera.sees(centre, RADIUS, PILLAR) {
            return;
        }
        let (awake, colour) = (self.wakefulness, PALE * Vec3::new(0.5, 1.0, 1.0));
        let glow = (0.15 + 0.45 * stage.light.darkness).max(awake);
        let placement = Placement::new(above(centre, 0.0), 1.0).glowing(glow);
        stage.canvas.put(Layer::Casting, Fixture::Altar as usize, placement);
        stage.canvas.lamp(centre, RADIUS * 1.7, colour, 0.45 * glow);
        if is_waking {
            let strength = awake * (0.7 + 0.08 * (stage.time * 5.0).sin());
            let (foot, top) = (above(centre, 1.2), above(centre, PILLAR));
            stage.canvas.trail(foot, top, 2.2, colour, 0.7 * strength);
            stage.canvas.trail(foot, top, 0.6, PALE * 1.5, strength);
            stage.canvas.lamp(centre, RADIUS * 2.6, colour, strength);
            let circle = |radius| Shape::Circle { centre, radius };
            stage.canvas.mark(circle(RADIUS * 1.45), Style::Runes, PALE * 1.2, awake, 0.2);
            stage.canvas.mark(
                circle(RADIUS * 2.2),
                Style::Ripple,
                PALE,
                0.6,
                (stage.time * 0.6).fract(),
            );
            let stars = stage.particles.about(22.0 * stage.clock.seconds);
            stage.particles.scatter(Spray::STARS.at_speed(11.0, 20.0), foot, PALE * 1.3, stars);
        }
    }
}
