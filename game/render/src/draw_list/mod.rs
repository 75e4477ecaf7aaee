//! The lists that a frame is made of.

mod glow;
mod mark;
mod placement;

pub(crate) use glow::{Digit, Form, GLYPHS, Glow};
pub(crate) use mark::{Mark, ShapeKind, Stain, Style, Warning};
pub(crate) use placement::Placement;

use crate::{camera::Camera, maths::above, palette::DANGER};
use bytemuck::Pod;
use glam::{Vec2, Vec3};
use gv_rules::geometry::Shape;
use std::{
    f32::consts::TAU,
    hash::{Hash, Hasher},
};

/// How the copies of a model are drawn.
#[derive(Clone, Copy)]
pub(crate) enum Layer {
    /// With no true shadow and no line of ink: small things, and the player's spirits.
    Plain,
    Casting,
    /// Ordinary monsters.
    Crowd,
    /// Elites and bosses, and before them their outlines.
    ChiefLine,
    Chief,
    /// Props that stand before the hero.
    Faded,
    /// See-through spirits, and afterimages.
    Ghost,
    /// What is thrown or about to strike, over all but the hero.
    ThreatLine,
    Threat,
    /// Over whatever would hide it.
    HeroLine,
    Hero,
}

const LAYERS: usize = Layer::Hero as usize + 1;
/// The shifted copies of a model that make its outline.
const OUTLINE_COPIES: u8 = 6;
/// Square metres of the player's own light beyond which it is thinned, and the least that is left.
const GLARE_BUDGET: f32 = 70.0;
const THINNEST: f32 = 0.4;
/// A telegraph that is no more opaque than this hides no other's outline.
const FAINT: f32 = 0.6;

#[derive(Default)]
pub struct DrawList {
    /// For each layer and each model, its copies.
    models: [Vec<Vec<Placement>>; LAYERS],
    pub(crate) stains: Vec<Mark>,
    pub(crate) shadows: Vec<Mark>,
    pub(crate) marks: Vec<Mark>,
    pub(crate) dangers: Vec<Mark>,
    danger_fills: Vec<Mark>,
    /// Marks that nothing hides.
    pub(crate) overlays: Vec<Mark>,
    pub(crate) glows: Vec<Glow>,
    /// Glows that nothing hides.
    pub(crate) signs: Vec<Glow>,
    /// What lights the ground and all that stands on it.
    pub(crate) lamps: Vec<Glow>,
    pub(crate) digits: Vec<Digit>,
    /// While the player's own effects are drawn: how opaque their models are, and their light.
    pub(crate) own: Option<(f32, f32)>,
    /// Square metres that those effects would light at full strength.
    glare: f32,
    /// The directions that point right and up on the screen.
    screen_axes: [Vec3; 2],
}

impl DrawList {
    pub(crate) fn clear(&mut self, models: usize) {
        for layer in &mut self.models {
            layer.resize(models, Vec::new());
            layer.iter_mut().for_each(Vec::clear);
        }
        let Self { stains, shadows, marks, dangers, overlays, glows, signs, lamps, .. } = self;
        [stains, shadows, marks, dangers, overlays].into_iter().for_each(Vec::clear);
        [glows, signs, lamps].into_iter().for_each(Vec::clear);
        self.danger_fills.clear();
        self.digits.clear();
        self.glare = 0.0;
    }

    pub(crate) fn face(&mut self, camera: &Camera) {
        self.screen_axes = [camera.right(), camera.up()];
    }

    pub(crate) fn layer(&self, layer: Layer) -> &[Vec<Placement>] {
        &self.models[layer as usize]
    }

    /// Every fill and then every outline. A pixel takes only the first, so that telegraphs which
    /// overlap have one outline round them all.
    pub(crate) fn merged_dangers(&self) -> Vec<Mark> {
        [self.danger_fills.as_slice(), &self.dangers].concat()
    }

    /// The factor on the player's own light that would keep this frame readable.
    pub(crate) fn thinning(&self) -> f32 {
        (GLARE_BUDGET / self.glare.max(1.0)).sqrt().clamp(THINNEST, 1.0)
    }

