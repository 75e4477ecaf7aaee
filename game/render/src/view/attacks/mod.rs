//! Draws the hero's attacks. What is drawn follows from each attack's delivery and look, never from
//! what owns it.

mod allies;
mod area;
mod beams;
mod burst;
mod burst_budget;
mod element;
mod impacts;
mod indicators;
mod mine;
mod shot;

use super::{
    actors::displacement,
    context::ViewContext,
    effects::{particles::Emitter, timed::TimedEffects},
};
use crate::palette::GOLD;
use allies::Allies;
use area::ShownAreas;
use burst_budget::Bursts;
use fyrox::fxhash::FxHashMap;
use glam::{FloatExt, Vec2, Vec3};
use gv_rules::{
    content::{Delivery, Grade, Owner},
    run::{AttackSource, Event, HitCause},
};
use impacts::Impacts;

/// The height at which projectiles fly, in metres.
const FLIGHT_HEIGHT: f32 = 0.8;
/// A full build would bury the hero in spirits, so only this many show at a time, and each then
/// rests for this many seconds.
const MAX_SPIRITS: usize = 2;
const SPIRIT_REST: f32 = 4.0;
/// The shots in view that one attack shows as models, which are its oldest. A swarm of small models
/// would pass for monsters or for loot.
const MAX_MODELS: usize = 4;
/// Beyond this many, darts get thinner.
const FULL_SIZE_DARTS: f32 = 6.0;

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
    spirits: TimedEffects<(AttackSource, Vec2)>,
    impacts: Impacts,
    allies: Allies,
    areas: ShownAreas,
    dart_size: f32,
}

impl AttackViews {
    pub(super) fn draw(&mut self, ctx: &mut ViewContext) {
        ctx.with_player_effects(|ctx| {
            ctx.events.iter().for_each(|event| self.handle_event(event, ctx));
            self.owners.iter_mut().for_each(|(_, view)| view.draw(ctx));
            self.spirits.draw(ctx, indicators::draw_spirit);
            self.impacts.draw(ctx);
            self.allies.draw(ctx);
            let run = ctx.run;
            if !ctx.is_fight_over() {
                self.draw_shots(ctx);
                for owned in run.artifacts() {
                    indicators::draw_gauge(owned, ctx);
                    indicators::draw_gathering(owned, ctx);
                }
                indicators::draw_status_effects(ctx);
            }
        });
    }

    fn draw_shots(&mut self, ctx: &mut ViewContext) {
        self.areas.draw(ctx);
        let (mut counts, mut darts) = (FxHashMap::default(), 0);
        for shot in ctx.run.shots() {
            let mut has_model = true;
            if shot::is_airborne(shot) && ctx.camera.sees(shot.position, 2.0, 2.0) {
                let attack = std::ptr::from_ref(shot.source.attack(ctx.run.content()));
                has_model =
                    *counts.entry(attack).and_modify(|it| *it += 1).or_insert(1) <= MAX_MODELS;
            }
            darts += usize::from(!has_model);
            shot::draw(shot, (!has_model).then_some(self.dart_size), ctx);
        }
        let wanted = (FULL_SIZE_DARTS / darts.max(1) as f32).sqrt().clamp(0.35, 1.0);
        self.dart_size = wanted.lerp(self.dart_size, (-4.0 * ctx.clock.seconds).exp());
    }

    fn handle_event(&mut self, event: &Event, ctx: &mut ViewContext) {
        match *event {
            Event::Burst { source, shape } => {
                let busy_owners = self.owners.iter().filter(|it| it.1.bursts.is_busy()).count();
                let view = self.of(source.owner);
                view.bursts.add(source, shape, busy_owners, ctx);
                view.latest = Some(source);
            }
            Event::Fire { source, position } => self.fire(source, position, ctx),
            Event::MonsterHit {
                cause: HitCause::Blow { owner, .. },
                monster,
                position,
                critical,
                is_kill,
                ..
            } => {
                let content = ctx.run.content();
                if let Some(source) = self.of(owner).latest {
                    let kind = &content.monsters[monster];
                    let victim = (displacement::place_of(kind, position, ctx), kind.radius);
                    self.impacts.add(
                        &source.attack(content).look,
                        victim,
                        critical || is_kill,
                        ctx,
                    );
                }
            }
            _ => {}
        }
    }

    fn fire(&mut self, source: AttackSource, position: Vec2, ctx: &mut ViewContext) {
        let (attack, has_room) =
            (source.attack(ctx.run.content()), self.spirits.len() < MAX_SPIRITS);
        element::scatter(&attack.look, ctx.relief.above(position, FLIGHT_HEIGHT), 2.0, ctx);
        let view = self.of(source.owner);
        if !matches!(attack.delivery, Delivery::Hero) {
            view.latest = Some(source);
        } else if view.boons.len() == 0 {
            view.boons.add(attack.look.colour.0.into());
        }
        if attack.look.spirit.is_some() && has_room && ctx.time >= view.spirit_rested {
            view.spirit_rested = ctx.time + SPIRIT_REST;
            self.spirits.add((source, position));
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
    bursts: Bursts,
    /// A hit names only its owner, so it takes the look of that owner's latest attack.
    latest: Option<AttackSource>,
    /// The time from which its spirit may show again.
    spirit_rested: f32,
    /// The colour of an attack that was for the hero. Only one shows at a time.
    boons: TimedEffects<Vec3>,
}

impl OwnerView {
    fn draw(&mut self, ctx: &mut ViewContext) {
        self.bursts.draw(ctx);
        self.boons.draw(ctx, indicators::draw_boon);
    }
}
