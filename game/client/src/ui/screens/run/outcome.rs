//! The parts of the results that tell how the run ended: the heading, the backdrop and the hero.

use crate::ui::{
    UiAssets,
    colours::{SILHOUETTE, UNSEEN},
    menu::builder::MenuBuilder,
    widgets::{dawn, widget::Widget},
};
use fyrox::core::color::Color;
use gv_rules::{
    run::{Outcome, Run, TrialLoss},
    time::ticks,
};

/// A run that continued after its win, and was then ended by the player, still counts as won.
pub(super) fn is_won(run: &Run) -> bool {
    match run.outcome() {
        Outcome::Victory => true,
        Outcome::Running => run.trial().is_none() && run.score().at_victory.is_some(),
        Outcome::Dead => false,
    }
}

pub(super) fn fill(menu: &MenuBuilder) {
    let (root, assets, run) = (menu.root, menu.assets, menu.ctx.run);
    let (is_lost, is_survival) = (run.is_over() && !is_won(run), run.trial().is_none());
    root.child("heading").set_text(heading(menu));
    root.optional("cloths").show_only_child(match (is_won(run), is_lost) {
        (true, _) => "gold",
        (_, true) => "slate",
        _ => "red",
    });
    root.optional("dusk").show(is_lost);
    let has_dawned = is_won(run) && is_survival;
    root.optional("dawn").show_with(has_dawned.then_some(menu.ctx.screen_age), |scene, age| {
        dawn::fill(scene, assets, menu.ctx, dawn::SECONDS + age)
    });
    assets.show_ending(root.optional("ending"), has_dawned, run);
    fill_bosses(root.optional("bosses"), is_survival && !has_dawned, assets, run);
    fill_hero(menu);
    assets.show_killer(root.optional("killer"), run);
}

fn heading(menu: &MenuBuilder) -> String {
    let (assets, text, run) = (menu.assets, &menu.assets.text, menu.ctx.run);
    let loss = run.trial().and_then(|trial| trial.loss);
    match run.outcome() {
        _ if loss == Some(TrialLoss::TotemFell) => text.get("results-totem-fell"),
        _ if loss == Some(TrialLoss::OutOfTime) => text.get("results-out-of-time"),
        _ if is_won(run) => text.get("results-victory"),
        Outcome::Running if menu.ctx.user.finish.is_some() => text.get("results-ended"),
        Outcome::Running => text.get("results-heading"),
        _ => assets.cause_of_death(run),
    }
}

/// Only a winner gets the rays and the wreath. A dead hero is shown fallen, or greyed out if there
/// is no such picture.
fn fill_hero(menu: &MenuBuilder) {
    let (root, assets, run) = (menu.root, menu.assets, menu.ctx.run);
    let fallen = || match run.outfit().filter(|it| it.figure.is_some()) {
        Some(outfit) => assets.icons.of(&outfit.fallen_figure),
        None => assets.icons.fallen_figure(run.content().heroes.name(run.hero().kind)),
    };
    let fallen = run.hero().is_dead().then(fallen).flatten();
    if fallen.is_some() {
        root.child("figure").set_icon(fallen);
        root.child("portrait").show(false);
    } else {
        assets.show_hero(root, run.hero().kind, run.outfit(), run.content());
    }
    let is_greyed = run.outcome() == Outcome::Dead && fallen.is_none();
    for picture in ["figure", "portrait"] {
        root.child(picture).set_tint(if is_greyed { SILHOUETTE } else { Color::WHITE });
    }
    for ornament in ["rays", "sparkles", "wreath"] {
        root.child(ornament).show(is_won(run));
    }
}

/// Shows the arena's bosses in their order. One whose time never came is only a shape.
fn fill_bosses(panel: Widget, is_wanted: bool, assets: &UiAssets, run: &Run) {
    let content = run.content();
    let here = content.monsters.iter().filter(|(_, it)| it.spawn.arenas.allows(&run.arena().id));
    let mut bosses = Vec::from_iter(here.filter_map(|(id, it)| {
        Some((ticks(it.boss.as_ref()?.appears), &it.icon, run.tally().kills(id) > 0))
    }));
    bosses.sort_by_key(|it| it.0);
    let beaten = bosses.iter().filter(|it| it.2).count();
    let counts = [("have", beaten.into()), ("all", bosses.len().into())];
    panel.show(is_wanted && !bosses.is_empty());
    panel.child("beaten_count").set_text(assets.text.with("results-bosses-beaten", &counts));
    // If there are too many for the row, it ends with the first that still stands.
    let row = panel.child("boss_row");
    let first = (beaten + 1).min(bosses.len()).saturating_sub(row.items().count());
    row.list(&bosses[first..], |boss, &(appears, icon, is_beaten)| {
        let is_known = is_beaten || appears <= run.now();
        boss.child("boss_icon").set_icon(assets.icons.of(icon));
        boss.child("boss_icon").set_tint(if is_known { Color::WHITE } else { UNSEEN });
        boss.child("beaten").show(is_beaten);
        boss.child("hour").set_text(assets.text.clock(appears));
    });
}
