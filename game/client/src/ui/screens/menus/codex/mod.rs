//! The codex: every artifact, mastery, mutation, blessing, item, hero, monster, site and trap, with
//! its numbers.

mod world;

use crate::ui::{
    UiAssets,
    menu::builder::{Action, MenuBuilder},
    widgets::{entry::Page, tags, widget::Widget},
};
use fyrox::{core::color::Color, resource::texture::TextureResource};
use gv_rules::{
    arena::Arena,
    content::{Artifact, Content, Grade, Id, Monster, Owner, Rarity, Site, Slot, Trap},
    time::ticks,
};
use std::cmp::Reverse;
use world::first_appearance;

#[derive(Clone, Copy)]
enum Entry {
    Owner(Owner),
    Monster(Id<Monster>),
    Site(Id<Site>),
    Trap(Id<Trap>),
}

/// A mod's older layout has room for the first five.
const TABS: [&str; 9] = [
    "codex-artifacts",
    "codex-combos",
    "codex-monsters",
    "codex-blessings",
    "codex-items",
    "codex-mutations",
    "codex-masteries",
    "codex-heroes",
    "codex-sites",
];
/// The lines that a page holds above its recipes.
const LINES_WITH_RECIPES: usize = 9;

fn entries(tab: usize, arenas: &[&Arena], content: &Content) -> Vec<Entry> {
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
        7 => sorted(content.heroes.iter(), |it| it.price).map(Owner::Hero).collect(),
        _ => {
            let sites = sorted(content.sites.iter(), |it| it.secret).map(Entry::Site);
            return sites.chain(content.traps.iter().map(|(id, _)| Entry::Trap(id))).collect();
        }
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

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (assets, content, grid) = (menu.assets, menu.ctx.run.content(), menu.root.child("grid"));
    let arenas = menu.ctx.plan.arenas();
    let entries = entries(menu.tabs(&TABS), &arenas, content);
    let columns = grid.items().next().map_or(1, |row| row.items().count().max(1));
    let capacity = columns * grid.items().count();
    let shown = &entries[menu.page_range(entries.len(), capacity)];
    let mut open = shown.first().copied();
    grid.list(shown.chunks(columns), |row, entries| {
        row.list(entries, |tile, &entry| {
            let icon = entry.icon(assets, content);
            tile.child("icon").set_icon(icon);
            let initial = entry.name(assets, content).chars().take(1).collect::<String>();
            tile.child("initial").show(icon.is_none()).set_text(initial);
            tile.child("glow").set_tint(entry.glow(content));
            tile.optional("mark").show_with(entry.mastered(content), |mark, artifact| {
                mark.child("mark_icon").set_icon(assets.icons.of(&content.artifacts[artifact].icon))
            });
            if menu.is_next_in_focus() {
                open = Some(entry);
            }
            menu.add(tile, Action::FocusOnly);
        });
        menu.end_row();
    });
    menu.root
        .child("entry")
        .show_with(open, |widget, entry| entry.describe(widget, &arenas, assets, content));
    menu.footer(entries.len(), capacity);
}

impl Entry {
    fn icon<'a>(self, assets: &'a UiAssets, content: &Content) -> Option<&'a TextureResource> {
        match self {
            Self::Owner(owner) => assets.icons.of_owner(owner, content),
            Self::Monster(id) => assets.icons.of(&content.monsters[id].icon),
            Self::Site(id) => assets.icons.of(&content.sites[id].icon),
            Self::Trap(_) => None,
        }
    }

    fn name(self, assets: &UiAssets, content: &Content) -> String {
        match self {
            Self::Owner(owner) => assets.owner_name(owner, content),
            Self::Monster(id) => assets.monster_name(id, content),
            Self::Site(id) => assets.site_name(id, content),
            Self::Trap(id) => assets.trap_name(id, content),
        }
    }

    /// Returns the artifact of a mastery.
    fn mastered(self, content: &Content) -> Option<Id<Artifact>> {
        let Self::Owner(owner @ Owner::Mastery(_)) = self else { return None };
        owner.artifact(content)
    }

    /// Returns the colour of the glow behind the entry's icon, which is that of its card.
    fn glow(self, content: &Content) -> Color {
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
            Self::Site(_) => [255, 190, 60],
            Self::Trap(_) => [240, 72, 96],
            Self::Owner(Owner::Effect(_)) => [48, 210, 210],
            Self::Owner(Owner::Item(_) | Owner::Hero(_)) | Self::Monster(_) => [110, 170, 110],
        };
        Color::opaque(r, g, b)
    }

    fn describe(self, widget: Widget, arenas: &[&Arena], assets: &UiAssets, content: &Content) {
        let (page, owner) = match self {
            Self::Owner(owner) => (Page::of(owner, assets, content), Some(owner)),
            Self::Monster(id) => (world::monster_page(id, arenas, assets, content), None),
            Self::Site(id) => (world::site_page(id, arenas, assets, content), None),
            Self::Trap(id) => (world::trap_page(id, arenas, assets, content), None),
        };
        let has_recipes = matches!(owner, Some(Owner::Artifact(_)));
        page.show(widget, if has_recipes { LINES_WITH_RECIPES } else { usize::MAX }, assets);
        widget.child("icon").set_icon(self.icon(assets, content));
        tags::fill(widget.optional("tags"), owner, None, assets, content);
        self.list_recipes(widget.child("recipes"), assets, content);
    }

    /// Lists the entry's own recipe, or the recipes that it is an ingredient of.
    fn list_recipes(self, list: Widget, assets: &UiAssets, content: &Content) {
        let concerns =
            |other: Id<Artifact>| matches!(self, Self::Owner(Owner::Artifact(id)) if id == other);
        let combos = content.artifacts.iter().filter(|(id, combo)| {
            !combo.recipe.is_empty()
                && (concerns(*id) || combo.recipe.iter().any(|it| concerns(it.artifact.id())))
        });
        list.list(combos, |row, (id, combo)| {
            row.child("combo_icon").set_icon(assets.icons.of(&combo.icon));
            row.child("combo").set_text(assets.artifact_name(id, content));
            row.child("parts").list(&combo.recipe, |widget, part| {
                widget
                    .child("part_icon")
                    .set_icon(assets.icons.of(&content.artifacts[part.artifact.id()].icon));
                widget.child("level").set_text(assets.level(part.level));
            });
        });
    }
}
