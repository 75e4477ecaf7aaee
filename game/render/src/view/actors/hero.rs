//! Draws the hero over everything else, and the riposte ring at the hero's feet.

use super::{
    animator::Animator,
    boss,
    dodge::{self, DodgeView},
    fall,
    flashes::Flash,
    hero_status, vitals,
};
use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Sprite},
    frame_input::Viewpoint,
    palette::{DANGER, DARK_OUTLINE, HERO_OUTLINE, PALE},
    view::context::ViewContext,
};
use glam::{Vec2, Vec3};
use gv_resources::models::{Model, Pose};
use gv_rules::{geometry::Shape, run::Event, time::seconds};

/// The turn speed, in radians a second.
const TURN_SPEED: f32 = 20.0;
/// The duration of a flinch, in seconds.
const FLINCH_SECONDS: f32 = 0.25;
/// The hero is drawn enlarged, so that the player never loses sight of them.
const SCALE: f32 = 1.16;
/// The hero leans back by this many radians and turns a little, so that the camera sees a face.
const LEAN: f32 = 0.45;
const TOWARD_CAMERA: f32 = 0.35;
/// The radius of the dark backdrop behind the hero, in metres.
const BACKDROP_RADIUS: f32 = 2.3;
/// The picture counts as busy with more monsters than this, beyond this zoom, or
/// once the player's effects have faded to this.
const BUSY_MONSTERS: usize = 50;
const BUSY_ZOOM: f32 = 1.08;
const BUSY_GLARE_SCALE: f32 = 0.8;
const POINTER_FADE_SECONDS: f32 = 0.15;
const PRAISE_SECONDS: f32 = 0.7;

#[derive(Default)]
pub(crate) struct HeroView {
    animator: Animator,
    /// The time in the running clip, in seconds. It advances with the distance covered.
    run_time: f32,
    is_turned_left: bool,
    /// The time until which the HUD praises a dodge, in the place of the arrow.
    praised_until: f32,
    hurt: Flash,
    /// How fully the arrow over the hero shows, from 0 to 1.
    pointer: f32,
    dodge: DodgeView,
}

impl HeroView {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        self.hurt.advance(ctx.clock.real_seconds);
        if ctx.accessibility.flashes
            && ctx.events.iter().any(|it| matches!(it, Event::HeroHit { .. }))
        {
            self.hurt.trigger();
        }
        self.dodge.update(ctx);
        let (hero, seconds) = (ctx.run.hero(), ctx.clock.seconds);
        let ground = ctx.hero_position();
        let look = ctx.run.hero_look();
        let (model_index, model, scale) = ctx.models.of(look, hero.radius);
        let (clip, pose) = self.pose(model, ctx);
        // A winner faces the camera, and jumps for joy.
        let jump = ctx.victory.map(|it| 0.8 * (5.0 * it).sin().abs());
        let feet = ctx.relief.above(ground, jump.unwrap_or(dodge::height(ctx)));
        // The hero shrinks less than the rest of the world as the camera widens.
        let unit = ctx.camera.zoom().max(1.0).sqrt();
        // A dodge shows its true direction. Otherwise a hero who runs up the screen is half turned.
        let side = Vec2::X * hero.facing.y.min(0.0) * if self.is_turned_left { 1.0 } else { -1.0 };
        let turn = if hero.dodge.is_some() {
            Vec2::ZERO
        } else {
            side + Vec2::Y * (TOWARD_CAMERA - 0.5 * hero.facing.y.min(0.0))
        };
        let facing = hero.facing + turn;
        if hero.facing.x.abs() > 0.1 {
            self.is_turned_left = hero.facing.x < 0.0;
        }
        // A fallen hero lies flat and across the screen, which shows the face.
        let (facing, lean) = match hero.is_dead() {
            true => (Vec2::new(0.94_f32.copysign(hero.facing.x), 0.34), 0.0),
            false if jump.is_some() => (Vec2::Y, LEAN),
            false => (facing, LEAN),
        };
        let instance = ModelInstance::new(feet, scale * SCALE * unit * dodge::size(ctx))
            .facing(self.animator.facing(facing, TURN_SPEED, seconds))
            .leaning(lean)
            .posed(self.animator.pose(clip, pose, seconds))
            .with_look(look)
            .with_fill_light(1.0);
        let is_perfect = hero.dodge.as_ref().is_some_and(|dodge| dodge.is_perfect);
        let colour = hero.effect_colour(ctx.run.content());
        let body = colour.map_or(instance, |it| instance.with_rim_light(it.0.into(), 0.35));
        // The hero keeps their own colours, or they would be lost on poison or on a telegraph.
        let drain = hero_status::drain_colour(ctx).filter(|_| !hero.is_dead());
        let body = drain.map_or(body, |it| body.with_rim_light(it, 0.6));
        let flinch = self.hurt.strength(FLINCH_SECONDS);
        let body = body.recoloured(DANGER, 0.25 * flinch).with_flash(0.3 * flinch);
        ctx.draw_list.model(Layer::Hero, model_index, body);
        let inner = if is_perfect { PALE * 1.25 } else { HERO_OUTLINE };
        let beat = vitals::warning(ctx);
        let (outer, width) = (
            DARK_OUTLINE.lerp(DANGER, beat),
            if hero.is_dead() { 0.04 } else { 0.1 + 0.08 * beat },
        );
        ctx.draw_list.outline(Layer::HeroOutline, model_index, instance, outer, width * unit);
        if !hero.is_dead() {
            ctx.draw_list.outline(Layer::HeroOutline, model_index, instance, inner, 0.04 * unit);
        }
        draw_contact_shadow(ground, facing, ctx);

