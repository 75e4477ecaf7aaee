//! `content/rules.toml`: the numbers that belong to no one definition.

use super::{
    Artifact, ChestRules, DangerRules, Daylight, EliteRules, Grade, GroundRule, Hero, Mode,
    PotRules, Slot, TradeRules,
};
use crate::content::{
    Link,
    load::{Checker, Definition, number},
    suggestion,
};
use schemars::JsonSchema;
use serde::Deserialize;

/// The numbers that belong to no one definition.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// What a run uses when nothing else is chosen.
    pub defaults: Defaults,
    /// How a hit is worked out.
    pub damage: DamageRules,
    /// The hero's dodge.
    pub dodge: DodgeRules,
    /// What a dodge at the last instant pays.
    pub perfect_dodge: PerfectDodgeRules,
    /// XP, and what a level gives.
    pub levels: LevelRules,
    /// Slots, levels and offers.
    pub cards: CardRules,
    /// Where monsters come, and how often they may attack.
    pub horde: HordeRules,
    /// Altars, and what a living boss costs.
    pub bosses: BossRules,
    /// The room that props leave.
    pub scatter: ScatterRules,
    /// What a boss leaves. Without it, there is no chest.
    #[serde(default)]
    pub chest: ChestRules,
    /// Harder runs. Without it, there are no tiers.
    #[serde(default)]
    pub danger: DangerRules,
    /// Larger monsters with an affix. Without it, there are none.
    pub elites: Option<EliteRules>,
    /// Pots, which hold items. Without it, there are none.
    pub pots: Option<PotRules>,
    /// Merchants and the bag. Without it, there are no merchants.
    pub trade: Option<TradeRules>,
    /// The tags that ground can have.
    #[serde(default)]
    pub ground: Vec<GroundRule>,
    /// The light over a run, as keyframes. Without any, it is always day.
    #[serde(default)]
    pub light: Vec<Daylight>,
    /// Arenas that must be unlocked. Any other is there from the start.
    #[serde(default)]
    arena_prices: Vec<ArenaPrice>,
}

/// What one arena costs.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ArenaPrice {
    /// A scene's name in `scenes/`.
    arena: String,
    /// Banked gold.
    #[serde(with = "number::Whole::<0, 1_000_000>")]
    price: u32,
}

/// What a run uses when nothing else is chosen.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Defaults {
    /// Who is played.
    pub hero: Link<Hero>,
    /// How the horde grows.
    pub mode: Link<Mode>,
    /// A scene's name in `scenes/`.
    #[schemars(extend("x-link" = ["scenes"]))]
    pub arena: String,
}

/// How a hit is worked out.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DamageRules {
    /// The highest chance to evade, from 0 to 1.
    #[serde(with = "number::Share")]
    pub evasion_cap: f32,
    /// The factor on a critical hit.
    pub critical: f32,
    /// HP that a hit takes whatever the defence.
    pub least: f32,
    /// Seconds after a hit in which the hero takes no other.
    pub grace: f32,
}

/// The hero's dodge.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DodgeRules {
    /// Metres that it covers.
    #[serde(with = "number::PositiveUpTo::<100>")]
    pub distance: f32,
    /// Seconds that it takes.
    #[serde(with = "number::Positive")]
    pub duration: f32,
    /// The first seconds, in which nothing hits.
    pub invulnerable: f32,
    /// Ticks for which a press waits until a dodge is possible.
    #[serde(with = "number::Whole::<0, 600>")]
    pub buffer_ticks: u32,
}

/// What a dodge at the last instant pays.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PerfectDodgeRules {
    /// An attack must land within this many ticks of the dodge's start.
    #[serde(with = "number::Whole::<0, 600>")]
    pub window_ticks: u32,
    /// The share of the dodge's mana that comes back, from 0 to 1.
    #[serde(with = "number::Share")]
    pub refund: f32,
    /// The most stacks of Focus.
    #[serde(with = "number::Whole::<0, 20>")]
    pub most_focus: u32,
    /// Added to the score multiplier by each stack.
    pub focus_bonus: f32,
    /// The share of maximum HP that a perfect dodge heals while Focus is full, from 0 to 1.
    #[serde(default, with = "number::Share")]
    pub full_focus_heal: f32,
    /// Seconds without a perfect dodge after which a stack fades.
    #[serde(with = "number::Positive")]
    pub focus_fades: f32,
    /// Stacks that a hit removes.
    #[serde(with = "number::Whole::<0, 20>")]
    pub focus_lost: u32,
    /// The speed of slow motion, against 1.
    #[serde(with = "number::PositiveUpTo::<1>")]
    pub slow_speed: f32,
    /// Real seconds of slow motion.
    #[serde(with = "number::PositiveUpTo::<10>")]
    pub slow_duration: f32,
    /// Real seconds of slow motion for a riposte.
    #[serde(with = "number::PositiveUpTo::<10>")]
    pub riposte_duration: f32,
    /// Seconds for the riposte to charge.
    pub riposte_charge: f32,
}

