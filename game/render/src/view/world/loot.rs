//! Draws pots and dropped items.

use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Sprite},
    maths::ramp,
    palette::GOLD,
    view::{context::ViewContext, effects::particles::Emitter},
};
use glam::{Quat, Vec2, Vec3};
use gv_resources::models::StockModel;
use gv_rules::{geometry::Shape, run::Event};

/// The duration of a dropped item's hop, in seconds.
const HOP_SECONDS: f32 = 0.35;

pub(crate) fn draw(ctx: &mut ViewContext) {
    let run = ctx.run;
    for &pot in run.pots() {
        ctx.draw_list.model(
            Layer::ShadowCaster,
            StockModel::Pot as usize,
            ModelInstance::new(ctx.relief.above(pot, 0.0), 1.1).with_fill_light(0.5),
        );
        ctx.draw_list.blob_shadow(pot, 0.7);
    }
    for drop in run.drops() {
        let item = &run.content().items[drop.item];
        let (model_index, model, scale) = ctx.models.of(&item.look, 0.3);
        let hop = (ctx.since(drop.dropped) / HOP_SECONDS).min(1.0);
        let height = 6.0 * hop * (1.0 - hop) + 0.2 + 0.1 * (ctx.time * 4.0).sin();
        let instance = ModelInstance::new(
            ctx.relief.above(drop.position, height),
            scale * ramp(0.0, 0.5, hop),
        )
        .with_altitude(height)
        .rotated(Quat::from_rotation_y(ctx.time))
        .posed(model.looped("idle", ctx.time))
        .with_look(&item.look)
        .with_fill_light(1.0);
        if item.offers_mutation {
            draw_prize(model_index, instance, drop.position, ctx);
            continue;
        }
        ctx.draw_list.model(Layer::ShadowCaster, model_index, instance);
        ctx.draw_list.trail(
            ctx.relief.above(drop.position, 0.6),
            ctx.relief.above(drop.position, 5.0),
            0.35,
            GOLD,
            0.5,
        );
        ctx.draw_list.point_light(drop.position, 3.0, GOLD, 0.7);
        ctx.draw_list.decal(
            Shape::Circle { centre: drop.position, radius: 1.3 },
            DecalStyle::Pool,
            GOLD,
            0.9,
            0.0,
        );
    }
    for event in ctx.events {
        match *event {
            Event::PotBreak { position } => ctx.particles.emit(
                Emitter::CHUNKS.scaled(1.3),
                ctx.relief.above(position, 0.5),
                Vec3::new(0.8, 0.55, 0.36),
                12,
            ),
            Event::ItemUse { item } => {
                let (count, speed) =
                    if run.content().items[item].clears_screen { (120, 60.0) } else { (14, 8.0) };
                let place = ctx.relief.above(ctx.hero_position(), 1.0);
                ctx.particles.emit(Emitter::SPARKS.at_speed(speed, 8.0), place, GOLD, count);
            }
            _ => {}
        }
    }
}

/// Draws an item that is worth crossing a crowd for: outlined, under a column of light and an arrow.
fn draw_prize(model_index: usize, instance: ModelInstance, centre: Vec2, ctx: &mut ViewContext) {
    let outline = GOLD.lerp(Vec3::ONE, 0.6);
    ctx.draw_list.outline(Layer::Outline, model_index, instance, outline, 0.07);
    ctx.draw_list.model(Layer::Outlined, model_index, instance.with_rim_light(GOLD, 0.6));
    ctx.draw_list.decal(Shape::Circle { centre, radius: 3.4 }, DecalStyle::Rays, GOLD, 1.0, 0.2);
    ctx.draw_list.column(centre, 0.7, GOLD, 0.6);
    ctx.draw_list.point_light(centre, 5.0, GOLD, 0.9);
    let arrow =
        ctx.relief.above(centre, 1.5) + ctx.camera.up() * (1.3 + 0.15 * (ctx.time * 4.0).sin());
    ctx.draw_list.overlay_billboards.push(Billboard::new(Sprite::Chevron, arrow, 0.5, GOLD));
    let stars = ctx.particles.round_randomly(6.0 * ctx.clock.seconds);
    ctx.particles.emit(
        Emitter::STARS.at_speed(4.0, 9.0),
        ctx.relief.above(centre, 0.8),
        GOLD * 1.3,
        stars,
    );
}
