//! What stands or moves on a map: the hero, altars, bosses, characters and sites.

use super::half_side;
use crate::ui::{
    UiAssets,
    colours::{SILHOUETTE, of_content},
    widgets::{motion, widget::Widget},
};
use fyrox::core::color::Color;
use glam::Vec2;
use gv_rules::{
    content::{Content, Id, Site},
    run::{Run, SiteStatus},
    time::seconds,
};

const SPENT_OPACITY: f32 = 0.45;

pub(super) fn fill(map: Widget, assets: &UiAssets, run: &Run) {
    let (content, size) = (run.content(), map.child("shape").size());
    let put = |marker: Widget, place: Vec2| {
        marker.set_offset((place / half_side(run.arena()) + 1.0) / 2.0 * size, 0.0)
    };
    map.child("altars").list(&run.arena().altars, |marker, &altar| {
        put(marker, altar);
        let age = run.waking_altars().any(|it| it == altar).then(|| seconds(run.now()));
        marker.child("waking").show_with(age, motion::throb);
    });
    map.child("sites").list(run.sites().iter().filter(|it| it.is_seen), |marker, state| {
        put(marker, state.position);
        show_site(marker, state.kind, assets, content);
        let is_spent = matches!(state.status, SiteStatus::Spent { .. });
        marker.child("icon").set_tint(if is_spent { SILHOUETTE } else { Color::WHITE });
        for picture in ["icon", "dot"] {
            marker.child(picture).set_opacity(if is_spent { SPENT_OPACITY } else { 1.0 });
        }
        marker.child("ready").show(state.status == SiteStatus::Ready);
    });
    map.child("merchants").list(run.merchants(), |marker, it| put(marker, it.position));
    map.optional("characters").list(run.characters(), |marker, it| {
        put(marker, it.position);
        marker.child("icon").set_icon(assets.icons.of(&content.characters[it.kind].icon));
    });
    map.child("foes").list(run.bosses(), |marker, boss| {
        put(marker, boss.position);
        marker.child("icon").set_icon(assets.icons.of(&content.monsters[boss.kind].icon));
    });
    put(map.child("you"), run.hero().position);
    map.child("you").child("icon").set_icon(assets.icons.of(&content.heroes[run.hero().kind].icon));
    map.child("facing").set_offset(Vec2::ZERO, run.hero().facing.to_angle());
    map.optional("legend").list(seen_kinds(run), |row, kind| {
        show_site(row, kind, assets, content);
        row.child("name").set_text(assets.site_name(kind, content));
    });
}

/// Shows a site's icon, or a dot of its colour if it has none.
fn show_site(widget: Widget, kind: Id<Site>, assets: &UiAssets, content: &Content) {
    let (site, icon) = (&content.sites[kind], assets.icons.of(&content.sites[kind].icon));
    widget.child("icon").set_icon(icon);
    widget.child("dot").show(icon.is_none()).set_tint(of_content(site.colour));
}

fn seen_kinds(run: &Run) -> impl Iterator<Item = Id<Site>> {
    let kinds = run.content().sites.iter().map(|(kind, _)| kind);
    kinds.filter(|&kind| run.sites().iter().any(|it| it.kind == kind && it.is_seen))
}
