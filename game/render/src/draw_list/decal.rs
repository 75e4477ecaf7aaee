//! Ground decals, as instance data for `decal.vert`.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use gv_rules::{content::Motif, geometry::Shape};
use strum_macros::VariantNames;

/// The procedural pattern of an unlit decal. `decal.frag` knows these as `STYLE_*`.
#[derive(Clone, Copy, VariantNames)]
pub(crate) enum DecalStyle {
    Plain,
    Slash,
    Ripple,
    Swirl,
    /// A progress ring, lit as far as the decal's `progress`.
    Ring,
    Pool,
    Runes,
    Rays,
    /// A ring of spikes.
    Thorns,
    Outline,
    Splash,
    /// This must stay last, because the number of blades is added to it.
    Blades,
}

impl From<Motif> for DecalStyle {
    fn from(motif: Motif) -> Self {
        match motif {
            Motif::Slash => Self::Slash,
            Motif::Ripple => Self::Ripple,
            Motif::Swirl => Self::Swirl,
            Motif::Runes => Self::Runes,
            Motif::Splash => Self::Splash,
            _ => Self::Plain,
        }
    }
}

/// A decal that is lit like the ground under it. `stain.frag` knows these as `STAIN_*`.
#[derive(Clone, Copy, VariantNames)]
pub(crate) enum Stain {
    Splat,
    Cracks,
    Spring,
    Mire,
    /// An unlit, glowing splat.
    Brew,
}

/// The parts of a telegraph that are drawn again over the crowd. `telegraph.frag` knows these as
/// `TELEGRAPH_*`.
#[derive(Clone, Copy, VariantNames)]
pub(crate) enum TelegraphPart {
    Outline,
    Fill,
}

/// The shaders know these as `SHAPE_*`.
#[derive(Clone, Copy, VariantNames)]
pub(crate) enum ShapeKind {
    Circle,
    Fan,
    Lane,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Decal {
    origin_and_direction: [f32; 4],
    dimensions: [f32; 4],
    colour: [f32; 4],
    progress: f32,
}

impl Decal {
    #[inline]
    pub(super) fn new(shape: Shape, style: u8, colour: Vec3, opacity: f32, progress: f32) -> Self {
        let (direction, reach, breadth, kind) = match shape {
            Shape::Circle { radius, .. } => {
                (Vec2::NEG_Y, radius, std::f32::consts::PI, ShapeKind::Circle)
            }
            Shape::Fan { direction, radius, half_angle, .. } => {
                (direction, radius, half_angle, ShapeKind::Fan)
            }
            Shape::Lane { direction, length, half_width, .. } => {
                (direction, length, half_width, ShapeKind::Lane)
            }
        };
        let (origin, colour) = (shape.origin(), colour.extend(opacity).into());
        let dimensions = [reach.max(0.01), breadth, (kind as u8).into(), style.into()];
        Self {
            origin_and_direction: [origin.x, origin.y, direction.x, direction.y],
            dimensions,
            colour,
            progress,
        }
    }
}
