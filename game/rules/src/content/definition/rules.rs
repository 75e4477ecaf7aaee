//! `content/rules.toml`: the numbers that belong to no one definition.

use super::{
    Artifact, ChestRules, DangerRules, EliteRules, Grade, GroundRule, Hero, Mode, PotRules, Slot,
    TradeRules,
};
use crate::content::{
    Link,
    load::{Checker, Definition, number},
    suggestion,
};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub defaults: Defaults,
    pub damage: DamageRules,
    pub dodge: DodgeRules,
    pub perfect_dodge: PerfectDodgeRules,
    pub levels: LevelRules,
    pub cards: CardRules,
    pub horde: HordeRules,
    pub bosses: BossRules,
    pub scatter: ScatterRules,
    /// Without it, a boss leaves no chest.
    #[serde(default)]
    pub chest: ChestRules,
    /// Without it, there are no tiers.
    #[serde(default)]
    pub danger: DangerRules,
    /// Without it, there are no elites.
    pub elites: Option<EliteRules>,
    /// Without it, there are no pots.
    pub pots: Option<PotRules>,
    /// Without it, there are no merchants.
    pub trade: Option<TradeRules>,
    /// The tags that ground can have.
    #[serde(default)]
    pub ground: Vec<GroundRule>,
}

/// What a run uses when nothing else is chosen.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defaults {
    pub hero: Link<Hero>,
    pub mode: Link<Mode>,
    /// A scene's name in `scenes/`.
    pub arena: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DamageRules {
    /// The highest chance to evade, from 0 to 1.
    #[serde(deserialize_with = "number::share")]
    pub evasion_cap: f32,
    /// The factor on a critical hit.
    pub critical: f32,
    /// HP that a hit takes whatever the defence.
    pub least: f32,
    /// Seconds after a hit in which the hero takes no other.
    pub grace: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DodgeRules {
    /// Metres.
    #[serde(deserialize_with = "number::positive_up_to::<100, _>")]
    pub distance: f32,
    /// Seconds.
    #[serde(deserialize_with = "number::positive")]
    pub duration: f32,
    /// The first seconds, in which nothing hits.
    pub invulnerable: f32,
    /// Ticks for which a press waits until a dodge is possible.
    #[serde(deserialize_with = "number::whole::<0, 600, _>")]
    pub buffer_ticks: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PerfectDodgeRules {
    /// An attack must land within this many ticks of the dodge's start.
    #[serde(deserialize_with = "number::whole::<0, 600, _>")]
    pub window_ticks: u32,
    /// The share of the dodge's mana that comes back, from 0 to 1.
    #[serde(deserialize_with = "number::share")]
    pub refund: f32,
    /// The most stacks of Focus.
    #[serde(deserialize_with = "number::whole::<0, 20, _>")]
    pub most_focus: u32,
    /// Added to the score multiplier by each stack.
    pub focus_bonus: f32,
    /// Seconds without a perfect dodge after which a stack fades.
    #[serde(deserialize_with = "number::positive")]
    pub focus_fades: f32,
    /// Stacks that a hit removes.
    #[serde(deserialize_with = "number::whole::<0, 20, _>")]
    pub focus_lost: u32,
    /// The speed of slow motion, against 1.
    #[serde(deserialize_with = "number::positive_up_to::<1, _>")]
    pub slow_speed: f32,
    /// Real seconds of slow motion.
    #[serde(deserialize_with = "number::positive_up_to::<10, _>")]
    pub slow_duration: f32,
    /// Real seconds of slow motion for a riposte.
    #[serde(deserialize_with = "number::positive_up_to::<10, _>")]
    pub riposte_duration: f32,
    /// Seconds for the riposte to charge.
    pub riposte_charge: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelRules {
    /// XP from level 1 to level 2.
    #[serde(deserialize_with = "number::whole::<1, 1_000_000, _>")]
    pub first: u32,
    /// How much more each further level takes.
    pub steps: Vec<XpStep>,
    /// Maximum HP gained with each level.
    pub max_hp: f32,
    /// The share of damage gained with each level.
    pub power: f32,
    /// The share of maximum HP healed by each level, from 0 to 1.
    #[serde(deserialize_with = "number::share")]
    pub heal: f32,
    /// With more orbs than this on the ground, neighbours merge.
    #[serde(deserialize_with = "number::whole::<8, 100_000, _>")]
    pub most_orbs: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct XpStep {
    /// The first level that it applies to.
    #[serde(deserialize_with = "number::whole::<1, 10_000, _>")]
    pub from_level: u32,
    /// XP more than the level before took.
    #[serde(deserialize_with = "number::whole::<1, 1_000_000, _>")]
    pub more: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardRules {
    /// Attack artifacts that a hero can hold.
    #[serde(deserialize_with = "number::whole::<1, 8, _>")]
    pub attack_slots: u32,
    /// Passives that a hero can hold.
    #[serde(deserialize_with = "number::whole::<0, 8, _>")]
    pub passive_slots: u32,
    /// An artifact's highest level.
    #[serde(deserialize_with = "number::whole::<1, 100, _>")]
    pub levels: u32,
    /// A combo's highest level.
    #[serde(deserialize_with = "number::whole::<1, 100, _>")]
    pub combo_levels: u32,
    /// How likely a rare card is, against a normal one.
    #[serde(deserialize_with = "number::positive")]
    pub rare_weight: f32,
    /// A factor on the chance of an owned artifact.
    #[serde(deserialize_with = "number::positive")]
    pub owned_weight: f32,
    /// A factor on the chance of an artifact that shares a recipe with an owned one.
    #[serde(deserialize_with = "number::positive")]
    pub partner_weight: f32,
    /// In one run.
    #[serde(deserialize_with = "number::whole::<0, 1_000, _>")]
    pub rerolls: u32,
    /// In one run.
    #[serde(deserialize_with = "number::whole::<0, 1_000, _>")]
    pub banishes: u32,
    /// The share of damage that a combo gains for each ingredient level beyond its recipe.
    pub surplus_bonus: f32,
    /// The share of maximum HP that the heal card restores, from 0 to 1.
    #[serde(deserialize_with = "number::share")]
    pub heal: f32,
    /// What the gold card gives.
    #[serde(deserialize_with = "number::whole::<0, 1_000_000, _>")]
    pub gold: u32,
    /// What the score card gives, before the multiplier.
    pub score: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HordeRules {
    /// Seconds at least between beats, on which close attacks land.
    pub beat: f32,
    /// Seconds at least between volleys of shots.
    pub volley: f32,
    /// One more attacker shares a beat for each so many monsters alive.
    #[serde(deserialize_with = "number::whole::<1, 1_000_000, _>")]
    pub alive_per_attacker: u32,
    /// The most monsters that shoot in one volley.
    #[serde(deserialize_with = "number::whole::<1, 1_000, _>")]
    pub volley_size: u32,
    /// Metres from the hero within which nothing spawns.
    pub safe_distance: f32,
    /// Metres from the hero to the ring in which monsters spawn.
    pub spawn_near: f32,
    /// Metres from the hero to that ring's far side.
    pub spawn_far: f32,
    /// The share of spawns placed ahead of a moving hero, from 0 to 1.
    #[serde(deserialize_with = "number::share")]
    pub ahead: f32,
    /// Seconds that a monster takes to rise out of the ground.
    pub rise: f32,
    /// Metres from the hero at which a monster is removed.
    pub removal_distance: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossRules {
    /// Seconds ahead at which an altar wakes.
    pub warning: f32,
    /// Metres from the hero within which an altar is passed over, if another is free.
    pub altar_distance: f32,
    /// Metres from its altar within which a boss stays.
    pub leash: f32,
    /// Metres from the altar beyond which the hero can't hurt its boss.
    pub duel_distance: f32,
    /// The share of the score lost a second for each boss, from 0 to 1.
    #[serde(deserialize_with = "number::share")]
    pub drain: f32,
    /// Points lost a second for each boss, at least.
    pub least_drain: f32,
    /// A factor on the drain of an enraged boss.
    pub enraged_drain: f32,
    /// The share of the bounty lost a second, from 0 to 1.
    #[serde(deserialize_with = "number::share")]
    pub bounty_decay: f32,
    /// The share of its XP that a boss sheds as it takes damage, from 0 to 1.
    #[serde(deserialize_with = "number::share")]
    pub shed_xp: f32,
    /// Seconds from the first control on a boss in which `control_shares` apply.
    #[serde(default = "usual_control_window")]
    pub(crate) control_window: f32,
    /// How much of the first, second and further controls in a window takes hold; then none does.
    #[serde(default = "usual_control_shares")]
    pub(crate) control_shares: Vec<f32>,
}

fn usual_control_window() -> f32 {
    10.0
}

fn usual_control_shares() -> Vec<f32> {
    vec![1.0, 0.5, 0.25]
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScatterRules {
    /// Metres left between any two solid props.
    #[serde(deserialize_with = "number::positive_up_to::<20, _>")]
    pub gap: f32,
    /// Metres left between two large props, for bosses.
    #[serde(deserialize_with = "number::positive_up_to::<20, _>")]
    pub large_gap: f32,
}

impl CardRules {
    pub fn top_level(&self, artifact: &Artifact) -> u32 {
        if artifact.grade == Grade::Combo { self.combo_levels } else { self.levels }
    }

    pub fn slots(&self, slot: Slot) -> usize {
        match slot {
            Slot::Attack => self.attack_slots as usize,
            Slot::Passive => self.passive_slots as usize,
        }
    }
}

impl Rules {
    /// The tag's place in `ground`, or a sentence for the user.
    pub(crate) fn ground_rule(&self, tag: &str) -> Result<usize, String> {
        let tags = || self.ground.iter().map(|rule| rule.tag.as_str());
        let found = tags().position(|known| known.eq_ignore_ascii_case(tag.trim()));
        found.ok_or_else(|| {
            format!("the rules have no ground tag `{tag}`{}", suggestion(tag, tags()))
        })
    }
}

impl Definition for Rules {
    const FOLDERS: &[&str] = &[];
    const NOUN: &str = "rules";

    fn check(&mut self, check: &mut Checker) {
        check.link("defaults.hero", &mut self.defaults.hero);
        check.link("defaults.mode", &mut self.defaults.mode);
        check.each("ground", &mut self.ground, |rule, check| {
            check.links("effects", &mut rule.effects)
        });
        if let Some(elites) = &mut self.elites {
            check.each("elites.affixes", &mut elites.affixes, |affix, check| {
                check.link("effect", &mut affix.effect);
                affix.aftermath.check("aftermath", check);
            });
        }
        let horde = &self.horde;
        check.within("horde", |check| {
            check.ordered(("safe_distance", horde.safe_distance), ("spawn_near", horde.spawn_near));
            check.ordered(("spawn_near", horde.spawn_near), ("spawn_far", horde.spawn_far));
            let removal = ("removal_distance", horde.removal_distance);
            check.ordered(("spawn_far", horde.spawn_far), removal);
        });
        if self.bosses.control_shares.iter().any(|share| *share > 1.0) {
            check.fault("bosses.control_shares", "each of `control_shares` must be at most 1");
        }
        if self.levels.steps.is_empty() {
            check.fault("levels.steps", "`steps` needs at least one entry");
        }
    }
}
