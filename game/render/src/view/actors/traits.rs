//! Draws what sets some monsters apart: a burrower's mound, a shield's block and a thief's loot.

use super::deaths::DUST;
use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Shading, Sprite},
    maths::{at_height, ramp},
    palette::{DANGER, GOLD, WARNING},
    view::{
        context::ViewContext,
        effects::{particles::Emitter, timed::TimedEffects},
        world::orbs,
    },
};
use glam::{Vec2, Vec3, Vec3Swizzles};
use gv_resources::models::StockModel;
use gv_rules::{
    geometry::Shape,
    run::{Event, Monster},
};
use std::f32::consts::TAU;

const STEEL: Vec3 = Vec3::new(0.92, 0.9, 1.0);
/// The colour of stolen orbs, which is that of the commonest.
const LOOT: Vec3 = orbs::COMMON;
const BLOCK_SECONDS: f32 = 0.3;
/// A line of shields shows only this many blocks at a time.
const MAX_BLOCKS: usize = 5;

/// The place, the facing, the radius and the half angle of each shield that has just stopped a hit.
#[derive(Default)]
pub(crate) struct TraitView(TimedEffects<(Vec2, Vec2, f32, f32)>);

impl TraitView {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        for event in ctx.events {
            match *event {
                Event::Blocked { monster, position, facing }
                    if self.0.has_turn(MAX_BLOCKS, BLOCK_SECONDS) =>
                {
                    let monster = &ctx.run.content().monsters[monster];
                    let angle = monster.guard.as_ref().map_or(0.0, |it| it.angle.to_radians());
                    let front = ctx.relief.above(position + facing * monster.radius, 0.9);
                    ctx.particles.emit_throttled(Emitter::SPARKS, front, WARNING * 1.2, 5.0);
                    self.0.add((position, facing, monster.radius + 0.5, angle / 2.0));
                }
                Event::Theft { position, .. } => {
                    let place = ctx.relief.above(position, 0.8);
                    ctx.particles.emit_throttled(Emitter::STARS.scaled(0.8), place, LOOT, 5.0);
                }
                _ => {}
            }
        }
        self.0.draw(ctx, draw_block);
    }
}

/// Draws an arc of light across the angle that a shield covers, so that the player sees its open side.
fn draw_block(
    &(centre, facing, radius, half_angle): &(Vec2, Vec2, f32, f32),
    age: f32,
    ctx: &mut ViewContext,
) -> bool {
    const SEGMENTS: i32 = 3;
    let (left, chest) = (ramp(BLOCK_SECONDS, 0.08, age), ctx.relief.above(centre, 0.9));
    let point = |nth: i32| {
        let spoke = Vec2::from_angle(half_angle * nth as f32 / SEGMENTS as f32).rotate(facing);
        chest + at_height(spoke * (radius + 0.8 * age), 0.0)
    };
    for nth in -SEGMENTS..SEGMENTS {
        ctx.draw_list.beam(point(nth), point(nth + 1), 0.17, STEEL, left);
    }
    let star = Billboard::new(Sprite::Star, ctx.camera.nearer(point(0), 1.0), 0.55 * left, STEEL);
    ctx.draw_list.billboard(star);
    age < BLOCK_SECONDS
}

/// Draws the heap of earth over a burrower, which heaves before it strikes.
pub(super) fn draw_mound(monster: &Monster, ground: Vec2, risen: f32, ctx: &mut ViewContext) {
    let (mound, content) = (StockModel::Mound, ctx.run.content());
    let wind_up = monster.attack.as_ref().map(|it| ctx.progress(it.began, it.ends));
    let (phase, swell) =
        (ctx.time * 13.0 + monster.serial as f32, 1.0 + 0.4 * wind_up.unwrap_or(0.0));
    let scale = 1.5 * monster.radius / ctx.models.stock(mound).radius * swell * risen;
    let place = ctx.relief.afloat(ground);
    let instance = ModelInstance::new(place, scale)
        .facing(monster.facing)
        .stretched(Vec3::new(1.0, 1.2 + 0.2 * phase.sin(), 1.0))
        .with_altitude(0.6)
        .with_shading(Shading::Crowd);
    if wind_up.is_some() {
        ctx.draw_list.outline(Layer::ThreatOutline, mound as usize, instance, WARNING, 0.13);
        ctx.draw_list.outline(Layer::ThreatOutline, mound as usize, instance, DANGER, 0.09);
        ctx.draw_list.model(Layer::Threat, mound as usize, instance.with_shading(Shading::Lit));
    } else {
        ctx.draw_list.model(Layer::Crowd, mound as usize, instance);
    }
    if let Some(colour) = monster.affix_effect(content).and_then(|it| content.effects[it].colour) {
        let ring = Shape::Circle { centre: ground, radius: monster.radius + 0.8 };
        ctx.draw_list.decal(ring, DecalStyle::Thorns, colour.0.into(), 1.0, 0.0);
    }
    ctx.draw_list.blob_shadow(ground, monster.radius * 2.0 * risen);
    let (top, seconds) = (place + Vec3::Y * 0.3, ctx.clock.seconds);
    ctx.particles.emit_throttled(Emitter::CHUNKS, top, DUST * 0.55, 12.0 * swell * seconds);
    ctx.particles.emit_throttled(Emitter::PUFFS.at_speed(1.5, 1.0), top, DUST * 0.8, 7.0 * seconds);
}

/// Draws the orbs that circle over a thief's head, under an arrow that says to give chase.
pub(super) fn draw_loot(head: Vec3, ctx: &mut ViewContext) {
    for nth in 0..3 {
        let angle = ctx.time * 4.0 + nth as f32 * TAU / 3.0;
        orbs::draw_one(head + at_height(Vec2::from_angle(angle) * 0.5, 0.4), 1.0, LOOT, ctx);
    }
    ctx.draw_list.point_light(head.xz(), 3.5, LOOT, 0.8);
    let arrow = head + ctx.camera.up() * (1.25 + 0.1 * (ctx.time * 6.0).sin());
    ctx.draw_list.overlay_billboards.push(Billboard::new(Sprite::Chevron, arrow, 0.36, GOLD));
}
