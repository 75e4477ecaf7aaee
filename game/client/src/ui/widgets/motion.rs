//! Menu animations. Each is a function of the screen's age in seconds, and nothing pulses faster
//! than once a second. Text is never made taller, since Fyrox would rasterise its font at each scale.

use super::widget::Widget;
use fyrox::core::color::Color;
use glam::Vec2;
use std::f32::consts::TAU;

/// Rises from 0 to 1 over `seconds`, with a cubic ease-out.
pub(crate) fn ease_out(age: f32, seconds: f32) -> f32 {
    1.0 - (1.0 - (age / seconds).clamp(0.0, 1.0)).powi(3)
}

/// Rises from 0 to 1 over `seconds`, and is slow at both ends.
pub(crate) fn ease_in_out(age: f32, seconds: f32) -> f32 {
    let share = (age / seconds).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Returns a sine wave between -1 and 1.
pub(crate) fn wave(age: f32, period: f32) -> f32 {
    (TAU * age / period).sin()
}

/// How far a card rises while it has the focus.
pub(crate) const LIFT: f32 = 10.0;

/// Slides the `nth` card in from below, and raises it if it has the focus.
pub(crate) fn slide_in(card: Widget, nth: usize, is_in_focus: bool, age: f32) {
    const STAGGER: f32 = 0.04;
    const SECONDS: f32 = 0.22;
    let progress = ease_out(age - nth as f32 * STAGGER, SECONDS);
    let lift = if is_in_focus { LIFT } else { 0.0 };
    card.set_offset(Vec2::Y * ((1.0 - progress) * 140.0 - lift).round(), 0.0);
    card.set_opacity(progress * 2.0);
}

pub(crate) fn bob(widget: Widget, height: f32, age: f32) {
    widget.set_offset(Vec2::Y * height * wave(age, 2.4), 0.0);
}

/// Moves each item to and fro by at most `reach`, out of step with the others.
pub(crate) fn sway(items: Widget, reach: Vec2, period: f32, age: f32) {
    for (nth, item) in items.items().enumerate() {
        let age = age + nth as f32 * 0.37 * period;
        item.set_offset(reach * Vec2::new(wave(age, period), wave(age, period * 0.63)), 0.0);
    }
}

pub(crate) fn spin(rays: Widget, age: f32) {
    rays.set_rotation_and_scale(age * 0.2, 1.0);
}

/// Swells a marker and shrinks it again, to draw the eye.
pub(crate) fn throb(marker: Widget, age: f32) {
    marker.set_rotation_and_scale(0.0, 1.0 + 0.3 * wave(age, 1.0));
}

/// Rotates and pulses each star, with a different phase for each.
pub(crate) fn twinkle(stars: Widget, age: f32) {
    for (nth, star) in stars.items().enumerate() {
        star.set_rotation_and_scale(age * 0.6, 0.55 + 0.45 * wave(age + nth as f32 * 0.71, 1.9));
    }
}

/// The age at which an unlock is revealed, which is that of its sound's chord.
const REVEAL_AGE: f32 = 0.52;

/// Grows a picture as a dark shape, and then lets it burst into colour.
pub(crate) fn reveal(picture: Widget, age: f32) {
    let since = age - REVEAL_AGE;
    let scale = match since < 0.0 {
        true => 0.5 + 0.35 * ease_out(age, REVEAL_AGE),
        false => 1.12 - 0.12 * ease_out(since, 0.45),
    };
    picture.set_rotation_and_scale(0.0, scale);
    picture.set_tint(Color::BLACK.lerp(Color::WHITE, ease_out(since, 0.15)));
}

/// Fades in what comes with a revealed picture.
pub(crate) fn follow_reveal(widget: Widget, age: f32) {
    widget.set_opacity(ease_out(age - REVEAL_AGE, 0.3));
}

/// Swells an icon and lets it settle, `age` seconds after what it stands for has acted. Returns how
/// much of that is left, from 1 to 0.
pub(crate) fn pop(icon: Widget, age: f32) -> f32 {
    const SECONDS: f32 = 0.6;
    let strength = 1.0 - ease_out(age, SECONDS);
    icon.set_rotation_and_scale(0.0, 1.0 + 0.45 * strength);
    strength
}

/// Like [`pop`], with a glow that fades meanwhile.
pub(crate) fn pulse(icon: Widget, glow: Widget, age: f32) {
    let strength = pop(icon, age);
    glow.show(strength > 0.0).set_opacity(strength * 1.5);
}
