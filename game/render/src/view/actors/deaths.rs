//! Draws hit debris, corpses and death effects.

use super::{
    boss::{self, model_in_phase},
    displacement,
};
use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Shading, Sprite, Stain},
    maths::ramp,
    palette::{GOLD, PALE},
    view::{
        context::ViewContext,
        effects::{particles::Emitter, timed::TimedEffects},
    },
};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::{self, Death, Id, Locomotion},
    geometry::Shape,
    run::Event,
};

pub(crate) const DUST: Vec3 = Vec3::new(0.82, 0.76, 0.66);
/// How long a corpse takes to shrink away after its death clip, as a share of the clip's length.
const SHRINK_SHARE: f32 = 0.25;
/// The durations of these effects, in seconds.
const POP_SECONDS: f32 = 0.22;
const SPLAT_SECONDS: f32 = 1.6;
const BOSS_DEFEAT_SECONDS: f32 = 2.2;
const GLINT_SECONDS: f32 = 0.12;
/// How far a kill throws a small monster away from the hero, in metres, and how long it flies.
const THROW_DISTANCE: f32 = 1.3;
const THROW_SECONDS: f32 = 0.32;
/// The limits on simultaneous splats, on the glints of critical hits and on the bursts of kills.
const MAX_SPLATS: usize = 8;
const MAX_GLINTS: usize = 3;
const MAX_POPS: usize = 4;
/// Corpses would fill the ground that the hero has cleared, and pass for the living. So beyond this
/// many, a monster just bursts, unless its radius is above these metres.
const MAX_CORPSES: usize = 6;
const LARGE_CORPSE: f32 = 0.7;
/// An ordinary monster's death clip is hastened to last at most this many seconds.
const MAX_DEATH_SECONDS: f32 = 0.35;

#[derive(Clone, Copy)]
struct Corpse {
    kind: Id<content::Monster>,
    position: Vec2,
    facing: Vec2,
    size: f32,
    /// The metres by which the killing blow throws it.
    throw: Vec2,
    /// The phase that a boss was last seen in.
    phase: u32,
}

#[derive(Default)]
pub(crate) struct DeathView {
    corpses: TimedEffects<Corpse>,
    splats: TimedEffects<(Vec2, f32, Vec3)>,
    /// Bosses have their own list, because that of ordinary corpses may be full.
    bosses: TimedEffects<Corpse>,
    /// Where critical hits have landed.
    glints: TimedEffects<Vec3>,
    /// The place, the radius and the colour of each burst of a kill.
    pops: TimedEffects<(Vec3, f32, Vec3)>,
}

impl DeathView {
    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        ctx.events.iter().for_each(|event| self.handle_event(event, ctx));
        self.corpses.draw(ctx, draw_corpse);
        self.bosses.draw(ctx, |boss, age, ctx| {
            draw_corpse(boss, age, ctx) | draw_boss_defeat(boss, age, ctx)
        });
        self.splats.draw(ctx, |&(centre, radius, colour), age, ctx| {
            let radius = radius * (0.4 + 0.6 * ramp(0.0, 0.12, age));
            ctx.draw_list.stain(
                centre,
                radius,
                Stain::Splat,
                colour,
                (age / SPLAT_SECONDS).min(1.0),
            );
            age < SPLAT_SECONDS
        });
        self.pops.draw(ctx, |&(place, radius, colour), age, ctx| {
            let progress = (age / POP_SECONDS).min(1.0);
            let pop =
                Billboard::new(Sprite::Pop, place, radius * (1.0 + 0.9 * progress.sqrt()), colour);
            let pop = pop.rotated(9.0 * place.x).with_progress(progress);
            ctx.draw_list.billboard(
                pop.with_opacity(ctx.accessibility.effect_opacity * ctx.draw_list.hero_fade(place)),
            );
            age < POP_SECONDS
        });
        self.glints.draw(ctx, |&place, age, ctx| {
            let size = (0.3 + 0.45 * ctx.flashes.max_strength()) * ramp(GLINT_SECONDS, 0.0, age);
            let star = Billboard::new(Sprite::Star, place, size, PALE);
            ctx.draw_list
                .billboard(star.rotated(0.6).with_opacity(ctx.accessibility.effect_opacity));
            age < GLINT_SECONDS
        });
    }

    fn handle_event(&mut self, event: &Event, ctx: &mut ViewContext) {
        let content = ctx.run.content();
        let (Event::MonsterHit { monster: kind, position, .. }
        | Event::Kill { monster: kind, position, .. }) = *event
        else {
            return;
        };
        let definition = &content.monsters[kind];
        if definition.boss.is_none() && !ctx.camera.sees(position, 2.0, 2.0) {
            return;
        }
        let shown = displacement::place_of(definition, position, ctx);
        let race = &content.races[definition.race.id()];
        let colour = Vec3::from(race.debris.0);
        let emitter = match race.death {
            Death::Splash => Emitter::DROPS,
            Death::Sparkle => Emitter::STARS,
            Death::Wilt => Emitter::LEAVES,
            _ => Emitter::CHUNKS,
        };
        // The more monsters are hit at once, the less debris each one emits.
        let share = ctx.flashes.max_strength();
        let Event::Kill { facing, size, .. } = *event else {
            let place = ctx.relief.above(shown, definition.radius * 1.5);
            ctx.particles.emit_throttled(emitter.scaled(0.8), place, colour, 1.5 * share * share);
            if matches!(event, Event::MonsterHit { critical: true, .. })
                && self.glints.len() < MAX_GLINTS
            {
                self.glints.add(place + Vec3::Y * definition.radius);
            }
            return;
        };
        let of_kind = ctx.visible.bosses.iter().filter(|it| it.0 == kind);
        let nearest =
            of_kind.min_by(|a, b| a.1.distance(position).total_cmp(&b.1.distance(position)));
        let phase = nearest.map_or(1, |it| it.2);
        let radius = definition.radius * size;
        let distance =
            THROW_DISTANCE * ramp(1.5, 0.4, radius) * f32::from(definition.boss.is_none());
        let throw = (position - ctx.hero_position()).normalize_or_zero() * distance;
        let corpse = Corpse { kind, position, facing, size, throw, phase };
        let (place, emitter) =
            (ctx.relief.above(shown, radius), emitter.scaled(0.7 + radius.min(1.3)));
        if definition.boss.is_some() {
            ctx.particles.emit(emitter.at_speed(11.0, 15.0), place, colour, 50);
            ctx.particles.emit(Emitter::PUFFS.scaled(2.4).at_speed(26.0, 2.0), place, DUST, 8);
            ctx.particles.emit(Emitter::SPARKS.at_speed(36.0, 20.0), place, GOLD * 1.3, 60);
            return self.bosses.add(corpse);
        }
        ctx.particles.emit_throttled(emitter, place, colour, 12.0 * radius * share);
        if self.pops.len() < MAX_POPS && ctx.accessibility.flashes {
            let body = ctx.relief.above(shown, 1.3 * radius);
            let radius = radius.clamp(0.45, 0.8);
            self.pops.add((ctx.camera.nearer(body, 1.0), radius, colour.lerp(Vec3::ONE, 0.25)));
        }
        match race.death {
            Death::Splash if self.splats.len() < MAX_SPLATS => {
                self.splats.add((shown, radius * 2.0, colour))
            }
            Death::Crumble | Death::Wilt => {
                ctx.particles.emit_throttled(Emitter::PUFFS, place, DUST, 3.0 * share)
            }
            _ => {}
        }
        if self.corpses.len() < MAX_CORPSES || radius > LARGE_CORPSE {
            self.corpses.add(corpse);
        }
    }
}