    /// Counts the player's own light, and returns the factor on its opacity.
    fn admit(&mut self, glare: f32) -> f32 {
        let Some((_, opacity)) = self.own else { return 1.0 };
        self.glare += glare;
        opacity
    }

    #[inline]
    pub(crate) fn put(&mut self, layer: Layer, model: usize, placement: Placement) {
        let (layer, placement) = match self.own {
            Some((opacity, _)) if opacity < 1.0 => (Layer::Ghost, placement.with_opacity(opacity)),
            _ => (layer, placement),
        };
        self.models[layer as usize][model].push(placement);
    }

    /// Puts a line of so many metres around a model, in one of the layers for lines.
    pub(crate) fn outline(
        &mut self,
        layer: Layer,
        model: usize,
        placement: Placement,
        colour: Vec3,
        width: f32,
    ) {
        for nth in 0..OUTLINE_COPIES {
            let shift = Vec2::from_angle(TAU * f32::from(nth) / f32::from(OUTLINE_COPIES)) * width;
            let shift = self.screen_axes[0] * shift.x + self.screen_axes[1] * shift.y;
            self.put(layer, model, placement.moved(shift).washed(colour, 1.0));
        }
    }

    #[inline]
    pub(crate) fn shadow(&mut self, centre: Vec2, radius: f32) {
        self.shadows.push(Mark::new(Shape::Circle { centre, radius }, 0, Vec3::ZERO, 1.0, 0.0));
    }

    /// It dries up as `progress` goes from 0 to 1.
    pub(crate) fn stain(
        &mut self,
        centre: Vec2,
        radius: f32,
        stain: Stain,
        colour: Vec3,
        progress: f32,
    ) {
        let opacity = self.admit(0.0);
        let circle = Shape::Circle { centre, radius };
        self.stains.push(Mark::new(circle, stain as u8, colour, opacity, progress));
    }

    /// Most styles fade as `progress` goes from 0 to 1.
    pub(crate) fn mark(
        &mut self,
        shape: Shape,
        style: Style,
        colour: Vec3,
        opacity: f32,
        progress: f32,
    ) {
        let area = match shape {
            Shape::Circle { radius, .. } => TAU / 2.0 * radius * radius,
            Shape::Fan { radius, half_angle, .. } => half_angle * radius * radius,
            Shape::Lane { length, half_width, .. } => 2.0 * length * half_width,
        };
        // Most of a mark is clear.
        let opacity = opacity * self.admit(0.15 * area * opacity * (1.0 - progress));
        self.marks.push(Mark::new(shape, style as u8, colour, opacity, progress));
    }

    /// Crescents of light that cut across a fan, above the crowd.
    pub(crate) fn blades(&mut self, fan: Shape, count: u8, colour: Vec3, progress: f32) {
        let opacity = self.admit(0.0);
        self.marks.push(Mark::new(fan, Style::Blades as u8 + count, colour, opacity, progress));
    }

    pub(crate) fn overlay(
        &mut self,
        shape: Shape,
        style: Style,
        colour: Vec3,
        opacity: f32,
        progress: f32,
    ) {
        self.overlays.push(Mark::new(shape, style as u8, colour, opacity, progress));
    }

    /// A hit shape that fills as `progress` goes from 0 to 1.
    pub(crate) fn telegraph(&mut self, shape: Shape, opacity: f32, progress: f32) {
        let part = |part: Warning| Mark::new(shape, part as u8, DANGER, opacity, progress);
        self.dangers.push(part(Warning::Outline));
        if opacity > FAINT {
            self.danger_fills.push(part(Warning::Fill));
        }
    }

    pub(crate) fn glow(&mut self, glow: Glow) {
        let opacity = self.admit(glow.glare());
        self.glows.push(glow.with_opacity(opacity));
    }

    pub(crate) fn spark(&mut self, position: Vec3, radius: f32, colour: Vec3, opacity: f32) {
        self.beam(position, position, radius, colour, opacity);
    }

