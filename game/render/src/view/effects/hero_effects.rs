//! Draws the effects of a perfect dodge, a combo, a picked card, a shield, a death and a revival.

use super::{particles::Emitter, perks::colour_of, timed::TimedEffects};
use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Sprite},
    maths::ramp,
    palette::{DANGER, GOLD, PALE},
    view::{actors::dodge, context::ViewContext},
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::{DodgeStyle, Owner},
    geometry::Shape,
    run::{Card, Event},
};
use std::f32::consts::TAU;

const LEVEL_UP: Vec3 = Vec3::new(0.5, 1.0, 0.85);
/// The radius of an emblem, in metres.
const EMBLEM_RADIUS: f32 = 1.7;

#[derive(Clone, Copy)]
enum HeroEffect {
    /// `radius` is that of the effect, in metres.
    PerfectDodge {
        radius: f32,
    },
    Combo(Owner),
    Mastery(Owner),
    Mutation(Owner),
    Pick,
    Shield,
    Death,
    Revive,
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
                HeroEffect::Combo(_) | HeroEffect::Death | HeroEffect::Revive => 1.8,
                HeroEffect::Mastery(_) | HeroEffect::Mutation(_) => 1.4,
                HeroEffect::Shield => 0.3,
            };
            let (centre, progress) = (ctx.hero_position(), (age / seconds).min(1.0));
            match effect {
                HeroEffect::PerfectDodge { radius } => {
                    draw_perfect_dodge(origin, radius, progress, ctx)
                }
                HeroEffect::Combo(owner) => {
                    draw_level_up(centre, 6.5, GOLD, progress, ctx);
                    draw_emblem(owner, centre, GOLD, progress, ctx);
                }
                HeroEffect::Mastery(owner) => {
                    draw_level_up(centre, 5.0, GOLD, progress, ctx);
                    draw_emblem(owner, centre, GOLD, progress, ctx);
                }
                HeroEffect::Mutation(owner) => {
                    let colour = colour_of(owner, ctx.run.content());
                    draw_helix(centre, colour, progress, ctx);
                    draw_emblem(owner, centre, colour, progress, ctx);
                }
                HeroEffect::Revive => {
                    let left = ramp(1.0, 0.3, progress);
                    draw_level_up(centre, 7.0, GOLD, progress, ctx);
                    ctx.draw_list.column(centre, 1.8 * left, GOLD, 0.7 * left);
                }
                HeroEffect::Death => draw_death(centre, progress, ctx),
                HeroEffect::Pick => draw_level_up(centre, 2.6, LEVEL_UP, progress, ctx),
                HeroEffect::Shield => {
                    let hoop = Billboard::new(
                        Sprite::Hoop,
                        ctx.relief.above(centre, 0.9),
                        1.3 + progress,
                        Vec3::ONE,
                    );
                    ctx.draw_list.overlay_billboards.push(hoop.with_progress(progress));
                }
            }
            age < seconds
        });
    }
}

/// Emits an event's particles, and returns the effect that it starts, if any.
fn begin(event: &Event, ctx: &mut ViewContext) -> Option<HeroEffect> {
    let chest = ctx.relief.above(ctx.hero_position(), 0.9);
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
            return Some(HeroEffect::Combo(Owner::Artifact(artifact)));
        }
        Event::Pick { card: Card::Mastery { mastery } } => {
            particles.emit(Emitter::STARS.scaled(1.3).at_speed(12.0, 16.0), chest, GOLD * 1.4, 26);
            return Some(HeroEffect::Mastery(Owner::Mastery(mastery)));
        }
        Event::Pick { card: Card::Mutation { mutation } } => {
            return Some(HeroEffect::Mutation(Owner::Mutation(mutation)));
        }
        Event::Revive { .. } => {
            particles.emit(Emitter::LEAVES.scaled(1.3).at_speed(16.0, 18.0), chest, GOLD * 1.2, 40);
            return Some(HeroEffect::Revive);
        }
        Event::HeroDeath => {
            particles.emit(Emitter::SPARKS.scaled(1.4).at_speed(26.0, 9.0), chest, PALE * 1.4, 30);
            return Some(HeroEffect::Death);
        }
        Event::ShieldBreak => {
            particles.emit(Emitter::LEAVES.at_speed(16.0, 9.0), chest, PALE * 1.2, 18);
            particles.emit(Emitter::SPARKS.at_speed(22.0, 8.0), chest, Vec3::ONE, 14);
            return Some(HeroEffect::Shield);
        }
        Event::Pick { .. } => {
            particles.emit(Emitter::STARS.at_speed(5.0, 12.0), chest, LEVEL_UP, 12);
            return Some(HeroEffect::Pick);
        }
        Event::HeroHit { shielded: true, .. } | Event::ShieldUp | Event::HeroEvade => {
            return Some(HeroEffect::Shield);
        }
        Event::HeroHit { .. } => particles.emit(Emitter::SPARKS.scaled(1.4), chest, DANGER, 14),
        _ => {}
    }
    None
}

