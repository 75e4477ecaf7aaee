//! A frame's perspective camera, with frustum culling in the ground plane.

mod follow;
mod framing;

pub(crate) use follow::FollowCamera;
pub(crate) use framing::Framing;

use crate::relief::Relief;
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};
use gv_rules::geometry::HALF_SCREEN;

/// Culling allows for ground that lies at most this many metres below the focus.
const MAX_DROP: f32 = 12.0;

/// A perspective projection.
#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    /// The vertical field of view, in radians.
    pub field_of_view: f32,
    pub near: f32,
    pub far: f32,
}

impl Lens {
    pub const GAME: Self =
        Self { field_of_view: Camera::FIELD_OF_VIEW, near: Camera::NEAR, far: Camera::FAR };

    fn projection(self, size: Vec2) -> Mat4 {
        Mat4::perspective_rh_gl(self.field_of_view, size.x / size.y, self.near, self.far)
    }
}

#[derive(Clone)]
pub struct Camera {
    pub(crate) lens: Lens,
    eye: Vec3,
    /// The view direction. It is a unit vector, as `right` is.
    forward: Vec3,
    right: Vec3,
    /// The size of the frame, in pixels.
    size: Vec2,
    /// The factor on the game camera's usual distance.
    zoom: f32,
    view_projection: Mat4,
    frustum: GroundFrustum,
    relief: Relief,
}

impl Default for Camera {
    /// The game's camera before the first frame, which has no size yet.
    fn default() -> Self {
        Self::over(Vec3::ZERO, Vec2::ZERO, &Relief::default())
    }
}

/// The view frustum's footprint on the ground: a trapezoid that narrows toward the camera.
#[derive(Clone, Copy, Default)]
pub(crate) struct GroundFrustum {
    low: Vec2,
    high: Vec2,
    /// How far each side moves inward for each metre toward the camera.
    taper: f32,
}

impl GroundFrustum {
    /// The test behind [`Camera::sees`]. It is branchless, because monsters aren't sorted by
    /// position and a branch would often be mispredicted.
    #[inline]
    pub(crate) fn contains(self, position: Vec2, radius: f32, height: f32) -> bool {
        let Self { low, high, taper } = self;
        let beyond = position.y - radius - low.y;
        let half_width = (high.x - low.x) / 2.0 + radius - beyond * taper;
        ((position.x - (low.x + high.x) / 2.0).abs() <= half_width)
            & (position.y + radius >= low.y)
            & (position.y - radius - height * 0.5 <= high.y)
    }
}

impl Camera {
    /// The vertical field of view, in radians.
    pub const FIELD_OF_VIEW: f32 = 30.0_f32.to_radians();
    /// The angle at which the game's camera looks down, in radians.
    pub const PITCH: f32 = 50.0_f32.to_radians();
    pub const NEAR: f32 = 8.0;
    pub const FAR: f32 = 250.0;

    fn new(eye: Vec3, forward: Vec3, right: Vec3, lens: Lens, size: Vec2, relief: &Relief) -> Self {
        let view_projection =
            lens.projection(size) * Mat4::look_to_rh(eye, forward, right.cross(forward));
        let (frustum, relief) = (GroundFrustum::default(), relief.clone());
        Self { lens, eye, forward, right, size, zoom: 1.0, view_projection, frustum, relief }
    }

    /// Returns the game's camera. It looks down at `focus`, never turns, and shows at least the
    /// area that the rules call "on screen".
    pub(crate) fn over(focus: Vec3, size: Vec2, relief: &Relief) -> Self {
        Self::zoomed(focus, 1.0, size, relief)
    }

    /// Returns the vector from the game camera's eye to its focus.
    fn line_of_sight(zoom: f32, size: Vec2) -> Vec3 {
        let aspect = (size.x / size.y).max(0.5);
        let distance =
            HALF_SCREEN.y.max(HALF_SCREEN.x / aspect) / (Self::FIELD_OF_VIEW / 2.0).tan();
        Vec3::new(0.0, -Self::PITCH.sin(), -Self::PITCH.cos()) * distance * zoom
    }

