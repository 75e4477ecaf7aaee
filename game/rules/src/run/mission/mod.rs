//! A trial under way: its stages, and how it is won or lost.

mod coaching;
mod progress;
mod totem;
mod view;
mod waves;

pub use progress::Verdict;
pub use totem::Totem;
pub use view::{ObjectiveView, TrialView};

use super::{
    Event, Hero, Moment, OfferKind, Score,
    build::Build,
    horde::{Fate, Horde},
    obstacles::Obstacles,
    offer::Dealer,
    retune::Remap,
};
use crate::{
    content::{self, Content, Goal, Id, Trial},
    time::{TICK, Tick, ticks},
};
use glam::Vec2;
use progress::Progress;
use serde::{Deserialize, Serialize};
use waves::Waves;

/// Why a trial was lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Loss {
    HeroFell,
    TotemFell,
    OutOfTime,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Mission {
    trial: Id<Trial>,
    /// The hero's start, from which the trial measures its places.
    origin: Vec2,
    stage: usize,
    /// The stage's first tick.
    began: Tick,
    /// For each of the stage's objectives.
    progress: Vec<Progress>,
    /// The optional objectives done so far.
    bonuses: u32,
    waves: Waves,
    pub(super) totem: Option<Totem>,
    is_cueing: bool,
    pub(super) loss: Option<Loss>,
}

/// The parts of a run that a trial reads and changes.
pub(super) struct Field<'a> {
    pub(super) hero: &'a mut Hero,
    pub(super) build: &'a mut Build,
    pub(super) horde: &'a mut Horde,
    pub(super) dealer: &'a mut Dealer,
    pub(super) score: &'a mut Score,
    pub(super) obstacles: &'a Obstacles,
}

impl Mission {
    pub(super) fn new(
        trial: Id<Trial>,
        origin: Vec2,
        field: &mut Field,
        moment: &mut Moment,
    ) -> Self {
        let mut mission = Self {
            trial,
            origin,
            stage: 0,
            began: 0,
            progress: Vec::new(),
            bonuses: 0,
            waves: Waves::default(),
            totem: None,
            is_cueing: false,
            loss: None,
        };
        mission.begin(field, moment);
        mission.coach(field, moment);
        mission
    }

    /// For one that comes from a file: whether it is of its trial's shape.
    pub(super) fn is_sound(&self, content: &Content) -> bool {
        let trial = &content.trials[self.trial];
        trial.stages.get(self.stage).is_some_and(|it| it.objectives.len() == self.progress.len())
            && self.waves.fit(trial, self.stage)
            && self.totem.as_ref().is_none_or(|totem| totem.max_hp > 0.0)
    }

    pub(super) fn can_retune(&self, map: &Remap) -> Result<(), String> {
        let stages = map.new.trials[map.require("trial", self.trial)?].stages.len();
        let refusal =
            || format!("the run can't go on without stage {} of its trial", self.stage + 1);
        (self.stage < stages).then_some(()).ok_or_else(refusal)
    }

    /// Objectives and waves keep their progress by their place in the stage.
    pub(super) fn retune(&mut self, hero: &Hero, obstacles: &Obstacles, map: &Remap, now: Tick) {
        map.carry(&mut self.trial);
        self.progress.resize(self.definition(map.new).objectives.len(), Progress::default());
        self.waves.retune(&map.new.trials[self.trial], self.stage, now);
        self.raise_totem(hero, obstacles, map.new);
    }

