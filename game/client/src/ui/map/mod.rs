//! The map of an arena: a picture of its shape, with markers on it. The HUD, the pause screen and the
//! setup screen each show one, at the size that their layout gives it.

mod markers;
mod painting;

pub(super) use painting::land_colour;

use super::{UiAssets, layouts::icons::from_pixels, widgets::widget::Widget};
use fyrox::resource::texture::TextureResource;
use gv_rules::{arena::Arena, content::Content, run::Run, terrain::TerrainMaps};
use std::{
    cell::{OnceCell, RefCell},
    sync::Arc,
};

/// The pictures of the arena that was last shown. Only one map is on screen at a time.
#[derive(Default)]
pub(super) struct MapCache(RefCell<Option<Pictures>>);

struct Pictures {
    arena: Arena,
    content: Arc<Content>,
    maps: Option<TerrainMaps>,
    /// At low tide and at high tide.
    textures: [OnceCell<Option<TextureResource>>; 2],
}

impl MapCache {
    /// Returns the arena's picture. It is painted again only for another arena, or after a reload.
    fn picture(
        &self,
        arena: &Arena,
        content: &Arc<Content>,
        is_high_tide: bool,
        maps: impl FnOnce() -> Option<TerrainMaps>,
    ) -> Option<TextureResource> {
        let mut cached = self.0.borrow_mut();
        cached.take_if(|it| !Arc::ptr_eq(&it.content, content) || it.arena != *arena);
        let Pictures { maps, textures, .. } = cached.get_or_insert_with(|| Pictures {
            arena: arena.clone(),
            content: content.clone(),
            maps: maps(),
            textures: Default::default(),
        });
        let paint = || {
            let pixels = painting::paint(arena, content, maps.as_ref(), is_high_tide);
            from_pixels(&pixels, [painting::SIDE; 2])
        };
        textures[usize::from(is_high_tide)].get_or_init(paint).clone()
    }
}

/// Shows the run's arena, with all that the hero knows to be in it.
pub(super) fn show_run(map: Widget, assets: &UiAssets, run: &Run) {
    if !map.exists() {
        return;
    }
    let is_high_tide = run.arena().terrain.tide().is_some_and(|tide| tide.is_high(run.now()));
    let maps = || run.terrain_maps().cloned();
    let picture = assets.maps.picture(run.arena(), run.shared_content(), is_high_tide, maps);
    map.child("shape").set_icon(picture.as_ref());
    markers::fill(map, assets, run);
}

/// Shows an arena's shape alone.
pub(super) fn show_arena(map: Widget, assets: &UiAssets, arena: &Arena, content: &Arc<Content>) {
    if map.exists() {
        let picture = assets.maps.picture(arena, content, false, || arena.maps(content));
        map.child("shape").set_icon(picture.as_ref());
    }
}

/// Returns the metres from a map's centre to each of its sides, which leaves room for a frame.
fn half_side(arena: &Arena) -> f32 {
    arena.radius * 1.07
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_resources::files::GameFiles;

    #[test]
    fn a_picture_is_painted_once_for_each_arena_and_tide() {
        let content = Arc::new(Content::load(&GameFiles::shipped()).unwrap());
        let cache = MapCache::default();
        let picture = |radius, is_high_tide| {
            let arena = Arena { radius, ..Arena::default() };
            cache.picture(&arena, &content, is_high_tide, || None).unwrap()
        };
        let [low, high] = [false, true].map(|it| picture(30.0, it));
        assert!(low != high && low == picture(30.0, false) && high == picture(30.0, true));
        assert!(low != picture(40.0, false));
    }
}
