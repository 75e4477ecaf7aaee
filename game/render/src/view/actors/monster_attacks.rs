//! Draws monsters' attacks: telegraphs, projectiles and impacts.

use super::{deaths::DUST, displacement};
use crate::{
    draw_list::{Billboard, Layer, ModelInstance, Sprite, Stain},
    maths::{at_height, ramp},
    palette::DANGER,
    view::{
        context::ViewContext,
        effects::{particles::Emitter, timed::TimedEffects},
    },
};
use glam::{FloatExt, Quat, Vec2, Vec3};
use gv_rules::{
    content::{self, Action, Id, Motif, Pattern},
    geometry::{Shape, sunflower},
    run::{AttackPhase, AttackState, Event, Missile, Monster},
};
use std::f32::consts::FRAC_PI_2;

const EMBER: Vec3 = Vec3::new(1.0, 0.6, 0.2);
const THREAT_OUTLINE: Vec3 = Vec3::new(0.16, 0.01, 0.03);
/// The durations of an impact's decal, of its erupting models and of its cracks, in seconds.
const IMPACT_SECONDS: f32 = 0.4;
const ERUPTION_SECONDS: f32 = 0.7;
const CRACKS_SECONDS: f32 = 1.8;
/// The distance between the models that erupt along a lane, in metres.
const ERUPTION_SPACING: f32 = 1.7;
const MAX_ERUPTIONS: u32 = 80;
/// The share of a wind-up after which a thrown object is in the air.
const THROWN_AT: f32 = 0.55;
/// Four times the height of its arc, in metres.
const THROW_ARC: f32 = 9.0;
/// The length of a missile's tail, in metres.
const TAIL_LENGTH: f32 = 1.7;
const MIN_MISSILE_SIZE: f32 = 0.3;
/// A beam is drawn from this many metres out, so that it doesn't cover its boss.
const BEAM_START: f32 = 2.2;
/// How far the flame round a missile reaches beyond it, in metres. That is less than a hero's radius.
const FLAME_MARGIN: f32 = 0.17;

struct Impact {
    monster: Id<content::Monster>,
    pattern: usize,
    shape: Shape,
}

#[derive(Default)]
pub(crate) struct MonsterAttackView {
    impacts: TimedEffects<Impact>,
}

impl MonsterAttackView {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        for event in ctx.events {
            let Event::Release { monster, pattern, shape } = *event else { continue };
            if let Shape::Circle { centre, radius } = shape {
                let (place, count) =
                    (ctx.relief.above(centre, 0.5), (4.0 * radius).min(24.0) as usize);
                let particles = &mut *ctx.particles;
                particles.emit(
                    Emitter::SPARKS.at_speed(radius * 5.0, 8.0),
                    place,
                    EMBER * 1.4,
                    2 * count,
                );
                particles.emit(
                    Emitter::PUFFS.scaled(1.5).at_speed(radius * 5.0, 2.0),
                    place,
                    DUST,
                    count,
                );
                particles.emit(Emitter::CHUNKS.scaled(1.5), place, DUST * 0.6, count);
                let action = &ctx.run.content().monsters[monster].attacks[pattern].action;
                if matches!(action, Action::Blast { explodes: true, blinks: false, .. }) {
                    particles.emit(
                        Emitter::FLAMES.scaled(1.3).at_speed(radius * 4.5, 6.0),
                        place,
                        EMBER,
                        2 * count,
                    );
                }
            }
            self.impacts.add(Impact { monster, pattern, shape });
        }
        self.impacts.draw(ctx, draw_impact);
        if !ctx.is_fight_over() {
            ctx.run.missiles().iter().for_each(|missile| draw_missile(missile, ctx));
        }
    }
}

pub(super) fn draw_telegraph(monster: &Monster, ctx: &mut ViewContext) {
    // The rules stand still once a run is over, so a warning would hang there for ever.
    let Some(attack) = monster.attack.as_ref().filter(|_| !ctx.is_fight_over()) else { return };
    let pattern = &ctx.run.content().monsters[monster.kind].attacks[attack.pattern];
    let progress = ctx.progress(attack.began, attack.ends);
    for shape in attack.shapes() {
        match (attack.phase, &pattern.action) {
            (AttackPhase::WindUp | AttackPhase::Act, &Action::Beam { length, .. }) => {
                draw_beam(attack, shape, length, progress, ctx)
            }
            // A boss's lanes start outside its body, or a ring of shots would hide it.
            (AttackPhase::WindUp, Action::Shot { .. }) => {
                let mut shape = shape;
                if let Shape::Lane { start, direction, .. } = &mut shape {
                    *start +=
                        *direction * monster.radius * if monster.is_boss() { 1.4 } else { 0.0 };
                }
                ctx.draw_list.telegraph(shape, 1.0, progress);
            }
            (AttackPhase::WindUp, action) => {
                ctx.draw_list.telegraph(shape, 1.0, progress);
                if let (Shape::Circle { centre, radius }, false) = (shape, monster.is_boss()) {
                    draw_link(monster, centre, radius, progress, ctx);
                }
                if matches!(action, Action::Blast { thrown: true, .. }) && progress > THROWN_AT {
                    draw_thrown(
                        monster,
                        pattern,
                        shape,
                        (progress - THROWN_AT) / (1.0 - THROWN_AT),
                        ctx,
                    );
                }
            }
            (AttackPhase::Act, Action::Charge { .. }) => ctx.draw_list.telegraph(shape, 0.7, 1.0),
            _ => {}
        }
    }
}

