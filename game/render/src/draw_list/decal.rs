//! Ground decals, and the patches in which they are draped over the ground for `decal.vert`.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4, Vec4Swizzles};
use gv_rules::{
    content::{AttackLook, Element, Motif},
    geometry::Shape,
};
use strum_macros::VariantNames;

/// The procedural pattern of an unlit decal. `decal.frag` knows these as `STYLE_*`.
#[derive(Clone, Copy, VariantNames)]
pub(crate) enum DecalStyle {
    Plain,
    Slash,
    Ripple,
    /// These five are ripples with another outline. The shader needs them to follow `Ripple`.
    Blaze,
    Crystal,
    Static,
    Quake,
    Wave,
    Swirl,
    /// A progress ring, lit as far as the decal's `progress`.
    Ring,
    Pool,
    /// A glow that gathers toward the edge, with no line.
    Glow,
    Runes,
    Rays,
    /// A ring of spikes.
    Thorns,
    Outline,
    Splash,
    /// A ring to stand in, which fills as far as the decal's `progress`.
    Charge,
    /// This must stay last, because the number of blades is added to it.
    Blades,
}

impl From<&AttackLook> for DecalStyle {
    fn from(look: &AttackLook) -> Self {
        match (look.motif, look.element) {
            (Motif::Ripple, Element::Fire) => Self::Blaze,
            (Motif::Ripple, Element::Frost) => Self::Crystal,
            (Motif::Ripple, Element::Shock) => Self::Static,
            (Motif::Ripple, Element::Earth) => Self::Quake,
            (Motif::Ripple, Element::Water) => Self::Wave,
            (motif, _) => motif.into(),
        }
    }
}

impl From<Motif> for DecalStyle {
    fn from(motif: Motif) -> Self {
        match motif {
            Motif::Plain => Self::Plain,
            Motif::Slash => Self::Slash,
            Motif::Ripple => Self::Ripple,
            Motif::Swirl => Self::Swirl,
            Motif::Runes => Self::Runes,
            Motif::Splash => Self::Splash,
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
    /// How far what is drawn may reach beyond the shape, in metres.
    margin: f32,
}

impl Decal {
    /// How far an outline, a bank and a lane's arrowhead reach beyond a shape, in metres.
    const OUTLINE: f32 = 0.2;
    const BANK: f32 = 1.0;
    const ARROWHEAD: f32 = 1.5;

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
            margin: Self::OUTLINE,
        }
    }
}

/// A part of a decal that covers a few cells of the ground's grid. Its mesh has the ground's own
/// triangles, and the shader takes the shape from where each vertex lies on the plane. So a decal
/// covers just what the rules' shape does, seen from above, however the ground rises.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct DecalPatch {
    /// The minimum and maximum corners of the ground that it covers.
    pub(crate) bounds: [[f32; 2]; 2],
    pub(crate) decal: Decal,
}

impl DecalPatch {
    /// The number of cells along each side. A cell is a metre wide.
    pub(crate) const CELLS: u32 = 4;
}

impl Decal {
    /// Returns the shape that the decal was made from.
    pub(crate) fn shape(&self) -> Shape {
        let placing = Vec4::from(self.origin_and_direction);
        let (origin, direction, [reach, breadth, kind, _]) =
            (placing.xy(), placing.zw(), self.dimensions);
        if kind == f32::from(ShapeKind::Lane as u8) {
            Shape::Lane { start: origin, direction, length: reach, half_width: breadth }
        } else if kind == f32::from(ShapeKind::Fan as u8) {
            Shape::Fan { apex: origin, direction, radius: reach, half_angle: breadth }
        } else {
            Shape::Circle { centre: origin, radius: reach }
        }
    }

    /// Multiplies the opacity by a factor.
    pub(super) fn with_opacity(mut self, opacity: f32) -> Self {
        self.colour[3] *= opacity;
        self
    }

    /// Makes room around the shape for a bank, as a pool has.
    pub(super) fn with_bank(self) -> Self {
        Self { margin: Self::BANK, ..self }
    }

    /// Cuts the part of the decal that lies within the bounds of a `view` into patches.
    pub(crate) fn drape(self, view: (Vec2, Vec2)) -> impl Iterator<Item = DecalPatch> {
        let (mut shape, side) = (self.shape(), DecalPatch::CELLS as f32);
        let margin = self.margin;
        let (ends, reach) = match &mut shape {
            Shape::Lane { start, direction, length, half_width } => {
                *length += Self::ARROWHEAD.min(1.15 * *half_width);
                ([*start, *start + *direction * *length], direction.perp().abs() * *half_width)
            }
            Shape::Circle { centre, radius } | Shape::Fan { apex: centre, radius, .. } => {
                ([*centre; 2], Vec2::splat(*radius))
            }
        };
        let low = (ends[0].min(ends[1]) - reach - margin).max(view.0);
        let high = (ends[0].max(ends[1]) + reach + margin).min(view.1);
        let counts = ((high - low.floor()) / side).ceil().as_uvec2();
        (0..counts.x * counts.y).filter_map(move |nth| {
            let corner =
                low.floor() + Vec2::new((nth % counts.x) as f32, (nth / counts.x) as f32) * side;
            let (from, to) = (corner.max(low), (corner + side).min(high));
            let is_near = shape.distance(from.midpoint(to)) <= from.distance(to) / 2.0 + margin;
            (is_near && from.cmplt(to).all())
                .then_some(DecalPatch { bounds: [from.into(), to.into()], decal: self })
        })
    }
}

#[cfg(test)]
impl Decal {
    pub(crate) fn origin(&self) -> Vec2 {
        Vec2::from_slice(&self.origin_and_direction)
    }
}
