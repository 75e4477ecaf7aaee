//! A trial's stage and objectives, in the HUD's corner.

use crate::ui::{UiAssets, UiContext, colours::*, widgets::widget::Widget};
use gv_rules::run::{ObjectiveStatus, ObjectiveView, Run, TrialView};
use gv_storage::settings::Control;

/// Returns one of the stage's texts in the player's language.
fn stage_text(
    trial: &TrialView,
    [field, english]: [&str; 2],
    values: &[(&str, String)],
    assets: &UiAssets,
    run: &Run,
) -> String {
    let field = format!("stage-{}-{field}", trial.index + 1);
    assets.text.of_with_values(
        ["trials", run.content().trials.name(trial.id), &field],
        english,
        values,
    )
}

pub(super) fn stage_name(trial: &TrialView, assets: &UiAssets, run: &Run) -> String {
    stage_text(trial, ["name", &trial.stage.name], &[], assets, run)
}

pub(super) fn hint(
    trial: &TrialView,
    keys: &[(&str, String)],
    assets: &UiAssets,
    run: &Run,
) -> String {
    stage_text(trial, ["hint", &trial.stage.hint], keys, assets, run)
}

pub(super) fn fill(hud: Widget, assets: &UiAssets, ctx: &UiContext) {
    let (run, text) = (ctx.run, &assets.text);
    let trial = run.trial();
    hud.child("cue").show_with(trial.as_ref().filter(|it| it.is_cueing), |cue, _| {
        cue.set_text(text.with("hud-cue", &[("dodge", ctx.key(Control::Dodge).into())]))
    });
    hud.child("trial").show_with(trial, |panel, trial| {
        let count = [
            ("stage", (trial.index + 1).into()),
            ("stages", trial.trial.stages.len().into()),
            ("name", stage_name(&trial, assets, run).into()),
        ];
        panel.child("stage").set_text(text.with("hud-stage", &count));
        panel
            .child("limit")
            .set_text(trial.ticks_left.map(|it| assets.countdown(it)).unwrap_or_default());
        panel.child("objectives").list((1..).zip(&trial.objectives), |row, (nth, view)| {
            let field = format!("objective-{nth}");
            let words = stage_text(&trial, [&field, &view.objective.text], &[], assets, run);
            let (id, open) = match view.objective.optional {
                true => ("hud-bonus-objective", GOLD),
                false => ("hud-objective", CREAM),
            };
            row.child("label").set_text(text.with(id, &[("objective", words.into())]));
            row.child("value").set_text(progress(view, assets));
            let colour = match view.status {
                ObjectiveStatus::Open => open,
                ObjectiveStatus::Done => LEAF,
                ObjectiveStatus::Failed => GREY,
            };
            ["label", "value"].into_iter().for_each(|name| row.child(name).set_text_colour(colour));
        });
    });
}

fn progress(view: &ObjectiveView, assets: &UiAssets) -> String {
    let (have, need) = view.progress;
    let count = (need > 1).then(|| {
        assets.text.with("card-progress", &[("have", have.into()), ("need", need.into())])
    });
    match view.status {
        ObjectiveStatus::Done => assets.text.get("hud-objective-done"),
        ObjectiveStatus::Failed => assets.text.get("hud-objective-failed"),
        ObjectiveStatus::Open => {
            let parts: Vec<_> =
                count.into_iter().chain(view.ticks_left.map(|it| assets.countdown(it))).collect();
            parts.join("\n")
        }
    }
}