fn draw_corpse(corpse: &Corpse, age: f32, ctx: &mut ViewContext) -> bool {
    let definition = &ctx.run.content().monsters[corpse.kind];
    let (model_index, model, scale) = model_in_phase(definition, corpse.phase, ctx);
    let flown = (age / THROW_SECONDS).min(1.0);
    let ground = displacement::place_of(
        definition,
        corpse.position + corpse.throw * flown * (2.0 - flown),
        ctx,
    );
    let feet = match definition.movement {
        Locomotion::Fly => ctx.relief.aloft(ground),
        _ => ctx.relief.above(ground, 2.4 * corpse.throw.length() * flown * (1.0 - flown)),
    };
    let longest = if definition.boss.is_some() { f32::MAX } else { MAX_DEATH_SECONDS };
    let (seconds, popped) = (model.seconds("death").min(longest), (age / POP_SECONDS).min(1.0));
    let left = 1.0 - ramp(seconds, seconds * (1.0 + SHRINK_SHARE), age);
    let max_strength = ctx.flashes.max_strength();
    let instance = ModelInstance::new(feet, scale * corpse.size * left)
        .facing(corpse.facing)
        .posed(model.pose("death", age / seconds))
        .with_look(&definition.look)
        .with_shading(Shading::Crowd)
        .with_flash(if ctx.accessibility.flashes { max_strength * (1.0 - popped) } else { 0.0 });
    if definition.boss.is_some() {
        // A boss turns gold as it falls, so that it no longer looks like a threat.
        let golden = instance
            .leaning(boss::LEAN)
            .with_shading(Shading::Lit)
            .recoloured(GOLD, 0.6 * ramp(0.5, 1.3, age));
        ctx.draw_list.model(Layer::ShadowCaster, model_index, golden);
    } else {
        ctx.draw_list.model(Layer::Crowd, model_index, instance);
    }
    left > 0.0
}

/// Draws a boss's defeat: a golden column, with rays and ripples that cross the screen.
fn draw_boss_defeat(boss: &Corpse, age: f32, ctx: &mut ViewContext) -> bool {
    let (centre, progress) = (boss.position, (age / BOSS_DEFEAT_SECONDS).min(1.0));
    let (left, circle) = (ramp(1.0, 0.4, progress), |radius| Shape::Circle { centre, radius });
    ctx.draw_list.stain(centre, 6.0, Stain::Cracks, GOLD, progress);
    ctx.draw_list.decal(circle(12.0), DecalStyle::Rays, GOLD, 0.8, progress);
    for (delay, radius) in [(0.0, 18.0), (0.35, 12.0)] {
        let passed = ((age - delay) / 1.1).clamp(0.0, 1.0);
        ctx.draw_list.decal(
            circle(radius),
            DecalStyle::Ripple,
            GOLD,
            0.6 * ramp(0.0, 0.02, passed),
            passed,
        );
    }
    // The column comes late, so that the body is seen to fall.
    ctx.draw_list.column(centre, 2.4 * left, GOLD, 0.6 * left * ramp(0.2, 0.45, progress));
    ctx.draw_list.point_light(centre, 14.0, GOLD, left);
    let stars = ctx.particles.round_randomly(45.0 * left * ctx.clock.seconds);
    ctx.particles.emit(
        Emitter::STARS.scaled(1.5).at_speed(14.0, 26.0),
        ctx.relief.above(centre, 2.0),
        GOLD * 1.4,
        stars,
    );
    age < BOSS_DEFEAT_SECONDS
}
