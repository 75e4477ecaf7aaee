//! The definition of a trial, with its stages and totems.

use super::{Asset, AssetKind, Hero, Look, ModelUse, Objective, Wave};
use crate::content::{
    Grant, Link,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

const MAX_STAGES: usize = 8;
/// As many as the screen lists.
const MAX_OBJECTIVES: usize = 6;

/// An authored mission. Its stages bring all its monsters: no spawner, event or timed boss runs.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// Its picture in menus: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Its place in the list of trials, the lowest first.
    #[serde(default, with = "number::Integer::<0, 1_000_000>")]
    pub order: u32,
    /// Whether it is offered on the first start. Only one trial can be.
    #[serde(default)]
    pub tutorial: bool,
    /// Who plays it.
    pub hero: Link<Hero>,
    /// A scene's name in `scenes/`.
    pub arena: String,
    /// The build, each written `id` or `id:level`. Without it, there is an opening choice.
    pub(crate) give: Option<Vec<Grant>>,
    /// HP that the hero regains a second, beside the hero's own regeneration.
    #[serde(default)]
    pub(crate) regeneration: f32,
    /// From 1 to 8, played in order.
    pub stages: Vec<Stage>,
}

/// One part of a trial. It ends when all its required objectives are done.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// Announced across the screen, in English.
    pub name: String,
    /// Shown while it lasts, in English. `{move}` and `{dodge}` quote the player's keys.
    #[serde(default)]
    pub hint: String,
    /// Seconds after which the trial is lost.
    pub(crate) time_limit: Option<f32>,
    /// Whether it begins by removing the monsters that are left.
    #[serde(default)]
    pub(crate) sweeps: bool,
    /// The share of maximum HP that the hero and a standing totem regain as it begins, from 0 to 1.
    #[serde(default, with = "number::Fraction")]
    pub(crate) heal: f32,
    /// Offers of cards as it begins.
    #[serde(default, with = "number::Integer::<0, 20>")]
    pub(crate) offers: u32,
    /// Whether artifacts' timers wait, so that they fire only in a riposte.
    #[serde(default)]
    pub(crate) holds_fire: bool,
    /// The speed of time, from 0 to 1, while a dodge would be perfect; 0 for no such cue.
    #[serde(default, with = "number::Fraction")]
    pub cue_speed: f32,
    /// Raised as it begins. It stays until a later stage raises another.
    pub(crate) totem: Option<Totem>,
    /// From 1 to 6.
    pub objectives: Vec<Objective>,
    /// The monsters that come. They stop coming when it ends.
    #[serde(default)]
    pub(crate) waves: Vec<Wave>,
}

/// Something that monsters attack, and that an objective can protect.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Totem {
    /// Metres from the hero's start, as `[x, z]`.
    pub(crate) at: [f32; 2],
    /// Hit points.
    #[serde(with = "number::Positive")]
    pub(crate) hp: f32,
    /// Metres.
    #[serde(default = "number::one", with = "number::PositiveUpTo::<4>")]
    pub(crate) radius: f32,
    /// Seconds after its fall at which a replacement rises, which no objective counts; 0 for none.
    #[serde(default)]
    pub(crate) returns: f32,
    /// Its picture on the arrow that points to it: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Its mesh and colour.
    #[serde(default)]
    pub look: Look,
}

impl Trial {
    /// The latest totem that is raised up to a stage, and the stage that raises it.
    pub(crate) fn totem_at(&self, stage: usize) -> Option<(usize, &Totem)> {
        let so_far = self.stages.iter().enumerate().take(stage + 1);
        so_far.rev().find_map(|(index, stage)| Some((index, stage.totem.as_ref()?)))
    }
}

impl Stage {
    fn check(&mut self, check: &mut Checker) {
        const MIN_CUE_SPEED: f32 = 0.02;
        check.hint("hint", &self.hint);
        if self.cue_speed > 0.0 && self.cue_speed < MIN_CUE_SPEED {
            check.error("cue_speed", format!("`cue_speed` must be 0, or at least {MIN_CUE_SPEED}"));
        }
        if let Some(totem) = &mut self.totem {
            check.within("totem", |check| {
                check.asset("icon", &mut totem.icon, AssetKind::Image);
                totem.look.check(&ModelUse::totem(), check);
            });
        }
        if !(1..=MAX_OBJECTIVES).contains(&self.objectives.len()) {
            check.error("objectives", format!("a stage has 1 to {MAX_OBJECTIVES} objectives"));
        }
        check.each("objectives", &mut self.objectives, Objective::check);
        check.each("waves", &mut self.waves, Wave::check);
    }
}

impl Definition for Trial {
    const FOLDERS: &[&str] = &["trials"];
    const NOUN: &str = "trial";

    fn check(&mut self, check: &mut Checker) {
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.link("hero", &mut self.hero);
        check.arena("arena", &mut self.arena);
        if !(1..=MAX_STAGES).contains(&self.stages.len()) {
            check.error("stages", format!("a trial has 1 to {MAX_STAGES} stages"));
        }
        check.each("stages", &mut self.stages, Stage::check);
    }
}
