//! A feat's card, with its medal, its progress and what it opens.

use super::widget::Widget;
use crate::ui::{
    UiAssets,
    colours::{CREAM, GOLD, LEAF, SILHOUETTE},
    layouts::icons::StockIcon,
};
use fyrox::core::color::Color;
use gv_rules::{
    career::Progress,
    content::{Content, Feat, Id, Unlock},
};

pub(crate) fn fill(
    card: Widget,
    id: Id<Feat>,
    progress: &Progress,
    assets: &UiAssets,
    content: &Content,
) {
    let (feat, status) = (&content.feats[id], progress.feat_status(id, content));
    let is_earned = status.is_earned;
    card.child("medals").show_only_child(if is_earned { "medal" } else { "medal_dull" });
    let stock = if is_earned { StockIcon::Feat } else { StockIcon::FeatLocked };
    card.child("feat_icon").set_icon(assets.icons.of(&feat.icon).or(assets.icons.stock(stock)));
    card.child("feat_icon").set_tint(if is_earned { Color::WHITE } else { SILHOUETTE });
    card.child("feat_name").set_text(assets.feat_name(id, content));
    card.child("feat_name").set_text_colour(if is_earned { GOLD } else { CREAM });
    card.child("task").set_text(assets.feat_description(id, content));
    card.child("fill").set_fill(status.share());
    card.child("fill").set_tint(if is_earned { GOLD } else { LEAF });
    card.child("figures").set_text(match is_earned {
        true => assets.text.get("feats-earned"),
        false => assets.feat_figures(feat, status),
    });
    let opens = Vec::from_iter(feat.opens.iter());
    card.optional("prize").show_with(opens.first(), |prize, first| {
        fill_prize(prize, first, opens.len() - 1, assets, content)
    });
}

/// Shows the first thing that a feat opens, and how many others there are.
fn fill_prize(prize: Widget, what: &Unlock, others: usize, assets: &UiAssets, content: &Content) {
    let name = [("name", assets.unlock_name(what, content).into()), ("others", others.into())];
    prize.child("prize_icon").set_icon(assets.icons.of_unlock(what, content));
    prize.child("prize_kind").set_text(assets.of_unlock_kind("feats-opens", what));
    prize.child("prize_name").set_text(assets.text.with("feats-prize", &name));
}
