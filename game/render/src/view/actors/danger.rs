//! Monsters' attacks: telegraphs, what is thrown, and impacts.

use super::deaths::DUST;
use crate::{
    draw_list::{Layer, Placement, Stain},
    maths::{above, ramp},
    palette::DANGER,
    view::{
        effects::{fleeting::Fleeting, particles::Spray},
        stage::Stage,
    },
};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::{self, Action, Id, Motif, Pattern},
    geometry::{Shape, sunflower},
    run::{AttackPhase, AttackState, Event, Missile, Monster},
};

const EMBER: Vec3 = Vec3::new(1.0, 0.6, 0.2);
const SOOT: Vec3 = Vec3::new(0.16, 0.01, 0.03);
/// Seconds.
const IMPACT: f32 = 0.4;
const ERUPTION: f32 = 0.7;
const SCAR: f32 = 1.8;
/// Metres between the things that burst from a line.
const ERUPTION_SPACING: f32 = 1.7;
const MOST_ERUPTIONS: u32 = 80;
/// The share of a wind-up after which what is thrown is in the air.
const THROWN_AT: f32 = 0.55;

struct Impact {
    monster: Id<content::Monster>,
    pattern: usize,
    shape: Shape,
}

#[derive(Default)]
pub(crate) struct DangerView {
    impacts: Fleeting<Impact>,
}

impl DangerView {
    pub(crate) fn draw(&mut self, stage: &mut Stage) {
        for event in stage.events {
            let Event::Release { monster, pattern, shape } = *event else { continue };
            if let Shape::Circle { centre, radius } = shape {
                let (place, count) = (above(centre, 0.5), (4.0 * radius).min(24.0) as usize);
                let particles = &mut *stage.particles;
                particles.scatter(
                    Spray::SPARKS.at_speed(radius * 5.0, 8.0),
                    place,
                    EMBER * 1.4,
                    2 * count,
                );
                particles.scatter(
                    Spray::PUFFS.scaled(1.5).at_speed(radius * 5.0, 2.0),
                    place,
                    DUST,
                    count,
                );
                particles.scatter(Spray::CHUNKS.scaled(1.5), place, DUST * 0.6, count);
                let action = &stage.run.content().monsters[monster].attacks[pattern].action;
                if matches!(action, Action::Blast { explodes: true, blinks: false, .. }) {
                    particles.scatter(
                        Spray::FLAMES.scaled(1.3).at_speed(radius * 4.5, 6.0),
                        place,
                        EMBER,
                        2 * count,
                    );
                }
            }
            self.impacts.add(Impact { monster, pattern, shape });
        }
        self.impacts.play(stage, draw_impact);
        stage.run.missiles().iter().for_each(|missile| draw_missile(missile, stage));
    }
}

pub(super) fn draw_telegraph(monster: &Monster, stage: &mut Stage) {
    let Some(attack) = &monster.attack else { return };
    let pattern = &stage.run.content().monsters[monster.kind].attacks[attack.pattern];
    let progress = stage.progress(attack.began, attack.ends);
    for shape in attack.shapes() {
        match (attack.phase, &pattern.action) {
            (AttackPhase::WindUp | AttackPhase::Act, &Action::Beam { length, .. }) => {
                draw_beam(attack, shape, length, progress, stage)
            }
            // From beyond the body, or a ring of shots would bury the monster under its lanes.
            (AttackPhase::WindUp, Action::Shot { .. }) => {
                let mut shape = shape;
                if let Shape::Lane { start, direction, .. } = &mut shape {
                    *start += *direction * monster.radius * 1.4;
                }
                stage.canvas.telegraph(shape, 1.0, progress);
            }
            (AttackPhase::WindUp, action) => {
                stage.canvas.telegraph(shape, 1.0, progress);
                if matches!(action, Action::Blast { thrown: true, .. }) && progress > THROWN_AT {
                    draw_thrown(
                        monster,
                        pattern,
                        shape,
                        (progress - THROWN_AT) / (1.0 - THROWN_AT),
                        stage,
                    );
                }
            }
            (AttackPhase::Act, Action::Charge { .. }) => stage.canvas.telegraph(shape, 0.7, 1.0),
            _ => {}
        }
    }
}

