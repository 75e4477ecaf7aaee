//! Draws what tells the styles of dodge apart: trails, afterimages, a guard, a slam, a blink and an arc.

use super::deaths::DUST;
use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Sprite, Stain},
    maths::ramp,
    view::{
        context::ViewContext,
        effects::{particles::Emitter, timed::TimedEffects},
    },
};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::DodgeStyle,
    geometry::Shape,
    run::{Dodge, Event, Run},
};
use std::f32::consts::TAU;

/// The height of a leap's arc, in metres.
const LEAP_HEIGHT: f32 = 2.4;
/// The shares of a grab's clip at which the arms close, and at which the slam lands.
const GRAB_SHARE: f32 = 0.42;
const SLAM_SHARE: f32 = 0.78;
/// The seconds from a grab to its slam, and to the end of its clip. The rules deal the damage at the
/// grab, so the slam must follow at once.
const SLAM_SECONDS: f32 = 0.1;
const RECOVERED_SECONDS: f32 = 0.3;
/// The radius of a parry's guard, in metres.
const GUARD_RADIUS: f32 = 1.55;
/// How long a dodge's trail stays after it has ended, in seconds.
const TRAIL_SECONDS: f32 = 0.3;

/// Returns how far the frame lies in the hero's dodge, from 0 to 1.
fn progress(dodge: &Dodge, run: &Run, blend: f32) -> f32 {
    let played = (run.now() - dodge.began) as f32 - 1.0 + blend;
    (played / run.hero().dodge_profile(run.content()).duration as f32).clamp(0.0, 1.0)
}

/// Returns the progress of the dodge under way, if it is of this style.
fn progress_in(style: DodgeStyle, run: &Run, blend: f32) -> Option<f32> {
    let dodge = run.hero().dodge.as_ref()?;
    (self::style(run) == style).then(|| progress(dodge, run, blend))
}

pub(crate) fn style(run: &Run) -> DodgeStyle {
    run.hero().dodge_profile(run.content()).style
}

fn colour(run: &Run) -> Vec3 {
    run.content().heroes[run.hero().kind].dodge.colour.0.into()
}

/// Returns the point that the camera follows. It glides after a blink, so that the view doesn't jerk.
pub(crate) fn camera_target(hero: Vec2, run: &Run, blend: f32) -> Vec2 {
    let blink = run.hero().dodge.as_ref().zip(progress_in(DodgeStyle::Blink, run, blend));
    blink.map_or(hero, |(dodge, progress)| dodge.origin.lerp(hero, ramp(0.0, 1.0, progress)))
}

/// Returns the height of the hero's feet, in metres.
pub(crate) fn height(ctx: &ViewContext) -> f32 {
    progress_in(DodgeStyle::Leap, ctx.run, ctx.clock.blend)
        .map_or(0.0, |it| 4.0 * LEAP_HEIGHT * it * (1.0 - it))
}

/// Returns a factor on the hero's size, who swells into view after a blink.
pub(super) fn size(ctx: &ViewContext) -> f32 {
    progress_in(DodgeStyle::Blink, ctx.run, ctx.clock.blend).map_or(1.0, |it| ramp(-0.3, 0.3, it))
}

/// What a dodge leaves in the world for a moment.
#[derive(Clone, Copy)]
enum Mark {
    Footfall,
    Vanishing,
    Arrival,
    Clang,
    Slam,
}

/// The way that the latest dodge has come.
#[derive(Clone, Copy)]
struct Trail {
    from: Vec2,
    to: Vec2,
    /// How far the dodge has gone, from 0 to 1, and the seconds since it ended.
    progress: f32,
    age: f32,
}

#[derive(Default)]
pub(super) struct DodgeView {
    /// Each with the seconds that it lasts.
    afterimages: TimedEffects<(ModelInstance, f32)>,
    last_afterimage: Vec2,
    marks: TimedEffects<(Mark, Vec2)>,
    trail: Option<Trail>,
    /// The seconds since a monster was seized, until the clip has played out.
    grabbed: Option<f32>,
}

