//! What the danger tiers do.

use super::progress;
use crate::ui::{
    colours::{CREAM, GREY},
    layouts::icons::StockIcon,
    menu::builder::MenuBuilder,
    widgets::widget::Widget,
};

/// Lists how the monsters of one tier differ from those of a lower one, if they do.
fn changes(from: u32, to: u32, menu: &MenuBuilder) -> Option<String> {
    let (text, danger) = (&menu.assets.text, &menu.ctx.plan.content().rules.danger);
    let (before, after) = (danger.up_to(from), danger.up_to(to));
    let factors = [
        ("setup-tier-hp", after.hp / before.hp),
        ("setup-tier-numbers", after.spawn_rate / before.spawn_rate),
        ("setup-tier-damage", after.damage / before.damage),
        ("setup-tier-speed", after.speed / before.speed),
    ];
    let changes = factors.into_iter().filter_map(|(id, factor)| {
        let percent = ((factor - 1.0) * 100.0).round();
        let change = format!("{percent:+}").replace('-', "−");
        (percent.abs() > 0.0).then(|| text.with(id, &[("change", change.into())]))
    });
    Some(Vec::from_iter(changes).join(", ")).filter(|it| !it.is_empty())
}

/// Describes the combined effect of the selected tier and those below it, and what the tier adds that
/// a win would open.
pub(super) fn description(menu: &MenuBuilder) -> String {
    let (text, plan) = (&menu.assets.text, menu.ctx.plan);
    let (danger, tier) = (&plan.content().rules.danger, plan.tier());
    let monsters = match changes(0, tier, menu) {
        Some(changes) => text.with("setup-tier-monsters", &[("changes", changes.into())]),
        None => text.get("setup-tier-usual"),
    };
    if tier < progress(menu).highest_tier || tier as usize >= danger.tiers.len() {
        return monsters;
    }
    let next = ("tier", (tier + 1).into());
    let next = match changes(tier, tier + 1, menu) {
        Some(changes) => text.with("setup-tier-adds", &[next, ("changes", changes.into())]),
        None => text.with("setup-tier-next", &[next]),
    };
    format!("{monsters} {next}")
}

/// Lists the tiers, each with what it adds. If they don't all fit, the list ends with the next one.
pub(super) fn fill_ladder(panel: Widget, menu: &MenuBuilder) {
    let (assets, plan, list) = (menu.assets, menu.ctx.plan, panel.child("ladder"));
    let highest = plan.content().rules.danger.tiers.len() as u32;
    let skipped = (plan.tier() + 1).min(highest).saturating_sub(list.items().count() as u32);
    list.list(skipped + 1..=highest, |row, tier| {
        let (is_on, is_open) = (tier <= plan.tier(), tier <= progress(menu).highest_tier);
        row.child("lit").show(is_on);
        row.child("rank").set_text(assets.text.with("setup-tier-name", &[("tier", tier.into())]));
        row.child("hardship").set_text(changes(tier - 1, tier, menu).unwrap_or_default());
        row.child("hardship").set_text_colour(if is_on { CREAM } else { GREY });
        row.child("closed").set_icon(assets.icons.stock(StockIcon::Lock).filter(|_| !is_open));
    });
}
