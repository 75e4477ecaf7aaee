//! Reduces a material to one colour for each vertex, since the game draws models without textures.

use crate::files::model_file::{Material, ModelFile, TextureSlot};
use glam::{UVec2, Vec2, Vec3};
use gltf::{Primitive, Semantic, texture::WrappingMode};
use image::RgbImage;
use std::collections::{BTreeMap, btree_map::Entry};

/// An approximation of the sRGB curve, which is close enough for a tint.
const GAMMA: f32 = 2.2;

pub(super) struct Painter<'a> {
    file: &'a ModelFile,
    /// Decoded pictures by their index, since many primitives may share one.
    pictures: BTreeMap<usize, RgbImage>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(file: &'a ModelFile) -> Self {
        Self { file, pictures: BTreeMap::new() }
    }

    /// Returns the sRGB colour of each of the `count` vertices, followed by how much it glows.
    pub(super) fn colours(
        &mut self,
        primitive: &Primitive,
        count: usize,
    ) -> Result<Vec<[f32; 4]>, String> {
        let (file, plain) = (self.file, Material::default());
        let material =
            primitive.material().index().map_or(&plain, |it| &file.outline.materials[it]);
        let ((base, base_texture), (emission, emission_texture)) =
            (material.base_colour(), material.emission());
        let base_texels = self.texels(primitive, base_texture)?;
        let emission_texels = self.texels(primitive, emission_texture)?;
        let reader = primitive.reader(|it| file.buffer(it));
        let mut tints = reader.read_colors(0).into_iter().flat_map(|it| it.into_rgb_f32());
        let (untinted, emission) = (to_srgb(base), to_srgb(emission));
        let colour = |nth: usize| {
            let texel = |texels: &[Vec3]| texels.get(nth).copied().unwrap_or(Vec3::ONE);
            let lit = tints.next().map_or(untinted, |it| to_srgb(base * Vec3::from(it)))
                * texel(&base_texels);
            with_glow(lit, emission * texel(&emission_texels))
        };
        Ok((0..count).map(colour).collect())
    }

    /// Returns the texture's colour at each vertex, or nothing if there is no texture.
    fn texels(
        &mut self,
        primitive: &Primitive,
        slot: Option<&TextureSlot>,
    ) -> Result<Vec<Vec3>, String> {
        let file = self.file;
        let texture = slot.and_then(|it| file.outline.document.textures().nth(it.index));
        let Some((slot, texture)) = slot.zip(texture) else { return Ok(Vec::new()) };
        let picture = match self.pictures.entry(texture.source().index()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let picture = image::load_from_memory(file.picture(*new.key()));
                new.insert(picture.map_err(|_| "a texture is damaged")?.into_rgb8())
            }
        };
        let (sampler, transform) = (texture.sampler(), slot.transform());
        let size = UVec2::from(picture.dimensions());
        let sample = |uv: [f32; 2]| {
            let uv = transform.transform_point2(uv.into());
            let uv = Vec2::new(wrap(uv.x, sampler.wrap_s()), wrap(uv.y, sampler.wrap_t()));
            let pixel = (uv * size.as_vec2()).as_uvec2().min(size - 1);
            Vec3::from(picture.get_pixel(pixel.x, pixel.y).0.map(f32::from)) / 255.0
        };
        let uvs = file.floats(primitive.get(&Semantic::TexCoords(slot.coordinate_set())));
        Ok(uvs.into_iter().map(sample).collect())
    }
}

fn to_srgb(linear: Vec3) -> Vec3 {
    linear.max(Vec3::ZERO).powf(1.0 / GAMMA)
}

fn wrap(coordinate: f32, mode: WrappingMode) -> f32 {
    match mode {
        WrappingMode::ClampToEdge => coordinate.clamp(0.0, 1.0),
        WrappingMode::MirroredRepeat => 1.0 - (coordinate.rem_euclid(2.0) - 1.0).abs(),
        WrappingMode::Repeat => coordinate.rem_euclid(1.0),
    }
}

/// A vertex has one colour, lit or glowing. It glows as far as its emission outshines its surface.
fn with_glow(lit: Vec3, emitted: Vec3) -> [f32; 4] {
    if emitted == Vec3::ZERO {
        return lit.min(Vec3::ONE).extend(0.0).into();
    }
    let glow = (emitted.max_element() / lit.max_element()).min(1.0).powf(GAMMA);
    let colour = lit * (1.0 - glow) + emitted / emitted.max_element().max(1.0) * glow;
    colour.min(Vec3::ONE).extend(glow).into()
}
