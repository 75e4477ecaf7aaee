//! Draws what attacks show besides their shots: spirits, boons, gauges and status effects.

use crate::{
    draw_list::{Billboard, DecalStyle, Layer, ModelInstance, Sprite},
    maths::{at_height, hash3, ramp},
    view::{actors::displacement, context::ViewContext},
};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::{Owner, Stacking, Trigger},
    geometry::Shape,
    run::{AttackSource, Monster, OwnedArtifact},
    time::Tick,
};
use std::f32::consts::PI;

/// How long a spirit and a boon show, in seconds.
const SPIRIT_SECONDS: f32 = 0.8;
const BOON_SECONDS: f32 = 0.6;
/// The distance of the gauge from the hero, in metres.
const GAUGE_DISTANCE: f32 = 1.45;
/// An artifact gathers its light for this many ticks before it fires, if its period is at least so
/// many. A quicker one would never stop gathering.
const GATHERING_TICKS: f32 = 18.0;
const MIN_GATHERING_PERIOD: Tick = 80;
/// About this many monsters show indicators of one owner's status effects, and of all together.
const MAX_INDICATORS: f32 = 3.0;
const MAX_INDICATORS_IN_ALL: f32 = 7.0;

pub(super) fn draw_spirit(
    &(source, place): &(AttackSource, Vec2),
    age: f32,
    ctx: &mut ViewContext,
) -> bool {
    let look = &source.attack(ctx.run.content()).look;
    let Some((model_index, model)) = ctx.models.find(&look.spirit) else { return false };
    let visibility = ramp(0.0, 0.12, age) * ramp(SPIRIT_SECONDS, SPIRIT_SECONDS * 0.6, age);
    // A spirit stands aside so as not to hide the hero, in a different direction for each slot.
    let slot = (ctx.run.artifacts().iter().map(OwnedArtifact::owner))
        .chain(ctx.run.mutations().iter().map(|it| Owner::Mutation(*it)))
        .position(|owner| owner == source.owner);
    let side = Vec2::from_angle(slot.unwrap_or(0) as f32 * -2.4) * 2.7;
    // An airborne spirit follows the hero, who would otherwise walk under it.
    let place = if look.spirit_height > 0.0 { ctx.hero_position() } else { place };
    let instance = ModelInstance::new(
        ctx.relief.above(place + side, look.spirit_height),
        1.55 * visibility.sqrt(),
    )
    // It is half turned, since an animal is recognised by its side and its face.
    .facing(Vec2::new(side.x.signum(), 1.1))
    .posed(model.looped("idle", age))
    .with_spirit_shading(look.colour.0.into());
    ctx.draw_list.model(Layer::Ghost, model_index, instance.with_opacity(visibility));
    age < SPIRIT_SECONDS
}

/// Draws an attack that is for the hero: a ring that closes in, and streaks of light that rise from it.
pub(super) fn draw_boon(&colour: &Vec3, age: f32, ctx: &mut ViewContext) -> bool {
    let (centre, progress) = (ctx.hero_position(), (age / BOON_SECONDS).min(1.0));
    let (strength, radius) = ((progress * PI).sin().max(0.0), 2.0 - 0.6 * progress.sqrt());
    let ring = Shape::Circle { centre, radius };
    ctx.draw_list.decal(ring, DecalStyle::Plain, colour, 0.7 * strength, 0.0);
    for nth in 0..5 {
        let ground = centre + Vec2::from_angle(nth as f32 * 0.4 * PI + progress) * radius;
        let height = 0.3 + (2.0 + 0.5 * (nth % 2) as f32) * progress;
        let (head, tail) =
            (ctx.relief.above(ground, height), ctx.relief.above(ground, (height - 1.2).max(0.1)));
        ctx.draw_list.trail(head, tail, 0.18, colour * 1.2, strength);
    }
    age < BOON_SECONDS
}

/// Draws a pip for each charge, in an arc to the left of the hero's feet.
pub(super) fn draw_gauge(owned: &OwnedArtifact, ctx: &mut ViewContext) {
    let artifact = &ctx.run.content().artifacts[owned.artifact];
    let Some(attack) = artifact.attacks.iter().find(|attack| attack.fills_gauge) else { return };
    let (hero, step) = (ctx.hero_position(), (2.0 / artifact.gauge as f32).min(0.26));
    for pip in 0..artifact.gauge {
        let angle = PI - (pip as f32 - (artifact.gauge - 1) as f32 / 2.0) * step;
        let position = ctx.relief.above(hero + Vec2::from_angle(angle) * GAUGE_DISTANCE, 0.3);
        let (radius, opacity) = if pip < owned.charges { (0.24, 1.0) } else { (0.12, 0.5) };
        let pip = Billboard::new(Sprite::Drop, position, radius * 0.6, attack.look.colour.0.into());
        ctx.draw_list.overlay_billboards.push(pip.with_opacity(opacity));
    }
}

