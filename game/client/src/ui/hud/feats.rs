//! Shows each feat for a moment as it is earned.

use crate::ui::{
    UiAssets, UiContext,
    widgets::{motion, widget::Widget},
};
use glam::Vec2;
use gv_rules::content::{Feat, Id};
use std::collections::VecDeque;

const SHOWN_SECONDS: f32 = 3.5;
const FADE_SECONDS: f32 = 0.3;

#[derive(Default)]
pub(super) struct FeatToasts {
    /// Several feats may be earned at once, and they take turns.
    queue: VecDeque<Id<Feat>>,
    age: f32,
}

impl FeatToasts {
    pub(super) fn update(
        &mut self,
        widget: Widget,
        seconds: f32,
        assets: &UiAssets,
        ctx: &UiContext,
    ) {
        self.queue.extend(ctx.feats);
        let content = ctx.run.content();
        widget.show_with(self.queue.front(), |widget, &id| {
            let feat = &content.feats[id];
            widget.child("icon").set_icon(assets.icons.of(&feat.icon));
            widget.child("name").set_text(assets.text.of(
                "feats",
                content.feats.name(id),
                "name",
                &feat.name,
            ));
            // It lies in a corner, where only movement catches the eye.
            let hidden = 1.0 - motion::ease_out(self.age, FADE_SECONDS);
            widget.set_offset(Vec2::X * (hidden * widget.size().x).round(), 0.0);
            motion::pulse(widget.child("icon"), widget.optional("flash"), self.age - FADE_SECONDS);
            widget.set_opacity(self.age.min(SHOWN_SECONDS - self.age) / FADE_SECONDS);
        });
        self.age = if self.queue.is_empty() { 0.0 } else { self.age + seconds };
        if self.age >= SHOWN_SECONDS {
            self.queue.pop_front();
            self.age = 0.0;
        }
    }
}
