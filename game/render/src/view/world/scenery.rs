//! Props, on the floor and on the rim, and tagged ground.

use super::terrain;
use crate::{
    camera::Camera,
    draw_list::{Layer, Placement, Stain},
    maths::{above, quirks, ramp},
    view::{actors::deaths::DUST, effects::particles::Spray, stage::Stage},
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::Collision,
    layout::PlacedProp,
    run::{Event, Run},
    time::{TICKS_PER_SECOND, Tick, seconds},
};

/// What is left of a prop that stands right before the hero.
const FAINTEST: f32 = 0.25;
/// Metres: anything lower hides nobody.
const TALL: f32 = 2.0;
/// Metres, on the rim.
const HIGHEST_HILL: f32 = 10.0;
/// Metres that the camera may move before the near props are chosen again.
const STRAY: f32 = 2.0;

/// The props that are in view or nearly so. Most of an arena's thousands are not.
#[derive(Default)]
pub(crate) struct Scenery {
    near: Vec<PlacedProp>,
    /// The ground that was in view when they were chosen, and the time on the clock.
    chosen_for: Option<(Vec2, Vec2)>,
    second: Tick,
}

impl Scenery {
    pub(crate) fn draw(&mut self, stage: &mut Stage) {
        let (run, field, (low, high)) = (stage.run, stage.camera.field(), stage.camera.seen());
        let extents = extents(stage);
        let is_seen = |prop: &PlacedProp, margin: f32| {
            let extent = extents[prop.kind.index()] * prop.scale;
            let hill = if is_on_rim(prop, run) { HIGHEST_HILL } else { 0.0 };
            field.holds(prop.position, extent.x + margin, hill + extent.y)
        };
        let has_moved = |(a, b): (Vec2, Vec2)| a.distance(low).max(b.distance(high)) > STRAY;
        // A smash ends a prop, and shadows lengthen with the hours.
        let has_changed = stage.events.iter().any(|it| matches!(it, Event::PropSmash { .. }))
            || run.now() / TICKS_PER_SECOND != self.second;
        if has_changed || self.chosen_for.is_none_or(has_moved) {
            let all = run.standing_props().chain(&run.layout().rim);
            self.near = all.filter(|prop| is_seen(prop, 2.0 * STRAY)).cloned().collect();
            (self.chosen_for, self.second) = (Some((low, high)), run.now() / TICKS_PER_SECOND);
        }
        self.near.iter().filter(|prop| is_seen(prop, 0.0)).for_each(|prop| draw_prop(prop, stage));
        draw_ground(stage);
    }
}

fn draw_ground(stage: &mut Stage) {
    let run = stage.run;
    for patch in
        run.patches().iter().filter(|it| stage.camera.sees(it.centre, it.radius + 2.0, 0.0))
    {
        let rule = &run.content().rules.ground[patch.rule];
        let (colour, stain) =
            (rule.colour.0.into(), if rule.harmful { Stain::Mire } else { Stain::Spring });
        let left =
            patch.ends.map_or(1.0, |ends| ramp(-0.3, 0.5, seconds(ends.saturating_sub(run.now()))));
        stage.canvas.stain(patch.centre, patch.radius, stain, colour, 1.0 - left);
        stage.canvas.lamp(patch.centre, patch.radius * 1.3 + 2.0, colour, 0.5 * left);
    }
    for event in stage.events {
        if let Event::PropSmash { position, .. } = *event {
            let place = above(position, 0.4);
            stage.particles.scatter(Spray::CHUNKS.scaled(1.6), place, DUST * 0.75, 14);
            stage.particles.scatter(Spray::PUFFS.scaled(1.4), place, DUST, 6);
        }
    }
}

/// For each kind at its own scale: how far it or its shadow reaches, and its height.
fn extents(stage: &Stage) -> Vec<Vec2> {
    let shadow_length = stage.light.shadow_length();
    Vec::from_iter(stage.run.content().props.iter().map(|(_, definition)| {
        let (_, model, scale) = stage.models.of(&definition.look, definition.radius);
        Vec2::new(model.breadth + model.height * shadow_length, model.height) * scale
    }))
}

fn is_on_rim(prop: &PlacedProp, run: &Run) -> bool {
    prop.position.length_squared() > run.arena().radius.powi(2)
}

fn draw_prop(prop: &PlacedProp, stage: &mut Stage) {
    let (definition, arena_radius) =
        (&stage.run.content().props[prop.kind], stage.run.arena().radius);
    let (number, model, scale) = stage.models.of(&definition.look, definition.radius);
    let scale = scale * prop.scale;
    let (height, breadth) = (model.height * scale, model.breadth * scale);
    let (mut rotation, mut base) = (Quat::from_rotation_y(prop.rotation), 0.0);
    if is_on_rim(prop, stage.run) {
        let up = Vec3::Y.lerp(terrain::normal(prop.position, arena_radius), definition.alignment);
        rotation = Quat::from_rotation_arc(Vec3::Y, up.normalize()) * rotation;
        base = terrain::height(prop.position, arena_radius) - 0.15;
    } else if prop.collision != Collision::None {
        stage.canvas.shadow(prop.position, breadth * 1.1);
    }
    let opacity = if height < TALL {
        1.0
    } else {
        opacity(prop.position - stage.hero_position(), base + height, breadth)
    };
    let layer = match prop.collision {
        _ if opacity < 1.0 => Layer::Faded,
        Collision::None if height < 0.7 => Layer::Plain,
        _ => Layer::Casting,
    };
    // Grass bends far for its height, and a tree hardly at all.
    let sway = if model.is_leafy { 0.16 / (height * height).max(0.5) } else { 0.0 };
    let [_, shade, hue] = quirks(prop.rotation.to_bits());
    let placement = Placement::new(above(prop.position, base), scale)
        .turned(rotation)
        .styled(&definition.look)
        .varied([0.0, 0.7 * shade, hue])
        .swaying(sway);
    stage.canvas.put(
        layer,
        number,
        placement.posed(model.looped("idle", stage.time)).with_opacity(opacity),
    );
}

/// Falls as a prop, at an offset from the hero, comes to cover the ground around the hero.
fn opacity(offset: Vec2, height: f32, breadth: f32) -> f32 {
    let covered = offset - Vec2::new(0.0, offset.y.clamp(height * 0.2, Camera::cover(height)));
    FAINTEST + (1.0 - FAINTEST) * ramp(breadth * 0.7, breadth + 1.2, covered.length())
}
