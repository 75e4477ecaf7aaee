//! Moves many small pictures over a field. Each one's path follows from its index, so the same age
//! always gives the same frame.

use super::{motion::wave, widget::Widget};
use glam::Vec2;
use std::f32::consts::{PI, TAU};

/// Returns three numbers from 0 to 1. They are a low-discrepancy sequence, so they spread evenly.
fn traits(nth: usize) -> [f32; 3] {
    [0.819_172_5, 0.671_043_6, 0.549_700_5].map(|step: f32| (0.5 + step * nth as f32).fract())
}

/// Returns where a particle has drifted to, and a scale that shrinks it away at the field's edges.
fn drifted(nth: usize, field: Vec2, velocity: Vec2, age: f32) -> (Vec2, f32) {
    let [x, y, depth] = traits(nth);
    let travelled = velocity * (0.6 + 0.8 * depth) * age / field.max(Vec2::ONE);
    let share = (Vec2::new(x, y) + travelled).fract_gl();
    let to_edge = share.min(1.0 - share).min_element();
    (share * field, (0.5 + 0.5 * depth) * (to_edge * 14.0).min(1.0))
}

/// Lets the particles float and tumble, at about `velocity`. `scale` shrinks them all.
pub(crate) fn drift(field: Widget, velocity: Vec2, scale: f32, age: f32) {
    for (nth, particle) in field.show(scale > 0.0).items().enumerate() {
        let (place, size) = drifted(nth, field.size(), velocity, age);
        let swing = wave(age + nth as f32 * 1.3, 4.3);
        let radians = nth as f32 + 0.9 * swing;
        particle.set_pose(place + Vec2::X * 16.0 * swing, radians, Vec2::splat(size * scale));
    }
}

/// Lets birds cross the field, and beats their wings by flattening them.
pub(crate) fn fly(field: Widget, scale: f32, age: f32) {
    for (nth, bird) in field.items().enumerate() {
        let (place, size) = drifted(nth, field.size(), Vec2::new(-30.0, -3.0), age);
        let wings = 0.65 + 0.35 * wave(age + nth as f32 * 0.37, 1.0);
        bird.set_pose(place, 0.0, Vec2::new(1.0, wings) * size * scale);
    }
}

/// Throws the particles up from the field's middle, `age` seconds ago.
pub(crate) fn burst(field: Widget, age: f32) {
    const SECONDS: f32 = 1.6;
    const GRAVITY: f32 = 1500.0;
    field.show_with((0.0..SECONDS).contains(&age).then_some(field.size()), |field, size| {
        for (nth, particle) in field.items().enumerate() {
            let [aim, force, turn] = traits(nth);
            let velocity = Vec2::from_angle(-PI * (0.14 + 0.72 * aim)) * (620.0 + 520.0 * force);
            let place = size / 2.0 + velocity * age + Vec2::Y * GRAVITY * age * age / 2.0;
            let scale = (0.7 + 0.6 * turn) * (4.0 * (SECONDS - age)).min(1.0);
            particle.set_pose(place, TAU * (turn - 0.5) * 3.0 * age, Vec2::splat(scale));
        }
    });
}
