//! A shape painted on the ground, laid out as `mark.vert` reads it.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use gv_rules::{content::Motif, geometry::Shape};
use strum_macros::VariantNames;

/// How light is painted on the ground; `mark.frag` knows these as `STYLE_*`.
#[derive(Clone, Copy, VariantNames)]
pub(crate) enum Style {
    Plain,
    Slash,
    Ripple,
    Swirl,
    /// A track, with as much of it lit as its progress says.
    Ring,
    Pool,
    Runes,
    Rays,
    /// A ring of spikes.
    Thorns,
    Outline,
    Splash,
    /// The last, since their count is added to it.
    Blades,
}

impl From<Motif> for Style {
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

/// What lies on the ground and is lit with it; `stain.frag` knows these as `STAIN_*`.
#[derive(Clone, Copy, VariantNames)]
pub(crate) enum Stain {
    Splat,
    Cracks,
    Spring,
    Mire,
    /// A splat that shines.
    Brew,
}

/// What is drawn of a telegraph over the crowd; `telegraph.frag` knows these as `TELEGRAPH_*`.
#[derive(Clone, Copy, VariantNames)]
pub(crate) enum Warning {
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
pub(crate) struct Mark {
    place: [f32; 4],
    outline: [f32; 4],
    colour: [f32; 4],
    progress: f32,
}

impl Mark {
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
        let outline = [reach.max(0.01), breadth, (kind as u8).into(), style.into()];
        Self { place: [origin.x, origin.y, direction.x, direction.y], outline, colour, progress }
    }
}
