//! Loads the icons and the heroes' figures as textures.

use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    resource::texture::{
        CompressionOptions, Texture, TextureImportOptions, TextureMinificationFilter,
        TextureResource, TextureWrapMode,
    },
};
use gv_resources::files::{AssetStore, GameFiles};
use gv_rules::{
    content::{Asset, AssetKind, Content, DataFiles, Diagnostic, Owner},
    run::Card,
};
use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

/// The icons of the cards that have no definition.
const BUILT_IN: [(Card, &str); 6] = [
    (Card::Heal, "heal"),
    (Card::Gold, "gold"),
    (Card::Score, "score"),
    (Card::Contract, "contract"),
    (Card::Finish, "finish"),
    (Card::KeepGoing, "endless"),
];

const LOCK: &str = "lock";

pub(crate) struct Icons {
    store: AssetStore<TextureResource>,
    /// The paths of the heroes' figures, whose textures are stored after the lock's.
    figures: Vec<String>,
}

fn figure_path(hero: &str) -> String {
    format!("ui/figures/{hero}.png")
}

fn fallen_figure_path(hero: &str) -> String {
    format!("ui/figures/fallen/{hero}.png")
}

impl Icons {
    pub(crate) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Diagnostic>> {
        let paths = files.paths();
        let figures =
            content.heroes.names().flat_map(|it| [figure_path(it), fallen_figure_path(it)]);
        let figures: Vec<_> = figures.filter(|path| paths.contains(&path.as_str())).collect();
        let icons = BUILT_IN.iter().map(|(_, name)| name).chain([&LOCK]);
        let own = icons.map(|name| format!("icons/{name}.png")).chain(figures.clone());
        Ok(Self {
            store: AssetStore::load(files, content, AssetKind::Image, own, |file| decode(&file))?,
            figures,
        })
    }

    pub(crate) fn of(&self, asset: &Option<Asset>) -> Option<&TextureResource> {
        Some(&self.store.items()[self.store.index_of(asset.as_ref()?)])
    }

    pub(crate) fn of_owner(&self, owner: Owner, content: &Content) -> Option<&TextureResource> {
        Some(&self.store.items()[self.store.index_of(owner.icon(content)?)])
    }

    pub(crate) fn lock(&self) -> &TextureResource {
        &self.store.items()[BUILT_IN.len()]
    }

    /// Returns the hero's full-length picture, if the data has one.
    pub(crate) fn figure(&self, hero: &str) -> Option<&TextureResource> {
        self.figure_at(&figure_path(hero))
    }

    pub(crate) fn fallen_figure(&self, hero: &str) -> Option<&TextureResource> {
        self.figure_at(&fallen_figure_path(hero))
    }

    fn figure_at(&self, path: &str) -> Option<&TextureResource> {
        let index = self.figures.iter().position(|it| it == path)?;
        Some(&self.store.items()[BUILT_IN.len() + 1 + index])
    }

    pub(crate) fn of_hero(&self, id: &str, content: &Content) -> Option<&TextureResource> {
        self.of(&content.heroes[content.heroes.find(id)?].icon)
    }

    pub(crate) fn of_card(&self, card: Card, content: &Content) -> Option<&TextureResource> {
        match (card, card.owner()) {
            (Card::Gain { artifact, .. }, _) => self.of(&content.artifacts[artifact].icon),
            (_, Some(owner)) => self.of_owner(owner, content),
            _ => Some(&self.store.items()[BUILT_IN.iter().position(|(own, _)| *own == card)?]),
        }
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<TextureResource, String> {
    let options = TextureImportOptions::default()
        .with_compression(CompressionOptions::NoCompression)
        .with_anisotropy(1.0)
        .with_minification_filter(TextureMinificationFilter::LinearMipMapNearest)
        .with_s_wrap_mode(TextureWrapMode::ClampToEdge)
        .with_t_wrap_mode(TextureWrapMode::ClampToEdge);
    let mut texture = Texture::load_from_memory(bytes, options)
        .map_err(|error| format!("not a picture: {error}"))?;
    // Without this limit, a plate squeezed on one axis would get a mip level that blurs both.
    texture.set_max_lod(2.0);
    // The loader's buffer has capacity for twice the pixels, and cloning drops the excess.
    Ok(TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture.clone()))
}

/// Makes a texture of RGBA bytes. It goes through a PNG, since Fyrox generates mipmaps only for a
/// texture that it reads from a file.
pub(in crate::ui) fn from_pixels(
    bytes: &[u8],
    [width, height]: [u32; 2],
) -> Option<TextureResource> {
    let mut file = Vec::new();
    PngEncoder::new_with_quality(&mut file, CompressionType::Fast, FilterType::NoFilter)
        .write_image(bytes, width, height, ExtendedColorType::Rgba8)
        .ok()?;
    decode(&file).ok()
}
