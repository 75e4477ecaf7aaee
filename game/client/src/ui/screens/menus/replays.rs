//! The list of recorded runs.

use super::scores::{board_name, board_reached, league_name, outcome_name};
use crate::ui::{Command, menu::builder::MenuBuilder, widgets::widget::Widget};
use gv_resources::platform::IS_BROWSER;
use gv_rules::daily::Date;

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (assets, text, user, list) =
        (menu.assets, &menu.assets.text, menu.ctx.user, menu.root.child("rows"));
    let (content, capacity) = (menu.ctx.run.content(), list.items().count());
    menu.root.child("empty").show(user.replays.is_empty());
    let folder = user.home.replay_folder().filter(|_| !IS_BROWSER);
    menu.root.child("folder").show_with(folder, |line, folder| {
        line.set_text(
            text.with("replays-folder", &[("folder", folder.display().to_string().into())]),
        )
    });
    list.list(&user.replays[menu.page_range(user.replays.len(), capacity)], |row, listed| {
        let (header, results) = (&listed.header, &listed.header.results);
        row.set_opacity(if header.is_playable() { 1.0 } else { 0.55 });
        row.child("portrait").set_icon(assets.icons.of_hero(&header.hero, content));
        row.child("name").set_text(assets.player_name(&header.label.player));
        row.child("score").set_text(text.number(results.score));
        row.child("time").set_text(text.clock(results.ticks));
        let board = board_reached(header, content);
        row.child("outcome").set_text(outcome_name(results.outcome, &board, assets));
        row.child("board").set_text(board_name(&board, assets, content));
        row.child("date").set_text(Date::from_unix_time(header.label.began).to_string());
        row.optional("league").show_with(league_name(header, assets), Widget::set_text);
        menu.add(row, Command::Watch(listed.path.clone()));
        menu.end_row();
    });
    menu.footer(user.replays.len(), capacity);
}
