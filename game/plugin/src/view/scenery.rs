//! Props, on the floor and on the rim, and tagged ground.

use super::{
    Camera, Layer, Placement, Stage, above, canvas::Stain, deaths::DUST, particles::Spray, quirks,
    ramp, terrain,
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{content::Collision, layout::PlacedProp, run::Event, time::seconds};

/// What is left of a prop that stands right before the hero.
const FAINTEST: f32 = 0.25;
/// Metres: anything lower hides nobody.
const TALL: f32 = 2.0;
/// Metres, on the rim.
const HIGHEST_HILL: f32 = 10.0;

pub(super) fn draw(stage: &mut Stage) {
    let run = stage.run;
    draw_props(stage);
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

fn draw_props(stage: &mut Stage) {
    let (run, shadow_length) = (stage.run, stage.light.shadow_length());
    // For each kind at its own scale: how far it or its shadow reaches, and its height.
    let extents = Vec::from_iter(run.content().props.iter().map(|(_, definition)| {
        let (_, model, scale) = stage.models.of(&definition.look, definition.radius);
        Vec2::new(model.breadth + model.height * shadow_length, model.height) * scale
    }));
    let mut draw_if_seen = |prop: &PlacedProp, hill: f32| {
        let extent = extents[prop.kind.index()] * prop.scale;
        if stage.camera.sees(prop.position, extent.x, hill + extent.y) {
            draw_prop(prop, stage);
        }
    };
    run.standing_props().for_each(|prop| draw_if_seen(prop, 0.0));
    run.layout().rim.iter().for_each(|prop| draw_if_seen(prop, HIGHEST_HILL));
}

fn draw_prop(prop: &PlacedProp, stage: &mut Stage) {
    let (definition, arena_radius) =
        (&stage.run.content().props[prop.kind], stage.run.arena().radius);
    let (number, model, scale) = stage.models.of(&definition.look, definition.radius);
    let (scale, is_on_rim) =
        (scale * prop.scale, prop.position.length_squared() > arena_radius * arena_radius);
    let (height, breadth) = (model.height * scale, model.breadth * scale);
    let (mut rotation, mut base) = (Quat::from_rotation_y(prop.rotation), 0.0);
    if is_on_rim {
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
