//! Draws area attacks that linger on the ground, and auras.

use super::{element, emit_player_particles};
use crate::{
    draw_list::{DecalStyle, Layer, ModelInstance, Stain},
    maths::{at_height, ramp},
    palette::SCORCH,
    view::{context::ViewContext, effects::particles::Emitter},
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::{AttackLook, Motif},
    geometry::{Shape, sunflower},
    run::{Motion, Shot},
    time::{Tick, seconds},
};
use std::{collections::BTreeMap, f32::consts::TAU};

/// The number of models that circle a swirl, for each metre of its radius.
const FLOCK_DENSITY: f32 = 1.0;
/// The distance between the models that stand in an area, in metres. A wide area uses more.
const SPACING: f32 = 1.5;
const MAX_STANDING: u32 = 12;
/// An aura is always there, and always round the hero, so it is far fainter than an area.
const AURA_OPACITY: f32 = 0.4;
/// The distance between the models on an aura's edge, in metres.
const RIM_SPACING: f32 = 3.0;
const MAX_ON_RIM: f32 = 6.0;
/// A splat covers half of its stain's radius, so with this factor a puddle nearly fills its area.
const PUDDLE_SIZE: f32 = 1.7;
/// The flames in a burning area.
const FLAMES: u32 = 4;
/// The time between the ripples of what lasts, in seconds.
const RIPPLE_SECONDS: f32 = 1.6;

/// An area is left out while another of its attack shows within this share of its radius, or these metres.
const MIN_AREA_SPACING: f32 = 1.1;
const MIN_AREA_GAP: f32 = 2.2;

/// The fixed areas that are drawn, each with the time when it was first shown. One that has been shown
/// stays, so that none flickers as others expire.
#[derive(Default)]
pub(super) struct ShownAreas(BTreeMap<(Tick, [u32; 2]), f32>);

impl ShownAreas {
    pub(super) fn draw(&mut self, ctx: &mut ViewContext) {
        // Shots have no id, so an area is known by when it began and where it lies.
        let key = |shot: &Shot| (shot.began, shot.position.to_array().map(f32::to_bits));
        let content = ctx.run.content();
        let areas = ctx.run.shots().iter().filter(|it| {
            matches!(it.motion, Motion::Lingering { ahead: None })
                && ctx.camera.sees(it.position, it.radius, 3.0)
        });
        let (mut shown, others): (Vec<_>, Vec<_>) =
            areas.partition(|it| self.0.contains_key(&key(it)));
        for area in others.into_iter().rev() {
            let covers = |it: &&Shot| {
                std::ptr::eq(it.source.attack(content), area.source.attack(content))
                    && it.position.distance(area.position)
                        < (MIN_AREA_SPACING * area.radius).max(MIN_AREA_GAP)
            };
            if !shown.iter().any(covers) {
                shown.push(area);
            }
        }
        // While the clock stands still, as in a run that opens paused, nothing could fade in.
        let appeared = if ctx.clock.seconds > 0.0 { ctx.time } else { f32::MIN };
        let before = std::mem::take(&mut self.0);
        for area in shown {
            let since = before.get(&key(area)).copied().unwrap_or(appeared);
            self.0.insert(key(area), since);
            let left = seconds(area.ends - area.began) - ctx.since(area.began);
            let visibility = ramp(-0.02, 0.15, ctx.time - since) * ramp(-0.05, 0.1, left);
            let look = &area.source.attack(ctx.run.content()).look;
            draw(area.position, area.radius, look, visibility, ctx);
        }
    }
}

/// Draws an area. Its model circles above a swirl, and is scattered over any other motif.
pub(super) fn draw(
    centre: Vec2,
    radius: f32,
    look: &AttackLook,
    visibility: f32,
    ctx: &mut ViewContext,
) {
    let (circle, colour) = (Shape::Circle { centre, radius }, look.colour.0.into());
    element::linger(look, ctx.relief.above(centre, 0.3), radius, ctx);
    if element::is_flame(look) && look.motif != Motif::Swirl {
        return draw_blaze(centre, radius, look, visibility, ctx);
    }
    let found = ctx.models.find(&look.model);
    let Some((model_index, model)) = found.filter(|_| look.motif != Motif::Swirl) else {
        if look.motif == Motif::Splash {
            return draw_puddle(centre, radius, colour, visibility, ctx);
        }
        paint(circle, look, visibility.max(0.7), ctx);
        return draw_flock(centre, radius, look, ctx);
    };
    ctx.draw_list.decal(circle, DecalStyle::Pool, colour, 0.5 * visibility, 0.0);
    // Each area is rotated by its position, so that a trail of them shows no repetition.
    let twist = centre.dot(Vec2::new(7.3, 3.1));
    let spacing = SPACING.max(0.8 * radius);
    let offsets =
        (0..MAX_STANDING).map(|nth| Vec2::from_angle(twist).rotate(sunflower(nth, spacing)));
    for (nth, offset) in offsets.take_while(|offset| offset.length() < radius).enumerate() {
        if !model.is_centred && ctx.relief.is_submerged(centre + offset) {
            continue;
        }
        let phase = twist + nth as f32 * 2.3;
        let instance =
            ModelInstance::new(ctx.relief.above(centre + offset, 0.1), look.scale * visibility)
                .rotated(Quat::from_rotation_y(phase))
                .posed(model.looped("idle", ctx.time + phase.abs()))
                .with_spirit_shading(colour);
        // They are many and lasting, so with outlines they would pass for scenery or for monsters.
        ctx.draw_list.model(Layer::Plain, model_index, instance);
    }
}