/// Draws a star where the attack missed, and a streak of light along the way that the hero took.
fn draw_perfect_dodge(origin: Vec2, radius: f32, progress: f32, ctx: &mut ViewContext) {
    let (hero, left) = (ctx.hero_position(), 1.0 - progress);
    let circle = |radius| Shape::Circle { centre: origin, radius };
    ctx.draw_list.decal(circle(radius), DecalStyle::Rays, PALE * PALE, 0.6, progress);
    // The ring is faint while it is small, or it would be a disc under the hero.
    let opacity = 0.2 + 0.6 * ramp(0.05, 0.3, progress);
    ctx.draw_list.overlay_decal(
        circle(radius),
        DecalStyle::Ripple,
        PALE * PALE * 1.2,
        opacity,
        progress,
    );
    ctx.draw_list.line_light(origin, hero, radius * 0.8, PALE, 0.4 * left);
    let [from, to] = [origin, hero].map(|ground| ctx.relief.above(ground, 0.8));
    if dodge::style(ctx.run) != DodgeStyle::Blink {
        ctx.draw_list.trail(to, from, 0.7 * left, PALE * 0.8, 0.35 * left);
        ctx.draw_list.trail(to, from, 0.16 * left, Vec3::ONE * 1.6, left);
    }
    if ctx.accessibility.flashes {
        let size = radius * 0.22 * ramp(-0.1, 0.08, progress) * ramp(0.6, 0.1, progress);
        ctx.draw_list
            .overlay_billboards
            .push(Billboard::new(Sprite::Star, from, size, PALE * 1.4).rotated(progress));
    }
}

/// Draws one last ripple, and motes of light that leave the fallen hero.
fn draw_death(centre: Vec2, progress: f32, ctx: &mut ViewContext) {
    let ripple = Shape::Circle { centre, radius: 7.0 };
    ctx.draw_list.decal(ripple, DecalStyle::Ripple, PALE, 0.8, (2.0 * progress).min(1.0));
    for nth in 0..7 {
        let life = (1.5 * progress - nth as f32 / 14.0).clamp(0.0, 1.0);
        let spoke = Vec2::from_angle(nth as f32 * 2.4 + 3.0 * life) * (0.5 + 0.6 * life);
        let place = ctx.relief.above(centre + spoke, 0.8 + 6.0 * life * life);
        let size = 0.4 * ramp(0.0, 0.15, life) * ramp(1.0, 0.6, life);
        ctx.draw_list.overlay_billboards.push(Billboard::new(Sprite::Star, place, size, PALE));
    }
}

/// Draws two strands of light that wind up round the hero.
fn draw_helix(centre: Vec2, colour: Vec3, progress: f32, ctx: &mut ViewContext) {
    const BEADS: u32 = 16;
    let (left, circle) = (ramp(1.0, 0.6, progress), |radius| Shape::Circle { centre, radius });
    ctx.draw_list.decal(circle(5.0), DecalStyle::Rays, colour, 0.8, progress);
    ctx.draw_list.decal(circle(6.0), DecalStyle::Ripple, colour, 1.0, progress);
    ctx.draw_list.point_light(centre, 6.0, colour, left);
    for along in (0..BEADS).map(|nth| nth as f32 / BEADS as f32) {
        let size = left * ramp(0.0, 0.1, progress - 0.3 * along);
        let spoke = Vec2::from_angle(TAU * (along + 1.5 * progress)) * 1.3;
        let ends = [spoke, -spoke].map(|it| ctx.relief.above(centre + it, 0.2 + 6.0 * along));
        ctx.draw_list.beam(ends[0], ends[1], 0.06, colour, 0.5 * size);
        for end in ends {
            ctx.draw_list.billboard(Billboard::new(Sprite::Drop, end, 0.17 * size, colour));
        }
    }
}

/// Draws the animal of what was gained, which springs from the hero, turns once and sinks back.
fn draw_emblem(owner: Owner, centre: Vec2, colour: Vec3, progress: f32, ctx: &mut ViewContext) {
    let mut looks = owner.attacks(ctx.run.content()).iter().map(|it| &it.look);
    let find = |asset| ctx.models.find(asset);
    let Some((model_index, model)) = looks.find_map(|it| find(&it.spirit).or(find(&it.model)))
    else {
        return;
    };
    let visibility = ramp(0.0, 0.15, progress) * ramp(1.0, 0.82, progress);
    let scale = visibility * EMBLEM_RADIUS / model.radius.max(0.6 * model.height).max(0.1);
    let place = ctx.relief.above(centre, 1.0)
        + (ctx.camera.up() * 2.0 - ctx.camera.forward() * 3.0) * visibility;
    let turn = 0.7 + TAU * ramp(-0.3, 0.4, progress) + 0.5 * progress;
    let instance = ModelInstance::new(place, scale)
        .rotated(Quat::from_rotation_x(-0.45) * Quat::from_rotation_y(turn))
        .posed(model.looped("idle", ctx.time));
    ctx.draw_list.model(
        Layer::Plain,
        model_index,
        instance.with_spirit_shading(colour).recoloured(colour, 1.0),
    );
}

/// Draws a circle of runes under the hero, with light rising from it.
fn draw_level_up(centre: Vec2, radius: f32, colour: Vec3, progress: f32, ctx: &mut ViewContext) {
    let (left, circle) = (ramp(1.0, 0.3, progress), |radius| Shape::Circle { centre, radius });
    ctx.draw_list.decal(circle(radius), DecalStyle::Rays, colour, 0.8, progress);
    ctx.draw_list.decal(circle(radius * 0.55), DecalStyle::Runes, colour * 1.3, 1.0, progress);
    ctx.draw_list.decal(circle(radius * 1.3), DecalStyle::Ripple, colour, 1.0, progress);
    ctx.draw_list.point_light(centre, radius * 1.4, colour, left);
    let foot = ctx.relief.above(centre, 1.2);
    let top = foot + ctx.camera.up() * radius * 1.3;
    ctx.draw_list.trail(foot, top, (0.6 + 0.12 * radius) * left, colour, 0.7 * left);
}
