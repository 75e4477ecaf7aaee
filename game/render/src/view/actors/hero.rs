//! The hero, who is drawn over everything, and the ring at the hero's feet.

use super::{animator::Animator, flashes::Flash};
use crate::{
    draw_list::{Form, Glow, Layer, Placement, Style},
    maths::above,
    palette::{DANGER, PALE},
    view::{
        effects::{fleeting::Fleeting, particles::Spray},
        stage::Stage,
    },
};
use glam::{Vec2, Vec3};
use gv_resources::models::{Model, Pose};
use gv_rules::{
    geometry::Shape,
    run::Event,
    time::{seconds, ticks},
};

/// Radians a second.
const TURNING: f32 = 20.0;
/// Seconds.
const FLINCH: f32 = 0.25;
const AFTERIMAGE: f32 = 0.35;
/// Metres between afterimages.
const AFTERIMAGE_SPACING: f32 = 0.9;
/// Larger than life, as the one thing that must never be lost.
const STATURE: f32 = 1.18;
/// Metres around the hero in which a busy fight is dimmed.
const CLEARING: f32 = 2.3;
/// Bubbles a second from a hero whose HP are being drained.
const BUBBLING: f32 = 14.0;
const NIGHT: Vec3 = Vec3::new(0.45, 0.3, 1.0);
const INK: Vec3 = Vec3::new(0.05, 0.08, 0.25);

#[derive(Default)]
pub(crate) struct HeroView {
    animator: Animator,
    /// Seconds of the running clip, which follows the distance covered.
    stride: f32,
    seconds_dead: f32,
    hurt: Flash,
    afterimages: Fleeting<Placement>,
    last_afterimage: Vec2,
}

impl HeroView {
    pub(crate) fn draw(&mut self, stage: &mut Stage) {
        self.hurt.pass(stage.clock.real_seconds);
        if stage.comfort.flashes
            && stage.events.iter().any(|it| matches!(it, Event::HeroHit { .. }))
        {
            self.hurt.strike();
        }
        let (hero, ground, seconds) =
            (stage.run.hero(), stage.hero_position(), stage.clock.seconds);
        let look = &stage.run.content().heroes[hero.kind].look;
        let (number, model, scale) = stage.models.of(look, hero.radius);
        let (clip, pose) = self.pose(model, stage);
        let placement = Placement::new(above(ground, 0.0), scale * STATURE)
            .facing(self.animator.facing(hero.facing, TURNING, seconds))
            .leaning()
            .posed(self.animator.pose(clip, pose, seconds))
            .styled(look)
            .in_limelight(1.0);
        let is_perfect = hero.dodge.as_ref().is_some_and(|dodge| dodge.is_perfect);
        let colour = hero.effect_colour(stage.run.content());
        let body = colour.map_or(placement, |it| placement.with_aura(it.0.into(), 0.35));
        let drain = drain_colour(stage).filter(|_| !hero.is_dead());
        let body = drain.map_or(body, |it| body.with_aura(it, 0.9).washed(it * 0.8, 0.45));
        let flinch = self.hurt.strength(FLINCH);
        if let Some(colour) = drain {
            let count = stage.particles.about(BUBBLING * seconds);
            stage.particles.scatter(Spray::BUBBLES, above(ground, 1.4), colour, count);
        }
        stage.canvas.put(
            Layer::Hero,
            number,
            if flinch > 0.0 { body.washed(DANGER, 0.8 * flinch) } else { body },
        );
        let outline = if is_perfect { PALE * 1.25 } else { Vec3::new(0.9, 1.0, 1.05) };
        stage.canvas.outline(Layer::HeroLine, number, placement, INK, 0.115);
        stage.canvas.outline(Layer::HeroLine, number, placement, outline, 0.055);
        stage.canvas.shadow(ground, hero.radius * 2.2);

        if hero.dodge.is_some() && ground.distance(self.last_afterimage) > AFTERIMAGE_SPACING {
            let (amount, opacity) = if is_perfect { (0.7, 0.9) } else { (0.4, 0.45) };
            let ghost = placement.washed(PALE * Vec3::new(0.3, 0.75, 1.0), amount);
            self.afterimages.add(ghost.with_aura(PALE, 2.0 * amount).with_opacity(opacity));
            self.last_afterimage = ground;
        }
        self.afterimages.play(stage, |placement, age, stage| {
            let left = (1.0 - age / AFTERIMAGE).max(0.0);
            stage.canvas.put(Layer::Ghost, number, placement.with_opacity(left));
            age < AFTERIMAGE
        });
        if !hero.is_dead() {
            draw_ring(ground, stage);
            draw_clearing(ground, stage);
        }
    }