    fn definition<'a>(&self, content: &'a Content) -> &'a content::Stage {
        &content.trials[self.trial].stages[self.stage]
    }

    /// Where a place in the trial's file lies: inside the arena, and where the hero can stand.
    fn place(&self, at: [f32; 2], hero: &Hero, obstacles: &Obstacles) -> Vec2 {
        obstacles.nearest_free(self.origin + Vec2::from(at), hero.body())
    }

    fn begin(&mut self, field: &mut Field, moment: &mut Moment) {
        let stage = self.definition(moment.content);
        self.progress = vec![Progress::default(); stage.objectives.len()];
        self.waves.begin(stage);
        for monster in field.horde.monsters.iter_mut().filter(|_| stage.sweeps) {
            monster.fate.get_or_insert(Fate::Vanished);
        }
        field.hero.heal(field.hero.stats.max_hp * stage.heal);
        self.totem.iter_mut().for_each(|totem| totem.mend(stage.heal));
        self.raise_totem(field.hero, field.obstacles, moment.content);
        (0..stage.offers).for_each(|_| field.dealer.owe(OfferKind::Level));
        moment.events.push(Event::StageBegin { stage: self.stage });
    }

    /// Brings the stage's monsters. It comes while this tick's fallen are still there to count.
    pub(super) fn stir(
        &mut self,
        hero: &mut Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        moment: &mut Moment,
    ) {
        hero.heal(moment.content.trials[self.trial].regeneration * TICK);
        self.send_waves(hero, horde, obstacles, moment);
        self.tend_totem(hero, horde, obstacles, moment);
    }

    /// Judges the tick that has just been played. Returns whether that won the trial.
    pub(super) fn judge(&mut self, field: &mut Field, moment: &mut Moment) -> bool {
        let (stage, played) = (self.definition(moment.content), moment.now + 1 - self.began);
        self.count(moment.events, moment.content);
        self.loss = field.hero.is_dead().then_some(Loss::HeroFell);
        for (index, objective) in stage.objectives.iter().enumerate() {
            if self.progress[index].verdict != Verdict::Open || self.loss.is_some() {
                continue;
            }
            let verdict = self.verdict(index, played, field.hero, field.obstacles, moment.content);
            self.conclude(index, verdict, field, moment);
            if verdict == Verdict::Failed && !objective.optional {
                let is_totem = matches!(objective.goal, Goal::Protect { .. });
                self.loss = Some(if is_totem { Loss::TotemFell } else { Loss::OutOfTime });
            }
        }
        let is_passed = (stage.objectives.iter().zip(&self.progress))
            .all(|(objective, it)| !objective.holds_stage() || it.verdict == Verdict::Done);
        if !is_passed && stage.time_limit.is_some_and(|limit| played >= ticks(limit)) {
            self.loss.get_or_insert(Loss::OutOfTime);
        }
        if let Some(loss) = self.loss {
            moment.events.push(Event::TrialLost { loss });
            return false;
        }
        let is_won = is_passed && self.pass(field, moment);
        self.coach(field, moment);
        is_won
    }

    /// Settles what is still open, and goes on to the next stage. Returns whether there is none.
    fn pass(&mut self, field: &mut Field, moment: &mut Moment) -> bool {
        for (index, objective) in self.definition(moment.content).objectives.iter().enumerate() {
            let is_kept = matches!(objective.goal, Goal::Protect { .. });
            let verdict = if is_kept { Verdict::Done } else { Verdict::Failed };
            self.conclude(index, verdict, field, moment);
        }
        let is_last = self.stage + 1 == moment.content.trials[self.trial].stages.len();
        if is_last {
            field.score.at_victory = Some(field.score.points());
            moment.events.push(Event::Victory);
        } else {
            (self.stage, self.began) = (self.stage + 1, moment.now + 1);
            self.begin(field, moment);
        }
        is_last
    }

    /// Gives an objective its verdict, unless it has one.
    fn conclude(&mut self, index: usize, verdict: Verdict, field: &mut Field, moment: &mut Moment) {
        if verdict == Verdict::Open || self.progress[index].verdict != Verdict::Open {
            return;
        }
        self.progress[index].verdict = verdict;
        let (objective, is_done) =
            (&self.definition(moment.content).objectives[index], verdict == Verdict::Done);
        if is_done {
            self.bonuses += u32::from(objective.optional);
            field.score.award(objective.score, field.hero, moment);
        }
        moment.events.push(Event::ObjectiveEnd { stage: self.stage, objective: index, is_done });
    }
}
