//! The scripts for water and bridges. Heights and walls need none: they are Fyrox's own terrains
//! and colliders.

use fyrox::{
    core::{algebra::Point3, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::node::Node,
    script::ScriptTrait,
};
use glam::Vec2;
use gv_rules::terrain::{self, Footprint, Tide};

/// Floods all the ground that lies lower than its node. Up to half a metre of it can be waded.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0e7c3a58-91b4-4d26-8f3a-b5d2c6e1470b")]
#[visit(optional)]
pub struct Water {
    /// Metres by which it rises at high tide; 0 for no tide.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub tide_rise: f32,
    /// Seconds from one high tide to the next.
    #[reflect(min_value = 20.0, max_value = 3600.0)]
    pub tide_period: f32,
}

impl Default for Water {
    fn default() -> Self {
        Self { tide_rise: 0.0, tide_period: 90.0 }
    }
}

impl Water {
    pub(crate) fn read(&self, node: &Node) -> terrain::Water {
        let tide = Tide { rise: self.tide_rise, period: self.tide_period };
        terrain::Water { level: node.global_position().y, tide: (tide.rise != 0.0).then_some(tide) }
    }
}

impl ScriptTrait for Water {}

/// A level deck at its node's height, which can be walked on whatever lies under it.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a85d1f36-c40e-4b79-9262-3e8f7a0d5c0c")]
#[visit(optional)]
pub struct Bridge {
    /// Metres from end to end, along its node's x axis.
    #[reflect(min_value = 1.0, max_value = 400.0)]
    pub length: f32,
    /// Metres from side to side.
    #[reflect(min_value = 1.0, max_value = 400.0)]
    pub width: f32,
}

impl Default for Bridge {
    fn default() -> Self {
        Self { length: 12.0, width: 5.0 }
    }
}

impl Bridge {
    pub(crate) fn read(&self, node: &Node) -> terrain::Bridge {
        let corners =
            [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(along, across)| {
                let local = Point3::new(along * self.length, 0.0, across * self.width);
                let corner = node.global_transform().transform_point(&local);
                Vec2::new(corner.x, corner.z)
            });
        let footprint = Footprint { corners: corners.into(), radius: 0.0 };
        terrain::Bridge { footprint, height: node.global_position().y }
    }
}

impl ScriptTrait for Bridge {}
