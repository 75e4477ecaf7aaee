//! The list of recorded runs.

use super::scores::{board_name, board_reached, outcome_name};
use crate::ui::{Command, menu::page::Page};
use gv_rules::daily::Date;

pub(crate) fn fill(page: &mut Page) {
    let (kit, text, desk, list) =
        (page.kit, &page.kit.text, page.situation.desk, page.root.child("rows"));
    let (content, room) = (page.situation.run.content(), list.items().count());
    page.root.child("empty").show(desk.replays.is_empty());
    page.root.child("folder").show_with(desk.home.replay_folder(), |line, folder| {
        line.set_text(
            text.with("replays-folder", &[("folder", folder.display().to_string().into())]),
        )
    });
    list.list(&desk.replays[page.leaf(desk.replays.len(), room)], |row, listed| {
        let (header, results) = (&listed.header, &listed.header.results);
        row.set_opacity(if header.is_playable() { 1.0 } else { 0.55 });
        row.child("portrait").set_icon(kit.icons.of_hero(&header.hero, content));
        row.child("name").set_text(kit.player_name(&header.label.player));
        row.child("score").set_text(text.number(results.score));
        row.child("time").set_text(text.clock(results.ticks));
        let board = board_reached(header, content);
        row.child("outcome").set_text(outcome_name(results.outcome, &board, kit));
        row.child("board").set_text(board_name(&board, kit, content));
        row.child("date").set_text(Date::of_unix_time(header.label.began).to_string());
        page.add(row, Command::Watch(listed.path.clone()));
        page.end_row();
    });
    page.footer(desk.replays.len(), room);
}
