//! The data that designers write. It is loaded, validated and linked, and is immutable after that.

mod catalog;
mod clause;
mod definition;
mod diagnostic;
mod feasibility;
mod figure;
mod grant;
mod growth;
mod kind;
pub(crate) mod load;
mod modifier;
mod owner;
mod scenario;
pub mod schema;
mod stat;
mod tags;

pub use catalog::{Catalog, Id, Link};
pub use clause::{Clause, SideEffect, Term};
pub use definition::*;
pub use diagnostic::Diagnostic;
pub use feasibility::{ArenaContents, Feasibility};
pub(crate) use figure::FigureScale;
pub use figure::{Figure, Unit};
pub use grant::{Grant, Granted};
pub use growth::Growth;
pub use kind::Kind;
pub use load::{DataFiles, Override, Sources};
pub use modifier::Modifier;
pub(crate) use modifier::{Change, Operation, modified};
pub use owner::Owner;
pub use scenario::{
    CharacterPlacement, MAX_MONSTERS, Placement, Scenario, ScriptedInput, SitePlacement,
};
pub use stat::{Stat, Stats};

pub use tags::TagList;
pub(crate) use tags::Tags;
pub use {
    diagnostic::suggestion,
    figure::quote_figures,
    load::{
        decode_text, diagnostic_at_key, is_backup, misplaced_files, patch_target, patched_text,
        read_toml,
    },
};

#[derive(Debug)]
pub struct Content {
    pub rules: Rules,
    pub artifacts: Catalog<Artifact>,
    pub effects: Catalog<Effect>,
    pub heroes: Catalog<Hero>,
    pub items: Catalog<Item>,
    pub masteries: Catalog<Mastery>,
    pub mutations: Catalog<Mutation>,
    pub modes: Catalog<Mode>,
    /// The monsters, including the bosses.
    pub monsters: Catalog<Monster>,
    pub props: Catalog<Prop>,
    pub races: Catalog<Race>,
    /// The definitions in the `events` folder.
    pub minute_events: Catalog<MinuteEvent>,
    pub trials: Catalog<Trial>,
    pub arenas: Catalog<ArenaTheme>,
    pub sites: Catalog<Site>,
    pub traps: Catalog<Trap>,
    pub characters: Catalog<Character>,
    pub contracts: Catalog<Contract>,
    pub feats: Catalog<Feat>,
    pub outfits: Catalog<Outfit>,
    /// The id of each arena that has a scene, in lower case, and that of the default one.
    pub arena_ids: Vec<String>,
    /// Each model, icon and sound that a definition names, at its [`Asset::index`].
    pub assets: Vec<(AssetKind, String)>,
    /// The model of every look in the content, and each other model, at its [`Asset::model`].
    /// Checking a [`Look`] adds it here, whatever kind of definition holds it.
    pub models: Vec<ModelRecipe>,
    pub names_in_models: Vec<NameInModel>,
    /// Warnings about content that is valid but can never appear, has no effect or is never read.
    pub warnings: Vec<Diagnostic>,
    pub sources: Sources,
}

/// All that decides what is loaded for a content's assets. Contents with equal lists can share them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssetList(Vec<(AssetKind, String)>, Vec<ModelRecipe>);

impl Content {
    pub fn asset_list(&self) -> AssetList {
        AssetList(self.assets.clone(), self.models.clone())
    }

    /// Returns each definition's kind, which is its folder's name, and its id.
    pub fn definitions(&self) -> Vec<(&'static str, &str)> {
        fn listed<'a, T>(
            kind: &'static str,
            catalog: &'a Catalog<T>,
        ) -> impl Iterator<Item = (&'static str, &'a str)> {
            catalog.names().map(move |id| (kind, id))
        }
        let monsters = self.monsters.iter().map(|(id, it)| (it.kind(), self.monsters.name(id)));
        let mut all: Vec<_> = monsters
            .chain(listed("artifacts", &self.artifacts))
            .chain(listed("effects", &self.effects))
            .chain(listed("events", &self.minute_events))
            .chain(listed("items", &self.items))
            .chain(listed("heroes", &self.heroes))
            .chain(listed("masteries", &self.masteries))
            .chain(listed("modes", &self.modes))
            .chain(listed("mutations", &self.mutations))
            .chain(listed("props", &self.props))
            .chain(listed("races", &self.races))
            .chain(listed("trials", &self.trials))
            .chain(listed("arenas", &self.arenas))
            .chain(listed("sites", &self.sites))
            .chain(listed("traps", &self.traps))
            .chain(listed("characters", &self.characters))
            .chain(listed("contracts", &self.contracts))
            .chain(listed("feats", &self.feats))
            .chain(listed("outfits", &self.outfits))
            .collect();
        all.sort_unstable();
        all
    }
}

/// A kind of definition that a run's state refers to by [`Id`].
pub(crate) trait InCatalog: Sized {
    fn catalog(content: &Content) -> &Catalog<Self>;
}

macro_rules! in_catalog {
    ($($kind:ident in $catalog:ident),*) => {$(
        impl InCatalog for $kind {
            fn catalog(content: &Content) -> &Catalog<Self> {
                &content.$catalog
            }
        }
    )*};
}

in_catalog!(
    Artifact in artifacts, Effect in effects, Hero in heroes, Item in items, Mode in modes,
    Monster in monsters, MinuteEvent in minute_events, Trial in trials,
    Mastery in masteries, Mutation in mutations, Site in sites, Trap in traps,
    Character in characters, Contract in contracts
);
