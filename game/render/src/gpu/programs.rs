//! The shaders in `data/shaders`, and the programs made from them.

use super::{buffers::Drawn, defines::defines, uniforms::Uniforms};
use fyrox::graphics::{
    gpu_program::{
        GpuProgram, SamplerFallback, SamplerKind, ShaderResourceDefinition, ShaderResourceKind,
    },
    server::GraphicsServer,
};
use gv_resources::{
    files::{GameFiles, all_or_faults},
    quality::Quality,
};
use gv_rules::content::{DataFiles, Fault, decode_text};
use std::collections::BTreeMap;

/// Goes before every other file.
const COMMON: &str = "common.glsl";
const FILES: [&str; 22] = [
    COMMON,
    "bloom.frag",
    "digit.frag",
    "digit.vert",
    "finish.frag",
    "glow.frag",
    "glow.vert",
    "grass.frag",
    "grass.vert",
    "ground.frag",
    "ground.vert",
    "ink.frag",
    "lamp.frag",
    "lamp.vert",
    "mark.frag",
    "mark.vert",
    "model.frag",
    "model.vert",
    "scanlines.frag",
    "screen.vert",
    "stain.frag",
    "telegraph.frag",
];
/// In the order in which the brush binds them.
const TEXTURES: [&str; 4] = ["source", "shadowMap", "lampMap", "bloomMap"];

#[derive(Clone)]
pub struct Shaders(BTreeMap<&'static str, String>);

impl Shaders {
    pub fn load(files: &GameFiles) -> Result<Self, Vec<Fault>> {
        let read = |name| {
            let path = format!("shaders/{name}");
            Ok((name, decode_text(&files.origin(&path), &files.open(&path, Ok)?)?))
        };
        all_or_faults(FILES.map(read)).map(|sources| Self(sources.into_iter().collect()))
    }
}

/// For a model's own call, and for the call that models share.
pub(super) struct ModelPrograms {
    pub(super) own: GpuProgram,
    pub(super) shared: GpuProgram,
}

pub(super) struct Programs {
    pub(super) quality: Quality,
    pub(super) model: ModelPrograms,
    /// Unlit, in the colour of its wash.
    pub(super) flat: ModelPrograms,
    pub(super) ground: GpuProgram,
    pub(super) stain: GpuProgram,
    pub(super) blob_shadow: GpuProgram,
    pub(super) mark: GpuProgram,
    pub(super) telegraph: GpuProgram,
    pub(super) telegraph_overlay: GpuProgram,
    pub(super) glow: GpuProgram,
    pub(super) digit: GpuProgram,
    pub(super) scanlines: GpuProgram,
    pub(super) fine: Option<FinePrograms>,
}

/// What low quality does without.
pub(super) struct FinePrograms {
    pub(super) caster: ModelPrograms,
    pub(super) grass: GpuProgram,
    pub(super) lamp: GpuProgram,
    pub(super) ink: GpuProgram,
    pub(super) bloom_gather: GpuProgram,
    pub(super) bloom_spread: GpuProgram,
    pub(super) finish: GpuProgram,
}

impl Programs {
    pub(super) fn compile(
        server: &dyn GraphicsServer,
        Shaders(sources): &Shaders,
        quality: Quality,
    ) -> Drawn<Self> {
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

        let program = |vertex: &str, fragment: &str, switches: &[&str]| {
            let mut head = defines(quality);
            head.extend(switches.iter().map(|switch| format!("#define {switch}\n")));
            head += &sources[COMMON];
            let [vertex_source, fragment_source] =
                [format!("{vertex}.vert"), format!("{fragment}.frag")]
                    .map(|file| format!("{head}\n{}", sources[file.as_str()]));
            // So that an error names the line in its own file.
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
        let models = |switch| -> Drawn<_> {
            Ok(ModelPrograms {
                own: program("model", "model", &[switch])?,
                shared: program("model", "model", &[switch, "SHARED"])?,
            })
        };
        let fine = || -> Drawn<_> {
            Ok(FinePrograms {
                caster: models("CASTER")?,
                grass: program("grass", "grass", &[])?,
                lamp: program("lamp", "lamp", &[])?,
                ink: program("screen", "ink", &[])?,
                bloom_gather: program("screen", "bloom", &["GATHER"])?,
                bloom_spread: program("screen", "bloom", &[])?,
                finish: program("screen", "finish", &[])?,
            })
        };
        Ok(Self {
            quality,
            fine: (quality > Quality::Low).then(fine).transpose()?,
            model: models("LIT")?,
            flat: models("FLAT")?,
            ground: program("ground", "ground", &[])?,
            stain: program("mark", "stain", &["STAIN"])?,
            blob_shadow: program("mark", "stain", &["BLOB"])?,
            mark: program("mark", "mark", &[])?,
            telegraph: program("mark", "telegraph", &["TELEGRAPH"])?,
            telegraph_overlay: program("mark", "telegraph", &["TELEGRAPH", "OVERLAY"])?,
            glow: program("glow", "glow", &[])?,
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
