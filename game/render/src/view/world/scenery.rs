//! Culls and draws the props on the floor and the rim.

use crate::{
    camera::Camera,
    draw_list::{Layer, ModelInstance},
    frame_input::Viewpoint,
    maths::{at_height, hash3, ramp},
    view::{actors::deaths::DUST, context::ViewContext, effects::particles::Emitter},
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::Collision,
    layout::PlacedProp,
    run::Event,
    time::{TICKS_PER_SECOND, Tick},
};

/// The opacity of a prop that stands right in front of the hero.
const MIN_OPACITY: f32 = 0.72;
/// A prop lower than this many metres hides nobody, and never fades.
const MIN_FADE_HEIGHT: f32 = 2.0;
/// A prop that is lower than this many metres, and blocks nothing, floats on water.
const MAX_FLOATING_HEIGHT: f32 = 0.45;
/// A glowing prop lower than this many metres, such as a brazier, has a halo at its top.
const MAX_HALO_HEIGHT: f32 = 2.2;
/// The most metres by which a prop is sunk into a slope.
const MAX_SINKING: f32 = 0.5;
/// Culling allows for ground that is this many metres above the hero.
const MAX_RISE: f32 = 12.0;
/// A free camera leaves out scattered props that look smaller than this, in radians.
const MIN_ANGLE: f32 = 0.012;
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
        let (extents, relief) = (extents(ctx), ctx.relief);
        let hero_height = relief.footing(ctx.hero_position());
        let is_visible = |prop: &PlacedProp, margin: f32| {
            let extent = extents[prop.kind.index()] * prop.scale;
            let is_within =
                |rise: f32| frustum.contains(prop.position, extent.x + margin, rise + extent.y);
            // The first test spares most props the lookup of their height.
            is_within(MAX_RISE) && is_within((relief.ground(prop.position) - hero_height).max(0.0))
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
        // A free camera may see the whole arena, where most props are specks.
        let (eye, is_free) = (ctx.camera.eye(), matches!(ctx.viewpoint, Viewpoint::Free { .. }));
        let is_speck = |prop: &PlacedProp| {
            let size = extents[prop.kind.index()].max_element() * prop.scale;
            is_free
                && !prop.is_authored
                && size < MIN_ANGLE * eye.distance(at_height(prop.position, 0.0))
        };
        let shown = self.near.iter().filter(|prop| is_visible(prop, 0.0) && !is_speck(prop));
        shown.for_each(|prop| draw_prop(prop, ctx));
        draw_smashes(ctx);
    }
}

fn draw_smashes(ctx: &mut ViewContext) {
    for event in ctx.events {
        if let Event::PropSmash { position, .. } = *event {
            let place = ctx.relief.above(position, 0.4);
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

/// Returns where a prop's origin is, and which way is up for it.
fn placing(prop: &PlacedProp, alignment: f32, height: f32, ctx: &ViewContext) -> (f32, Vec3) {
    let (relief, place) = (ctx.relief, prop.position);
    let (solid, level) = (relief.solid(place), relief.water_level());
    if solid < level && prop.collision == Collision::None && height < MAX_FLOATING_HEIGHT {
        let sway = Vec2::from_angle(ctx.time * 1.1 + place.element_sum()) * 0.025;
        return (level + 0.03, at_height(sway, 1.0));
    }
    // What stands in deep water stays put as the tide comes in, with its foot just under.
    let wading = ctx.run.arena().terrain.water.map_or(solid, |water| water.level - 0.2);
    if solid < wading || solid > relief.ground(place) {
        return (solid.max(wading), Vec3::Y);
    }
    // An upright prop is sunk, so that its downhill side doesn't hang in the air.
    let normal = relief.normal(place);
    let gap = prop.radius * (1.0 - alignment) * normal.with_y(0.0).length() / normal.y;
    (solid - gap.min(MAX_SINKING), Vec3::Y.lerp(normal, alignment))
}

fn draw_prop(prop: &PlacedProp, ctx: &mut ViewContext) {
    let (definition, arena_radius) = (&ctx.run.content().props[prop.kind], ctx.run.arena().radius);
    let (model_index, model, scale) = ctx.models.of(&definition.look, definition.radius);
    let scale = scale * prop.scale;
    let (height, breadth) = (model.height * scale, model.radius * scale);
    let (base, up) = placing(prop, definition.alignment, height, ctx);
    let rotation =
        Quat::from_rotation_arc(Vec3::Y, up.normalize()) * Quat::from_rotation_y(prop.rotation);
    if prop.collision != Collision::None && prop.position.length() <= arena_radius {
        ctx.draw_list.blob_shadow(prop.position, breadth * 1.1);
    }
    if let Some(glow) = model.glow.filter(|_| prop.is_authored) {
        let flicker = 0.06 * (ctx.time * 5.0 + prop.position.x).sin();
        ctx.draw_list.point_light(prop.position, breadth + 4.5, glow, 0.8 + flicker);
        if height < MAX_HALO_HEIGHT {
            let top = at_height(prop.position, base + 0.75 * height);
            ctx.draw_list.spark(top, breadth.min(1.0) + 0.9, glow, 0.45 + flicker);
        }
    }
    let opacity = opacity(at_height(prop.position, base), height, breadth, ctx);
    let layer = match prop.collision {
        _ if opacity < 1.0 => Layer::Faded,
        Collision::None if height < 0.7 => Layer::Plain,
        _ => Layer::ShadowCaster,
    };
    // Grass bends far for its height, and a tree hardly at all.
    let sway = if model.is_leafy { 0.16 / (height * height).max(0.5) } else { 0.0 };
    let [_, shade, hue] = hash3(prop.rotation.to_bits());
    let instance = ModelInstance::new(at_height(prop.position, base), scale)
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

/// Returns the opacity of something that stands at `foot`, which falls as it hides the hero.
pub(super) fn opacity(foot: Vec3, height: f32, breadth: f32, ctx: &ViewContext) -> f32 {
    let offset = foot - ctx.relief.above(ctx.hero_position(), 0.0);
    let top = offset.y + height;
    if height.min(top) < MIN_FADE_HEIGHT {
        return 1.0;
    }
    let covered =
        Vec2::new(offset.x, offset.z - offset.z.clamp(top * 0.2, Camera::occluded_depth(top)));
    MIN_OPACITY + (1.0 - MIN_OPACITY) * ramp(breadth * 0.7, breadth + 0.6, covered.length())
}
