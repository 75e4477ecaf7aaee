//! A read-only view of a trial, for the UI and for bots.

use super::TrialState;
use crate::{
    content::{self, Goal, Id, Objective, Trial, Wave},
    run::{ObjectiveStatus, Run, Totem, TrialLoss},
    time::{Tick, ticks},
};
use glam::Vec2;

pub struct TrialView<'a> {
    pub id: Id<Trial>,
    pub trial: &'a Trial,
    /// The stage's index, from 0. Once the trial is over, this is the last stage played.
    pub index: usize,
    pub stage: &'a content::Stage,
    /// The ticks left of the stage's time limit.
    pub ticks_left: Option<Tick>,
    /// The objectives, in the file's order.
    pub objectives: Vec<ObjectiveView<'a>>,
    /// The totem, whether standing or destroyed, and its definition.
    pub totem: Option<(&'a Totem, &'a content::Totem)>,
    /// Whether the stage has a cue, and a dodge at this moment would be perfect.
    pub is_cueing: bool,
    /// The number of optional objectives completed, and their total in the whole trial.
    pub bonuses: (u32, u32),
    pub loss: Option<TrialLoss>,
}

pub struct ObjectiveView<'a> {
    pub objective: &'a Objective,
    pub status: ObjectiveStatus,
    /// The current and required amounts. For `survive` these are seconds, and for `protect` they
    /// are the totem's HP and its maximum.
    pub progress: (u32, u32),
    /// The ticks left of the objective's own time limit, while it is open.
    pub ticks_left: Option<Tick>,
    /// Where the hero should go, while the objective is open.
    pub place: Option<Vec2>,
    /// The distance from `place` within which the hero has reached it, in metres.
    pub radius: Option<f32>,
}

impl Run {
    /// Returns the trial in progress, or `None` in an ordinary run.
    pub fn trial(&self) -> Option<TrialView<'_>> {
        let (state, content) = (self.state.director.trial()?, self.content());
        let (trial, stage) = (&content.trials[state.trial], state.definition(content));
        let played = self.now() - state.began;
        let left = |limit: f32| ticks(limit).saturating_sub(played);
        let objectives = stage.objectives.iter().enumerate().map(|(index, objective)| {
            let status = state.progress[index].status;
            let open = Some(objective).filter(|_| status == ObjectiveStatus::Open);
            ObjectiveView {
                objective,
                status,
                progress: state.measure(index, played, content),
                ticks_left: open.and_then(|it| it.time_limit).map(left),
                place: open.and_then(|it| state.goal_position(&it.goal, self)),
                radius: match objective.goal {
                    Goal::Reach { radius, .. } => Some(radius),
                    _ => None,
                },
            }
        });
        let all = trial.stages.iter().flat_map(|stage| &stage.objectives);
        Some(TrialView {
            id: state.trial,
            trial,
            index: state.stage,
            stage,
            ticks_left: stage.time_limit.map(left),
            objectives: objectives.collect(),
            totem: state.totem.as_ref().zip(state.totem_definition(content)),
            is_cueing: state.is_cueing && !self.is_over(),
            bonuses: (state.bonuses, all.filter(|it| it.optional).count() as u32),
            loss: state.loss,
        })
    }
}

impl TrialState {
    fn goal_position(&self, goal: &Goal, run: &Run) -> Option<Vec2> {
        let place = |at| self.place(at, run.hero(), &run.obstacles);
        let waves = || self.definition(run.content()).waves.iter().enumerate();
        let spawn_point = |is_wanted: &dyn Fn(&Wave) -> bool| {
            let coming = waves().filter(|&(index, it)| is_wanted(it) && self.unsent(index, it) > 0);
            nearest(coming.filter_map(|(_, wave)| wave.at).map(place), run)
        };
        match goal {
            Goal::Reach { at, .. } => Some(place(*at)),
            Goal::Protect { .. } => self.totem.as_ref().map(|totem| totem.position),
            Goal::Collect { .. } => nearest(run.orbs().iter().map(|orb| orb.position), run),
            Goal::Kill { monster, .. } => {
                let counts = |kind| monster.as_ref().is_none_or(|it| it.id() == kind);
                let living = run.monsters().iter().filter(|it| counts(it.kind));
                nearest(living.map(|it| it.position), run)
                    .or_else(|| spawn_point(&|wave| counts(wave.monster.id())))
            }
            Goal::Clear { wave: id } => {
                let own = waves().filter(|(_, wave)| wave.is_called(id));
                let serials = own.flat_map(|(index, _)| self.members(index));
                let living = serials.filter_map(|serial| run.state.horde.living(serial));
                nearest(living.map(|it| it.position), run)
                    .or_else(|| spawn_point(&|it| it.is_called(id)))
            }
            _ => None,
        }
    }
}

fn nearest(places: impl Iterator<Item = Vec2>, run: &Run) -> Option<Vec2> {
    let distance = |place: &Vec2| place.distance_squared(run.hero().position);
    places.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
