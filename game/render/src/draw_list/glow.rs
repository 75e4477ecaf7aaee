//! Light and small pictures that face the camera, laid out as `glow.vert` reads them.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use strum_macros::VariantNames;

/// `glow.frag` knows these as `FORM_*`.
#[derive(Clone, Copy, PartialEq, VariantNames)]
pub(crate) enum Form {
    /// Soft light.
    Stroke,
    Star,
    Puff,
    Flame,
    Bubble,
    Flake,
    Leaf,
    Hoop,
    Drop,
    /// Filled as far as its progress says.
    Bar,
    Crown,
    /// Points down.
    Chevron,
    /// Soft darkness.
    Shade,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Glow {
    head: [f32; 3],
    radius: f32,
    tail: [f32; 3],
    /// Against the head.
    tail_opacity: f32,
    colour: [f32; 3],
    opacity: f32,
    form: f32,
    angle: f32,
    progress: f32,
}

impl Glow {
    pub(crate) fn new(form: Form, position: Vec3, radius: f32, colour: Vec3) -> Self {
        Self {
            head: position.into(),
            radius: radius.max(0.001),
            tail: position.into(),
            tail_opacity: 1.0,
            colour: colour.into(),
            opacity: 1.0,
            form: (form as u8).into(),
            ..Self::zeroed()
        }
    }

    pub(crate) fn stretched_to(self, tail: Vec3) -> Self {
        Self { tail: tail.into(), ..self }
    }

    /// Stretched, and fading toward its tail.
    pub(crate) fn trailing_to(self, tail: Vec3) -> Self {
        Self { tail_opacity: 0.0, ..self.stretched_to(tail) }
    }

    /// A factor on its opacity.
    pub(crate) fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.max(0.0), ..self }
    }

    /// Radians, in the plane of the screen.
    pub(crate) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(crate) fn with_progress(self, progress: f32) -> Self {
        Self { progress, ..self }
    }

    /// Square metres, weighted by its opacity.
    pub(super) fn glare(&self) -> f32 {
        let length = Vec3::from(self.head).distance(self.tail.into());
        self.radius * (length + 1.5 * self.radius) * self.opacity
    }
}

/// All that a number is written with.
pub(crate) const GLYPHS: &str = "0123456789kM-";

/// One glyph of a number, laid out as `digit.vert` reads it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Digit {
    pub(crate) anchor: [f32; 3],
    /// Metres.
    pub(crate) em: f32,
    pub(crate) colour: [f32; 4],
    /// Ems from the anchor.
    pub(crate) offset: f32,
    /// Its place in [`GLYPHS`].
    pub(crate) glyph: f32,
    pub(crate) slant: f32,
}
