//! What the shaders of the ground and the water are told in each frame.

use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct GroundStyle {
    /// The colour of deep water, and the height of its surface.
    pub(crate) water: [f32; 3],
    pub(crate) water_level: f32,
    pub(crate) rock: [f32; 3],
    /// How thickly grass and flowers grow, from 0 to 1.
    pub(crate) vegetation: f32,
    /// This is 1 if bare ground is paved, and otherwise 0.
    pub(crate) paving: f32,
    /// How hard it rains, from 0 to 1. Rain leaves puddles.
    pub(crate) rainfall: f32,
    /// How thickly leaves fall, from 0 to 1. They lie in drifts.
    pub(crate) leaf_fall: f32,
}
