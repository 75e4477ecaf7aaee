//! One artifact's attacks. What is drawn follows from each attack's delivery and look, never from
//! which artifact it is.

use super::{Fleeting, Layer, Placement, Stage, above, canvas::Style, ramp};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::{Artifact, AttackLook, Colour, Delivery, Id, Motif},
    geometry::{Shape, sunflower},
    run::{Event, Motion, Shot, Source},
};
use std::f32::consts::TAU;

/// Seconds.
const BURST: f32 = 0.45;
const SPIRIT: f32 = 0.8;
/// Metres above the ground.
const FLIGHT: f32 = 0.8;
const FALL: f32 = 11.0;
/// Metres between the things that sprout from a burst.
const SPROUT_SPACING: f32 = 1.5;
const MOST_SPROUTS: u32 = 80;
/// The things that circle an area, for each metre of its radius.
const FLOCK: f32 = 2.2;

#[derive(Clone, Debug, Default)]
pub(crate) struct ArtifactView {
    bursts: Fleeting<(Source, Shape)>,
    spirits: Fleeting<(Source, Vec2)>,
}

impl ArtifactView {
    /// Returns whether there is, or may yet be, anything to draw.
    pub(crate) fn draw(&mut self, artifact: Id<Artifact>, stage: &mut Stage) -> bool {
        if stage.is_new_run {
            *self = Self::default();
        }
        for event in stage.events {
            match *event {
                Event::Burst { source, shape } if source.artifact == artifact => {
                    self.bursts.add((source, shape))
                }
                Event::Fire { source, position } if source.artifact == artifact => {
                    self.spirits.add((source, position))
                }
                _ => {}
            }
        }
        self.bursts.play(stage, draw_burst);
        self.spirits.play(stage, draw_spirit);
        let run = stage.run;
        let shots =
            || run.shots().iter().filter(|shot| shot.source.artifact == artifact && !run.is_over());
        shots().for_each(|shot| draw_shot(shot, stage));
        shots().next().is_some() || run.artifacts().iter().any(|owned| owned.artifact == artifact)
    }
}

fn draw_shot(shot: &Shot, stage: &mut Stage) {
    let look = &shot.source.attack(stage.run.content()).look;
    let (ground, colour) = (stage.between(shot.previous, shot.position), Vec3::from(look.colour.0));
    let (age, progress) = (stage.since(shot.began), stage.progress(shot.began, shot.ends));
    let left = gv_rules::time::seconds(shot.ends - shot.began) - age;
    let circle = Shape::Circle { centre: ground, radius: shot.radius };
    // How high it is, how much of its size it has, and the way back along its trail.
    let (height, presence, wake) = match shot.motion {
        Motion::Lingering { .. } => {
            return draw_area(circle, look, ramp(0.0, 0.15, age) * ramp(-0.1, 0.1, left), stage);
        }
        Motion::Falling { .. } => {
            stage.canvas.mark(circle, Style::Ring, colour, 0.5, progress);
            (FALL * (1.0 - progress * progress) + 0.3, 1.0, Vec3::Y * 3.0)
        }
        Motion::Flying { pierce: None, .. } => {
            (0.0, ramp(0.0, 0.12, age) * ramp(0.0, 0.12, left), above(shot.heading * -3.5, 0.0))
        }
        Motion::Flying { .. } => (FLIGHT, ramp(-0.05, 0.08, age), above(shot.heading * -2.2, 0.0)),
        Motion::Orbiting { .. } => {
            (FLIGHT, ramp(0.0, 0.15, age) * ramp(-0.05, 0.1, left), above(shot.heading * -1.3, 0.0))
        }
        _ => (2.0 * FLIGHT, 1.0, above(shot.heading * -2.2, 0.0)),
    };
    let (number, model, scale) =
        stage.models.or_ball(&look.model, look.scale * shot.radius, shot.radius);
    let position =
        above(ground, if look.model.is_some() { height } else { height - shot.radius / 2.0 });
    let placement = Placement::new(position, scale * presence)
        .facing(shot.heading)
        .posed(model.looped("idle", age));
    let tint = if look.model.is_some() { Colour::default() } else { look.colour };
    stage.canvas.put(Layer::Casting, number, placement.tinted(tint));
    let (head, girth) = (position.max(above(ground, 0.6)), (shot.radius * 0.8).min(0.7));
    stage.canvas.trail(head + wake * 0.3, head + wake * presence, girth, colour, 0.5 * presence);
}

