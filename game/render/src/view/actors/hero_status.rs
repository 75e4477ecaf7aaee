//! Shows the status effects that the hero bears: bubbles for what drains HP, snowflakes for what
//! slows, and rising arrows for the rest.

use crate::{
    draw_list::{Billboard, Sprite},
    maths::ramp,
    palette::DANGER,
    view::context::ViewContext,
};
use glam::Vec3;
use gv_rules::content::{Effect, Modifier};
use std::f32::consts::PI;

const NIGHT_DRAIN: Vec3 = Vec3::new(0.45, 0.3, 1.0);
/// At most this many effects show, each with this many marks.
const MAX_SHOWN: usize = 2;
const MARKS: usize = 2;

fn colour_of(effect: &Effect) -> Option<Vec3> {
    effect.colour.map(|it| it.0.into())
}

fn effects<'a>(ctx: &ViewContext<'a>) -> impl Iterator<Item = &'a Effect> + use<'a> {
    let run = ctx.run;
    run.hero().effects().map(|(id, _)| &run.content().effects[id])
}

/// Returns the colour of what is draining the hero's HP, if anything is.
pub(super) fn drain_colour(ctx: &ViewContext) -> Option<Vec3> {
    let draining = effects(ctx).find(|it| it.damage.at(1) > 0.0);
    let night = (ctx.run.night_drain() > 0.0).then_some(NIGHT_DRAIN);
    draining.map(|it| colour_of(it).unwrap_or(DANGER)).or(night)
}

pub(super) fn draw(feet: Vec3, ctx: &mut ViewContext) {
    let harmless = effects(ctx).filter(|it| it.damage.at(1) == 0.0).filter_map(|it| {
        let slows = it.modifiers.iter().any(Modifier::slows);
        Some((if slows { Sprite::Flake } else { Sprite::Chevron }, colour_of(it)?))
    });
    let mut shown = Vec::from_iter(drain_colour(ctx).map(|it| (Sprite::Bubble, it)));
    for mark in harmless {
        if shown.len() < MAX_SHOWN && !shown.contains(&mark) {
            shown.push(mark);
        }
    }
    for (rank, (sprite, colour)) in shown.into_iter().enumerate() {
        for nth in 0..MARKS {
            let cycles = ctx.time * 0.9 + nth as f32 / MARKS as f32 + rank as f32 * 0.11;
            let side = if (cycles as usize + nth).is_multiple_of(2) { 1.0 } else { -1.0 };
            let (life, aside) = (cycles.fract(), side * (1.0 + 0.22 * rank as f32));
            let (rise, size, angle) = match sprite {
                Sprite::Flake => (1.0 - life, 0.32, 2.0 * life),
                Sprite::Chevron => (life, 0.2, PI),
                _ => (life, 0.3, 0.0),
            };
            let place = feet + ctx.camera.right() * aside + ctx.camera.up() * (0.3 + 1.9 * rise);
            let size = size * ramp(0.0, 0.2, life) * ramp(1.0, 0.8, life);
            ctx.draw_list.vitals.push(Billboard::new(sprite, place, size, colour).rotated(angle));
        }
    }
}
