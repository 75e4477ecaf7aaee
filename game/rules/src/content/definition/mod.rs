//! What the files under `content/` hold. Each field's comment gives its meaning and unit.

mod artifact;
mod attack;
mod delivery;
mod effect;
mod hero;
mod look;
mod mode;
mod monster;
mod pattern;
mod prop;
mod rules;
mod trigger;

pub use artifact::{Artifact, Grade, Ingredient, Slot};
pub use attack::{Attack, Payload, Target};
pub use delivery::Delivery;
pub use effect::{Effect, Spread, Stacking};
pub use hero::Hero;
pub use look::{Asset, AssetKind, AttackLook, Colour, Look, Motif};
pub use mode::{Curve, Mode};
pub use monster::{Boss, Entrance, Monster, Race, Role, Spawn};
pub use pattern::{Action, Centre, Pattern, Ration};
pub use prop::{Arenas, Collision, Prop, Range};
pub use rules::*;
pub use trigger::{Spend, Trigger};
