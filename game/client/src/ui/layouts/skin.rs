//! The textures of the [`Plate`] widgets. Each is decoded when it is first drawn. They are painted for
//! large screens, so a small window gets the large ones at half size.

use super::icons::{decode, from_pixels};
use crate::ui::Plate;
use fyrox::{
    core::algebra::Vector2,
    resource::texture::{Texture, TexturePixelKind, TextureResource},
};
use gv_resources::files::{GameFiles, LazyAsset, ROOT, all_or_diagnostics};
use gv_rules::content::{AssetKind, DataFiles, Diagnostic};
use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

/// A picture with fewer pixels than this is never halved.
const LARGE: u32 = 300 * 300;

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub(crate) texture: TextureResource,
    /// The original size, even if the texture is halved.
    pub(crate) size: Vector2<u32>,
}

/// A file of the skin, which the plates that show it share.
#[derive(Debug)]
pub(crate) struct SkinFile {
    asset: LazyAsset<Picture>,
    is_needed_whole: AtomicBool,
}

pub(crate) struct Skin(Vec<Arc<SkinFile>>);

impl Picture {
    fn decode(file: &[u8]) -> Result<Self, String> {
        let texture = decode(file)?;
        let size = texture.data_ref().kind().rectangle_size().ok_or("not a flat picture")?;
        Ok(Self { texture, size })
    }
}

impl SkinFile {
    fn load(files: &GameFiles, path: &String, is_whole: bool) -> Result<Arc<Self>, Diagnostic> {
        let asset = LazyAsset::load(files, AssetKind::Image, path, Picture::decode)?;
        Ok(Arc::new(Self { asset, is_needed_whole: is_whole.into() }))
    }

    /// Reads a file of the working directory's `data/`, at its full size.
    pub(in crate::ui) fn from_disk(path: String) -> Option<Arc<Self>> {
        let mut files = GameFiles::default();
        files.insert(path.clone(), format!("{ROOT}/{path}").into());
        Self::load(&files, &path, true).ok()
    }

    pub(in crate::ui) fn picture(&self) -> Option<&Picture> {
        self.asset.get(|file| {
            let whole = Picture::decode(file)?;
            let may_halve = !self.is_needed_whole.load(Relaxed);
            let half = may_halve.then(|| halved(&whole.texture.data_ref())).flatten();
            Ok(Picture { texture: half.unwrap_or(whole.texture), ..whole })
        })
    }

    fn restore(&self) {
        if !self.is_needed_whole.swap(true, Relaxed)
            && let Some(Picture { texture, size }) = self.asset.if_decoded()
            && size.product() >= LARGE
            && let Ok(whole) = decode(self.asset.bytes())
        {
            std::mem::swap::<Texture>(&mut texture.data_ref(), &mut whole.data_ref());
        }
    }
}

impl Skin {
    /// Loads the pictures of these plates, and those that the built-in layouts may show.
    pub(super) fn load(plates: &[&Plate], files: &GameFiles) -> Result<Self, Vec<Diagnostic>> {
        let mut paths: BTreeSet<_> = plates.iter().map(|plate| plate.path()).collect();
        let (own, present) = (files.built_in_only(), BTreeSet::from_iter(files.paths()));
        let is_skin = |path: &&str| {
            path.starts_with("ui/skin/") && path.ends_with(".png") && present.contains(path)
        };
        paths.extend(own.paths().into_iter().filter(is_skin).map(String::from));
        all_or_diagnostics(paths.iter().map(|path| SkinFile::load(files, path, false))).map(Self)
    }

    /// Gives a plate its picture's file.
    pub(super) fn apply(&self, plate: &Plate) {
        let path = plate.path();
        plate.set_file(self.0.iter().find(|file| file.asset.path() == path).cloned());
    }

    /// Restores the full sizes when the scale passes 1. A picture has at least two pixels per
    /// layout unit, so half size is enough until then.
    pub(crate) fn fit(&self, scale: f32) {
        self.0.iter().filter(|_| scale > 1.0).for_each(|file| file.restore());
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
        let skin = Skin::load(&plates, &GameFiles::shipped()).unwrap();
        plates.iter().for_each(|plate| skin.apply(plate));
        skin.fit(1.0);
        assert_eq!(shares(), [0.5, 1.0]);
        skin.fit(1.5);
        assert_eq!(shares(), [1.0, 1.0]);
    }
}
