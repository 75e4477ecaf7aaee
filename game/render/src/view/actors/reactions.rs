//! Draws what monsters do for themselves and each other: their reactions and their shields.

use crate::{
    draw_list::{Billboard, DecalStyle, ModelInstance, Sprite},
    maths::{hash3, ramp},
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
const GETTING_UP_SECONDS: f32 = 0.9;
/// A crowd of healers shows only this many reactions at a time.
const MAX_REACTIONS: usize = 8;

/// About this many ordinary monsters have a bubble. More would be a foam that hides the fight.
const MAX_BUBBLES: f32 = 5.0;

/// Shows an ordinary monster's shield as a rim light. In a crowd only some get a bubble too, and a
/// hash picks the same ones in every frame.
#[inline]
pub(super) fn with_shield(
    instance: ModelInstance,
    monster: &Monster,
    feet: Vec3,
    height: f32,
    ctx: &mut ViewContext,
) -> ModelInstance {
    if monster.shield() <= 0.0 {
        return instance;
    }
    if hash3(!monster.serial)[1].abs() * ctx.visible.shielded as f32 <= MAX_BUBBLES {
        draw_shield(monster, feet, height, ctx);
    }
    instance.with_rim_light(SHIELD, 0.6)
}

/// Draws a bubble round a monster that has a shield. `height` is that of its model, in metres.
#[inline]
pub(super) fn draw_shield(monster: &Monster, feet: Vec3, height: f32, ctx: &mut ViewContext) {
    if monster.shield() > 0.0 {
        let radius = (1.4 * monster.radius).max(0.5 * height);
        // It is moved toward the camera, or the body would hide its middle.
        let place = ctx.camera.nearer(feet + Vec3::Y * 0.5 * height, radius);
        let bubble = Billboard::new(Sprite::Bubble, place, radius, SHIELD);
        // A large bubble is fainter, since it covers telegraphs too.
        ctx.draw_list.billboard(bubble.with_opacity(0.55 / radius.clamp(1.0, 2.5)));
    }
}

/// The place, the radius and the colour of each reaction that is showing.
#[derive(Default)]
pub(crate) struct ReactionView(TimedEffects<(Vec2, f32, Vec3)>);

impl ReactionView {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        let step = ctx.clock.seconds / GETTING_UP_SECONDS;
        ctx.visible.getting_up.retain(|_, share| {
            *share += step;
            *share < 1.0
        });
        for (index, event) in ctx.events.iter().enumerate() {
            let Event::MonsterReaction { monster, reaction, position } = *event else { continue };
            let revived = revived_at(position, &ctx.events[..index], ctx);
            let monster = &ctx.run.content().monsters[monster];
            let reaction = &monster.reactions[reaction];
            let (radius, colour) =
                (reaction.radius.max(2.0 * monster.radius), reaction.colour.0.into());
            if !ctx.camera.sees(position, radius, 2.0) {
                continue;
            }
            let place = ctx.relief.above(position, monster.radius);
            if let Some(serial) = revived {
                // A whole crowd may get up at once, so this is quieter than other reactions.
                ctx.visible.getting_up.insert(serial, 0.0);
                ctx.particles.emit_throttled(Emitter::BUBBLES, place, colour * 1.3, 5.0);
            } else if self.0.len() < MAX_REACTIONS {
                let emitter = if reaction.heals() {
                    Emitter::CROSSES.at_speed(3.6 * radius, 3.0)
                } else {
                    Emitter::STARS.at_speed(2.0 * radius, 9.0)
                };
                ctx.particles.emit_throttled(emitter, place, colour, 10.0);
                self.0.add((position, radius, colour));
            }
        }
        self.0.draw(ctx, |&(centre, radius, colour), age, ctx| {
            let progress = (age / REACTION_SECONDS).min(1.0);
            let (left, circle) = (ramp(1.0, 0.3, progress), Shape::Circle { centre, radius });
            ctx.draw_list.decal(circle, DecalStyle::Ripple, colour, 0.8, progress);
            ctx.draw_list.point_light(centre, radius * 1.2, colour, 0.6 * left);
            // The column shows which monster of a crowd it was.
            ctx.draw_list.trail(
                ctx.relief.above(centre, 1.0),
                ctx.relief.above(centre, 6.0),
                0.45 * left,
                colour,
                left,
            );
            age < REACTION_SECONDS
        });
    }
}

/// Returns the serial of an ordinary monster that took a fatal hit at a place, and yet lives.
fn revived_at(place: Vec2, earlier: &[Event], ctx: &ViewContext) -> Option<u32> {
    let serial = earlier.iter().rev().find_map(|event| match *event {
        Event::MonsterHit { serial, position, is_kill: true, .. } if position == place => {
            Some(serial)
        }
        _ => None,
    })?;
    let monsters = ctx.run.monsters();
    let index = monsters.binary_search_by_key(&serial, |it| it.serial).ok()?;
    (!monsters[index].is_boss()).then_some(serial)
}
