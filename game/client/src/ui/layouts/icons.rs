//! Loads the icons and the figures as textures. Each is decoded when it is first shown.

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
    content::{Asset, AssetKind, Content, DataFiles, Diagnostic, Owner, SiteOutcome, Unlock},
    run::Card,
};
use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use strum::VariantNames;
use strum_macros::VariantNames;

/// The icons of the cards that have no definition.
const BUILT_IN: [(Card, &str); 6] = [
    (Card::Heal, "heal"),
    (Card::Gold, "gold"),
    (Card::Score, "score"),
    (Card::Contract, "contract"),
    (Card::Finish, "finish"),
    (Card::KeepGoing, "endless"),
];

/// The icons that belong to no definition and no card. Each is loaded from `icons/<name>.png`.
#[derive(Clone, Copy, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum StockIcon {
    Feat,
    FeatLocked,
    Lock,
    Outfit,
    Retry,
    Unknown,
}

const LANDSCAPES: &str = "ui/arenas/";

pub(crate) struct Icons {
    /// The cards' icons, the stock icons, the heroes' figures, the arenas' pictures and then the content's pictures.
    store: AssetStore<TextureResource>,
}

fn figure_path(hero: &str) -> String {
    format!("ui/figures/{hero}.png")
}

fn fallen_figure_path(hero: &str) -> String {
    format!("ui/figures/fallen/{hero}.png")
}

/// An effect with no icon of its own is known by the site that gives it.
fn icon_of_giver(owner: Owner, content: &Content) -> Option<&Asset> {
    let gives_it = |outcome: &SiteOutcome| matches!(outcome, SiteOutcome::Effect { id } if Owner::Effect(id.id()) == owner);
    content.sites.iter().find(|(_, site)| site.outcomes.iter().any(gives_it))?.1.icon.as_ref()
}

impl Icons {
    pub(crate) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Diagnostic>> {
        let present = files.paths();
        let figures =
            content.heroes.names().flat_map(|it| [figure_path(it), fallen_figure_path(it)]);
        let icons = BUILT_IN.iter().map(|(_, name)| name).chain(StockIcon::VARIANTS);
        let mut paths = Vec::from_iter(icons.map(|name| format!("icons/{name}.png")));
        paths.extend(figures.filter(|path| present.contains(&path.as_str())));
        let is_landscape = |path: &&&str| path.starts_with(LANDSCAPES) && path.ends_with(".png");
        paths.extend(present.iter().filter(is_landscape).map(|path| path.to_string()));
        Ok(Self { store: AssetStore::load(files, content, AssetKind::Image, paths, decode)? })
    }

    pub(crate) fn of(&self, asset: &Option<Asset>) -> Option<&TextureResource> {
        self.store.get(self.store.index_of(asset.as_ref()?))
    }

    pub(crate) fn of_owner(&self, owner: Owner, content: &Content) -> Option<&TextureResource> {
        let icon = owner.icon(content).or_else(|| icon_of_giver(owner, content))?;
        self.store.get(self.store.index_of(icon))
    }

    pub(crate) fn stock(&self, icon: StockIcon) -> Option<&TextureResource> {
        self.store.get(BUILT_IN.len() + icon as usize)
    }

    /// Returns the hero's full-length picture, if the data has one.
    pub(crate) fn figure(&self, hero: &str) -> Option<&TextureResource> {
        self.at_path(&figure_path(hero))
    }

    pub(crate) fn fallen_figure(&self, hero: &str) -> Option<&TextureResource> {
        self.at_path(&fallen_figure_path(hero))
    }

    /// Returns the picture that the setup screen shows of an arena, if the data has one.
    pub(crate) fn landscape(&self, arena: &str) -> Option<&TextureResource> {
        self.at_path(&format!("{LANDSCAPES}{arena}.png"))
    }

    pub(crate) fn ending(&self, arena: &str) -> Option<&TextureResource> {
        self.at_path(&format!("{LANDSCAPES}endings/{arena}.png"))
    }

    fn at_path(&self, path: &str) -> Option<&TextureResource> {
        self.store.get(self.store.items().iter().position(|it| it.path() == path)?)
    }

    /// An arena is known by its final boss.
    pub(crate) fn of_unlock(&self, what: &Unlock, content: &Content) -> Option<&TextureResource> {
        match what {
            Unlock::Hero(id) => self.of_hero(id, content),
            Unlock::Arena(id) => self.of(&content.monsters[content.final_boss(id)?.0].icon),
            Unlock::Mutation(id) => self.of(&content.mutations.get(id)?.icon),
            Unlock::Outfit(_) => self.stock(StockIcon::Outfit),
        }
    }

    pub(crate) fn of_hero(&self, id: &str, content: &Content) -> Option<&TextureResource> {
        self.of(&content.heroes[content.heroes.find(id)?].icon)
    }

    pub(crate) fn of_card(&self, card: Card, content: &Content) -> Option<&TextureResource> {
        match (card, card.owner()) {
            (Card::Gain { artifact, .. }, _) => self.of(&content.artifacts[artifact].icon),
            (_, Some(owner)) => self.of_owner(owner, content),
            _ => self.store.get(BUILT_IN.iter().position(|(own, _)| *own == card)?),
        }
    }
}

pub(in crate::ui) fn decode(bytes: &[u8]) -> Result<TextureResource, String> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_picture_is_decoded_when_it_is_first_shown() {
        let files = GameFiles::shipped();
        let icons = Icons::load(&files, &Content::load(&files).unwrap()).unwrap();
        let decoded_figures = || {
            let all = icons.store.items().iter();
            all.filter(|it| it.path().starts_with("ui/figures/") && it.if_decoded().is_some())
                .count()
        };
        assert_eq!(decoded_figures(), 0);
        assert!(
            icons.figure("ranger").is_some() && icons.figure("ranger") == icons.figure("ranger")
        );
        assert_eq!(decoded_figures(), 1);
    }

    #[test]
    fn a_sites_effect_has_the_sites_icon() {
        let files = GameFiles::shipped();
        let content = Content::load(&files).unwrap();
        let icons = Icons::load(&files, &content).unwrap();
        let wolf = Owner::Effect(content.effects.find("freed_wolf").unwrap());
        let cage = icons.of(&content.sites.get("cage").unwrap().icon);
        assert!(cage.is_some() && icons.of_owner(wolf, &content) == cage);
    }

    #[test]
    fn a_damaged_large_picture_is_reported_at_once() {
        let (mut files, path) = (GameFiles::shipped(), "ui/figures/outfits/ranger_dawn.png");
        let mut bytes = files.open(path, Ok).unwrap();
        let middle = bytes.len() / 2;
        bytes[middle..middle + 64].fill(0);
        let _mod = files.write_in(tempfile::tempdir().unwrap(), path, bytes);
        let faults = Icons::load(&files, &Content::load(&files).unwrap()).err().unwrap();
        assert!(faults.len() == 1 && faults[0].message.starts_with("not a picture"), "{faults:?}");
    }
}
