//! The hero's HP, mana, gold and items.

use crate::ui::{UiAssets, UiContext, widgets::widget::Widget};
use gv_rules::{content::Use, run::Run};
use gv_storage::settings::Control;

pub(in crate::ui) fn fill_health(root: Widget, assets: &UiAssets, run: &Run) {
    let hero = run.hero();
    let (hp, shield, max_hp) = (hero.hp, hero.shield, hero.stats.max_hp);
    let has_strip = root.optional("shield_strip").show(shield > 0.0).exists();
    // A mod's older layout has the shield under the HP bar, where it shows by reaching past it.
    let (shield_end, whole) =
        if has_strip { (shield, max_hp) } else { (hp + shield, max_hp.max(hp + shield)) };
    root.child("hp_fill").set_fill(hp / whole);
    root.child("shield_fill").set_fill(if shield > 0.0 { shield_end / whole } else { 0.0 });
    let numbers = [("hp", hp), ("max", max_hp), ("shield", shield)]
        .map(|(name, it)| (name, it.ceil() as u32));
    root.child("hp").set_text_cached(numbers, |numbers| {
        assets.text.with("hud-hp", &numbers.map(|(name, it)| (name, it.into())))
    });
}

pub(super) fn fill_vitals(root: Widget, assets: &UiAssets, run: &Run) {
    let hero = run.hero();
    root.child("portrait").set_icon(assets.icons.of(&run.content().heroes[hero.kind].icon));
    fill_health(root, assets, run);
    let (max_mana, cost) = (hero.stats.max_mana.max(1.0), hero.stats.dodge_cost);
    root.child("mana_fill").set_fill(hero.mana / max_mana);
    let is_ready = hero.can_dodge(run.now(), run.content());
    root.child("mana_fill").set_opacity(if is_ready { 1.0 } else { 0.45 });
    let notches = (1..).map(|nth| nth as f32 * cost / max_mana).take_while(|share| *share < 0.99);
    root.child("notches").list(notches, Widget::set_fill);
}

pub(super) fn fill_inventory(root: Widget, assets: &UiAssets, ctx: &UiContext) {
    let run = ctx.run;
    root.child("gold").set_text_cached(run.hero().gold, |gold| assets.gold(gold.into()));
    root.child("bag").list(run.bag().iter().zip(Control::ITEMS), |widget, (&item, control)| {
        let item = &run.content().items[item];
        widget.child("icon").set_icon(assets.icons.of(&item.icon));
        widget.child("key").show(item.used != Use::WhenHit).set_text(ctx.key(control));
    });
}
