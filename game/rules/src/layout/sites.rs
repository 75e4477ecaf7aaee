//! Scatters sites by best-candidate sampling, which spreads them evenly over the whole map.

use super::{PlacedSite, gap};
use crate::{
    arena::{Arena, ExclusionKind},
    content::{Collision, Content, Site},
    random::{Rng, Stream},
    terrain::TerrainMaps,
};
use glam::Vec2;

/// The number of valid places among which a site takes the one farthest from all others.
const CANDIDATES: usize = 8;
const MAX_SAMPLES: usize = 2_000;
/// The metres that a site keeps from the start and from each altar, so that it takes a walk.
const FROM_START: f32 = 12.0;
const FROM_ALTAR: f32 = 9.0;

/// Returns the author's sites, and then the scattered ones. One that finds no room is left out.
pub(crate) fn scatter_sites(
    content: &Content,
    arena: &Arena,
    maps: Option<&TerrainMaps>,
    seed: u64,
) -> Vec<PlacedSite> {
    let authored = arena.sites.iter().filter_map(|it| {
        Some(PlacedSite {
            kind: content.sites.find(&it.id)?,
            position: it.position,
            is_authored: true,
        })
    });
    let (mut placed, mut rng) = (Vec::from_iter(authored), Rng::new(seed, Stream::Sites));

    let kept_clear = || {
        (arena.exclusions.iter())
            .filter(|it| matches!(it.kind, ExclusionKind::Zone | ExclusionKind::Burrow))
    };
    let kinds = content.sites.iter().filter(|(_, site)| site.arenas.allows(&arena.id));
    let wanted = kinds.flat_map(|it| std::iter::repeat_n(it, it.1.count as usize));
    for (kind, site) in wanted.take(Site::MAX_PLACED) {
        let needed = room_for(site, content);
        let apart = |place: Vec2| {
            let others =
                placed.iter().map(|it| it.position.distance(place) - content.sites[it.kind].radius);
            others.fold(f32::MAX, f32::min)
        };
        let is_valid = |&place: &Vec2| {
            let room =
                maps.map_or(arena.radius - place.length(), |maps| maps.high_tide.room(place));
            room.min(apart(place)) >= needed
                && !arena.terrain.is_wet(place)
                && place.distance(arena.start) >= FROM_START
                && arena.altars.iter().all(|altar| altar.distance(place) >= FROM_ALTAR)
                && kept_clear().all(|it| it.position.distance(place) >= it.radius + site.radius)
                && arena.ground.iter().all(|it| it.position.distance(place) >= it.radius + needed)
                && arena.traps.iter().all(|trap| trap.position.distance(place) >= 2.0 * needed)
        };
        let samples = std::iter::repeat_with(|| rng.in_ring(0.0, arena.radius)).take(MAX_SAMPLES);
        let best = samples
            .filter(is_valid)
            .take(CANDIDATES)
            .max_by(|a, b| apart(*a).total_cmp(&apart(*b)));
        placed.extend(best.map(|position| PlacedSite { kind, position, is_authored: false }));
    }
    placed
}

/// Returns the metres round a site's centre that stay clear: its ring, and a way past for bosses.
pub(super) fn room_for(site: &Site, content: &Content) -> f32 {
    let gap = gap(&content.rules.scatter, Collision::Large, Collision::Large);
    site.ring().unwrap_or(0.0).max(site.radius + gap)
}
