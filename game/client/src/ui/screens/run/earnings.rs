//! The part of the results that looks ahead: what the run opened and earned, and the nearest feats.

use crate::ui::{
    UiAssets,
    layouts::icons::StockIcon,
    menu::builder::MenuBuilder,
    widgets::{feat, widget::Widget},
};
use fyrox::resource::texture::TextureResource;

type Item<'a> = (Option<&'a TextureResource>, String);

pub(super) fn fill_earned(panel: Widget, menu: &MenuBuilder) {
    let (assets, ctx, content) = (menu.assets, menu.ctx, menu.ctx.run.content());
    let earnings = &ctx.user.earnings;
    let opened = Vec::from_iter(earnings.opened.iter().map(|it| {
        (assets.icons.of_unlock(&it.what, content), assets.unlock_name(&it.what, content))
    }));
    let feats = earnings.feats.iter().filter_map(|id| content.feats.find(id));
    let feats = Vec::from_iter(feats.map(|id| {
        let icon = assets.icons.of(&content.feats[id].icon).or(assets.icons.stock(StockIcon::Feat));
        (icon, assets.feat_name(id, content))
    }));
    // The two lists share the room that either has alone.
    let room = panel.child("won_feats").items().count();
    let for_opened = opened.len().min(room - feats.len().min(room / 2));
    panel.child("opened_heading").show(!opened.is_empty());
    let none = if ctx.run.is_helped() { "results-helped-no-feats" } else { "results-no-feats" };
    panel.child("no_feats").show(feats.is_empty()).set_text(assets.text.get(none));
    fill_list(panel.child("opened"), opened, for_opened, assets);
    fill_list(panel.child("won_feats"), feats, room - for_opened, assets);
}

/// If there is too little room, the last row counts the rest.
fn fill_list(list: Widget, mut items: Vec<Item>, room: usize, assets: &UiAssets) {
    if items.len() > room {
        let rest = items.split_off(room.saturating_sub(1)).len();
        items.push((None, assets.text.with("results-more", &[("count", rest.into())])));
    }
    list.list(items, |row, (icon, name)| {
        row.child("item_icon").set_icon(icon);
        row.child("item_name").set_text(name);
    });
}

pub(super) fn fill_nearest(panel: Widget, menu: &MenuBuilder) {
    let (assets, ctx, content) = (menu.assets, menu.ctx, menu.ctx.run.content());
    let (progress, all) = (ctx.progress(), content.feats.iter());
    let earned = all.clone().filter(|(id, _)| progress.has_feat(*id, content)).count();
    let counts = [("have", earned.into()), ("all", all.len().into())];
    panel.child("total").set_text(assets.text.with("results-feats-total", &counts));
    panel.child("all_earned").show(earned == all.len());
    let nearest = ctx.user.nearest_feats.iter().filter_map(|id| content.feats.find(id));
    panel
        .child("nearest")
        .list(nearest, |card, id| feat::fill(card, id, progress, assets, content));
}
