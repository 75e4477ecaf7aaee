//! One attack: the sentence of the grammar that artifacts, masteries, mutations, effects, heroes and
//! items share.

use super::{
    AttackLook, Condition, DamageScaling, Delivery, ModelUse, Payload, Spend, Trigger,
    attack_list::AttackList,
};
use crate::content::{
    Growth, TagList,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One thing that happens by itself: when, on what condition, at what, in what form, and with what
/// result.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// Its name; needed only when another attack follows this one, or a mastery replaces it.
    #[serde(default)]
    pub id: String,
    /// When it fires.
    pub trigger: Trigger,
    /// It fires only if this holds. A timer stays ready until it does.
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    /// The chance that it fires when it is triggered, from 0 to 1. Luck multiplies it.
    #[serde(default = "number::one", with = "number::Fraction")]
    pub chance: f32,
    /// Seconds after it fires in which it can't again.
    #[serde(default, with = "number::Real::<true, 86_400>")]
    pub cooldown: f32,
    /// Firings that it saves up. One comes back with each `cooldown`.
    #[serde(default = "number::one_u32", with = "number::Integer::<1, 20>")]
    pub stock: u32,
    /// The most times that it fires in a run; 0 for no limit.
    #[serde(default, with = "number::Integer::<0, 1_000>")]
    pub uses: u32,
    /// Its damage, and that of its effects and followers, is multiplied by each of these.
    #[serde(default)]
    pub scaling: Vec<DamageScaling>,
    /// What it is aimed at.
    #[serde(default)]
    pub(crate) target: Target,
    /// Metres within which it looks for a target.
    #[serde(default = "default_reach", with = "number::PositiveUpTo::<100>")]
    pub reach: f32,
    /// Monsters with one of these tags are targeted before all others.
    #[serde(default)]
    pub(crate) prefer: TagList,
    /// How it reaches its victims.
    pub delivery: Delivery,
    /// The most monsters that one blow of a shape hits, nearest first. What flies or circles ignores it.
    pub(crate) victims: Option<Growth>,
    /// Whether the first hit of each cast adds a charge to the artifact's gauge.
    #[serde(default)]
    pub fills_gauge: bool,
    /// It pays the highest of these prices that the gauge allows, and waits while it allows none.
    #[serde(default)]
    pub(crate) spends: Vec<Spend>,
    /// What happens to each victim.
    #[serde(default)]
    pub payload: Payload,
    /// What is seen and heard.
    #[serde(default)]
    pub look: AttackLook,
}

fn default_reach() -> f32 {
    12.0
}

/// What an attack is aimed at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Target {
    /// A boss in reach, else the nearest monster.
    #[default]
    Nearest,
    /// A boss in reach, else the farthest monster.
    Farthest,
    /// The monster with the most HP.
    Strongest,
    /// A boss in reach, else the thickest crowd.
    Densest,
    /// Like `nearest`, but along the hero's facing when there is none.
    Forward,
    /// Where the attack starts.
    #[serde(rename = "self")]
    Own,
    /// The monster that the trigger names or, if that is dead, the nearest.
    Victim,
}

impl Attack {
    pub(crate) fn limit(&self) -> Limit {
        Limit { cooldown: self.cooldown, stock: self.stock, uses: self.uses }
    }

    /// Whether it fires when another attack `casts` its artifact.
    pub(crate) fn can_be_cast(&self) -> bool {
        matches!(self.trigger, Trigger::Timer { .. }) && self.spends.is_empty()
    }

    fn check(&mut self, check: &mut Checker) {
        self.trigger.check(check);
        Condition::check(&mut self.condition, check);
        check.each("scaling", &mut self.scaling, |it, check| it.per.check(check));
        if let Some(victims) = &self.victims {
            check.growth("victims", victims, 1.0..=1_000.0);
        }
        check.tags("prefer", &mut self.prefer);
        self.delivery.check(check);
        self.payload.check(check);
        self.look.check(&ModelUse::of_delivery(&self.delivery), check);
        if !check.is_invalid("trigger") && !check.is_invalid("delivery") {
            self.check_against_trigger(check);
        }
    }

    /// Refuses the parts that need something which the trigger doesn't give.
    fn check_against_trigger(&self, check: &mut Checker) {
        let (trigger, condition) = (&self.trigger, self.condition.as_ref());
        let needs_victim = [
            ("if", condition.is_some_and(Condition::asks_of_victim)),
            ("scaling", self.scaling.iter().any(|it| it.per.is_of_victim())),
            ("target", self.target == Target::Victim),
            ("delivery", matches!(self.delivery, Delivery::Victim)),
            ("payload.spreads_ailments", self.payload.spreads_ailments),
        ];
        for (key, _) in needs_victim.iter().filter(|it| it.1 && !trigger.names_a_monster()) {
            check.error(key, format!("`{key}` needs a victim, and this trigger names no monster"));
        }
        if condition.is_some_and(Condition::asks_of_source) && !trigger.is_any_hit() {
            let cause = "only `any_hit`, `any_kill` and `critical_hit` have a source";
            check.error("if.source_tags", cause);
        }
        let is_always = matches!(trigger, Trigger::Always);
        if is_always && self.delivery.is_instant() {
            check.error("trigger", "`always` needs a delivery that lasts; use a `timer`");
        } else if !is_always && self.delivery.is_endless() {
            check.error("delivery", "it needs a `duration`, unless its trigger is `always`");
        }
        if self.payload.summons.as_ref().is_some_and(|brood| brood.monster.is_none()) {
            check.error("payload.summons", "`summons` needs a `monster`");
        }
    }

    /// Checks each attack by itself, and returns whether there are few enough to check further.
    pub(super) fn check_each(attacks: &mut [Self], check: &mut Checker) -> bool {
        const MAX_ATTACKS: usize = 16;
        if attacks.len() > MAX_ATTACKS {
            check.error("attacks", format!("there are more than {MAX_ATTACKS} attacks"));
            return false;
        }
        check.each("attacks", attacks, Self::check);
        true
    }

    /// Checks the attacks of one definition, whose gauge holds so many charges.
    pub(super) fn check_all(attacks: &mut [Self], noun: &str, gauge: u32, check: &mut Checker) {
        if Self::check_each(attacks, check) {
            let list = AttackList { attacks, noun, is_valid: !check.is_invalid("attacks") };
            let of_gauge = (!check.is_invalid("gauge")).then(|| list.gauge_errors(gauge));
            for (key, cause) in
                list.follower_errors().into_iter().chain(of_gauge.into_iter().flatten())
            {
                check.error(&key, cause);
            }
        }
    }
}

/// How often an attack or a reaction may fire.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub(crate) cooldown: f32,
    pub(crate) stock: u32,
    /// 0 for no limit.
    pub(crate) uses: u32,
}
