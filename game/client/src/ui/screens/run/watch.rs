//! The playback controls of the replay viewer.

use crate::{
    state::PlaybackCommand,
    ui::{
        Command,
        menu::builder::{Action, MenuBuilder},
    },
};
use gv_rules::time::{Tick, ticks};

/// The seconds that one press skips.
const SKIP_SECONDS: f32 = 10.0;

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (Some(viewer), root, text) = (menu.ctx.viewer, menu.root, &menu.assets.text) else {
        return;
    };
    let (now, length) = (viewer.position(), viewer.length().max(1));
    let seek = |to: Tick| Action::from(Command::Playback(PlaybackCommand::Seek(to)));
    let times = [("now", text.clock(now).into()), ("length", text.clock(length).into())];
    root.child("time").set_text(text.with("watch-time", &times));
    root.child("fill").set_fill(now as f32 / length as f32);
    let (line, stops) = (root.child("timeline"), root.child("stops"));
    menu.add(line, seek(now + ticks(SKIP_SECONDS))).back =
        Some(seek(now.saturating_sub(ticks(SKIP_SECONDS))));
    menu.end_row();
    let count = stops.items().count() as u64;
    for (nth, stop) in (0..).zip(stops.items()) {
        menu.add_for_mouse(stop, seek((u64::from(length) * nth / count) as Tick));
    }
    let command = |playback_command| Some(Command::Playback(playback_command));
    menu.start_at_next();
    let toggle = menu.button("toggle", command(PlaybackCommand::Toggle));
    toggle.child("label").set_text(text.get(if viewer.is_running() {
        "watch-pause"
    } else {
        "watch-play"
    }));
    menu.button("slower", command(PlaybackCommand::Faster(false)));
    menu.button("faster", command(PlaybackCommand::Faster(true)));
    root.child("speed")
        .set_text(text.with("hud-multiplier", &[("value", viewer.speed().to_string().into())]));
    menu.button("leave", Some(Command::Title));
}
