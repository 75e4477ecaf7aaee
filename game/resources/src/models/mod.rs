//! Models for instanced drawing. Every clip is baked into a vertex animation texture, so that one
//! draw call shows a whole crowd, with each instance in its own pose.
//!
//! The renderer looks models and poses up for every monster in every frame, so those functions are
//! `#[inline]`: without that, most would not be inlined across the crate boundary.

mod atlas;
mod bake;
mod mesh;
mod rig;
mod skin;
mod texel;

pub use atlas::{Atlas, AtlasRegion};

use crate::files::{AssetStore, GameFiles};
use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use gv_rules::content::{Asset, AssetKind, Content, Diagnostic, Look};
use std::{
    cell::{Cell, RefCell},
    f32::consts::{PI, TAU},
};
use strum::VariantNames;
use strum_macros::VariantNames;
use texel::Vertex;

/// The shortest length of a clip, in seconds. A clip with one key must still give a pose.
const MIN_CLIP_SECONDS: f32 = 1e-3;

/// The models that the code uses and no definition names. Each is `models/<its name>.glb`.
#[derive(Clone, Copy, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum StockModel {
    Altar,
    Boardwalk,
    Debris,
    Merchant,
    Mound,
    Orb,
    Pot,
    WallRuin,
}

pub struct Models {
    store: AssetStore<Model>,
    /// The placeholder for anything that has no model. It is drawn at the thing's true size.
    ball: Model,
    /// The baked frames, until they are uploaded to the GPU.
    atlas: Cell<Atlas>,
}

impl Models {
    pub fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Diagnostic>> {
        let stock_paths = StockModel::VARIANTS.iter().map(|name| format!("models/{name}.glb"));
        let atlas = RefCell::new(Atlas::default());
        let ball = Model::ball(&mut atlas.borrow_mut());
        let bake = |bytes| bake::bake(bytes, &mut atlas.borrow_mut());
        let store = AssetStore::load(files, content, AssetKind::Model, stock_paths, bake)?;
        Ok(Self { store, ball, atlas: atlas.into_inner().into() })
    }

    /// Moves the atlas out for upload. Keeping a copy would take a tenth of the game's memory.
    pub fn take_atlas(&self) -> Atlas {
        self.atlas.take()
    }

    /// Returns the models in index order. A [`StockModel`]'s index is its discriminant.
    pub fn all(&self) -> impl Iterator<Item = &Model> {
        self.store.items().iter().chain([&self.ball])
    }

    #[inline]
    pub fn stock(&self, stock: StockModel) -> &Model {
        &self.store.items()[stock as usize]
    }

    #[inline]
    pub fn find(&self, asset: &Option<Asset>) -> Option<(usize, &Model)> {
        let index = self.store.index_of(asset.as_ref()?);
        Some((index, &self.store.items()[index]))
    }

    /// Returns the asset's index and model, or else the stock model's.
    pub fn or_stock(&self, asset: &Option<Asset>, stock: StockModel) -> (usize, &Model) {
        self.find(asset).unwrap_or((stock as usize, self.stock(stock)))
    }

    /// Returns the asset's index, model and `scale`, or else the ball's with `radius` as the scale.
    #[inline]
    pub fn or_ball(&self, asset: &Option<Asset>, scale: f32, radius: f32) -> (usize, &Model, f32) {
        match self.find(asset) {
            Some((index, model)) => (index, model, scale),
            None => (self.store.items().len(), &self.ball, radius),
        }
    }

    #[inline]
    pub fn of(&self, look: &Look, radius: f32) -> (usize, &Model, f32) {
        self.or_ball(&look.model, look.scale, radius)
    }
}

pub struct Model {
    pub triangles: Vec<[u32; 3]>,
    /// Each vertex's sRGB colour. The fourth component is 1 if the vertex is emissive.
    pub vertex_colours: Vec<[f32; 4]>,
    pub atlas_region: AtlasRegion,
    clips: Vec<Clip>,
    /// The number of texels that each frame takes in the atlas.
    frame_texels: u32,
    /// The rest pose's height above the origin, in metres.
    pub height: f32,
    /// The rest pose's largest horizontal distance from the origin, in metres.
    pub radius: f32,
    /// Whether the origin is in the middle of the body, as for what flies, and not under its feet.
    pub is_centred: bool,
    /// Whether the model is largely green. Such props sway in the wind.
    pub is_leafy: bool,
    /// The colour of its emissive parts, if it has any.
    pub glow: Option<Vec3>,
}

struct Clip {
    name: String,
    seconds: f32,
    first_frame: usize,
    /// The number of frames. They are evenly spaced, with one at each end.
    frames: usize,
}

/// A blend of two baked frames, each given by the index of its first texel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Pose {
    from: f32,
    to: f32,
    mix: f32,
}