/// Draws streaks that close in on the hero just before an artifact fires.
pub(super) fn draw_gathering(owned: &OwnedArtifact, ctx: &mut ViewContext) {
    let content = ctx.run.content();
    let Some((left, period)) = owned.timer(ctx.run.now(), content) else { return };
    let progress = 1.0 - (left as f32 - ctx.clock.blend) / GATHERING_TICKS;
    if left == 0 || period < MIN_GATHERING_PERIOD || progress <= 0.0 {
        return;
    }
    let attacks = owned.owner().attacks(content);
    let Some(attack) = attacks.iter().find(|it| matches!(it.trigger, Trigger::Timer { .. })) else {
        return;
    };
    let (hero, colour) = (ctx.hero_position(), Vec3::from(attack.look.colour.0));
    for nth in 0..4 {
        let at = |progress: f32| {
            let angle = owned.artifact.index() as f32 + nth as f32 * PI / 2.0 + progress;
            let distance = 2.6 - 1.9 * progress * progress;
            ctx.relief.above(hero + Vec2::from_angle(angle) * distance, 1.0)
        };
        let (head, tail) = (at(progress), at((progress - 0.25).max(0.0)));
        ctx.draw_list.trail(head, tail, 0.14, colour * 1.2, ramp(0.0, 0.4, progress));
    }
}

pub(super) fn draw_status_effects(ctx: &mut ViewContext) {
    let mut owners = Vec::new();
    for (owner, _) in &ctx.visible.affected {
        if !owners.contains(owner) {
            owners.push(*owner);
        }
    }
    let most = MAX_INDICATORS.min(MAX_INDICATORS_IN_ALL / owners.len() as f32);
    owners.into_iter().for_each(|owner| draw_status_effects_of(owner, most, ctx));
}

/// Draws status effect indicators: stars for a stun, snowflakes for any other harmless effect, a
/// bubble for each stack of stacking damage, and a flame for other damage.
fn draw_status_effects_of(owner: Owner, most: f32, ctx: &mut ViewContext) {
    let (run, content) = (ctx.run, ctx.run.content());
    let of_owner = ctx.visible.affected.iter().filter(|(source, _)| *source == owner);
    let mut affected: Vec<_> =
        of_owner.filter_map(|&(_, index)| run.monsters().get(index)).collect();
    affected.dedup_by(|a, b| std::ptr::eq(*a, *b));
    // Every affected monster is tinted. In a crowd only some get an indicator too, and a hash picks
    // the same ones in every frame.
    let share = most / affected.len() as f32;
    let is_picked = |it: &&Monster| hash3(!it.serial)[0].abs() <= share || it.is_boss();
    for monster in affected.into_iter().filter(is_picked) {
        for (nth, effect) in monster.effects_from(owner).take(4).enumerate() {
            let effect = &content.effects[effect];
            let colour = Vec3::from(effect.colour.unwrap_or_default().0);
            let (_, model, scale) =
                ctx.models.of(&content.monsters[monster.kind].look, monster.radius);
            let head =
                ctx.relief.above(displacement::shown_place(monster, ctx), model.height * scale);
            let phase = (monster.serial % 97) as f32 * 0.37 + nth as f32 * 0.31;
            let aside = |angle: f32| at_height(Vec2::from_angle(angle) * monster.radius * 0.7, 0.0);
            let cycle = (ctx.time * 0.9 + phase).fract();
            let indicator = |sprite, place, radius| {
                Billboard::new(sprite, place, radius, colour).with_progress(phase)
            };
            if effect.stuns {
                for star in 0..3 {
                    let place = head + aside(ctx.time * 5.0 + star as f32 * 2.0 * PI / 3.0);
                    ctx.draw_list.billboard(indicator(Sprite::Star, place + Vec3::Y * 0.3, 0.24));
                }
            } else if effect.damage.at(1) == 0.0 {
                let size = 0.24 * (cycle * PI).sin().sqrt();
                let place = head + aside(phase * 9.0) + Vec3::Y * (0.6 - 0.6 * cycle);
                ctx.draw_list.billboard(indicator(Sprite::Flake, place, size).rotated(cycle * 2.0));
            } else if matches!(effect.stacking, Stacking::Stack { .. }) {
                let place = head + aside(phase * 9.0) * 0.8 + Vec3::Y * cycle * 1.1;
                ctx.draw_list.billboard(indicator(
                    Sprite::Bubble,
                    place,
                    0.22 * ramp(-0.4, 0.6, cycle) * ramp(1.0, 0.9, cycle),
                ));
            } else {
                ctx.draw_list.billboard(indicator(
                    Sprite::Flame,
                    head + Vec3::Y * 0.35,
                    0.3 + 0.25 * monster.radius.min(2.0),
                ));
            }
        }
    }
}
