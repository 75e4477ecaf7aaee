//! The definition of an artifact, with its slot, grade and recipe.

use super::{Asset, AssetKind, Attack, Trigger};
use crate::content::{
    Link, Modifier,
    load::{Checker, Definition, number},
    suggestion,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The spirit of an animal: a list of attacks and stat modifiers.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Artifact {
    /// What players call it, in English.
    pub name: String,
    /// The text of its card, in English. `{damage}` and the like quote live values.
    #[serde(default)]
    pub description: String,
    /// Which of the hero's slots it takes.
    #[serde(default)]
    pub slot: Slot,
    /// How it is offered.
    #[serde(default)]
    pub grade: Grade,
    /// Its picture in menus: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// What a combo is made from.
    #[serde(default)]
    pub recipe: Vec<Ingredient>,
    /// The charges that its gauge holds; 0 for no gauge.
    #[serde(default, with = "number::Integer::<0, 100>")]
    pub gauge: u32,
    /// What it does by itself.
    #[serde(default)]
    pub attacks: Vec<Attack>,
    /// What it changes about the hero while owned.
    #[serde(default)]
    pub(crate) modifiers: Vec<Modifier>,
}

/// The hero's two rows of artifacts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    /// It fights, and can open a run.
    #[default]
    Attack,
    /// It supports.
    Passive,
}

/// How often an artifact is offered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// Offered as often as any.
    #[default]
    Normal,
    /// Offered less often, by the rules' `rare_weight`.
    Rare,
    /// Offered only while its recipe is met.
    Combo,
}

/// One artifact that a combo needs.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ingredient {
    /// What is needed. An attack artifact is used up; a passive stays.
    pub artifact: Link<Artifact>,
    /// The lowest level that will do.
    #[serde(default = "number::one_u32", with = "number::Integer::<1, 100>")]
    pub level: u32,
}

impl Artifact {
    pub(crate) fn can_open_a_run(&self) -> bool {
        self.slot == Slot::Attack && self.grade != Grade::Combo
    }

    /// Each attack may follow one other, so a chain longer than the list has met itself.
    fn check_followers(&self, check: &mut Checker) {
        let leader = |attack: &Attack| {
            let id = attack.trigger.leader().filter(|id| !id.is_empty())?;
            self.attacks.iter().find(|other| other.id.eq_ignore_ascii_case(id))
        };
        for (index, attack) in self.attacks.iter().enumerate() {
            let is_twin = |other: &Attack| other.id.eq_ignore_ascii_case(&attack.id);
            if !attack.id.is_empty() && self.attacks[..index].iter().any(is_twin) {
                let cause = format!("`{}` is also the id of an earlier attack", attack.id);
                check.error(&format!("attacks.{index}.id"), cause);
            }
            let Some(id) = attack.trigger.leader() else { continue };
            let key = format!("attacks.{index}.trigger");
            let mut chain = std::iter::successors(Some(attack), |attack| leader(attack));
            if leader(attack).is_none() {
                let hint = suggestion(id, self.attacks.iter().map(|other| other.id.as_str()));
                check.error(&key, format!("this artifact has no attack `{id}`{hint}"));
            } else if chain.nth(self.attacks.len()).is_some() {
                check.error(&key, format!("a trigger loop: following `{id}` leads round for ever"));
            } else if matches!(attack.trigger, Trigger::During { .. } | Trigger::End { .. })
                && leader(attack).is_some_and(|leader| leader.delivery.is_instant())
                && !check.is_invalid("attacks")
            {
                check.error(&key, format!("`{id}` is over at once, and has no shot to follow"));
            }
        }
    }

    fn check_gauge(&self, check: &mut Checker) {
        if check.is_invalid("gauge") {
            return;
        }
        let is_filled = self.attacks.iter().any(|attack| attack.fills_gauge);
        if (self.gauge > 0) != is_filled && !check.is_invalid("attacks") {
            check.error("gauge", "a `gauge` and an attack with `fills_gauge` need each other");
        }
        for (index, attack) in self.attacks.iter().enumerate() {
            let key = format!("attacks.{index}.spends");
            if matches!(attack.trigger, Trigger::FullGauge) && self.gauge == 0 {
                check.error(&format!("attacks.{index}.trigger"), "this artifact has no `gauge`");
            } else if attack.spends.iter().any(|spend| spend.charges > self.gauge) {
                check.error(&key, format!("the gauge holds only {} charges", self.gauge));
            } else if !attack.spends.is_empty() && attack.trigger.leader().is_some() {
                check.error(&key, "an attack that follows another can't spend charges");
            }
        }
    }
}

impl Definition for Artifact {
    const FOLDERS: &[&str] = &["artifacts"];
    const NOUN: &str = "artifact";

    fn check(&mut self, check: &mut Checker) {
        const MAX_ATTACKS: usize = 16;
        check.limit_levels(self.grade == Grade::Combo);
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.modifiers(&mut self.modifiers);
        check
            .each("recipe", &mut self.recipe, |it, check| check.link("artifact", &mut it.artifact));
        if (self.grade == Grade::Combo) == self.recipe.is_empty() && !check.is_invalid("recipe") {
            check.error("grade", "a combo needs a recipe, and only a combo may have one");
        }
        if self.grade == Grade::Combo && self.slot == Slot::Passive {
            check.error("slot", "a combo takes an attack slot");
        }
        if self.attacks.len() > MAX_ATTACKS {
            return check.error("attacks", format!("there are more than {MAX_ATTACKS} attacks"));
        }
        check.each("attacks", &mut self.attacks, Attack::check);
        self.check_followers(check);
        self.check_gauge(check);
    }
}
