//! A level as the simulation sees it. The Fyrox side builds one from a scene.

mod validation;

use crate::{
    content::{ArenaContents, Collision, Content, Grant, Role},
    terrain::{Blocker, Footprint, Terrain, TerrainMaps},
};
use glam::Vec2;
use serde::Serialize;

/// A level, which lies within a circle about the origin.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arena {
    pub id: String,
    pub radius: f32,
    pub start: Vec2,
    /// Artifacts that every run here begins with.
    pub grants: Vec<Grant>,
    pub spawners: Vec<Spawner>,
    pub altars: Vec<Vec2>,
    pub exclusions: Vec<Exclusion>,
    pub ground: Vec<TaggedGround>,
    pub scatter: Scatter,
    pub terrain: Terrain,
    /// The props that the author has placed, beside those that are scattered.
    pub props: Vec<Fixture>,
    /// The same for sites.
    pub sites: Vec<Fixture>,
    pub traps: Vec<Fixture>,
}

/// A prop, a site or a trap that an author has placed.
#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    /// The name that error messages call it by.
    pub name: String,
    /// The id of its definition.
    pub id: String,
    pub position: Vec2,
    /// The rotation about the vertical axis, in radians.
    pub rotation: f32,
    /// A factor on a prop's size.
    pub scale: f32,
}

impl Fixture {
    pub fn new(id: &str, position: Vec2) -> Self {
        Self { name: id.into(), id: id.into(), position, rotation: 0.0, scale: 1.0 }
    }
}

/// A circle of ground with one of the rules' `ground` tags.
#[derive(Clone, Debug, PartialEq)]
pub struct TaggedGround {
    pub tag: String,
    pub position: Vec2,
    pub radius: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spawner {
    /// The name that error messages call the spawner by.
    pub name: String,
    pub draws: Draw,
    /// The spawner is active from this second of the run, and until `until`.
    pub from: f32,
    pub until: Option<f32>,
    /// The monsters spawned each second, before the mode's curve is applied.
    pub rate: f32,
    /// The fixed spawn point. Without one, monsters spawn around the hero.
    pub burrow: Option<Vec2>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Draw {
    Role(Role),
    Monster(String),
}

impl Default for Draw {
    fn default() -> Self {
        Self::Role(Role::default())
    }
}

/// A circle that stays free of props.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Exclusion {
    pub kind: ExclusionKind,
    pub position: Vec2,
    pub radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ExclusionKind {
    Player,
    Burrow,
    Altar,
    Zone,
    Pool,
}

/// Factors on each prop's own spacing, at the centre, at the edge and beyond the edge.
#[derive(Clone, Debug, PartialEq)]
pub struct Scatter {
    pub centre_spacing: f32,
    pub edge_spacing: f32,
    pub rim_spacing: f32,
}

impl Default for Scatter {
    fn default() -> Self {
        Self { centre_spacing: 1.0, edge_spacing: 1.6, rim_spacing: 0.45 }
    }
}

impl Arena {
    /// Returns the arena as a level disc, with nothing that its author has placed in the way.
    pub fn flattened(self) -> Self {
        let (terrain, props, sites, traps) = Default::default();
        Self { terrain, props, sites, traps, ..self }
    }

    /// Builds the maps, which takes some milliseconds. An arena with nothing in the way has none.
    /// The arena must be free of [limit errors](Self::limit_errors).
    pub fn maps(&self, content: &Content) -> Option<TerrainMaps> {
        let blockers = self.blockers(content);
        (self.terrain != Terrain::default() || !blockers.is_empty())
            .then(|| TerrainMaps::new(&self.terrain, &blockers, self.radius, self.start))
    }

    /// Returns the solid props and the sites that the author has placed.
    fn blockers(&self, content: &Content) -> Vec<Blocker> {
        let blocker = |at: &Fixture, radius: f32, stops_shots| Blocker {
            footprint: Footprint::circle(at.position, radius),
            stops_shots,
        };
        let props = self.props.iter().filter_map(|it| {
            let prop = &content.props[content.props.find(&it.id)?];
            (prop.collision != Collision::None)
                .then(|| blocker(it, prop.radius * it.scale, prop.collision == Collision::Large))
        });
        let sites = (self.sites.iter()).filter_map(|it| {
            Some(blocker(it, content.sites[content.sites.find(&it.id)?].radius, true))
        });
        props.chain(sites).collect()
    }
}

impl Arena {
    /// Returns what the scene adds to the definitions, by which feats are judged.
    pub fn contents(&self) -> ArenaContents {
        let named = self.spawners.iter().filter_map(|it| match &it.draws {
            Draw::Monster(id) => Some(id.clone()),
            Draw::Role(_) => None,
        });
        let sites = self.sites.iter().map(|it| it.id.clone()).collect();
        ArenaContents { id: self.id.to_lowercase(), sites: Some(sites), monsters: named.collect() }
    }
}
