//! Draws the merchants and the other characters.

use crate::{
    draw_list::{DecalStyle, Layer, ModelInstance, Shading},
    maths::ramp,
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

/// How long a merchant waits for the body of its boss to go, and then takes to grow, in seconds.
const ARRIVAL_DELAY: f32 = 1.9;
const ARRIVAL_SECONDS: f32 = 0.3;

/// The place of each merchant, with the time at which it came. There is no list before the first frame.
#[derive(Default)]
pub(crate) struct CharacterViews(Option<Vec<(Vec2, f32)>>);

impl CharacterViews {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        let (run, characters) = (ctx.run, &ctx.run.content().characters);
        let came = |place: Vec2| match &self.0 {
            Some(known) => known.iter().find(|it| it.0 == place).map_or(ctx.time, |it| it.1),
            None => f32::MIN,
        };
        let merchants =
            Vec::from_iter(run.merchants().iter().map(|it| (it.position, came(it.position))));
        let look = run.merchant_character().map(|id| &characters[id].look);
        for &(place, came) in self.0.insert(merchants).iter() {
            let size = ramp(0.0, ARRIVAL_SECONDS, ctx.time - came - ARRIVAL_DELAY);
            if size > 0.0 && ctx.victory.is_none() {
                draw_one(place, look, size, ctx);
            }
        }
        run.characters()
            .for_each(|it| draw_one(it.position, Some(&characters[it.kind].look), 1.0, ctx));
        draw_contracts(ctx);
    }
}

fn draw_contracts(ctx: &mut ViewContext) {
    for event in ctx.events {
        if let Event::ContractSign { .. } | Event::ContractEnd { is_kept: true, .. } = event {
            let place = ctx.relief.above(ctx.hero_position(), 1.0);
            ctx.particles.emit(Emitter::STARS.at_speed(5.0, 7.0), place, GOLD, 16);
        }
    }
}

/// A nameless merchant has no look, and is the stock model.
fn draw_one(centre: Vec2, look: Option<&Look>, size: f32, ctx: &mut ViewContext) {
    let stock =
        (StockModel::Merchant as usize, ctx.models.stock(StockModel::Merchant), STOCK_SCALE);
    let (model_index, model, scale) = look.map_or(stock, |look| ctx.models.of(look, RADIUS));
    let instance = ModelInstance::new(ctx.relief.above(centre, 0.0), scale * size)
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
