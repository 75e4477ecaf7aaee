//! One run: its state, and the tick that advances it. Start reading at `tick.rs`.
//!
//! | folder | holds |
//! | --- | --- |
//! | `player` | the hero, the dodge and the build |
//! | `combat` | damage, status effects, monsters' hits, and the hero's weapons |
//! | `monsters` | the horde: its attacks, its movement and its spawning |
//! | `world` | obstacles, tagged ground, traps, sites, orbs and loot |
//! | `progression` | XP, cards, the shop, contracts, the score and the counts |
//! | `director` | what paces a run: the bosses of survival, or the stages of a trial |
//! | `state` | the state as a whole: its save format and its hashes |
//! | `editing` | the sandbox's cheats, hot reloading of content, and what `dps` changes |

mod choice;
mod combat;
mod depenetration;
mod director;
mod editing;
mod event;
mod input;
mod monsters;
mod player;
mod progression;
mod queries;
mod report;
mod setup;
mod site_outcomes;
mod site_use;
pub(crate) mod situation;
mod state;
mod talk;
mod tick;
mod tide;
mod world;

pub use choice::Choice;
pub use combat::{
    damage::HitCause,
    weapons::{AttackSource, Motion, Shot},
};
pub use director::trial::{ObjectiveStatus, ObjectiveView, Totem, TrialLoss, TrialView};
pub use editing::cheat::Cheat;
pub use event::Event;
pub use input::Input;
pub(crate) use input::QuantizedInput;
pub use monsters::{
    attacks::{AttackPhase, AttackState, missile::Missile},
    monster::{BossState, Monster},
};
pub use player::{
    assists::Assists,
    build::OwnedArtifact,
    dodge::{Dodge, DodgeProfile},
    focus::Focus,
    hero::{DamageCause, Hero},
};
pub use progression::{
    card::{Card, OfferKind},
    contract::SignedContract,
    experience::Experience,
    offer::Offer,
    perk_status::PerkStatus,
    pick_order::PickOrder,
    preview::RecipeProgress,
    score::Score,
    tally::{Milestone, Tally},
    trade::{CHARACTER_REACH, Merchant},
};
pub use report::{Outcome, Report};
pub use setup::Setup;
pub use site_use::SiteAction;
pub(crate) use state::{
    format::{SavedSnapshot, SnapshotV1},
    snapshot::Snapshot,
};
pub use talk::Talk;
pub use world::{
    characters::PlacedCharacter,
    ground::Patch,
    loot::DroppedItem,
    orbs::Orb,
    sites::{SiteState, SiteStatus},
    traps::TrapView,
};

use crate::{
    arena::Arena,
    content::{Character, Content, Id},
    layout::Layout,
};
use state::State;
use std::sync::Arc;
use world::obstacles::Obstacles;

/// A run keeps no record of its inputs. A [`Recording`](crate::replay::Recording) wraps one that
/// is to have a replay.
#[derive(Clone)]
pub struct Run {
    content: Arc<Content>,
    arena: Arena,
    setup: Setup,
    layout: Layout,
    obstacles: Obstacles,
    characters: Vec<PlacedCharacter>,
    /// The merchant that a scenario has put down, who keeps no hours.
    scenario_merchant: Option<Id<Character>>,
    state: State,
    events: Vec<Event>,
    is_helped: bool,
}

impl Run {
    /// Marks the run as helped, which keeps it out of the ordinary score tables.
    pub fn mark_helped(&mut self) {
        self.is_helped = true;
    }
}