    fn pose(&mut self, model: &Model, stage: &Stage) -> (&'static str, Pose) {
        let (hero, content) = (stage.run.hero(), stage.run.content());
        let once = |clip, share| (clip, model.pose(clip, share));
        let pace = hero.velocity().length() / content.heroes[hero.kind].stats.speed.max(0.1);
        let flinch =
            hero.last_hit.map(|(tick, _)| stage.since(tick) / FLINCH).filter(|share| *share < 1.0);
        if hero.is_dead() {
            self.seconds_dead += stage.clock.seconds;
            once("death", self.seconds_dead / model.seconds("death"))
        } else if let Some(dodge) = &hero.dodge {
            once(
                "dodge",
                stage.progress(dodge.began, dodge.began + ticks(content.rules.dodge.duration)),
            )
        } else if let Some(share) = flinch {
            once("hit", share)
        } else if pace > 0.05 {
            self.stride += stage.clock.seconds * pace;
            ("move", model.looped("move", self.stride))
        } else {
            ("idle", model.looped("idle", stage.time))
        }
    }
}

/// The colour of what is draining the hero's HP, if anything is.
fn drain_colour(stage: &Stage) -> Option<Vec3> {
    let effects = stage.run.hero().effects().map(|(id, _)| &stage.run.content().effects[id]);
    let mut colours = effects
        .filter(|it| it.damage.at(1) > 0.0)
        .map(|it| it.colour.map_or(DANGER, |colour| colour.0.into()));
    colours.next().or((stage.run.night_drain() > 0.0).then_some(NIGHT))
}

/// By night, in a perfect dodge, and amid much of the player's own light, what lies behind the hero
/// is darkened.
fn draw_clearing(centre: Vec2, stage: &mut Stage) {
    let rolling =
        if stage.run.hero().dodge.as_ref().is_some_and(|it| it.is_perfect) { 0.6 } else { 0.0 };
    let shade = Glow::new(Form::Shade, above(centre, 1.3), CLEARING, INK);
    stage.canvas.signs.insert(
        0,
        shade.with_opacity((0.5 * stage.light.darkness + rolling + 1.0 - stage.thinning).min(1.0)),
    );
}

/// It fills as the riposte charges, and shines when that is ready.
fn draw_ring(centre: Vec2, stage: &mut Stage) {
    let (hero, rules) = (stage.run.hero(), &stage.run.content().rules.perfect_dodge);
    let waiting = seconds(hero.focus.riposte_ready.saturating_sub(stage.run.now()));
    let charge = 1.0 - waiting / rules.riposte_charge.max(0.01);
    let circle = |radius| Shape::Circle { centre, radius };
    if waiting == 0.0 {
        stage.canvas.mark(circle(1.7), Style::Pool, PALE, 0.6, 0.0);
    }
    let colour = if waiting == 0.0 { Vec3::new(0.9, 1.2, 1.3) } else { PALE };
    stage.canvas.overlay(circle(1.05), Style::Ring, colour, 1.0, charge);
    if hero.shield > 0.0 {
        stage
            .canvas
            .glow(Glow::new(Form::Bubble, above(centre, 0.95), 1.3, PALE).with_opacity(0.5));
    }
}
