//! Draws the artifacts' attacks. What is drawn follows from each attack's delivery and look, never
//! from which artifact it is.

mod area;
mod beams;
mod burst;
mod indicators;
mod shot;

use super::{
    context::ViewContext,
    effects::{particles::Emitter, timed::TimedEffects},
};
use crate::palette::GOLD;
use glam::{Vec2, Vec3};
use gv_resources::scripts::is_in_play;
use gv_rules::{
    content::{Artifact, Grade, Id},
    geometry::Shape,
    run::{AttackSource, Event, Run},
};

/// The height at which projectiles fly, in metres.
const FLIGHT_HEIGHT: f32 = 0.8;

/// Emits particles for a player effect. They are fewer and fainter when such effects are faded.
fn emit_player_particles(
    emitter: Emitter,
    place: Vec3,
    colour: Vec3,
    count: f32,
    ctx: &mut ViewContext,
) {
    let opacity = ctx.accessibility.effect_opacity;
    ctx.particles.emit_throttled(
        emitter.with_opacity(opacity),
        place,
        colour,
        count * ctx.glare_scale,
    );
}

/// Emits gold stars from a combo's attacks, to tell them from those of its ingredients.
fn emit_combo_stars(
    source: AttackSource,
    place: Vec3,
    speed: f32,
    count: f32,
    ctx: &mut ViewContext,
) {
    if ctx.run.content().artifacts[source.artifact].grade == Grade::Combo {
        emit_player_particles(
            Emitter::STARS.scaled(0.7).at_speed(speed, 3.0),
            place,
            GOLD * 1.2,
            count * ctx.glare_scale.powi(2),
            ctx,
        );
    }
}

/// A view for each artifact that is in play, in the order in which they were gained.
#[derive(Default)]
pub(super) struct ArtifactViews(Vec<(Id<Artifact>, ArtifactView)>);

impl ArtifactViews {
    /// Makes the views for a run, including those of artifacts that a combo has used up but whose
    /// shots are still in flight.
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

    pub(super) fn draw(&mut self, ctx: &mut ViewContext) {
        ctx.run.artifacts().iter().for_each(|owned| self.add(owned.artifact));
        self.0.retain_mut(|(artifact, view)| {
            ctx.with_player_effects(|ctx| view.draw(*artifact, ctx));
            is_in_play(*artifact, ctx.run)
        });
    }
}

#[derive(Default)]
struct ArtifactView {
    bursts: TimedEffects<(AttackSource, Shape)>,
    spirits: TimedEffects<(AttackSource, Vec2)>,
}

impl ArtifactView {
    fn draw(&mut self, artifact: Id<Artifact>, ctx: &mut ViewContext) {
        for event in ctx.events {
            match *event {
                Event::Burst { source, shape } if source.artifact == artifact => {
                    burst::begin(source, shape, ctx);
                    self.bursts.add((source, shape));
                }
                Event::Fire { source, position } if source.artifact == artifact => {
                    self.spirits.add((source, position))
                }
                _ => {}
            }
        }
        self.bursts.draw(ctx, burst::draw);
        self.spirits.draw(ctx, indicators::draw_spirit);
        let run = ctx.run;
        if run.is_over() {
            return;
        }
        let shots = run.shots().iter().filter(|shot| shot.source.artifact == artifact);
        shots.for_each(|shot| shot::draw(shot, ctx));
        if let Some(owned) = run.artifacts().iter().find(|owned| owned.artifact == artifact) {
            indicators::draw_gauge(owned, ctx);
            indicators::draw_status_effects(artifact, ctx);
        }
    }
}
