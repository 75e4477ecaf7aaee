//! A trial under way: its stages, and how it is won or lost.

mod coaching;
pub(crate) mod progress;
mod totem;
mod view;
pub(crate) mod waves;

pub use progress::ObjectiveStatus;
pub use totem::Totem;
pub use view::{ObjectiveView, TrialView};

use super::DirectorContext;
use crate::{
    content::{self, Content, Goal, Id, Trial},
    run::{
        Event, Hero, OfferKind,
        editing::hot_reload::Remap,
        monsters::{Horde, monster::Removal},
        tick::TickContext,
        world::obstacles::Obstacles,
    },
    time::{TICK, Tick, ticks},
};
use glam::Vec2;
use progress::Progress;
use serde::Serialize;
use waves::Waves;

/// Why a trial was lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TrialLoss {
    HeroFell,
    TotemFell,
    OutOfTime,
}

#[derive(Clone)]
pub(crate) struct TrialState {
    pub(crate) trial: Id<Trial>,
    /// The hero's start, which the trial's positions are relative to.
    pub(crate) origin: Vec2,
    pub(crate) stage: usize,
    /// The stage's first tick.
    pub(crate) began: Tick,
    /// The progress of each of the stage's objectives.
    pub(crate) progress: Vec<Progress>,
    /// The number of optional objectives completed so far.
    pub(crate) bonuses: u32,
    pub(crate) waves: Waves,
    pub(crate) totem: Option<Totem>,
    pub(crate) is_cueing: bool,
    pub(crate) loss: Option<TrialLoss>,
}

impl TrialState {
    pub(crate) fn new(
        trial: Id<Trial>,
        parts: &mut DirectorContext,
        ctx: &mut TickContext,
    ) -> Self {
        let mut state = Self {
            trial,
            origin: parts.arena.start,
            stage: 0,
            began: 0,
            progress: Vec::new(),
            bonuses: 0,
            waves: Waves::default(),
            totem: None,
            is_cueing: false,
            loss: None,
        };
        state.begin(parts, ctx);
        state.coach(parts, ctx);
        state
    }

    /// Whether a state that was loaded from a file is consistent with its trial's definition.
    pub(crate) fn is_valid(&self, content: &Content) -> bool {
        let trial = &content.trials[self.trial];
        trial.stages.get(self.stage).is_some_and(|it| it.objectives.len() == self.progress.len())
            && self.waves.is_valid(trial, self.stage)
            && self.totem.as_ref().is_none_or(|totem| totem.max_hp > 0.0)
    }

    pub(crate) fn can_hot_reload(&self, map: &Remap) -> Result<(), String> {
        let stages = map.new.trials[map.require("trial", self.trial)?].stages.len();
        let error = || format!("the run can't go on without stage {} of its trial", self.stage + 1);
        (self.stage < stages).then_some(()).ok_or_else(error)
    }

    /// Moves the state over to new content. Objectives and waves keep their progress by index.
    pub(crate) fn hot_reload(
        &mut self,
        hero: &Hero,
        obstacles: &Obstacles,
        map: &Remap,
        now: Tick,
    ) {
        map.update(&mut self.trial);
        self.progress.resize(self.definition(map.new).objectives.len(), Progress::default());
        self.waves.hot_reload(&map.new.trials[self.trial], self.stage, now);
        self.place_totem(hero, obstacles, map.new);
    }

