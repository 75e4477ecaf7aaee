//! The keys of a glTF material that give it its colour. The `gltf` crate reads their extensions only
//! with features that would have to be switched on for the engine too.

use glam::{Affine2, Vec2, Vec3};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Material {
    pbr_metallic_roughness: Surface,
    emissive_factor: [f32; 3],
    emissive_texture: Option<TextureSlot>,
    extensions: MaterialExtensions,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct MaterialExtensions {
    /// Older downloads have this in place of the usual surface.
    #[serde(rename = "KHR_materials_pbrSpecularGlossiness")]
    surface: Option<Surface>,
    #[serde(rename = "KHR_materials_emissive_strength")]
    emission: Emission,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Surface {
    #[serde(alias = "diffuseFactor")]
    base_color_factor: Option<[f32; 4]>,
    #[serde(alias = "diffuseTexture")]
    base_color_texture: Option<TextureSlot>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Emission {
    emissive_strength: Option<f32>,
}

/// A material's use of a texture.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct TextureSlot {
    pub(crate) index: usize,
    tex_coord: u32,
    extensions: SlotExtensions,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SlotExtensions {
    #[serde(rename = "KHR_texture_transform")]
    transform: TextureTransform,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TextureTransform {
    offset: Vec2,
    rotation: f32,
    scale: Option<Vec2>,
    tex_coord: Option<u32>,
}

impl Material {
    /// Returns the surface's linear colour, and the texture that multiplies it.
    pub(crate) fn base_colour(&self) -> (Vec3, Option<&TextureSlot>) {
        let surface = self.extensions.surface.as_ref().unwrap_or(&self.pbr_metallic_roughness);
        let factor = surface.base_color_factor.map_or(Vec3::ONE, |it| Vec3::from_slice(&it));
        (factor, surface.base_color_texture.as_ref())
    }

    /// Returns the linear colour that it gives off, and the texture that multiplies that.
    pub(crate) fn emission(&self) -> (Vec3, Option<&TextureSlot>) {
        let strength = self.extensions.emission.emissive_strength.unwrap_or(1.0);
        let factor = Vec3::from(self.emissive_factor) * strength;
        (factor, self.emissive_texture.as_ref().filter(|_| factor != Vec3::ZERO))
    }

    pub(super) fn textures(&self) -> impl Iterator<Item = &TextureSlot> {
        self.base_colour().1.into_iter().chain(self.emission().1)
    }
}

impl TextureSlot {
    /// Returns which of a mesh's sets of texture coordinates it uses.
    pub(crate) fn coordinate_set(&self) -> u32 {
        self.extensions.transform.tex_coord.unwrap_or(self.tex_coord)
    }

    pub(crate) fn transform(&self) -> Affine2 {
        let TextureTransform { offset, rotation, scale, .. } = self.extensions.transform;
        // The rotation is counter-clockwise in a picture, whose second axis points down.
        Affine2::from_scale_angle_translation(scale.unwrap_or(Vec2::ONE), -rotation, offset)
    }
}
