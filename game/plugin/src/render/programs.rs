//! The shaders in `data/shaders`, and the programs made from them.

use crate::files::{GameFiles, all_or_faults};
use bytemuck::{Pod, Zeroable};
use fyrox::graphics::{
    error::FrameworkError,
    gpu_program::{
        GpuProgram, SamplerFallback, SamplerKind, ShaderProperty, ShaderResourceDefinition,
        ShaderResourceKind,
    },
    server::GraphicsServer,
};
use gv_rules::content::{DataFiles, Fault, decode_text};

const NAMES: [&str; 4] = ["model", "ground", "mark", "glow"];

/// What every shader reads as `frame`; beside it each has one texture, `source`.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct FrameUniforms {
    pub(super) view_projection: [f32; 16],
    /// In the order of [`VECTORS`].
    pub(super) vectors: [[f32; 4]; VECTORS.len()],
}

const VECTORS: [&str; 8] = ["eye", "sun", "time", "groundScale", "grass", "meadow", "earth", "rim"];

/// For each name, its vertex and then its fragment source.
pub(crate) struct Shaders(Vec<String>);

impl Shaders {
    pub(crate) fn load(files: &GameFiles) -> Result<Self, Vec<Fault>> {
        let paths = NAMES
            .iter()
            .flat_map(|name| ["vert", "frag"].map(|stage| format!("shaders/{name}.{stage}")));
        all_or_faults(paths.map(|path| decode_text(&files.origin(&path), &files.open(&path, Ok)?)))
            .map(Self)
    }
}

pub(super) struct Programs {
    pub(super) model: GpuProgram,
    pub(super) cast_shadow: GpuProgram,
    pub(super) silhouette: GpuProgram,
    pub(super) ground: GpuProgram,
    pub(super) mark: GpuProgram,
    pub(super) blob_shadow: GpuProgram,
    pub(super) danger: GpuProgram,
    pub(super) danger_overlay: GpuProgram,
    pub(super) glow: GpuProgram,
}

impl Programs {
    pub(super) fn compile(
        server: &dyn GraphicsServer,
        shaders: &Shaders,
    ) -> Result<Self, FrameworkError> {
        let uniforms = [ShaderProperty::new_matrix4("viewProjection")]
            .into_iter()
            .chain(VECTORS.map(ShaderProperty::new_vector4));
        let texture = ShaderResourceKind::Texture {
            kind: SamplerKind::Sampler2D,
            fallback: SamplerFallback::White,
        };
        let resources =
            [("frame", ShaderResourceKind::PropertyGroup(uniforms.collect())), ("source", texture)]
                .map(|(name, kind)| ShaderResourceDefinition {
                    name: name.into(),
                    kind,
                    binding: 0,
                });
        let [model, ground, mark, glow] = [0, 1, 2, 3];
        let variant = |shader: usize, switches: &[&str]| {
            let defines: String =
                switches.iter().map(|switch| format!("#define {switch}\n")).collect();
            let [vertex, fragment] =
                [0, 1].map(|stage| format!("{defines}{}", shaders.0[2 * shader + stage]));
            server.create_program(NAMES[shader], vertex, 0, fragment, 0, &resources)
        };
        Ok(Self {
            model: variant(model, &[])?,
            cast_shadow: variant(model, &["SHADOW"])?,
            silhouette: variant(model, &["SILHOUETTE"])?,
            ground: variant(ground, &[])?,
            mark: variant(mark, &[])?,
            blob_shadow: variant(mark, &["SHADOW"])?,
            danger: variant(mark, &["DANGER"])?,
            danger_overlay: variant(mark, &["DANGER", "OVERLAY"])?,
            glow: variant(glow, &[])?,
        })
    }
}
