//! Gizmos for an arena: the edge of its walkable ground, exclusion zones, spawn rings, boss leashes
//! and the terrain brush.

use crate::rendering::BRUSH_NODE;
use fyrox::{
    core::{algebra::Vector3, color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{
        Scene,
        debug::{Line, SceneDrawingContext},
        node::Node,
    },
};
use glam::Vec2;
use gv_rules::{
    arena::{Arena, ExclusionKind},
    content::Rules,
};
use std::f32::consts::TAU;

/// The height of the lines above the ground, in metres.
const HEIGHT: f32 = 0.3;
const CIRCLE_SIDES: u8 = 96;

const EDGE: Color = Color::WHITE;
const CLEARING: Color = Color::opaque(255, 235, 60);
const SPAWNS: Color = Color::opaque(255, 40, 30);
const LEASH: Color = Color::opaque(190, 70, 255);
const BRUSH: Color = Color::opaque(60, 255, 255);
/// The lines of the brush's grid along each axis, and the points on each.
const BRUSH_LINES: u8 = 8;
const BRUSH_POINTS: u8 = 24;

pub(super) const LEGEND: [(Color, &str); 4] = [
    (EDGE, "the walkable ground"),
    (CLEARING, "free of props"),
    (SPAWNS, "where monsters rise"),
    (LEASH, "where a boss stays"),
];

pub(super) fn draw(
    arena: &Arena,
    edge: &[[Vec2; 2]],
    rules: &Rules,
    lines: &mut SceneDrawingContext,
) {
    let mut line = |ends: [Vec2; 2], color| {
        let [begin, end] =
            ends.map(|it| Vector3::new(it.x, arena.terrain.surface_height(it) + HEIGHT, it.y));
        lines.add_line(Line { begin, end, color });
    };
    edge.iter().for_each(|&ends| line(ends, EDGE));
    let mut circle = |centre: Vec2, radius: f32, colour| {
        let point = |nth: u8| {
            centre + Vec2::from_angle(TAU * f32::from(nth) / f32::from(CIRCLE_SIDES)) * radius
        };
        (0..CIRCLE_SIDES).for_each(|nth| line([point(nth), point(nth + 1)], colour));
    };
    for zone in &arena.exclusions {
        circle(zone.position, zone.radius, CLEARING);
        if zone.kind == ExclusionKind::Burrow {
            circle(zone.position, 1.5, SPAWNS);
        }
    }
    for &altar in &arena.altars {
        circle(altar, rules.bosses.leash, LEASH);
    }
    if arena.spawners.iter().any(|spawner| spawner.burrow.is_none()) {
        circle(arena.start, rules.horde.spawn_near, SPAWNS);
        circle(arena.start, rules.horde.spawn_far, SPAWNS);
    }
}

/// Drapes a grid over the ground under the terrain brush, which shows the shape that is sculpted.
pub(super) fn draw_brush(gizmos: Handle<Node>, arena: &Arena, scene: &mut Scene) -> Option<()> {
    let (_, brush) =
        scene.graph.find(gizmos, &mut |it| it.name() == BRUSH_NODE && it.visibility())?;
    let (centre, size) = (brush.global_position(), **brush.local_transform().scale());
    let point = |share: Vec2| {
        let ground = Vec2::new(centre.x, centre.z) + (share - 0.5) * Vec2::new(size.x, size.y);
        Vector3::new(ground.x, arena.terrain.surface_height(ground) + HEIGHT, ground.y)
    };
    for (line, step) in (0..=BRUSH_LINES).flat_map(|it| (0..BRUSH_POINTS).map(move |nth| (it, nth)))
    {
        let across = f32::from(line) / f32::from(BRUSH_LINES);
        let along = [step, step + 1].map(|it| f32::from(it) / f32::from(BRUSH_POINTS));
        for ends in [along.map(|it| Vec2::new(it, across)), along.map(|it| Vec2::new(across, it))] {
            let [begin, end] = ends.map(point);
            scene.drawing_context.add_line(Line { begin, end, color: BRUSH });
        }
    }
    Some(())
}