impl DodgeView {
    pub(super) fn update(&mut self, ctx: &mut ViewContext) {
        self.grabbed =
            self.grabbed.map(|it| it + ctx.clock.seconds).filter(|it| *it < RECOVERED_SECONDS);
        let (hero, style, colour) = (ctx.run.hero(), style(ctx.run), colour(ctx.run));
        let origin = hero.dodge.as_ref().map_or(hero.position, |dodge| dodge.origin);
        for event in ctx.events {
            match (event, style) {
                (Event::Dodge, DodgeStyle::Blink) => {
                    let puffs = Emitter::PUFFS.at_speed(6.0, 5.0);
                    ctx.particles.emit(puffs, ctx.relief.above(origin, 0.8), colour, 6);
                    ctx.particles.emit(
                        Emitter::STARS,
                        ctx.relief.above(hero.position, 1.0),
                        colour * 1.3,
                        8,
                    );
                    self.marks.add((Mark::Vanishing, origin));
                    self.marks.add((Mark::Arrival, hero.position));
                }
                (Event::Dodge, _) if is_step(ctx.run) => {
                    let petals = Emitter::LEAVES.scaled(0.9);
                    ctx.particles.emit(petals, ctx.relief.above(origin, 0.8), colour, 7);
                    self.marks.add((Mark::Footfall, origin));
                }
                (Event::Dodge, _) => {
                    self.grabbed = None;
                    ctx.particles.emit(
                        Emitter::PUFFS.scaled(0.7),
                        ctx.relief.above(origin, 0.2),
                        DUST,
                        6,
                    );
                }
                (Event::DodgeEnd, DodgeStyle::Leap) => {
                    let puffs = Emitter::PUFFS.scaled(0.8).at_speed(9.0, 1.0);
                    ctx.particles.emit(puffs, ctx.relief.above(hero.position, 0.2), DUST, 9);
                    self.marks.add((Mark::Footfall, hero.position));
                }
                (Event::PerfectDodge { .. }, DodgeStyle::Parry) => {
                    self.marks.add((Mark::Clang, hero.position));
                }
                (&Event::Grab { position, .. }, _) => {
                    let (place, chunks) =
                        (ctx.relief.above(position, 0.4), Emitter::CHUNKS.at_speed(6.0, 11.0));
                    ctx.particles.emit(chunks, place, DUST * 0.7, 12);
                    ctx.particles.emit(Emitter::PUFFS.at_speed(13.0, 1.5), place, DUST, 10);
                    self.grabbed = Some(0.0);
                    self.marks.add((Mark::Slam, position));
                }
                _ => {}
            }
        }
    }

    /// Returns the share of the clip `dodge` to show, if it is playing. A grab that has seized
    /// nothing only reaches out.
    pub(super) fn clip_share(&self, ctx: &ViewContext) -> Option<f32> {
        if let Some(age) = self.grabbed {
            let slam = (SLAM_SHARE - GRAB_SHARE) * (age / SLAM_SECONDS).min(1.0);
            let recovery = (1.0 - SLAM_SHARE) * ramp(SLAM_SECONDS, RECOVERED_SECONDS, age);
            return Some(GRAB_SHARE + slam + recovery);
        }
        let dodge = ctx.run.hero().dodge.as_ref().filter(|dodge| !dodge.has_grabbed)?;
        let progress = progress(dodge, ctx.run, ctx.clock.blend);
        let is_grab = style(ctx.run) == DodgeStyle::Grab;
        Some(if is_grab { GRAB_SHARE * ramp(-0.3, 1.0, progress).sqrt() } else { progress })
    }

    /// `body` is the hero's instance in this frame.
    pub(super) fn draw(&mut self, model_index: usize, body: ModelInstance, ctx: &mut ViewContext) {
        self.trail = self.trail.map(|it| Trail { age: it.age + ctx.clock.seconds, ..it });
        if let Some(dodge) = &ctx.run.hero().dodge {
            let progress = progress(dodge, ctx.run, ctx.clock.blend);
            if matches!(style(ctx.run), DodgeStyle::Roll | DodgeStyle::Leap) {
                let (from, to) = (dodge.origin, ctx.hero_position());
                self.trail = Some(Trail { from, to, progress, age: 0.0 });
            }
            if style(ctx.run) == DodgeStyle::Roll && !is_step(ctx.run) {
                draw_wheel(dodge, progress, ctx);
            }
            match style(ctx.run) {
                DodgeStyle::Parry => draw_guard(dodge, progress, ctx),
                DodgeStyle::Grab => draw_lunge(dodge, progress, ctx),
                DodgeStyle::Roll | DodgeStyle::Leap => self.leave_afterimage(dodge, body, ctx),
                DodgeStyle::Blink => {}
            }
        }
        self.trail = self.trail.filter(|it| it.age < TRAIL_SECONDS);
        if let Some(trail) = self.trail {
            draw_trail(trail, ctx);
        }
        self.afterimages.draw(ctx, |&(instance, seconds), age, ctx| {
            let left = (1.0 - age / seconds).max(0.0);
            ctx.draw_list.model(Layer::Ghost, model_index, instance.with_opacity(left));
            age < seconds
        });
        self.marks.draw(ctx, draw_mark);
    }

