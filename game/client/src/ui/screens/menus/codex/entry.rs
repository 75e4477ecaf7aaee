//! The entries of the codex: which are on each tab, and the picture, name and page of each.

use super::{
    characters,
    world::{self, first_appearance},
};
use crate::ui::{UiAssets, widgets::entry::Page};
use fyrox::{core::color::Color, resource::texture::TextureResource};
use gv_rules::{
    arena::Arena,
    content::{
        Artifact, Character, Content, Contract, Grade, Id, Monster, Owner, Rarity, Site, Slot,
        Subject, Trap, Unlock,
    },
    time::ticks,
};
use std::cmp::Reverse;

#[derive(Clone, Copy)]
pub(super) enum Entry {
    Owner(Owner),
    Monster(Id<Monster>),
    Site(Id<Site>),
    Trap(Id<Trap>),
    Character(Id<Character>),
    Contract(Id<Contract>),
}

/// A mod's older layout has room for the first five.
pub(super) const TABS: [&str; 11] = [
    "codex-artifacts",
    "codex-combos",
    "codex-monsters",
    "codex-blessings",
    "codex-items",
    "codex-mutations",
    "codex-masteries",
    "codex-heroes",
    "codex-sites",
    "codex-characters",
    "codex-contracts",
];

pub(super) fn entries(tab: usize, arenas: &[&Arena], content: &Content) -> Vec<Entry> {
    let artifacts = |are_combos: bool| {
        let all =
            content.artifacts.iter().filter(|(_, it)| (it.grade == Grade::Combo) == are_combos);
        sorted(all, |it| (it.slot as u8, it.grade as u8, Reverse(it.recipe.len())))
    };
    let owners: Vec<_> = match tab {
        0 | 1 => artifacts(tab == 1).map(Owner::Artifact).collect(),
        2 => {
            // The monsters of one arena stand together.
            let home =
                |it: &Monster| arenas.iter().position(|arena| it.spawn.arenas.allows(&arena.id));
            let order = |it: &Monster| (it.is_boss(), home(it), ticks(first_appearance(it)));
            return sorted(content.monsters.iter(), order).map(Entry::Monster).collect();
        }
        3 => content
            .effects
            .iter()
            .filter(|it| it.1.blessing)
            .map(|it| Owner::Effect(it.0))
            .collect(),
        4 => content.items.iter().map(|(id, _)| Owner::Item(id)).collect(),
        // The mutations of one plan stand together, and those of none come last.
        5 => sorted(content.mutations.iter(), |it| {
            (it.tags.is_empty(), it.tags.names().next(), it.rarity as u8)
        })
        .map(Owner::Mutation)
        .collect(),
        6 => (artifacts(false).chain(artifacts(true)))
            .flat_map(|artifact| content.masteries_of(artifact))
            .map(Owner::Mastery)
            .collect(),
        7 => {
            let mut heroes =
                Vec::from_iter(content.heroes.iter().map(|it| Entry::Owner(Owner::Hero(it.0))));
            heroes.sort_by_cached_key(|it| it.unlock(content).map(|it| content.unlock_order(&it)));
            return heroes;
        }
        8 => {
            let sites = sorted(content.sites.iter(), |it| it.secret).map(Entry::Site);
            return sites.chain(content.traps.iter().map(|(id, _)| Entry::Trap(id))).collect();
        }
        9 => {
            return sorted(content.characters.iter(), |it| ticks(it.from))
                .map(Entry::Character)
                .collect();
        }
        _ => return content.contracts.iter().map(|(id, _)| Entry::Contract(id)).collect(),
    };
    owners.into_iter().map(Entry::Owner).collect()
}

