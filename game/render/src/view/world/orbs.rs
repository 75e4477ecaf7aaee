//! Draws XP orbs. A more valuable orb is larger, and nearer to the green of the XP bar.

use crate::{
    draw_list::{Layer, ModelInstance},
    maths::{at_height, ramp},
    view::context::ViewContext,
};
use fyrox::fxhash::FxHashMap;
use glam::{FloatExt, Quat, Vec3};
use gv_resources::models::StockModel;
use gv_rules::run::Orb;

/// The colour of the commonest orbs.
pub(crate) const COMMON: Vec3 = Vec3::new(0.2, 0.95, 1.0);
/// The minimum XP, the scale and the colour of each grade of orb.
const GRADES: [(u64, f32, Vec3); 4] = [
    (120, 1.8, Vec3::new(0.15, 1.0, 0.75)),
    (12, 1.4, Vec3::new(0.15, 0.95, 0.9)),
    (3, 1.1, Vec3::new(0.2, 0.8, 1.0)),
    (0, 0.85, COMMON),
];
/// As the orbs grow in number between these, they shrink to this share of their size,
/// or they would outshine the horde.
const SHRINK_COUNTS: (f32, f32) = (20.0, 200.0);
const SHRUNK_SIZE: f32 = 0.8;
/// Beyond this many metres from the hero, the orbs in a square of this side are drawn as one.
const CLUSTER_DISTANCE: f32 = 4.0;
const CLUSTER_SIDE: f32 = 3.4;

pub(crate) fn draw(ctx: &mut ViewContext) {
    let shrinkage = ramp(SHRINK_COUNTS.0, SHRINK_COUNTS.1, ctx.run.orbs().len() as f32);
    for (orb, xp) in clustered(ctx) {
        let Some(&(_, scale, colour)) = GRADES.iter().find(|grade| xp >= grade.0) else {
            continue;
        };
        let scale = scale * 1.0.lerp(SHRUNK_SIZE, shrinkage);
        let ground = ctx.interpolate(orb.previous, orb.position);
        let phase = ctx.time * 3.0 + if orb.speed > 0.0 { 0.0 } else { ground.x + ground.y };
        let position =
            ctx.relief.afloat(ground) + Vec3::Y * (0.3 * scale + 0.15 + 0.06 * phase.sin());
        draw_one(position, scale, colour, ctx);
        ctx.draw_list.blob_shadow(ground, 0.26 * scale);
        ctx.draw_list.point_light(ground, 0.9 * scale, colour, 0.2 - 0.15 * shrinkage);
        if orb.speed > 0.0 {
            let tail = position + at_height(orb.previous - orb.position, 0.0) * 3.0;
            ctx.draw_list.trail(position, tail, 0.16 * scale, colour, 0.5);
        }
    }
}

/// Returns the orbs to draw, each with the XP that it stands for. Of those that lie far from the hero
/// in one cell of a grid, the first stands for all.
fn clustered<'a>(ctx: &ViewContext<'a>) -> Vec<(&'a Orb, u64)> {
    let (mut shown, mut cells) = (Vec::<(&Orb, u64)>::new(), FxHashMap::default());
    let (orbs, hero) = (ctx.run.orbs(), ctx.hero_position());
    for orb in orbs.iter().filter(|orb| ctx.camera.sees(orb.position, 1.0, 1.0)) {
        let is_clustered = orb.speed == 0.0 && orb.position.distance(hero) > CLUSTER_DISTANCE;
        let cell = (orb.position / CLUSTER_SIDE + 1_000.0).as_uvec2();
        match is_clustered.then(|| *cells.entry(cell).or_insert(shown.len())) {
            Some(first) if first < shown.len() => {
                shown[first].1 = shown[first].1.saturating_add(orb.xp)
            }
            _ => shown.push((orb, orb.xp)),
        }
    }
    shown
}

/// The model is a dome, which is turned to the camera. That is rounder than a ball of as few faces.
pub(crate) fn draw_one(position: Vec3, scale: f32, colour: Vec3, ctx: &mut ViewContext) {
    let instance = ModelInstance::new(position, scale)
        .rotated(Quat::from_rotation_arc(Vec3::Y, -ctx.camera.forward()))
        .with_orb_shading(colour);
    ctx.draw_list.model(Layer::Plain, StockModel::Orb as usize, instance);
}
