//! What the content asks of each model: how it is fitted, and which clips it plays. The view bakes
//! that and no more.

use super::{Action, Delivery, Monster};
use crate::content::Diagnostic;
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

/// From this speed on, in metres a second, a monster looks better running than walking.
const RUNNING_SPEED: f32 = 3.0;

/// One model to bake. Looks that name the same file and fit it alike share one.
#[derive(Clone, Debug, PartialEq)]
pub struct ModelRecipe {
    pub path: String,
    pub fit: Fit,
    pub used_as: ModelUse,
}

/// The changes that a look makes to its model's file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fit {
    /// Degrees about the vertical axis.
    pub turn: f32,
    /// Degrees about the file's x axis, which come before the turn.
    pub tilt: f32,
    pub height: Option<f32>,
    /// Whether its feet are put on the ground.
    pub is_grounded: bool,
    pub hide: Vec<String>,
    /// The file's clip for each [`ClipKind::key`] that the look has chosen one for.
    pub clip_names: BTreeMap<&'static str, String>,
}

/// What a model is drawn as.
#[derive(Clone, Debug, PartialEq)]
pub struct ModelUse {
    pub clips: Vec<ClipUse>,
    /// Whether many may be in view at once, so that each can afford fewer triangles.
    pub is_numerous: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClipUse {
    /// The name by which the view asks for it.
    pub name: String,
    pub kind: ClipKind,
}

/// What a clip shows, by which one is found in a file that has other names than ours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClipKind {
    Idle,
    /// An ally at rest, if that differs from its `idle`.
    Stand,
    Walk,
    Run,
    Melee,
    Ranged,
    Hit,
    Death,
    Dodge,
    Stagger,
    Entrance,
}

/// The model's own names for its clips. One that is left out is found by its usual names, and `""` stands for no clip.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ClipNames {
    /// Played at rest, and in place of any clip that is missing.
    idle: Option<String>,
    /// Played on the move.
    r#move: Option<String>,
    /// Played for each attack that has no clip of its own.
    attack: Option<String>,
    /// Played when it is hurt.
    hit: Option<String>,
    /// Played as it dies.
    death: Option<String>,
    /// Played in a hero's dodge.
    dodge: Option<String>,
    /// Played when a monster's charge has crashed.
    stagger: Option<String>,
    /// The keys that are set, but whose clips are never played.
    #[serde(skip)]
    pub(crate) unplayed: Vec<&'static str>,
}

/// A name that a definition expects to find inside a model's file. The rules read no model, so the
/// view looks for it.
#[derive(Debug)]
pub struct NameInModel {
    /// An index into [`Content::models`](crate::content::Content::models).
    pub model: usize,
    pub name: String,
    /// Whether it is the name of a clip, and not of a part.
    pub is_clip: bool,
    /// Where it is written. The message holds only the ending that names any patches.
    pub place: Diagnostic,
}

impl ClipKind {
    /// Returns the game's name for such a clip, which is also its key under `look.clips`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Stand => "stand",
            Self::Walk | Self::Run => "move",
            Self::Melee | Self::Ranged => "attack",
            Self::Hit => "hit",
            Self::Death => "death",
            Self::Dodge => "dodge",
            Self::Stagger => "stagger",
            Self::Entrance => "entrance",
        }
    }
}

impl From<ClipKind> for ClipUse {
    fn from(kind: ClipKind) -> Self {
        Self { name: kind.key().into(), kind }
    }
}

impl ClipNames {
    /// Returns the names of the clips that are played, by their keys, and notes the other keys.
    pub(super) fn played_by(&mut self, used_as: &ModelUse) -> BTreeMap<&'static str, String> {
        let all = [
            ("idle", &self.idle),
            ("move", &self.r#move),
            ("attack", &self.attack),
            ("hit", &self.hit),
            ("death", &self.death),
            ("dodge", &self.dodge),
            ("stagger", &self.stagger),
        ];
        let written =
            all.into_iter().filter_map(|(key, it)| Some((key, it.as_ref()?.trim().into())));
        let (played, unplayed): (BTreeMap<_, _>, BTreeMap<_, _>) =
            written.partition(|(key, _)| used_as.clips.iter().any(|it| it.kind.key() == *key));
        self.unplayed = unplayed.into_keys().collect();
        played
    }
}

impl ModelUse {
    fn new(kinds: &[ClipKind], is_numerous: bool) -> Self {
        Self { clips: kinds.iter().map(|&kind| kind.into()).collect(), is_numerous }
    }

    /// A thing that only idles, such as a prop, an item or a shot.
    pub fn thing() -> Self {
        Self::new(&[ClipKind::Idle], true)
    }

    pub fn hero() -> Self {
        use ClipKind::*;
        Self::new(&[Idle, Run, Dodge, Hit, Death], false)
    }

    pub(super) fn totem() -> Self {
        use ClipKind::*;
        Self::new(&[Idle, Hit, Death], false)
    }

    pub(super) fn of_delivery(delivery: &Delivery) -> Self {
        use ClipKind::*;
        match delivery {
            Delivery::Companion { .. } => Self::new(&[Idle, Stand, Run, Melee], true),
            Delivery::Tower { .. } => Self::new(&[Idle, Stand, Ranged], true),
            Delivery::Decoy { .. } => Self::new(&[Idle, Stand], true),
            _ => Self::thing(),
        }
    }

    pub(super) fn of_monster(monster: &Monster) -> Self {
        use ClipKind::*;
        let gait = if monster.speed < RUNNING_SPEED { Walk } else { Run };
        let mut used_as = Self::new(&[Idle, gait], !monster.is_boss());
        for pattern in &monster.attacks {
            let is_ranged = matches!(pattern.action, Action::Shot { .. } | Action::Beam { .. });
            let kind = if is_ranged { Ranged } else { Melee };
            used_as.add(ClipUse { name: pattern.clip().into(), kind });
        }
        if monster.attacks.iter().any(|it| matches!(it.action, Action::Charge { .. })) {
            used_as.add(Stagger.into());
        }
        match &monster.boss {
            Some(boss) => {
                let later = boss.phases.iter().map(|phase| &phase.entrance);
                for entrance in std::iter::once(&boss.entrance).chain(later) {
                    used_as.add(ClipUse { name: entrance.clip.clone(), kind: Entrance });
                }
            }
            // A boss is hit all the time, and never flinches.
            None => used_as.add(Hit.into()),
        }
        used_as.add(Death.into());
        used_as
    }

    fn add(&mut self, clip: ClipUse) {
        if !self.clips.iter().any(|it| it.name.eq_ignore_ascii_case(&clip.name)) {
            self.clips.push(clip);
        }
    }

    /// Makes the model serve another use as well.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.is_numerous |= other.is_numerous;
        other.clips.iter().for_each(|clip| self.add(clip.clone()));
    }
}
