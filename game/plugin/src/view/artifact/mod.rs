//! One artifact's attacks. What is drawn follows from each attack's delivery and look, never from
//! which artifact it is.

mod area;
mod burst;
mod light;
mod shot;
mod signs;

use super::{Fleeting, Stage};
use glam::Vec2;
use gv_rules::{
    content::{Artifact, Id},
    geometry::Shape,
    run::{Event, Source},
};

/// Metres above the ground at which things fly.
const FLIGHT: f32 = 0.8;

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
        self.bursts.play(stage, burst::draw);
        self.spirits.play(stage, signs::draw_spirit);
        let run = stage.run;
        let shots =
            || run.shots().iter().filter(|shot| shot.source.artifact == artifact && !run.is_over());
        shots().for_each(|shot| shot::draw(shot, stage));
        let owned = run.artifacts().iter().find(|owned| owned.artifact == artifact);
        if let Some(owned) = owned.filter(|_| !run.is_over()) {
            signs::draw_gauge(owned, stage);
            signs::draw_ailments(artifact, stage);
        }
        shots().next().is_some() || owned.is_some()
    }
}
