//! The draw list: one frame as plain lists of model instances, decals, billboards and lights.

mod billboard;
mod decal;
mod ground_style;
mod model_instance;

pub(crate) use billboard::{Billboard, Digit, GLYPHS, Sprite};
pub(crate) use decal::{Decal, DecalPatch, DecalStyle, ShapeKind, Stain, TelegraphPart};
pub(crate) use ground_style::GroundStyle;
pub(crate) use model_instance::{ModelInstance, Shading};

use crate::{
    camera::Camera,
    maths::{at_height, ramp},
    palette::{ALLY_OUTLINE, DANGER, DARK_OUTLINE},
    relief::Relief,
};
use bytemuck::Pod;
use glam::{FloatExt, Vec2, Vec3};
use gv_rules::geometry::Shape;
use std::{
    cmp::Reverse,
    f32::consts::TAU,
    hash::{Hash, Hasher},
};

/// A render layer, which decides when and with what state a model instance is drawn.
#[derive(Clone, Copy)]
pub(crate) enum Layer {
    /// Small things, which cast no shadow and get no outline.
    Plain,
    /// The player's shots.
    Spirit,
    /// The player's creatures and towers. Low quality leaves out their outlines.
    AllyOutline,
    Ally,
    ShadowCaster,
    /// Ordinary monsters.
    Crowd,
    /// Those of a packed crowd that are far from the hero. Low quality draws them with fewer triangles.
    FarCrowd,
    /// Elites, bosses and prizes. Their outlines are drawn first.
    Outline,
    Outlined,
    /// The silhouettes of bosses, which a telegraph crosses only as a faint line.
    TelegraphMask,
    /// Props that are faded because they would hide the hero.
    Faded,
    /// Translucent spirits and afterimages.
    Ghost,
    /// Projectiles and monsters that are about to strike, drawn over everything but the hero.
    ThreatOutline,
    Threat,
    /// The hero is drawn over everything.
    HeroOutline,
    Hero,
}

const LAYERS: usize = Layer::Hero as usize + 1;
/// An outline is drawn as offset instances of the model, in a flat colour. A wider one needs more of
/// them, or thin parts would show as separate copies.
const OUTLINE_INSTANCES: u8 = 6;
const WIDE_OUTLINE_INSTANCES: u8 = 8;
const WIDE_OUTLINE: f32 = 0.1;
/// The widths of an ally's dark outline and of the teal one inside it, in metres.
const ALLY_OUTLINES: (f32, f32) = (0.08, 0.04);
/// The area, in square metres, that the player's effects may cover before they are faded, and the
/// lowest opacity to which they fade.
const GLARE_BUDGET: f32 = 45.0;
const MIN_GLARE_SCALE: f32 = 0.44;
/// Each of the player's models counts as this much of that area.
const MODEL_GLARE: f32 = 0.7;
/// The factors on their size, with the most glare and with none.
const MODEL_SIZES: (f32, f32) = (0.9, 1.15);
/// The metres from the hero, across the screen, between which the player's effects come to full strength.
const HERO_FADE_DISTANCES: (f32, f32) = (1.2, 2.8);
/// A telegraph up to this opacity has no fill over the crowd.
const FAINT_OPACITY: f32 = 0.6;

#[derive(Default)]
pub struct DrawList {
    /// The instances, indexed by layer and then by model.
    models: [Vec<Vec<ModelInstance>>; LAYERS],
    pub(crate) ground_style: GroundStyle,
    pub(crate) ice: Vec<Decal>,
    pub(crate) stains: Vec<Decal>,
    /// The centre and the radius of each blob shadow.
    pub(crate) blob_shadows: Vec<[f32; 3]>,
    pub(crate) decals: Vec<Decal>,
    pub(crate) telegraphs: Vec<Decal>,
    telegraph_fills: Vec<Decal>,
    /// Decals that are drawn with the depth test off.
    pub(crate) overlay_decals: Vec<Decal>,
    pub(crate) billboards: Vec<Billboard>,
    /// Billboards that are drawn with the depth test off.
    pub(crate) overlay_billboards: Vec<Billboard>,
    /// The hero's bars and pips, which are drawn last of all.
    pub(crate) vitals: Vec<Billboard>,
    /// Point and line lights. They share the billboards' instance layout.
    pub(crate) point_lights: Vec<Billboard>,
    pub(crate) digits: Vec<Digit>,
    /// While the player's own effects are being added, this holds the opacity of their models, and
    /// that of their decals, billboards and lights.
    pub(crate) player_effects: Option<(f32, f32)>,
    /// The area, in square metres, that the player's effects would cover at full opacity.
    glare: f32,
    /// The directions that point right and up on the screen.
    screen_axes: [Vec3; 2],
    /// The middle of the hero's body.
    hero: Vec3,
    relief: Relief,
}

