//! Light and small pictures that face the camera, laid out as `glow.vert` reads them.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;

/// `glow.frag` goes by these numbers.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::view) enum Form {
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
    pub(in crate::view) fn new(form: Form, position: Vec3, radius: f32, colour: Vec3) -> Self {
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

    pub(in crate::view) fn stretched_to(self, tail: Vec3) -> Self {
        Self { tail: tail.into(), ..self }
    }

    /// Stretched, and fading toward its tail.
    pub(in crate::view) fn trailing_to(self, tail: Vec3) -> Self {
        Self { tail_opacity: 0.0, ..self.stretched_to(tail) }
    }

    /// A factor on its opacity.
    pub(in crate::view) fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.max(0.0), ..self }
    }

    /// Radians, in the plane of the screen.
    pub(in crate::view) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(in crate::view) fn with_progress(self, progress: f32) -> Self {
        Self { progress, ..self }
    }

    /// Square metres, weighted by its opacity.
    pub(super) fn glare(&self) -> f32 {
        let length = Vec3::from(self.head).distance(self.tail.into());
        self.radius * (length + 1.5 * self.radius) * self.opacity
    }
}

/// One glyph of a number, laid out as `digit.vert` reads it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Digit {
    pub(in crate::view) anchor: [f32; 3],
    /// Metres.
    pub(in crate::view) em: f32,
    pub(in crate::view) colour: [f32; 4],
    /// Ems from the anchor.
    pub(in crate::view) offset: f32,
    /// Its place in [`GLYPHS`](crate::view::GLYPHS).
    pub(in crate::view) glyph: f32,
    pub(in crate::view) slant: f32,
}
