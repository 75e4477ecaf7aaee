//! A level as the simulation sees it. The Fyrox side builds one from a scene.

use crate::content::{Content, Diagnostic, Grant, Role, suggestion};
use glam::Vec2;
use serde::Serialize;

const RADIUS_LIMITS: (f32, f32) = (20.0, 200.0);
const SPACING_LIMITS: (f32, f32) = (0.25, 20.0);
const MAX_SPAWN_RATE: f32 = 1_000.0;

/// A flat, circular level centred on the origin.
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
    /// Returns every error that would stop a run here, reported against the scene's `file`.
    pub fn validate(&self, file: &str, content: &Content) -> Vec<Diagnostic> {
        let mut causes = Vec::new();
        let mut within = |what: &str, value: f32, (low, high): (f32, f32)| {
            if !(low..=high).contains(&value) {
                causes.push(format!("{what} is {value}, but must be from {low} to {high}"));
            }
        };
        within("the arena's radius", self.radius, RADIUS_LIMITS);
        within("the centre spacing", self.scatter.centre_spacing, SPACING_LIMITS);
        within("the edge spacing", self.scatter.edge_spacing, SPACING_LIMITS);
        within("the rim spacing", self.scatter.rim_spacing, SPACING_LIMITS);
        let inside = (0.0, self.radius);
        within("the player's distance from the centre", self.start.length(), inside);
        for altar in &self.altars {
            within("an altar's distance from the centre", altar.length(), inside);
        }
        for patch in &self.ground {
            within("the radius of tagged ground", patch.radius, (0.0, RADIUS_LIMITS.1));
        }
        for exclusion in &self.exclusions {
            within("an exclusion radius", exclusion.radius, (0.0, RADIUS_LIMITS.1));
        }
        for Spawner { name, rate, from, until, burrow, .. } in &self.spawners {
            within(&format!("the rate of `{name}`"), *rate, (0.0, MAX_SPAWN_RATE));
            within(&format!("the start of `{name}`"), *from, (0.0, until.unwrap_or(1e6)));
            if let Some(burrow) = burrow {
                within(&format!("the distance of `{name}`"), burrow.length(), inside);
            }
        }
        causes.extend(self.spawners.iter().filter_map(|spawner| spawner.missing_monster(content)));
        causes.extend(self.ground.iter().filter_map(|it| content.rules.ground_rule(&it.tag).err()));
        if self.spawners.is_empty() {
            causes.push("the arena has no Spawner".into());
        }
        if self.altars.is_empty() {
            causes.push("the arena has no Altar".into());
        }
        causes.extend(Grant::resolve_all(&self.grants, content).err());
        causes.into_iter().map(|cause| Diagnostic::in_file(file, cause)).collect()
    }
}

impl Spawner {
    fn missing_monster(&self, content: &Content) -> Option<String> {
        let Draw::Monster(id) = &self.draws else { return None };
        let monsters = &content.monsters;
        monsters.find(id).is_none().then(|| {
            let hint = suggestion(id, monsters.names());
            format!("`{}` spawns `{id}`, but there is no such monster{hint}", self.name)
        })
    }
}
