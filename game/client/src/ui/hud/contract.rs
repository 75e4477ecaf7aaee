//! The contract that the hero has signed: what it asks, how far it is, and its time.

use crate::ui::{UiAssets, widgets::widget::Widget};
use gv_rules::run::Run;

pub(super) fn fill(widget: Widget, assets: &UiAssets, run: &Run) {
    let (text, content) = (&assets.text, run.content());
    let signed = run.contract().and_then(|it| Some((it, it.terms(content)?)));
    widget.show_with(signed, |widget, (signed, terms)| {
        let time = assets.countdown(signed.ends.saturating_sub(run.now()));
        let line = match (signed.id, &terms.goal) {
            (None, _) => {
                text.with("hud-contract", &[("left", signed.left.into()), ("time", time.into())])
            }
            (Some(id), goal) => {
                let done = goal
                    .iter()
                    .map(|it| format!("{}/{}", it.amount.saturating_sub(signed.left), it.amount));
                Vec::from_iter(
                    [assets.contract_name(id, content)].into_iter().chain(done).chain([time]),
                )
                .join(" · ")
            }
        };
        widget.child("terms").set_text(line);
        let task = signed.id.map(|id| assets.contract_description(id, content));
        widget.optional("task").show_with(task, Widget::set_text);
    });
}
