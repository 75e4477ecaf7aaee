//! The "what" of the grammar: the outcomes of an attack or of a monster's reaction.

use super::{Artifact, Effect, Item, aftermath::Brood};
use crate::content::{
    Growth, Link, Unit,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// What an attack does. The keys down to `spreads_ailments` act at each hit, and the others once, as
/// it fires.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Payload {
    /// HP taken, before the damage formula.
    pub damage: Growth,
    /// The share of the victim's maximum HP taken, from 0 to 1. No stat changes it.
    pub(crate) max_hp_damage: Growth,
    /// The most that `max_hp_damage` takes from a boss, as a share; 0.01 by default.
    pub(crate) boss_cap: Option<f32>,
    /// A factor on the damage of the hit that triggered the attack, which is dealt again. No stat
    /// changes it.
    pub(crate) trigger_damage: Growth,
    /// Metres that it is pushed away from the attack.
    pub(crate) push: Growth,
    /// Metres that it is pulled toward the attack's centre.
    pub(crate) pull: Growth,
    /// The hero's shield is raised to this many HP.
    pub(crate) shield: Growth,
    /// When given, the shield grows by only this much at a time, up to `shield`.
    pub(crate) shield_gain: Option<Growth>,
    /// HP that the hero regains.
    pub(crate) heal: Growth,
    /// The share of maximum HP that the hero regains, from 0 to 1.
    pub(crate) heal_share: Growth,
    /// Put on each victim, at the artifact's level.
    pub effects: Vec<Link<Effect>>,
    /// A factor on the damage of its effects; 1 by default.
    pub(crate) potency: Option<Growth>,
    /// A victim left with at most this share of its HP dies, from 0 to 1. Bosses never do.
    pub(crate) execute: Growth,
    /// Whether each victim catches the hero's effects from the monster that the trigger names. Only
    /// a delivery that hits at once can do it.
    pub(crate) spreads_ailments: bool,
    /// Put on the bearer.
    pub bearer_effects: Vec<Link<Effect>>,
    /// Mana that the hero regains.
    pub(crate) mana: Growth,
    /// Stacks of Focus that the hero gains.
    pub(crate) focus: Growth,
    /// Whether the hero loses all Focus.
    pub(crate) clears_focus: bool,
    /// Gold that the hero gains.
    pub(crate) gold: Growth,
    /// The share of its gold that the hero loses, from 0 to 1.
    pub(crate) gold_lost: Growth,
    /// The share of maximum HP with which a bearer who is `about_to_die` lives on, from 0 to 1.
    pub(crate) revive: Growth,
    /// Whether every artifact's timer, or each of a monster's attacks, is ready at once.
    pub(crate) resets_timers: bool,
    /// Whether the next perfect dodge is a riposte.
    pub(crate) readies_riposte: bool,
    /// Artifacts, held or not, whose attacks with a timer and no price fire from here, at this
    /// attack's level and with its `scaling`.
    pub(crate) casts: Vec<Link<Artifact>>,
    /// Items that fall to the ground.
    pub(crate) drops: Vec<Link<Item>>,
    /// Monsters that rise there. They give no score or XP. The hero's allies are a `companion`.
    pub(crate) summons: Option<Brood>,
}

impl Payload {
    pub(crate) fn potency(&self, level: u32) -> f32 {
        self.potency.as_ref().map_or(1.0, |potency| potency.at(level))
    }

    /// The share of a victim's maximum HP that a hit takes.
    pub(crate) fn max_hp_share(&self, level: u32, is_boss: bool) -> f32 {
        const DEFAULT_BOSS_CAP: f32 = 0.01;
        let cap = if is_boss { self.boss_cap.unwrap_or(DEFAULT_BOSS_CAP) } else { 1.0 };
        self.max_hp_damage.at(level).min(cap)
    }

    /// The HP that someone with this maximum regains.
    pub(crate) fn healing(&self, level: u32, max_hp: f32) -> f32 {
        self.heal.at(level) + self.heal_share.at(level) * max_hp
    }

    /// What a shield becomes. It never falls.
    pub(crate) fn raised_shield(&self, level: u32, shield: f32) -> f32 {
        let grown = self.shield_gain.as_ref().map_or(number::MAX, |gain| shield + gain.at(level));
        grown.min(self.shield.at(level)).max(shield)
    }

    pub(crate) fn amounts(&self) -> [(&'static str, &Growth, Unit); 13] {
        [
            ("damage", &self.damage, Unit::Plain),
            ("shield", &self.shield, Unit::Plain),
            ("heal", &self.heal, Unit::Plain),
            ("push", &self.push, Unit::Metres),
            ("pull", &self.pull, Unit::Metres),
            ("max_hp_damage", &self.max_hp_damage, Unit::Percent),
            ("trigger_damage", &self.trigger_damage, Unit::Percent),
            ("heal_share", &self.heal_share, Unit::Percent),
            ("mana", &self.mana, Unit::Plain),
            ("focus", &self.focus, Unit::Count),
            ("gold", &self.gold, Unit::Count),
            ("gold_lost", &self.gold_lost, Unit::Percent),
            ("revive", &self.revive, Unit::Percent),
        ]
    }

    pub(super) fn check(&mut self, check: &mut Checker) {
        check.within("payload", |check| {
            for (key, growth, unit) in self.amounts() {
                let is_share = unit == Unit::Percent && key != "trigger_damage";
                check.growth(key, growth, 0.0..=if is_share { 1.0 } else { number::MAX });
            }
            check.growth("execute", &self.execute, 0.0..=1.0);
            check.at_most(("boss_cap", self.boss_cap.unwrap_or(0.0)), ("all of the HP", 1.0));
            if let Some(potency) = &self.potency {
                check.growth("potency", potency, 0.0..=1_000.0);
            }
            if let Some(gain) = &self.shield_gain {
                check.non_negative("shield_gain", gain);
            }
            check.links("effects", &mut self.effects);
            check.links("bearer_effects", &mut self.bearer_effects);
            check.links("casts", &mut self.casts);
            check.links("drops", &mut self.drops);
            if let Some(Brood { monster: Some(monster), .. }) = &mut self.summons {
                check.link("summons.monster", monster);
            }
        });
    }
}
