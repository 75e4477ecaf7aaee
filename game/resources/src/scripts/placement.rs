//! The scripts that describe the level and have no behaviour.

use super::ground_position;
use fyrox::{
    core::{color::Color, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::node::Node,
    script::ScriptTrait,
};
use gv_rules::{
    arena::{self, Draw, Scatter},
    content::Role,
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The arena's floor: a disc around the scene's origin, which is level unless the scene has a terrain.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5d0c8a5e-0b61-4a0e-9d55-7f4f1f6a3c01")]
#[visit(optional)]
pub struct Ground {
    /// Metres from the arena's centre to its edge.
    #[reflect(min_value = 20.0, max_value = 200.0)]
    pub radius: f32,
    /// Most of the floor.
    pub grass: Color,
    /// Its lighter patches.
    pub meadow: Color,
    /// The paths from the player to the altars, and the ground around burrows.
    pub earth: Color,
    /// The hills outside.
    pub rim: Color,
}

impl Default for Ground {
    fn default() -> Self {
        Self {
            radius: 70.0,
            grass: Color::opaque(88, 156, 72),
            meadow: Color::opaque(124, 180, 80),
            earth: Color::opaque(204, 176, 122),
            rim: Color::opaque(44, 98, 66),
        }
    }
}

impl ScriptTrait for Ground {}

/// Scatters props anew for each seed. Each number multiplies the spacing in the props' files.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b3e1f7c2-64d8-4f0b-8a19-2c9e5d7b4a02")]
#[visit(optional)]
pub struct PropScatter {
    /// A factor on the props' spacing at the arena's centre: smaller is denser.
    pub(crate) centre_spacing: f32,
    /// A factor on their spacing at its edge.
    pub(crate) edge_spacing: f32,
    /// A factor on their spacing on the hills outside.
    pub(crate) rim_spacing: f32,
}

impl Default for PropScatter {
    fn default() -> Self {
        let Scatter { centre_spacing, edge_spacing, rim_spacing } = Scatter::default();
        Self { centre_spacing, edge_spacing, rim_spacing }
    }
}

impl PropScatter {
    pub(crate) fn read(&self) -> Scatter {
        let Self { centre_spacing, edge_spacing, rim_spacing } = *self;
        Scatter { centre_spacing, edge_spacing, rim_spacing }
    }
}

impl ScriptTrait for PropScatter {}

/// Keeps props away from its node.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7a94c6d1-3e2f-4b87-b5c0-91d8e4f2a603")]
#[visit(optional)]
pub struct ExclusionZone {
    /// Metres around it that stay free of props.
    #[reflect(min_value = 0.0)]
    pub radius: f32,
}

impl Default for ExclusionZone {
    fn default() -> Self {
        Self { radius: 8.0 }
    }
}

impl ScriptTrait for ExclusionZone {}

/// A pool or a spring around its node, which stays free of props.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "d4b8f0a3-27e6-4c59-91ad-6c3e8f5b2d0a")]
#[visit(optional)]
pub struct GroundTag {
    /// One of the `ground` tags in content/rules.toml.
    #[reflect(tag = "ground")]
    pub tag: String,
    /// Metres from its centre to its edge.
    #[reflect(min_value = 0.0)]
    pub radius: f32,
}

impl Default for GroundTag {
    fn default() -> Self {
        Self { tag: String::new(), radius: 4.0 }
    }
}

impl ScriptTrait for GroundTag {}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "e6f25b38-9c47-4d1a-a3e8-5b0c7d9f1e04")]
pub enum SpawnerRole {
    #[default]
    Melee,
    Bomber,
    Ranged,
}

impl SpawnerRole {
    pub fn names() -> Vec<String> {
        <Self as strum::VariantNames>::VARIANTS.iter().map(ToString::to_string).collect()
    }
}

/// Raises monsters around the hero, or out of a burrow at its node.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c8d4e90-f1a5-4c63-87b2-d6e3a9c5f705")]
#[visit(optional)]
pub struct Spawner {
    /// It draws among the monsters with this role.
    pub role: SpawnerRole,
    /// A monster's id, to spawn only that one; empty to draw by role.
    #[reflect(tag = "monsters")]
    pub monster: String,
    /// Seconds into the run at which it starts.
    #[reflect(min_value = 0.0)]
    pub from: f32,
    /// Seconds into the run at which it stops; 0 for never.
    #[reflect(min_value = 0.0)]
    pub until: f32,
    /// Monsters a second, before the mode's growth with time.
    #[reflect(min_value = 0.0)]
    pub rate: f32,
    /// Whether they come out here, and not around the hero.
    pub is_burrow: bool,
    /// Metres around a burrow that stay free of props.
    #[reflect(min_value = 0.0)]
    pub exclusion_radius: f32,
}

impl Default for Spawner {
    fn default() -> Self {
        let (role, monster) = Default::default();
        Self {
            role,
            monster,
            from: 0.0,
            until: 0.0,
            rate: 1.0,
            is_burrow: false,
            exclusion_radius: 4.0,
        }
    }
}

impl Spawner {
    pub(crate) fn read(&self, node: &Node) -> arena::Spawner {
        let draws = match (self.monster.trim(), self.role) {
            ("", SpawnerRole::Melee) => Draw::Role(Role::Melee),
            ("", SpawnerRole::Bomber) => Draw::Role(Role::Bomber),
            ("", SpawnerRole::Ranged) => Draw::Role(Role::Ranged),
            (id, _) => Draw::Monster(id.into()),
        };
        arena::Spawner {
            name: node.name_owned(),
            draws,
            from: self.from,
            until: (self.until != 0.0).then_some(self.until),
            rate: self.rate,
            burrow: self.is_burrow.then(|| ground_position(node)),
        }
    }
}

impl ScriptTrait for Spawner {}
