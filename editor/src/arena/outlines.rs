//! Gizmos for an arena's radii: its edge, exclusion zones, spawn rings and boss leashes.

use fyrox::{
    core::{
        algebra::{Matrix4, Vector3},
        color::Color,
    },
    scene::debug::SceneDrawingContext,
};
use glam::Vec2;
use gv_rules::{
    arena::{Arena, ExclusionKind},
    content::Rules,
};
use std::f32::consts::FRAC_PI_2;

/// The height of the circles, in metres, which keeps them clear of the floor's discs.
const HEIGHT: f32 = 0.3;

const EDGE: Color = Color::WHITE;
const CLEARING: Color = Color::opaque(255, 235, 60);
const SPAWNS: Color = Color::opaque(255, 40, 30);
const LEASH: Color = Color::opaque(190, 70, 255);

pub(super) const LEGEND: [(Color, &str); 4] = [
    (EDGE, "the arena's edge"),
    (CLEARING, "free of props"),
    (SPAWNS, "where monsters rise"),
    (LEASH, "where a boss stays"),
];

pub(super) fn draw(arena: &Arena, rules: &Rules, lines: &mut SceneDrawingContext) {
    let mut circle = |centre: Vec2, radius: f32, colour| {
        let place = Matrix4::new_translation(&Vector3::new(centre.x, HEIGHT, centre.y));
        let flat = place * Matrix4::new_rotation(Vector3::x() * FRAC_PI_2);
        lines.draw_circle(Vector3::zeros(), radius, 72, flat, colour);
    };
    circle(Vec2::ZERO, arena.radius, EDGE);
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
