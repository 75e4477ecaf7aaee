//! The textures of the [`Plate`] widgets. They are painted for large screens and at full size would
//! be a seventh of the game's memory, so a small window gets the large ones at half size.

use super::icons::{decode, from_pixels};
use crate::ui::Plate;
use fyrox::{
    core::algebra::Vector2,
    resource::texture::{Texture, TexturePixelKind, TextureResource},
};
use gv_resources::files::{GameFiles, decode_all};
use gv_rules::content::{AssetKind, Diagnostic};
use std::collections::BTreeSet;

/// A picture with fewer pixels than this is never halved.
const LARGE: u32 = 300 * 300;

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub(crate) texture: TextureResource,
    /// The original size, even if the texture is halved.
    pub(crate) size: Vector2<u32>,
}

/// The textures that are currently at half size, each with its file's bytes for restoring it.
pub(crate) struct Skin(Vec<(TextureResource, Vec<u8>)>);

impl Picture {
    pub(crate) fn decode(file: &[u8]) -> Result<Self, String> {
        let texture = decode(file)?;
        let size = texture.data_ref().kind().rectangle_size().ok_or("not a flat picture")?;
        Ok(Self { texture, size })
    }
}

impl Skin {
    /// Gives each plate its picture.
    pub(super) fn load(plates: &[&Plate], files: &GameFiles) -> Result<Self, Vec<Diagnostic>> {
        let paths: BTreeSet<_> = plates.iter().map(|plate| plate.path()).collect();
        let pictures = decode_all(files, AssetKind::Image, &paths, |file| {
            let whole = Picture::decode(&file)?;
            let half = halved(&whole.texture.data_ref());
            Ok(match half {
                Some(texture) => (Picture { texture, ..whole }, Some(file)),
                None => (whole, None),
            })
        })?;
        let mut halves = Vec::new();
        for (path, (picture, file)) in paths.iter().zip(pictures) {
            plates
                .iter()
                .filter(|it| it.path() == *path)
                .for_each(|it| it.set_picture(picture.clone()));
            halves.extend(file.map(|file| (picture.texture, file)));
        }
        Ok(Self(halves))
    }

    /// Restores the full sizes when the scale passes 1. A picture has at least two pixels per
    /// layout unit, so half size is enough until then.
    pub(crate) fn fit(&mut self, scale: f32) {
        for (half, file) in self.0.extract_if(.., |_| scale > 1.0) {
            if let Ok(whole) = decode(&file) {
                std::mem::swap::<Texture>(&mut half.data_ref(), &mut whole.data_ref());
            }
        }
    }
}

/// Builds a half-size texture from mip level 1.
fn halved(whole: &Texture) -> Option<TextureResource> {
    let size = whole.kind().rectangle_size()?;
    if size.product() < LARGE
        || whole.mip_count() < 2
        || whole.pixel_kind() != TexturePixelKind::RGBA8
    {
        return None;
    }
    // Fyrox's `mip_level_data` is off by one level, so the offset is computed here.
    let (half, bytes) = (size / 2, |size: Vector2<u32>| 4 * size.product() as usize);
    let level = whole.data().get(bytes(size)..bytes(size) + bytes(half))?;
    from_pixels(level, half.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::gui::widget::Widget;

    #[test]
    fn large_pictures_are_halved_until_the_window_needs_them_whole() {
        let nodes = ["logo", "pip"].map(|name| Plate::node(Widget::default(), name, [0.0; 2], 0.0));
        let plates = nodes.each_ref().map(|node| node.cast::<Plate>().unwrap());
        let shares = || {
            plates.map(|plate| {
                let Picture { texture, size } = plate.picture().unwrap();
                let held = texture.data_ref().kind().rectangle_size().unwrap();
                held.x as f32 / size.x as f32
            })
        };
        let mut skin = Skin::load(&plates, &GameFiles::shipped()).unwrap();
        skin.fit(1.0);
        assert_eq!(shares(), [0.5, 1.0]);
        skin.fit(1.5);
        assert_eq!(shares(), [1.0, 1.0]);
    }
}