impl DrawList {
    pub(crate) fn clear(&mut self, models: usize) {
        for layer in &mut self.models {
            layer.resize(models, Vec::new());
            layer.iter_mut().for_each(Vec::clear);
        }
        let Self {
            stains,
            ice,
            decals,
            telegraphs,
            overlay_decals,
            billboards,
            overlay_billboards,
            point_lights,
            ..
        } = self;
        [stains, ice, decals, telegraphs, overlay_decals].into_iter().for_each(Vec::clear);
        [billboards, overlay_billboards, point_lights].into_iter().for_each(Vec::clear);
        self.telegraph_fills.clear();
        self.blob_shadows.clear();
        self.vitals.clear();
        self.digits.clear();
        self.glare = 0.0;
    }

    pub(crate) fn set_camera(&mut self, camera: &Camera, hero: Vec2) {
        self.hero = camera.relief().above(hero, 0.8);
        self.screen_axes = [camera.right(), camera.up()];
        self.relief = camera.relief().clone();
    }

    pub(crate) fn layer(&self, layer: Layer) -> &[Vec<ModelInstance>] {
        &self.models[layer as usize]
    }

    /// Moves the far crowd into the near one, but for the `kept` models that it has most of.
    pub(crate) fn merge_far_crowd(&mut self, kept: usize) {
        let layers = [Layer::Crowd as usize, Layer::FarCrowd as usize];
        let [near, far] = self.models.get_disjoint_mut(layers).expect("the layers differ");
        let mut models = Vec::from_iter(near.iter_mut().zip(far).filter(|it| !it.1.is_empty()));
        models.sort_by_key(|(_, far)| Reverse(far.len()));
        models.into_iter().skip(kept).for_each(|(near, far)| near.append(far));
    }

    /// Returns every outline and then every fill. The stencil lets only the first write each pixel,
    /// so each telegraph keeps its whole shape, and overlapping fills don't add up.
    pub(crate) fn overlay_telegraphs(&self) -> Vec<Decal> {
        [self.telegraphs.as_slice(), &self.telegraph_fills].concat()
    }

    /// Returns the outlines as they show through a body that is kept clear of telegraphs.
    pub(crate) fn faint_telegraphs(&self) -> Vec<Decal> {
        self.telegraphs.iter().map(|it| it.with_opacity(0.3)).collect()
    }

    /// Returns the opacity factor that would keep this frame's player effects within
    /// a `share` of [`GLARE_BUDGET`].
    pub(crate) fn glare_scale(&self, share: f32) -> f32 {
        (share * GLARE_BUDGET / self.glare.max(1.0)).sqrt().clamp(MIN_GLARE_SCALE, 1.0)
    }

    /// Returns the factor on the opacity of an effect at this place, which is low where it would crowd the hero.
    pub(crate) fn hero_fade(&self, place: Vec3) -> f32 {
        let on_screen = Vec2::from(self.screen_axes.map(|it| it.dot(place - self.hero)));
        0.15.lerp(1.0, ramp(HERO_FADE_DISTANCES.0, HERO_FADE_DISTANCES.1, on_screen.length()))
    }

    /// If a player effect is being added, counts its glare. Returns the factor on its opacity.
    fn count_glare(&mut self, glare: f32) -> f32 {
        let Some((_, opacity)) = self.player_effects else { return 1.0 };
        self.glare += glare;
        opacity
    }

    #[inline]
    pub(crate) fn model(&mut self, layer: Layer, model: usize, instance: ModelInstance) {
        let Some((opacity, faded)) = self.player_effects else {
            return self.models[layer as usize][model].push(instance);
        };
        self.glare += MODEL_GLARE;
        let room = ramp(MIN_GLARE_SCALE, 1.0, faded / opacity.max(f32::EPSILON));
        let instance =
            instance.scaled(MODEL_SIZES.0.lerp(MODEL_SIZES.1, room)).with_opacity(opacity);
        let layer = if opacity < 1.0 { Layer::Ghost } else { layer };
        self.models[layer as usize][model].push(instance);
    }

    /// Adds one of the player's creatures, in a teal outline. It keeps its size amid any
    /// glare, and has no outline while the player's effects are set to be translucent.
    pub(crate) fn ally(&mut self, model: usize, instance: ModelInstance) {
        let player_effects = self.player_effects.take();
        match player_effects {
            Some((opacity, _)) if opacity < 1.0 => {
                self.model(Layer::Ghost, model, instance.with_opacity(opacity));
            }
            _ => {
                self.outline(Layer::AllyOutline, model, instance, DARK_OUTLINE, ALLY_OUTLINES.0);
                self.outline(Layer::AllyOutline, model, instance, ALLY_OUTLINE, ALLY_OUTLINES.1);
                self.model(Layer::Ally, model, instance);
            }
        }
        self.glare += MODEL_GLARE;
        self.player_effects = player_effects;
    }

