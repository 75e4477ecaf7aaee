//! Draws the shots that monsters can attack: towers, companions and decoys.

use super::{emit_player_particles, shot::LEAN};
use crate::{
    draw_list::{DecalStyle, Layer, ModelInstance},
    maths::{at_height, ramp},
    relief::Relief,
    view::{
        actors::{animator::Animator, displacement, flashes::Flash, horde::draw_hp_bar},
        context::ViewContext,
        effects::{particles::Emitter, timed::TimedEffects},
    },
};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use gv_resources::models::{Model, Pose};
use gv_rules::{
    content::{Delivery, Trigger},
    geometry::Shape,
    run::{Event, Motion, Shot},
    time::{Tick, seconds},
};
use std::{collections::BTreeMap, f32::consts::PI};

/// The durations of these movements, in seconds.
const ATTACK_SECONDS: f32 = 0.35;
const FLINCH_SECONDS: f32 = 0.25;
const LEAVE_SECONDS: f32 = 0.5;
/// The rules bite with no wind-up, so the clip `attack` starts at this share, just before its snap.
const ATTACK_START: f32 = 0.25;
/// How long a companion keeps running after its last step, in seconds. One that keeps pace with the
/// hero stops and starts in turn.
const RUN_ON_SECONDS: f32 = 0.12;
/// The turn speed, in radians a second.
const TURN_SPEED: f32 = 14.0;
/// The height at which a companion with no feet hovers, in metres.
const HOVER_HEIGHT: f32 = 1.7;
/// A hit is shown on an ally that is within this many metres of where it landed.
const HIT_TOLERANCE: f32 = 1.0;

/// The metres that an ally is drawn from the hero, another and a boss, and how quickly it steps aside.
const HERO_GAP: f32 = 2.5;
const ALLY_GAP: f32 = 2.0;
const BOSS_GAP: f32 = 1.8;
const SIDESTEP_RATE: f32 = 9.0;

/// Shots have no id, so an ally is known by when it began, its model, and its rank or its place.
type Key = (Tick, usize, u32);

#[derive(Default)]
pub(super) struct Allies {
    present: BTreeMap<Key, Ally>,
    leaving: TimedEffects<Figure>,
}

/// An ally as it was last drawn.
#[derive(Clone, Copy)]
struct Figure {
    model_index: usize,
    /// Where it is on the rules' plane, with its height above the ground in `y`.
    place: Vec3,
    scale: f32,
    facing: Vec2,
    pose: Pose,
    colour: Vec3,
    is_slain: bool,
}

impl Figure {
    fn position(&self, relief: &Relief) -> Vec3 {
        relief.above(self.place.xz(), self.place.y)
    }

    fn instance(&self, relief: &Relief) -> ModelInstance {
        ModelInstance::new(self.position(relief), self.scale)
            .facing(self.facing)
            .leaning(LEAN)
            .posed(self.pose)
            .with_spirit_shading(self.colour)
    }
}

#[derive(Default)]
struct Ally {
    figure: Option<Figure>,
    animator: Animator,
    hurt: Flash,
    /// The seconds that remain of its attack and of its run.
    attack_left: f32,
    run_left: f32,
    /// The tick of a companion's next bite, which changes when it bites.
    bites: Option<Tick>,
    most_hp: f32,
    /// The way from where it stands to where it is drawn.
    aside: Option<Vec2>,
}