/// XP, and what a level gives.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LevelRules {
    /// XP from level 1 to level 2.
    #[serde(with = "number::Whole::<1, 1_000_000>")]
    pub first: u32,
    /// How much more each further level takes.
    pub steps: Vec<XpStep>,
    /// Maximum HP gained with each level.
    pub max_hp: f32,
    /// The share of damage gained with each level.
    pub power: f32,
    /// The share of maximum HP healed by each level, from 0 to 1.
    #[serde(with = "number::Share")]
    pub heal: f32,
    /// With more orbs than this on the ground, neighbours merge.
    #[serde(with = "number::Whole::<8, 100_000>")]
    pub most_orbs: u32,
}

/// A stretch of levels that grow alike.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct XpStep {
    /// The first level that it applies to.
    #[serde(with = "number::Whole::<1, 10_000>")]
    pub from_level: u32,
    /// XP more than the level before took.
    #[serde(with = "number::Whole::<1, 1_000_000>")]
    pub more: u32,
}

/// Slots, levels and offers.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CardRules {
    /// Attack artifacts that a hero can hold.
    #[serde(with = "number::Whole::<1, 8>")]
    pub attack_slots: u32,
    /// Passives that a hero can hold.
    #[serde(with = "number::Whole::<0, 8>")]
    pub passive_slots: u32,
    /// An artifact's highest level.
    #[serde(with = "number::Whole::<1, 100>")]
    pub levels: u32,
    /// A combo's highest level.
    #[serde(with = "number::Whole::<1, 100>")]
    pub combo_levels: u32,
    /// How likely a rare card is, against a normal one.
    #[serde(with = "number::Positive")]
    pub rare_weight: f32,
    /// A factor on the chance of an owned artifact.
    #[serde(with = "number::Positive")]
    pub owned_weight: f32,
    /// A factor on the chance of an artifact that shares a recipe with an owned one.
    #[serde(with = "number::Positive")]
    pub partner_weight: f32,
    /// Offers that can be drawn anew in one run.
    #[serde(with = "number::Whole::<0, 1_000>")]
    pub rerolls: u32,
    /// Cards that can be struck out in one run.
    #[serde(with = "number::Whole::<0, 1_000>")]
    pub banishes: u32,
    /// The share of damage that a combo gains for each ingredient level beyond its recipe.
    pub surplus_bonus: f32,
    /// The share of maximum HP that the heal card restores, from 0 to 1.
    #[serde(with = "number::Share")]
    pub heal: f32,
    /// What the gold card gives.
    #[serde(with = "number::Whole::<0, 1_000_000>")]
    pub gold: u32,
    /// What the score card gives, before the multiplier.
    pub score: f32,
}

/// Where monsters come, and how often they may attack.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HordeRules {
    /// Seconds at least between beats, on which close attacks land.
    pub beat: f32,
    /// Seconds at least between volleys of shots.
    pub volley: f32,
    /// One more attacker shares a beat for each so many monsters alive.
    #[serde(with = "number::Whole::<1, 1_000_000>")]
    pub alive_per_attacker: u32,
    /// The most monsters that shoot in one volley.
    #[serde(with = "number::Whole::<1, 1_000>")]
    pub volley_size: u32,
    /// Metres from the hero within which nothing spawns.
    pub safe_distance: f32,
    /// Metres from the hero to the ring in which monsters spawn.
    pub spawn_near: f32,
    /// Metres from the hero to that ring's far side.
    pub spawn_far: f32,
    /// The share of spawns placed ahead of a moving hero, from 0 to 1.
    #[serde(with = "number::Share")]
    pub ahead: f32,
    /// Seconds that a monster takes to rise out of the ground.
    pub rise: f32,
    /// Metres from the hero at which a monster is removed.
    pub removal_distance: f32,
}

/// Altars, and what a living boss costs.
#[derive(Debug, Deserialize, JsonSchema)]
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
    #[serde(with = "number::Share")]
    pub drain: f32,
    /// Points lost a second for each boss, at least.
    pub least_drain: f32,
    /// A factor on the drain of an enraged boss.
    pub enraged_drain: f32,
    /// Seconds after it rises at which a boss enrages by itself.
    pub patience: Option<f32>,
    /// The share added to every monster's damage for each minute that a boss outlives its patience.
    #[serde(default)]
    pub fury_damage: f32,
    /// The same for the speed of all but bosses, which at most doubles.
    #[serde(default)]
    pub fury_speed: f32,
    /// The share of the bounty lost a second, from 0 to 1.
    #[serde(with = "number::Share")]
    pub bounty_decay: f32,
    /// The share of its XP that a boss sheds as it takes damage, from 0 to 1.
    #[serde(with = "number::Share")]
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

/// The room that props leave.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ScatterRules {
    /// Metres left between any two solid props.
    #[serde(with = "number::PositiveUpTo::<20>")]
    pub gap: f32,
    /// Metres left between two large props, for bosses.
    #[serde(with = "number::PositiveUpTo::<20>")]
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
    pub fn arena_price(&self, arena: &str) -> u32 {
        let listed =
            self.arena_prices.iter().find(|it| it.arena.trim().eq_ignore_ascii_case(arena));
        listed.map_or(0, |it| it.price)
    }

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
        Daylight::check_all(&mut self.light, check);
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
