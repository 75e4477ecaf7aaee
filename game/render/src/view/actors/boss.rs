//! Living bosses.

use super::{animator::Animator, danger, deaths::DUST, horde};
use crate::{
    draw_list::{Layer, Placement, Stain, Style},
    maths::{above, ramp},
    palette::{DANGER, WARNING},
    view::{effects::particles::Spray, stage::Stage},
};
use glam::{Vec2, Vec3};
use gv_rules::{geometry::Shape, run::Monster};
use std::{collections::BTreeMap, f32::consts::TAU};

/// Radians a second.
const TURNING: f32 = 12.0;
/// Like an actor, it turns a little toward the camera, so that its face shows from the side too.
const TOWARD_CAMERA: f32 = 0.5;
/// Seconds for which the ground stays broken after an entrance.
const MENDING: f32 = 3.0;

/// Metres between the posts that mark the edge of its ground.
const POST_SPACING: f32 = 1.5;
const MOST_POSTS: f32 = 1_000.0;

/// A view for each living boss, by its serial number.
#[derive(Default)]
pub(crate) struct BossViews(BTreeMap<u32, BossView>);

impl BossViews {
    pub(crate) fn draw(&mut self, stage: &mut Stage) {
        let run = stage.run;
        self.0.retain(|serial, _| run.bosses().any(|boss| boss.serial == *serial));
        run.bosses().for_each(|boss| self.0.entry(boss.serial).or_default().draw(boss, stage));
    }
}

#[derive(Default)]
struct BossView {
    animator: Animator,
}

impl BossView {
    fn draw(&mut self, boss: &Monster, stage: &mut Stage) {
        let (definition, seconds) = (&stage.run.content().monsters[boss.kind], stage.clock.seconds);
        let (number, model, scale) = stage.models.of(&definition.look, boss.radius);
        let (ground, (clip, pose)) =
            (stage.between(boss.previous, boss.position), horde::pose(boss, model, stage));
        let placement = Placement::new(above(ground, 0.0), scale)
            .facing(self.animator.facing(boss.facing + Vec2::Y * TOWARD_CAMERA, TURNING, seconds))
            .leaning()
            .posed(self.animator.pose(clip, pose, seconds));
        // It is large, and hit without pause, so its flash is faint.
        let mut placement = horde::marked(placement, boss, 0.3, stage).in_limelight(0.9);
        if boss.boss_state.as_ref().is_some_and(|boss_state| boss_state.is_enraged) {
            placement = placement.with_aura(DANGER, 1.0);
        }
        stage.canvas.outline(Layer::ChiefLine, number, placement, DANGER.lerp(WARNING, 0.35), 0.08);
        stage.canvas.put(Layer::Chief, number, placement);
        stage.canvas.shadow(ground, boss.radius * 1.9);
        danger::draw_telegraph(boss, stage);
        if let Some((traits, boss_state)) = definition.boss.as_ref().zip(boss.boss_state.as_ref()) {
            let colour = traits.entrance.colour.0.into();
            stage.canvas.lamp(ground, boss.radius * 4.0, colour, 0.35);
            draw_limit(boss_state.altar, colour, stage);
            if boss.risen > boss.born && stage.since(boss.risen) < MENDING {
                draw_entrance(boss, boss_state.altar, colour, stage);
            }
        }
    }
}

/// A fence of light where the boss's ground ends: beyond it, boss and hero leave each other alone.
/// It is made of short pieces, since one ring would be a mark many times the size of the screen.
fn draw_limit(altar: Vec2, colour: Vec3, stage: &mut Stage) {
    let radius = stage.run.content().rules.bosses.duel_distance;
    let (count, colour) =
        ((TAU * radius / POST_SPACING).min(MOST_POSTS) as u32, colour.lerp(Vec3::ONE, 0.35));
    for outward in (0..count).map(|nth| Vec2::from_angle(TAU * nth as f32 / count as f32)) {
        let post = altar + outward * radius;
        if stage.camera.sees(post, POST_SPACING, 2.0) {
            let direction = outward.perp();
            let lane =
                Shape::Lane { start: post, direction, length: POST_SPACING, half_width: 0.22 };
            stage.canvas.mark(lane, Style::Plain, colour * 1.2, 1.0, 0.0);
            stage.canvas.trail(above(post, 0.1), above(post, 2.2), 0.2, colour, 0.8);
        }
    }
}

/// The ground cracks and throws up stones, and a last wave goes out as the boss stands.
fn draw_entrance(boss: &Monster, centre: Vec2, colour: Vec3, stage: &mut Stage) {
    let (risen, after) = (stage.progress(boss.born, boss.risen), stage.since(boss.risen));
    let circle = |radii: f32| Shape::Circle { centre, radius: boss.radius * radii };
    let reach = boss.radius * 5.0 * ramp(-0.3, 0.6, risen);
    stage.canvas.stain(centre, reach, Stain::Cracks, colour, after / MENDING);
    if risen == 1.0 {
        return stage.canvas.mark(circle(10.0), Style::Ripple, colour, 1.0, (after / 0.8).min(1.0));
    }
    let strength = ramp(0.0, 0.1, risen) * ramp(1.0, 0.7, risen);
    stage.canvas.mark(circle(5.0), Style::Runes, colour * 1.3, 1.0, 0.15 + 0.85 * risen.powi(4));
    stage.canvas.mark(circle(7.0), Style::Rays, colour, 0.5 * strength, 0.3);
    stage.canvas.lamp(centre, boss.radius * 9.0, colour, strength);
    stage.canvas.column(centre, boss.radius * 1.9, colour, 0.7 * strength);
    for (spray, colour, rate) in [
        (Spray::SPARKS.at_speed(16.0, 22.0), colour * 1.5, 60.0),
        (Spray::CHUNKS.scaled(1.8).at_speed(8.0, 13.0), DUST * 0.7, 22.0),
        (Spray::PUFFS.scaled(1.5).at_speed(26.0, 0.5), DUST, 16.0),
    ] {
        let count = stage.particles.about(rate * stage.clock.seconds);
        stage.particles.scatter(spray, above(centre, 0.6), colour, count);
    }
}