fn sorted<'a, T: 'a, K: Ord>(
    all: impl Iterator<Item = (Id<T>, &'a T)>,
    key: impl Fn(&T) -> K,
) -> std::vec::IntoIter<Id<T>> {
    let mut all = Vec::from_iter(all);
    all.sort_by_key(|(_, it)| key(it));
    Vec::from_iter(all.into_iter().map(|(id, _)| id)).into_iter()
}

impl Entry {
    pub(super) fn icon<'a>(
        self,
        assets: &'a UiAssets,
        content: &Content,
    ) -> Option<&'a TextureResource> {
        match self {
            Self::Owner(owner) => assets.icons.of_owner(owner, content),
            Self::Monster(id) => assets.icons.of(&content.monsters[id].icon),
            Self::Site(id) => assets.icons.of(&content.sites[id].icon),
            Self::Trap(id) => assets.icons.of(&content.traps[id].icon),
            Self::Character(id) => assets.icons.of(&content.characters[id].icon),
            Self::Contract(id) => assets.icons.of(&content.contracts[id].icon),
        }
    }

    pub(super) fn name(self, assets: &UiAssets, content: &Content) -> String {
        match self {
            Self::Owner(owner) => assets.owner_name(owner, content),
            Self::Monster(id) => assets.monster_name(id, content),
            Self::Site(id) => assets.site_name(id, content),
            Self::Trap(id) => assets.trap_name(id, content),
            Self::Character(id) => assets.character_name(id, content),
            Self::Contract(id) => assets.contract_name(id, content),
        }
    }

    /// Returns the artifact of a mastery.
    pub(super) fn mastered(self, content: &Content) -> Option<Id<Artifact>> {
        let Self::Owner(owner @ Owner::Mastery(_)) = self else { return None };
        owner.artifact(content)
    }

    /// Returns the colour of the glow behind the entry's icon, which is that of its card.
    pub(super) fn glow(self, content: &Content) -> Color {
        let [r, g, b] = match self {
            Self::Owner(Owner::Artifact(id)) => {
                match (content.artifacts[id].grade, content.artifacts[id].slot) {
                    (Grade::Combo, _) => [255, 190, 60],
                    (Grade::Rare, _) => [176, 96, 255],
                    (_, Slot::Attack) => [240, 72, 96],
                    (_, Slot::Passive) => [64, 150, 255],
                }
            }
            Self::Owner(Owner::Mutation(id)) => match content.mutations[id].rarity {
                Rarity::Common => [176, 196, 60],
                Rarity::Rare => [92, 116, 255],
                Rarity::Epic => [244, 64, 184],
            },
            Self::Owner(Owner::Mastery(_)) => [176, 192, 224],
            Self::Site(_) | Self::Contract(_) => [255, 190, 60],
            Self::Trap(_) => [240, 72, 96],
            Self::Owner(Owner::Effect(_)) => [48, 210, 210],
            Self::Owner(Owner::Item(_) | Owner::Hero(_))
            | Self::Monster(_)
            | Self::Character(_) => [110, 170, 110],
        };
        Color::opaque(r, g, b)
    }

    pub(super) fn page(self, arenas: &[&Arena], assets: &UiAssets, content: &Content) -> Page {
        match self {
            Self::Owner(owner) => Page::of(owner, assets, content),
            Self::Monster(id) => world::monster_page(id, arenas, assets, content),
            Self::Site(id) => world::site_page(id, arenas, assets, content),
            Self::Trap(id) => world::trap_page(id, arenas, assets, content),
            Self::Character(id) => characters::character_page(id, arenas, assets, content),
            Self::Contract(id) => characters::contract_page(id, assets, content),
        }
    }

    /// Returns what the counts know it as.
    pub(super) fn subject(self, content: &Content) -> Subject<'_> {
        Subject::from(match self {
            Self::Owner(owner) => owner.kind_and_id(content),
            Self::Monster(id) => ("monsters", content.monsters.name(id)),
            Self::Site(id) => ("sites", content.sites.name(id)),
            Self::Trap(id) => ("traps", content.traps.name(id)),
            Self::Character(id) => ("characters", content.characters.name(id)),
            Self::Contract(id) => ("contracts", content.contracts.name(id)),
        })
    }

    /// Returns what must be unlocked before it can be met, for the kinds that can be locked.
    pub(super) fn unlock(self, content: &Content) -> Option<Unlock> {
        match self {
            Self::Owner(Owner::Hero(id)) => Some(Unlock::Hero(content.heroes.name(id).into())),
            Self::Owner(Owner::Mutation(id)) => {
                Some(Unlock::Mutation(content.mutations.name(id).into()))
            }
            _ => None,
        }
    }
}
