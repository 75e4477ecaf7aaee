//! Draws the hero's HP, mana and Focus at the hero's feet, where the player's eyes are.

use crate::{
    draw_list::{Billboard, Sprite},
    frame_input::Viewpoint,
    palette::PALE,
    view::context::ViewContext,
};
use glam::Vec3;
use std::f32::consts::TAU;

/// The colours of the HUD's own bars.
const HEALTH: Vec3 = Vec3::new(1.0, 0.3, 0.42);
const MANA: Vec3 = Vec3::new(0.3, 0.62, 1.0);
/// The beats of the low HP warning in a second, which are fewer than would count as flashing.
const BEAT_RATE: f32 = 1.4;
/// The half width of the bars, and their distances below the feet, in metres at the usual zoom.
const HALF_WIDTH: f32 = 0.72;
const HEALTH_DROP: f32 = 0.72;
const MANA_DROP: f32 = 0.96;
const FOCUS_DROP: f32 = 1.24;
/// The share of the bar by which the mark of lost HP shrinks in a second.
const LOSS_RATE: f32 = 0.3;
/// With more dodges than this in a full bar, the mana is not cut into pieces.
const MAX_PIECES: f32 = 9.0;
const MAX_PIPS: u32 = 12;

/// Returns the strength of the low HP warning, from 0 to 1. It is steady if flashes are off.
pub(super) fn warning(ctx: &ViewContext) -> f32 {
    match (ctx.run.hero().is_low(), ctx.accessibility.flashes) {
        (false, _) => 0.0,
        (true, false) => 0.7,
        (true, true) => 0.5 + 0.5 * (ctx.real_time * BEAT_RATE * TAU).sin(),
    }
}

#[derive(Default)]
pub(crate) struct VitalsView {
    /// The share of HP a moment ago. The bar shows what was lost since then in white.
    earlier_share: f32,
}

impl VitalsView {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        let (run, hero) = (ctx.run, ctx.run.hero());
        let share = (hero.hp / hero.stats.max_hp).clamp(0.0, 1.0);
        self.earlier_share = (self.earlier_share - LOSS_RATE * ctx.clock.seconds).max(share);
        if ctx.is_fight_over() || ctx.viewpoint == Viewpoint::Title {
            return;
        }
        // They keep their size on the screen as the camera widens.
        let (unit, beat) = (ctx.camera.zoom(), warning(ctx));
        let feet = ctx.relief.above(ctx.hero_position(), 0.0);
        let (right, down) = (ctx.camera.right() * unit, -ctx.camera.up() * unit);
        let bar = |drop: f32, [from, to]: [f32; 2], radius: f32, colour| {
            let at = |share: f32| feet + down * drop + right * HALF_WIDTH * (2.0 * share - 1.0);
            Billboard::new(Sprite::Bar, at(to), radius * unit, colour).stretched_to(at(from))
        };
        let mut parts = Vec::new();

        let max_mana = hero.stats.max_mana.max(1.0);
        let piece = (hero.stats.dodge_cost / max_mana).min(1.0);
        let piece = if piece * MAX_PIECES < 1.0 { 1.0 } else { piece };
        let colour = if hero.can_dodge(run.now(), run.content()) { MANA } else { MANA * 0.55 };
        let level = hero.mana / max_mana;
        parts.push(bar(MANA_DROP, [0.0, 1.0], 0.13, colour).with_levels(level, level));
        for notch in (1..).map(|nth| nth as f32 * piece).take_while(|it| *it < 0.97) {
            let place = feet + down * MANA_DROP + right * (HALF_WIDTH + 0.08) * (2.0 * notch - 1.0);
            let mark = Billboard::new(Sprite::Bar, place - down * 0.06, 0.03 * unit, Vec3::ZERO);
            parts.push(mark.stretched_to(place + down * 0.06).with_levels(1.0, 1.0));
        }

        let colour = HEALTH.lerp(Vec3::new(1.3, 0.75, 0.7), beat);
        let health = bar(HEALTH_DROP, [0.0, 1.0], 0.17 + 0.05 * beat, colour);
        parts.push(health.with_levels(share, self.earlier_share));
        if hero.shield > 0.0 {
            let length = (hero.shield / hero.stats.max_hp).min(1.0);
            parts.push(bar(HEALTH_DROP - 0.17, [0.0, length], 0.09, PALE).with_levels(1.0, 1.0));
        }

        let pips = hero.focus.stacks.min(MAX_PIPS);
        let is_full = hero.focus.stacks >= hero.most_focus(run.content());
        let (colour, step) = (if is_full { Vec3::splat(1.2) } else { PALE }, 2.2 / pips as f32);
        for nth in 0..pips {
            let aside = (nth as f32 - (pips - 1) as f32 / 2.0) * step.min(0.3);
            let place = feet + down * FOCUS_DROP + right * aside;
            parts.push(Billboard::new(Sprite::Diamond, place, 0.19 * unit, colour));
        }
        ctx.draw_list.vitals.extend(parts);
    }
}
