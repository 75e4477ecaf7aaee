//! An altar, whose runes wake before a boss rises and burn while it lives.

use crate::{
    draw_list::{Layer, Placement, Style},
    maths::{above, ramp},
    palette::PALE,
    view::{effects::particles::Spray, stage::Stage},
};
use glam::{Vec2, Vec3};
use gv_resources::models::Fixture;
use gv_rules::geometry::Shape;

/// Metres.
const RADIUS: f32 = 4.5;
const PILLAR: f32 = 18.0;
/// Of a boss that is about to rise: neither the player's colour, nor yet that of a blow.
const OMEN: Vec3 = Vec3::new(0.95, 0.4, 1.0);
const GLOOM: Vec3 = Vec3::new(0.1, 0.0, 0.2);

/// In the order of the arena's altars.
#[derive(Default)]
pub(crate) struct AltarViews(Vec<AltarView>);

impl AltarViews {
    pub(crate) fn draw(&mut self, stage: &mut Stage) {
        let altars = &stage.run.arena().altars;
        self.0.resize_with(altars.len(), AltarView::default);
        self.0.iter_mut().zip(altars).for_each(|(view, &centre)| view.draw(centre, stage));
    }
}

#[derive(Default)]
struct AltarView {
    /// From 0 to 1.
    wakefulness: f32,
}

impl AltarView {
    fn draw(&mut self, centre: Vec2, stage: &mut Stage) {
        let is_waking = stage.run.waking_altars().any(|altar| altar == centre);
        let is_held = stage.run.bosses().any(|boss| {
            boss.boss_state.as_ref().is_some_and(|boss_state| boss_state.altar == centre)
        });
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
            draw_omen(centre, awake, stage);
        }
    }
}

/// The ground darkens under a circle of runes, and light is drawn in from around it and rises.
fn draw_omen(centre: Vec2, awake: f32, stage: &mut Stage) {
    let circle = |radii: f32| Shape::Circle { centre, radius: RADIUS * radii };
    let (strength, beat) =
        (awake * (0.8 + 0.08 * (stage.time * 5.0).sin()), (stage.time * 0.6).fract());
    stage.canvas.mark(circle(2.4), Style::Pool, GLOOM, awake, 0.0);
    stage.canvas.mark(circle(1.45), Style::Runes, OMEN * 1.2, awake, 0.2);
    stage.canvas.mark(circle(1.9), Style::Ripple, OMEN, awake * ramp(1.0, 0.8, beat), 1.0 - beat);
    stage.canvas.column(centre + Vec2::Y * 1.5, 2.2, OMEN, strength);
    stage.canvas.lamp(centre, RADIUS * 2.6, OMEN, strength);
    let stars = stage.particles.about(16.0 * stage.clock.seconds);
    stage.particles.scatter(
        Spray::STARS.at_speed(11.0, 20.0),
        above(centre, 1.2),
        OMEN * 1.2,
        stars,
    );
}
