//! Lists the hero's status effects and the night, so that anything that drains HP is named.

use crate::ui::{
    UiAssets,
    colours::{CREAM, RED, of_content},
    widgets::widget::Widget,
};
use fyrox::core::color::Color;
use gv_rules::{
    content::{Effect, Id},
    run::Run,
    time::{TICKS_PER_SECOND, Tick},
};

/// An effect with more seconds left than this shows no countdown.
const MAX_COUNTDOWN: u32 = 600;

/// All the stacks of one effect.
struct ActiveEffect {
    effect: Id<Effect>,
    stacks: u32,
    ends: Tick,
}

struct Label {
    text: String,
    colour: Color,
    is_harmful: bool,
}

pub(super) fn fill(list: Widget, assets: &UiAssets, run: &Run) {
    let night = (run.night_drain() > 0.0).then(|| Label {
        text: assets.text.get("hud-night"),
        colour: Color::opaque(150, 130, 255),
        is_harmful: true,
    });
    let effects = active_effects(run).into_iter().map(|it| label(it, assets, run));
    let mut labels: Vec<_> = night.into_iter().chain(effects).collect();
    // Harmful effects come first, so that they are shown even when the list overflows.
    labels.sort_by_key(|label| !label.is_harmful);
    list.list(labels, |row, Label { text, colour, is_harmful }| {
        row.child("lit").set_tint(colour);
        row.child("name").set_text(text);
        row.child("name").set_text_colour(if is_harmful { RED } else { CREAM });
    });
}

fn active_effects(run: &Run) -> Vec<ActiveEffect> {
    let mut all: Vec<ActiveEffect> = Vec::new();
    for (effect, ends) in run.hero().effects() {
        match all.iter_mut().find(|it| it.effect == effect) {
            Some(it) => (it.stacks, it.ends) = (it.stacks + 1, it.ends.max(ends)),
            None => all.push(ActiveEffect { effect, stacks: 1, ends }),
        }
    }
    all
}

fn label(
    ActiveEffect { effect, stacks, ends }: ActiveEffect,
    assets: &UiAssets,
    run: &Run,
) -> Label {
    let definition = &run.content().effects[effect];
    let seconds = ends.saturating_sub(run.now()).div_ceil(TICKS_PER_SECOND).max(1);
    let is_harmful = definition.damage.at(1) > 0.0;
    let arguments = [
        ("name", assets.effect_name(effect, run.content()).into()),
        ("stacks", stacks.into()),
        ("seconds", (if seconds > MAX_COUNTDOWN { 0 } else { seconds }).into()),
    ];
    let message = if is_harmful { "hud-harmful-effect" } else { "hud-effect" };
    let colour = of_content(definition.colour.unwrap_or_default());
    Label { text: assets.text.with(message, &arguments), colour, is_harmful }
}
