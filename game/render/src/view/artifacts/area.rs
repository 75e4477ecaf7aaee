//! Attacks that linger on the ground.

use crate::{
    draw_list::{Layer, Placement, Style},
    maths::above,
    view::stage::Stage,
};
use glam::{Quat, Vec2};
use gv_rules::{
    content::{AttackLook, Motif},
    geometry::{Shape, sunflower},
};

/// The things that circle a swirl, for each metre of its radius.
const FLOCK: f32 = 1.5;
/// Metres between the things that stand in a patch.
const SPACING: f32 = 1.3;
const MOST_STANDING: u32 = 60;

/// Its model circles above a swirl, and stands about in any other patch.
pub(super) fn draw(centre: Vec2, radius: f32, look: &AttackLook, presence: f32, stage: &mut Stage) {
    let (circle, colour) = (Shape::Circle { centre, radius }, look.colour.0.into());
    let found = stage.models.find(&look.model);
    let Some((number, model)) = found.filter(|_| look.motif != Motif::Swirl) else {
        stage.canvas.mark(circle, look.motif.into(), colour, presence.max(0.7), 0.0);
        return draw_flock(centre, radius, look, stage);
    };
    stage.canvas.mark(circle, Style::Pool, colour, 0.7 * presence, 0.0);
    // Each patch is turned by its place, so that a trail of them shows no pattern.
    let twist = centre.dot(Vec2::new(7.3, 3.1));
    let offsets =
        (0..MOST_STANDING).map(|nth| Vec2::from_angle(twist).rotate(sunflower(nth, SPACING)));
    for (nth, offset) in offsets.take_while(|offset| offset.length() < radius).enumerate() {
        let phase = twist + nth as f32 * 2.3;
        let placement = Placement::new(above(centre + offset, 0.1), look.scale * presence)
            .turned(Quat::from_rotation_y(phase))
            .posed(model.looped("idle", stage.time + phase.abs()))
            .spirit(colour);
        stage.canvas.put(Layer::Plain, number, placement);
    }
}

fn draw_flock(centre: Vec2, radius: f32, look: &AttackLook, stage: &mut Stage) {
    let Some((number, model)) = stage.models.find(&look.model) else { return };
    let flock = (radius * FLOCK).clamp(3.0, 40.0) as u32;
    for nth in 0..flock {
        let outward = (nth as f32 + 1.0) / flock as f32;
        let spoke = Vec2::from_angle(nth as f32 * 2.4 - stage.time * (3.2 - 1.6 * outward));
        let position = above(
            centre + spoke * radius * 0.92 * outward.sqrt(),
            1.6 + (stage.time * 2.0 + nth as f32).sin() * 0.5,
        );
        let placement = Placement::new(position, look.scale)
            .facing(-spoke.perp())
            .posed(model.looped("idle", stage.time + outward * 7.0))
            .spirit(look.colour.0.into());
        stage.canvas.put(Layer::Plain, number, placement);
        let behind = |metres: f32| position + above(spoke.perp(), 0.0) * metres;
        stage.canvas.trail(behind(0.6), behind(2.4), 0.16, look.colour.0.into(), 0.6);
    }
}
