//! The progress of each objective.

use super::TrialState;
use crate::{
    content::{Content, Goal},
    run::{Event, Hero, Totem, world::obstacles::Obstacles},
    time::{TICKS_PER_SECOND, Tick, ticks},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ObjectiveStatus {
    #[default]
    Open,
    Done,
    Failed,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    pub(crate) status: ObjectiveStatus,
    /// The running total, for a goal that counts events.
    pub(crate) count: u32,
}

/// Returns how much one event adds toward a goal.
fn step(goal: &Goal, event: &Event) -> u32 {
    match (goal, event) {
        (Goal::Kill { monster: wanted, .. }, Event::Kill { monster, .. }) => {
            wanted.as_ref().is_none_or(|it| it.id() == *monster).into()
        }
        (Goal::Collect { .. }, Event::OrbCollected { xp }) => (*xp).try_into().unwrap_or(u32::MAX),
        (Goal::PerfectDodge { .. }, Event::PerfectDodge { .. })
        | (Goal::Dodge { .. }, Event::Dodge)
        | (Goal::Choose { .. }, Event::Pick { .. }) => 1,
        _ => 0,
    }
}

impl TrialState {
    pub(crate) fn count(&mut self, events: &[Event], content: &Content) {
        let objectives = self.definition(content).objectives.iter().zip(&mut self.progress);
        for (objective, progress) in objectives.filter(|(_, it)| it.status == ObjectiveStatus::Open)
        {
            let steps = events.iter().map(|event| step(&objective.goal, event));
            progress.count = steps.fold(progress.count, u32::saturating_add);
        }
    }

    /// Returns an objective's current and required amounts after `played` ticks of its stage.
    pub(super) fn measure(&self, index: usize, played: Tick, content: &Content) -> (u32, u32) {
        let (stage, Progress { status, count }) = (self.definition(content), self.progress[index]);
        let (has, needs) = match &stage.objectives[index].goal {
            Goal::Survive { seconds } => {
                (played / TICKS_PER_SECOND, ticks(*seconds).div_ceil(TICKS_PER_SECOND))
            }
            Goal::Clear { wave } => self.cleared(wave, content),
            Goal::Reach { .. } => (0, 1),
            Goal::Protect { .. } => {
                let hp = |it: &Totem| (it.hp.ceil() as u32, it.max_hp.ceil() as u32);
                return self.totem.as_ref().map_or((0, 1), hp);
            }
            Goal::Kill { count: needs, .. }
            | Goal::PerfectDodge { count: needs }
            | Goal::Dodge { count: needs }
            | Goal::Collect { xp: needs }
            | Goal::Choose { count: needs } => (count, *needs),
        };
        (if status == ObjectiveStatus::Done { needs } else { has.min(needs) }, needs)
    }

    /// Evaluates an open objective. One that is met in its very last tick counts as done.
    pub(super) fn status(
        &self,
        index: usize,
        played: Tick,
        hero: &Hero,
        obstacles: &Obstacles,
        content: &Content,
    ) -> ObjectiveStatus {
        let objective = &self.definition(content).objectives[index];
        let is_met = match objective.goal {
            Goal::Protect { above } => {
                let is_safe = self.totem.as_ref().is_some_and(|totem| totem.is_kept(above));
                return if is_safe { ObjectiveStatus::Open } else { ObjectiveStatus::Failed };
            }
            Goal::Survive { seconds } => played >= ticks(seconds),
            Goal::Reach { at, radius } => {
                let place = self.place(at, hero, obstacles);
                // A totem that stands on the goal must not keep the hero from reaching it.
                let clearance =
                    self.totem.as_ref().map_or(0.0, |totem| totem.clearance(place, hero));
                place.distance(hero.position) <= radius + clearance
            }
            _ => {
                let (has, needs) = self.measure(index, played, content);
                has >= needs
            }
        };
        if is_met {
            ObjectiveStatus::Done
        } else if objective.time_limit.is_some_and(|limit| played >= ticks(limit)) {
            ObjectiveStatus::Failed
        } else {
            ObjectiveStatus::Open
        }
    }
}
