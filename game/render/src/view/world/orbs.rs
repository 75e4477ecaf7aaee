//! Draws XP orbs. A more valuable orb is larger, and of another colour.

use crate::{
    draw_list::{Layer, ModelInstance},
    maths::at_height,
    view::context::ViewContext,
};
use glam::{Quat, Vec3};
use gv_resources::models::StockModel;
use gv_rules::content::Colour;

/// The minimum XP, the scale and the colour of each grade of orb.
const GRADES: [(u64, f32, [f32; 3]); 4] = [
    (60, 2.4, [1.0, 0.85, 0.35]),
    (12, 1.8, [1.0, 1.0, 1.0]),
    (3, 1.35, [0.45, 0.75, 1.0]),
    (0, 1.05, [0.4, 1.0, 0.92]),
];

pub(crate) fn draw(ctx: &mut ViewContext) {
    for orb in ctx.run.orbs().iter().filter(|orb| ctx.camera.sees(orb.position, 1.0, 1.0)) {
        let Some(&(_, scale, colour)) = GRADES.iter().find(|grade| orb.xp >= grade.0) else {
            continue;
        };
        let ground = ctx.interpolate(orb.previous, orb.position);
        let phase = ctx.time * 3.0 + if orb.speed > 0.0 { 0.0 } else { ground.x + ground.y };
        let height = 0.3 * scale + 0.15 + 0.06 * phase.sin();
        let position = ctx.relief.afloat(ground) + Vec3::Y * height;
        let instance = ModelInstance::new(position, scale)
            .with_altitude(height)
            .rotated(Quat::from_rotation_y(phase));
        ctx.draw_list.model(
            Layer::Plain,
            StockModel::Orb as usize,
            instance.tinted(Colour(colour)).recoloured(colour.into(), 0.3).with_fill_light(0.8),
        );
        ctx.draw_list.blob_shadow(ground, 0.22 * scale);
        ctx.draw_list.point_light(ground, 0.9 * scale, colour.into(), 0.2);
        if orb.speed > 0.0 {
            let tail = position + at_height(orb.previous - orb.position, 0.0) * 4.0;
            ctx.draw_list.trail(position, tail, 0.2 * scale, Vec3::from(colour), 0.7);
        }
    }
}