    fn definition<'a>(&self, content: &'a Content) -> &'a content::Stage {
        &content.trials[self.trial].stages[self.stage]
    }

    /// Converts a position in the trial's file to one inside the arena where the hero can stand.
    fn place(&self, at: [f32; 2], hero: &Hero, obstacles: &Obstacles) -> Vec2 {
        obstacles.nearest_free(self.origin + Vec2::from(at), hero.body())
    }

    fn begin(&mut self, parts: &mut DirectorContext, ctx: &mut TickContext) {
        let stage = self.definition(ctx.content);
        self.progress = vec![Progress::default(); stage.objectives.len()];
        self.waves.begin(stage);
        for monster in parts.horde.monsters.iter_mut().filter(|_| stage.sweeps) {
            monster.removal.get_or_insert(Removal::Despawned);
        }
        parts.player.hero.heal(parts.player.hero.stats.max_hp * stage.heal);
        self.totem.iter_mut().for_each(|totem| totem.repair(stage.heal));
        self.place_totem(&parts.player.hero, parts.obstacles, ctx.content);
        (0..stage.offers).for_each(|_| parts.player.offers.enqueue(OfferKind::Level));
        ctx.events.push(Event::StageBegin { stage: self.stage });
    }

    /// Heals the hero, sends the stage's waves and updates the totem.
    pub(crate) fn advance(
        &mut self,
        hero: &mut Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        hero.heal(ctx.content.trials[self.trial].regeneration * TICK);
        self.send_waves(hero, horde, obstacles, ctx);
        self.update_totem(hero, horde, obstacles, ctx);
    }

    /// Evaluates the objectives after a tick, and returns whether the trial is won.
    pub(crate) fn judge(&mut self, parts: &mut DirectorContext, ctx: &mut TickContext) -> bool {
        let (stage, played) = (self.definition(ctx.content), ctx.now + 1 - self.began);
        self.count(ctx.events, ctx.content);
        self.loss = parts.player.hero.is_dead().then_some(TrialLoss::HeroFell);
        for (index, objective) in stage.objectives.iter().enumerate() {
            if self.progress[index].status != ObjectiveStatus::Open || self.loss.is_some() {
                continue;
            }
            let status =
                self.status(index, played, &parts.player.hero, parts.obstacles, ctx.content);
            self.conclude(index, status, parts, ctx);
            if status == ObjectiveStatus::Failed && !objective.optional {
                let is_totem = matches!(objective.goal, Goal::Protect { .. });
                self.loss =
                    Some(if is_totem { TrialLoss::TotemFell } else { TrialLoss::OutOfTime });
            }
        }
        let is_passed = (stage.objectives.iter().zip(&self.progress))
            .all(|(objective, it)| !objective.holds_stage() || it.status == ObjectiveStatus::Done);
        if !is_passed && stage.time_limit.is_some_and(|limit| played >= ticks(limit)) {
            self.loss.get_or_insert(TrialLoss::OutOfTime);
        }
        if let Some(loss) = self.loss {
            ctx.events.push(Event::TrialLost { loss });
            return false;
        }
        let is_won = is_passed && self.finish_stage(parts, ctx);
        self.coach(parts, ctx);
        is_won
    }

    /// Closes the open objectives and starts the next stage. Returns whether this stage was the
    /// last.
    fn finish_stage(&mut self, parts: &mut DirectorContext, ctx: &mut TickContext) -> bool {
        for (index, objective) in self.definition(ctx.content).objectives.iter().enumerate() {
            let is_kept = matches!(objective.goal, Goal::Protect { .. });
            let status = if is_kept { ObjectiveStatus::Done } else { ObjectiveStatus::Failed };
            self.conclude(index, status, parts, ctx);
        }
        let is_last = self.stage + 1 == ctx.content.trials[self.trial].stages.len();
        if is_last {
            parts.player.score.at_victory = Some(parts.player.score.points());
            ctx.events.push(Event::Victory);
        } else {
            (self.stage, self.began) = (self.stage + 1, ctx.now + 1);
            self.begin(parts, ctx);
        }
        is_last
    }

    /// Sets an objective's final status, unless it has one already.
    fn conclude(
        &mut self,
        index: usize,
        status: ObjectiveStatus,
        parts: &mut DirectorContext,
        ctx: &mut TickContext,
    ) {
        if status == ObjectiveStatus::Open || self.progress[index].status != ObjectiveStatus::Open {
            return;
        }
        self.progress[index].status = status;
        let (objective, is_done) =
            (&self.definition(ctx.content).objectives[index], status == ObjectiveStatus::Done);
        if is_done {
            self.bonuses += u32::from(objective.optional);
            parts.player.score.award(objective.score, &parts.player.hero, ctx);
        }
        ctx.events.push(Event::ObjectiveEnd { stage: self.stage, objective: index, is_done });
    }
}
