//! Draws living bosses, with their entrances, their changes of phase and the edges of their ground.

use super::{animator::Animator, deaths::DUST, displacement, horde, monster_attacks, reactions};
use crate::{
    camera::Camera,
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Shading, Sprite, Stain},
    maths::ramp,
    palette::{DANGER, WARNING},
    view::{context::ViewContext, effects::particles::Emitter},
};
use glam::{Vec2, Vec3};
use gv_resources::models::Model;
use gv_rules::{
    content::{self, Action},
    geometry::Shape,
    run::{AttackPhase, Event, Monster},
    time::Tick,
};
use std::{collections::BTreeMap, f32::consts::TAU};

/// The turn speed, in radians a second.
const TURN_SPEED: f32 = 12.0;
/// A boss is turned a little toward the camera, so that its face shows from the side too.
const TOWARD_CAMERA: f32 = 0.9;
/// Beyond this slope it turns away from the camera only a little more.
const PROFILE: f32 = 0.9;
/// The radians by which it leans back.
pub(super) const LEAN: f32 = 0.36;
/// How long the ground stays cracked after an entrance, in seconds.
const CRACKS_SECONDS: f32 = 3.0;
/// How long a boss glows at the start of a phase, in seconds.
const NEW_FORM_SECONDS: f32 = 0.9;

/// The distance between the posts at the edge of the duel area, in metres.
const POST_SPACING: f32 = 1.5;
const MAX_POSTS: f32 = 1_000.0;

/// Returns the index, the model and the scale of a monster in a phase. A phase that has no model keeps
/// the last one.
pub(super) fn model_in_phase<'a>(
    definition: &content::Monster,
    phase: u32,
    ctx: &ViewContext<'a>,
) -> (usize, &'a Model, f32) {
    let begun = definition.boss.iter().flat_map(|boss| (2..=phase).filter_map(|it| boss.phase(it)));
    let asset =
        begun.map(|it| &it.model).rfind(|it| it.is_some()).unwrap_or(&definition.look.model);
    ctx.models.or_ball(asset, definition.look.scale, definition.radius)
}

/// Whether a boss stands between the camera and a place on the ground.
pub(super) fn hides(place: Vec2, ctx: &ViewContext) -> bool {
    ctx.visible.bosses.iter().any(|&(kind, position, phase)| {
        let (_, model, scale) = model_in_phase(&ctx.run.content().monsters[kind], phase, ctx);
        let (offset, depth) = (position - place, Camera::occluded_depth(model.height * scale));
        offset.x.abs() < 0.8 * model.radius * scale && (0.0..1.5 * depth).contains(&offset.y)
    })
}

/// Whether a boss stands close behind a place, so that what is drawn above that place lies on it.
pub(super) fn is_behind(place: Vec2, ctx: &ViewContext) -> bool {
    ctx.run.bosses().any(|it| it.position.distance(place - Vec2::Y * 3.0) < it.radius + 2.0)
}

/// A view for each living boss, by its serial number.
#[derive(Default)]
pub(crate) struct BossViews(BTreeMap<u32, BossView>);

impl BossViews {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        let run = ctx.run;
        ctx.visible.bosses.clear();
        self.0.retain(|serial, _| run.bosses().any(|boss| boss.serial == *serial));
        run.bosses().for_each(|boss| self.0.entry(boss.serial).or_default().draw(boss, ctx));
    }
}

#[derive(Default)]
struct BossView {
    animator: Animator,
    is_turned_left: bool,
}

impl BossView {
    /// A boss is known by its face, so it shows its back only while it charges that way.
    fn shown_facing(&mut self, boss: &Monster, ctx: &ViewContext) -> Vec2 {
        // It keeps its side while the hero is straight behind it, or it would spin to and fro.
        if boss.facing.x.abs() > 0.3 {
            self.is_turned_left = boss.facing.x < 0.0;
        }
        let attacks = &ctx.run.content().monsters[boss.kind].attacks;
        let is_charging = (boss.attack.as_ref()).is_some_and(|it| {
            it.phase == AttackPhase::Act
                && matches!(
                    attacks[it.pattern].action,
                    Action::Lunge { .. } | Action::Charge { .. }
                )
        });
        let facing = boss.facing + Vec2::Y * TOWARD_CAMERA;
        let shortfall = facing.x.abs() * PROFILE - facing.y;
        if is_charging || shortfall < 0.0 {
            facing
        } else {
            Vec2::new(if self.is_turned_left { -1.0 } else { 1.0 }, PROFILE - 0.25 * shortfall)
        }
    }