    /// Adds an outline of `width` metres around a model. `layer` must be an outline layer.
    pub(crate) fn outline(
        &mut self,
        layer: Layer,
        model: usize,
        instance: ModelInstance,
        colour: Vec3,
        width: f32,
    ) {
        let count = if width < WIDE_OUTLINE { OUTLINE_INSTANCES } else { WIDE_OUTLINE_INSTANCES };
        for nth in 0..count {
            let shift = Vec2::from_angle(TAU * f32::from(nth) / f32::from(count)) * width;
            let shift = self.screen_axes[0] * shift.x + self.screen_axes[1] * shift.y;
            self.model(layer, model, instance.translated(shift).recoloured(colour, 1.0));
        }
    }

    #[inline]
    pub(crate) fn blob_shadow(&mut self, centre: Vec2, radius: f32) {
        self.blob_shadows.push([centre.x, centre.y, radius]);
    }

    /// Adds a sheet of ice, which melts as `progress` goes from 0 to 1.
    pub(crate) fn ice(&mut self, centre: Vec2, radius: f32, colour: Vec3, progress: f32) {
        self.ice.push(
            Decal::new(Shape::Circle { centre, radius }, 0, colour, 1.0, progress).with_bank(),
        );
    }

    /// Adds a lit decal, which dries up as `progress` goes from 0 to 1.
    pub(crate) fn stain(
        &mut self,
        centre: Vec2,
        radius: f32,
        stain: Stain,
        colour: Vec3,
        progress: f32,
    ) {
        // A faint stain would look like a smudge, so only the player's setting fades it.
        let opacity = self.player_effects.map_or(1.0, |(setting, _)| setting);
        let circle = Shape::Circle { centre, radius };
        let decal = Decal::new(circle, stain as u8, colour, opacity, progress);
        let is_pool = matches!(stain, Stain::Spring | Stain::Mire);
        self.stains.push(if is_pool { decal.with_bank() } else { decal });
    }

    /// Adds an unlit decal. Most styles fade as `progress` goes from 0 to 1.
    pub(crate) fn decal(
        &mut self,
        shape: Shape,
        style: DecalStyle,
        colour: Vec3,
        opacity: f32,
        progress: f32,
    ) {
        let area = match shape {
            Shape::Circle { radius, .. } => TAU / 2.0 * radius * radius,
            Shape::Fan { radius, half_angle, .. } => half_angle * radius * radius,
            Shape::Lane { length, half_width, .. } => 2.0 * length * half_width,
        };
        // Most of a decal is transparent, so only a part of its area counts.
        let opacity = opacity * self.count_glare(0.15 * area * opacity * (1.0 - progress));
        self.decals.push(Decal::new(shape, style as u8, colour, opacity, progress));
    }

    /// Adds crescent slashes across a fan, which are drawn above the crowd.
    pub(crate) fn blades(&mut self, fan: Shape, count: u8, colour: Vec3, progress: f32) {
        let opacity = self.count_glare(0.0);
        self.decals.push(Decal::new(
            fan,
            DecalStyle::Blades as u8 + count,
            colour,
            opacity,
            progress,
        ));
    }

    pub(crate) fn overlay_decal(
        &mut self,
        shape: Shape,
        style: DecalStyle,
        colour: Vec3,
        opacity: f32,
        progress: f32,
    ) {
        self.overlay_decals.push(Decal::new(shape, style as u8, colour, opacity, progress));
    }

    /// Adds the telegraph of a hit shape, which fills as `progress` goes from 0 to 1.
    pub(crate) fn telegraph(&mut self, shape: Shape, opacity: f32, progress: f32) {
        let part = |part: TelegraphPart| Decal::new(shape, part as u8, DANGER, opacity, progress);
        self.telegraphs.push(part(TelegraphPart::Outline));
        if opacity > FAINT_OPACITY {
            self.telegraph_fills.push(part(TelegraphPart::Fill));
        }
    }

    pub(crate) fn billboard(&mut self, billboard: Billboard) {
        let hero_fade = self.player_effects.map_or(1.0, |_| self.hero_fade(billboard.head()));
        let opacity = self.count_glare(billboard.glare()) * hero_fade;
        self.billboards.push(billboard.with_opacity(opacity));
    }

    pub(crate) fn spark(&mut self, position: Vec3, radius: f32, colour: Vec3, opacity: f32) {
        self.beam(position, position, radius, colour, opacity);
    }

    pub(crate) fn beam(&mut self, head: Vec3, tail: Vec3, radius: f32, colour: Vec3, opacity: f32) {
        let billboard = Billboard::new(Sprite::Stroke, head, radius, colour);
        self.billboard(billboard.stretched_to(tail).with_opacity(opacity));
    }

