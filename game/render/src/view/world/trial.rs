//! Draws a trial's totem, and the places that the trial asks the hero to reach.

use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Sprite},
    palette::{DANGER, GOLD, PALE},
    view::{
        actors::{deaths::DUST, flashes::Flash, horde},
        context::ViewContext,
        effects::particles::Emitter,
    },
};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::Look,
    geometry::Shape,
    run::{Event, Totem},
};

const GOAL: Vec3 = Vec3::new(0.45, 1.0, 0.8);
/// The duration of the totem's hit flash, in seconds.
const FLASH_SECONDS: f32 = 0.2;

#[derive(Default)]
pub(crate) struct TrialView {
    hurt: Flash,
    seconds_fallen: f32,
}

impl TrialView {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        let Some(trial) = ctx.run.trial() else { return };
        self.hurt.advance(ctx.clock.real_seconds);
        ctx.events.iter().for_each(|event| self.handle_event(event, ctx));
        if let Some((totem, definition)) = trial.totem {
            self.draw_totem(totem, &definition.look, ctx);
        }
        for (centre, radius) in trial.objectives.iter().filter_map(|it| it.place.zip(it.radius)) {
            draw_goal(centre, radius, ctx);
        }
    }

    fn handle_event(&mut self, event: &Event, ctx: &mut ViewContext) {
        match *event {
            Event::TotemHit { position, .. } => {
                ctx.particles.emit_throttled(
                    Emitter::CHUNKS,
                    ctx.relief.above(position, 1.5),
                    DUST * 0.7,
                    4.0,
                );
                if ctx.accessibility.flashes {
                    self.hurt.trigger();
                }
            }
            Event::TotemFall { position } => {
                ctx.particles.emit(
                    Emitter::PUFFS.scaled(2.0),
                    ctx.relief.above(position, 0.6),
                    DUST,
                    14,
                );
            }
            Event::ObjectiveEnd { is_done: true, .. } => {
                let place = ctx.relief.above(ctx.hero_position(), 1.0);
                ctx.particles.emit(Emitter::STARS.at_speed(11.0, 14.0), place, GOLD * 1.3, 24);
            }
            _ => {}
        }
    }

    fn draw_totem(&mut self, totem: &Totem, look: &Look, ctx: &mut ViewContext) {
        let (model_index, model, scale) = ctx.models.of(look, totem.radius);
        let (centre, is_standing) = (totem.position, totem.is_standing());
        self.seconds_fallen =
            if is_standing { 0.0 } else { self.seconds_fallen + ctx.clock.seconds };
        let flinch = totem.last_hit.map(|tick| ctx.since(tick) / model.seconds("hit"));
        let pose = match flinch {
            _ if !is_standing => model.pose("death", self.seconds_fallen / model.seconds("death")),
            Some(share @ ..1.0) => model.pose("hit", share),
            _ => model.looped("idle", ctx.time),
        };
        let instance = ModelInstance::new(ctx.relief.above(centre, 0.0), scale)
            .posed(pose)
            .with_look(look)
            .with_fill_light(0.85)
            .with_emission(f32::from(is_standing))
            .recoloured(DANGER, 0.5 * self.hurt.strength(FLASH_SECONDS));
        ctx.draw_list.model(Layer::ShadowCaster, model_index, instance);
        ctx.draw_list.blob_shadow(centre, totem.radius * 2.0);
        if is_standing {
            let share = totem.hp / totem.max_hp;
            let ring = Shape::Circle { centre, radius: totem.radius + 0.7 };
            ctx.draw_list.decal(ring, DecalStyle::Ring, PALE, 1.0, share);
            ctx.draw_list.point_light(centre, totem.radius + 5.0, PALE, 0.6);
            let top = ctx.relief.above(centre, model.height * scale) + ctx.camera.up() * 0.7;
            horde::draw_hp_bar(top, 1.2, share, GOAL, ctx);
        }
    }
}

/// Draws a goal as a circle of its true size, under a column of light and a bobbing arrow.
fn draw_goal(centre: Vec2, radius: f32, ctx: &mut ViewContext) {
    let circle = Shape::Circle { centre, radius };
    ctx.draw_list.decal(circle, DecalStyle::Runes, GOAL * 1.2, 1.0, 0.3);
    ctx.draw_list.decal(circle, DecalStyle::Ripple, GOAL, 0.8, (ctx.time * 0.7).fract());
    ctx.draw_list.point_light(centre, radius + 3.0, GOAL, 0.9);
    ctx.draw_list.trail(
        ctx.relief.above(centre, 0.8),
        ctx.relief.above(centre, 12.0),
        0.8,
        GOAL,
        0.5,
    );
    let tip = ctx.relief.above(centre, 2.6 + 0.3 * (ctx.time * 4.0).sin());
    ctx.draw_list.overlay_billboards.push(Billboard::new(Sprite::Chevron, tip, 0.75, GOAL));
}
