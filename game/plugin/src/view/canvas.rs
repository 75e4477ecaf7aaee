//! The lists that a frame is made of, laid out as the shaders read them.

use super::{DANGER, model::Pose};
use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec2, Vec3};
use gv_rules::{
    content::{Colour, Look, Motif},
    geometry::Shape,
};

/// How the copies of a model are drawn.
#[derive(Clone, Copy)]
pub(crate) enum Layer {
    /// Too small or too many to cast a true shadow.
    Plain,
    Casting,
    /// Props that stand before the hero.
    Faded,
    /// Spirits and afterimages.
    Ghost,
    /// Shows through whatever hides it.
    Hero,
    /// What monsters throw, over all else.
    Threat,
}

const LAYERS: usize = Layer::Threat as usize + 1;

/// One copy of a model.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Placement {
    position: [f32; 3],
    scale: f32,
    rotation: [f32; 4],
    pose: Pose,
    opacity: f32,
    tint: [f32; 3],
    glow: f32,
    wash: [f32; 4],
    hue: f32,
}

impl Placement {
    pub(super) fn new(position: Vec3, scale: f32) -> Self {
        let (position, rotation) = (position.into(), Quat::IDENTITY.into());
        Self {
            position,
            scale,
            rotation,
            opacity: 1.0,
            tint: [1.0; 3],
            glow: 1.0,
            ..Self::zeroed()
        }
    }

    pub(super) fn turned(self, rotation: Quat) -> Self {
        Self { rotation: rotation.into(), ..self }
    }

    pub(super) fn facing(self, direction: Vec2) -> Self {
        self.turned(Quat::from_rotation_y(direction.x.atan2(direction.y)))
    }

    pub(super) fn posed(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    pub(super) fn tinted(self, tint: Colour) -> Self {
        Self { tint: tint.0, ..self }
    }

    pub(super) fn styled(self, look: &Look) -> Self {
        Self { hue: look.hue.to_radians(), ..self.tinted(look.tint) }
    }

    /// Lays a colour over it, unless a stronger one is there.
    pub(super) fn washed(self, colour: Vec3, amount: f32) -> Self {
        if amount > self.wash[3] {
            Self { wash: colour.extend(amount).into(), ..self }
        } else {
            self
        }
    }

    /// How brightly its glowing parts shine, from 0 to 1.
    pub(super) fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    /// For the see-through layers.
    pub(super) fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

/// How a [`Mark`] is painted; `mark.frag` goes by these numbers.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Plain,
    Slash,
    Ripple,
    Swirl,
    Ring,
    Pool,
    Water,
}

impl From<Motif> for Style {
    fn from(motif: Motif) -> Self {
        match motif {
            Motif::Plain => Self::Plain,
            Motif::Slash => Self::Slash,
            Motif::Ripple => Self::Ripple,
            Motif::Swirl => Self::Swirl,
        }
    }
}

/// A shape painted on the ground.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Mark {
    place: [f32; 4],
    outline: [f32; 4],
    colour: [f32; 4],
    progress: f32,
}

impl Mark {
    fn new(shape: Shape, style: Style, colour: Vec3, opacity: f32, progress: f32) -> Self {
        let (direction, reach, breadth, kind) = match shape {
            Shape::Circle { radius, .. } => (Vec2::NEG_Y, radius, std::f32::consts::PI, 0.0),
            Shape::Fan { direction, radius, half_angle, .. } => {
                (direction, radius, half_angle, 1.0)
            }
            Shape::Lane { direction, length, half_width, .. } => {
                (direction, length, half_width, 2.0)
            }
        };
        let (origin, colour) = (shape.origin(), colour.extend(opacity).into());
        let outline = [reach.max(0.01), breadth, kind, f32::from(style as u8)];
        Self { place: [origin.x, origin.y, direction.x, direction.y], outline, colour, progress }
    }
}

/// A soft stroke of light.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Glow {
    head: [f32; 4],
    tail: [f32; 4],
    colour: [f32; 4],
}

#[derive(Default)]
pub(crate) struct Canvas {
    /// For each layer and each model, its copies.
    models: [Vec<Vec<Placement>>; LAYERS],
    pub(crate) shadows: Vec<Mark>,
    pub(crate) marks: Vec<Mark>,
    pub(crate) dangers: Vec<Mark>,
    pub(crate) glows: Vec<Glow>,
}

impl Canvas {
    pub(super) fn clear(&mut self, models: usize) {
        for layer in &mut self.models {
            layer.resize(models, Vec::new());
            layer.iter_mut().for_each(Vec::clear);
        }
        [&mut self.shadows, &mut self.marks, &mut self.dangers].into_iter().for_each(Vec::clear);
        self.glows.clear();
    }

    pub(crate) fn layer(&self, layer: Layer) -> &[Vec<Placement>] {
        &self.models[layer as usize]
    }

    pub(super) fn put(&mut self, layer: Layer, model: usize, placement: Placement) {
        self.models[layer as usize][model].push(placement);
    }

    pub(super) fn shadow(&mut self, centre: Vec2, radius: f32) {
        let shape = Shape::Circle { centre, radius };
        self.shadows.push(Mark::new(shape, Style::Pool, Vec3::new(0.04, 0.12, 0.18), 0.36, 0.0));
    }

    /// Most styles fade as `progress` goes from 0 to 1.
    pub(super) fn mark(
        &mut self,
        shape: Shape,
        style: Style,
        colour: Vec3,
        opacity: f32,
        progress: f32,
    ) {
        self.marks.push(Mark::new(shape, style, colour, opacity, progress));
    }

    /// A hit shape that fills as `progress` goes from 0 to 1.
    pub(super) fn telegraph(&mut self, shape: Shape, opacity: f32, progress: f32) {
        self.dangers.push(Mark::new(shape, Style::Plain, DANGER, opacity, progress));
    }

    pub(super) fn spark(&mut self, position: Vec3, radius: f32, colour: Vec3, opacity: f32) {
        self.beam(position, position, radius, colour, opacity);
    }

    pub(super) fn beam(&mut self, head: Vec3, tail: Vec3, radius: f32, colour: Vec3, opacity: f32) {
        let [head, tail, colour] =
            [head.extend(radius.max(0.001)), tail.extend(1.0), colour.extend(opacity)]
                .map(Into::into);
        self.glows.push(Glow { head, tail, colour });
    }

    /// A beam that fades toward its tail.
    pub(super) fn trail(
        &mut self,
        head: Vec3,
        tail: Vec3,
        radius: f32,
        colour: Vec3,
        opacity: f32,
    ) {
        self.beam(head, tail, radius, colour, opacity);
        if let Some(glow) = self.glows.last_mut() {
            glow.tail[3] = 0.0;
        }
    }
}
