//! Looks down at the hero, never turns, and shows at least what the rules call "on screen".

use super::above;
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};
use gv_rules::{geometry::HALF_SCREEN, run::Event};

const PITCH: f32 = 55.0_f32.to_radians();
/// How quickly it closes on the hero, for each second.
const FOLLOWING: f32 = 9.0;
/// Metres of shake at its strongest, and the share of that lost each second.
const SHAKE: f32 = 0.35;
const CALMING: f32 = 3.0;
/// Metres beyond the hero at which it looks, so that the hero is between the logo and the buttons.
const TITLE_LEAD: f32 = 2.2;

#[derive(Default)]
pub(crate) struct Camera {
    focus: Vec2,
    /// The frame's, in pixels.
    size: Vec2,
    /// From 0 to 1.
    agitation: f32,
    shake_time: f32,
    field: Field,
    pub(super) is_behind_title: bool,
}

/// The ground in view: a box whose sides come in toward the camera.
#[derive(Clone, Copy, Default)]
pub(super) struct Field {
    low: Vec2,
    high: Vec2,
    /// Metres on each side, for each metre toward the camera.
    taper: f32,
}

impl Field {
    /// Like [`Camera::sees`]. It has no branch, since a crowd is in no order of place.
    #[inline]
    pub(super) fn holds(self, position: Vec2, radius: f32, height: f32) -> bool {
        let Self { low, high, taper } = self;
        let beyond = position.y - radius - low.y;
        let half_width = (high.x - low.x) / 2.0 + radius - beyond * taper;
        ((position.x - (low.x + high.x) / 2.0).abs() <= half_width)
            & (position.y + radius >= low.y)
            & (position.y - radius - height * 0.5 <= high.y)
    }
}

impl Camera {
    /// Radians from the bottom of the frame to its top.
    pub(crate) const FIELD_OF_VIEW: f32 = 30.0_f32.to_radians();
    pub(crate) const NEAR: f32 = 8.0;
    pub(crate) const FAR: f32 = 250.0;

    pub(super) fn over(focus: Vec2) -> Self {
        Self { focus, ..Self::default() }
    }

    /// Shakes at heavy blows, by a `strength` from 0 to 1.
    pub(super) fn feel(&mut self, events: &[Event], strength: f32, seconds: f32) {
        let jolt = |event: &Event| match event {
            Event::BossSpawn { .. } | Event::BossDefeat { .. } | Event::HeroDeath => 1.0,
            Event::HeroHit { .. } | Event::PropSmash { .. } => 0.7,
            Event::Combo { .. } | Event::PerfectDodge { riposte: true } => 0.5,
            _ => 0.0,
        };
        let jolts = events.iter().map(|event| jolt(event) * strength.sqrt());
        self.agitation = jolts.fold(self.agitation - CALMING * seconds, f32::max).max(0.0);
        self.shake_time = if self.agitation > 0.0 { self.shake_time + seconds } else { 0.0 };
    }

    pub(super) fn follow(&mut self, hero: Vec2, seconds: f32, size: Vec2) {
        self.size = size.max(Vec2::ONE);
        self.focus = hero.lerp(self.focus, (-FOLLOWING * seconds).exp());
        let [far_left, far_right] = [0.0, self.size.x].map(|x| self.ground_at(Vec2::new(x, 0.0)));
        let near_right = self.ground_at(self.size);
        let taper = (far_right.x - near_right.x) / (near_right.y - far_right.y);
        self.field = Field { low: far_left, high: Vec2::new(far_right.x, near_right.y), taper };
    }

    /// The direction in which it looks.
    pub(crate) fn sight() -> Vec3 {
        Vec3::new(0.0, -PITCH.sin(), -PITCH.cos())
    }

    /// The direction that points up the screen.
    pub(super) fn up() -> Vec3 {
        Vec3::X.cross(Self::sight())
    }

    /// The lowest and highest corners of a box around the ground in view.
    pub(crate) fn seen(&self) -> (Vec2, Vec2) {
        (self.field.low, self.field.high)
    }

