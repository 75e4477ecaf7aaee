//! Draws the merchants and the other characters.

use crate::{
    draw_list::{DecalStyle, Layer, ModelInstance, Shading},
    palette::GOLD,
    view::{context::ViewContext, effects::particles::Emitter},
};
use glam::Vec2;
use gv_resources::models::StockModel;
use gv_rules::{
    content::Look,
    geometry::Shape,
    run::{CHARACTER_REACH, Event},
};

/// The radius of the plain shape of a character who has no model, in metres.
const RADIUS: f32 = 0.6;
const STOCK_SCALE: f32 = 1.1;
/// The radians by which a character leans back.
const LEAN: f32 = 0.3;

pub(crate) fn draw(ctx: &mut ViewContext) {
    let (run, characters) = (ctx.run, &ctx.run.content().characters);
    let merchant = run.merchant_character().map(|id| &characters[id].look);
    run.merchants().iter().for_each(|it| draw_one(it.position, merchant, ctx));
    run.characters().for_each(|it| draw_one(it.position, Some(&characters[it.kind].look), ctx));
    for event in ctx.events {
        if let Event::ContractSign { .. } | Event::ContractEnd { is_kept: true, .. } = event {
            let place = ctx.relief.above(ctx.hero_position(), 1.0);
            ctx.particles.emit(Emitter::STARS.at_speed(5.0, 7.0), place, GOLD, 16);
        }
    }
}

/// A nameless merchant has no look, and is the stock model.
fn draw_one(centre: Vec2, look: Option<&Look>, ctx: &mut ViewContext) {
    let stock =
        (StockModel::Merchant as usize, ctx.models.stock(StockModel::Merchant), STOCK_SCALE);
    let (model_index, model, scale) = look.map_or(stock, |look| ctx.models.of(look, RADIUS));
    let instance = ModelInstance::new(ctx.relief.above(centre, 0.0), scale)
        .leaning(LEAN)
        .posed(model.looped("idle", ctx.time))
        .with_shading(Shading::Elite);
    let instance = look.map_or(instance, |look| instance.with_look(look));
    ctx.draw_list.model(Layer::ShadowCaster, model_index, instance);
    ctx.draw_list.blob_shadow(centre, RADIUS * 1.3);
    ctx.draw_list.point_light(centre, 5.0, GOLD, 0.7);
    let ring = Shape::Circle { centre, radius: CHARACTER_REACH };
    ctx.draw_list.decal(ring, DecalStyle::Ring, GOLD, 1.0, 1.0);
}
