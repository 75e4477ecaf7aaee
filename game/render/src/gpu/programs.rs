//! The shaders in `data/shaders`, and the programs made from them.

use super::{buffers::GpuResult, defines::defines, uniforms::Uniforms};
use fyrox::graphics::{
    gpu_program::{
        GpuProgram, SamplerFallback, SamplerKind, ShaderResourceDefinition, ShaderResourceKind,
    },
    server::GraphicsServer,
};
use gv_resources::{
    files::{GameFiles, all_or_diagnostics},
    quality::Quality,
};
use gv_rules::content::{DataFiles, Diagnostic, decode_text};
use std::collections::BTreeMap;

/// This file is prepended to every shader.
const COMMON: &str = "common.glsl";
const FILES: [&str; 27] = [
    COMMON,
    "billboard.frag",
    "billboard.vert",
    "blob.frag",
    "blob.vert",
    "bloom.frag",
    "composite.frag",
    "decal.frag",
    "decal.vert",
    "digit.frag",
    "digit.vert",
    "grass.frag",
    "grass.vert",
    "ground.frag",
    "ground.vert",
    "ice.frag",
    "model.frag",
    "model.vert",
    "outline.frag",
    "point_light.frag",
    "point_light.vert",
    "scanlines.frag",
    "screen.vert",
    "stain.frag",
    "telegraph.frag",
    "water.frag",
    "water.vert",
];
/// The samplers' names, in the order in which `DrawContext::draw` binds them.
const TEXTURES: [&str; 5] = ["source", "shadowMap", "pointLightMap", "bloomMap", "reliefMap"];

#[derive(Clone)]
pub struct Shaders(BTreeMap<&'static str, String>);

impl Shaders {
    pub fn load(files: &GameFiles) -> Result<Self, Vec<Diagnostic>> {
        let read = |name| {
            let path = format!("shaders/{name}");
            Ok((name, decode_text(&files.display_path(&path), &files.open(&path, Ok)?)?))
        };
        all_or_diagnostics(FILES.map(read)).map(|sources| Self(sources.into_iter().collect()))
    }
}

/// The variants of a model program for a dedicated call, for the shared call and for skinned models.
pub(super) struct ModelPrograms {
    pub(super) dedicated: GpuProgram,
    pub(super) shared: GpuProgram,
    pub(super) skinned: GpuProgram,
}

pub(super) struct Programs {
    pub(super) quality: Quality,
    pub(super) model: ModelPrograms,
    /// Draws models unlit in their `recolour`, for outlines.
    pub(super) flat: ModelPrograms,
    pub(super) ground: GpuProgram,
    pub(super) water: GpuProgram,
    pub(super) ice: GpuProgram,
    pub(super) stain: GpuProgram,
    pub(super) blob_shadow: GpuProgram,
    pub(super) decal: GpuProgram,
    pub(super) telegraph: GpuProgram,
    pub(super) telegraph_overlay: GpuProgram,
    pub(super) billboard: GpuProgram,
    pub(super) digit: GpuProgram,
    pub(super) scanlines: GpuProgram,
    pub(super) post_effects: Option<PostEffectPrograms>,
}

/// The programs that only medium and high quality use.
pub(super) struct PostEffectPrograms {
    pub(super) shadow_caster: ModelPrograms,
    pub(super) ground_shadow: GpuProgram,
    pub(super) grass: GpuProgram,
    pub(super) point_light: GpuProgram,
    pub(super) outline: GpuProgram,
    pub(super) bloom_prefilter: GpuProgram,
    pub(super) bloom_blur: GpuProgram,
    pub(super) composite: GpuProgram,
}

impl Programs {
    pub(super) fn compile(
        server: &dyn GraphicsServer,
        Shaders(sources): &Shaders,
        quality: Quality,
    ) -> GpuResult<Self> {
        let resource = |name: &str, kind, binding| ShaderResourceDefinition {
            name: name.into(),
            kind,
            binding,
        };
        let texture = ShaderResourceKind::Texture {
            kind: SamplerKind::Sampler2D,
            fallback: SamplerFallback::White,
        };
        let mut resources =
            vec![resource("frame", ShaderResourceKind::PropertyGroup(Uniforms::properties()), 0)];
        resources.extend((0..).zip(TEXTURES).map(|(at, name)| resource(name, texture.clone(), at)));

        let program = |vertex: &str, fragment: &str, extra_defines: &[&str]| {
            let mut head = defines(quality);
            head.extend(extra_defines.iter().map(|define| format!("#define {define}\n")));
            head += &sources[COMMON];
            let [vertex_source, fragment_source] =
                [format!("{vertex}.vert"), format!("{fragment}.frag")]
                    .map(|file| format!("{head}\n{}", sources[file.as_str()]));
            // The offset makes a compile error name the line in the shader's own file.
            let offset = -(head.matches('\n').count() as isize + 1);
            server.create_program(
                fragment,
                vertex_source,
                offset,
                fragment_source,
                offset,
                &resources,
            )
        };
        let models = |define| -> GpuResult<_> {
            Ok(ModelPrograms {
                dedicated: program("model", "model", &[define])?,
                shared: program("model", "model", &[define, "SHARED"])?,
                skinned: program("model", "model", &[define, "SHARED", "SKINNED"])?,
            })
        };
        let post_effects = || -> GpuResult<_> {
            Ok(PostEffectPrograms {
                shadow_caster: models("SHADOW_CASTER")?,
                ground_shadow: program("ground", "model", &["SHADOW_CASTER"])?,
                grass: program("grass", "grass", &[])?,
                point_light: program("point_light", "point_light", &[])?,
                outline: program("screen", "outline", &[])?,
                bloom_prefilter: program("screen", "bloom", &["PREFILTER"])?,
                bloom_blur: program("screen", "bloom", &[])?,
                composite: program("screen", "composite", &[])?,
            })
        };
        Ok(Self {
            quality,
            post_effects: (quality > Quality::Low).then(post_effects).transpose()?,
            model: models("LIT")?,
            flat: models("FLAT")?,
            ground: program("ground", "ground", &[])?,
            water: program("water", "water", &[])?,
            ice: program("decal", "ice", &["STAIN"])?,
            stain: program("decal", "stain", &["STAIN"])?,
            blob_shadow: program("blob", "blob", &[])?,
            decal: program("decal", "decal", &[])?,
            telegraph: program("decal", "telegraph", &["TELEGRAPH"])?,
            telegraph_overlay: program("decal", "telegraph", &["TELEGRAPH", "OVERLAY"])?,
            billboard: program("billboard", "billboard", &[])?,
            digit: program("digit", "digit", &[])?,
            scanlines: program("screen", "scanlines", &[])?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shaders_take_angles_only_through_the_function_that_is_defined_at_the_origin() {
        let Shaders(sources) = Shaders::load(&GameFiles::shipped()).unwrap();
        let uses =
            sources.iter().flat_map(|(name, text)| text.matches("atan(").map(move |_| *name));
        assert_eq!(Vec::from_iter(uses), [COMMON]);
    }
}
