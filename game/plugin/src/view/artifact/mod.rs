//! One artifact's attacks. What is drawn follows from each attack's delivery and look, never from
//! which artifact it is.

mod area;
mod burst;
mod light;
mod shot;
mod signs;

use super::{Fleeting, GOLD, Stage, particles::Spray};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::{Artifact, Grade, Id},
    geometry::Shape,
    run::{Event, Source},
};

/// Metres above the ground at which things fly.
const FLIGHT: f32 = 0.8;

/// Throws particles that are the player's own, and so the first to give way.
fn sprinkle(spray: Spray, place: Vec3, colour: Vec3, count: f32, stage: &mut Stage) {
    let opacity = stage.comfort.effect_opacity;
    stage.particles.sprinkle(spray.with_opacity(opacity), place, colour, count * stage.thinning);
}

/// A combo's attacks shed gold, by which they are told from those of its ingredients.
fn gild(source: Source, place: Vec3, speed: f32, count: f32, stage: &mut Stage) {
    if stage.run.content().artifacts[source.artifact].grade == Grade::Combo {
        sprinkle(
            Spray::STARS.scaled(0.7).at_speed(speed, 3.0),
            place,
            GOLD * 1.2,
            count * stage.thinning.powi(2),
            stage,
        );
    }
}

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
        stage.with_own_effects(|stage| self.draw_attacks(artifact, stage));
        let run = stage.run;
        run.artifacts().iter().any(|owned| owned.artifact == artifact)
            || run.shots().iter().any(|shot| shot.source.artifact == artifact && !run.is_over())
    }

    fn draw_attacks(&mut self, artifact: Id<Artifact>, stage: &mut Stage) {
        for event in stage.events {
            match *event {
                Event::Burst { source, shape } if source.artifact == artifact => {
                    burst::begin(source, shape, stage);
                    self.bursts.add((source, shape));
                }
                Event::Fire { source, position } if source.artifact == artifact => {
                    self.spirits.add((source, position))
                }
                _ => {}
            }
        }
        self.bursts.play(stage, burst::draw);
        self.spirits.play(stage, signs::draw_spirit);
        let run = stage.run;
        if run.is_over() {
            return;
        }
        let shots = run.shots().iter().filter(|shot| shot.source.artifact == artifact);
        shots.for_each(|shot| shot::draw(shot, stage));
        if let Some(owned) = run.artifacts().iter().find(|owned| owned.artifact == artifact) {
            signs::draw_gauge(owned, stage);
            signs::draw_ailments(artifact, stage);
        }
    }
}