    /// Adds a beam that fades toward its tail.
    pub(crate) fn trail(
        &mut self,
        head: Vec3,
        tail: Vec3,
        radius: f32,
        colour: Vec3,
        opacity: f32,
    ) {
        let billboard = Billboard::new(Sprite::Stroke, head, radius, colour);
        self.billboard(billboard.trailing_to(tail).with_opacity(opacity));
    }

    /// Adds a column of light. It is set back a little, so as not to wash out what stands at
    /// `centre`.
    pub(crate) fn column(&mut self, centre: Vec2, radius: f32, colour: Vec3, opacity: f32) {
        let foot = self.relief.above(centre, 0.3) - Vec3::Z * radius * 0.8;
        let top = foot + Vec3::Y * 18.0;
        self.trail(foot, top, radius, colour, opacity);
        self.trail(foot, top, radius * 0.3, colour.lerp(Vec3::ONE, 0.6) * 1.3, opacity);
    }

    pub(crate) fn point_light(&mut self, centre: Vec2, radius: f32, colour: Vec3, strength: f32) {
        self.line_light(centre, centre, radius, colour, strength);
    }

    pub(crate) fn line_light(
        &mut self,
        from: Vec2,
        to: Vec2,
        radius: f32,
        colour: Vec3,
        strength: f32,
    ) {
        let point_light = Billboard::new(Sprite::Stroke, at_height(from, 0.0), radius, colour);
        // A build has many lights, which together would wash out the ground and the crowd.
        let strength =
            strength * self.count_glare(0.0).powi(2) * self.player_effects.map_or(1.0, |_| 0.6);
        self.point_lights.push(point_light.stretched_to(at_height(to, 0.0)).with_opacity(strength));
    }
}

/// The hash covers everything that is drawn, so it tells whether two frames look the same.
impl DrawList {
    /// Returns the index of each model that is drawn, in the order that they are hashed in.
    pub fn models_drawn(&self) -> impl Iterator<Item = usize> {
        let lists = self.models.iter().flat_map(|layer| layer.iter().enumerate());
        lists.filter(|(_, instances)| !instances.is_empty()).map(|(index, _)| index)
    }
}

/// The hash leaves out which models are drawn, since their indices differ between contents.
impl Hash for DrawList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        fn bytes<T: Pod>(list: &[T]) -> &[u8] {
            bytemuck::cast_slice(list)
        }
        for (nth, layer) in self.models.iter().enumerate() {
            let drawn = layer.iter().filter(|list| !list.is_empty());
            drawn.for_each(|list| (nth, bytes(list)).hash(state));
        }
        let decals =
            [&self.stains, &self.ice, &self.decals, &self.telegraphs, &self.overlay_decals];
        decals.map(|list| bytes(list)).hash(state);
        [&self.billboards, &self.overlay_billboards, &self.vitals, &self.point_lights]
            .map(|list| bytes(list))
            .hash(state);
        [bytes(&self.digits), bytes(&self.blob_shadows), bytes(&[self.ground_style])].hash(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_outline_comes_before_any_fill_and_a_faint_telegraph_has_none() {
        let (mut draw_list, shape) =
            (DrawList::default(), Shape::Circle { centre: Vec2::X, radius: 2.0 });
        [1.0, FAINT_OPACITY, 0.8]
            .into_iter()
            .for_each(|opacity| draw_list.telegraph(shape, opacity, 0.0));
        let part =
            |part: TelegraphPart, opacity| Decal::new(shape, part as u8, DANGER, opacity, 0.0);
        let fills = [1.0, 0.8].map(|opacity| part(TelegraphPart::Fill, opacity));
        let outlines =
            [1.0, FAINT_OPACITY, 0.8].map(|opacity| part(TelegraphPart::Outline, opacity));
        assert_eq!(draw_list.overlay_telegraphs(), [outlines.as_slice(), &fills].concat());
        draw_list.clear(0);
        assert!(draw_list.overlay_telegraphs().is_empty());
    }

    #[test]
    fn only_the_players_effects_are_faded_by_glare_and_never_to_nothing() {
        let glare_scale = |player_effects, sparks| {
            let mut draw_list = DrawList { player_effects, ..DrawList::default() };
            (0..sparks).for_each(|_| draw_list.spark(Vec3::ZERO, 1.0, Vec3::ONE, 1.0));
            draw_list.glare_scale(1.0)
        };
        let player_effects = Some((1.0, 1.0));
        assert_eq!(glare_scale(player_effects, 10), 1.0);
        assert!((MIN_GLARE_SCALE + 0.1..0.9).contains(&glare_scale(player_effects, 100)));
        assert_eq!(glare_scale(player_effects, 10_000), MIN_GLARE_SCALE);
        assert_eq!(glare_scale(None, 10_000), 1.0);
    }
}
