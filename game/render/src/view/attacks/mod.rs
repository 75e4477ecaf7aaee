//! Draws the hero's attacks. What is drawn follows from each attack's delivery and look, never from
//! what owns it.

mod allies;
mod area;
mod beams;
mod burst;
mod indicators;
mod mine;
mod shot;

use super::{
    context::ViewContext,
    effects::{particles::Emitter, timed::TimedEffects},
};
use crate::palette::GOLD;
use allies::Allies;
use glam::{Vec2, Vec3};
use gv_rules::{
    content::{Delivery, Grade, Owner},
    geometry::Shape,
    run::{AttackSource, Event},
};

/// The height at which projectiles fly, in metres.
const FLIGHT_HEIGHT: f32 = 0.8;

/// Emits particles for a player effect. They are fewer and fainter when such effects are faded.
fn emit_player_particles(
    emitter: Emitter,
    place: Vec3,
    colour: Vec3,
    count: f32,
    ctx: &mut ViewContext,
) {
    let opacity = ctx.accessibility.effect_opacity;
    ctx.particles.emit_throttled(
        emitter.with_opacity(opacity),
        place,
        colour,
        count * ctx.glare_scale,
    );
}

/// Emits gold stars from a combo's attacks, to tell them from those of its ingredients.
fn emit_combo_stars(
    source: AttackSource,
    place: Vec3,
    speed: f32,
    count: f32,
    ctx: &mut ViewContext,
) {
    let content = ctx.run.content();
    if source.owner.artifact(content).is_some_and(|it| content.artifacts[it].grade == Grade::Combo)
    {
        emit_player_particles(
            Emitter::STARS.scaled(0.7).at_speed(speed, 3.0),
            place,
            GOLD * 1.2,
            count * ctx.glare_scale.powi(2),
            ctx,
        );
    }
}

#[derive(Default)]
pub(super) struct AttackViews {
    /// Each owner has its own lists, so that a busy one can't crowd out another's effects.
    owners: Vec<(Owner, OwnerView)>,
    allies: Allies,
}

impl AttackViews {
    pub(super) fn draw(&mut self, ctx: &mut ViewContext) {
        ctx.with_player_effects(|ctx| {
            ctx.events.iter().for_each(|event| self.handle_event(event, ctx));
            self.owners.iter_mut().for_each(|(_, view)| view.draw(ctx));
            self.allies.draw(ctx);
            let run = ctx.run;
            if !run.is_over() {
                run.shots().iter().for_each(|shot| shot::draw(shot, ctx));
                run.artifacts().iter().for_each(|owned| indicators::draw_gauge(owned, ctx));
                indicators::draw_status_effects(ctx);
            }
        });
    }

    fn handle_event(&mut self, event: &Event, ctx: &mut ViewContext) {
        match *event {
            Event::Burst { source, shape } => {
                burst::begin(source, shape, ctx);
                self.of(source.owner).bursts.add((source, shape));
            }
            Event::Fire { source, position } => {
                let (attack, view) = (source.attack(ctx.run.content()), self.of(source.owner));
                if attack.look.spirit.is_some() {
                    view.spirits.add((source, position));
                }
                if matches!(attack.delivery, Delivery::Hero) && view.boons.len() == 0 {
                    view.boons.add(attack.look.colour.0.into());
                }
            }
            _ => {}
        }
    }

    fn of(&mut self, owner: Owner) -> &mut OwnerView {
        let index =
            self.owners.iter().position(|(known, _)| *known == owner).unwrap_or_else(|| {
                self.owners.push((owner, OwnerView::default()));
                self.owners.len() - 1
            });
        &mut self.owners[index].1
    }
}

#[derive(Default)]
struct OwnerView {
    bursts: TimedEffects<(AttackSource, Shape)>,
    spirits: TimedEffects<(AttackSource, Vec2)>,
    /// The colour of an attack that was for the hero. Only one shows at a time.
    boons: TimedEffects<Vec3>,
}

impl OwnerView {
    fn draw(&mut self, ctx: &mut ViewContext) {
        self.bursts.draw(ctx, burst::draw);
        self.spirits.draw(ctx, indicators::draw_spirit);
        self.boons.draw(ctx, indicators::draw_boon);
    }
}
