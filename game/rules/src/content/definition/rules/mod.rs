//! `content/rules.toml`: the numbers that belong to no one definition.

mod arena;
mod combat;
mod compatibility;
mod progress;

pub use arena::{BossRules, HordeRules, ScatterRules};
use combat::DamageRules;
pub use combat::{DodgeRules, PerfectDodgeRules};
use compatibility::Compatibility;
pub use progress::CardRules;
pub(crate) use progress::LevelRules;

use super::{
    ChestRules, DangerRules, Daylight, EliteRules, GroundRule, Hero, Mode, MutationRules, PotRules,
    TradeRules,
};
use crate::content::{
    Link,
    load::{Checker, Definition, number},
    suggestion,
};
use crate::time::Period;
use schemars::JsonSchema;
use serde::Deserialize;

/// The numbers that belong to no one definition.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// What a run uses when nothing else is chosen.
    pub defaults: Defaults,
    /// How a hit is worked out.
    pub(crate) damage: DamageRules,
    /// The dodge, as far as a hero has none of its own.
    pub dodge: DodgeRules,
    /// What a dodge at the last instant pays.
    pub perfect_dodge: PerfectDodgeRules,
    /// XP, and what a level gives.
    pub(crate) levels: LevelRules,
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
    pub(crate) chest: ChestRules,
    /// Harder runs. Without it, there are no tiers.
    #[serde(default)]
    pub danger: DangerRules,
    /// Larger monsters with an affix. Without it, there are none.
    pub elites: Option<EliteRules>,
    /// Where mutations come from. Without it, none is offered.
    pub(crate) mutations: Option<MutationRules>,
    /// Pots, which hold items. Without it, there are none.
    pub(crate) pots: Option<PotRules>,
    /// Merchants and the bag. Without it, there are no merchants.
    pub trade: Option<TradeRules>,
    /// The tags that ground can have.
    #[serde(default)]
    pub ground: Vec<GroundRule>,
    /// The light over a run, as keyframes. Without any, it is always day.
    #[serde(default)]
    pub(crate) light: Vec<Daylight>,
    /// Prices that replace those in the arenas' own files.
    #[serde(default)]
    arena_prices: Vec<ArenaPrice>,
    /// Behaviour of the first release, for its replays and saves. Leave it out.
    #[serde(default)]
    pub(crate) compatibility: Compatibility,
}

/// What one arena costs.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ArenaPrice {
    /// A scene's name in `scenes/`.
    arena: String,
    /// Banked gold.
    #[serde(with = "number::Integer::<0, 1_000_000>")]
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

impl Rules {
    /// The period of an attack or an effect.
    pub(crate) fn period(&self, seconds: f32) -> Period {
        let period =
            if self.compatibility.whole_tick_periods { Period::rounded } else { Period::exact };
        period(seconds)
    }

    pub(super) fn arena_price(&self, arena: &str) -> Option<u32> {
        let listed =
            self.arena_prices.iter().find(|it| it.arena.trim().eq_ignore_ascii_case(arena));
        listed.map(|it| it.price)
    }

    /// What ground with this tag does.
    pub fn ground_of(&self, tag: &str) -> Option<&GroundRule> {
        self.ground_rule(tag).ok().map(|place| &self.ground[place])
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
        if let Some(mutations) = &mut self.mutations {
            check.link("mutations.elite_drop", &mut mutations.elite_drop);
        }
        if let Some(wager) = self.trade.as_mut().and_then(|it| it.contract.as_mut()) {
            wager.derive_terms();
        }
        self.cards.check(check);
        Daylight::check_all(&mut self.light, check);
        let horde = &self.horde;
        check.within("horde", |check| {
            check.at_most(("safe_distance", horde.safe_distance), ("spawn_near", horde.spawn_near));
            check.at_most(("spawn_near", horde.spawn_near), ("spawn_far", horde.spawn_far));
            let removal = ("removal_distance", horde.removal_distance);
            check.at_most(("spawn_far", horde.spawn_far), removal);
            // Each monster would have to look at much of a large crowd.
            if horde.spacing > 3.0 {
                check.error("spacing", "`spacing` must be at most 3");
            }
        });
        if self.bosses.control_shares.iter().any(|share| *share > 1.0) {
            check.error("bosses.control_shares", "each of `control_shares` must be at most 1");
        }
        if self.levels.steps.is_empty() {
            check.error("levels.steps", "`steps` needs at least one entry");
        }
    }
}