/// Painted on the ground, with a flock of its model circling above.
fn draw_area(circle: Shape, look: &AttackLook, presence: f32, stage: &mut Stage) {
    stage.canvas.mark(circle, look.motif.into(), look.colour.0.into(), presence.max(0.7), 0.0);
    let (Shape::Circle { centre, radius }, Some((number, model))) =
        (circle, stage.models.find(&look.model))
    else {
        return;
    };
    let flock = (radius * FLOCK).clamp(3.0, 40.0) as u32;
    for nth in 0..flock {
        let outward = (nth as f32 + 1.0) / flock as f32;
        let spoke = Vec2::from_angle(nth as f32 * 2.4 - stage.time * (3.2 - 1.6 * outward));
        let position = above(
            centre + spoke * radius * 0.92 * outward.sqrt(),
            1.6 + (stage.time * 2.0 + nth as f32).sin() * 0.5,
        );
        let placement = Placement::new(position, look.scale)
            .facing(-spoke.perp())
            .posed(model.looped("idle", stage.time + outward * 7.0));
        stage.canvas.put(Layer::Casting, number, placement);
        stage.canvas.trail(
            position + above(spoke.perp(), 0.0) * 0.6,
            position + above(spoke.perp(), 0.0) * 2.2,
            0.25,
            look.colour.0.into(),
            0.45,
        );
    }
}

fn draw_burst(&(source, shape): &(Source, Shape), age: f32, stage: &mut Stage) -> bool {
    let attack = source.attack(stage.run.content());
    let (look, progress) = (&attack.look, (age / BURST).min(1.0));
    stage.canvas.mark(
        shape,
        look.motif.into(),
        look.colour.0.into(),
        if look.motif == Motif::Slash { 1.0 } else { 0.75 },
        progress,
    );
    match (&attack.delivery, stage.models.find(&look.model)) {
        (Delivery::Ring { .. } | Delivery::Fan { .. }, Some((number, _))) => {
            let places = (2..MOST_SPROUTS).map(|nth| (nth, sunflower(nth, SPROUT_SPACING)));
            for (nth, offset) in
                places.filter(|(_, offset)| shape.contains(shape.origin() + *offset * 1.08))
            {
                // They come up in a wave, outward.
                let late = progress - offset.length() * 0.04;
                let scale = look.scale * ramp(0.0, 0.12, late) * ramp(1.0, 0.6, progress);
                let turn = Quat::from_rotation_y(nth as f32 * TAU * 0.37);
                stage.canvas.put(
                    Layer::Plain,
                    number,
                    Placement::new(above(shape.origin() + offset, 0.0), scale).turned(turn),
                );
            }
        }
        (Delivery::Strike { .. } | Delivery::Drone { .. }, _) => {
            stage.canvas.spark(
                above(shape.origin(), 0.7),
                0.6 + progress,
                look.colour.0.into(),
                (1.0 - progress).powi(3),
            );
        }
        _ => {}
    }
    age < BURST
}

fn draw_spirit(&(source, place): &(Source, Vec2), age: f32, stage: &mut Stage) -> bool {
    let look = &source.attack(stage.run.content()).look;
    let Some((number, model)) = stage.models.find(&look.spirit) else { return false };
    let presence = ramp(0.0, 0.12, age) * ramp(SPIRIT, SPIRIT * 0.6, age);
    // Off to one side, so that it doesn't hide the hero.
    let position = above(place + Vec2::new(1.2, 0.3), look.spirit_height);
    let placement =
        Placement::new(position, 1.2 * presence.sqrt()).posed(model.looped("idle", age));
    stage.canvas.put(Layer::Ghost, number, placement.with_opacity(presence));
    age < SPIRIT
}