/// Draws an arc of dots from a monster to a circle that it aims at from afar, to show whose it is.
fn draw_link(monster: &Monster, centre: Vec2, radius: f32, progress: f32, ctx: &mut ViewContext) {
    const DOT_SPACING: f32 = 0.55;
    let start = displacement::shown_place(monster, ctx);
    let length = start.distance(centre);
    if length < radius + 1.5 {
        return;
    }
    let ends = [ctx.relief.above(start, 1.2), ctx.relief.above(centre, 0.3)];
    let at = |share: f32| ends[0].lerp(ends[1], share) + Vec3::Y * share * (1.0 - share) * length;
    let dots = (length / DOT_SPACING).min(24.0).ceil();
    for nth in 1..dots as u32 {
        let share = (nth as f32 + (2.0 * ctx.time).fract()) / dots;
        let dot = Billboard::new(Sprite::Drop, at(share), 0.07 + 0.07 * share, DANGER);
        ctx.draw_list.overlay_billboards.push(dot.with_opacity(ramp(0.0, 0.2, progress)));
    }
}

/// Draws the beam, and a fainter telegraph of the arc that it has yet to sweep.
fn draw_beam(attack: &AttackState, line: Shape, reach: f32, progress: f32, ctx: &mut ViewContext) {
    let Shape::Lane { start, direction, length, half_width } = line else { return };
    let middle = Vec2::from_angle(attack.sweep / 2.0).rotate(direction);
    ctx.draw_list.telegraph(
        Shape::Fan {
            apex: start,
            direction: middle,
            radius: reach,
            half_angle: attack.sweep.abs() / 2.0,
        },
        0.55,
        0.0,
    );
    let (source, end) = (
        ctx.relief.above(start + direction * length.min(BEAM_START), 1.6),
        ctx.relief.above(start + direction * length, 0.4),
    );
    if attack.phase == AttackPhase::WindUp {
        ctx.draw_list.telegraph(line, 1.0, progress);
        ctx.draw_list.spark(source, 1.8 * progress, EMBER, 0.9);
    } else {
        // The ray takes the place of the telegraph's fill, and is drawn over the crowd as that is.
        ctx.draw_list.telegraph(line, 0.55, 1.0);
        let ray = Billboard::new(Sprite::Ray, end, 1.8 * half_width, EMBER * 1.2);
        let flares = [(source, 0.7), (end, 1.4)].map(|(place, size)| {
            Billboard::new(Sprite::Star, place, size, EMBER * 1.3).rotated(5.0 * ctx.time)
        });
        ctx.draw_list.overlay_billboards.push(ray.stretched_to(source));
        ctx.draw_list.overlay_billboards.extend(flares);
        ctx.draw_list.line_light(start, start + direction * length, 4.0, DANGER, 1.0);
        let sparks = ctx.particles.round_randomly(ctx.clock.seconds * 120.0);
        ctx.particles.emit(Emitter::SPARKS.at_speed(9.0, 9.0), end, EMBER * 1.4, sparks);
    }
}

/// Draws a projectile over everything else, with a light below it and a dark outline that separates
/// it from any telegraph.
fn draw_threat(model: usize, instance: ModelInstance, ground: Vec2, ctx: &mut ViewContext) {
    ctx.draw_list.outline(Layer::ThreatOutline, model, instance, THREAT_OUTLINE, 0.075);
    ctx.draw_list.model(Layer::Threat, model, instance);
    ctx.draw_list.point_light(ground, 2.4, DANGER, 0.8);
}

fn draw_thrown(
    thrower: &Monster,
    pattern: &Pattern,
    target: Shape,
    flown: f32,
    ctx: &mut ViewContext,
) {
    let (model_index, model, scale) =
        ctx.models.or_ball(&pattern.look.model, pattern.look.scale, 0.5);
    let ground = (thrower.position + thrower.facing * thrower.radius).lerp(target.origin(), flown);
    let (path, start) = (target.origin() - thrower.position, 3.0 * thrower.radius);
    let [from, to] = [thrower.position, target.origin()].map(|it| ctx.relief.footing(it));
    let height = (1.0 - flown) * (start + THROW_ARC * flown) + 0.5;
    let instance = ModelInstance::new(at_height(ground, from.lerp(to, flown) + height), scale)
        .with_altitude(height);
    // What is long flies point first, and what is round tumbles.
    let instance = if model.radius > 1.6 * model.height {
        let fall = start + THROW_ARC * (2.0 * flown - 1.0);
        instance.facing(path).pitched(fall.atan2(path.length()))
    } else {
        instance.rotated(Quat::from_rotation_x(flown * 6.0))
    };
    draw_threat(model_index, instance.with_fill_light(1.0).recoloured(DANGER, 0.25), ground, ctx);
    ctx.draw_list.blob_shadow(ground, scale);
}