    /// Steps leave afterimages that glow and stay longer, so that a chain shows its path.
    fn leave_afterimage(&mut self, dodge: &Dodge, body: ModelInstance, ctx: &ViewContext) {
        let (ground, is_step, colour) = (ctx.hero_position(), is_step(ctx.run), colour(ctx.run));
        let (spacing, seconds) = if is_step { (1.3, 0.7) } else { (1.5, 0.3) };
        if ground.distance(self.last_afterimage) > spacing {
            let opacity = if dodge.is_perfect { 0.8 } else { 0.6 };
            self.afterimages.add((
                body.with_spirit_shading(colour).recoloured(colour, 1.0).with_opacity(opacity),
                seconds,
            ));
            self.last_afterimage = ground;
        }
    }
}

/// Whether the hero's dodge is a roll that chains.
fn is_step(run: &Run) -> bool {
    style(run) == DodgeStyle::Roll && run.content().heroes[run.hero().kind].dodge.chain > 1
}

/// Returns the vector in the plane of the screen that points at an angle from its right.
fn on_screen(angle: f32, ctx: &ViewContext) -> Vec3 {
    ctx.camera.right() * angle.cos() + ctx.camera.up() * angle.sin()
}

/// Draws a line of light that no monster hides.
fn overlay_stroke(from: Vec3, to: Vec3, radius: f32, opacity: f32, ctx: &mut ViewContext) {
    for (radius, colour) in [(radius * 2.2, colour(ctx.run)), (radius, Vec3::splat(1.3))] {
        let stroke = Billboard::new(Sprite::Stroke, from, radius, colour);
        ctx.draw_list.overlay_billboards.push(stroke.stretched_to(to).with_opacity(opacity));
    }
}

/// Draws a ribbon along the way of a roll or a step, and a row of beads along a leap's arc.
fn draw_trail(Trail { from, to, progress, age }: Trail, ctx: &mut ViewContext) {
    const BEADS: u32 = 9;
    let (left, colour) = (1.0 - age / TRAIL_SECONDS, colour(ctx.run));
    if style(ctx.run) == DodgeStyle::Leap {
        for share in (0..BEADS).map(|it| it as f32 / BEADS as f32).filter(|it| *it < progress) {
            let height = 0.6 + 4.0 * LEAP_HEIGHT * share * (1.0 - share);
            let place = ctx.relief.above(from.lerp(to, share / progress), height);
            let bead = Billboard::new(Sprite::Drop, place, (0.1 + 0.14 * share) * left, colour);
            ctx.draw_list.overlay_billboards.push(bead);
        }
        return;
    }
    let (tail, aside) = (to.lerp(from, left), (to - from).normalize_or_zero().perp());
    let (wide, thin) = ((0.0, 0.55, colour, 0.75), (0.0, 0.16, Vec3::splat(1.3), 1.0));
    let lines = [wide, thin, (0.7, 0.08, colour, 1.0), (-0.7, 0.08, colour, 1.0)];
    for (offset, radius, colour, opacity) in lines {
        let [head, tail] = [to, tail].map(|it| ctx.relief.above(it + aside * offset, 0.6));
        let line = Billboard::new(Sprite::Stroke, head, radius * left.sqrt(), colour);
        ctx.draw_list.overlay_billboards.push(line.trailing_to(tail).with_opacity(opacity * left));
    }
}

/// Draws two curls that spin round a rolling hero, who would otherwise be a shapeless ball.
fn draw_wheel(dodge: &Dodge, progress: f32, ctx: &mut ViewContext) {
    let centre = ctx.relief.above(ctx.hero_position(), 0.8);
    let spin = -dodge.direction.x.signum() * 1.5 * TAU * progress;
    for half in [0.0, TAU / 2.0] {
        let curl = Billboard::new(Sprite::Gust, centre, 1.7, colour(ctx.run) * 1.2);
        let opacity = ramp(1.0, 0.7, progress);
        ctx.draw_list.overlay_billboards.push(curl.rotated(spin + half).with_opacity(opacity));
    }
}

