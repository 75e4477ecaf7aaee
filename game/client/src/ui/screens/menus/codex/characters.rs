//! The codex's pages about characters and contracts, and the list of the answers that have been heard.

use super::{entry::Entry, fill_page, icon_if_met, knowledge::Knowledge, show_page, world};
use crate::ui::{
    UiAssets,
    colours::{CREAM, GREY},
    menu::builder::{Action, MenuBuilder},
    widgets::{entry::Page, widget::Widget},
    wording::lines::{Line, Lines},
};
use gv_rules::{
    arena::Arena,
    content::{Character, Content, Contract, Counter, Id, Place},
    time::ticks,
};

/// Lists each character above its keywords. The page shows the one, or the answer, that has the focus.
pub(super) fn fill<'a>(
    cast: Widget<'a>,
    page: Widget,
    entries: &[Entry],
    known: &Knowledge,
    menu: &mut MenuBuilder<'a>,
) {
    let (assets, content) = (known.assets, known.content);
    let keywords = cast.child("keywords");
    let (columns, capacity) = (keywords.columns(), cast.items().count().max(1));
    let room = (columns * keywords.items().count()).max(1);
    let topics_of = |id: Id<Character>| 0..content.characters[id].topics.len();
    // A character with more keywords than one block holds goes on in the next.
    let mut blocks = Vec::new();
    for &entry in entries {
        if let Entry::Character(id) = entry {
            blocks.extend((0..topics_of(id).len().max(1)).step_by(room).map(|first| (id, first)));
        }
    }
    let mut open = None;
    cast.list(&blocks[menu.page_range(blocks.len(), capacity)], |block, &(id, first)| {
        let heard = topics_of(id).filter(|&topic| has_heard(id, topic, known)).count();
        let counts = [("have", heard.into()), ("all", topics_of(id).len().into())];
        block.child("icon").set_icon(icon_if_met(Entry::Character(id), known));
        block.child("name").set_text(known.name(Entry::Character(id)));
        block.child("heard").set_text(assets.text.with("codex-heard", &counts));
        if open.is_none() || menu.is_next_in_focus() {
            open = Some((id, None));
        }
        menu.add(block.child("who"), Action::FocusOnly);
        menu.end_row();
        let topics = Vec::from_iter(topics_of(id).skip(first));
        block.child("keywords").list(topics.chunks(columns), |row, topics| {
            row.list(topics, |chip, &topic| {
                let (label, is_heard) = (chip.child("label"), has_heard(id, topic, known));
                label.set_text(if is_heard {
                    assets.keyword(id, topic, content)
                } else {
                    "?".into()
                });
                label.set_text_colour(if is_heard { CREAM } else { GREY });
                if menu.is_next_in_focus() {
                    open = Some((id, Some(topic)));
                }
                menu.add(chip, Action::FocusOnly);
            });
            menu.end_row();
        });
    });
    match open {
        Some((id, Some(topic))) => fill_answer(page, id, topic, known),
        Some((id, None)) => fill_page(page, Entry::Character(id), known),
        None => {}
    }
    menu.footer(blocks.len(), capacity);
}

fn has_heard(id: Id<Character>, topic: usize, known: &Knowledge) -> bool {
    known.count(Counter::Topics, ("topics", known.content.topic_id(id, topic).as_str()).into()) > 0
}

fn fill_answer(widget: Widget, id: Id<Character>, topic: usize, known: &Knowledge) {
    let (assets, content, entry) = (known.assets, known.content, Entry::Character(id));
    let (name, answer) = match has_heard(id, topic, known) {
        true => (assets.keyword(id, topic, content), assets.answer(id, topic, content)),
        false => (assets.text.get("codex-unknown"), assets.text.get("codex-hint-answer")),
    };
    let page =
        Page { name, kind: known.name(entry), description: String::new(), lines: Lines::default() };
    show_page(widget, entry, page, Some(answer), known);
}

/// Returns the lines that say where and when a character can be met.
pub(super) fn whereabouts(
    id: Id<Character>,
    arenas: &[&Arena],
    assets: &UiAssets,
    content: &Content,
) -> [Line; 3] {
    let (character, text) = (&content.characters[id], &assets.text);
    let place = match &character.place {
        Place::Start => text.get("codex-at-start"),
        Place::Altar => text.get("codex-at-altar"),
        Place::Site(site) => {
            text.with("codex-at-site", &[("site", assets.site_name(site.id(), content).into())])
        }
    };
    let from = ("from", text.clock(ticks(character.from)).into());
    let hours = match character.until {
        Some(until) => {
            text.with("codex-hours-between", &[from, ("until", text.clock(ticks(until)).into())])
        }
        None if character.from > 0.0 => text.with("codex-hours-from", &[from]),
        None => text.get("codex-hours-any"),
    };
    [
        world::homes(arenas, |it| character.arenas.allows(&it.id), assets, content),
        Line::fact(text.get("codex-place"), place),
        Line::fact(text.get("codex-hours"), hours),
    ]
}

pub(super) fn character_page(
    id: Id<Character>,
    arenas: &[&Arena],
    assets: &UiAssets,
    content: &Content,
) -> Page {
    let (mut lines, english) = (Lines::default(), &content.characters[id].description);
    whereabouts(id, arenas, assets, content).into_iter().for_each(|line| lines.push(line));
    Page {
        name: assets.character_name(id, content),
        kind: assets.text.get("codex-character"),
        description: assets.text.of(
            "characters",
            content.characters.name(id),
            "description",
            english,
        ),
        lines,
    }
}

pub(super) fn contract_page(id: Id<Contract>, assets: &UiAssets, content: &Content) -> Page {
    let mut lines = Lines::default();
    for (label, value) in assets.contract_terms(&content.contracts[id], content) {
        lines.push(Line::fact(assets.text.get(label), value));
    }
    Page {
        name: assets.contract_name(id, content),
        kind: assets.text.get("codex-contract"),
        description: assets.contract_description(id, content),
        lines,
    }
}

/// Returns the line that names who offers a contract, as far as they have been met.
pub(super) fn offered_by(id: Id<Contract>, known: &Knowledge) -> Line {
    let all = known.content.characters.iter();
    let givers = all.filter(|(_, it)| it.contracts.iter().any(|link| link.id() == id));
    let names = Vec::from_iter(givers.map(|(id, _)| known.name(Entry::Character(id))));
    Line::fact(known.assets.text.get("codex-offered-by"), names.join(", "))
}
