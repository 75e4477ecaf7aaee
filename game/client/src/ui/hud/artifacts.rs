//! The column of artifacts.

use crate::ui::{Kit, widgets::widget::Widget};
use gv_rules::{
    content::{Grade, Slot},
    run::Run,
    time::seconds,
};

/// Attacks come first, each with the time to its next firing.
pub(super) fn fill(list: Widget, kit: &Kit, run: &Run) {
    let content = run.content();
    let in_slot = |slot| {
        run.artifacts().iter().filter(move |owned| content.artifacts[owned.artifact].slot == slot)
    };
    list.list(in_slot(Slot::Attack).chain(in_slot(Slot::Passive)), |row, owned| {
        let artifact = &content.artifacts[owned.artifact];
        kit.show_icon_or_initial(row, owned.artifact, content);
        row.child("level").word(owned.level, |level| kit.level(level));
        row.child("frame").pick(if artifact.grade == Grade::Combo { "golden" } else { "plain" });
        row.child("timer").show_with(owned.timer(run.now(), content), |timer, (left, period)| {
            timer.child("fill").set_fill(1.0 - left as f32 / period.max(1) as f32);
            let tenths = (seconds(left) * 10.0).round() as u32;
            timer.child("time").word((left > 0).then_some(tenths), |tenths| match tenths {
                Some(it) => kit
                    .text
                    .with("unit-seconds", &[("value", format!("{}.{}", it / 10, it % 10).into())]),
                None => kit.text.get("hud-ready"),
            });
        });
    });
}
