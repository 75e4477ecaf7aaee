//! The panel about the site that the hero is at: what it is, and what it asks now.

use crate::ui::{Screen, UiAssets, UiContext, colours::*, widgets::widget::Widget};
use fyrox::core::color::Color;
use glam::Vec2;
use gv_rules::{
    content::Usage,
    run::{Run, SiteAction, SiteState, SiteStatus},
};
use gv_storage::settings::Control;

/// The panel appears this many metres before a site's reach or its ring, so that it is read first.
const APPROACH: f32 = 1.5;
/// The share of a site's progress by which its description has been read.
const READ_BY: f32 = 0.4;
/// The opacity of the key while it would do nothing.
const FADED: f32 = 0.4;

pub(super) fn fill(panel: Widget, assets: &UiAssets, ctx: &UiContext) {
    let (run, content) = (ctx.run, ctx.run.content());
    let is_played = ctx.screen() == Screen::Hud && !run.is_over();
    panel.show_with(current(run).filter(|_| is_played), |panel, state| {
        // Once the hero fights for a site, the panel shrinks to leave the fight in view.
        let is_brief = is_fought_for(state, run);
        panel.child("icon").set_icon(assets.icons.of(&content.sites[state.kind].icon));
        panel.child("name").set_text(assets.site_name(state.kind, content));
        let description = panel.child("description").show(!is_brief);
        description.set_text(assets.site_description(state.kind, content));
        let action = run.site_action(state);
        let is_in_reach = run.site_in_reach().is_some();
        let (words, colour) = match action {
            Some(action) if action.is_possible() && !is_in_reach => {
                (assets.text.get("site-come-closer"), CREAM)
            }
            Some(action) => action_line(action, state, assets, run),
            None => progress_line(state, assets, run),
        };
        panel.child("state").set_text(words);
        panel.child("state").set_text_colour(colour);
        let key = action.map(|_| ctx.key(Control::Interact)).filter(|key| !key.is_empty());
        panel.child("badge").show_with(key, |badge, key| {
            badge.child("key").set_text(key);
            let would_act = is_in_reach
                && action.is_some_and(SiteAction::is_possible)
                && !run.is_anyone_in_reach();
            badge.set_opacity(if would_act { 1.0 } else { FADED });
        });
        let is_under_way = action.is_none() && !matches!(state.status, SiteStatus::Spent { .. });
        panel.child("progress").show(is_under_way).child("fill").set_fill(state.progress);
    });
}

fn is_fought_for(state: &SiteState, run: &Run) -> bool {
    state.status == SiteStatus::Guarded
        || (state.progress > READ_BY && run.site_action(state).is_none())
}

/// Returns the site that the interact control would use, or else the nearest that concerns the hero.
pub(super) fn current(run: &Run) -> Option<&SiteState> {
    if let Some((index, _)) = run.site_in_reach() {
        return Some(&run.sites()[index]);
    }
    // A site that the hero only passes in a boss fight is no reason to cover the fight.
    let approach = if run.bosses().next().is_some() { 0.0 } else { APPROACH };
    let distance = |state: &SiteState| state.position.distance(run.hero().position);
    let concerns_hero = |state: &&SiteState| {
        let site = &run.content().sites[state.kind];
        match state.status {
            SiteStatus::Guarded => true,
            SiteStatus::Spent { until: None } => false,
            // One that recharges says so only to a hero who stands still at it.
            SiteStatus::Spent { .. } if run.hero().velocity() != Vec2::ZERO => false,
            _ => state.is_seen && distance(state) <= site.ring().unwrap_or(site.reach()) + approach,
        }
    };
    run.sites().iter().filter(concerns_hero).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn action_line(
    action: SiteAction,
    state: &SiteState,
    assets: &UiAssets,
    run: &Run,
) -> (String, Color) {
    let text = &assets.text;
    let words = match action {
        SiteAction::Use if state.status == SiteStatus::Ready => text.get("site-claim"),
        SiteAction::Use => text.get("site-use"),
        SiteAction::Pay { gold } => text.with("site-pay", &[("gold", gold.into())]),
        SiteAction::WakeGuards => text.get("site-wake-guards"),
        SiteAction::TooPoor { gold } => {
            text.with("site-too-poor", &[("gold", gold.into()), ("have", run.hero().gold.into())])
        }
        SiteAction::NoBossToCall => text.get("site-no-boss"),
    };
    (words, if action.is_possible() { LEAF } else { RED })
}

/// Says how far a site is that the interact control can't use now.
fn progress_line(state: &SiteState, assets: &UiAssets, run: &Run) -> (String, Color) {
    let text = &assets.text;
    let is_outside = |ring| state.position.distance(run.hero().position) > ring;
    let charge = |id| text.with(id, &[("charge", assets.percentage(state.progress).into())]);
    match (state.status, &run.content().sites[state.kind].usage) {
        (SiteStatus::Spent { until }, _) => {
            let time = assets.countdown(until.unwrap_or(0).saturating_sub(run.now()));
            (text.with("site-recharging", &[("time", time.into())]), MUTED)
        }
        (_, &Usage::Stand { ring, .. }) if is_outside(ring) => (charge("site-enter-ring"), CREAM),
        (_, Usage::Stand { .. }) if !run.has_crowd_for(state) => (charge("site-needs-crowd"), RED),
        (_, Usage::Stand { .. }) => (charge("site-charging"), PALE),
        (_, &Usage::PerfectDodges { ring, count }) => {
            let have = (state.progress * count as f32).round();
            let words = text.with("site-dodges", &[("have", have.into()), ("need", count.into())]);
            (words, if is_outside(ring) { CREAM } else { PALE })
        }
        _ => (text.with("site-guards-left", &[("left", state.guards.len().into())]), PALE),
    }
}
