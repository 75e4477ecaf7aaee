//! Billboards (camera-facing quads) and digits, as instance data for their vertex shaders.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use strum_macros::VariantNames;

/// The procedural picture on a billboard. `billboard.frag` knows these as `SPRITE_*`.
#[derive(Clone, Copy, PartialEq, VariantNames)]
pub(crate) enum Sprite {
    /// A soft point or line of light.
    Stroke,
    /// A bright drop that tapers toward its tail.
    Dart,
    Star,
    Puff,
    Flame,
    Bubble,
    Flake,
    Leaf,
    Hoop,
    /// A spiky burst, which hollows out as the billboard's `progress` goes from 0 to 1.
    Pop,
    Drop,
    /// A bar, filled as far as the billboard's `progress`, and in white as far as its second level.
    Bar,
    Crown,
    /// An arrow that points down.
    Chevron,
    /// A soft dark disc.
    Shade,
    /// A plus sign, for healing.
    Cross,
    /// An outlined lozenge, for a stack of Focus.
    Diamond,
    /// A short zigzag of lightning.
    Bolt,
    /// A curl of air.
    Gust,
    /// The ringed dark disc behind a monster's missile.
    Missile,
    /// A ray with strands that twist along it, toward its head.
    Ray,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Billboard {
    head: [f32; 3],
    radius: f32,
    tail: [f32; 3],
    /// The opacity of the tail, relative to that of the head. A bar has its second level here.
    tail_opacity: f32,
    colour: [f32; 3],
    opacity: f32,
    sprite: f32,
    angle: f32,
    progress: f32,
}

impl Billboard {
    pub(crate) fn new(sprite: Sprite, position: Vec3, radius: f32, colour: Vec3) -> Self {
        Self {
            head: position.into(),
            radius: radius.max(0.001),
            tail: position.into(),
            tail_opacity: 1.0,
            colour: colour.into(),
            opacity: 1.0,
            sprite: (sprite as u8).into(),
            ..Self::zeroed()
        }
    }

    pub(crate) fn stretched_to(self, tail: Vec3) -> Self {
        Self { tail: tail.into(), ..self }
    }

    /// Stretches the billboard to `tail`, and fades it out toward that end.
    pub(crate) fn trailing_to(self, tail: Vec3) -> Self {
        Self { tail_opacity: 0.0, ..self.stretched_to(tail) }
    }

    /// Multiplies the opacity by a factor.
    pub(crate) fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.max(0.0), ..self }
    }

    /// Rotates the billboard in the plane of the screen, by an angle in radians.
    pub(crate) fn rotated(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(crate) fn with_progress(self, progress: f32) -> Self {
        Self { progress, ..self }
    }

    /// Fills a bar in its colour up to `level`, and in white from there up to `second_level`.
    pub(crate) fn with_levels(self, level: f32, second_level: f32) -> Self {
        Self { progress: level, tail_opacity: second_level, ..self }
    }

    pub(super) fn head(&self) -> Vec3 {
        self.head.into()
    }

    /// Returns the billboard's area in square metres, weighted by its opacity.
    pub(super) fn glare(&self) -> f32 {
        let length = Vec3::from(self.head).distance(self.tail.into());
        self.radius * (length + 1.5 * self.radius) * self.opacity
    }
}

#[cfg(test)]
impl Billboard {
    pub(crate) fn is(&self, sprite: Sprite) -> bool {
        self.sprite == f32::from(sprite as u8)
    }

    pub(crate) fn levels(&self) -> [f32; 2] {
        [self.progress, self.tail_opacity]
    }

    pub(crate) fn colour(&self) -> Vec3 {
        self.colour.into()
    }
}

/// The characters that damage numbers use.
pub(crate) const GLYPHS: &str = "0123456789kM-";

/// One glyph of a damage number, as instance data for `digit.vert`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Digit {
    pub(crate) anchor: [f32; 3],
    /// The font size, in metres.
    pub(crate) em: f32,
    pub(crate) colour: [f32; 4],
    /// The horizontal distance from the anchor, in ems.
    pub(crate) offset: f32,
    /// An index into [`GLYPHS`].
    pub(crate) glyph: f32,
    pub(crate) slant: f32,
}