        self.dodge.draw(model_index, instance, ctx);
        if hero.is_dead() {
            fall::draw_spirit((model_index, model, scale * SCALE), ground - facing * 0.5, ctx);
        } else {
            draw_riposte_ring(ground, ctx);
            draw_shield(feet, ctx);
            hero_status::draw(feet, ctx);
            self.draw_pointer(feet, model.height * scale * SCALE * unit, ctx);
            draw_backdrop(feet, ctx);
        }
    }

    /// Draws an arrow over the hero's head while the picture is busy.
    fn draw_pointer(&mut self, feet: Vec3, height: f32, ctx: &mut ViewContext) {
        let is_busy = ctx.camera.zoom() > BUSY_ZOOM
            || ctx.glare_scale < BUSY_GLARE_SCALE
            || ctx.run.monsters().len() > BUSY_MONSTERS;
        // The arrow would sit on the face of a boss that stands just behind the hero.
        let is_busy = is_busy && !boss::is_behind(ctx.hero_position(), ctx);
        if ctx.events.iter().any(|it| matches!(it, Event::PerfectDodge { .. })) {
            (self.praised_until, self.pointer) = (ctx.real_time + PRAISE_SECONDS, 0.0);
        }
        let is_busy = is_busy && ctx.real_time >= self.praised_until;
        let step = ctx.clock.seconds / POINTER_FADE_SECONDS;
        self.pointer = (self.pointer + if is_busy { step } else { -step }).clamp(0.0, 1.0);
        if self.pointer > 0.0 && ctx.viewpoint == Viewpoint::Hero && !ctx.is_fight_over() {
            let lift = 0.8 * height + 0.85 + 0.08 * (ctx.time * 4.0).sin();
            let (place, radius) = (feet + ctx.camera.up() * lift, 0.46 * ctx.camera.zoom());
            let arrow = Billboard::new(Sprite::Chevron, place, radius, Vec3::splat(1.1));
            // It comes before telegraphs and missiles, so that it hides none.
            ctx.draw_list.overlay_billboards.insert(0, arrow.with_opacity(self.pointer));
        }
    }

    fn pose(&mut self, model: &Model, ctx: &ViewContext) -> (&'static str, Pose) {
        let (hero, content) = (ctx.run.hero(), ctx.run.content());
        let once = |clip, share| (clip, model.pose(clip, share));
        let relative_speed =
            hero.velocity().length() / content.heroes[hero.kind].stats.speed.max(0.1);
        let flinch = hero
            .last_hit
            .map(|(tick, _)| ctx.since(tick) / FLINCH_SECONDS)
            .filter(|share| *share < 1.0 && model.has_clip("hit"));
        if hero.is_dead() {
            once("death", ctx.fall.seconds / model.seconds("death"))
        } else if ctx.victory.is_some() {
            ("idle", model.looped("idle", ctx.time))
        } else if let Some(share) = self.dodge.clip_share(ctx) {
            once("dodge", share)
        } else if let Some(share) = flinch {
            once("hit", share)
        } else if relative_speed > 0.05 {
            self.run_time += ctx.clock.seconds * relative_speed;
            ("move", model.looped("move", self.run_time))
        } else {
            ("idle", model.looped("idle", ctx.time))
        }
    }
}

