//! A tray of small icons for the perks: the mutations, the blessings and the hero's rule.

use super::widget::Widget;
use crate::ui::UiAssets;
use gv_rules::{content::Owner, run::Run};

/// Returns the mutations and then the blessings, each in the order in which they were gained.
pub(crate) fn gained(run: &Run) -> impl Iterator<Item = Owner> + '_ {
    let mutations = run.mutations().iter().map(|&id| Owner::Mutation(id));
    mutations.chain(run.blessings().iter().map(|&id| Owner::Effect(id)))
}

/// Shows each perk's icon, and lets `decorate` add to it. If there are more perks than tiles, the last
/// tile counts the rest.
pub(crate) fn fill(
    tray: Widget,
    perks: impl Iterator<Item = Owner>,
    assets: &UiAssets,
    run: &Run,
    mut decorate: impl FnMut(Widget, Owner),
) {
    let (perks, tiles) = (Vec::from_iter(perks), tray.items().count());
    let shown = if perks.len() > tiles { tiles.saturating_sub(1) } else { tiles };
    tray.list(perks.iter().enumerate(), |tile, (nth, &perk)| {
        tile.child("more").show_with(
            (nth >= shown).then(|| perks.len() - shown),
            |label, count| {
                label.set_text_cached(count, |count| {
                    assets.text.with("hud-more", &[("count", count.into())])
                })
            },
        );
        tile.child("held").show_with((nth < shown).then_some(perk), |held, perk| {
            assets.show_icon_or_initial(held, perk, run.content());
            decorate(held, perk);
        });
    });
}
