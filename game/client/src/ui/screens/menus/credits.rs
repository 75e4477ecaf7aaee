//! The credits, as a page of their own and one at a time over an ending.

use crate::ui::{
    UiAssets,
    menu::builder::MenuBuilder,
    widgets::{motion, widget::Widget},
};
use glam::Vec2;
use gv_rules::content::Unlock;

/// Each has the messages `credits-ROLE` and `credits-ROLE-names`.
const ROLES: [&str; 6] = ["game", "art", "engine", "libraries", "fonts", "licence"];

fn fill_credit(widget: Widget, role: &str, assets: &UiAssets) {
    widget.child("role").set_text(assets.text.get(&format!("credits-{role}")));
    widget.child("names").set_text(assets.text.get(&format!("credits-{role}-names")));
}

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, assets, content) = (menu.root, menu.assets, menu.ctx.plan.content());
    root.child("roll").list(ROLES, |widget, role| fill_credit(widget, role, assets));
    let mut heroes = Vec::from_iter(content.heroes.names());
    heroes.sort_by_cached_key(|&id| content.unlock_order(&Unlock::Hero(id.into())));
    let figures = heroes.into_iter().filter_map(|id| assets.icons.figure(id));
    root.child("cast")
        .list(figures, |widget, figure| widget.child("figure").set_icon(Some(figure)));
    motion::sway(root.child("cast"), Vec2::Y * 3.0, 4.0, menu.ctx.screen_age);
    menu.footer(0, 1);
}

/// Fades each credit in and out in its turn. None is shown while `age` is negative.
pub(in crate::ui::screens) fn take_turns(widget: Widget, assets: &UiAssets, age: f32) {
    const SECONDS: f32 = 4.0;
    const FADE_SECONDS: f32 = 0.5;
    let role = ROLES.get((age / SECONDS) as usize).filter(|_| age >= 0.0);
    widget.show_with(role, |widget, role| {
        fill_credit(widget, role, assets);
        let shown = age % SECONDS;
        // A label fades its outline by its own opacity, and not by its parent's.
        for part in [widget, widget.child("role"), widget.child("names")] {
            part.set_opacity(shown.min(SECONDS - shown) / FADE_SECONDS);
        }
    });
}
