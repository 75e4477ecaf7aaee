//! The controls of the replay that is being watched.

use crate::{
    state::Transport,
    ui::{
        Command,
        menu::page::{Action, Page},
    },
};
use gv_rules::time::{Tick, ticks};

/// Seconds that one press skips.
const SKIP: f32 = 10.0;

pub(crate) fn fill(page: &mut Page) {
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
