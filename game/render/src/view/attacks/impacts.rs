//! Draws the moment at which one of the hero's attacks strikes a monster.

use super::element;
use crate::{
    draw_list::{Billboard, Sprite},
    maths::{at_height, ramp},
    view::{context::ViewContext, effects::timed::TimedEffects},
};
use glam::{Vec2, Vec3};
use gv_rules::content::AttackLook;

const IMPACT_SECONDS: f32 = 0.26;
/// A blow on a whole crowd shows on only this many of them.
const MAX_IMPACTS: usize = 5;

#[derive(Clone, Copy)]
struct Impact {
    place: Vec3,
    /// The direction in which the blow went on.
    heading: Vec2,
    size: f32,
    colour: Vec3,
}

#[derive(Default)]
pub(super) struct Impacts(TimedEffects<Impact>);

impl Impacts {
    /// `radius` is the victim's. A heavy hit is one that is critical or kills.
    pub(super) fn add(
        &mut self,
        look: &AttackLook,
        (victim, radius): (Vec2, f32),
        is_heavy: bool,
        ctx: &mut ViewContext,
    ) {
        if self.0.len() >= MAX_IMPACTS || !ctx.camera.sees(victim, radius, 1.0) {
            return;
        }
        let heading = (victim - ctx.hero_position()).normalize_or(Vec2::X);
        let struck = ctx.relief.above(victim - heading * radius * 0.6, 0.4 + radius);
        // It is moved toward the camera, or the crowd would hide it.
        let place = ctx.camera.nearer(struck, radius + 1.0);
        let size = if is_heavy { 1.15 } else { 0.8 } * ctx.glare_scale.sqrt();
        element::scatter(look, struck, 3.0 * size, ctx);
        self.0.add(Impact { place, heading, size, colour: look.colour.0.into() });
    }

    /// A star snaps open and shrinks, while three streaks fly on past the victim.
    pub(super) fn draw(&mut self, ctx: &mut ViewContext) {
        self.0.draw(ctx, |&Impact { place, heading, size, colour }, age, ctx| {
            let progress = (age / IMPACT_SECONDS).min(1.0);
            let star = Billboard::new(Sprite::Star, place, size * ramp(0.8, 0.1, progress), colour);
            ctx.draw_list.billboard(star.rotated(heading.to_angle()));
            for (turn, reach) in [(-0.55, 1.7), (0.0, 2.4), (0.55, 1.7)] {
                let ray = at_height(Vec2::from_angle(turn).rotate(heading), 0.2) * reach * size;
                let [head, tail] =
                    [progress.sqrt(), progress * progress].map(|it| place + ray * it);
                ctx.draw_list.trail(
                    head,
                    tail,
                    0.16 * size,
                    colour * 1.2,
                    ramp(1.0, 0.6, progress),
                );
            }
            age < IMPACT_SECONDS
        });
    }
}
