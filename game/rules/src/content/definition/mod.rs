//! What the files under `content/` hold. Each field's comment gives its meaning and unit, and
//! becomes its schema, its tooltip in the editor and its line in the reference.

mod aftermath;
mod artifact;
mod attack;
mod daylight;
mod delivery;
mod difficulty;
mod effect;
mod hero;
mod item;
mod look;
mod minute_event;
mod mode;
mod monster;
mod objective;
mod pattern;
mod prop;
mod rules;
mod trial;
mod trigger;
mod wave;

pub(crate) use aftermath::Aftermath;
pub use aftermath::GroundRule;
pub use artifact::{Artifact, Grade, Ingredient, Slot};
pub(crate) use attack::Target;
pub use attack::{Attack, Payload};
pub use daylight::Daylight;
pub use delivery::Delivery;
pub(crate) use difficulty::Endless;
pub use difficulty::{Affix, DangerRules, DifficultyScale, EliteRules};
pub use effect::{Effect, Stacking};
pub use hero::Hero;
pub(crate) use item::{ChestRules, PotRules};
pub use item::{ContractRules, Item, TradeRules, Use};
pub use look::{Asset, AssetKind, AttackLook, Colour, Look, Motif};
pub(crate) use minute_event::Formation;
pub use minute_event::MinuteEvent;
pub use mode::Mode;
pub(crate) use monster::TargetKind;
pub use monster::{Boss, Death, Entrance, Monster, Race, Role, Spawn};
pub use objective::{Goal, Objective};
pub(crate) use pattern::Ration;
pub use pattern::{Action, Centre, Pattern};
pub(crate) use prop::Range;
pub use prop::{Arenas, Collision, Prop};
pub(crate) use rules::LevelRules;
pub use rules::{
    BossRules, CardRules, Defaults, DodgeRules, HordeRules, PerfectDodgeRules, Rules, ScatterRules,
};
pub use trial::{Stage, Totem, Trial};
pub(crate) use trigger::Spend;
pub use trigger::Trigger;
pub(crate) use wave::Wave;
