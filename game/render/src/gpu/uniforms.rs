//! The uniform block that every shader reads as `frame`.

use super::targets::POINT_LIGHT_MAP_SIDE;
use crate::{
    draw_list::GroundStyle,
    view::{Terrain, View},
};
use bytemuck::{Pod, Zeroable};
use fyrox::graphics::gpu_program::ShaderProperty;
use glam::{Vec2, Vec3};

/// How far the shadow and light maps extend beyond the visible ground, in metres, to cover tall
/// objects. The first margin is to the left and far sides, the second to the right and near sides.
const MARGINS: [Vec2; 2] = [Vec2::new(4.0, 3.0), Vec2::new(4.0, 9.0)];

/// Declares the struct and the shaders' uniform block from one list, so that they always match.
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
    /// xyz: the camera's position. w: the time in seconds.
    eye,
    /// The directions of the screen's right and top, and the one toward the camera.
    right,
    up,
    back,
    /// xyz: the direction toward the sun. w: the darkness of cloud shadows.
    sun,
    /// rgb: the sun's colour. w: the darkness, from 0 by day to 1.
    sunlight,
    /// rgb: the ambient colour. w: a factor on saturation.
    sky,
    /// rgb: the colour of the rim light.
    rim,
    /// rgb: the fog's colour. a: its density.
    fog,
    /// rgb: the colour grade, which is added to the world.
    grade,
    /// rgb: the vignette's colour. a: its strength.
    vignette,
    /// rgb: the colour of the screen flash. a: its strength.
    flash,
    /// xy: the hero's position on the ground. z: the strength of the slow motion effect.
    /// w: the height of the ground there.
    hero,
    /// The shockwave distortion. xy: its centre, from 0 to 1. z: its radius. w: its strength.
    wave,
    /// The ground that the shadow and light maps cover. xy: its corner. zw: its size.
    area,
    /// x: the terrain map's UV units per metre. y: the arena's radius. z: the metres from the
    /// origin to the relief map's sides. w: 1 if an author has shaped the ground.
    terrain,
    /// x: how thickly plants grow. y: 1 if bare ground is paved. z: the rainfall. w: the leaf fall.
    cover,
    /// rgb: the colour of deep water. w: the height of its surface.
    water,
    rock,
    grass,
    meadow,
    earth,
    hills,
    /// x: 1 if telegraphs are drawn in high contrast. y: how much wider than usual the view is.
    /// z: how far the crowd fades into shade, from 0 to 1. w: 1 if the frame's edges may be out of focus.
    display,
    /// xy: the frame's size in pixels. z: the supersampling factor.
    screen,
    /// xy: the camera's near and far planes.
    lens,
}

impl Uniforms {
    pub(super) fn new(view: &View, terrain: &Terrain, style: &GroundStyle) -> Self {
        let (camera, screen_effects, light) = (view.camera(), view.screen_effects(), view.light());
        let with = |vector: Vec3, w| vector.extend(w).to_array();
        let pair = |a: Vec2, b: Vec2| [a.x, a.y, b.x, b.y];
        let (low, high) = camera.ground_bounds();
        let size = (high - low + MARGINS[0] + MARGINS[1]).ceil();
        // The area snaps to whole texels, or shadow edges would shimmer as the camera moves.
        let texel = size / POINT_LIGHT_MAP_SIDE as f32;
        let corner = ((low - MARGINS[0]) / texel).floor() * texel;
        let [grass, meadow, earth, hills] = terrain.colours;
        let (hero_height, half_side) = (view.hero_height(), terrain.relief.grid().half_side as f32);
        let wave = camera.project(screen_effects.wave_centre) * Vec2::new(0.5, -0.5) + 0.5;
        Self {
            view_projection: camera.view_projection().to_cols_array(),
            eye: with(camera.eye(), view.time()),
            right: with(camera.right(), 0.0),
            up: with(camera.up(), 0.0),
            back: with(-camera.forward(), 0.0),
            sun: with(light.toward_sun, light.clouds),
            sunlight: with(light.sun, light.darkness),
            sky: with(light.sky, light.saturation),
            rim: with(light.rim, 0.0),
            fog: with(light.fog, light.haze),
            grade: with(light.grade, 0.0),
            vignette: screen_effects.vignette().into(),
            flash: screen_effects.flash().into(),
            hero: pair(view.hero(), Vec2::new(screen_effects.slow_motion_tint(), hero_height)),
            wave: pair(wave, screen_effects.wave()),
            area: pair(corner, size),
            terrain: [terrain.map_scale, terrain.radius, half_side, terrain.is_shaped.into()],
            cover: [style.vegetation, style.paving, style.rainfall, style.leaf_fall],
            water: with(style.water.into(), style.water_level),
            rock: with(style.rock.into(), 0.0),
            grass,
            meadow,
            earth,
            hills,
            display: [
                view.accessibility().high_contrast.into(),
                camera.zoom(),
                view.crowd_shade(),
                view.has_depth_of_field().into(),
            ],
            screen: [0.0; 4],
            lens: [camera.lens.near, camera.lens.far, 0.0, 0.0],
        }
    }

    /// Returns the minimum and maximum corners of the ground that the shadow and light maps cover.
    pub(super) fn area_bounds(&self) -> (Vec2, Vec2) {
        let corner = Vec2::from_slice(&self.area);
        (corner, corner + Vec2::from_slice(&self.area[2..]))
    }
}
