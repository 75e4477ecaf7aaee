//! The list of suspended runs, each of which can be continued or dropped.

use super::scores::{board_name, board_reached};
use crate::ui::{Command, Kit, menu::page::Page};
use gv_rules::{content::Content, daily::Date, replay::Header};
use gv_storage::home::League;

pub(crate) fn fill(page: &mut Page) {
    let (kit, text, list) = (page.kit, &page.kit.text, page.root.child("rows"));
    let (saves, content) = (&page.situation.desk.saves, page.situation.plan.content());
    let room = list.items().count();
    page.root.child("empty").show(saves.is_empty());
    list.list(&saves[page.leaf(saves.len(), room)], |row, save| {
        let (header, results) = (&save.header, &save.header.results);
        row.child("portrait").set_icon(kit.icons.of_hero(&header.hero, content));
        row.child("board").set_text(board_name(&board_reached(header, content), kit, content));
        row.child("league").set_text(match League::of(header) {
            League::Ordinary => String::new(),
            League::Modded => text.get("scores-modded"),
            League::Helped => text.get("scores-helped"),
        });
        row.child("time").set_text(text.clock(results.ticks));
        row.child("level").set_text(kit.level(results.level));
        row.child("score").set_text(text.number(results.score));
        row.child("date").set_text(Date::of_unix_time(header.label.began).to_string());
        page.add(row.child("continue"), Command::Continue(save.path.clone()));
        page.add(row.child("drop"), Command::DropRun(save.path.clone()));
        page.end_row();
    });
    page.footer(saves.len(), room);
}

/// Tells one suspended run from the others, in a line.
pub(crate) fn summary(header: &Header, kit: &Kit, content: &Content) -> String {
    let board = board_name(&board_reached(header, content), kit, content);
    let time = kit.text.clock(header.results.ticks);
    kit.text.with("saves-summary", &[("board", board.into()), ("time", time.into())])
}
