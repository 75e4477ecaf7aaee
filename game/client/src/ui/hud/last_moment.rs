//! What takes the HUD's place while a run's last moment plays out.

use super::bosses;
use crate::ui::{Screen, UiAssets, UiContext, widgets::widget::Widget};
use gv_rules::run::{OfferKind, Run};

/// Whether the final boss has fallen, and the ending is yet to be answered.
pub(super) fn is_ending(run: &Run) -> bool {
    run.offer().is_some_and(|offer| offer.kind == OfferKind::Ending)
}

/// At a death or a win the HUD makes way for the scene, and says only what happened. A replay keeps
/// its HUD.
pub(super) fn fill(root: Widget, assets: &UiAssets, ctx: &UiContext) {
    let (run, content) = (ctx.run, ctx.run.content());
    let is_played = ctx.screen() == Screen::Hud;
    let is_dead = is_played && run.hero().is_dead();
    let fallen = bosses::last_fall(run).filter(|_| is_played && !is_dead && is_ending(run));
    root.optional("gauges").show(!is_dead && fallen.is_none());
    root.optional("epitaph").show_with(is_dead.then_some(run), |epitaph, run| {
        epitaph.child("cause").set_text(assets.cause_of_death(run));
        assets.show_killer(epitaph.child("killer"), run);
    });
    root.optional("triumph").show_with(fallen, |ribbon, (_, boss)| {
        let name = [("boss", assets.monster_name(boss, content).into())];
        ribbon.child("heading").set_text(assets.text.with("hud-triumph", &name));
    });
}