    pub(crate) fn beam(&mut self, head: Vec3, tail: Vec3, radius: f32, colour: Vec3, opacity: f32) {
        let glow = Glow::new(Form::Stroke, head, radius, colour);
        self.glow(glow.stretched_to(tail).with_opacity(opacity));
    }

    /// A beam that fades toward its tail.
    pub(crate) fn trail(
        &mut self,
        head: Vec3,
        tail: Vec3,
        radius: f32,
        colour: Vec3,
        opacity: f32,
    ) {
        let glow = Glow::new(Form::Stroke, head, radius, colour);
        self.glow(glow.trailing_to(tail).with_opacity(opacity));
    }

    /// Light that rises from the ground behind whatever stands there, and so doesn't wash it out.
    pub(crate) fn column(&mut self, centre: Vec2, radius: f32, colour: Vec3, opacity: f32) {
        let foot = above(centre - Vec2::Y * radius * 0.8, 0.3);
        let top = foot + Vec3::Y * 18.0;
        self.trail(foot, top, radius, colour, opacity);
        self.trail(foot, top, radius * 0.3, colour.lerp(Vec3::ONE, 0.6) * 1.3, opacity);
    }

    pub(crate) fn lamp(&mut self, centre: Vec2, radius: f32, colour: Vec3, strength: f32) {
        self.long_lamp(centre, centre, radius, colour, strength);
    }

    pub(crate) fn long_lamp(
        &mut self,
        from: Vec2,
        to: Vec2,
        radius: f32,
        colour: Vec3,
        strength: f32,
    ) {
        let lamp = Glow::new(Form::Stroke, above(from, 0.0), radius, colour);
        let strength = strength * self.admit(0.0);
        self.lamps.push(lamp.stretched_to(above(to, 0.0)).with_opacity(strength));
    }
}

/// All that is drawn goes into the hash, so it tells two frames apart.
impl Hash for DrawList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        fn bytes<T: Pod>(list: &[T]) -> &[u8] {
            bytemuck::cast_slice(list)
        }
        self.models.iter().flatten().for_each(|list| bytes(list).hash(state));
        let marks = [&self.stains, &self.shadows, &self.marks, &self.dangers, &self.overlays];
        marks.map(|list| bytes(list)).hash(state);
        [&self.glows, &self.signs, &self.lamps].map(|list| bytes(list)).hash(state);
        bytes(&self.digits).hash(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fill_comes_before_any_outline_and_a_faint_telegraph_has_none() {
        let (mut canvas, shape) =
            (DrawList::default(), Shape::Circle { centre: Vec2::X, radius: 2.0 });
        [1.0, FAINT, 0.8].into_iter().for_each(|opacity| canvas.telegraph(shape, opacity, 0.0));
        let part = |part: Warning, opacity| Mark::new(shape, part as u8, DANGER, opacity, 0.0);
        let fills = [1.0, 0.8].map(|opacity| part(Warning::Fill, opacity));
        let outlines = [1.0, FAINT, 0.8].map(|opacity| part(Warning::Outline, opacity));
        assert_eq!(canvas.merged_dangers(), [fills.as_slice(), &outlines].concat());
        canvas.clear(0);
        assert!(canvas.merged_dangers().is_empty());
    }

    #[test]
    fn only_the_players_own_light_is_thinned_and_never_to_nothing() {
        let thinning = |own, sparks| {
            let mut canvas = DrawList { own, ..DrawList::default() };
            (0..sparks).for_each(|_| canvas.spark(Vec3::ZERO, 1.0, Vec3::ONE, 1.0));
            canvas.thinning()
        };
        let own = Some((1.0, 1.0));
        assert_eq!(thinning(own, 10), 1.0);
        assert!((THINNEST + 0.1..0.9).contains(&thinning(own, 100)));
        assert_eq!(thinning(own, 10_000), THINNEST);
        assert_eq!(thinning(None, 10_000), 1.0);
    }
}
