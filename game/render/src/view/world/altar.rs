//! Draws altars, whose runes light up before a boss rises and stay lit while it lives.

use crate::{
    draw_list::{DecalStyle, Layer, ModelInstance},
    maths::ramp,
    palette::{OMEN, PALE},
    view::{
        context::ViewContext,
        effects::{particles::Emitter, timed::TimedEffects},
    },
};
use glam::{Quat, Vec2, Vec3};
use gv_resources::models::StockModel;
use gv_rules::{content::Colour, geometry::Shape, run::Event};

/// An altar's radius, and the height of its column of light, in metres.
const RADIUS: f32 = 4.5;
const COLUMN_HEIGHT: f32 = 18.0;
const DARK_GROUND: Vec3 = Vec3::new(0.1, 0.0, 0.2);

/// How long the waves that announce a finale cross the ground, in seconds.
const FINALE_SECONDS: f32 = 3.6;

#[derive(Default)]
pub(crate) struct AltarViews {
    /// A view for each altar, in the arena's order.
    views: Vec<AltarView>,
    /// The altar of a final boss that is being announced.
    finale: TimedEffects<Vec2>,
}

impl AltarViews {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        let altars = &ctx.run.arena().altars;
        self.views.resize_with(altars.len(), AltarView::default);
        self.views.iter_mut().zip(altars).for_each(|(view, &centre)| view.draw(centre, ctx));
        if ctx.events.iter().any(|event| matches!(event, Event::Finale { .. })) {
            self.finale.add(ctx.run.waking_altars().last().unwrap_or(ctx.hero_position()));
        }
        self.finale.draw(ctx, draw_finale);
    }
}

/// Draws three waves that roll over the hero from the altar's direction, however far away it is.
fn draw_finale(&altar: &Vec2, age: f32, ctx: &mut ViewContext) -> bool {
    const REACH: f32 = 20.0;
    let centre = ctx.hero_position().move_towards(altar, REACH);
    for delay in [0.0, 0.25, 0.5] {
        let passed = (2.0 * (age / FINALE_SECONDS - delay)).clamp(0.0, 1.0);
        if passed > 0.0 && passed < 1.0 {
            let wave = Shape::Circle { centre, radius: 2.5 * REACH };
            // A ripple slows down as it spreads, and this undoes that.
            let progress = 1.0 - (1.0 - 0.85 * passed).powf(0.25);
            ctx.draw_list.decal(wave, DecalStyle::Ripple, OMEN, ramp(1.0, 0.85, passed), progress);
        }
    }
    age < FINALE_SECONDS
}

#[derive(Default)]
struct AltarView {
    /// How brightly the runes are lit, from 0 to 1.
    activation: f32,
}

impl AltarView {
    fn draw(&mut self, centre: Vec2, ctx: &mut ViewContext) {
        let is_waking = ctx.run.waking_altars().any(|altar| altar == centre);
        let is_held = ctx.run.bosses().any(|boss| {
            boss.boss_state.as_ref().is_some_and(|boss_state| boss_state.altar == centre)
        });
        let change = if is_waking || is_held { ctx.clock.seconds } else { -ctx.clock.seconds };
        self.activation = (self.activation + change).clamp(0.0, 1.0);
        if !ctx.camera.sees(centre, RADIUS, COLUMN_HEIGHT) {
            return;
        }
        let (activation, colour) = (self.activation, PALE * Vec3::new(0.5, 1.0, 1.0));
        let light_level = (0.15 + 0.45 * ctx.light.darkness).max(activation);
        // It lies along the slope, or its uphill side would be buried.
        let instance = ModelInstance::new(ctx.relief.above(centre, 0.0), 1.0)
            .rotated(Quat::from_rotation_arc(Vec3::Y, ctx.relief.normal(centre)))
            .tinted(Colour([0.72 + 0.2 * activation; 3]))
            .with_emission(light_level);
        ctx.draw_list.model(Layer::ShadowCaster, StockModel::Altar as usize, instance);
        ctx.draw_list.point_light(centre, RADIUS * 1.7, colour, 0.45 * light_level);
        if is_waking {
            draw_boss_warning(centre, activation, ctx);
        }
    }
}

/// Draws the warning that a boss is about to rise: dark ground, a circle of runes, an inward ripple
/// and a column of light.
fn draw_boss_warning(centre: Vec2, activation: f32, ctx: &mut ViewContext) {
    let circle = |radii: f32| Shape::Circle { centre, radius: RADIUS * radii };
    let (strength, beat) =
        (activation * (0.8 + 0.08 * (ctx.time * 5.0).sin()), (ctx.time * 0.6).fract());
    ctx.draw_list.decal(circle(2.4), DecalStyle::Pool, DARK_GROUND, activation, 0.0);
    ctx.draw_list.decal(circle(1.45), DecalStyle::Runes, OMEN * 1.2, activation, 0.2);
    ctx.draw_list.decal(
        circle(1.9),
        DecalStyle::Ripple,
        OMEN,
        activation * ramp(1.0, 0.8, beat),
        1.0 - beat,
    );
    ctx.draw_list.column(centre + Vec2::Y * 1.5, 2.2, OMEN, strength);
    ctx.draw_list.point_light(centre, RADIUS * 2.6, OMEN, strength);
    let stars = ctx.particles.round_randomly(16.0 * ctx.clock.seconds);
    ctx.particles.emit(
        Emitter::STARS.at_speed(11.0, 20.0),
        ctx.relief.above(centre, 1.2),
        OMEN * 1.2,
        stars,
    );
}
