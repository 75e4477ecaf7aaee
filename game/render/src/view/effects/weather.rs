//! Stateless weather, with one particle for each cell of the ground: snow, rain and blown leaves.

use super::ambient_particles::cells;
use crate::{
    draw_list::{Billboard, Sprite},
    maths::{hash3, ramp},
    view::{context::ViewContext, world::ground::scenery_of},
};
use glam::{Vec2, Vec3};
use gv_rules::time::seconds;
use std::f32::consts::TAU;

/// The height from which everything falls, in metres.
const HEIGHT: f32 = 7.0;
/// The seconds from one shower of rain to the next.
const SHOWER_PERIOD: f32 = 140.0;
/// The share of a raindrop's cycle that it spends falling. For the rest it is a ring on the ground.
const RAIN_FALLING: f32 = 0.55;
const LEAF_COLOURS: [Vec3; 2] = [Vec3::new(0.5, 0.72, 0.22), Vec3::new(0.86, 0.8, 0.3)];

/// One cell's particle.
struct Falling {
    /// The point on the ground that it belongs to.
    home: Vec3,
    /// How far it is through its cycle, from 0 to 1.
    progress: f32,
    /// Two numbers from −1 to 1 that are its own.
    phase: f32,
    size: f32,
}

pub(crate) fn draw(ctx: &mut ViewContext) {
    // Snow and rain stop at dawn.
    let (scenery, density) = (scenery_of(ctx.run), 1.0 - ctx.dawn);
    // They thin out over a packed crowd, where they would only be more specks.
    let density = density * (1.0 - 0.6 * ctx.visible.packing);
    let shower = 0.65 + 0.35 * (seconds(ctx.run.now()) / SHOWER_PERIOD * TAU).cos();
    scatter(1.9, scenery.snowfall * density, 0.2, draw_snowflake, ctx);
    scatter(1.7, scenery.rainfall * shower * density, 1.3, draw_raindrop, ctx);
    scatter(4.0, scenery.leaf_fall, 0.13, draw_leaf, ctx);
}

/// Draws a particle in a `share` of the cells in view. Each falls about `rate` times a second.
fn scatter(
    cell_size: f32,
    share: f32,
    rate: f32,
    draw: fn(Falling, &mut ViewContext),
    ctx: &mut ViewContext,
) {
    if share == 0.0 {
        return;
    }
    for (x, y) in cells(cell_size, ctx) {
        let seed = (x * 4099 + y) as u32;
        let ([across, along, phase], [rank, size, _]) = (hash3(seed), hash3(!seed));
        let home = (Vec2::new(x as f32, y as f32) + Vec2::new(across, along)) * cell_size;
        if rank.abs() < share && ctx.camera.sees(home, 3.0, HEIGHT) {
            let progress = (ctx.time * rate * (1.0 + 0.2 * size) + 5.0 * phase + 5.0).fract();
            draw(Falling { home: ctx.relief.afloat(home), progress, phase, size }, ctx);
        }
    }
}

impl Falling {
    /// Returns its place as the wind carries it `drift` metres, and rocks it by `sway`.
    fn drifting(&self, drift: f32, sway: f32, time: f32) -> Vec3 {
        let aside = drift * (self.progress - 0.5) + sway * (time * 1.7 + 9.0 * self.phase).sin();
        self.home + Vec3::new(aside, HEIGHT * (1.0 - self.progress), 0.0)
    }

    fn visibility(&self) -> f32 {
        ramp(0.0, 0.1, self.progress) * ramp(1.0, 0.92, self.progress)
    }
}

fn draw_snowflake(flake: Falling, ctx: &mut ViewContext) {
    let (place, radius) = (flake.drifting(4.0, 0.35, ctx.time), 0.065 + 0.025 * flake.size);
    let colour = Vec3::splat(1.0 - 0.25 * ctx.light.darkness);
    let billboard = Billboard::new(Sprite::Drop, place, radius, colour);
    ctx.draw_list.billboard(billboard.with_opacity(0.85 * flake.visibility()));
}

fn draw_raindrop(drop: Falling, ctx: &mut ViewContext) {
    let colour = ctx.light.sky * 0.5 + 0.5;
    let fallen = drop.progress / RAIN_FALLING;
    if fallen < 1.0 {
        let at = |height: f32| drop.home + Vec3::new(-0.2, 1.0, 0.0) * height;
        let height = HEIGHT * (1.0 - fallen);
        ctx.draw_list.trail(at(height), at(height + 1.7), 0.035, colour, 0.6);
    } else {
        let spread = (drop.progress - RAIN_FALLING) / (1.0 - RAIN_FALLING);
        let ring = Billboard::new(Sprite::Hoop, drop.home, 0.08 + 0.24 * spread, colour);
        ctx.draw_list.billboard(ring.with_progress(spread).with_opacity(0.4));
    }
}

fn draw_leaf(leaf: Falling, ctx: &mut ViewContext) {
    let lit = (ctx.light.sky + ctx.light.sun * 0.6).min(Vec3::ONE);
    let colour = LEAF_COLOURS[0].lerp(LEAF_COLOURS[1], leaf.phase.abs()) * lit;
    let (place, radius) = (leaf.drifting(7.0, 0.8, ctx.time), 0.2 + 0.04 * leaf.size);
    let angle = 9.0 * leaf.phase + 1.2 * (ctx.time * 1.7 + 9.0 * leaf.phase).cos();
    let billboard = Billboard::new(Sprite::Leaf, place, radius, colour);
    ctx.draw_list.billboard(billboard.rotated(angle).with_opacity(leaf.visibility()));
}
