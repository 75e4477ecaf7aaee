//! The codex: every artifact, mastery, mutation, blessing, item, hero, monster, site, trap, character
//! and contract. It fills up as they are met.

mod characters;
mod entry;
mod knowledge;
mod world;

use crate::ui::{
    UiAssets,
    colours::{GREY, UNSEEN},
    layouts::icons::StockIcon,
    menu::builder::{Action, MenuBuilder},
    widgets::{entry::Page, feat, tags, widget::Widget},
};
use entry::{Entry, TABS, entries};
use fyrox::{core::color::Color, resource::texture::TextureResource};
use gv_rules::content::{Artifact, Content, Id, Owner};
use knowledge::Knowledge;

/// The lines that a page holds above its recipes.
const LINES_WITH_RECIPES: usize = 9;

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, known) = (menu.root, Knowledge::of(menu));
    let tabs =
        Vec::from_iter((0..TABS.len()).map(|tab| entries(tab, &known.arenas, known.content)));
    let entries = &tabs[menu.tabs(&TABS)];
    menu.count_tabs(
        tabs.iter().map(|all| (all.iter().filter(|it| known.has_met(**it)).count(), all.len())),
    );
    // A mod's older layout has no list of keywords, and shows the characters as tiles.
    let cast = root.optional("cast");
    let has_cast = cast.exists() && matches!(entries.first(), Some(Entry::Character(_)));
    let (grid, page) = (root.child("grid").show(!has_cast), root.child("entry"));
    cast.show(has_cast);
    if has_cast {
        return characters::fill(cast, page.show(true), entries, &known, menu);
    }
    let mut open = None;
    let capacity = menu.grid(grid, entries, |menu, tile, &entry| {
        fill_tile(tile, entry, &known);
        if open.is_none() || menu.is_next_in_focus() {
            open = Some(entry);
        }
        menu.add(tile, Action::FocusOnly);
    });
    page.show_with(open, |page, entry| fill_page(page, entry, &known));
    menu.footer(entries.len(), capacity);
}

/// Returns the entry's icon, or a question mark until it is met.
fn icon_if_met<'a>(entry: Entry, known: &Knowledge<'a>) -> Option<&'a TextureResource> {
    match known.has_met(entry) {
        true => entry.icon(known.assets, known.content),
        false => known.assets.icons.stock(StockIcon::Unknown),
    }
}

/// What has not been met is a dark shape.
fn fill_tile(tile: Widget, entry: Entry, known: &Knowledge) {
    let (assets, content, is_met) = (known.assets, known.content, known.has_met(entry));
    let icon = entry.icon(assets, content);
    tile.child("icon").set_icon(icon);
    tile.child("icon").set_tint(if is_met { Color::WHITE } else { UNSEEN });
    tile.optional("mist").show(!is_met);
    tile.child("initial").show(icon.is_none() || !is_met).set_text(match is_met {
        true => String::from_iter(entry.name(assets, content).chars().take(1)),
        false => "?".into(),
    });
    tile.child("glow").set_tint(if is_met { entry.glow(content) } else { GREY });
    tile.optional("lock")
        .set_icon(known.needed_feat(entry).and(assets.icons.stock(StockIcon::Lock)));
    tile.optional("mark").show_with(entry.mastered(content), |mark, artifact| {
        mark.child("mark_icon").set_icon(assets.icons.of(&content.artifacts[artifact].icon))
    });
}

fn fill_page(widget: Widget, entry: Entry, known: &Knowledge) {
    show_page(widget, entry, known.page(entry), None, known);
}

/// `answer` is what a character has said, which takes the place of the page's lines.
fn show_page(widget: Widget, entry: Entry, page: Page, answer: Option<String>, known: &Knowledge) {
    let (assets, content, is_met) = (known.assets, known.content, known.has_met(entry));
    let owner = if let Entry::Owner(owner) = entry { Some(owner) } else { None };
    let artifact = if let Some(Owner::Artifact(id)) = owner { Some(id) } else { None };
    let room = if artifact.is_some() { LINES_WITH_RECIPES } else { usize::MAX };
    page.show(widget, room, assets);
    widget.child("icon").set_icon(icon_if_met(entry, known));
    tags::fill(widget.optional("tags"), owner.filter(|_| is_met), None, assets, content);
    list_recipes(widget.child("recipes"), artifact, assets, content);
    widget.optional("lifetime").show_with(is_met.then_some(entry), |line, entry| {
        line.set_text(known.lifetime_figures(entry))
    });
    widget.optional("needed").show_with(known.needed_feat(entry), |card, id| {
        feat::fill(card, id, known.progress, assets, content)
    });
    let figure = match entry {
        Entry::Character(id) if is_met => assets.icons.of(&content.characters[id].figure),
        _ => None,
    };
    widget.optional("figure").set_icon(figure);
    widget.optional("answer").show_with(answer, Widget::set_text);
}

/// Lists an artifact's own recipe, or the recipes that it is an ingredient of.
fn list_recipes(
    list: Widget,
    artifact: Option<Id<Artifact>>,
    assets: &UiAssets,
    content: &Content,
) {
    let concerns = |other: Id<Artifact>| artifact == Some(other);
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
