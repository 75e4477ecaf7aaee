//! Stages the hero's death: the body is thrown onto open ground, and its spirit rises in a shaft of light.

use crate::{
    draw_list::{DecalStyle, Layer, ModelInstance},
    maths::ramp,
    palette::PALE,
    view::{context::ViewContext, effects::particles::Emitter},
};
use glam::{Vec2, Vec3};
use gv_resources::models::Model;
use gv_rules::{
    geometry::Shape,
    geometry::sunflower,
    run::{DamageCause, Monster, Run},
};

/// The metres of open ground that a body needs all round, not to lie on a wall or a prop.
const WANTED_ROOM: f32 = 3.0;
/// The number of places to which it may be thrown, and the metres between them.
const PLACES: u32 = 60;
const PLACE_SPACING: f32 = 0.9;
const THROW_SECONDS: f32 = 0.45;

#[derive(Clone, Copy, Default)]
pub(crate) struct Fall {
    /// How long the hero has been dead.
    pub(crate) seconds: f32,
    /// The way from where the hero died to where the body comes to rest.
    throw: Vec2,
    /// The serial of the nearest monster of the kind that killed the hero.
    pub(super) killer: Option<u32>,
}

impl Fall {
    pub(crate) fn advance(&mut self, run: &Run, seconds: f32) {
        if !run.hero().is_dead() {
            return *self = Self::default();
        }
        if self.seconds == 0.0 {
            self.throw = resting_place(run) - run.hero().position;
            self.killer = killer(run);
        }
        self.seconds += seconds;
    }

    /// Returns how far the body has been thrown by now.
    #[inline]
    pub(crate) fn offset(self) -> Vec2 {
        let left = (1.0 - self.seconds / THROW_SECONDS).max(0.0);
        self.throw * (1.0 - left * left)
    }
}

fn killer(run: &Run) -> Option<u32> {
    let Some(DamageCause::Monster(kind)) = run.hero().last_damage_cause else { return None };
    let distance = |it: &Monster| it.position.distance_squared(run.hero().position);
    let suspects = run.monsters().iter().filter(|it| it.kind == kind);
    suspects.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|it| it.serial)
}

fn resting_place(run: &Run) -> Vec2 {
    let hero = run.hero().position;
    let props = run.standing_props().map(|it| (it.position, it.radius));
    let bosses = run.bosses().map(|it| (it.position, it.radius + 1.0));
    let sites = run.sites().iter().map(|it| (it.position, run.content().sites[it.kind].radius));
    let near =
        Vec::from_iter(props.chain(bosses).chain(sites).filter(|it| it.0.distance(hero) < 12.0));
    let cost = |place: Vec2| {
        let walls = run.terrain_map().map_or(WANTED_ROOM, |map| map.room(place));
        let room = near.iter().map(|it| it.0.distance(place) - it.1).fold(walls, f32::min);
        0.15 * place.distance(hero) - room.min(WANTED_ROOM)
    };
    let places = (0..PLACES).map(|nth| hero + sunflower(nth, PLACE_SPACING)).chain([hero]);
    places.min_by(|a, b| cost(*a).total_cmp(&cost(*b))).unwrap_or(hero)
}

/// Draws the spirit and its light over a body that lies about `middle`.
pub(super) fn draw_spirit(
    (model_index, model, scale): (usize, &Model, f32),
    middle: Vec2,
    ctx: &mut ViewContext,
) {
    let risen = ramp(0.3, 1.3, ctx.fall.seconds);
    let height = 0.6 + 1.3 * risen + 0.15 * (2.0 * ctx.time).sin();
    let spirit = ModelInstance::new(ctx.relief.above(middle, height), scale * (0.5 + 0.35 * risen))
        .leaning(0.6)
        .posed(model.looped("idle", ctx.time))
        .with_spirit_shading(PALE)
        .recoloured(PALE, 0.99);
    ctx.draw_list.model(Layer::Ghost, model_index, spirit.with_opacity(0.8 * risen));
    let rays = Shape::Circle { centre: middle, radius: 6.0 };
    ctx.draw_list.decal(rays, DecalStyle::Rays, PALE, 0.6 * risen, 0.3);
    ctx.draw_list.column(middle - Vec2::Y, 1.9, PALE, 0.4 * risen);
    let stars = ctx.particles.round_randomly(10.0 * risen * ctx.clock.seconds);
    let place = ctx.relief.above(middle, 0.0) + Vec3::Y * height;
    ctx.particles.emit(Emitter::STARS.at_speed(7.0, 8.0), place, PALE * 1.2, stars);
}
