//! The artifacts' attacks. What is drawn follows from each attack's delivery and look, never from
//! which artifact it is.

mod area;
mod burst;
mod light;
mod shot;
mod signs;

use super::{
    effects::{fleeting::Fleeting, particles::Spray},
    stage::Stage,
};
use crate::palette::GOLD;
use glam::{Vec2, Vec3};
use gv_resources::scripts::is_in_play;
use gv_rules::{
    content::{Artifact, Grade, Id},
    geometry::Shape,
    run::{Event, Run, Source},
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

/// A view for each artifact that is in play, in the order in which they were gained.
#[derive(Default)]
pub(super) struct ArtifactViews(Vec<(Id<Artifact>, ArtifactView)>);

impl ArtifactViews {
    /// A run may be first seen with shots under way from an artifact that a combo has used up.
    pub(super) fn of(run: &Run) -> Self {
        let mut views = Self::default();
        run.artifacts().iter().for_each(|owned| views.add(owned.artifact));
        run.shots().iter().for_each(|shot| views.add(shot.source.artifact));
        views
    }

    fn add(&mut self, artifact: Id<Artifact>) {
        if self.0.iter().all(|(known, _)| *known != artifact) {
            self.0.push((artifact, ArtifactView::default()));
        }
    }

    pub(super) fn draw(&mut self, stage: &mut Stage) {
        stage.run.artifacts().iter().for_each(|owned| self.add(owned.artifact));
        self.0.retain_mut(|(artifact, view)| {
            stage.with_own_effects(|stage| view.draw(*artifact, stage));
            is_in_play(*artifact, stage.run)
        });
    }
}

#[derive(Default)]
struct ArtifactView {
    bursts: Fleeting<(Source, Shape)>,
    spirits: Fleeting<(Source, Vec2)>,
}

impl ArtifactView {
    fn draw(&mut self, artifact: Id<Artifact>, stage: &mut Stage) {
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
