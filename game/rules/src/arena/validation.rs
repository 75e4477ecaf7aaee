//! The checks that an arena must pass before it is played.

use super::{Arena, Draw, Fixture, Spawner};
use crate::{
    content::{Content, Diagnostic, Grant, Site, suggestion},
    terrain::TerrainMaps,
};
use glam::Vec2;

const RADIUS_LIMITS: (f32, f32) = (20.0, 200.0);
const SPACING_LIMITS: (f32, f32) = (0.25, 20.0);
const MAX_SPAWN_RATE: f32 = 1_000.0;
const SCALE_LIMITS: (f32, f32) = (0.1, 10.0);
const MAX_PROPS: usize = 2_000;
const MAX_TRAPS: usize = 256;

impl Arena {
    /// Returns every error that would stop a run here, reported against the scene's `file`.
    pub fn validate(&self, file: &str, content: &Content) -> Vec<Diagnostic> {
        let causes = self.errors(content, &[]);
        causes.into_iter().map(|cause| Diagnostic::in_file(file, cause)).collect()
    }

    /// Returns the causes of those errors. They call each altar by its name, if it is given one.
    pub fn errors(&self, content: &Content, altar_names: &[&str]) -> Vec<String> {
        let mut causes = self.limit_errors(content);
        // The maps can be built only from values that are within their limits.
        if let Some(maps) = causes.is_empty().then(|| self.maps(content)).flatten() {
            causes.extend(self.unreachable_places(&maps, content, altar_names));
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
        causes
    }

    /// Returns the errors that keep the [maps](Self::maps) from being built.
    pub fn limit_errors(&self, content: &Content) -> Vec<String> {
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
        for Fixture { name, position, scale, .. } in &self.props {
            within(&format!("the scale of `{name}`"), *scale, SCALE_LIMITS);
            within(&format!("the distance of `{name}`"), position.length(), (0.0, 1_000.0));
        }
        for Fixture { name, position, .. } in self.sites.iter().chain(&self.traps) {
            within(&format!("the distance of `{name}`"), position.length(), inside);
        }
        causes.extend(self.terrain.errors(&self.blockers(content), self.radius));
        causes.extend(self.fixture_errors(content));
        causes
    }

    fn fixture_errors(&self, content: &Content) -> Vec<String> {
        let mut causes = Vec::new();
        let mut check = |noun, all: &[Fixture], most, unknown: &dyn Fn(&str) -> Option<String>| {
            if all.len() > most {
                return causes.push(format!("the arena has more than {most} {noun}s"));
            }
            causes.extend(
                all.iter().filter_map(|it| Some(format!("`{}`: {}", it.name, unknown(&it.id)?))),
            );
        };
        check("prop", &self.props, MAX_PROPS, &|id| content.props.require("prop", id).err());
        check("site", &self.sites, Site::MAX_PLACED, &|id| content.sites.require("site", id).err());
        check("trap", &self.traps, MAX_TRAPS, &|id| content.traps.require("trap", id).err());
        causes
    }

    fn unreachable_places(
        &self,
        maps: &TerrainMaps,
        content: &Content,
        altar_names: &[&str],
    ) -> Vec<String> {
        let map = &maps.high_tide;
        // Adding zero turns a negative zero into a plain one.
        let at = |place: Vec2| format!("({:.0}, {:.0})", place.x + 0.0, place.y + 0.0);
        let is_blocked = |place: Vec2| !map.is_open(place);
        if is_blocked(self.start) {
            let start = at(self.start);
            return vec![format!(
                "the Player at {start} starts in a wall, on a cliff or in deep water"
            )];
        }
        let is_usable = |site: &Site, place: Vec2| {
            let near = map.nearest_open(place);
            !is_blocked(near)
                && near.distance(place) <= site.reach().min(site.ring().unwrap_or(f32::MAX))
                && map.faces(near, place, site.radius)
        };
        let altars = self.altars.iter().enumerate().filter(|(_, altar)| is_blocked(**altar));
        let altars = altars.map(|(index, &altar)| {
            let name = altar_names.get(index).map(|name| format!(" `{name}`")).unwrap_or_default();
            format!("the Altar{name} at {}", at(altar))
        });
        let sites = self.sites.iter().filter(|it| {
            content.sites.find(&it.id).is_some_and(|id| !is_usable(&content.sites[id], it.position))
        });
        let burrows = self.spawners.iter().filter_map(|it| Some((&it.name, it.burrow?)));
        let named = (sites.map(|it| (&it.name, it.position)))
            .chain(burrows.filter(|(_, place)| is_blocked(*place)))
            .map(|(name, place)| format!("`{name}` at {}", at(place)));
        let unreachable = altars.chain(named);
        let start = at(self.start);
        let mut causes: Vec<_> = unreachable
            .map(|what| format!("{what} can't be reached from the Player at {start}"))
            .collect();
        causes.extend(maps.stranded_place().map(|place| {
            format!("the ground at {} is cut off at high tide, and needs a bridge", at(place))
        }));
        causes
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