impl Pose {
    #[inline]
    fn nearest_frame(self) -> f32 {
        if self.mix < 0.5 { self.from } else { self.to }
    }

    #[inline]
    pub fn toward(self, other: Self, mix: f32) -> Self {
        Self { from: self.nearest_frame(), to: other.nearest_frame(), mix }
    }
}

/// What is needed to sample a clip, without looking it up by name. The default is the rest pose.
#[derive(Clone, Copy, Default)]
pub struct ClipSampler {
    first_frame: u32,
    steps: u32,
    frame_texels: u32,
    /// The number of loops in a second.
    rate: f32,
}

impl ClipSampler {
    #[inline]
    pub fn at(self, seconds: f32) -> Pose {
        let loops = seconds * self.rate;
        // Truncating is far cheaper than `fract`, and time is never negative.
        self.pose(loops - loops as u32 as f32)
    }

    #[inline]
    fn pose(self, fraction: f32) -> Pose {
        let position = fraction.clamp(0.0, 1.0) * self.steps as f32;
        let start =
            |frame: u32| ((self.first_frame + frame.min(self.steps)) * self.frame_texels) as f32;
        let frame = position as u32;
        Pose { from: start(frame), to: start(frame + 1), mix: position - frame as f32 }
    }
}

impl Model {
    /// A missing clip falls back to `idle`.
    #[inline]
    fn clip(&self, name: &str) -> Option<&Clip> {
        let named =
            |name: &str| self.clips.iter().find(|clip| clip.name.eq_ignore_ascii_case(name));
        named(name).or_else(|| named("idle"))
    }

    pub fn has_clip(&self, name: &str) -> bool {
        self.clips.iter().any(|clip| clip.name.eq_ignore_ascii_case(name))
    }

    #[inline]
    pub fn seconds(&self, clip: &str) -> f32 {
        self.clip(clip).map_or(1.0, |clip| clip.seconds)
    }

    /// Returns the pose at a fraction of a clip, from 0 to 1.
    #[inline]
    pub fn pose(&self, clip: &str, fraction: f32) -> Pose {
        self.clip_sampler(clip).pose(fraction)
    }

    /// Returns the pose of a looping clip at a time.
    #[inline]
    pub fn looped(&self, clip: &str, seconds: f32) -> Pose {
        self.clip_sampler(clip).at(seconds)
    }

    #[inline]
    pub fn clip_sampler(&self, clip: &str) -> ClipSampler {
        self.clip(clip).map_or_else(ClipSampler::default, |clip| ClipSampler {
            first_frame: clip.first_frame as u32,
            steps: clip.frames as u32 - 1,
            frame_texels: self.frame_texels,
            rate: 1.0 / clip.seconds.max(MIN_CLIP_SECONDS),
        })
    }

    /// Builds a UV sphere of radius one that rests on the ground.
    fn ball(atlas: &mut Atlas) -> Self {
        const COLUMNS: u32 = 13;
        const ROWS: u32 = 9;
        let vertices: Vec<_> = (0..COLUMNS * ROWS)
            .map(|nth| {
                let (azimuth, polar) = (
                    (nth % COLUMNS) as f32 * TAU / (COLUMNS - 1) as f32,
                    (nth / COLUMNS) as f32 * PI / (ROWS - 1) as f32,
                );
                let normal = Vec3::new(
                    polar.sin() * azimuth.cos(),
                    polar.cos(),
                    polar.sin() * azimuth.sin(),
                );
                Vertex { position: normal + Vec3::Y, normal }
            })
            .collect();
        let corners = (0..COLUMNS * (ROWS - 1)).filter(|nth| nth % COLUMNS < COLUMNS - 1);
        let triangles: Vec<_> = corners
            .flat_map(|it| [[it, it + 1, it + COLUMNS], [it + 1, it + COLUMNS + 1, it + COLUMNS]])
            .collect();
        let vertex_colours = vec![[0.9, 0.9, 0.9, 0.0]; vertices.len()];
        Self {
            atlas_region: atlas.add(&vertices, &vertex_colours, &triangles),
            triangles,
            vertex_colours,
            clips: Vec::new(),
            frame_texels: vertices.len() as u32,
            height: 2.0,
            radius: 1.0,
            is_centred: false,
            is_leafy: false,
            glow: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bosses_are_skinned_and_the_crowd_is_not_so_all_models_fit_in_48_megabytes() {
        let files = GameFiles::shipped();
        let content = Content::load(&files).unwrap();
        let models = Models::load(&files, &content).unwrap();
        for (id, monster) in content.monsters.iter() {
            let region = models.of(&monster.look, 1.0).1.atlas_region;
            assert_eq!(region.is_skinned, monster.is_boss(), "{}", content.monsters.name(id));
        }
        let bytes = size_of_val(models.take_atlas().texels());
        assert!(bytes < 48 << 20, "{bytes}");
    }
}
