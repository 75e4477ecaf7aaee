//! Scatters sites and props from a seed, by Poisson-disk sampling (dart throwing) with a variable radius.
//!
//! Props are placed in three layers, the largest first, so that grass never takes a tree's place.
//! Spacing holds within a layer, while props of different layers only avoid overlapping.

mod sites;

use sites::room_for;
pub(crate) use sites::scatter_sites;

use crate::{
    arena::Arena,
    content::{Collision, Content, Id, Prop, ScatterRules, Site, Trap},
    random::{Rng, Stream},
    terrain::{TerrainMap, TerrainMaps},
};
use glam::Vec2;
use std::f32::consts::PI;

/// How far beyond the arena's edge props are placed on the hills, in metres.
pub const RIM_WIDTH: f32 = 24.0;

/// The samples tried for each possible position. This leaves few holes where a prop would fit.
const SAMPLES_PER_POSITION: f32 = 4.0;
const MAX_SAMPLES: f32 = 200_000.0;
const CELL: f32 = 4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedProp {
    pub kind: Id<Prop>,
    pub position: Vec2,
    /// The radius of the prop's footprint, with its scale applied.
    pub radius: f32,
    pub scale: f32,
    /// The rotation about the vertical axis, in radians.
    pub rotation: f32,
    pub collision: Collision,
    /// Whether an author placed it, which makes it a part of the terrain's map.
    pub is_authored: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedSite {
    pub kind: Id<Site>,
    pub position: Vec2,
    /// Whether an author placed it, which makes it a part of the terrain's map.
    pub is_authored: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub props: Vec<PlacedProp>,
    /// Scenery on the hills, where nothing walks.
    pub rim: Vec<PlacedProp>,
    pub sites: Vec<PlacedSite>,
    pub traps: Vec<(Id<Trap>, Vec2)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Region {
    Floor,
    Rim,
}

impl Layout {
    /// Returns the layout of an ordinary run.
    pub fn scatter(content: &Content, arena: &Arena, seed: u64) -> Self {
        let maps = arena.maps(content);
        let sites = scatter_sites(content, arena, maps.as_ref(), seed);
        Self::around(sites, content, arena, maps.as_ref(), seed)
    }

    /// Scatters the props, clear of the sites.
    pub(crate) fn around(
        sites: Vec<PlacedSite>,
        content: &Content,
        arena: &Arena,
        maps: Option<&TerrainMaps>,
        seed: u64,
    ) -> Self {
        let mut rng = Rng::new(seed, Stream::Layout);
        let traps =
            arena.traps.iter().filter_map(|it| Some((content.traps.find(&it.id)?, it.position)));
        let unfilled = Self { sites, traps: traps.collect(), ..Self::default() };
        let clearings = unfilled.clearings(content, arena);
        let [props, rim] = [Region::Floor, Region::Rim].map(|region| {
            let mut sampler = Sampler::new(content, arena, maps, &clearings, region);
            authored_props(content, arena).for_each(|prop| sampler.place(prop));
            for layer in [Collision::Large, Collision::Small, Collision::None] {
                sampler.fill(layer, &mut rng);
            }
            sampler.placed.retain(|prop| region == Region::Floor || !prop.is_authored);
            sampler.placed
        });
        Self { props, rim, ..unfilled }
    }

    /// Returns the centre and the radius of each circle that stays free of props.
    fn clearings(&self, content: &Content, arena: &Arena) -> Vec<(Vec2, f32)> {
        let sites =
            self.sites.iter().map(|it| (it.position, room_for(&content.sites[it.kind], content)));
        let traps =
            self.traps.iter().map(|&(kind, position)| (position, content.traps[kind].radius));
        arena
            .exclusions
            .iter()
            .map(|it| (it.position, it.radius))
            .chain(sites)
            .chain(traps)
            .collect()
    }
}

fn authored_props<'a>(content: &'a Content, arena: &'a Arena) -> impl Iterator<Item = PlacedProp> {
    arena.props.iter().filter_map(|it| {
        let kind = content.props.find(&it.id)?;
        let (position, scale, rotation) = (it.position, it.scale, it.rotation);
        let (radius, collision) =
            (content.props[kind].radius * scale, content.props[kind].collision);
        Some(PlacedProp { kind, position, radius, scale, rotation, collision, is_authored: true })
    })
}

struct Sampler<'a> {
    content: &'a Content,
    arena: &'a Arena,
    maps: Option<&'a TerrainMaps>,
    clearings: &'a [(Vec2, f32)],
    region: Region,
    placed: Vec<PlacedProp>,
    /// A uniform grid of indices into `placed`, by the cell of each prop's centre.
    cells: Vec<Vec<usize>>,
    side: usize,
    widest: f32,
}

impl<'a> Sampler<'a> {
    fn new(
        content: &'a Content,
        arena: &'a Arena,
        maps: Option<&'a TerrainMaps>,
        clearings: &'a [(Vec2, f32)],
        region: Region,
    ) -> Self {
        let side = (2.0 * (arena.radius + RIM_WIDTH) / CELL) as usize + 1;
        let cells = vec![Vec::new(); side * side];
        Self {
            content,
            arena,
            maps,
            clearings,
            region,
            placed: Vec::new(),
            cells,
            side,
            widest: 0.0,
        }
    }

