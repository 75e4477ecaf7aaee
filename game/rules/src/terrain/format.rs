//! The form in which replays and saves hold a terrain. Its limits are checked with the arena.

use super::{Bridge, Footprint, Heightmap, Terrain, Tide, Wall, Water};
use crate::stored::*;
use serde::{Deserialize, Serialize};

stored_struct! {
    #[derive(Default)]
    struct SavedTerrain for Terrain {
        heights: Option<SavedHeightmap>,
        walls: List<SavedWall, 2_000>,
        bridges: List<SavedBridge, 2_000>,
        water: Option<SavedWater>,
    }

    struct SavedWall for Wall {
        footprint: SavedFootprint,
        height: Real,
        is_drawn: bool,
    }

    struct SavedBridge for Bridge {
        footprint: SavedFootprint,
        height: Real,
    }

    struct SavedFootprint for Footprint {
        corners: List<Vector, { Footprint::MAX_CORNERS }>,
        radius: NonNegative,
    }

    struct SavedWater for Water {
        level: Real,
        tide: Option<SavedTide>,
    }

    struct SavedTide for Tide {
        rise: Real,
        period: Real,
    }
}

/// Each sample is stored as its difference from the one before, which compresses far better.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedHeightmap {
    half_side: u32,
    steps: Vec<i16>,
}

impl Stored for SavedHeightmap {
    type Live = Heightmap;

    fn store(Heightmap { half_side, centimetres }: &Heightmap) -> Self {
        let steps = centimetres
            .iter()
            .scan(0, |last, &it| Some(it.wrapping_sub(std::mem::replace(last, it))));
        Self { half_side: *half_side, steps: steps.collect() }
    }

    fn load(self, _: &Limits) -> Result<Heightmap, OutOfRange> {
        let sums = self.steps.into_iter().scan(0_i16, |sum, step| {
            *sum = sum.wrapping_add(step);
            Some(*sum)
        });
        Ok(Heightmap { half_side: self.half_side, centimetres: sums.collect() })
    }
}
