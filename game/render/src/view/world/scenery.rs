//! Culls and draws the props on the floor and the rim, and draws tagged ground.

use super::terrain;
use crate::{
    camera::Camera,
    draw_list::{Layer, ModelInstance, Stain},
    maths::{above, hash3, ramp},
    view::{actors::deaths::DUST, context::ViewContext, effects::particles::Emitter},
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::Collision,
    layout::PlacedProp,
    run::{Event, Run},
    time::{TICKS_PER_SECOND, Tick, seconds},
};

/// The opacity of a prop that stands right in front of the hero.
const MIN_OPACITY: f32 = 0.25;
/// A prop lower than this many metres hides nobody, and never fades.
const MIN_FADE_HEIGHT: f32 = 2.0;
/// The height that culling allows for a hill on the rim, in metres.
const MAX_HILL_HEIGHT: f32 = 10.0;
/// How far the camera may move, in metres, before the nearby props are selected again.
const CACHE_MARGIN: f32 = 2.0;

/// A cache of the props that are in or near the view, out of an arena's thousands.
#[derive(Default)]
pub(crate) struct Scenery {
    near: Vec<PlacedProp>,
    /// The visible ground and the second of the run for which the cache was built.
    cached_for: Option<(Vec2, Vec2)>,
    second: Tick,
}

impl Scenery {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        let (run, frustum, (low, high)) =
            (ctx.run, ctx.camera.frustum(), ctx.camera.ground_bounds());
        let extents = extents(ctx);
        let is_visible = |prop: &PlacedProp, margin: f32| {
            let extent = extents[prop.kind.index()] * prop.scale;
            let hill = if is_on_rim(prop, run) { MAX_HILL_HEIGHT } else { 0.0 };
            frustum.contains(prop.position, extent.x + margin, hill + extent.y)
        };
        let has_moved = |(a, b): (Vec2, Vec2)| a.distance(low).max(b.distance(high)) > CACHE_MARGIN;
        // The cache also expires when a prop is smashed, and each second, as shadows change length.
        let has_changed = ctx.events.iter().any(|it| matches!(it, Event::PropSmash { .. }))
            || run.now() / TICKS_PER_SECOND != self.second;
        if has_changed || self.cached_for.is_none_or(has_moved) {
            let all = run.standing_props().chain(&run.layout().rim);
            self.near = all.filter(|prop| is_visible(prop, 2.0 * CACHE_MARGIN)).cloned().collect();
            (self.cached_for, self.second) = (Some((low, high)), run.now() / TICKS_PER_SECOND);
        }
        self.near.iter().filter(|prop| is_visible(prop, 0.0)).for_each(|prop| draw_prop(prop, ctx));
        draw_ground(ctx);
    }
}

fn draw_ground(ctx: &mut ViewContext) {
    let run = ctx.run;
    for patch in run.patches().iter().filter(|it| ctx.camera.sees(it.centre, it.radius + 2.0, 0.0))
    {
        let rule = &run.content().rules.ground[patch.rule];
        let (colour, stain) =
            (rule.colour.0.into(), if rule.harmful { Stain::Mire } else { Stain::Spring });
        let left =
            patch.ends.map_or(1.0, |ends| ramp(-0.3, 0.5, seconds(ends.saturating_sub(run.now()))));
        ctx.draw_list.stain(patch.centre, patch.radius, stain, colour, 1.0 - left);
        ctx.draw_list.point_light(patch.centre, patch.radius * 1.3 + 2.0, colour, 0.5 * left);
    }
    for event in ctx.events {
        if let Event::PropSmash { position, .. } = *event {
            let place = above(position, 0.4);
            ctx.particles.emit(Emitter::CHUNKS.scaled(1.6), place, DUST * 0.75, 14);
            ctx.particles.emit(Emitter::PUFFS.scaled(1.4), place, DUST, 6);
        }
    }
}

/// Returns, for each kind of prop, how far its model or shadow reaches, and its height.
fn extents(ctx: &ViewContext) -> Vec<Vec2> {
    let shadow_length = ctx.light.shadow_length();
    Vec::from_iter(ctx.run.content().props.iter().map(|(_, definition)| {
        let (_, model, scale) = ctx.models.of(&definition.look, definition.radius);
        Vec2::new(model.radius + model.height * shadow_length, model.height) * scale
    }))
}

fn is_on_rim(prop: &PlacedProp, run: &Run) -> bool {
    prop.position.length_squared() > run.arena().radius.powi(2)
}

fn draw_prop(prop: &PlacedProp, ctx: &mut ViewContext) {
    let (definition, arena_radius) = (&ctx.run.content().props[prop.kind], ctx.run.arena().radius);
    let (model_index, model, scale) = ctx.models.of(&definition.look, definition.radius);
    let scale = scale * prop.scale;
    let (height, breadth) = (model.height * scale, model.radius * scale);
    let (mut rotation, mut base) = (Quat::from_rotation_y(prop.rotation), 0.0);
    if is_on_rim(prop, ctx.run) {
        let up = Vec3::Y.lerp(terrain::normal(prop.position, arena_radius), definition.alignment);
        rotation = Quat::from_rotation_arc(Vec3::Y, up.normalize()) * rotation;
        base = terrain::height(prop.position, arena_radius) - 0.15;
    } else if prop.collision != Collision::None {
        ctx.draw_list.blob_shadow(prop.position, breadth * 1.1);
    }
    let opacity = if height < MIN_FADE_HEIGHT {
        1.0
    } else {
        opacity(prop.position - ctx.hero_position(), base + height, breadth)
    };
    let layer = match prop.collision {
        _ if opacity < 1.0 => Layer::Faded,
        Collision::None if height < 0.7 => Layer::Plain,
        _ => Layer::ShadowCaster,
    };
    // Grass bends far for its height, and a tree hardly at all.
    let sway = if model.is_leafy { 0.16 / (height * height).max(0.5) } else { 0.0 };
    let [_, shade, hue] = hash3(prop.rotation.to_bits());
    let instance = ModelInstance::new(above(prop.position, base), scale)
        .rotated(rotation)
        .with_look(&definition.look)
        .varied([0.0, 0.7 * shade, hue])
        .with_sway(sway);
    ctx.draw_list.model(
        layer,
        model_index,
        instance.posed(model.looped("idle", ctx.time)).with_opacity(opacity),
    );
}

/// Returns the opacity of a prop at `offset` from the hero, which falls as the prop hides the hero.
fn opacity(offset: Vec2, height: f32, breadth: f32) -> f32 {
    let covered =
        offset - Vec2::new(0.0, offset.y.clamp(height * 0.2, Camera::occluded_depth(height)));
    MIN_OPACITY + (1.0 - MIN_OPACITY) * ramp(breadth * 0.7, breadth + 1.2, covered.length())
}
