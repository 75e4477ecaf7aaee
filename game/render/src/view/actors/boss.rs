//! Draws living bosses, with their entrances and the edges of their duel areas.

use super::{animator::Animator, deaths::DUST, horde, monster_attacks, reactions};
use crate::{
    draw_list::{DecalStyle, Layer, ModelInstance, Stain},
    maths::{above, ramp},
    palette::{DANGER, WARNING},
    view::{context::ViewContext, effects::particles::Emitter},
};
use glam::{Vec2, Vec3};
use gv_rules::{geometry::Shape, run::Monster};
use std::{collections::BTreeMap, f32::consts::TAU};

/// The turn speed, in radians a second.
const TURN_SPEED: f32 = 12.0;
/// A boss is turned a little toward the camera, so that its face shows from the side too.
const TOWARD_CAMERA: f32 = 0.5;
/// How long the ground stays cracked after an entrance, in seconds.
const CRACKS_SECONDS: f32 = 3.0;

/// The distance between the posts at the edge of the duel area, in metres.
const POST_SPACING: f32 = 1.5;
const MAX_POSTS: f32 = 1_000.0;

/// A view for each living boss, by its serial number.
#[derive(Default)]
pub(crate) struct BossViews(BTreeMap<u32, BossView>);

impl BossViews {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        let run = ctx.run;
        self.0.retain(|serial, _| run.bosses().any(|boss| boss.serial == *serial));
        run.bosses().for_each(|boss| self.0.entry(boss.serial).or_default().draw(boss, ctx));
    }
}

#[derive(Default)]
struct BossView {
    animator: Animator,
}

impl BossView {
    fn draw(&mut self, boss: &Monster, ctx: &mut ViewContext) {
        let (definition, seconds) = (&ctx.run.content().monsters[boss.kind], ctx.clock.seconds);
        let (model_index, model, scale) = ctx.models.of(&definition.look, boss.radius);
        let (ground, (clip, pose)) =
            (ctx.interpolate(boss.previous, boss.position), horde::pose(boss, model, ctx));
        let instance = ModelInstance::new(above(ground, 0.0), scale)
            .facing(self.animator.facing(
                boss.facing + Vec2::Y * TOWARD_CAMERA,
                TURN_SPEED,
                seconds,
            ))
            .leaning()
            .posed(self.animator.pose(clip, pose, seconds));
        // A boss is large and is hit constantly, so its hit flash is faint.
        let mut instance = horde::with_monster_look(instance, boss, 0.3, ctx).with_fill_light(0.9);
        if boss.boss_state.as_ref().is_some_and(|boss_state| boss_state.is_enraged) {
            instance = instance.with_rim_light(DANGER, 1.0);
        }
        ctx.draw_list.outline(
            Layer::EliteOrBossOutline,
            model_index,
            instance,
            DANGER.lerp(WARNING, 0.35),
            0.08,
        );
        ctx.draw_list.model(Layer::EliteOrBoss, model_index, instance);
        ctx.draw_list.blob_shadow(ground, boss.radius * 1.9);
        reactions::draw_shield(boss, ground, model.height * scale, ctx);
        monster_attacks::draw_telegraph(boss, ctx);
        if let Some((traits, boss_state)) = definition.boss.as_ref().zip(boss.boss_state.as_ref()) {
            let colour = traits.entrance.colour.0.into();
            ctx.draw_list.point_light(ground, boss.radius * 4.0, colour, 0.35);
            draw_duel_boundary(boss_state.altar, colour, ctx);
            if boss.risen > boss.born && ctx.since(boss.risen) < CRACKS_SECONDS {
                draw_entrance(boss, boss_state.altar, colour, ctx);
            }
        }
    }
}

/// Draws a fence of light at the edge of the duel area, beyond which boss and hero ignore each
/// other. It is made of short pieces, since one ring would be a decal many times the size of the
/// screen.
fn draw_duel_boundary(altar: Vec2, colour: Vec3, ctx: &mut ViewContext) {
    let radius = ctx.run.content().rules.bosses.duel_distance;
    let (count, colour) =
        ((TAU * radius / POST_SPACING).min(MAX_POSTS) as u32, colour.lerp(Vec3::ONE, 0.35));
    for outward in (0..count).map(|nth| Vec2::from_angle(TAU * nth as f32 / count as f32)) {
        let post = altar + outward * radius;
        if ctx.camera.sees(post, POST_SPACING, 2.0) {
            let direction = outward.perp();
            let lane =
                Shape::Lane { start: post, direction, length: POST_SPACING, half_width: 0.22 };
            ctx.draw_list.decal(lane, DecalStyle::Plain, colour * 1.2, 1.0, 0.0);
            ctx.draw_list.trail(above(post, 0.1), above(post, 2.2), 0.2, colour, 0.8);
        }
    }
}

/// The ground cracks and throws up stones, and a last wave goes out as the boss stands.
fn draw_entrance(boss: &Monster, centre: Vec2, colour: Vec3, ctx: &mut ViewContext) {
    let (risen, after) = (ctx.progress(boss.born, boss.risen), ctx.since(boss.risen));
    let circle = |radii: f32| Shape::Circle { centre, radius: boss.radius * radii };
    let reach = boss.radius * 5.0 * ramp(-0.3, 0.6, risen);
    ctx.draw_list.stain(centre, reach, Stain::Cracks, colour, after / CRACKS_SECONDS);
    if risen == 1.0 {
        return ctx.draw_list.decal(
            circle(10.0),
            DecalStyle::Ripple,
            colour,
            1.0,
            (after / 0.8).min(1.0),
        );
    }
    let strength = ramp(0.0, 0.1, risen) * ramp(1.0, 0.7, risen);
    ctx.draw_list.decal(
        circle(5.0),
        DecalStyle::Runes,
        colour * 1.3,
        1.0,
        0.15 + 0.85 * risen.powi(4),
    );
    ctx.draw_list.decal(circle(7.0), DecalStyle::Rays, colour, 0.5 * strength, 0.3);
    ctx.draw_list.point_light(centre, boss.radius * 9.0, colour, strength);
    ctx.draw_list.column(centre, boss.radius * 1.9, colour, 0.7 * strength);
    for (emitter, colour, rate) in [
        (Emitter::SPARKS.at_speed(16.0, 22.0), colour * 1.5, 60.0),
        (Emitter::CHUNKS.scaled(1.8).at_speed(8.0, 13.0), DUST * 0.7, 22.0),
        (Emitter::PUFFS.scaled(1.5).at_speed(26.0, 0.5), DUST, 16.0),
    ] {
        let count = ctx.particles.round_randomly(rate * ctx.clock.seconds);
        ctx.particles.emit(emitter, above(centre, 0.6), colour, count);
    }
}
