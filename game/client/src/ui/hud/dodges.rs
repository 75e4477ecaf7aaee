//! What the dodge draws on beside mana: the steps of a chain, the hero's stock and spare dodges.

use crate::ui::{
    UiAssets,
    colours::{GOLD, LEAF, PALE},
    widgets::widget::Widget,
};
use gv_rules::{content::Owner, run::Run};

pub(super) fn fill(list: Widget, assets: &UiAssets, run: &Run) {
    let (hero, content, now, text) = (run.hero(), run.content(), run.now(), &assets.text);
    let chain = content.heroes[hero.kind].dodge.chain;
    let spares = hero.stats.dodge_charges as u32;
    let supplies = [
        ("hud-steps", PALE, (chain > 1).then(|| (hero.chain_left(now, content), chain))),
        ("hud-stock", LEAF, run.perk_status(Owner::Hero(hero.kind)).stock),
        ("hud-spares", GOLD, (spares > 0).then(|| (hero.dodge_charges_left(now, content), spares))),
    ];
    let held = supplies.into_iter().filter_map(|(id, colour, counts)| Some((id, colour, counts?)));
    list.list(held, |row, (id, colour, (left, most))| {
        // A hero may have a word of its own for a supply, such as the message `heroes-ID-hud-stock`.
        let name = content.heroes.name(hero.kind);
        row.child("label")
            .set_text_cached((id, name), |_| text.of("heroes", name, id, &text.get(id)));
        row.child("pips")
            .list(0..most, |pip, nth| pip.child("lit").show(nth < left).set_tint(colour));
    });
}
