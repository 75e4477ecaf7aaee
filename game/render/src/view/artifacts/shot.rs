//! Attacks that are under way.

use super::{FLIGHT, area, gild, light, sprinkle};
use crate::{
    draw_list::{Layer, Placement, Style},
    maths::{above, ramp},
    view::{effects::particles::Spray, stage::Stage},
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::{AttackLook, Delivery, Trigger},
    geometry::Shape,
    run::{Motion, Shot},
    time::seconds,
};

/// Metres above the ground.
const FALL: f32 = 11.0;
const LOB: f32 = 2.6;
/// Metres from its middle beyond which a model that flies grows no more, lest it hide the fight.
const BROADEST: f32 = 1.7;

pub(super) fn draw(shot: &Shot, stage: &mut Stage) {
    let look = &shot.source.attack(stage.run.content()).look;
    let (mut ground, colour) =
        (stage.between(shot.previous, shot.position), Vec3::from(look.colour.0));
    let (age, progress) = (stage.since(shot.began), stage.progress(shot.began, shot.ends));

    let left = seconds(shot.ends - shot.began) - age;
    let circle = Shape::Circle { centre: ground, radius: shot.radius };
    let lasting = ramp(0.0, 0.15, age) * ramp(-0.05, 0.1, left);
    let behind = |metres: f32| above(shot.heading * -metres, 0.0);
    // How high it is, how much of its size it has, and the way back along its trail.
    let (height, presence, wake) = match shot.motion {
        Motion::Lingering { .. } => return area::draw(ground, shot.radius, look, lasting, stage),
        Motion::Standing => return draw_tower(shot, look, lasting, stage),
        Motion::Beaming { length, .. } => {
            let presence = ramp(-0.02, 0.06, age) * ramp(-0.05, 0.08, left);
            return draw_beam(shot, ground, length, presence, stage);
        }
        Motion::Falling { thrown_from, .. } => {
            stage.canvas.mark(circle, Style::Ring, colour, 0.7, progress);
            if let Some(start) = thrown_from {
                ground = start.lerp(ground, progress);
                let arc = 4.0 * progress * (1.0 - progress);
                let wake = behind(1.0) + Vec3::Y * (2.0 * progress - 1.0);
                (LOB * arc + 2.0 * FLIGHT * (1.0 - progress) + 0.3, 1.0, wake)
            } else {
                (FALL * (1.0 - progress * progress) + 0.3, 1.0, Vec3::Y * 3.0)
            }
        }
        Motion::Flying { pierce: None, .. } => {
            (0.0, ramp(0.0, 0.12, age) * ramp(0.0, 0.12, left), behind(3.5))
        }
        Motion::Flying { .. } => (FLIGHT, ramp(-0.05, 0.08, age), behind(2.2)),
        Motion::Homing { .. } => (1.5 * FLIGHT, lasting, behind(1.8)),
        Motion::Orbiting { .. } => (FLIGHT, lasting, behind(1.3)),
        Motion::Hunting { .. } => (2.0 * FLIGHT, 1.0, behind(2.2)),
    };
    let (number, model, scale) =
        stage.models.or_ball(&look.model, look.scale * shot.radius, shot.radius);
    let scale = if look.model.is_some() { scale.min(BROADEST / model.breadth) } else { scale };
    let position =
        above(ground, if look.model.is_some() { height } else { height - shot.radius / 2.0 });
    let mut placement = Placement::new(position, scale * presence)
        .facing(shot.heading)
        .posed(model.looped("idle", age));
    if let Motion::Falling { thrown_from: Some(_), .. } = shot.motion {
        // It only rocks, since a tumbling thing is hard to name.
        placement = placement.turned(Quat::from_rotation_z((age * 9.0).sin() * 0.6));
    }
    stage.canvas.put(Layer::Plain, number, placement.spirit(colour));
    stage.canvas.lamp(ground, 1.6 + shot.radius, colour, 0.4 * presence);
    gild(shot.source, position, 2.0, 2.5 * stage.clock.seconds, stage);
    if height == 0.0 {
        let dust = Spray::PUFFS.at_speed(3.0, 3.0);
        sprinkle(
            dust,
            above(ground, 0.3) + behind(shot.radius),
            colour,
            22.0 * stage.clock.seconds,
            stage,
        );
    }
    let (head, girth) = (position.max(above(ground, 0.6)), (shot.radius * 0.8).min(0.7));
    stage.canvas.trail(head + wake * 0.3, head + wake * presence, girth, colour, 0.5 * presence);
}

/// It rises from the ground, in a ring that counts its time down.
fn draw_tower(shot: &Shot, look: &AttackLook, presence: f32, stage: &mut Stage) {
    let (number, model, scale) = stage.models.or_ball(&look.model, look.scale, 0.5);
    let (centre, colour) = (shot.position, Vec3::from(look.colour.0));
    let placement = Placement::new(above(centre, (presence - 1.0) * model.height * scale), scale)
        .posed(model.looped("idle", stage.since(shot.began)))
        .spirit(colour);
    stage.canvas.put(Layer::Plain, number, placement);
    stage.canvas.shadow(centre, scale * presence);
    let left = 1.0 - stage.progress(shot.began, shot.ends);
    stage.canvas.mark(
        Shape::Circle { centre, radius: 1.1 * scale },
        Style::Ring,
        colour,
        0.8,
        left,
    );

    // Where the hero must stand for what it gives.
    let content = stage.run.content();
    let id = &shot.source.attack(content).id;
    for gift in &content.artifacts[shot.source.artifact].attacks {
        if matches!(gift.delivery, Delivery::Hero)
            && matches!(&gift.trigger, Trigger::During { by, .. } if by.eq_ignore_ascii_case(id))
        {
            let (shelter, colour) =
                (Shape::Circle { centre: shot.position, radius: gift.reach }, gift.look.colour);
            stage.canvas.mark(shelter, Style::Plain, colour.0.into(), 0.35 * presence, 0.0);
        }
    }
}

/// Its model hovers where it starts.
fn draw_beam(shot: &Shot, start: Vec2, length: f32, presence: f32, stage: &mut Stage) {
    let (look, direction) = (&shot.source.attack(stage.run.content()).look, shot.heading);
    let (colour, half_width) = (Vec3::from(look.colour.0), shot.radius);
    let lane = Shape::Lane { start, direction, length, half_width };
    stage.canvas.mark(lane, Style::Plain, colour, 0.3 * presence, 0.0);
    let source = above(start + direction * length.min(1.9), 2.0 * FLIGHT);
    let end = above(start + direction * length, FLIGHT);
    light::stroke(source, end, half_width * presence, colour, 0.9, stage);
    stage.canvas.long_lamp(start, start + direction * length, 2.2, colour, 0.5 * presence);
    stage.canvas.spark(source, (0.4 + half_width) * presence, colour, 0.8);
    if let Some((number, model)) = stage.models.find(&look.model) {
        let placement = Placement::new(source + Vec3::Y * 0.6, look.scale * presence)
            .facing(direction)
            .posed(model.looped("idle", stage.time))
            .spirit(colour);
        stage.canvas.put(Layer::Plain, number, placement);
    }
}
