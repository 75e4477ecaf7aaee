//! The list of feats, with a tab for each group.

use crate::ui::{
    menu::builder::{Action, MenuBuilder},
    widgets::feat,
};
use gv_rules::content::FeatGroup;
use strum::VariantArray;

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, assets, ctx) = (menu.root, menu.assets, menu.ctx);
    let content = ctx.run.content();
    let progress = ctx.user.run_so_far.as_ref().map_or(ctx.progress(), |it| &it.progress);
    let all = content.feats_in_order();
    let groups = Vec::from_iter(FeatGroup::VARIANTS.iter().map(|&group| {
        Vec::from_iter(all.iter().copied().filter(|&id| content.feats[id].group == group))
    }));
    let names = FeatGroup::VARIANTS.iter().map(|group| format!("feats-{}", <&str>::from(group)));
    let names = Vec::from_iter(names);
    let feats = &groups[menu.tabs(&Vec::from_iter(names.iter().map(String::as_str)))];
    let counts = Vec::from_iter(groups.iter().map(|feats| {
        (feats.iter().filter(|&&id| progress.has_feat(id, content)).count(), feats.len())
    }));
    root.child("total").set_text(assets.fraction(counts.iter().map(|it| it.0).sum(), all.len()));
    menu.count_tabs(counts);
    let capacity = menu.grid(root.child("grid"), feats, |menu, card, &id| {
        feat::fill(card, id, progress, assets, content);
        menu.add(card, Action::FocusOnly);
    });
    menu.footer(feats.len(), capacity);
}