impl Allies {
    pub(super) fn draw(&mut self, ctx: &mut ViewContext) {
        ctx.events.iter().for_each(|event| self.handle_event(event, ctx));
        let (run, mut absent) = (ctx.run, std::mem::take(&mut self.present));
        let mut taken = Vec::from_iter(run.bosses().map(|it| {
            (displacement::boss_place(it.position, ctx) - Vec2::Y * 1.5, it.radius + BOSS_GAP)
        }));
        taken.extend(&ctx.visible.clearings);
        let is_over = ctx.is_fight_over();
        for shot in run.shots().iter().filter(|_| !is_over) {
            let mark = match shot.motion {
                Motion::Following { rank, .. } => rank,
                Motion::Standing | Motion::Luring { .. } => shot.position.x.to_bits(),
                _ => continue,
            };
            let model = &shot.source.attack(run.content()).look.model;
            let key = (shot.began, ctx.models.or_ball(model, 1.0, 1.0).0, mark);
            let ally = absent.remove(&key).unwrap_or_default();
            self.present.entry(key).or_insert(ally).draw(shot, &mut taken, ctx);
        }
        absent.into_values().filter_map(|ally| ally.figure).for_each(|it| self.leaving.add(it));
        self.leaving.draw(ctx, draw_leaving);
    }

    fn handle_event(&mut self, event: &Event, ctx: &mut ViewContext) {
        match *event {
            Event::AllyHit { source, position, is_fatal } => {
                let colour = source.attack(ctx.run.content()).look.colour.0.into();
                let (emitter, count) =
                    if is_fatal { (Emitter::STARS, 12.0) } else { (Emitter::SPARKS, 5.0) };
                emit_player_particles(emitter, ctx.relief.above(position, 0.8), colour, count, ctx);
                if let Some(ally) = self.nearest(position, HIT_TOLERANCE) {
                    ally.hurt.trigger();
                    ally.figure.iter_mut().for_each(|figure| figure.is_slain = is_fatal);
                }
            }
            Event::Fire { source, position } => {
                let trigger = &source.attack(ctx.run.content()).trigger;
                if matches!(trigger, Trigger::During { .. })
                    && let Some(ally) = self.nearest(position, 0.01)
                {
                    ally.attack_left = ATTACK_SECONDS;
                }
            }
            _ => {}
        }
    }

    fn nearest(&mut self, position: Vec2, within: f32) -> Option<&mut Ally> {
        let distance = |it: &Ally| {
            Some(position.distance(it.figure?.place.xz() - it.aside.unwrap_or_default()))
        };
        (self.present.values_mut())
            .filter_map(|ally| Some((distance(ally)?, ally)))
            .filter(|(distance, _)| *distance <= within)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, ally)| ally)
    }
}

impl Ally {
    /// `taken` holds the circles that bosses, sites, characters and earlier allies keep clear.
    fn draw(&mut self, shot: &Shot, taken: &mut Vec<(Vec2, f32)>, ctx: &mut ViewContext) {
        self.advance(shot, ctx);
        let look = &shot.source.attack(ctx.run.content()).look;
        let (model_index, model, scale) = ctx.models.or_ball(&look.model, look.scale, 0.5);
        let (ground, age) = (self.place(shot, taken, ctx), ctx.since(shot.began));
        let (clip, pose) = self.pose(model, age);
        let flinch = self.hurt.strength(FLINCH_SECONDS);
        let flash = if ctx.accessibility.flashes { flinch } else { 0.0 };
        let figure = Figure {
            model_index,
            place: at_height(ground, 0.0),
            scale: scale * (1.0 - 0.2 * flinch),
            facing: Vec2::Y,
            pose: self.animator.pose(clip, pose, ctx.clock.seconds),
            colour: Vec3::from(look.colour.0).lerp(Vec3::splat(1.6), flash),
            is_slain: self.figure.is_some_and(|it| it.is_slain),
        };
        self.figure = Some(match shot.motion {
            Motion::Following { hp, .. } => self.draw_companion(figure, shot, model, hp, ctx),
            Motion::Luring { lure, .. } => draw_decoy(figure, shot, model, lure, ctx),
            _ => draw_tower(figure, shot, model, ctx),
        });
    }