/// Draws an aura. Its model keeps to the edge or the air, which leaves the hero's ground clear.
pub(super) fn draw_aura(shot: &Shot, look: &AttackLook, ctx: &mut ViewContext) {
    let (centre, age, colour) = (ctx.hero_position(), ctx.since(shot.began), look.colour.0.into());
    let visibility = ramp(0.0, 0.3, age) * ramp(0.0, 0.3, seconds(shot.ends - shot.began) - age);
    let radius = shot.radius * (0.7 + 0.3 * visibility);
    paint(Shape::Circle { centre, radius }, look, AURA_OPACITY * visibility, ctx);
    element::linger(look, ctx.relief.above(centre, 0.3), radius, ctx);
    if look.motif == Motif::Swirl {
        return draw_flock(centre, radius, look, ctx);
    }
    let count = (TAU * radius / RIM_SPACING).clamp(3.0, MAX_ON_RIM) as u32;
    for nth in 0..count {
        let spoke = Vec2::from_angle(TAU * nth as f32 / count as f32 - ctx.time * 1.6 / radius);
        if element::is_flame(look) {
            let foot = ctx.relief.above(centre + spoke * radius, 0.3);
            element::flame(look, foot, 0.7 * look.scale * visibility, nth as f32, ctx);
        }
        let Some((model_index, model)) = ctx.models.find(&look.model) else { continue };
        let place =
            ctx.relief.above(centre + spoke * radius, if model.is_centred { 0.6 } else { 0.0 });
        let instance = ModelInstance::new(place, look.scale * visibility)
            .facing(-spoke.perp())
            .posed(model.looped("idle", ctx.time + nth as f32 * 0.37))
            .with_spirit_shading(colour);
        ctx.draw_list.model(Layer::Spirit, model_index, instance);
    }
}

/// Paints a motif that lasts. Most are made to play once, so they are held at their fullest.
fn paint(circle: Shape, look: &AttackLook, opacity: f32, ctx: &mut ViewContext) {
    let (motif, colour) = (look.motif, look.colour.0.into());
    let (progress, strength) = match motif {
        Motif::Plain | Motif::Swirl => (0.0, 1.0),
        Motif::Ripple => ((ctx.time / RIPPLE_SECONDS).fract(), 0.6),
        Motif::Runes | Motif::Slash => (0.3, 0.7),
        Motif::Splash => (0.6, 0.5),
    };
    let style = if motif == Motif::Plain { DecalStyle::Glow } else { look.into() };
    ctx.draw_list.decal(circle, style, colour, opacity * strength, progress);
    if motif == Motif::Ripple {
        ctx.draw_list.decal(circle, DecalStyle::Glow, colour, opacity, 0.0);
    }
}

/// Draws a cluster of flames on scorched ground.
fn draw_blaze(
    centre: Vec2,
    radius: f32,
    look: &AttackLook,
    visibility: f32,
    ctx: &mut ViewContext,
) {
    let circle = Shape::Circle { centre, radius: 1.2 * radius };
    ctx.draw_list.decal(circle, DecalStyle::Pool, SCORCH, visibility, 0.0);
    ctx.draw_list.point_light(centre, 1.5 * radius, look.colour.0.into(), 0.6 * visibility);
    let twist = centre.dot(Vec2::new(7.3, 3.1));
    for nth in 0..FLAMES {
        let offset = Vec2::from_angle(twist).rotate(sunflower(nth, 0.45 * radius));
        let size = (0.8 - 0.1 * nth as f32) * radius.clamp(0.8, 1.3) * look.scale * visibility;
        element::flame(look, ctx.relief.afloat(centre + offset), size, twist + nth as f32, ctx);
    }
}

fn draw_puddle(centre: Vec2, radius: f32, colour: Vec3, visibility: f32, ctx: &mut ViewContext) {
    ctx.draw_list.stain(
        centre,
        PUDDLE_SIZE * radius * visibility.sqrt(),
        Stain::Brew,
        colour * 0.7,
        0.3,
    );
    let bubbles = Emitter::BUBBLES.at_speed(radius * 3.5, 2.0);
    emit_player_particles(
        bubbles,
        ctx.relief.above(centre, 0.2),
        colour,
        3.0 * radius * ctx.clock.seconds,
        ctx,
    );
}

fn draw_flock(centre: Vec2, radius: f32, look: &AttackLook, ctx: &mut ViewContext) {
    let flock = (radius * FLOCK_DENSITY).clamp(3.0, 5.0) as u32;
    for nth in 0..flock {
        let outward = (nth as f32 + 1.0) / flock as f32;
        let spoke = Vec2::from_angle(nth as f32 * 2.4 - ctx.time * (3.2 - 1.6 * outward));
        let height = 1.6 + (ctx.time * 2.0 + nth as f32).sin() * 0.5;
        let ground = centre + spoke * radius * 0.92 * outward.sqrt();
        if element::is_flame(look) {
            let foot = ctx.relief.above(ground, height);
            element::flame(look, foot, 0.5 * look.scale, nth as f32, ctx);
        }
        let Some((model_index, model)) = ctx.models.find(&look.model) else { continue };
        let position = ctx.relief.above(ground, if model.is_centred { height } else { 0.0 });
        let instance = ModelInstance::new(position, look.scale)
            .facing(-spoke.perp())
            .posed(model.looped("idle", ctx.time + outward * 7.0))
            .with_spirit_shading(look.colour.0.into());
        ctx.draw_list.model(Layer::Spirit, model_index, instance);
        let behind = |metres: f32| position + at_height(spoke.perp(), 0.0) * metres;
        ctx.draw_list.trail(behind(0.6), behind(2.4), 0.16, look.colour.0.into(), 0.6);
    }
}