/// The hero is drawn over the crowd and the effects, and would seem to hover without a shadow that is
/// too. It comes first among the overlays, so that it dims no warning.
fn draw_contact_shadow(ground: Vec2, facing: Vec2, ctx: &mut ViewContext) {
    let (middle, radius, reach) = if ctx.run.hero().is_dead() {
        (ground - facing * 0.4 - Vec2::Y * 0.15, 1.0, 0.7)
    } else {
        (ground, 0.62, 0.3)
    };
    let [left, right] = [-reach, reach].map(|it| ctx.relief.above(middle, 0.1) + Vec3::X * it);
    let shadow = Billboard::new(Sprite::Shade, left, radius, DARK_OUTLINE).stretched_to(right);
    ctx.draw_list.overlay_billboards.insert(0, shadow.with_opacity(1.2));
}

/// Darkens the background of the hero at night, in a perfect dodge, and amid many player effects.
fn draw_backdrop(feet: Vec3, ctx: &mut ViewContext) {
    let rolling =
        if ctx.run.hero().dodge.as_ref().is_some_and(|it| it.is_perfect) { 0.6 } else { 0.0 };
    let shade = Billboard::new(Sprite::Shade, feet + Vec3::Y * 1.3, BACKDROP_RADIUS, DARK_OUTLINE);
    let opacity = (0.5 * ctx.light.darkness + rolling + 1.0 - ctx.glare_scale).min(1.0);
    if opacity > 0.05 {
        ctx.draw_list.overlay_billboards.insert(0, shade.with_opacity(opacity));
    }
}

/// Draws the ring that fills as the riposte charges, and shines when it is ready.
fn draw_riposte_ring(centre: Vec2, ctx: &mut ViewContext) {
    let hero = ctx.run.hero();
    let waiting = seconds(hero.focus.riposte_ready.saturating_sub(ctx.run.now()));
    let charge = 1.0 - waiting / seconds(hero.riposte_charge(ctx.run.content())).max(0.01);
    let circle = |radius| Shape::Circle { centre, radius };
    if waiting == 0.0 {
        ctx.draw_list.decal(circle(1.7), DecalStyle::Pool, PALE, 0.6, 0.0);
    }
    let colour = if waiting == 0.0 { Vec3::new(0.9, 1.2, 1.3) } else { PALE };
    ctx.draw_list.overlay_decal(circle(1.0), DecalStyle::Ring, colour, 1.0, charge);
}

fn draw_shield(feet: Vec3, ctx: &mut ViewContext) {
    if ctx.run.hero().shield > 0.0 {
        ctx.draw_list.billboard(
            Billboard::new(Sprite::Bubble, feet + Vec3::Y * 0.95, 1.3, PALE).with_opacity(0.5),
        );
    }
}
