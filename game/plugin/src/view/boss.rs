//! A living boss.

use super::{
    DANGER, Layer, Placement, Stage, above, animator::Animator, canvas::Style, danger, horde,
};
use glam::{Vec2, Vec3};
use gv_rules::{geometry::Shape, run::Monster};

/// Radians a second.
const TURNING: f32 = 12.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct BossView {
    animator: Animator,
}

impl BossView {
    pub(crate) fn draw(&mut self, boss: &Monster, stage: &mut Stage) {
        if stage.is_new_run {
            *self = Self::default();
        }
        let (definition, seconds) = (&stage.run.content().monsters[boss.kind], stage.clock.seconds);
        let (number, model, scale) = stage.models.of(&definition.look, boss.radius);
        let (ground, (clip, pose)) =
            (stage.between(boss.previous, boss.position), horde::pose(boss, model, stage));
        let is_enraged = boss.lair.as_ref().is_some_and(|lair| lair.is_enraged);
        let placement = Placement::new(above(ground, 0.0), scale)
            .facing(self.animator.facing(boss.facing, TURNING, seconds))
            .posed(self.animator.pose(clip, pose, seconds))
            .washed(DANGER, if is_enraged { 0.25 } else { 0.0 });
        // It is hit many times a second, so its flash is faint.
        stage.canvas.put(Layer::Casting, number, horde::marked(placement, boss, 0.2, stage));
        stage.canvas.shadow(ground, boss.radius * 1.7);
        danger::draw_telegraph(boss, stage);

        if let Some(traits) = definition.boss.as_ref().filter(|_| stage.run.now() < boss.risen) {
            let (colour, waves) =
                (Vec3::from(traits.entrance.colour.0), stage.progress(boss.born, boss.risen) * 3.0);
            let circle = Shape::Circle { centre: ground, radius: boss.radius * 5.0 };
            stage.canvas.mark(circle, Style::Ripple, colour, 0.9, waves.fract());
            stage.particles.scatter_sparks(
                above(ground, 0.3),
                colour,
                (seconds * 90.0).round() as usize,
                Vec2::new(14.0, 16.0),
            );
        }
    }
}
