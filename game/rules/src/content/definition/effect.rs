//! The definition of a status effect.

use super::{Asset, AssetKind, Attack, Colour};
use crate::content::{
    Growth, Modifier, TagList,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something that lasts on a hero or a monster. Its values grow with the level of what caused it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// It takes hold only of a bearer with all of these tags.
    #[serde(default)]
    pub(crate) requires: TagList,
    /// It never takes hold of a bearer with one of these tags.
    #[serde(default)]
    pub(crate) unless: TagList,
    /// The bearer has these tags while it lasts.
    #[serde(default)]
    pub tags: TagList,
    /// It first ends each of the bearer's effects that gives one of these tags.
    #[serde(default)]
    pub(crate) removes: TagList,
    /// Whether bosses offer it. Its modifiers and attacks then last for the rest of the run.
    #[serde(default)]
    pub blessing: bool,
    /// A square `.png`, for a blessing's card.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Seconds that it lasts; 0 for a blessing, or one that only removes others.
    #[serde(default)]
    pub(crate) duration: Growth,
    /// What a second one does while the first lasts.
    #[serde(default)]
    pub stacking: Stacking,
    /// Whether it is control, which races resist.
    #[serde(default)]
    pub(crate) control: bool,
    /// Whether a monster that bears it can neither walk nor attack.
    #[serde(default)]
    pub stuns: bool,
    /// What it changes while it lasts. Monsters have `speed`, `power`, `defence`, `evasion` and
    /// `damage_taken`, and heed no modifier with `if` or `per`.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What it does by itself while it is on the hero.
    #[serde(default)]
    pub attacks: Vec<Attack>,
    /// Seconds between doses of `damage` and `heal`.
    #[serde(default = "number::one", with = "number::Positive")]
    pub(crate) period: f32,
    /// HP a dose, past evasion and defence.
    #[serde(default)]
    pub damage: Growth,
    /// The share of a boss's maximum HP that all its stacks take in a second, at most.
    #[serde(default = "default_boss_cap", with = "number::Fraction")]
    pub(crate) boss_cap: f32,
    /// HP that the bearer regains a dose.
    #[serde(default)]
    pub(crate) heal: Growth,
    /// How it passes on from a monster that is killed.
    pub(crate) spreads: Option<Spread>,
    /// The colour shown on its bearer.
    pub colour: Option<Colour>,
}

fn default_boss_cap() -> f32 {
    0.01
}

/// How an effect passes on from a monster that is killed.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spread {
    /// Metres from the body.
    pub(crate) radius: Growth,
    /// The most monsters that catch it, the nearest first.
    pub(crate) victims: Growth,
}

/// What a second effect of one kind does while the first lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Stacking {
    /// It extends the first, and never shortens it.
    #[default]
    Refresh,
    /// Nothing.
    Ignore,
    /// Both hold, up to `most` at a time.
    Stack {
        /// How many can hold at a time.
        #[serde(with = "number::Integer::<1, 100>")]
        most: u32,
    },
}

impl Definition for Effect {
    const FOLDERS: &[&str] = &["effects"];
    const NOUN: &str = "effect";

    fn check(&mut self, check: &mut Checker) {
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.tags("requires", &mut self.requires);
        check.tags("unless", &mut self.unless);
        check.tags("tags", &mut self.tags);
        check.tags("removes", &mut self.removes);
        check.non_negative("duration", &self.duration);
        check.non_negative("damage", &self.damage);
        check.non_negative("heal", &self.heal);
        if let Some(Spread { radius, victims }) = &self.spreads {
            check.within("spreads", |check| {
                check.growth("radius", radius, 0.01..=20.0);
                check.growth("victims", victims, 1.0..=64.0);
            });
        }
        check.modifiers(&mut self.modifiers);
        Attack::check_all(&mut self.attacks, Self::NOUN, 0, check);
    }
}
