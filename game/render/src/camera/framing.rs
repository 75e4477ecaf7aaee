//! Chooses how wide the game's camera is, and how far it looks away from the hero.
//!
//! The rules take a fixed area round the hero to be on screen, and let only the monsters in it shoot.
//! So the camera looks aside no farther than its widening has made room for.

use super::Camera;
use crate::{
    maths::{at_height, ramp},
    relief::Relief,
};
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use gv_resources::models::Models;
use gv_rules::run::Run;

/// The zoom for the largest horde, and the numbers of monsters between which it widens to that.
const HORDE_ZOOM: f32 = 1.16;
const HORDE_SIZES: (f32, f32) = (80.0, 800.0);
/// The least and the greatest zoom while a boss is near.
const BOSS_ZOOMS: (f32, f32) = (1.1, 1.5);
/// A boss within the first of these distances is framed, and one beyond the second is ignored.
const BOSS_DISTANCES: (f32, f32) = (19.0, 27.0);
/// The radius and the height of the room that is kept for a boss that has yet to rise, in metres.
const ALTAR_SIZE: Vec2 = Vec2::new(3.0, 5.0);
/// The zoom on a fallen hero who has no boss nearby.
const DEATH_ZOOM: f32 = 0.78;
/// The metres by which the camera may look aside, for each unit of zoom above one.
const SLACK: Vec2 = Vec2::new(12.0, 9.0);
/// The share of the frame, from its middle outward, that the HUD and a boss's banner leave clear.
const CLEAR_OF_HUD: Vec2 = Vec2::new(0.76, 0.62);
/// A boss leans back and rears up, and so needs this many times the height of its model.
const HEADROOM: f32 = 1.25;
/// The rates of smoothing, per second. It narrows slowly, so that it doesn't pump as a boss moves.
const WIDEN_RATE: f32 = 2.2;
const NARROW_RATE: f32 = 0.8;
const SHIFT_RATE: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Framing {
    /// The factor on the camera's usual distance.
    pub(super) zoom: f32,
    /// The metres from the hero to the point that the camera looks at.
    pub(super) shift: Vec2,
}

impl Default for Framing {
    fn default() -> Self {
        Self { zoom: 1.0, shift: Vec2::ZERO }
    }
}

/// An upright cylinder to keep in view. Its foot is measured from the hero's.
struct Subject {
    foot: Vec3,
    radius: f32,
    height: f32,
}

impl Framing {
    /// Returns the framing that suits this moment of a run, in a frame of `size` pixels.
    pub(crate) fn of(run: &Run, models: &Models, relief: &Relief, size: Vec2) -> Self {
        let horde = ramp(HORDE_SIZES.0, HORDE_SIZES.1, run.monsters().len() as f32);
        let is_dead = run.hero().is_dead();
        let least = if is_dead { DEATH_ZOOM } else { 1.0.lerp(HORDE_ZOOM, horde) };
        let Some(subject) = nearest_subject(run, models, relief) else {
            return Self { zoom: least, ..Self::default() };
        };
        // Bisection finds the least zoom at which the subject fits.
        let (mut tight, mut wide) =
            (if is_dead { 0.9 } else { least.max(BOSS_ZOOMS.0) }, BOSS_ZOOMS.1);
        for _ in 0..7 {
            let middle = tight.midpoint(wide);
            let fits = Self::toward(&subject, middle).holds(&subject, size);
            (tight, wide) = if fits { (tight, middle) } else { (middle, wide) };
        }
        let nearness = ramp(BOSS_DISTANCES.1, BOSS_DISTANCES.0, subject.foot.xz().length());
        Self::toward(&subject, least.lerp(wide, nearness)).scaled_shift(nearness)
    }

    /// Moves smoothly toward another framing.
    pub(super) fn approach(&mut self, wanted: Self, seconds: f32) {
        let is_narrowing = (1.0..self.zoom).contains(&wanted.zoom);
        let rate = if is_narrowing { NARROW_RATE } else { WIDEN_RATE };
        let zoom = wanted.zoom.lerp(self.zoom, (-rate * seconds).exp());
        *self = Self::limited(zoom, wanted.shift.lerp(self.shift, (-SHIFT_RATE * seconds).exp()));
    }

    fn limited(zoom: f32, shift: Vec2) -> Self {
        let slack = SLACK * (zoom - 1.0).max(0.0);
        Self { zoom, shift: shift.clamp(-slack, slack) }
    }

    fn scaled_shift(self, factor: f32) -> Self {
        Self { shift: self.shift * factor, ..self }
    }

    /// Looks halfway to the subject's middle, as it is seen against the ground.
    fn toward(subject: &Subject, zoom: f32) -> Self {
        let behind = Camera::occluded_depth(subject.foot.y + subject.height / 2.0);
        Self::limited(zoom, (subject.foot.xz() - Vec2::Y * behind) / 2.0)
    }

    fn holds(self, subject: &Subject, size: Vec2) -> bool {
        let sight = Camera::line_of_sight(self.zoom, size);
        let (forward, eye) = (sight.normalize(), at_height(self.shift, 0.0) - sight);
        let half = Vec2::new(size.x / size.y, 1.0) * (Camera::FIELD_OF_VIEW / 2.0).tan();
        [subject.foot + Vec3::Z * subject.radius, subject.foot + Vec3::Y * subject.height]
            .map(|point| point - eye)
            .iter()
            .all(|ray| {
                let up = ray.dot(Vec3::X.cross(forward));
                let across = Vec2::new(ray.x.abs() + subject.radius, up.abs());
                across.cmple(CLEAR_OF_HUD * half * ray.dot(forward)).all()
            })
    }
}

/// Returns the nearest boss, or altar at which one is about to rise.
fn nearest_subject(run: &Run, models: &Models, relief: &Relief) -> Option<Subject> {
    let hero = relief.above(run.hero().position, 0.0);
    let subject = |place: Vec2, size: Vec2| Subject {
        foot: relief.above(place, 0.0) - hero,
        radius: size.x,
        height: size.y,
    };
    let bosses = run.bosses().map(|boss| {
        let (_, model, scale) = models.of(&run.content().monsters[boss.kind].look, boss.radius);
        subject(boss.position, Vec2::new(model.radius, model.height * HEADROOM) * scale)
    });
    (bosses.chain(run.waking_altars().map(|altar| subject(altar, ALTAR_SIZE))))
        .min_by(|a, b| a.foot.length().total_cmp(&b.foot.length()))
}
