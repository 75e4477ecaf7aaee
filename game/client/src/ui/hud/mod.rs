//! The HUD, which stays on screen during the fight.

mod affixes;
mod announcements;
mod artifacts;
mod bosses;
mod contract;
mod dodges;
mod effects;
mod feats;
mod hero;
mod hint;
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
use gv_rules::run::Choice;
use gv_storage::settings::Control;

pub(super) fn fill(root: Widget, pulses: &Pulses, assets: &UiAssets, ctx: &UiContext) {
    let run = ctx.run;
    fill_epitaph(root, assets, ctx);
    hint::fill(root.child("hint"), assets, ctx);
    objectives::fill(root, assets, ctx);
    root.child("pause").show(ctx.screen() == Screen::Hud);
    // A trial's objectives and the sandbox's panel take the minimap's place.
    let has_room = run.trial().is_none() && ctx.screen() != Screen::Sandbox;
    let (minimap, is_wanted) = (root.optional("minimap"), ctx.user.settings.minimap);
    minimap.show_with((has_room && is_wanted).then_some(run), |it, run| {
        map::show_run(it, assets, run)
    });
    let panels = ["contract", "site_panel", "news", "bosses", "banner"].map(|it| root.optional(it));
    pointer::update(root.child("pointer"), &[&[minimap], &panels[..]].concat(), assets, ctx);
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

/// At a death the HUD makes way for the scene, and says only what happened. A replay keeps its HUD.
fn fill_epitaph(root: Widget, assets: &UiAssets, ctx: &UiContext) {
    let is_shown = ctx.run.hero().is_dead() && ctx.screen() == Screen::Hud;
    root.optional("gauges").show(!is_shown);
    root.optional("epitaph").show_with(is_shown.then_some(ctx.run), |epitaph, run| {
        epitaph.child("cause").set_text(assets.cause_of_death(run));
        assets.show_killer(epitaph.child("killer"), run);
    });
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
    if !run.is_over() {
        menu.add(menu.root.child("pause"), Command::Open(Screen::Pause));
    }
}
