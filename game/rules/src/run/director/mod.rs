//! The director paces a run: it decides which monsters come when, and how the run ends.

pub(crate) mod boss_schedule;
pub(crate) mod trial;

use super::{
    monsters::{
        Horde,
        spawning::{Spawning, difficulty::Difficulty},
    },
    player::Player,
    tick::TickContext,
    world::obstacles::Obstacles,
};
use crate::{arena::Arena, content::Content, time::Tick};
use boss_schedule::BossSchedule;
use trial::TrialState;

#[derive(Clone)]
pub(crate) enum Director {
    /// Events and bosses come by the clock, and the final boss's death wins.
    Survival(BossSchedule),
    /// Stages bring their own waves, and their objectives decide the outcome.
    Trial(Box<TrialState>),
}

/// The parts of a run that a director reads and changes.
pub(crate) struct DirectorContext<'a> {
    pub(crate) arena: &'a Arena,
    pub(crate) obstacles: &'a mut Obstacles,
    pub(crate) player: &'a mut Player,
    pub(crate) horde: &'a mut Horde,
    pub(crate) spawning: &'a mut Spawning,
}

impl Director {
    pub(crate) fn boss_schedule(&self) -> Option<&BossSchedule> {
        if let Self::Survival(bosses) = self { Some(bosses) } else { None }
    }

    pub(crate) fn trial(&self) -> Option<&TrialState> {
        if let Self::Trial(trial) = self { Some(trial) } else { None }
    }

    pub(crate) fn trial_mut(&mut self) -> Option<&mut TrialState> {
        if let Self::Trial(trial) = self { Some(trial) } else { None }
    }

    pub(crate) fn is_won_by_final_boss(&self) -> bool {
        matches!(self, Self::Survival(_))
    }

    /// Whether the run was lost by the director's own rules, such as a trial's time limit.
    pub(crate) fn is_lost(&self) -> bool {
        self.trial().is_some_and(|trial| trial.loss.is_some())
    }

    /// Whether the night falls and bosses enrage. Nothing in a trial grows with the clock.
    fn escalates(&self, content: &Content) -> bool {
        matches!(self, Self::Survival(_)) || content.rules.compatibility.trials_escalate
    }

    /// The share of maximum HP that the night takes each second.
    pub(crate) fn night_drain(&self, difficulty: Difficulty, now: Tick, content: &Content) -> f32 {
        if self.escalates(content) { difficulty.night_drain(now, content) } else { 0.0 }
    }

    /// Marks the monsters that despawn in this tick.
    pub(crate) fn before_rewards(&mut self, parts: &mut DirectorContext, ctx: &mut TickContext) {
        if let Self::Survival(bosses) = self {
            parts.spawning.despawn_stragglers(parts.horde, &parts.player.hero, ctx);
            bosses.prepare(parts.arena, &parts.player.hero, parts.horde, ctx);
            bosses.draw_horde_back(&parts.player.hero, parts.horde, ctx);
        }
    }

    /// Runs while this tick's dead are still in the horde, so that a trial's waves can count them.
    pub(crate) fn after_rewards(&mut self, parts: &mut DirectorContext, ctx: &mut TickContext) {
        if let Self::Trial(trial) = self {
            trial.advance(&mut parts.player.hero, parts.horde, parts.obstacles, ctx);
        }
    }

    /// Brings what is due by the clock: the minute's event, a boss's rage and the next boss.
    pub(crate) fn after_spawning(&mut self, parts: &mut DirectorContext, ctx: &mut TickContext) {
        let DirectorContext { arena, obstacles, player, horde, spawning } = parts;
        if self.boss_schedule().is_some_and(|bosses| bosses.next_due() != Some(ctx.now)) {
            spawning.start_minute_event(arena, &player.hero, horde, obstacles, ctx);
        }
        if self.escalates(ctx.content) {
            boss_schedule::enrage_overdue(horde, ctx);
        }
        if let Self::Survival(bosses) = self {
            bosses.spawn_due(spawning.difficulty.of_tier(ctx.content), horde, obstacles, ctx);
        }
    }

    /// Returns whether this tick won the run. Survival is won by a choice instead, between ticks.
    pub(crate) fn judge(&mut self, parts: &mut DirectorContext, ctx: &mut TickContext) -> bool {
        self.trial_mut().is_some_and(|trial| trial.judge(parts, ctx))
    }
}
