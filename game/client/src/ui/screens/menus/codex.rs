//! Every artifact, recipe, monster, blessing and item, with its live numbers.

use crate::ui::{
    Kit,
    menu::page::{Action, Page},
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
            all.sort_by_key(|(_, it)| (it.boss.is_some(), ticks(arrival(it))));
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

/// Seconds into a run.
fn arrival(monster: &Monster) -> f32 {
    monster.boss.as_ref().map_or(monster.spawn.from, |boss| boss.appears)
}

pub(crate) fn fill(page: &mut Page) {
    let (kit, content, grid) = (page.kit, page.situation.run.content(), page.root.child("grid"));
    let entries = entries(page.tabs(&TABS), content);
    let across = grid.items().next().map_or(1, |row| row.items().count().max(1));
    let room = across * grid.items().count();
    let shown = &entries[page.leaf(entries.len(), room)];
    let mut open = shown.first().copied();
    grid.list(shown.chunks(across), |row, entries| {
        row.list(entries, |tile, &entry| {
            let icon = entry.icon(kit, content);
            tile.child("icon").set_icon(icon);
            let initial = entry.name(kit, content).chars().take(1).collect::<String>();
            tile.child("initial").show(icon.is_none()).set_text(initial);
            tile.child("glow").set_tint(entry.glow(content));
            if page.is_next_in_focus() {
                open = Some(entry);
            }
            page.add(tile, Action::Look);
        });
        page.end_row();
    });
    page.root.child("entry").show_with(open, |widget, entry| entry.describe(widget, kit, content));
    page.footer(entries.len(), room);
}

impl Entry {
    fn icon<'a>(self, kit: &'a Kit, content: &Content) -> Option<&'a TextureResource> {
        kit.icons.of(match self {
            Self::Artifact(id) => &content.artifacts[id].icon,
            Self::Monster(id) => &content.monsters[id].icon,
            Self::Blessing(id) => &content.effects[id].icon,
            Self::Item(id) => &content.items[id].icon,
        })
    }

    fn name(self, kit: &Kit, content: &Content) -> String {
        match self {
            Self::Artifact(id) => kit.artifact_name(id, content),
            Self::Monster(id) => kit.monster_name(id, content),
            Self::Blessing(id) => kit.effect_name(id, content),
            Self::Item(id) => kit.item_name(id, content),
        }
    }

    /// The light behind its icon.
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

    fn describe(self, widget: Widget, kit: &Kit, content: &Content) {
        let text = &kit.text;
        let plain = |key, value| Figure { key, value, unit: Unit::Plain };
        let pairs = |figures: Vec<Figure>| {
            figures.into_iter().map(|it| (kit.figure_name(it), text.figure(it))).collect()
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
                    kit.artifact_description(id, &artifact.figures(1, content), content),
                    levels
                        .map(|(first, last)| (kit.figure_name(last), kit.change(Some(first), last)))
                        .collect(),
                )
            }
            Self::Monster(id) => {
                let monster = &content.monsters[id];
                let hardest =
                    monster.attacks.iter().map(|attack| attack.damage).fold(0.0, f32::max);
                let figures = [
                    ("max_hp", monster.hp),
                    ("damage", hardest),
                    ("speed", monster.speed),
                    ("defence", monster.defence),
                    ("score", monster.score),
                ];
                let kind = if monster.boss.is_some() { "codex-boss" } else { "codex-monster" };
                (
                    text.with(kind, &[("time", text.clock(ticks(arrival(monster))).into())]),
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
        widget.child("icon").set_icon(self.icon(kit, content));
        widget.child("name").set_text(self.name(kit, content));
        widget.child("kind").set_text(kind);
        widget.child("description").set_text(description);
        show_pairs(widget.child("facts"), facts);
        self.list_recipes(widget.child("recipes"), kit, content);
    }

    /// Its own, or those that it is a part of.
    fn list_recipes(self, list: Widget, kit: &Kit, content: &Content) {
        let concerns = |other: Id<Artifact>| matches!(self, Self::Artifact(id) if id == other);
        let combos = content.artifacts.iter().filter(|(id, combo)| {
            !combo.recipe.is_empty()
                && (concerns(*id) || combo.recipe.iter().any(|it| concerns(it.artifact.id())))
        });
        list.list(combos, |row, (id, combo)| {
            row.child("combo_icon").set_icon(kit.icons.of(&combo.icon));
            row.child("combo").set_text(kit.artifact_name(id, content));
            row.child("parts").list(&combo.recipe, |widget, part| {
                widget
                    .child("part_icon")
                    .set_icon(kit.icons.of(&content.artifacts[part.artifact.id()].icon));
                widget.child("level").set_text(kit.level(part.level));
            });
        });
    }
}
