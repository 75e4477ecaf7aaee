//! The hero's great moments: a perfect dodge, a combo, a level.

use super::{fleeting::Fleeting, particles::Spray};
use crate::{
    draw_list::{Form, Glow, Layer, Placement, Style},
    maths::{above, ramp},
    palette::{DANGER, GOLD, PALE},
    view::{actors::deaths::DUST, stage::Stage},
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::{Artifact, Id},
    geometry::Shape,
    run::Event,
};
use std::f32::consts::TAU;

const GROWTH: Vec3 = Vec3::new(0.5, 1.0, 0.85);
/// Metres from the middle of a combo's emblem to its edge.
const EMBLEM: f32 = 2.1;

#[derive(Clone, Copy)]
enum Moment {
    /// Its light reaches so many metres.
    PerfectDodge {
        radius: f32,
    },
    Combo(Id<Artifact>),
    Pick,
    Shield,
}

/// Each with the place where it began.
#[derive(Default)]
pub(crate) struct MomentView(Fleeting<(Moment, Vec2)>);

impl MomentView {
    pub(crate) fn draw(&mut self, stage: &mut Stage) {
        for event in stage.events {
            if let Some(moment) = begin(event, stage) {
                self.0.add((moment, stage.hero_position()));
            }
        }
        self.0.play(stage, |&(moment, origin), age, stage| {
            let seconds = match moment {
                Moment::PerfectDodge { .. } | Moment::Pick => 0.55,
                Moment::Combo(_) => 1.8,
                Moment::Shield => 0.3,
            };
            let (centre, progress) = (stage.hero_position(), (age / seconds).min(1.0));
            match moment {
                Moment::PerfectDodge { radius } => {
                    draw_perfect_dodge(origin, radius, progress, stage)
                }
                Moment::Combo(artifact) => {
                    draw_ascent(centre, 9.0, GOLD, progress, stage);
                    draw_emblem(artifact, centre, progress, stage);
                }
                Moment::Pick => draw_ascent(centre, 2.6, GROWTH, progress, stage),
                Moment::Shield => {
                    let hoop = Glow::new(Form::Hoop, above(centre, 0.9), 1.3 + progress, Vec3::ONE);
                    stage.canvas.signs.push(hoop.with_progress(progress));
                }
            }
            age < seconds
        });
    }
}

/// Throws the particles that an event opens with.
fn begin(event: &Event, stage: &mut Stage) -> Option<Moment> {
    let (feet, chest) = (above(stage.hero_position(), 0.2), above(stage.hero_position(), 0.9));
    let particles = &mut *stage.particles;
    match *event {
        Event::PerfectDodge { riposte } => {
            let (radius, count) = if riposte { (8.0, 32) } else { (4.5, 20) };
            particles.scatter(Spray::SPARKS.at_speed(radius * 6.0, 6.0), chest, PALE * 1.6, count);
            particles.scatter(
                Spray::STARS.at_speed(radius * 3.0, 9.0),
                chest,
                PALE * 1.4,
                count / 2,
            );
            return Some(Moment::PerfectDodge { radius });
        }
        Event::Combo { artifact } => {
            particles.scatter(Spray::SPARKS.at_speed(40.0, 8.0), chest, GOLD * 1.5, 70);
            particles.scatter(Spray::STARS.scaled(1.6).at_speed(22.0, 20.0), chest, GOLD * 1.4, 50);
            return Some(Moment::Combo(artifact));
        }
        Event::Pick { .. } => {
            particles.scatter(Spray::STARS.at_speed(5.0, 12.0), chest, GROWTH, 12);
            return Some(Moment::Pick);
        }
        Event::HeroHit { shielded: true, .. } | Event::ShieldUp | Event::HeroEvade => {
            return Some(Moment::Shield);
        }
        Event::HeroHit { .. } => particles.scatter(Spray::SPARKS.scaled(1.4), chest, DANGER, 14),
        Event::Dodge => particles.scatter(Spray::PUFFS.scaled(0.7), feet, DUST, 6),
        _ => {}
    }
    None
}

/// A star bursts where the blow missed, and a streak of light joins it to the hero.
fn draw_perfect_dodge(origin: Vec2, radius: f32, progress: f32, stage: &mut Stage) {
    let (hero, left) = (stage.hero_position(), 1.0 - progress);
    let circle = |radius| Shape::Circle { centre: origin, radius };
    stage.canvas.mark(circle(radius), Style::Rays, PALE, 0.8, progress);
    stage.canvas.overlay(circle(radius), Style::Ripple, PALE * 1.3, 0.9, progress);
    stage.canvas.long_lamp(origin, hero, radius * 0.8, PALE, 0.4 * left);
    let [from, to] = [origin, hero].map(|ground| above(ground, 0.8));
    stage.canvas.trail(to, from, 0.7 * left, PALE * 0.8, 0.35 * left);
    stage.canvas.trail(to, from, 0.16 * left, Vec3::ONE * 1.6, left);
    if stage.comfort.flashes {
        let size = radius * 0.3 * ramp(-0.1, 0.08, progress) * ramp(0.6, 0.1, progress);
        stage.canvas.signs.push(Glow::new(Form::Star, from, size, PALE * 1.4).turned(progress));
    }
}

/// The new artifact's animal springs from the hero in gold, turns once, and sinks back in.
fn draw_emblem(artifact: Id<Artifact>, centre: Vec2, progress: f32, stage: &mut Stage) {
    let mut looks = stage.run.content().artifacts[artifact].attacks.iter().map(|it| &it.look);
    let find = |asset| stage.models.find(asset);
    let Some((number, model)) = looks.find_map(|it| find(&it.spirit).or(find(&it.model))) else {
        return;
    };
    let presence = ramp(0.0, 0.15, progress) * ramp(1.0, 0.82, progress);
    let scale = presence * EMBLEM / model.breadth.max(0.6 * model.height).max(0.1);
    let place =
        above(centre, 1.0) + (stage.camera.up() * 2.6 - stage.camera.sight() * 3.0) * presence;
    let turn = 0.7 + TAU * ramp(-0.3, 0.4, progress) + 0.5 * progress;
    let placement = Placement::new(place, scale)
        .turned(Quat::from_rotation_x(-0.45) * Quat::from_rotation_y(turn))
        .posed(model.looped("idle", stage.time));
    stage.canvas.put(Layer::Plain, number, placement.spirit(GOLD));
}

/// A circle of runes opens under the hero, and light rises from it.
fn draw_ascent(centre: Vec2, radius: f32, colour: Vec3, progress: f32, stage: &mut Stage) {
    let (left, circle) = (ramp(1.0, 0.3, progress), |radius| Shape::Circle { centre, radius });
    stage.canvas.mark(circle(radius), Style::Rays, colour, 0.8, progress);
    stage.canvas.mark(circle(radius * 0.55), Style::Runes, colour * 1.3, 1.0, progress);
    stage.canvas.mark(circle(radius * 1.3), Style::Ripple, colour, 1.0, progress);
    stage.canvas.lamp(centre, radius * 1.4, colour, left);
    let foot = above(centre, 1.2);
    let top = foot + stage.camera.up() * radius * 1.3;
    stage.canvas.trail(foot, top, (0.6 + 0.12 * radius) * left, colour, 0.7 * left);
}