    fn place(&mut self, prop: PlacedProp) {
        let (column, row) = self.cell(prop.position);
        self.cells[row * self.side + column].push(self.placed.len());
        self.widest = self.widest.max(prop.radius);
        self.placed.push(prop);
    }

    fn fill(&mut self, layer: Collision, rng: &mut Rng) {
        let (content, arena, region) = (self.content, self.arena, self.region);
        let kinds: Vec<_> = (content.props.iter())
            .filter(|(_, prop)| prop.collision == layer && prop.arenas.allows(&arena.id))
            .filter(|(_, prop)| region == Region::Floor || prop.on_rim)
            .collect();
        let (inner, outer) = match region {
            Region::Floor => (0.0, arena.radius),
            Region::Rim if self.maps.is_some() => (0.0, arena.radius + RIM_WIDTH),
            Region::Rim => (arena.radius, arena.radius + RIM_WIDTH),
        };
        let closest = kinds.iter().map(|(_, prop)| prop.spacing).fold(f32::INFINITY, f32::min)
            * self.spacing_factor(inner).min(self.spacing_factor(outer));
        let places = PI * (outer * outer - inner * inner) / (closest * closest);
        for _ in 0..(places * SAMPLES_PER_POSITION).min(MAX_SAMPLES) as u32 {
            let weights = kinds.iter().map(|&(id, prop)| ((id, prop), prop.weight));
            let Some((kind, prop)) = rng.weighted(weights) else { return };
            let scale = rng.between(prop.scale.min, prop.scale.max);
            let candidate = PlacedProp {
                kind,
                position: rng.in_ring(inner, outer),
                radius: prop.radius * scale,
                scale,
                rotation: rng.between(prop.rotation.min, prop.rotation.max).to_radians(),
                collision: layer,
                is_authored: false,
            };
            if self.is_allowed(&candidate) && self.has_room(&candidate) {
                self.place(candidate);
            }
        }
    }

    fn spacing_factor(&self, from_centre: f32) -> f32 {
        let scatter = &self.arena.scatter;
        match self.region {
            Region::Floor => {
                let outward = from_centre / self.arena.radius;
                scatter.centre_spacing + (scatter.edge_spacing - scatter.centre_spacing) * outward
            }
            Region::Rim => scatter.rim_spacing,
        }
    }

    fn is_allowed(&self, &PlacedProp { position, radius, collision, .. }: &PlacedProp) -> bool {
        let from_edge = self.arena.radius - position.length();
        let room = |map: &TerrainMap| from_edge.min(map.room(position));
        let terrain = &self.arena.terrain;
        let is_on_land = || {
            !terrain.is_wet(position)
                && terrain.bridges.iter().all(|it| it.footprint.distance(position) >= radius)
        };
        match self.region {
            Region::Floor => {
                let gap = gap(&self.content.rules.scatter, collision, Collision::Large);
                self.maps.map_or(from_edge, |maps| room(&maps.high_tide)) >= radius + gap
                    && self.clearings.iter().all(|it| it.0.distance(position) >= it.1 + radius)
                    && is_on_land()
            }
            Region::Rim => {
                let is_on_wall =
                    |map: &TerrainMap| from_edge > 0.0 && map.shot_room(position) < radius;
                -self.maps.map_or(from_edge, |maps| room(&maps.low_tide)) >= radius
                    && !self.maps.is_some_and(|maps| is_on_wall(&maps.low_tide))
                    && is_on_land()
            }
        }
    }

    fn has_room(&self, candidate: &PlacedProp) -> bool {
        let rules = &self.content.rules.scatter;
        let spacing = self.content.props[candidate.kind].spacing
            * self.spacing_factor(candidate.position.length());
        let reach = spacing.max(candidate.radius + self.widest + rules.large_gap.max(rules.gap));
        let (low, high) =
            (self.cell(candidate.position - reach), self.cell(candidate.position + reach));
        (low.1..=high.1)
            .flat_map(|row| &self.cells[row * self.side + low.0..=row * self.side + high.0])
            .flatten()
            .map(|&index| &self.placed[index])
            .all(|other| {
                let mut needed = candidate.radius + other.radius;
                if self.region == Region::Floor {
                    needed += gap(rules, candidate.collision, other.collision);
                }
                if candidate.collision == other.collision {
                    needed = needed.max(spacing);
                }
                candidate.position.distance(other.position) >= needed
            })
    }

    fn cell(&self, position: Vec2) -> (usize, usize) {
        let cell = (position + self.arena.radius + RIM_WIDTH) / CELL;
        ((cell.x as usize).min(self.side - 1), (cell.y as usize).min(self.side - 1))
    }
}

/// Returns the gap that must be left between two props for walking.
fn gap(rules: &ScatterRules, first: Collision, second: Collision) -> f32 {
    match (first, second) {
        (Collision::None, _) | (_, Collision::None) => 0.0,
        (Collision::Large, Collision::Large) => rules.large_gap.max(rules.gap),
        _ => rules.gap,
    }
}
