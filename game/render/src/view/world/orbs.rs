//! XP on the ground: a richer orb is larger, and of another colour.

use crate::{
    draw_list::{Layer, Placement},
    maths::above,
    view::stage::Stage,
};
use glam::{Quat, Vec3};
use gv_resources::models::Fixture;
use gv_rules::content::Colour;

/// The least XP for each look, its scale and its colour.
const GRADES: [(u64, f32, [f32; 3]); 4] = [
    (60, 2.4, [1.0, 0.85, 0.35]),
    (12, 1.8, [1.0, 1.0, 1.0]),
    (3, 1.35, [0.45, 0.75, 1.0]),
    (0, 1.05, [0.4, 1.0, 0.92]),
];

pub(crate) fn draw(stage: &mut Stage) {
    for orb in stage.run.orbs().iter().filter(|orb| stage.camera.sees(orb.position, 1.0, 1.0)) {
        let Some(&(_, scale, colour)) = GRADES.iter().find(|grade| orb.xp >= grade.0) else {
            continue;
        };
        let ground = stage.between(orb.previous, orb.position);
        let phase = stage.time * 3.0 + if orb.speed > 0.0 { 0.0 } else { ground.x + ground.y };
        let position = above(ground, 0.3 * scale + 0.15 + 0.06 * phase.sin());
        let placement = Placement::new(position, scale).turned(Quat::from_rotation_y(phase));
        stage.canvas.put(
            Layer::Plain,
            Fixture::Orb as usize,
            placement.tinted(Colour(colour)).washed(colour.into(), 0.3).in_limelight(0.8),
        );
        stage.canvas.shadow(ground, 0.22 * scale);
        stage.canvas.lamp(ground, 0.9 * scale, colour.into(), 0.2);
        if orb.speed > 0.0 {
            let tail = position + above(orb.previous - orb.position, 0.0) * 4.0;
            stage.canvas.trail(position, tail, 0.2 * scale, Vec3::from(colour), 0.7);
        }
    }
}