    pub(super) fn field(&self) -> Field {
        self.field
    }

    pub(crate) fn eye(&self) -> Vec3 {
        let aspect = (self.size.x / self.size.y).max(0.5);
        let distance =
            HALF_SCREEN.y.max(HALF_SCREEN.x / aspect) / (Self::FIELD_OF_VIEW / 2.0).tan();
        let shake = Vec2::new((self.shake_time * 61.0).sin(), (self.shake_time * 47.0).sin())
            * self.agitation.powi(2)
            * SHAKE;
        let lead = if self.is_behind_title { Vec2::NEG_Y * TITLE_LEAD } else { Vec2::ZERO };
        above(self.focus + lead + shake, 0.0) - Self::sight() * distance
    }

    pub(crate) fn view_projection(&self) -> Mat4 {
        Mat4::perspective_rh_gl(
            Self::FIELD_OF_VIEW,
            self.size.x / self.size.y,
            Self::NEAR,
            Self::FAR,
        ) * Mat4::look_to_rh(self.eye(), Self::sight(), Vec3::Y)
    }

    /// The place on the ground under a pixel.
    pub(crate) fn ground_at(&self, pixel: Vec2) -> Vec2 {
        let on_frame = (pixel / self.size * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
        let ray =
            self.view_projection().inverse().project_point3(on_frame.extend(0.0)) - self.eye();
        (self.eye() - ray * self.eye().y / ray.y).xz()
    }

    /// Where a place on the ground lies, from −1 to 1 across and down the frame. For a place that
    /// is out of view, only the direction holds.
    pub(crate) fn on_frame(&self, ground: Vec2) -> Vec2 {
        let clip = self.view_projection() * above(ground, 0.0).extend(1.0);
        Vec2::new(clip.x, -clip.y) / clip.w.max(1.0)
    }

    /// Whether something of this radius and height may be in view.
    pub(super) fn sees(&self, position: Vec2, radius: f32, height: f32) -> bool {
        self.field.holds(position, radius, height)
    }

    /// Metres toward the camera over which something of this height hides the ground behind it.
    pub(super) fn cover(height: f32) -> f32 {
        height / PITCH.tan()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera(size: Vec2) -> Camera {
        let mut camera = Camera::over(Vec2::new(5.0, -3.0));
        camera.follow(camera.focus, 0.0, size);
        camera
    }

    #[test]
    fn the_rules_screen_is_in_view_at_any_window_shape() {
        for size in [[1280.0, 720.0], [1024.0, 768.0], [3440.0, 1440.0]] {
            let camera = camera(size.into());
            for edge in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
                let place = camera.on_frame(camera.focus + edge * HALF_SCREEN);
                assert!(place.abs().max_element() <= 1.001, "{edge} is at {place} in {size:?}");
            }
        }
    }

    #[test]
    fn it_sees_all_that_is_in_the_frame_and_nothing_well_outside() {
        for size in [[1280.0, 720.0], [1024.0, 768.0], [3440.0, 1440.0]] {
            let camera = camera(size.into());
            for nth in 0..120 * 60 {
                let ground = Vec2::new((nth % 120) as f32 - 55.0, (nth / 120) as f32 - 33.0);
                let reach = camera.on_frame(ground).abs().max_element();
                if (reach - 1.0).abs() > 0.01 {
                    assert_eq!(camera.sees(ground, 0.0, 0.0), reach < 1.0, "{ground} in {size:?}");
                }
                let top = camera.view_projection().project_point3(above(ground, 3.0));
                assert!(top.xy().abs().max_element() > 1.0 || camera.sees(ground, 0.5, 3.0));
            }
        }
    }

    #[test]
    fn the_middle_pixel_is_the_hero_and_a_lower_one_is_nearer_the_camera() {
        let camera = camera(Vec2::new(1280.0, 720.0));
        assert!(camera.ground_at(Vec2::new(640.0, 360.0)).distance(camera.focus) < 0.01);
        assert!(camera.ground_at(Vec2::new(640.0, 600.0)).y > camera.focus.y + 3.0);
    }
}
