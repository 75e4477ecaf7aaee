//! How an arena's walls, water and ground are drawn. The rules only pass this on to the view.

use super::{Asset, AssetKind, Colour};
use crate::content::load::{Checker, number};
use schemars::JsonSchema;
use serde::Deserialize;

/// How an arena's walls, water and ground are drawn.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Scenery {
    /// A block one metre square, of which walls are built. Without one, they are old stone.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub wall: Option<Asset>,
    /// A second block, which takes turns with the first along the top.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub wall_variant: Option<Asset>,
    /// A tile one metre square, of which bridges are built. Without one, they are planks.
    #[schemars(extend("x-asset" = AssetKind::Model))]
    pub bridge: Option<Asset>,
    /// The colour of deep water.
    pub water: Colour,
    /// The colour of cliffs.
    pub rock: Colour,
    /// How thickly grass and flowers grow, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub vegetation: f32,
    /// Whether paths and clearings are flagstones, and not earth.
    pub paved: bool,
    /// How thickly snow falls, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub snowfall: f32,
    /// How thickly rain falls, from 0 to 1. It comes in showers.
    #[serde(with = "number::Fraction")]
    pub rainfall: f32,
    /// How thickly leaves blow by, from 0 to 1.
    #[serde(with = "number::Fraction")]
    pub leaf_fall: f32,
}

impl Default for Scenery {
    fn default() -> Self {
        Self {
            wall: None,
            wall_variant: None,
            bridge: None,
            water: Colour([0.18, 0.47, 0.62]),
            rock: Colour([0.55, 0.52, 0.47]),
            vegetation: 1.0,
            paved: false,
            snowfall: 0.0,
            rainfall: 0.0,
            leaf_fall: 0.0,
        }
    }
}

impl Scenery {
    pub(super) fn check(&mut self, check: &mut Checker) {
        check.asset("scenery.wall", &mut self.wall, AssetKind::Model);
        check.asset("scenery.wall_variant", &mut self.wall_variant, AssetKind::Model);
        check.asset("scenery.bridge", &mut self.bridge, AssetKind::Model);
    }
}
