//! How menus move. All follow from a screen's age in seconds, and nothing pulses faster than once
//! a second. Text is only ever moved: at each new scale, Fyrox would draw its font afresh.

use super::widget::Widget;
use glam::Vec2;
use std::f32::consts::TAU;

/// From 0 to 1 over so many seconds, slowing as it ends.
pub(crate) fn eased(age: f32, seconds: f32) -> f32 {
    1.0 - (1.0 - (age / seconds).clamp(0.0, 1.0)).powi(3)
}

/// From -1 to 1 and back, once in a period.
fn wave(age: f32, period: f32) -> f32 {
    (TAU * age / period).sin()
}

/// Brings the `nth` card of a hand up from below, and raises it if it has the focus.
pub(crate) fn deal(card: Widget, nth: usize, is_in_focus: bool, age: f32) {
    const STAGGER: f32 = 0.04;
    const SECONDS: f32 = 0.22;
    let arrival = eased(age - nth as f32 * STAGGER, SECONDS);
    let lift = if is_in_focus { 10.0 } else { 0.0 };
    card.set_place(Vec2::Y * ((1.0 - arrival) * 140.0 - lift).round(), 0.0);
    card.set_opacity(arrival * 2.0);
}

pub(crate) fn bob(widget: Widget, height: f32, age: f32) {
    widget.set_place(Vec2::Y * height * wave(age, 2.4), 0.0);
}

pub(crate) fn turn(rays: Widget, age: f32) {
    rays.set_pose(age * 0.2, 1.0);
}

/// Each star swells and fades in its own time.
pub(crate) fn twinkle(stars: Widget, age: f32) {
    for (nth, star) in stars.items().enumerate() {
        star.set_pose(age * 0.6, 0.55 + 0.45 * wave(age + nth as f32 * 0.71, 1.9));
    }
}
