//! The particles and flames by which each element is known: in flight, in a burst and at a hit.

use super::emit_player_particles;
use crate::{
    draw_list::{Billboard, Sprite},
    view::{context::ViewContext, effects::particles::Emitter},
};
use glam::Vec3;
use gv_rules::content::{AttackLook, Element};

/// The particles that a shot sheds in a second, and that a burst throws for each metre of radius.
const SHED_RATE: f32 = 9.0;
const BURST_DENSITY: f32 = 2.5;
const MAX_BURST: f32 = 10.0;

fn emitter(element: Element) -> Option<Emitter> {
    Some(match element {
        Element::Plain => return None,
        Element::Fire => Emitter::FLAMES.scaled(0.7),
        Element::Frost => Emitter::FLAKES,
        Element::Poison => Emitter::BUBBLES,
        Element::Shock => Emitter::BOLTS,
        Element::Earth => Emitter::CHUNKS,
        Element::Water => Emitter::DROPS,
        Element::Wind => Emitter::GUSTS,
        Element::Leaf => Emitter::LEAVES.scaled(0.85),
        Element::Light => Emitter::STARS.scaled(0.8),
    })
}

/// Emits `count` of a look's particles, after `adjust` has set how they are thrown.
fn emit(
    look: &AttackLook,
    place: Vec3,
    count: f32,
    adjust: impl FnOnce(Emitter) -> Emitter,
    ctx: &mut ViewContext,
) {
    if let Some(emitter) = emitter(look.element) {
        emit_player_particles(adjust(emitter), place, look.colour.0.into(), count, ctx);
    }
}

/// Whether a look is drawn as flames, which is so for fire that has no model.
pub(super) fn is_flame(look: &AttackLook) -> bool {
    look.element == Element::Fire && look.model.is_none()
}

/// Draws a flame that stands on `foot`. Each `phase` flickers differently.
pub(super) fn flame(look: &AttackLook, foot: Vec3, size: f32, phase: f32, ctx: &mut ViewContext) {
    let place = foot + ctx.camera.up() * 0.6 * size;
    let flame = Billboard::new(Sprite::Flame, place, size, look.colour.0.into());
    ctx.draw_list.billboard(flame.with_progress(phase));
}

/// Throws a few particles from where an attack begins or hits.
pub(super) fn scatter(look: &AttackLook, place: Vec3, count: f32, ctx: &mut ViewContext) {
    emit(look, place, count, |it| it, ctx);
}

/// Leaves slow, small particles behind a shot, for one frame.
pub(super) fn shed(look: &AttackLook, place: Vec3, ctx: &mut ViewContext) {
    let count = SHED_RATE * ctx.clock.seconds * ctx.glare_scale;
    emit(look, place, count, |it| it.scaled(0.8).hastened(0.35), ctx);
}

/// Throws particles out to about the edge of a burst.
pub(super) fn burst(look: &AttackLook, place: Vec3, radius: f32, ctx: &mut ViewContext) {
    let count = (BURST_DENSITY * radius).min(MAX_BURST);
    emit(look, place, count, |it| it.scaled(1.2).spreading((3.0 * radius).min(16.0)), ctx);
}

/// Lets particles rise from an area that lasts, for one frame.
pub(super) fn linger(look: &AttackLook, place: Vec3, radius: f32, ctx: &mut ViewContext) {
    let count = radius.min(4.0) * ctx.clock.seconds;
    emit(look, place, count, |it| it.spreading((3.0 * radius).min(12.0)), ctx);
}