    /// Allies may stand on one spot, or on the hero's. All but a decoy are drawn apart.
    fn place(&mut self, shot: &Shot, taken: &mut Vec<(Vec2, f32)>, ctx: &ViewContext) -> Vec2 {
        let ground = ctx.interpolate(shot.previous, shot.position);
        if matches!(shot.motion, Motion::Luring { .. }) {
            return ground;
        }
        let apart = |place: Vec2, &(other, gap): &(Vec2, f32)| {
            let offset = place - other;
            other + offset.normalize_or(Vec2::X) * offset.length().max(gap)
        };
        let chest = (ctx.hero_position() - Vec2::Y * 0.9, HERO_GAP);
        let once = |place| taken.iter().chain([&chest]).fold(place, apart);
        let wanted = (0..4).fold(ground, |place, _| once(place)) - ground;
        // A tower keeps the place that it got as it rose.
        let is_fixed = matches!(shot.motion, Motion::Standing);
        let wanted = self.aside.filter(|_| is_fixed).unwrap_or(wanted);
        let lag = (-SIDESTEP_RATE * ctx.clock.seconds).exp();
        let aside = *self.aside.insert(self.aside.map_or(wanted, |it| wanted.lerp(it, lag)));
        taken.push((ground + aside, ALLY_GAP));
        ground + aside
    }

    fn advance(&mut self, shot: &Shot, ctx: &ViewContext) {
        self.hurt.advance(ctx.clock.real_seconds);
        self.attack_left -= ctx.clock.seconds;
        self.run_left -= ctx.clock.seconds;
        if shot.position.distance_squared(shot.previous) > 1e-4 {
            self.run_left = RUN_ON_SECONDS;
        }
        if let Motion::Following { hp, bites, .. } = shot.motion {
            self.most_hp = self.most_hp.max(hp);
            if self.bites.replace(bites).is_some_and(|before| before != bites) {
                self.attack_left = ATTACK_SECONDS;
            }
        }
    }

    /// Returns how far its attack has gone, from 0 to 1, while it makes one.
    fn attack_progress(&self) -> Option<f32> {
        (self.attack_left > 0.0).then(|| 1.0 - self.attack_left / ATTACK_SECONDS)
    }

    fn pose(&self, model: &Model, age: f32) -> (&'static str, Pose) {
        if let Some(progress) = self.attack_progress().filter(|_| model.has_clip("attack")) {
            return (
                "attack",
                model.pose("attack", ATTACK_START + (1.0 - ATTACK_START) * progress),
            );
        }
        let clip = if self.run_left > 0.0 { "move" } else { "stand" };
        (clip, model.looped(clip, age))
    }

    fn draw_companion(
        &mut self,
        mut figure: Figure,
        shot: &Shot,
        model: &Model,
        hp: f32,
        ctx: &mut ViewContext,
    ) -> Figure {
        let (ground, age) = (figure.place.xz(), ctx.since(shot.began));
        figure.facing = self.animator.facing(shot.heading, TURN_SPEED, ctx.clock.seconds);
        figure.scale *= ramp(-0.1, 0.25, age);
        // A model that lacks a clip makes up for it by lunging and hopping as a whole.
        let lunge = self.attack_progress().map_or(0.0, |it| (it.sqrt() * PI).sin());
        let reach = if model.has_clip("attack") { 0.25 } else { 0.7 };
        let height = if model.is_centred {
            HOVER_HEIGHT + 0.15 * (age * 4.0).sin() - 0.6 * lunge
        } else if self.run_left > 0.0 && !model.has_clip("move") {
            0.25 * (age * 9.0).sin().abs()
        } else {
            0.0
        };
        figure.place = at_height(ground + figure.facing * reach * lunge, height);
        ctx.draw_list.ally(figure.model_index, figure.instance(ctx.relief));
        ctx.draw_list.blob_shadow(ground, 0.7 * model.radius * figure.scale);
        ctx.draw_list.point_light(ground, 2.2, figure.colour, 0.35);
        if 0.0 < hp && hp < self.most_hp {
            let top = figure.position(ctx.relief)
                + Vec3::Y * model.height * figure.scale
                + ctx.camera.up() * 0.5;
            draw_hp_bar(top, 0.35, hp / self.most_hp, figure.colour, ctx);
        }
        figure
    }
}

