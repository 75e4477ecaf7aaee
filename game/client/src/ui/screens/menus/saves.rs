//! The list of suspended runs, each of which can be continued or dropped.

use super::scores::{board_name, board_reached, league_name};
use crate::ui::{Command, UiAssets, menu::builder::MenuBuilder};
use gv_rules::{content::Content, daily::Date, replay::Header};

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (assets, text, list) = (menu.assets, &menu.assets.text, menu.root.child("rows"));
    let (saves, content) = (&menu.ctx.user.saves, menu.ctx.plan.content());
    let capacity = list.items().count();
    menu.root.child("empty").show(saves.is_empty());
    menu.root.optional("order_note").show(!saves.is_empty());
    list.list(&saves[menu.page_range(saves.len(), capacity)], |row, save| {
        let (header, results) = (&save.header, &save.header.results);
        row.child("portrait").set_icon(assets.icons.of_hero(&header.hero, content));
        row.child("board").set_text(board_name(&board_reached(header, content), assets, content));
        row.child("league").set_text(league_name(header, assets).unwrap_or_default());
        row.child("time").set_text(text.clock(results.ticks));
        row.child("level").set_text(assets.level(results.level));
        row.child("score").set_text(text.number(results.score));
        row.child("date").set_text(Date::from_unix_time(header.label.began).to_string());
        menu.add(row.child("continue"), Command::Continue(save.path.clone()));
        menu.add(row.child("drop"), Command::DropRun(save.path.clone()));
        menu.end_row();
    });
    menu.footer(saves.len(), capacity);
}

/// Returns a one-line summary that identifies a suspended run.
pub(crate) fn summary(header: &Header, assets: &UiAssets, content: &Content) -> String {
    let board = board_name(&board_reached(header, content), assets, content);
    let time = assets.text.clock(header.results.ticks);
    assets.text.with("saves-summary", &[("board", board.into()), ("time", time.into())])
}