    /// Returns the game's camera at `zoom` times its usual distance.
    fn zoomed(focus: Vec3, zoom: f32, size: Vec2, relief: &Relief) -> Self {
        let sight = Self::line_of_sight(zoom, size);
        let camera = Self::new(focus - sight, sight.normalize(), Vec3::X, Lens::GAME, size, relief);
        // More is seen of ground that lies lower. The drop goes in steps, since the shadow map is
        // fitted to the frustum, and would shimmer if that changed all the time.
        let drop = (2.0 * ((focus.y - relief.lowest()) / 2.0 - 0.01).ceil()).clamp(0.0, MAX_DROP);
        let corner = |pixel: Vec2| camera.at_level(pixel, focus.y - drop);
        let [far_left, far_right, near_right] = [Vec2::ZERO, size.with_y(0.0), size].map(corner);
        let taper = (far_right.x - near_right.x) / (near_right.y - far_right.y);
        // Ground that rises in front of the focus comes into view from below.
        let nearest = camera.at_level(size, focus.y + drop.min(4.0)).y;
        let frustum = GroundFrustum { low: far_left, high: Vec2::new(far_right.x, nearest), taper };
        Self { frustum, zoom, ..camera }
    }

    /// Returns a free camera with a level horizon. It culls against the bounding box of the part of
    /// its frustum that is above the ground.
    pub(crate) fn looking_at(
        eye: Vec3,
        target: Vec3,
        lens: Lens,
        size: Vec2,
        relief: &Relief,
    ) -> Self {
        let forward = (target - eye).normalize_or(Vec3::NEG_Y);
        let camera = Self::new(
            eye,
            forward,
            forward.cross(Vec3::Y).normalize_or(Vec3::X),
            lens,
            size,
            relief,
        );
        let half = Vec2::new(size.x / size.y, 1.0) * (lens.field_of_view / 2.0).tan();
        let far = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[x, y]| {
            eye + (forward + camera.right * half.x * x + camera.up() * half.y * y) * lens.far
        });
        let (mut low, mut high) = (eye.xz(), eye.xz());
        // Clip each edge of the frustum at the lowest ground, and bound the ends.
        let [eye, floor] = [eye, Vec3::ZERO].map(|it| it - Vec3::Y * relief.lowest());
        let far = far.map(|it| it + floor);
        let edges = (0..4).flat_map(|nth| [(eye, far[nth]), (far[nth], far[(nth + 1) % 4])]);
        for (from, to) in edges.flat_map(|(a, b)| [(a, b), (b, a)]).filter(|it| it.0.y > 0.0) {
            let end = if to.y < 0.0 { from.lerp(to, from.y / (from.y - to.y)) } else { to };
            (low, high) = (low.min(end.xz()), high.max(end.xz()));
        }
        Self { frustum: GroundFrustum { low, high, taper: 0.0 }, ..camera }
    }

    /// Draws no ground beyond this distance from the origin, on either axis. A far plane that is a
    /// kilometre away would otherwise spread the shadow map too thin.
    pub(crate) fn limited_to(mut self, half_side: f32) -> Self {
        let limit = Vec2::splat(half_side);
        for corner in [&mut self.frustum.low, &mut self.frustum.high] {
            *corner = corner.clamp(-limit, limit);
        }
        self
    }

    pub fn eye(&self) -> Vec3 {
        self.eye
    }

    /// How many times its usual distance the game's camera is from the ground.
    pub(crate) fn zoom(&self) -> f32 {
        self.zoom
    }

    /// The unit vector in which the camera looks.
    pub fn forward(&self) -> Vec3 {
        self.forward
    }

    /// The direction that points up the screen.
    pub fn up(&self) -> Vec3 {
        self.right.cross(self.forward)
    }

    /// The direction that points to the right of the screen.
    pub(crate) fn right(&self) -> Vec3 {
        self.right
    }

    /// Moves a point toward the eye, which leaves it at the same place on the screen.
    pub(crate) fn nearer(&self, point: Vec3, metres: f32) -> Vec3 {
        point.move_towards(self.eye, metres)
    }

    pub(crate) fn view_projection(&self) -> Mat4 {
        self.view_projection
    }

    /// Returns the minimum and maximum corners of the bounding box of the visible ground.
    pub(crate) fn ground_bounds(&self) -> (Vec2, Vec2) {
        (self.frustum.low, self.frustum.high)
    }

    pub(crate) fn frustum(&self) -> GroundFrustum {
        self.frustum
    }

    fn ray_through(&self, pixel: Vec2) -> Vec3 {
        let ndc = (pixel / self.size * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
        self.view_projection().inverse().project_point3(ndc.extend(0.0)) - self.eye
    }

    /// Returns the point under a pixel on the level plane at a height.
    fn at_level(&self, pixel: Vec2, height: f32) -> Vec2 {
        let ray = self.ray_through(pixel);
        (self.eye - ray * (self.eye.y - height) / ray.y).xz()
    }

    /// Returns the point on the ground that is seen at a pixel.
    pub fn ground_at(&self, pixel: Vec2) -> Vec2 {
        self.relief.cast(self.eye, self.ray_through(pixel))
    }

    pub(crate) fn relief(&self) -> &Relief {
        &self.relief
    }

    /// Projects a point on the ground to the screen, from −1 to 1 rightward and downward. For a
    /// point that is out of view, only the direction is meaningful.
    pub fn project(&self, ground: Vec2) -> Vec2 {
        self.project_point(self.relief.above(ground, 0.0))
    }

    pub(crate) fn project_point(&self, point: Vec3) -> Vec2 {
        let clip = self.view_projection() * point.extend(1.0);
        Vec2::new(clip.x, -clip.y) / clip.w.max(1.0)
    }

    /// Whether something of this radius and height may be in view.
    pub(crate) fn sees(&self, position: Vec2, radius: f32, height: f32) -> bool {
        self.frustum.contains(position, radius, height)
    }

    /// Returns the depth of the ground, in metres, that an object of this height hides from the
    /// game's camera.
    pub(crate) fn occluded_depth(height: f32) -> f32 {
        height / Self::PITCH.tan()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maths::at_height;

    const FOCUS: Vec2 = Vec2::new(5.0, -3.0);

    fn camera(size: Vec2) -> Camera {
        Camera::over(at_height(FOCUS, 0.0), size, &Relief::default())
    }

    #[test]
    fn the_rules_screen_is_in_view_at_any_window_shape() {
        for size in [[1280.0, 720.0], [1024.0, 768.0], [3440.0, 1440.0]] {
            let camera = camera(size.into());
            for edge in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
                let place = camera.project(FOCUS + edge * HALF_SCREEN);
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
                let reach = camera.project(ground).abs().max_element();
                if (reach - 1.0).abs() > 0.01 {
                    assert_eq!(camera.sees(ground, 0.0, 0.0), reach < 1.0, "{ground} in {size:?}");
                }
                let top = camera.view_projection().project_point3(at_height(ground, 3.0));
                assert!(top.xy().abs().max_element() > 1.0 || camera.sees(ground, 0.5, 3.0));
            }
        }
    }

    #[test]
    fn the_middle_pixel_is_the_hero_and_a_lower_one_is_nearer_the_camera() {
        let camera = camera(Vec2::new(1280.0, 720.0));
        assert!(camera.ground_at(Vec2::new(640.0, 360.0)).distance(FOCUS) < 0.01);
        assert!(camera.ground_at(Vec2::new(640.0, 600.0)).y > FOCUS.y + 3.0);
    }

    #[test]
    fn a_free_camera_sees_all_that_is_in_its_frame_and_nothing_far_behind_it() {
        let size = Vec2::new(1280.0, 720.0);
        let target = at_height(FOCUS, 0.0);
        for offset in [[30.0, 20.0, -12.0], [-40.0, 6.0, 25.0], [0.0, 60.0, 0.0]].map(Vec3::from) {
            let camera =
                Camera::looking_at(target + offset, target, Lens::GAME, size, &Relief::default());
            assert!(camera.ground_at(size / 2.0).distance(FOCUS) < 0.1, "{offset}");
            for nth in 0..100 * 100 {
                let ground = Vec2::new((nth % 100) as f32, (nth / 100) as f32) * 5.0 - 250.0;
                for height in [0.0, 3.0] {
                    let clip = camera.view_projection() * at_height(ground, height).extend(1.0);
                    let is_in_frame = clip.truncate().abs().max_element() < 0.999 * clip.w;
                    assert!(
                        !is_in_frame || camera.sees(ground, 0.0, 0.0),
                        "{ground} from {offset}"
                    );
                }
            }
            assert!(!camera.sees(FOCUS + offset.xz() * 2.0 + offset.x.signum() * 60.0, 1.0, 1.0));
        }
    }
}