/// Draws a translucent figure, with ripples that run inward from as far as it lures.
fn draw_decoy(
    mut figure: Figure,
    shot: &Shot,
    model: &Model,
    lure: f32,
    ctx: &mut ViewContext,
) -> Figure {
    let (centre, age) = (shot.position, ctx.since(shot.began));
    figure.facing = Vec2::from_angle(0.5 * (age * 5.0).sin()).rotate(Vec2::Y);
    figure.scale *= 0.85 * ramp(-0.3, 0.1, age);
    figure.place.y = if model.is_centred { model.height * figure.scale } else { 0.0 };
    ctx.draw_list.model(
        Layer::Ghost,
        figure.model_index,
        figure.instance(ctx.relief).with_opacity(0.7),
    );
    let (colour, circle) = (figure.colour, |radius| Shape::Circle { centre, radius });
    let (call, left) = ((age * 1.2).fract(), 1.0 - ctx.progress(shot.began, shot.ends));
    let opacity = 0.45 * (call * PI).sin();
    ctx.draw_list.decal(circle(lure * (1.0 - 0.8 * call)), DecalStyle::Plain, colour, opacity, 0.0);
    ctx.draw_list.decal(circle(1.2), DecalStyle::Ring, colour, 0.8, left);
    ctx.draw_list.point_light(centre, 3.0, colour, 0.5);
    figure
}

/// Draws a tower that rises from the ground, and sinks back when its time is up.
fn draw_tower(mut figure: Figure, shot: &Shot, model: &Model, ctx: &mut ViewContext) -> Figure {
    let (centre, age, scale) = (figure.place.xz(), ctx.since(shot.began), figure.scale);
    let left = seconds(shot.ends - shot.began) - age;
    let visibility = ramp(0.0, 0.15, age) * ramp(-0.05, 0.1, left);
    // A tower that was struck down has run out early, and topples instead of sinking.
    if !figure.is_slain {
        figure.place.y = (visibility - 1.0) * model.height * scale;
    }
    ctx.draw_list.ally(figure.model_index, figure.instance(ctx.relief));
    ctx.draw_list.blob_shadow(centre, scale * visibility);

    // Show the area in which the hero must stand to get the tower's benefit.
    let content = ctx.run.content();
    let id = &shot.source.attack(content).id;
    for benefit in shot.source.owner.attacks(content) {
        if matches!(benefit.delivery, Delivery::Hero)
            && matches!(&benefit.trigger, Trigger::During { by, .. } if by.eq_ignore_ascii_case(id))
        {
            let (area, colour) = (
                Shape::Circle { centre: shot.position, radius: benefit.reach },
                benefit.look.colour.0.into(),
            );
            ctx.draw_list.decal(area, DecalStyle::Glow, colour, 0.6 * visibility, 0.0);
        }
    }
    figure
}

/// An ally that has gone fades away, and one that was slain falls on its side as it does.
fn draw_leaving(figure: &Figure, age: f32, ctx: &mut ViewContext) -> bool {
    let progress = (age / LEAVE_SECONDS).min(1.0);
    let fall = if figure.is_slain { ramp(0.0, 0.5, progress) } else { 0.0 };
    let height = if figure.place.y < 0.0 {
        figure.place.y - 4.0 * progress
    } else {
        figure.place.y * (1.0 - fall) + 0.3 * fall
    };
    let turn = Quat::from_rotation_y(figure.facing.x.atan2(figure.facing.y));
    let instance = Figure { place: figure.place.with_y(height), ..*figure }
        .instance(ctx.relief)
        .rotated(turn * Quat::from_rotation_z(fall * PI / 2.0))
        .with_opacity(0.8 * ramp(1.0, if figure.is_slain { 0.4 } else { -0.2 }, progress));
    ctx.draw_list.model(Layer::Ghost, figure.model_index, instance);
    age < LEAVE_SECONDS
}
