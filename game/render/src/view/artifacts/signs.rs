//! What an artifact shows besides its attacks: its spirit, its gauge and whom it afflicts.

use crate::{
    draw_list::{Form, Glow, Layer, Placement},
    maths::{above, quirks, ramp},
    view::stage::Stage,
};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::{Artifact, Id, Stacking},
    run::{Monster, OwnedArtifact, Source},
};
use std::f32::consts::PI;

/// Seconds.
const SPIRIT: f32 = 0.8;
/// Metres from the hero.
const GAUGE_DISTANCE: f32 = 1.45;
/// About so many monsters show signs of one artifact's effects.
const MOST_SIGNS: f32 = 7.0;

pub(super) fn draw_spirit(&(source, place): &(Source, Vec2), age: f32, stage: &mut Stage) -> bool {
    let look = &source.attack(stage.run.content()).look;
    let Some((number, model)) = stage.models.find(&look.spirit) else { return false };
    let presence = ramp(0.0, 0.12, age) * ramp(SPIRIT, SPIRIT * 0.6, age);
    // Off to one side, so that it doesn't hide the hero, and each slot's in a place of its own.
    let slot = stage.run.artifacts().iter().position(|owned| owned.artifact == source.artifact);
    let side = Vec2::from_angle(slot.unwrap_or(0) as f32 * -2.4) * 2.0;
    // One in the air keeps beside the hero, who would otherwise walk in under it.
    let place = if look.spirit_height > 0.0 { stage.hero_position() } else { place };
    let placement = Placement::new(above(place + side, look.spirit_height), 1.55 * presence.sqrt())
        // Half turned, since an animal is known by its side and its face.
        .facing(Vec2::new(side.x.signum(), 1.1))
        .posed(model.looped("idle", age))
        .spirit(look.colour.0.into());
    stage.canvas.put(Layer::Ghost, number, placement.with_opacity(0.9 * presence));
    age < SPIRIT
}

/// A pip for each charge, in an arc in front of the hero's feet.
pub(super) fn draw_gauge(owned: &OwnedArtifact, stage: &mut Stage) {
    let artifact = &stage.run.content().artifacts[owned.artifact];
    let Some(attack) = artifact.attacks.iter().find(|attack| attack.fills_gauge) else { return };
    let (hero, step) = (stage.hero_position(), (PI / artifact.gauge as f32).min(0.33));
    for pip in 0..artifact.gauge {
        let angle = PI / 2.0 - (pip as f32 - (artifact.gauge - 1) as f32 / 2.0) * step;
        let position = above(hero + Vec2::from_angle(angle) * GAUGE_DISTANCE, 0.3);
        let (radius, opacity) = if pip < owned.charges { (0.24, 1.0) } else { (0.12, 0.5) };
        let pip = Glow::new(Form::Drop, position, radius * 0.6, attack.look.colour.0.into());
        stage.canvas.signs.push(pip.with_opacity(opacity));
    }
}

/// Stars circle a stunned monster, and snow falls on one that is otherwise hindered. Harm that stacks
/// rises as a bubble for each stack, and other harm burns.
pub(super) fn draw_ailments(artifact: Id<Artifact>, stage: &mut Stage) {
    let (run, content) = (stage.run, stage.run.content());
    if content.artifacts[artifact].attacks.iter().all(|it| it.payload.effects.is_empty()) {
        return;
    }
    let own = stage.sightings.afflicted.iter().filter(|(source, _)| *source == artifact);
    let mut afflicted: Vec<_> = own.filter_map(|&(_, index)| run.monsters().get(index)).collect();
    afflicted.dedup_by(|a, b| std::ptr::eq(*a, *b));
    // All are dyed by what they bear. In a crowd only some have a sign too, and those keep it.
    let share = MOST_SIGNS / afflicted.len() as f32;
    let is_picked = |it: &&Monster| quirks(!it.serial)[0].abs() <= share || it.is_boss();
    for monster in afflicted.into_iter().filter(is_picked) {
        for (nth, effect) in monster.effects_from(artifact).take(4).enumerate() {
            let effect = &content.effects[effect];
            let colour = Vec3::from(effect.colour.unwrap_or_default().0);
            let (_, model, scale) =
                stage.models.of(&content.monsters[monster.kind].look, monster.radius);
            let head =
                above(stage.between(monster.previous, monster.position), model.height * scale);
            let phase = (monster.serial % 97) as f32 * 0.37 + nth as f32 * 0.31;
            let aside = |angle: f32| above(Vec2::from_angle(angle) * monster.radius * 0.7, 0.0);
            let cycle = (stage.time * 0.9 + phase).fract();
            let sign =
                |form, place, radius| Glow::new(form, place, radius, colour).with_progress(phase);
            if effect.stuns {
                for star in 0..3 {
                    let place = head + aside(stage.time * 5.0 + star as f32 * 2.0 * PI / 3.0);
                    stage.canvas.glow(sign(Form::Star, place + Vec3::Y * 0.3, 0.24));
                }
            } else if effect.damage.at(1) == 0.0 {
                let size = 0.24 * (cycle * PI).sin().sqrt();
                let place = head + aside(phase * 9.0) + Vec3::Y * (0.6 - 0.6 * cycle);
                stage.canvas.glow(sign(Form::Flake, place, size).turned(cycle * 2.0));
            } else if matches!(effect.stacking, Stacking::Stack { .. }) {
                let place = head + aside(phase * 9.0) * 0.8 + Vec3::Y * cycle * 1.1;
                stage.canvas.glow(sign(
                    Form::Bubble,
                    place,
                    0.22 * ramp(-0.4, 0.6, cycle) * ramp(1.0, 0.9, cycle),
                ));
            } else {
                stage.canvas.glow(sign(
                    Form::Flame,
                    head + Vec3::Y * 0.35,
                    0.3 + 0.25 * monster.radius.min(2.0),
                ));
            }
        }
    }
}
