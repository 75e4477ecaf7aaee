//! The attack patterns of monsters and bosses.

use super::{Aftermath, Asset, AssetKind, AttackLook, Effect, ModelUse};
use crate::content::{
    Link,
    load::{Checker, number},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A monster's attack or a boss's pattern: a wind-up that shows its shape, then the action.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    /// Its name in events, and the model's clip. A clip strikes at 60% of its length.
    pub id: String,
    /// HP that a hit takes, before growth with time.
    pub damage: f32,
    /// Put on the hero by a hit.
    #[serde(default)]
    pub effects: Vec<Link<Effect>>,
    /// What it does.
    pub action: Action,
    /// How many times in a row, each with the full wind-up.
    #[serde(default = "number::one_u32", with = "number::Integer::<1, 256>")]
    pub(crate) times: u32,
    /// Shapes at once, turned about the attacker; for a line, fan, blast or beam.
    #[serde(default = "number::one_u32", with = "number::Integer::<1, 32>")]
    pub(crate) copies: u32,
    /// Degrees between the copies.
    #[serde(default)]
    pub(crate) copies_apart: f32,
    /// What each shape leaves at its centre or start.
    #[serde(default)]
    pub(crate) aftermath: Aftermath,
    /// Seconds from its start to its strike.
    #[serde(with = "number::PositiveUpTo::<60>")]
    pub(crate) windup: f32,
    /// The first seconds of the wind-up, in which it still turns toward the hero.
    #[serde(default)]
    pub(crate) aims: f32,
    /// The first seconds of the wind-up, in which it still walks.
    #[serde(default)]
    pub(crate) chases: f32,
    /// Seconds that it stands still afterward.
    #[serde(default)]
    pub(crate) recovery: f32,
    /// Seconds after its recovery before it can be used again.
    #[serde(default)]
    pub(crate) cooldown: f32,
    /// How often it is chosen, against the others that are possible.
    #[serde(default = "number::one")]
    pub(crate) weight: f32,
    /// It starts only when the hero is at least this many metres away.
    #[serde(default)]
    pub min_range: f32,
    /// It starts only when the hero is at most this many metres away.
    pub range: f32,
    /// It starts only at or below this share of HP, from 0 to 1.
    #[serde(default = "number::one", with = "number::Fraction")]
    pub hp_below: f32,
    /// Which turn it waits for.
    #[serde(default)]
    pub(crate) ration: Ration,
    /// Played as the wind-up begins.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub windup_sound: Option<Asset>,
    /// What is seen and heard at the strike. A monster has only `model`, `scale`, `motif` and `sound`.
    #[serde(default)]
    pub look: AttackLook,
    /// The model's clip, if that is not named as the `id`.
    pub clip: Option<String>,
    /// The first of a boss's phases in which it is used.
    #[serde(default = "number::one_u32", with = "number::Integer::<1, 65>")]
    pub from_phase: u32,
    /// The last phase in which it is used; 0 for all.
    #[serde(default, with = "number::Integer::<0, 65>")]
    pub until_phase: u32,
}

/// Which turn a monster's attack waits for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ration {
    /// Bosses need no turn. Others shoot in volleys and land everything else on beats.
    #[default]
    Usual,
    /// It waits for nothing.
    Free,
}

