//! An arena's ground as a map shows it, for the `arena` command and the editor.

use glam::{Vec2, Vec3};
use gv_rules::{
    arena::Arena,
    content::Content,
    terrain::{MAX_SLOPE, TerrainMaps, WADING_DEPTH},
};

/// What lies at a place, under any wall or bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Surface {
    Open,
    /// Water that can always be waded.
    Ford,
    /// Ground that can be walked on only at low tide.
    TidalFord,
    DeepWater,
    Cliff,
    /// Land that can't be walked to.
    Sealed,
}

pub struct Relief<'a> {
    arena: &'a Arena,
    maps: Option<TerrainMaps>,
}

impl<'a> Relief<'a> {
    /// This maps the ground, unless the arena is beyond the rules' limits.
    pub fn new(arena: &'a Arena, content: &Content) -> Self {
        Self {
            arena,
            maps: arena.limit_errors(content).is_empty().then(|| arena.maps(content)).flatten(),
        }
    }

    /// Returns the metres to the edge of what can be walked on at low tide. They are negative
    /// beyond it.
    pub fn room(&self, place: Vec2) -> f32 {
        let from_edge = self.arena.radius - place.length();
        self.maps.as_ref().map_or(from_edge, |maps| maps.low_tide.room(place).min(from_edge))
    }

    pub fn surface(&self, place: Vec2) -> Surface {
        let terrain = &self.arena.terrain;
        let ground = terrain.ground_height(place);
        let [low, high] = (terrain.water)
            .map_or([0.0; 2], |water| [water.level - ground, water.high_level() - ground]);
        if low > WADING_DEPTH {
            Surface::DeepWater
        } else if low <= 0.0 && terrain.gradient(place).length() > MAX_SLOPE {
            Surface::Cliff
        } else if high > WADING_DEPTH {
            Surface::TidalFord
        } else if low > 0.0 {
            Surface::Ford
        } else if self.room(place) < 0.0 {
            Surface::Sealed
        } else {
            Surface::Open
        }
    }

    /// Returns a factor on the ground's colour: high ground is lighter, and the sun is at the top
    /// left.
    pub fn shade(&self, place: Vec2) -> f32 {
        let terrain = &self.arena.terrain;
        let slope = terrain.gradient(place);
        let normal = Vec3::new(-slope.x, 1.0, -slope.y).normalize();
        let rise = (terrain.ground_height(place) * 0.04).clamp(-0.15, 0.15);
        1.0 - 0.3 * (normal.x + normal.z) + rise
    }
}
