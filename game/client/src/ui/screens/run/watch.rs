//! The playback controls of the replay viewer.

use crate::{
    state::{PlaybackCommand, ReplayViewer},
    ui::{
        Command,
        menu::builder::{Action, MenuBuilder},
        widgets::chart,
    },
};
use glam::Vec2;
use gv_rules::{
    run::Outcome,
    time::{Tick, ticks},
};

/// The seconds that one press skips.
const SKIP_SECONDS: f32 = 10.0;
/// A click on a mark goes to so many seconds before it.
const LEAD_IN_SECONDS: f32 = 3.0;

fn seek(to: Tick) -> Action {
    Command::Playback(PlaybackCommand::Seek(to)).into()
}

/// Marks each boss and each combo above the bar, and a death at its end.
fn fill_marks(viewer: &ReplayViewer, menu: &mut MenuBuilder) {
    let (assets, run, list) = (menu.assets, viewer.run(), menu.root.optional("marks"));
    let (content, length) = (run.content(), viewer.length().max(1));
    let hero = assets.icons.of(&content.heroes[run.hero().kind].icon);
    let death = (viewer.playback.outcome() == Outcome::Dead).then_some((length, hero, true));
    let others = viewer.playback.milestones().into_iter().filter_map(|(tick, milestone)| {
        Some((tick, Some(chart::icon_of(milestone, assets, content)?), false))
    });
    // The death comes first, so that a long run's marks don't crowd it out.
    list.list(death.into_iter().chain(others), |mark, (tick, icon, is_death)| {
        mark.set_offset(Vec2::X * (list.size().x * tick as f32 / length as f32).round(), 0.0);
        mark.child("icon").set_icon(icon);
        mark.child("death").show(is_death);
        menu.add_for_mouse(mark.child("icon"), seek(tick.saturating_sub(ticks(LEAD_IN_SECONDS))));
    });
}

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (Some(viewer), root, text) = (menu.ctx.viewer, menu.root, &menu.assets.text) else {
        return;
    };
    let (now, length) = (viewer.position(), viewer.length().max(1));
    fill_marks(viewer, menu);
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