/// What a monster's attack does.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Hits a lane at once, and leaps along it. Walls and deep water stop it.
    Lunge {
        /// Metres from the attacker to the far end.
        #[serde(with = "number::PositiveUpTo::<100>")]
        length: f32,
        /// Metres from the middle of the lane to its side.
        radius: f32,
        /// How fast it moves, in metres a second.
        #[serde(with = "number::PositiveUpTo::<1000>")]
        speed: f32,
    },
    /// Runs down a lane and hits as it passes. It smashes small props, and staggers on large ones, on
    /// walls and at deep water.
    Charge {
        /// Metres from the attacker to the far end.
        #[serde(with = "number::PositiveUpTo::<100>")]
        length: f32,
        /// Metres from the middle of the lane to its side.
        radius: f32,
        /// How fast it moves, in metres a second.
        #[serde(with = "number::PositiveUpTo::<1000>")]
        speed: f32,
        /// Seconds that it reels after hitting a large prop or a wall.
        stagger: f32,
    },
    /// Hits a lane at once, from where it stands. Walls stop it.
    Line {
        /// Metres from the attacker to the far end.
        #[serde(with = "number::PositiveUpTo::<100>")]
        length: f32,
        /// Metres from the middle of the lane to its side.
        radius: f32,
    },
    /// Hits a sector in front. It starts only in sight of the hero, and walls don't stop it.
    Fan {
        /// Metres from the centre of what it hits to the edge.
        radius: f32,
        /// Degrees from edge to edge.
        #[serde(with = "number::PositiveUpTo::<360>")]
        angle: f32,
    },
    /// Hits a circle. Walls don't stop it, and one that lies on the hero can start from behind them.
    Blast {
        /// Metres from the centre of what it hits to the edge.
        radius: f32,
        /// Where the circle lies.
        #[serde(default)]
        centre: Centre,
        /// Whether the attacker vanishes, and is there as it lands.
        #[serde(default)]
        blinks: bool,
        /// Whether its model flies there in an arc, or bursts from the ground.
        #[serde(default)]
        thrown: bool,
        /// Whether it ends the attacker, and hurts other monsters too.
        #[serde(default)]
        explodes: bool,
    },
    /// Throws projectiles, which large props and walls stop.
    Shot {
        /// Metres from the centre of what it hits to the edge.
        radius: f32,
        /// Metres of flight.
        #[serde(with = "number::PositiveUpTo::<100>")]
        length: f32,
        /// How fast it moves, in metres a second.
        #[serde(with = "number::PositiveUpTo::<1000>")]
        speed: f32,
        /// How many are thrown together.
        #[serde(default = "number::one_u32", with = "number::Integer::<1, 256>")]
        count: u32,
        /// Degrees between them.
        #[serde(default)]
        spread: f32,
        /// Every so many throws is aimed where the hero is going; 0 for none.
        #[serde(default, with = "number::Integer::<0, 100>")]
        leads_every: u32,
    },
    /// A line that sweeps after the hero. Large props and walls block it.
    Beam {
        /// Metres from the attacker to the far end.
        #[serde(with = "number::PositiveUpTo::<100>")]
        length: f32,
        /// Metres from the middle of the line to its side.
        radius: f32,
        /// Degrees that it turns.
        sweep: f32,
        /// Seconds that it lasts.
        #[serde(with = "number::PositiveUpTo::<60>")]
        duration: f32,
    },
}

/// Where a blast lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Centre {
    /// On the attacker.
    #[default]
    #[serde(rename = "self")]
    Own,
    /// Where the hero stood when the wind-up began.
    Hero,
}

impl Pattern {
    pub fn clip(&self) -> &str {
        self.clip.as_ref().unwrap_or(&self.id)
    }

    pub fn is_in_phase(&self, phase: u32) -> bool {
        self.from_phase <= phase && (self.until_phase == 0 || phase <= self.until_phase)
    }

    /// Whether it can start with a wall between the attacker and its target.
    pub fn crosses_walls(&self) -> bool {
        matches!(self.action, Action::Blast { centre: Centre::Hero, .. })
    }

    pub(super) fn check(&mut self, check: &mut Checker) {
        check.links("effects", &mut self.effects);
        self.aftermath.check("aftermath", check);
        let is_rush = matches!(self.action, Action::Lunge { .. } | Action::Charge { .. });
        let has_no_copies = is_rush || matches!(self.action, Action::Shot { .. });
        if self.copies > 1 && has_no_copies && !check.is_invalid("action") {
            check.error("copies", "a lunge or a charge has no copies, and a shot has its `count`");
        }
        if self.until_phase > 0 {
            let from = ("from_phase", self.from_phase as f32);
            check.at_most(from, ("until_phase", self.until_phase as f32));
        }
        check.at_most(("aims", self.aims), ("windup", self.windup));
        check.at_most(("chases", self.chases), ("windup", self.windup));
        check.at_most(("min_range", self.min_range), ("range", self.range));
        if let Action::Beam { sweep, .. } = self.action {
            check.at_most(("action.beam.sweep", sweep), ("a full turn", 360.0));
        }
        check.asset("windup_sound", &mut self.windup_sound, AssetKind::Sound);
        self.look.check(&ModelUse::thing(), check);
    }
}
