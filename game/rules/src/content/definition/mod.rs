//! What the files under `content/` hold. Each field's comment gives its meaning and unit, and
//! becomes its schema, its tooltip in the editor and its line in the reference.

mod aftermath;
mod artifact;
mod attack;
mod attack_list;
mod condition;
mod daylight;
mod delivery;
mod difficulty;
mod effect;
mod hero;
mod item;
mod look;
mod mastery;
mod minute_event;
mod mode;
mod monster;
mod mutation;
mod objective;
mod pattern;
mod payload;
mod prop;
mod reaction;
mod rules;
mod trial;
mod trigger;
mod wave;

pub use aftermath::GroundRule;
pub(crate) use aftermath::{Aftermath, Brood};
pub use artifact::{Artifact, Grade, Ingredient, Slot};
pub use attack::Attack;
pub(crate) use attack::{Limit, Target};
pub use condition::{Condition, DamageScaling, Quantity};
pub use daylight::Daylight;
pub use delivery::Delivery;
pub(crate) use difficulty::Endless;
pub use difficulty::{Affix, DangerRules, DifficultyScale, EliteRules};
pub use effect::{Effect, Stacking};
pub use hero::{DodgeStyle, Hero, HeroDodge};
pub(crate) use item::{ChestRules, PotRules};
pub use item::{ContractRules, Item, TradeRules, Use};
pub use look::{Asset, AssetKind, AttackLook, Colour, Look, Motif};
pub use mastery::Mastery;
pub(crate) use minute_event::Formation;
pub use minute_event::MinuteEvent;
pub use mode::Mode;
pub(crate) use monster::TargetKind;
pub use monster::{Boss, Death, Entrance, Monster, Race, Role, Spawn};
pub(crate) use mutation::MutationRules;
pub use mutation::{Mutation, Rarity};
pub use objective::{Goal, Objective};
pub(crate) use pattern::Ration;
pub use pattern::{Action, Centre, Pattern};
pub use payload::Payload;
pub(crate) use prop::Range;
pub use prop::{Arenas, Collision, Prop};
pub use reaction::Reaction;
pub(crate) use rules::LevelRules;
pub use rules::{
    BossRules, CardRules, Defaults, DodgeRules, HordeRules, PerfectDodgeRules, Rules, ScatterRules,
};
pub use trial::{Stage, Totem, Trial};
pub(crate) use trigger::Spend;
pub use trigger::Trigger;
pub(crate) use wave::Wave;