/// The line itself, and more faintly all that it has yet to sweep.
fn draw_beam(attack: &AttackState, line: Shape, reach: f32, progress: f32, stage: &mut Stage) {
    let Shape::Lane { start, direction, length, half_width } = line else { return };
    let middle = Vec2::from_angle(attack.sweep / 2.0).rotate(direction);
    stage.canvas.telegraph(
        Shape::Fan {
            apex: start,
            direction: middle,
            radius: reach,
            half_angle: attack.sweep.abs() / 2.0,
        },
        0.55,
        0.0,
    );
    let (source, end) =
        (above(start + direction * 1.2, 2.8), above(start + direction * length, 0.6));
    if attack.phase == AttackPhase::WindUp {
        stage.canvas.telegraph(line, 1.0, progress);
        stage.canvas.spark(source, 1.8 * progress, EMBER, 0.9);
    } else {
        stage.canvas.telegraph(line, 1.0, 1.0);
        stage.canvas.beam(end, source, half_width * 1.6, DANGER, 0.9);
        stage.canvas.beam(end, source, half_width * 0.8, Vec3::new(1.6, 1.2, 0.6), 1.0);
        stage.canvas.long_lamp(start, start + direction * length, 4.0, DANGER, 1.0);
        let sparks = stage.particles.about(stage.clock.seconds * 120.0);
        stage.particles.scatter(Spray::SPARKS.at_speed(9.0, 9.0), end, EMBER * 1.4, sparks);
    }
}

/// Over all else, in a dark rim that parts it from any telegraph, and lighting the ground below.
fn draw_threat(model: usize, placement: Placement, ground: Vec2, stage: &mut Stage) {
    stage.canvas.outline(Layer::ThreatLine, model, placement, SOOT, 0.075);
    stage.canvas.put(Layer::Threat, model, placement);
    stage.canvas.lamp(ground, 2.4, DANGER, 0.8);
}

fn draw_thrown(thrower: &Monster, pattern: &Pattern, target: Shape, flown: f32, stage: &mut Stage) {
    let (number, _, scale) = stage.models.or_ball(&pattern.look.model, pattern.look.scale, 0.5);
    let ground = (thrower.position + thrower.facing * thrower.radius).lerp(target.origin(), flown);
    let height = (1.0 - flown) * (3.0 * thrower.radius + 9.0 * flown) + 0.5;
    let placement =
        Placement::new(above(ground, height), scale).turned(Quat::from_rotation_x(flown * 6.0));
    draw_threat(number, placement.in_limelight(1.0).washed(DANGER, 0.25), ground, stage);
    stage.canvas.shadow(ground, scale);
}

fn draw_missile(missile: &Missile, stage: &mut Stage) {
    let look = &stage.run.content().monsters[missile.monster].attacks[missile.pattern].look;
    let (number, model, scale) =
        stage.models.or_ball(&look.model, look.scale * missile.radius, missile.radius);
    let (ground, heading) =
        (stage.between(missile.previous, missile.position), missile.velocity.normalize_or_zero());
    let position = above(ground, 0.7);
    let placement =
        Placement::new(position, scale).facing(heading).posed(model.looped("idle", stage.time));
    draw_threat(number, placement.ember(), ground, stage);
    stage.canvas.trail(
        position,
        position - above(heading, 0.0) * 1.8,
        missile.radius * 1.7,
        DANGER,
        0.8,
    );
    stage.canvas.shadow(ground, missile.radius * 1.2);
}

fn draw_impact(impact: &Impact, age: f32, stage: &mut Stage) -> bool {
    let pattern = &stage.run.content().monsters[impact.monster].attacks[impact.pattern];
    let progress = (age / IMPACT).min(1.0);
    let look = &pattern.look;
    // These go on after they are released, so they leave a mark only if their look asks for one.
    let lasts =
        matches!(pattern.action, Action::Shot { .. } | Action::Charge { .. } | Action::Beam { .. });
    let has_blades = look.blades > 0 && matches!(impact.shape, Shape::Fan { .. });
    if progress < 1.0 && has_blades {
        stage.canvas.blades(impact.shape, look.blades as u8, EMBER, progress);
    }
    if progress < 1.0 && (look.motif != Motif::Plain || !(lasts || has_blades)) {
        stage.canvas.mark(impact.shape, look.motif.into(), EMBER, 1.0, progress);
    }
    if let Shape::Circle { centre, radius } = impact.shape {
        stage.canvas.stain(centre, radius * 0.9, Stain::Cracks, EMBER, (age / SCAR).min(1.0));
        stage.canvas.lamp(centre, radius * 1.8, EMBER, 1.0 - progress);
    }
    if let Some((number, model)) = stage.models.find(&pattern.look.model).filter(|_| age < ERUPTION)
    {
        let scale = pattern.look.scale * ramp(0.0, 0.08, age) * ramp(ERUPTION, 0.35, age);
        for place in eruptions(&pattern.action, impact.shape) {
            let placement = Placement::new(above(place, 0.0), scale)
                .turned(Quat::from_rotation_y(place.x * 7.0));
            stage.canvas.put(
                Layer::Plain,
                number,
                placement.posed(model.looped("idle", age)).in_limelight(0.8),
            );
        }
    }
    age < SCAR
}

/// Where a pattern's model bursts from the ground: nowhere, if it is thrown.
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
            let all = (2..MOST_ERUPTIONS).map(|nth| apex + sunflower(nth, spacing));
            let inside: Vec<_> = all.filter(|place| shape.contains(*place)).collect();
            if inside.is_empty() { vec![apex + direction * radius / 2.0] } else { inside }
        }
    }
}
