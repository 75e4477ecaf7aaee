//! The definition of a hero.

use super::{Artifact, Asset, AssetKind, Attack, Colour, Look, ModelUse};
use crate::content::{
    Grant, Link, Modifier, Stats, TagList,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Someone to play as.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// Metres from its body's centre to its edge.
    #[serde(with = "number::Positive")]
    pub radius: f32,
    /// Banked gold that unlocks it. At 0 it is free, or opened by a feat.
    #[serde(default, with = "number::Integer::<0, 1_000_000>")]
    pub price: u32,
    /// An artifact that is always among the opening cards.
    pub signature: Option<Link<Artifact>>,
    /// Owned from the start, each written `id` or `id:level`.
    #[serde(default)]
    pub(crate) grants: Vec<Grant>,
    /// Its tags, for conditions.
    #[serde(default)]
    pub tags: TagList,
    /// Its numbers at level 1.
    pub stats: Stats,
    /// How it dodges; by default, with the roll of the rules.
    #[serde(default)]
    pub dodge: HeroDodge,
    /// What sets it apart, for its card, in English. `{damage}` and the like quote live values.
    #[serde(default)]
    pub rule: String,
    /// What it does by itself, and with its dodge.
    #[serde(default)]
    pub attacks: Vec<Attack>,
    /// Changes to its stats that have a condition or a scaling.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// Its picture in menus: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Its model, with the clips `idle`, `move`, `dodge`, `hit` and `death`.
    #[serde(default)]
    pub look: Look,
    /// Played when it is hit, in place of the usual sound.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub hit_sound: Option<Asset>,
    /// Played when it dies, in place of the usual sound.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub death_sound: Option<Asset>,
}

/// A hero's own dodge. Every dodge costs mana, has a perfect window and gives Focus. What it does to
/// monsters is among the hero's `attacks`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct HeroDodge {
    /// How it moves.
    pub style: DodgeStyle,
    /// One line for the hero's card, in English. `{damage}` and the like quote live values.
    pub description: String,
    /// Shown in the hero's first run, in English. `{dodge}` quotes the player's key.
    pub hint: String,
    /// Metres that it covers, in place of the rules'.
    pub(crate) distance: Option<f32>,
    /// Seconds that it takes, in place of the rules'.
    pub(crate) duration: Option<f32>,
    /// The first seconds, in which nothing hits, in place of the rules'.
    pub(crate) invulnerable: Option<f32>,
    /// Dodges in a row, after which the hero must `rest`.
    #[serde(with = "number::Integer::<1, 8>")]
    pub chain: u32,
    /// Seconds without a dodge after which a new `chain` can begin.
    #[serde(with = "number::Real::<true, 60>")]
    pub(crate) rest: f32,
    /// The colour of its trail and its other marks.
    pub colour: Colour,
    /// Played as it begins, in place of the usual sound.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub sound: Option<Asset>,
}

impl Default for HeroDodge {
    fn default() -> Self {
        let (style, description, hint, distance, duration, invulnerable, sound) =
            Default::default();
        Self {
            style,
            description,
            hint,
            distance,
            duration,
            invulnerable,
            chain: 1,
            rest: 0.0,
            colour: Colour([0.62, 0.92, 1.0]),
            sound,
        }
    }
}

/// How a dodge moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DodgeStyle {
    /// Fast at first, and then slower.
    #[default]
    Roll,
    /// Not at all. It stops the missiles that it meets.
    Parry,
    /// Like a roll, but it stops at the first monster in its way, which is the trigger `grab`.
    Grab,
    /// At once, through anything. The hero walks on for the rest of its time.
    Blink,
    /// At an even speed, in an arc.
    Leap,
}

impl HeroDodge {
    fn check(&mut self, check: &mut Checker) {
        check.at_most(("distance", self.distance.unwrap_or(0.0)), ("the limit", 100.0));
        check.at_most(("duration", self.duration.unwrap_or(0.0)), ("the limit", 60.0));
        check.hint("hint", &self.hint);
        check.asset("sound", &mut self.sound, AssetKind::Sound);
    }
}

impl Definition for Hero {
    const FOLDERS: &[&str] = &["heroes"];
    const NOUN: &str = "hero";

    fn check(&mut self, check: &mut Checker) {
        if let Some(signature) = &mut self.signature {
            check.link("signature", signature);
        }
        check.tags("tags", &mut self.tags);
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.asset("hit_sound", &mut self.hit_sound, AssetKind::Sound);
        check.asset("death_sound", &mut self.death_sound, AssetKind::Sound);
        self.look.check(&ModelUse::hero(), check);
        check.within("dodge", |check| self.dodge.check(check));
        check.limit_to_one_level();
        check.modifiers(&mut self.modifiers);
        Attack::check_all(&mut self.attacks, Self::NOUN, 0, check);
    }
}
