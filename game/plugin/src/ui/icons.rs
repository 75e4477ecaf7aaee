use crate::files::{GameFiles, Shelf};
use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    resource::texture::{
        CompressionOptions, Texture, TextureImportOptions, TextureResource, TextureWrapMode,
    },
};
use gv_rules::{
    content::{Asset, AssetKind, Content, Fault},
    run::Card,
};

/// Those of the cards that have no definition.
const OWN: [(Card, &str); 6] = [
    (Card::Heal, "heal"),
    (Card::Gold, "gold"),
    (Card::Score, "score"),
    (Card::Contract, "contract"),
    (Card::Finish, "finish"),
    (Card::KeepGoing, "endless"),
];

const LOCK: &str = "lock";

pub(crate) struct Icons(Shelf<TextureResource>);

impl Icons {
    pub(crate) fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Fault>> {
        Shelf::load(
            files,
            content,
            AssetKind::Image,
            OWN.iter().map(|(_, name)| name).chain([&LOCK]).map(|name| format!("icons/{name}.png")),
            decode,
        )
        .map(Self)
    }

    pub(super) fn of(&self, asset: &Option<Asset>) -> Option<&TextureResource> {
        Some(&self.0.items()[self.0.place(asset.as_ref()?)])
    }

    pub(super) fn lock(&self) -> &TextureResource {
        &self.0.items()[OWN.len()]
    }

    pub(super) fn of_hero(&self, id: &str, content: &Content) -> Option<&TextureResource> {
        self.of(&content.heroes[content.heroes.find(id)?].portrait)
    }

    pub(super) fn of_card(&self, card: Card, content: &Content) -> Option<&TextureResource> {
        match card {
            Card::Artifact { artifact, .. } => self.of(&content.artifacts[artifact].icon),
            Card::Blessing { effect } => self.of(&content.effects[effect].icon),
            Card::Item { item } => self.of(&content.items[item].icon),
            _ => Some(&self.0.items()[OWN.iter().position(|(own, _)| *own == card)?]),
        }
    }
}

fn decode(bytes: Vec<u8>) -> Result<TextureResource, String> {
    let options = TextureImportOptions::default()
        .with_compression(CompressionOptions::NoCompression)
        .with_anisotropy(1.0)
        .with_s_wrap_mode(TextureWrapMode::ClampToEdge)
        .with_t_wrap_mode(TextureWrapMode::ClampToEdge);
    let texture = Texture::load_from_memory(&bytes, options)
        .map_err(|error| format!("not a picture: {error}"))?;
    Ok(TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture))
}
