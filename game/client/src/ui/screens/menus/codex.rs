//! The codex: every artifact, recipe, monster, blessing and item, with its current numbers.

use crate::ui::{
    UiAssets,
    menu::builder::{Action, MenuBuilder},
    names::show_pairs,
    widgets::{card::kind_of, widget::Widget},
};
use fyrox::{core::color::Color, resource::texture::TextureResource};
use gv_rules::{
    content::{Artifact, Content, Effect, Figure, Grade, Id, Item, Monster, Slot, Unit},
    time::ticks,
};

#[derive(Clone, Copy)]
enum Entry {
    Artifact(Id<Artifact>),
    Monster(Id<Monster>),
    Blessing(Id<Effect>),
    Item(Id<Item>),
}

const TABS: [&str; 5] =
    ["codex-artifacts", "codex-combos", "codex-monsters", "codex-blessings", "codex-items"];

fn entries(tab: usize, content: &Content) -> Vec<Entry> {
    match tab {
        0 | 1 => {
            let mut all: Vec<_> = content
                .artifacts
                .iter()
                .filter(|(_, it)| (it.grade == Grade::Combo) == (tab == 1))
                .collect();
            all.sort_by_key(|(_, it)| {
                (it.slot as u8, it.grade as u8, std::cmp::Reverse(it.recipe.len()))
            });
            all.into_iter().map(|(id, _)| Entry::Artifact(id)).collect()
        }
        2 => {
            let mut all: Vec<_> = content.monsters.iter().collect();
            all.sort_by_key(|(_, it)| (it.boss.is_some(), ticks(first_appearance(it))));
            all.into_iter().map(|(id, _)| Entry::Monster(id)).collect()
        }
        3 => content
            .effects
            .iter()
            .filter(|(_, it)| it.blessing)
            .map(|(id, _)| Entry::Blessing(id))
            .collect(),
        _ => content.items.iter().map(|(id, _)| Entry::Item(id)).collect(),
    }
}

/// Returns the run time at which the monster first appears, in seconds.
fn first_appearance(monster: &Monster) -> f32 {
    monster.boss.as_ref().map_or(monster.spawn.from, |boss| boss.appears)
}

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (assets, content, grid) = (menu.assets, menu.ctx.run.content(), menu.root.child("grid"));
    let entries = entries(menu.tabs(&TABS), content);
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
            if menu.is_next_in_focus() {
                open = Some(entry);
            }
            menu.add(tile, Action::FocusOnly);
        });
        menu.end_row();
    });
    menu.root
        .child("entry")
        .show_with(open, |widget, entry| entry.describe(widget, assets, content));
    menu.footer(entries.len(), capacity);
}

impl Entry {
    fn icon<'a>(self, assets: &'a UiAssets, content: &Content) -> Option<&'a TextureResource> {
        assets.icons.of(match self {
            Self::Artifact(id) => &content.artifacts[id].icon,
            Self::Monster(id) => &content.monsters[id].icon,
            Self::Blessing(id) => &content.effects[id].icon,
            Self::Item(id) => &content.items[id].icon,
        })
    }

    fn name(self, assets: &UiAssets, content: &Content) -> String {
        match self {
            Self::Artifact(id) => assets.artifact_name(id, content),
            Self::Monster(id) => assets.monster_name(id, content),
            Self::Blessing(id) => assets.effect_name(id, content),
            Self::Item(id) => assets.item_name(id, content),
        }
    }

    /// Returns the colour of the glow behind the entry's icon.
    fn glow(self, content: &Content) -> Color {
        let [r, g, b] = match self {
            Self::Artifact(id) => match (content.artifacts[id].grade, content.artifacts[id].slot) {
                (Grade::Combo, _) => [255, 190, 60],
                (Grade::Rare, _) => [176, 96, 255],
                (_, Slot::Attack) => [240, 72, 96],
                (_, Slot::Passive) => [64, 150, 255],
            },
            Self::Blessing(_) => [48, 210, 210],
            Self::Monster(_) | Self::Item(_) => [110, 170, 110],
        };
        Color::opaque(r, g, b)
    }

    fn describe(self, widget: Widget, assets: &UiAssets, content: &Content) {
        let text = &assets.text;
        let plain = |key, value| Figure { key, value, unit: Unit::Plain };
        let pairs = |figures: Vec<Figure>| {
            figures.into_iter().map(|it| (assets.figure_name(it), text.figure(it))).collect()
        };
        let (kind, description, facts): (_, _, Vec<_>) = match self {
            Self::Artifact(id) => {
                let artifact = &content.artifacts[id];
                let top = content.rules.cards.top_level(artifact);
                let levels =
                    artifact.figures(1, content).into_iter().zip(artifact.figures(top, content));
                (
                    text.with(
                        "codex-kind",
                        &[("kind", kind_of(artifact).into()), ("levels", top.into())],
                    ),
                    assets.artifact_description(id, &artifact.figures(1, content), content),
                    levels
                        .map(|(first, last)| {
                            (assets.figure_name(last), assets.change(Some(first), last))
                        })
                        .collect(),
                )
            }
            Self::Monster(id) => {
                let monster = &content.monsters[id];
                let max_damage =
                    monster.attacks.iter().map(|attack| attack.damage).fold(0.0, f32::max);
                let figures = [
                    ("max_hp", monster.hp),
                    ("damage", max_damage),
                    ("speed", monster.speed),
                    ("defence", monster.defence),
                    ("score", monster.score),
                ];
                let kind = if monster.boss.is_some() { "codex-boss" } else { "codex-monster" };
                (
                    text.with(
                        kind,
                        &[("time", text.clock(ticks(first_appearance(monster))).into())],
                    ),
                    text.of(
                        monster.kind(),
                        content.monsters.name(id),
                        "description",
                        &monster.description,
                    ),
                    pairs(
                        figures
                            .iter()
                            .filter(|it| it.1 > 0.0)
                            .map(|&(key, value)| plain(key, value))
                            .collect(),
                    ),
                )
            }
            Self::Blessing(id) => {
                let effect = &content.effects[id];
                (
                    text.get("card-blessing"),
                    text.of(
                        "effects",
                        content.effects.name(id),
                        "description",
                        &effect.description,
                    ),
                    pairs(effect.modifiers.iter().map(|modifier| modifier.figure(1)).collect()),
                )
            }
            Self::Item(id) => {
                let item = &content.items[id];
                (
                    text.with("codex-item", &[("gold", item.price.into())]),
                    text.of("items", content.items.name(id), "description", &item.description),
                    Vec::new(),
                )
            }
        };
        widget.child("icon").set_icon(self.icon(assets, content));
        widget.child("name").set_text(self.name(assets, content));
        widget.child("kind").set_text(kind);
        widget.child("description").set_text(description);
        show_pairs(widget.child("facts"), facts);
        self.list_recipes(widget.child("recipes"), assets, content);
    }

    /// Lists the entry's own recipe, or the recipes that it is an ingredient of.
    fn list_recipes(self, list: Widget, assets: &UiAssets, content: &Content) {
        let concerns = |other: Id<Artifact>| matches!(self, Self::Artifact(id) if id == other);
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
