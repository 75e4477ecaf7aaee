//! Draws the effects of a perfect dodge, a combo, a picked card and a shield.

use super::{particles::Emitter, timed::TimedEffects};
use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Sprite},
    maths::{above, ramp},
    palette::{DANGER, GOLD, PALE},
    view::{actors::deaths::DUST, context::ViewContext},
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::{Artifact, Id},
    geometry::Shape,
    run::Event,
};
use std::f32::consts::TAU;

const LEVEL_UP: Vec3 = Vec3::new(0.5, 1.0, 0.85);
/// The radius of a combo's emblem, in metres.
const EMBLEM_RADIUS: f32 = 2.1;

#[derive(Clone, Copy)]
enum HeroEffect {
    /// `radius` is that of the effect, in metres.
    PerfectDodge {
        radius: f32,
    },
    Combo(Id<Artifact>),
    Pick,
    Shield,
}

/// The active effects, each with the position at which it began.
#[derive(Default)]
pub(crate) struct HeroEffects(TimedEffects<(HeroEffect, Vec2)>);

impl HeroEffects {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        for event in ctx.events {
            if let Some(effect) = begin(event, ctx) {
                self.0.add((effect, ctx.hero_position()));
            }
        }
        self.0.draw(ctx, |&(effect, origin), age, ctx| {
            let seconds = match effect {
                HeroEffect::PerfectDodge { .. } | HeroEffect::Pick => 0.55,
                HeroEffect::Combo(_) => 1.8,
                HeroEffect::Shield => 0.3,
            };
            let (centre, progress) = (ctx.hero_position(), (age / seconds).min(1.0));
            match effect {
                HeroEffect::PerfectDodge { radius } => {
                    draw_perfect_dodge(origin, radius, progress, ctx)
                }
                HeroEffect::Combo(artifact) => {
                    draw_level_up(centre, 9.0, GOLD, progress, ctx);
                    draw_emblem(artifact, centre, progress, ctx);
                }
                HeroEffect::Pick => draw_level_up(centre, 2.6, LEVEL_UP, progress, ctx),
                HeroEffect::Shield => {
                    let hoop =
                        Billboard::new(Sprite::Hoop, above(centre, 0.9), 1.3 + progress, Vec3::ONE);
                    ctx.draw_list.overlay_billboards.push(hoop.with_progress(progress));
                }
            }
            age < seconds
        });
    }
}

/// Emits an event's particles, and returns the effect that it starts, if any.
fn begin(event: &Event, ctx: &mut ViewContext) -> Option<HeroEffect> {
    let (feet, chest) = (above(ctx.hero_position(), 0.2), above(ctx.hero_position(), 0.9));
    let particles = &mut *ctx.particles;
    match *event {
        Event::PerfectDodge { riposte } => {
            let (radius, count) = if riposte { (8.0, 32) } else { (4.5, 20) };
            particles.emit(Emitter::SPARKS.at_speed(radius * 6.0, 6.0), chest, PALE * 1.6, count);
            particles.emit(
                Emitter::STARS.at_speed(radius * 3.0, 9.0),
                chest,
                PALE * 1.4,
                count / 2,
            );
            return Some(HeroEffect::PerfectDodge { radius });
        }
        Event::Combo { artifact } => {
            particles.emit(Emitter::SPARKS.at_speed(40.0, 8.0), chest, GOLD * 1.5, 70);
            particles.emit(Emitter::STARS.scaled(1.6).at_speed(22.0, 20.0), chest, GOLD * 1.4, 50);
            return Some(HeroEffect::Combo(artifact));
        }
        Event::Pick { .. } => {
            particles.emit(Emitter::STARS.at_speed(5.0, 12.0), chest, LEVEL_UP, 12);
            return Some(HeroEffect::Pick);
        }
        Event::HeroHit { shielded: true, .. } | Event::ShieldUp | Event::HeroEvade => {
            return Some(HeroEffect::Shield);
        }
        Event::HeroHit { .. } => particles.emit(Emitter::SPARKS.scaled(1.4), chest, DANGER, 14),
        Event::Dodge => particles.emit(Emitter::PUFFS.scaled(0.7), feet, DUST, 6),
        _ => {}
    }
    None
}

