//! Finds trials that could never be won, or would never end.

use super::grant_errors;
use crate::content::{Content, Goal, Grant, Objective, Slot, Stage, Trial, Wave, suggestion};

/// Returns each error as the path of the value and a message.
pub(super) fn find(trial: &Trial, content: &Content) -> Vec<(String, String)> {
    let lists = [&content.heroes[trial.hero.id].grants, trial.give.as_deref().unwrap_or_default()];
    let mut is_armed = trial.give.is_none();
    let mut errors = Vec::new();
    let grants = Grant::merged(&lists);
    match Grant::resolve_all(&grants, content) {
        Ok(build) => {
            is_armed |=
                build.artifacts.iter().any(|(id, _)| content.artifacts[*id].slot == Slot::Attack);
        }
        Err(_) => {
            return grant_errors(&grants, content)
                .into_iter()
                .map(|it| ("give".into(), it))
                .collect();
        }
    }
    for (index, stage) in trial.stages.iter().enumerate() {
        let mut report =
            |path: String, message| errors.push((format!("stages.{index}.{path}"), message));
        is_armed |= stage.offers > 0;
        if !stage.objectives.iter().any(Objective::holds_stage) {
            let message = "the stage needs a required objective other than `protect`, to end by";
            report("objectives".into(), message.into());
        }
        for (item, wave) in stage.waves.iter().enumerate() {
            if let Some(message) = affix_error(wave, content) {
                report(format!("waves.{item}.elite"), message);
            }
        }
        let context =
            StageContext { stage, has_totem: trial.totem_at(index).is_some(), is_armed, content };
        for (item, objective) in stage.objectives.iter().enumerate() {
            if let Err(why) = context.check_achievable(objective) {
                report(format!("objectives.{item}.goal"), format!("this can't be met: {why}"));
            }
        }
    }
    errors
}

fn affix_error(wave: &Wave, content: &Content) -> Option<String> {
    let asked = &wave.elite.as_ref()?.name;
    let affixes = content.rules.elites.iter().flat_map(|elites| &elites.affixes);
    let mut known = affixes.map(|affix| affix.effect.name.as_str());
    if content.monsters[wave.monster.id].is_boss() {
        return Some("a boss can't be an elite".into());
    }
    let hint = suggestion(asked, known.clone());
    (!known.any(|it| it == asked)).then(|| format!("the rules have no affix `{asked}`{hint}"))
}

/// What an objective can rely on. That excludes broods and earlier stages' monsters, which may be
/// gone.
struct StageContext<'a> {
    stage: &'a Stage,
    has_totem: bool,
    is_armed: bool,
    content: &'a Content,
}

impl StageContext<'_> {
    fn check_achievable(&self, objective: &Objective) -> Result<(), String> {
        let limits = [objective.time_limit, self.stage.time_limit];
        let limit = limits.into_iter().flatten().fold(f32::INFINITY, f32::min);
        let require = |holds: bool, why: &str| if holds { Ok(()) } else { Err(why.to_owned()) };
        let monster = |wave: &Wave| &self.content.monsters[wave.monster.id];
        let supply = |worth: &dyn Fn(&Wave) -> f32| -> f32 {
            let each = self.stage.waves.iter().filter(|wave| worth(wave) > 0.0);
            each.fold(0.0, |sum, wave| sum + max_spawns(wave, limit) * worth(wave))
        };
        // A chance that the player can miss has to come again, or the trial would never end.
        let must_be_repeatable = !objective.optional && limit.is_infinite();
        require(limit > 0.0, "it has no time")?;
        if matches!(objective.goal, Goal::Kill { .. } | Goal::Clear { .. } | Goal::Collect { .. }) {
            require(self.is_armed, "the hero has no attack artifact")?;
        }
        match &objective.goal {
            Goal::Survive { seconds } => require(*seconds <= limit, "its time runs out first"),
            Goal::Kill { monster, count } => {
                let counts =
                    |it: &Wave| monster.as_ref().is_none_or(|kind| kind.id == it.monster.id);
                let coming = supply(&|wave| f32::from(counts(wave)));
                require(coming >= *count as f32, &format!("the stage brings only {coming} in time"))
            }
            Goal::Clear { wave } => self.check_clearable(wave, limit),
            Goal::Protect { .. } => require(self.has_totem, "no stage so far has a `totem`"),
            Goal::PerfectDodge { .. } => {
                let coming = supply(&|wave| f32::from(!monster(wave).attacks.is_empty()));
                require(coming > 0.0, "the stage brings nothing that attacks")?;
                let why =
                    "once its attackers are dead, so it needs a wave with no end or a time limit";
                require(!must_be_repeatable || coming.is_infinite(), &format!("not {why}"))
            }
            Goal::Collect { xp } => {
                let elite = self.content.rules.elites.as_ref().map_or(1, |rules| rules.worth);
                let worth = |wave: &Wave| if wave.elite.is_some() { elite as f32 } else { 1.0 };
                let coming = supply(&|wave| monster(wave).xp as f32 * worth(wave));
                require(coming >= *xp as f32, &format!("the stage brings only {coming} XP in time"))
            }
            Goal::Choose { count } => {
                let xp = supply(&|wave| monster(wave).xp as f32);
                require(xp > 0.0 || self.stage.offers >= *count, "the stage has too few `offers`")?;
                let why =
                    "once its offers are skipped, so it needs a wave with no end or a time limit";
                require(!must_be_repeatable || xp.is_infinite(), &format!("not {why}"))
            }
            Goal::Reach { .. } | Goal::Dodge { .. } => Ok(()),
        }
    }

    fn check_clearable(&self, id: &str, limit: f32) -> Result<(), String> {
        let all = &self.stage.waves;
        let mut waves = all.iter().filter(|wave| wave.is_called(id)).peekable();
        if waves.peek().is_none() {
            let hint = suggestion(id, all.iter().map(|wave| wave.id.as_str()));
            return Err(format!("the stage has no wave `{id}`{hint}"));
        }
        waves.try_for_each(|wave| {
            if wave.is_endless() {
                Err(format!("the wave `{id}` has no `count`, and so no end"))
            } else if max_spawns(wave, limit) < wave.count as f32 {
                Err(format!("its time runs out before all of `{id}` has come"))
            } else {
                Ok(())
            }
        })
    }
}

/// The most monsters that a wave brings in less than so many seconds. Either may be infinite.
fn max_spawns(wave: &Wave, seconds: f32) -> f32 {
    let groups = ((seconds - wave.delay) / wave.every).ceil().max(0.0);
    let all = if wave.is_endless() { f32::INFINITY } else { wave.count as f32 };
    all.min(groups * wave.group.min(wave.most_alive) as f32)
}