fn draw_missile(missile: &Missile, ctx: &mut ViewContext) {
    let look = &ctx.run.content().monsters[missile.monster].attacks[missile.pattern].look;
    let (model_index, model, scale) =
        ctx.models.or_ball(&look.model, look.scale * missile.radius, missile.radius);
    let (ground, heading) =
        (ctx.interpolate(missile.previous, missile.position), missile.velocity.normalize_or_zero());
    let position = ctx.relief.afloat(ground) + Vec3::Y * 0.7;
    // It grows as it leaves a boss's body, or a volley would hide the boss. No hero can stand there.
    let inside =
        |boss: &Monster| ramp(0.5 * boss.radius, 1.4 * boss.radius, boss.position.distance(ground));
    let size = ctx.run.bosses().map(inside).fold(1.0, f32::min).max(MIN_MISSILE_SIZE);
    let instance = ModelInstance::new(position, scale * size)
        .facing(heading)
        .posed(model.looped("idle", ctx.time));
    draw_threat(model_index, instance.with_ember_shading(), ground, ctx);
    // Only a missile is a comet with a dark edge, so that no spark passes for one in any colours.
    let radius = (missile.radius + FLAME_MARGIN) * size;
    let comet = Billboard::new(Sprite::Missile, position, radius, DANGER);
    let tail = position - at_height(heading, 0.0) * TAIL_LENGTH * size * size;
    ctx.draw_list.overlay_billboards.push(comet.stretched_to(tail));
    ctx.draw_list.blob_shadow(ground, missile.radius * 1.2);
}

fn draw_impact(impact: &Impact, age: f32, ctx: &mut ViewContext) -> bool {
    let pattern = &ctx.run.content().monsters[impact.monster].attacks[impact.pattern];
    let progress = (age / IMPACT_SECONDS).min(1.0);
    let look = &pattern.look;
    // These actions continue after their release, so they get a decal only if their look has a
    // motif.
    let lasts =
        matches!(pattern.action, Action::Shot { .. } | Action::Charge { .. } | Action::Beam { .. });
    let has_blades = look.blades > 0 && matches!(impact.shape, Shape::Fan { .. });
    if progress < 1.0 && has_blades {
        ctx.draw_list.blades(impact.shape, look.blades as u8, EMBER, progress);
    }
    if progress < 1.0 && (look.motif != Motif::Plain || !(lasts || has_blades)) {
        ctx.draw_list.decal(impact.shape, look.motif.into(), EMBER, 1.0, progress);
    }
    if let Shape::Circle { centre, radius } = impact.shape {
        ctx.draw_list.stain(
            centre,
            radius * 0.9,
            Stain::Cracks,
            EMBER,
            (age / CRACKS_SECONDS).min(1.0),
        );
        ctx.draw_list.point_light(centre, radius * 1.8, EMBER, 1.0 - progress);
    }
    if let Some((model_index, model)) =
        ctx.models.find(&pattern.look.model).filter(|_| age < ERUPTION_SECONDS)
    {
        let scale = pattern.look.scale * ramp(0.0, 0.08, age) * ramp(ERUPTION_SECONDS, 0.35, age);
        for place in eruptions(&pattern.action, impact.shape) {
            // A missile's model points forward, and so is stood on its tail.
            let instance = ModelInstance::new(ctx.relief.above(place, 0.0), scale)
                .rotated(Quat::from_rotation_y(place.x * 7.0))
                .pitched(if model.is_centred { -FRAC_PI_2 } else { 0.0 });
            ctx.draw_list.model(
                Layer::Plain,
                model_index,
                instance.posed(model.looped("idle", age)).with_fill_light(0.8),
            );
        }
    }
    age < CRACKS_SECONDS
}

/// Returns the points at which an attack's model erupts from the ground. A projectile has none.
fn eruptions(action: &Action, shape: Shape) -> Vec<Vec2> {
    match (action, shape) {
        (Action::Shot { .. } | Action::Blast { thrown: true, .. }, _) => Vec::new(),
        (_, Shape::Circle { centre, .. }) => vec![centre],
        (_, Shape::Lane { start, direction, length, .. }) => {
            let count = (length / ERUPTION_SPACING).max(1.0) as u32;
            let step = direction * ERUPTION_SPACING.min(length);
            (1..=count).map(|nth| start + step * nth as f32).collect()
        }
        (_, Shape::Fan { apex, direction, radius, .. }) => {
            let spacing = ERUPTION_SPACING.max(radius * 0.36);
            let all = (2..MAX_ERUPTIONS).map(|nth| apex + sunflower(nth, spacing));
            let inside: Vec<_> = all.filter(|place| shape.contains(*place)).collect();
            if inside.is_empty() { vec![apex + direction * radius / 2.0] } else { inside }
        }
    }
}
