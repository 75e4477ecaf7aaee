//! The HUD's tray of artifacts.

use crate::ui::{UiAssets, widgets::widget::Widget};
use gv_rules::{
    content::{Grade, Owner, Slot},
    run::Run,
    time::seconds,
};

/// Only a cooldown of at least this many seconds is given in figures. A bar shows the others.
const MIN_COUNTED_PERIOD: f32 = 8.0;

/// Attack artifacts come first, each with its cooldown.
pub(super) fn fill(list: Widget, assets: &UiAssets, run: &Run) {
    let content = run.content();
    let in_slot = |slot| {
        run.artifacts().iter().filter(move |owned| content.artifacts[owned.artifact].slot == slot)
    };
    list.list(in_slot(Slot::Attack).chain(in_slot(Slot::Passive)), |row, owned| {
        let artifact = &content.artifacts[owned.artifact];
        assets.show_icon_or_initial(row, Owner::Artifact(owned.artifact), content);
        assets.show_mastery(row, Some(owned), content);
        row.child("level").set_text_cached(owned.level, |level| assets.level(level));
        row.child("frame").show_only_child(if artifact.grade == Grade::Combo {
            "golden"
        } else {
            "plain"
        });
        row.child("timer").show_with(owned.timer(run.now(), content), |timer, (left, period)| {
            timer.child("fill").set_fill(1.0 - left as f32 / period.max(1) as f32);
            let whole = seconds(left).ceil() as u32;
            let time = timer.child("time").show(seconds(period) >= MIN_COUNTED_PERIOD);
            time.set_text_cached((left > 0).then_some(whole), |whole| match whole {
                Some(it) => assets.text.with("unit-seconds", &[("value", it.to_string().into())]),
                None => assets.text.get("hud-ready"),
            });
        });
    });
}
