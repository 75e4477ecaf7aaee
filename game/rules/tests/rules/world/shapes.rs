//! Shaped ground for a fixture.

use super::Fixture;
use glam::Vec2;
use gv_rules::{
    arena::Fixture as Placed,
    terrain::{Bridge, Footprint, Heightmap, Terrain, Tide, Wall, Water},
};

/// A wall that is a metre thick.
pub(crate) fn wall(from: (f32, f32), to: (f32, f32)) -> Wall {
    Wall { footprint: Footprint::strip(from.into(), to.into(), 1.0), height: 1.5, is_drawn: true }
}

/// An arena with one of everything awkward: a dead end, a spiral, a crack, a sharp corner, a sealed
/// room, a row of rocks, a cliff, and a river with a bridge and a tidal ford.
pub(crate) fn keep(mut fixture: Fixture) -> Fixture {
    let chain =
        |corners: &[(f32, f32)]| Vec::from_iter(corners.windows(2).map(|it| wall(it[0], it[1])));
    let walls = [
        chain(&[(4.0, -3.0), (12.0, -3.0), (12.0, 3.0), (4.0, 3.0)]),
        chain(&[
            (-6.0, -6.0),
            (-20.0, -6.0),
            (-20.0, -20.0),
            (-6.0, -20.0),
            (-6.0, -11.0),
            (-15.0, -11.0),
        ]),
        chain(&[(2.0, -12.0), (10.0, -12.0)]),
        chain(&[(10.7, -12.0), (19.0, -12.0)]),
        chain(&[(-22.0, 2.0), (-8.0, 5.0), (-22.0, 8.0)]),
        chain(&[(18.0, -5.0), (25.0, -5.0), (25.0, 2.0), (18.0, 2.0), (18.0, -5.0)]),
    ];
    let height = |at: Vec2| {
        let river = ((at.y - 16.0).abs() / 2.0 - 1.8).min(0.0);
        let ford = -0.2 - ((at.x - 12.0).abs() - 3.0).max(0.0) * 0.5;
        let mesa = ((5.0 - at.distance(Vec2::new(6.0, -24.0))) * 3.0).clamp(0.0, 3.0);
        river.max(ford).min(0.0) + mesa
    };
    let deck = Footprint::strip(Vec2::new(-10.0, 10.0), Vec2::new(-10.0, 22.0), 4.0);
    fixture.arena.radius = 34.0;
    fixture.arena.altars = vec![Vec2::new(0.0, 26.0)];
    fixture.arena.exclusions.truncate(0);
    fixture.arena.props =
        (0..5).map(|nth| Placed::new("rock", Vec2::new(-4.0 + nth as f32 * 2.2, 8.0))).collect();
    fixture.arena.terrain = Terrain {
        heights: Some(Heightmap::sample(40, |at| height(at) + bank(at))),
        walls: walls.concat(),
        bridges: vec![Bridge { footprint: deck, height: 0.1 }],
        water: Some(Water { level: -0.1, tide: Some(Tide { rise: 0.5, period: 40.0 }) }),
    };
    fixture
}

/// The land lies above high water, and falls to the river.
fn bank(at: Vec2) -> f32 {
    (((at.y - 16.0).abs() - 3.6) * 0.4).clamp(0.0, 0.6)
}

impl Fixture {
    /// Adds walls, and takes the scattered props away.
    pub(crate) fn walled(mut self, walls: impl IntoIterator<Item = Wall>) -> Self {
        self.arena.terrain.walls.extend(walls);
        self.without("props/")
    }

    /// Returns the messages for which the arena is refused.
    pub(crate) fn arena_faults(&self) -> Vec<String> {
        self.arena.validate("scene", &self.content()).into_iter().map(|it| it.message).collect()
    }
}
