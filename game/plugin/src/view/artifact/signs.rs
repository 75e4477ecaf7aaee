//! What an artifact shows besides its attacks: its spirit, its gauge and whom it afflicts.

use crate::view::{Layer, Placement, Stage, above, ramp};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::{Artifact, Id},
    run::{Owned, Source},
};
use std::f32::consts::PI;

/// Seconds.
const SPIRIT: f32 = 0.8;
/// Metres from the hero.
const GAUGE_DISTANCE: f32 = 1.35;

pub(super) fn draw_spirit(&(source, place): &(Source, Vec2), age: f32, stage: &mut Stage) -> bool {
    let look = &source.attack(stage.run.content()).look;
    let Some((number, model)) = stage.models.find(&look.spirit) else { return false };
    let presence = ramp(0.0, 0.12, age) * ramp(SPIRIT, SPIRIT * 0.6, age);
    // Off to one side, so that it doesn't hide the hero, and each slot's in a place of its own.
    let slot = stage.run.artifacts().iter().position(|owned| owned.artifact == source.artifact);
    let side = Vec2::from_angle(slot.unwrap_or(0) as f32 * -2.4) * 1.6;
    // One in the air keeps beside the hero, who would otherwise walk in under it.
    let place = if look.spirit_height > 0.0 { stage.hero_position() } else { place };
    let placement = Placement::new(above(place + side, look.spirit_height), 1.2 * presence.sqrt())
        .posed(model.looped("idle", age));
    stage.canvas.put(Layer::Ghost, number, placement.with_opacity(presence));
    age < SPIRIT
}

/// A pip for each charge, in an arc in front of the hero's feet.
pub(super) fn draw_gauge(owned: &Owned, stage: &mut Stage) {
    let artifact = &stage.run.content().artifacts[owned.artifact];
    let Some(attack) = artifact.attacks.iter().find(|attack| attack.fills_gauge) else { return };
    let (hero, step) = (stage.hero_position(), (PI / artifact.gauge as f32).min(0.33));
    for pip in 0..artifact.gauge {
        let angle = PI / 2.0 - (pip as f32 - (artifact.gauge - 1) as f32 / 2.0) * step;
        let position = above(hero + Vec2::from_angle(angle) * GAUGE_DISTANCE, 0.3);
        let (radius, opacity) = if pip < owned.charges { (0.24, 1.0) } else { (0.12, 0.5) };
        stage.canvas.spark(position, radius, attack.look.colour.0.into(), opacity);
    }
}

/// Wisps rise from a monster that loses HP over time, and stars circle one that is stunned.
pub(super) fn draw_ailments(artifact: Id<Artifact>, stage: &mut Stage) {
    let (run, content) = (stage.run, stage.run.content());
    if content.artifacts[artifact].attacks.iter().all(|it| it.payload.effects.is_empty()) {
        return;
    }
    for monster in run.monsters().iter().filter(|it| stage.camera.sees(it.position, 1.0, 2.0)) {
        for (nth, effect) in monster.effects_from(artifact).take(4).enumerate() {
            let effect = &content.effects[effect];
            let colour = Vec3::from(effect.colour.unwrap_or_default().0);
            let (_, model, scale) =
                stage.models.of(&content.monsters[monster.kind].look, monster.radius);
            let head =
                above(stage.between(monster.previous, monster.position), model.height * scale);
            let phase = (monster.serial % 97) as f32 * 0.37 + nth as f32 * 0.31;
            let aside = |angle: f32| above(Vec2::from_angle(angle) * monster.radius * 0.7, 0.0);
            if effect.stuns {
                for star in 0..3 {
                    let place = head + aside(stage.time * 5.0 + star as f32 * 2.0 * PI / 3.0);
                    stage.canvas.spark(place + Vec3::Y * 0.3, 0.16, colour, 1.0);
                }
            } else if effect.damage.at(1) > 0.0 {
                let risen = (stage.time * 1.3 + phase).fract();
                let place = head + aside(phase * 9.0) * 0.6 + Vec3::Y * risen * 0.7;
                let radius = 0.3 * (1.0 - risen * risen);
                stage.canvas.trail(place, place + Vec3::Y * 0.45, radius, colour, 0.9);
            }
        }
    }
}