/// Draws a hexagon of light that snaps shut round the hero. It is brightest in the perfect window.
fn draw_guard(dodge: &Dodge, progress: f32, ctx: &mut ViewContext) {
    let profile = ctx.run.hero().dodge_profile(ctx.run.content());
    let (window, colour) = (profile.window as f32 / profile.duration as f32, colour(ctx.run));
    let keen = if dodge.is_perfect { 1.0 } else { ramp(window + 0.15, window, progress) };
    let (centre, opacity) = (
        ctx.relief.above(ctx.hero_position(), 1.2),
        (0.45 + 0.55 * keen) * ramp(1.0, 0.8, progress),
    );
    let radius = GUARD_RADIUS * (1.0 + 0.35 * ramp(0.15, 0.0, progress));
    let bubble = Billboard::new(Sprite::Bubble, centre, radius * 0.9, colour);
    ctx.draw_list.overlay_billboards.push(bubble.with_opacity(0.35 * opacity));
    for side in 0..6 {
        let [from, to] = [side, side + 1]
            .map(|corner| centre + on_screen((corner as f32 + 0.5) * TAU / 6.0, ctx) * radius);
        overlay_stroke(from, to, 0.05 + 0.04 * keen, opacity, ctx);
    }
    ctx.draw_list.point_light(ctx.hero_position(), 3.5, colour, 0.6 * opacity);
}

/// Draws the sweep of a grab's arms, and speed lines behind it.
fn draw_lunge(dodge: &Dodge, progress: f32, ctx: &mut ViewContext) {
    if dodge.has_grabbed {
        return;
    }
    let (apex, direction, left) = (ctx.hero_position(), dodge.direction, ramp(1.0, 0.6, progress));
    let colour = colour(ctx.run);
    let arms = Shape::Fan { apex, direction, radius: 1.9, half_angle: 1.1 };
    ctx.draw_list.blades(arms, 1, colour, 0.15 + 0.6 * progress);
    let behind = direction * apex.distance(dodge.origin).min(3.0);
    for (aside, height) in [(-0.55, 1.2), (0.0, 0.5), (0.55, 1.2)] {
        let head = apex + direction.perp() * aside;
        ctx.draw_list.trail(
            ctx.relief.above(head, height),
            ctx.relief.above(head - behind, height),
            0.16,
            colour,
            left,
        );
    }
}

fn draw_mark(&(mark, centre): &(Mark, Vec2), age: f32, ctx: &mut ViewContext) -> bool {
    let seconds = match mark {
        Mark::Clang | Mark::Vanishing | Mark::Arrival => 0.3,
        Mark::Footfall => 0.5,
        Mark::Slam => 1.3,
    };
    let colour = colour(ctx.run);
    let (progress, chest) = ((age / seconds).min(1.0), ctx.relief.above(centre, 1.2));
    let (left, circle) = (1.0 - progress, |radius| Shape::Circle { centre, radius });
    match mark {
        Mark::Footfall => {
            ctx.draw_list.decal(circle(1.5), DecalStyle::Ripple, colour, 0.9, progress)
        }
        Mark::Vanishing => {
            let half = ctx.camera.up() * (1.0 + 1.5 * progress);
            overlay_stroke(chest - half * left, chest + half, 0.2 * left, left, ctx);
        }
        Mark::Arrival => {
            let hoop =
                Billboard::new(Sprite::Hoop, chest, 1.0 + 1.4 * progress.sqrt(), colour * 1.3);
            ctx.draw_list.overlay_billboards.push(hoop.with_progress(progress));
            ctx.draw_list.decal(circle(2.6), DecalStyle::Rays, colour, 0.9, 0.2 + 0.8 * progress);
        }
        Mark::Clang => {
            for nth in 0..12 {
                let (ray, length) = (on_screen(nth as f32 * TAU / 12.0, ctx), [2.6, 1.3][nth % 2]);
                let [from, to] = [progress * progress, progress.powf(0.3)]
                    .map(|share| chest + ray * (GUARD_RADIUS + length * share));
                overlay_stroke(from, to, 0.09 * left, left.sqrt(), ctx);
            }
        }
        Mark::Slam => {
            let radius = 2.2 * ramp(0.0, 1.5 * SLAM_SECONDS, age);
            ctx.draw_list.stain(centre, radius, Stain::Cracks, colour, progress);
            let blow = (age / (3.0 * SLAM_SECONDS)).min(1.0);
            ctx.draw_list.decal(circle(3.5), DecalStyle::Rays, colour, 0.9, blow);
        }
    }
    age < seconds
}