/// Draws a star where the attack missed, and a streak of light from there to the hero.
fn draw_perfect_dodge(origin: Vec2, radius: f32, progress: f32, ctx: &mut ViewContext) {
    let (hero, left) = (ctx.hero_position(), 1.0 - progress);
    let circle = |radius| Shape::Circle { centre: origin, radius };
    ctx.draw_list.decal(circle(radius), DecalStyle::Rays, PALE, 0.8, progress);
    ctx.draw_list.overlay_decal(circle(radius), DecalStyle::Ripple, PALE * 1.3, 0.9, progress);
    ctx.draw_list.line_light(origin, hero, radius * 0.8, PALE, 0.4 * left);
    let [from, to] = [origin, hero].map(|ground| above(ground, 0.8));
    ctx.draw_list.trail(to, from, 0.7 * left, PALE * 0.8, 0.35 * left);
    ctx.draw_list.trail(to, from, 0.16 * left, Vec3::ONE * 1.6, left);
    if ctx.accessibility.flashes {
        let size = radius * 0.3 * ramp(-0.1, 0.08, progress) * ramp(0.6, 0.1, progress);
        ctx.draw_list
            .overlay_billboards
            .push(Billboard::new(Sprite::Star, from, size, PALE * 1.4).rotated(progress));
    }
}

/// Draws the combo's animal, which springs from the hero in gold, turns once and sinks back.
fn draw_emblem(artifact: Id<Artifact>, centre: Vec2, progress: f32, ctx: &mut ViewContext) {
    let mut looks = ctx.run.content().artifacts[artifact].attacks.iter().map(|it| &it.look);
    let find = |asset| ctx.models.find(asset);
    let Some((model_index, model)) = looks.find_map(|it| find(&it.spirit).or(find(&it.model)))
    else {
        return;
    };
    let visibility = ramp(0.0, 0.15, progress) * ramp(1.0, 0.82, progress);
    let scale = visibility * EMBLEM_RADIUS / model.radius.max(0.6 * model.height).max(0.1);
    let place =
        above(centre, 1.0) + (ctx.camera.up() * 2.6 - ctx.camera.forward() * 3.0) * visibility;
    let turn = 0.7 + TAU * ramp(-0.3, 0.4, progress) + 0.5 * progress;
    let instance = ModelInstance::new(place, scale)
        .rotated(Quat::from_rotation_x(-0.45) * Quat::from_rotation_y(turn))
        .posed(model.looped("idle", ctx.time));
    ctx.draw_list.model(Layer::Plain, model_index, instance.with_spirit_shading(GOLD));
}

/// Draws a circle of runes under the hero, with light rising from it.
fn draw_level_up(centre: Vec2, radius: f32, colour: Vec3, progress: f32, ctx: &mut ViewContext) {
    let (left, circle) = (ramp(1.0, 0.3, progress), |radius| Shape::Circle { centre, radius });
    ctx.draw_list.decal(circle(radius), DecalStyle::Rays, colour, 0.8, progress);
    ctx.draw_list.decal(circle(radius * 0.55), DecalStyle::Runes, colour * 1.3, 1.0, progress);
    ctx.draw_list.decal(circle(radius * 1.3), DecalStyle::Ripple, colour, 1.0, progress);
    ctx.draw_list.point_light(centre, radius * 1.4, colour, left);
    let foot = above(centre, 1.2);
    let top = foot + ctx.camera.up() * radius * 1.3;
    ctx.draw_list.trail(foot, top, (0.6 + 0.12 * radius) * left, colour, 0.7 * left);
}
