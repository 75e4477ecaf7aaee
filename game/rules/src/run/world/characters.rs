//! Where characters stand. Their places follow from the seed and their hours from the clock, so they
//! have no state.

use super::obstacles::{Body, Obstacles};
use crate::{
    arena::Arena,
    content::{Character, Content, Id, Place},
    geometry::turned,
    layout::Layout,
    random::{Rng, Stream},
    run::CHARACTER_REACH,
    time::Tick,
};
use glam::Vec2;
use std::f32::consts::TAU;

/// The metres from the hero's start at which a character stands, which is within the first view.
const FROM_START: f32 = 7.0;
/// A place with this many metres to every obstacle is as good as any, since nothing hides it.
const ENOUGH_ROOM: f32 = 3.0;
const DIRECTIONS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedCharacter {
    pub kind: Id<Character>,
    pub position: Vec2,
    /// A scenario's characters are there at all hours.
    pub(crate) keeps_hours: bool,
}

impl PlacedCharacter {
    pub(crate) fn is_present(&self, now: Tick, content: &Content) -> bool {
        !self.keeps_hours || content.characters[self.kind].is_present(now)
    }
}

/// Places each character of the arena except the merchants, in the open near its place.
pub(crate) fn place_characters(
    arena: &Arena,
    layout: &Layout,
    obstacles: &Obstacles,
    content: &Content,
    seed: u64,
) -> Vec<PlacedCharacter> {
    let (mut rng, mut placed) = (Rng::new(seed, Stream::Characters), Vec::<PlacedCharacter>::new());
    for (kind, character) in content.characters.iter().filter(|it| it.1.arenas.allows(&arena.id)) {
        let (centre, distance) = match &character.place {
            Place::Start => (arena.start, FROM_START),
            Place::Site(link) => {
                let Some(site) = layout.sites.iter().find(|it| it.kind == link.id()) else {
                    continue;
                };
                // The interact control must not be wanted by both at once.
                (site.position, content.sites[site.kind].reach() + CHARACTER_REACH)
            }
            Place::Altar => continue,
        };
        let (first, body) = (rng.direction(), Body::walker(0.5));
        let around = (0..DIRECTIONS)
            .map(|nth| centre + turned(first, TAU * nth as f32 / DIRECTIONS as f32) * distance);
        let room = |place: Vec2| {
            let is_cut_off = obstacles.maps().is_some_and(|maps| {
                maps.high_tide.room(place) < 1.0
                    || maps.high_tide.walking_distance(place, centre) > 2.0 * distance
            });
            let others = placed.iter().map(|it| it.position.distance(place) - CHARACTER_REACH);
            let ground = arena.ground.iter().map(|it| it.position.distance(place) - it.radius);
            let traps = layout
                .traps
                .iter()
                .map(|&(trap, at)| at.distance(place) - content.traps[trap].radius);
            let open = obstacles.room(place, body).min(ENOUGH_ROOM);
            let room = others.chain(ground).chain(traps).fold(open, f32::min);
            if is_cut_off || arena.terrain.is_wet(place) { room - 2.0 * ENOUGH_ROOM } else { room }
        };
        let best = around.max_by(|a, b| room(*a).total_cmp(&room(*b))).unwrap_or(centre);
        let position = obstacles.nearest_free(best, body);
        placed.push(PlacedCharacter { kind, position, keeps_hours: true });
    }
    placed
}
