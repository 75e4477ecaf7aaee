//! What the files under `content/` hold. Each field's comment gives its meaning and unit, and
//! becomes its schema, its tooltip in the editor and its line in the reference.

mod aftermath;
mod artifact;
mod attack;
mod daylight;
mod delivery;
mod effect;
mod hardship;
mod hero;
mod item;
mod look;
mod mode;
mod monster;
mod objective;
mod pattern;
mod prop;
mod rules;
mod surge;
mod trial;
mod trigger;
mod wave;

pub use aftermath::{Aftermath, Brood, GroundRule, Puddle};
pub use artifact::{Artifact, Grade, Ingredient, Slot};
pub use attack::{Attack, Payload, Target};
pub use daylight::Daylight;
pub use delivery::Delivery;
pub use effect::{Effect, Spread, Stacking};
pub use hardship::{Affix, DangerRules, EliteRules, Endless, Hardship};
pub use hero::Hero;
pub use item::{ChestRules, ContractRules, Item, PotRules, TradeRules, Use};
pub use look::{Asset, AssetKind, AttackLook, Colour, Look, Motif};
pub use mode::{Curve, Mode};
pub use monster::{Boss, Death, Entrance, Monster, Quarry, Race, Role, Spawn};
pub use objective::{Goal, Objective};
pub use pattern::{Action, Centre, Pattern, Ration};
pub use prop::{Arenas, Collision, Prop, Range};
pub use rules::*;
pub use surge::{Formation, Surge};
pub use trial::{Stage, Totem, Trial};
pub use trigger::{Spend, Trigger};
pub use wave::Wave;
