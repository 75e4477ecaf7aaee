//! Draws what monsters do for themselves and each other: their reactions and their shields.

use crate::{
    draw_list::{Billboard, DecalStyle, Sprite},
    maths::{above, ramp},
    view::{
        context::ViewContext,
        effects::{particles::Emitter, timed::TimedEffects},
    },
};
use glam::{Vec2, Vec3};
use gv_rules::{
    geometry::Shape,
    run::{Event, Monster},
};

/// A monster's shield is lilac, since pale blue is the hero's.
const SHIELD: Vec3 = Vec3::new(0.95, 0.75, 1.0);
const REACTION_SECONDS: f32 = 0.7;
/// A crowd of healers shows only this many reactions at a time.
const MAX_REACTIONS: usize = 8;

/// Draws a bubble round a monster that has a shield. `height` is that of its model, in metres.
#[inline]
pub(super) fn draw_shield(monster: &Monster, ground: Vec2, height: f32, ctx: &mut ViewContext) {
    if monster.shield() > 0.0 {
        let radius = (1.4 * monster.radius).max(0.5 * height);
        // It is moved toward the camera, or the body would hide its middle.
        let place = ctx.camera.nearer(above(ground, 0.5 * height), radius);
        let bubble = Billboard::new(Sprite::Bubble, place, radius, SHIELD);
        // A large bubble is fainter, since it covers telegraphs too.
        ctx.draw_list.billboard(bubble.with_opacity(0.8 / radius.clamp(1.0, 2.5)));
    }
}

/// The place, the radius and the colour of each reaction that is showing.
#[derive(Default)]
pub(crate) struct ReactionView(TimedEffects<(Vec2, f32, Vec3)>);

impl ReactionView {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        for event in ctx.events {
            let Event::MonsterReaction { monster, reaction, position } = *event else { continue };
            let monster = &ctx.run.content().monsters[monster];
            let reaction = &monster.reactions[reaction];
            let (radius, colour) =
                (reaction.radius.max(2.0 * monster.radius), reaction.colour.0.into());
            if self.0.len() < MAX_REACTIONS && ctx.camera.sees(position, radius, 2.0) {
                let stars = Emitter::STARS.at_speed(2.0 * radius, 9.0);
                ctx.particles.emit_throttled(stars, above(position, monster.radius), colour, 8.0);
                self.0.add((position, radius, colour));
            }
        }
        self.0.draw(ctx, |&(centre, radius, colour), age, ctx| {
            let progress = (age / REACTION_SECONDS).min(1.0);
            let (left, circle) = (ramp(1.0, 0.3, progress), Shape::Circle { centre, radius });
            ctx.draw_list.decal(circle, DecalStyle::Ripple, colour, 0.8, progress);
            ctx.draw_list.point_light(centre, radius * 1.2, colour, 0.6 * left);
            // The column shows which monster of a crowd it was.
            ctx.draw_list.trail(above(centre, 1.0), above(centre, 6.0), 0.45 * left, colour, left);
            age < REACTION_SECONDS
        });
    }
}
