//! The HUD, which stays on screen during the fight.

mod affixes;
mod announcements;
mod artifacts;
mod bosses;
mod contract;
mod dodges;
mod effects;
mod emblem;
mod feats;
mod hero;
mod hint;
mod last_moment;
mod objectives;
mod perks;
mod pointer;
mod progress;
mod prompt;
mod site;

pub(super) use announcements::Announcements;
pub(super) use hero::fill_health;
pub(super) use perks::Pulses;

use super::{
    Command, Screen, UiAssets, UiContext, map, menu::builder::MenuBuilder, widgets::widget::Widget,
};
use crate::input::Press;
use glam::Vec2;
use gv_rules::run::Choice;
use gv_storage::settings::Control;

/// The layout units by which a panel in the upper left corner moves out from under the sandbox's.
const PAST_SANDBOX: Vec2 = Vec2::new(408.0, 60.0);

/// The panels that the pointer keeps off.
const PANELS: [&str; 7] =
    ["minimap", "contract", "site_panel", "news", "bosses", "banner", "emblem"];

pub(super) fn fill(
    root: Widget,
    announcements: &Announcements,
    pulses: &Pulses,
    assets: &UiAssets,
    ctx: &UiContext,
) {
    let run = ctx.run;
    last_moment::fill(root, assets, ctx);
    announcements.fill(root, assets, ctx);
    hint::fill(root.child("hint"), assets, ctx);
    objectives::fill(root, assets, ctx);
    root.child("pause").show(ctx.screen() == Screen::Hud);
    // A trial's objectives and the sandbox's panel take the minimap's place.
    let has_sandbox = ctx.screen() == Screen::Sandbox;
    let has_map = run.trial().is_none() && !has_sandbox && ctx.user.settings.minimap;
    root.optional("minimap")
        .show_with(has_map.then_some(run), |it, run| map::show_run(it, assets, run));
    let aside = (PAST_SANDBOX * ctx.scale(Screen::Sandbox) / ctx.scale(Screen::Hud)).round();
    for panel in ["trial", "contract"] {
        root.child(panel).set_offset(if has_sandbox { aside } else { Vec2::ZERO }, 0.0);
    }
    pointer::update(root.child("pointer"), &PANELS.map(|it| root.optional(it)), assets, ctx);
    affixes::fill(root.child("affixes"), assets, ctx);
    progress::fill_progress(root, assets, run);
    progress::fill_score(root.child("scoring"), hint::is_new_to_dodging(ctx), assets, run);
    progress::fill_site_bonus(root.optional("site_bonus"), assets, run);
    hero::fill_vitals(root.child("vitals"), assets, run);
    dodges::fill(root.optional("supplies"), assets, run);
    perks::fill(root.optional("perks"), pulses, assets, run);
    hero::fill_inventory(root, assets, ctx);
    contract::fill(root.child("contract"), assets, run);
    effects::fill(root.child("effects"), assets, run);
    prompt::fill(root.child("prompt"), assets, ctx);
    site::fill(root.optional("site_panel"), assets, ctx);
    bosses::fill(root.child("bosses"), assets, run);
    artifacts::fill(root.child("artifacts"), assets, run);
}

/// Registers what the mouse can click in a fight. The bag's slots also get their shortcut keys.
pub(super) fn add_targets(menu: &mut MenuBuilder) {
    let run = menu.ctx.run;
    for (slot, (widget, control)) in menu.root.child("bag").items().zip(Control::ITEMS).enumerate()
    {
        if run.allows(Choice::Use(slot)) {
            let item = menu.add(widget, Command::Choose(Choice::Use(slot)));
            item.shortcut = Some(Press::Control(control));
        }
    }
    prompt::add_target(menu);
    if !run.is_over() && !last_moment::is_ending(run) {
        menu.add(menu.root.child("pause"), Command::Open(Screen::Pause));
    }
}
