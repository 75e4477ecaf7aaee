//! An altar, whose runes wake before a boss rises and burn while it lives.

use super::{Layer, PALE, Placement, Stage, above, canvas::Style, model::Fixture};
use glam::Vec2;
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
        let placement =
            Placement::new(above(centre, 0.0), 1.0).glowing(0.15 + 0.85 * self.wakefulness);
        stage.canvas.put(Layer::Casting, Fixture::Altar as usize, placement);
        if is_waking {
            let strength = self.wakefulness * (0.75 + 0.1 * (stage.time * 5.0).sin());
            stage.canvas.trail(above(centre, 1.5), above(centre, PILLAR), 2.2, PALE, strength);
            stage.canvas.mark(
                Shape::Circle { centre, radius: RADIUS * 1.5 },
                Style::Ripple,
                PALE,
                0.8,
                (stage.time * 0.8).fract(),
            );
        }
    }
}
