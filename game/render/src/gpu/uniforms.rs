//! What every shader reads as `frame`.

use super::targets::LAMP_MAP;
use crate::{
    camera::Camera,
    view::{Terrain, View},
};
use bytemuck::{Pod, Zeroable};
use fyrox::graphics::gpu_program::ShaderProperty;
use glam::{Vec2, Vec3, Vec4};

/// Metres that are lit and shadowed beyond the ground in view, for what stands tall: behind and to
/// the left of it, and before and to the right.
const MARGINS: [Vec2; 2] = [Vec2::new(4.0, 3.0), Vec2::new(4.0, 9.0)];

/// Keeps the struct and its declaration in the shaders in step.
macro_rules! uniforms {
    ($($(#[$comment:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Default, Pod, Zeroable)]
        #[repr(C)]
        pub(super) struct Uniforms {
            view_projection: [f32; 16],
            $($(#[$comment])* pub(super) $name: [f32; 4],)*
        }

        impl Uniforms {
            pub(super) fn properties() -> Vec<ShaderProperty> {
                vec![
                    ShaderProperty::new_matrix4("viewProjection"),
                    $(ShaderProperty::new_vector4(stringify!($name)),)*
                ]
            }
        }
    };
}

uniforms! {
    /// Its position; the time in seconds.
    eye,
    /// The directions of the screen's right and top, and the one toward the camera.
    right,
    up,
    back,
    /// The direction toward it; how dark the shadows of clouds are.
    sun,
    /// Its colour; the darkness, from 0 by day to 1.
    sunlight,
    /// Its colour; a factor on saturation.
    sky,
    /// The colour of light on edges.
    rim,
    /// Its colour and thickness.
    fog,
    /// A colour that is added to the world.
    grade,
    /// Its colour and strength.
    vignette,
    /// A colour over the whole world, and how much.
    flash,
    /// The hero's place on the ground; how deep the slow motion is.
    hero,
    /// A ripple in the picture: its centre from 0 to 1, its radius and strength.
    wave,
    /// The ground that the shadow and lamp maps cover: its corner and size.
    area,
    /// The share of the terrain's map that a metre takes, the arena's radius, the highest hill.
    terrain,
    grass,
    meadow,
    earth,
    hills,
    /// The frame's size in pixels; how many the scene has for each, across.
    screen,
    /// The camera's near and far planes.
    lens,
}

impl Uniforms {
    pub(super) fn new(view: &View, terrain: &Terrain) -> Self {
        let (camera, mood, light) = (view.camera(), view.mood(), view.light());
        let with = |vector: Vec3, w| vector.extend(w).to_array();
        let pair = |a: Vec2, b: Vec2| [a.x, a.y, b.x, b.y];
        let (low, high) = camera.seen();
        let size = (high - low + MARGINS[0] + MARGINS[1]).ceil();
        // It moves by whole texels, or the edges of shadows would crawl as the camera does.
        let texel = size / LAMP_MAP as f32;
        let corner = ((low - MARGINS[0]) / texel).floor() * texel;
        let [grass, meadow, earth, hills] = terrain.colours;
        let wave = camera.on_frame(mood.wave_centre) * Vec2::new(0.5, -0.5) + 0.5;
        Self {
            view_projection: camera.view_projection().to_cols_array(),
            eye: with(camera.eye(), view.time()),
            right: with(camera.right(), 0.0),
            up: with(camera.up(), 0.0),
            back: with(-camera.sight(), 0.0),
            sun: with(light.toward_sun, light.clouds),
            sunlight: with(light.sun, light.darkness),
            sky: with(light.sky, light.saturation),
            rim: with(light.rim, 0.0),
            fog: with(light.fog, light.haze),
            grade: with(light.grade, 0.0),
            vignette: mood.vignette().into(),
            flash: mood.flash().into(),
            hero: pair(view.hero(), Vec2::new(mood.slowness(), 0.0)),
            wave: pair(wave, mood.wave()),
            area: pair(corner, size),
            terrain: Vec4::new(terrain.map_scale, terrain.radius, Terrain::HIGHEST, 0.0).into(),
            grass,
            meadow,
            earth,
            hills,
            screen: [0.0; 4],
            lens: [Camera::NEAR, Camera::FAR, 0.0, 0.0],
        }
    }

    /// Metres.
    pub(super) fn area_size(&self) -> Vec2 {
        Vec2::new(self.area[2], self.area[3])
    }
}
