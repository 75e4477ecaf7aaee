//! The HUD's tray of perks, which shows what each is doing.

use crate::ui::{
    UiAssets, UiContext,
    colours::SILHOUETTE,
    widgets::{motion, perks, widget::Widget},
};
use fyrox::core::color::Color;
use gv_rules::{
    content::Owner,
    run::{Event, PerkStatus, Run},
};

/// A perk pulses at most once in so many seconds, however often it acts.
const PULSE_PERIOD: f32 = 1.0;

/// The perks that have just acted, each with the seconds since then.
#[derive(Default)]
pub(in crate::ui) struct Pulses(Vec<(Owner, f32)>);

impl Pulses {
    pub(in crate::ui) fn update(&mut self, ctx: &UiContext) {
        self.0.retain_mut(|(_, age)| {
            *age += ctx.seconds;
            *age < PULSE_PERIOD
        });
        for event in ctx.events {
            let owner = match *event {
                Event::Fire { source, .. } => source.owner,
                Event::BonusHit { owner, .. } | Event::Revive { owner } => owner,
                _ => continue,
            };
            if self.age(owner).is_none() {
                self.0.push((owner, 0.0));
            }
        }
    }

    fn age(&self, owner: Owner) -> Option<f32> {
        self.0.iter().find(|(other, _)| *other == owner).map(|(_, age)| *age)
    }
}

pub(super) fn fill(tray: Widget, pulses: &Pulses, assets: &UiAssets, run: &Run) {
    let (content, hero) = (run.content(), Owner::Hero(run.hero().kind));
    // A rule that never changes would only repeat the portrait.
    let rule = hero.modifiers(content).iter().any(|it| it.varies()).then_some(hero);
    perks::fill(tray, rule.into_iter().chain(perks::gained(run)), assets, run, |tile, perk| {
        let PerkStatus { is_active, count, stock, recharge, is_spent } = run.perk_status(perk);
        motion::pulse(
            tile.child("icon"),
            tile.child("flash"),
            pulses.age(perk).unwrap_or(PULSE_PERIOD),
        );
        tile.child("active").show(is_active);
        tile.child("icon").set_tint(if is_spent { SILHOUETTE } else { Color::WHITE });
        let wait = recharge.map(|(left, period)| left as f32 / period.max(1) as f32);
        tile.child("wait")
            .show_with(if is_spent { Some(1.0) } else { wait }, Widget::set_height_fraction);
        let count = count.map(|it| it as u32).filter(|it| *it > 0);
        tile.child("count").show_with(stock.map(|(left, _)| left).or(count), |label, number| {
            label.set_text_cached(number, |number| assets.text.number(number.into()))
        });
    });
}