    fn draw(&mut self, boss: &Monster, ctx: &mut ViewContext) {
        let (definition, seconds) = (&ctx.run.content().monsters[boss.kind], ctx.clock.seconds);
        let phase = boss.boss_state.as_ref().map_or(1, |boss_state| boss_state.phase);
        ctx.visible.bosses.push((boss.kind, displacement::boss_place(boss.position, ctx), phase));
        let (model_index, model, scale) = model_in_phase(definition, phase, ctx);
        let (ground, (clip, pose)) =
            (ctx.interpolate(boss.previous, boss.position), horde::pose(boss, model, ctx));
        let ground = displacement::boss_place(ground, ctx);
        let feet = ctx.relief.above(ground, 0.0);
        // It shows a new form from the front, and so it gloats over a fallen hero.
        let is_changing = phase > 1 && ctx.run.now() <= boss.risen;
        let facing = if is_changing || ctx.run.hero().is_dead() {
            Vec2::Y
        } else {
            self.shown_facing(boss, ctx)
        };
        // Leaning back, it would cover a hero who stands behind it.
        let behind = ground - ctx.hero_position();
        let covers =
            ramp(0.0, 2.5, behind.y) * ramp(10.0, 7.0, behind.y) * ramp(5.0, 2.5, behind.x.abs());
        let instance = ModelInstance::new(feet, scale)
            .facing(self.animator.facing(facing, TURN_SPEED, seconds))
            .leaning(LEAN * (1.0 - 0.6 * covers))
            .posed(self.animator.pose(clip, pose, seconds));
        // A boss is large and is hit constantly, so its hit flash is faint.
        let mut instance =
            horde::with_monster_look(instance, boss, 0.3, ctx).with_shading(Shading::Elite);
        if boss.boss_state.as_ref().is_some_and(|boss_state| boss_state.is_enraged) {
            instance = instance.with_rim_light(DANGER, 1.0);
        }
        if let Some((phase, boss_state)) =
            boss.phase(ctx.run.content()).zip(boss.boss_state.as_ref())
        {
            // The new form comes out of a silhouette of light, which hides the change of model.
            let glow = ramp(NEW_FORM_SECONDS, 0.1, ctx.since(boss_state.phase_began));
            instance = instance.recoloured(phase.entrance.colour.0.into(), 0.6 * glow);
        }
        ctx.draw_list.outline(
            Layer::Outline,
            model_index,
            instance,
            DANGER.lerp(WARNING, 0.5),
            0.1,
        );
        ctx.draw_list.model(Layer::Outlined, model_index, instance);
        ctx.draw_list.model(Layer::TelegraphMask, model_index, instance);
        ctx.draw_list.blob_shadow(ground, boss.radius * 1.9);
        reactions::draw_shield(boss, feet, model.height * scale, ctx);
        monster_attacks::draw_telegraph(boss, ctx);
        if let Some((traits, boss_state)) = definition.boss.as_ref().zip(boss.boss_state.as_ref()) {
            let entrance = traits.phase(phase).map_or(&traits.entrance, |it| &it.entrance);
            let colour = entrance.colour.0.into();
            ctx.draw_list.point_light(ground, boss.radius * 4.0, colour, 0.35);
            draw_duel_boundary(boss_state.altar, colour, ctx);
            draw_leash(boss_state.altar, colour, ctx);
            if phase > 1 {
                draw_phase_change(boss, boss_state.phase_began, colour, ctx);
            } else if boss.risen > boss.born && ctx.since(boss.risen) < CRACKS_SECONDS {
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
    let colour = colour.lerp(Vec3::ONE, 0.35);
    for outward in spokes(radius) {
        let post = altar + outward * radius;
        let strength = boundary_strength(post, ctx);
        if strength > 0.0 {
            let direction = outward.perp();
            let lane =
                Shape::Lane { start: post, direction, length: POST_SPACING, half_width: 0.16 };
            ctx.draw_list.decal(lane, DecalStyle::Plain, colour, 0.7 * strength, 0.0);
            ctx.draw_list.trail(
                ctx.relief.above(post, 0.1),
                ctx.relief.above(post, 2.2),
                0.2,
                colour,
                0.8 * strength,
            );
        }
    }
}

/// A boundary matters only where the hero may cross it, and elsewhere it would pass for an attack.
fn boundary_strength(place: Vec2, ctx: &ViewContext) -> f32 {
    ramp(8.0, 3.0, place.distance(ctx.hero_position()))
}

/// Returns the directions of the posts around a circle.
fn spokes(radius: f32) -> impl Iterator<Item = Vec2> {
    let count = (TAU * radius / POST_SPACING).min(MAX_POSTS) as u32;
    (0..count).map(move |nth| Vec2::from_angle(TAU * nth as f32 / count as f32))
}

/// Draws a faint dashed line around the ground that the boss never leaves.
fn draw_leash(altar: Vec2, colour: Vec3, ctx: &mut ViewContext) {
    let radius = ctx.run.content().rules.bosses.leash;
    for outward in spokes(radius) {
        let (start, direction) = (altar + outward * radius, outward.perp());
        let strength = boundary_strength(start, ctx);
        if strength > 0.0 {
            let dash =
                Shape::Lane { start, direction, length: 0.6 * POST_SPACING, half_width: 0.13 };
            ctx.draw_list.decal(dash, DecalStyle::Plain, colour, 0.55 * strength, 0.0);
        }
    }
}

/// The old form bursts apart, light gathers in the new one, and a wave goes out as it acts again.
fn draw_phase_change(boss: &Monster, began: Tick, colour: Vec3, ctx: &mut ViewContext) {
    const WAVE_SECONDS: f32 = 0.8;
    let (centre, age, after) = (boss.position, ctx.since(began), ctx.since(boss.risen));
    let (chest, circle) = (ctx.relief.above(centre, 1.6 * boss.radius), |radii: f32| {
        Shape::Circle { centre, radius: boss.radius * radii }
    });
    if ctx
        .events
        .iter()
        .any(|it| matches!(*it, Event::BossPhase { monster, .. } if monster == boss.kind))
    {
        let content = ctx.run.content();
        let debris = content.races[content.monsters[boss.kind].race.id()].debris.0.into();
        ctx.particles.emit(Emitter::CHUNKS.scaled(2.6).at_speed(13.0, 14.0), chest, debris, 40);
        ctx.particles.emit(
            Emitter::SPARKS.scaled(1.5).at_speed(40.0, 16.0),
            chest,
            colour * 1.5,
            60,
        );
    }
    for (age, radii) in [(age, 11.0), (after, 7.0)] {
        if age > 0.0 && age < WAVE_SECONDS {
            ctx.draw_list.decal(circle(radii), DecalStyle::Ripple, colour, 1.0, age / WAVE_SECONDS);
        }
    }
    let progress = ctx.progress(began, boss.risen);
    if progress < 1.0 {
        let strength = ramp(1.0, 0.7, progress);
        ctx.draw_list.decal(circle(7.5), DecalStyle::Rays, colour, 0.7 * strength, 0.3);
        ctx.draw_list.decal(circle(3.2), DecalStyle::Swirl, colour * 1.2, strength, 0.0);
        ctx.draw_list.point_light(centre, boss.radius * 9.0, colour, strength);
        // A bubble shows that it can't be hurt meanwhile.
        let radius = 2.6 * boss.radius;
        let bubble = Billboard::new(
            Sprite::Bubble,
            ctx.camera.nearer(chest + Vec3::Y * 0.5, radius),
            radius,
            colour,
        );
        ctx.draw_list.billboard(bubble.with_opacity(0.45 * strength));
        let sparks = ctx.particles.round_randomly(40.0 * ctx.clock.seconds);
        ctx.particles.emit(Emitter::SPARKS.at_speed(14.0, 24.0), chest, colour * 1.5, sparks);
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
        ctx.particles.emit(emitter, ctx.relief.above(centre, 0.6), colour, count);
    }
}
