//! The list of recorded runs, and the controls of the one that is being watched.

use super::{
    Command,
    page::{Action, Page},
    scores::{board_name, outcome_name},
};
use crate::{game::Transport, storage::Board};
use gv_rules::{
    daily::Date,
    time::{Tick, ticks},
};

/// Seconds that one press skips.
const SKIP: f32 = 10.0;

pub(super) fn fill(page: &mut Page) {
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
        row.child("outcome").set_text(outcome_name(results.outcome, kit));
        row.child("board").set_text(board_name(&Board::of(header), kit, content));
        row.child("date").set_text(Date::of_unix_time(header.label.began).to_string());
        page.add(row, Command::Watch(listed.path.clone()));
        page.end_row();
    });
    page.footer(desk.replays.len(), room);
}

pub(super) fn fill_transport(page: &mut Page) {
    let (Some(viewing), root, text) = (page.situation.viewing, page.root, &page.kit.text) else {
        return;
    };
    let (now, length) = (viewing.position(), viewing.length().max(1));
    let seek = |to: Tick| Action::from(Command::Transport(Transport::Seek(to)));
    let times = [("now", text.clock(now).into()), ("length", text.clock(length).into())];
    root.child("time").set_text(text.with("watch-time", &times));
    root.child("fill").set_fill(now as f32 / length as f32);
    let (line, stops) = (root.child("timeline"), root.child("stops"));
    page.add(line, seek(now + ticks(SKIP))).back = Some(seek(now.saturating_sub(ticks(SKIP))));
    page.end_row();
    let count = stops.items().count() as u64;
    for (nth, stop) in (0..).zip(stops.items()) {
        page.add_for_mouse(stop, seek((u64::from(length) * nth / count) as Tick));
    }
    let command = |transport| Some(Command::Transport(transport));
    page.start_at_next();
    let toggle = page.button("toggle", command(Transport::Toggle));
    toggle.child("label").set_text(text.get(if viewing.is_running() {
        "watch-pause"
    } else {
        "watch-play"
    }));
    page.button("slower", command(Transport::Faster(false)));
    page.button("faster", command(Transport::Faster(true)));
    root.child("speed")
        .set_text(text.with("hud-multiplier", &[("value", viewing.speed().to_string().into())]));
    page.button("leave", Some(Command::Title));
}
