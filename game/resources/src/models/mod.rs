//! Models for instanced drawing. Each clip in use is baked into a vertex animation texture, so that one
//! draw call shows a whole crowd, with each instance in its own pose.
//!
//! The renderer looks models and poses up for every monster in every frame, so those functions are
//! `#[inline]`: without that, most would not be inlined across the crate boundary.

mod atlas;
mod bake;
mod clip_names;
mod frames;
mod mesh;
mod paint;
mod parts;
mod report;
mod rig;
mod simplify;
mod skin;
#[cfg(test)]
mod tests;
mod texel;

pub use atlas::{Atlas, AtlasRegion};
pub use report::{ModelReport, linked_files, unknown_names};

use crate::files::{
    GameFiles, all_or_diagnostics,
    model_file::{ModelFile, unless_damaged},
};
use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use gv_rules::content::{Asset, Content, DataFiles, Diagnostic, Fit, Look, ModelRecipe, ModelUse};
use std::{
    cell::RefCell,
    collections::BTreeSet,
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
    BridgeRail,
    Debris,
    Merchant,
    Mound,
    Orb,
    Pot,
    WallRuin,
}

/// Returns the recipes of the stock models, and then those of the content.
fn recipes(content: &Content) -> Vec<ModelRecipe> {
    let stock = StockModel::VARIANTS.iter().map(|name| ModelRecipe {
        path: format!("models/{name}.glb"),
        fit: Fit::default(),
        used_as: ModelUse::thing(),
    });
    stock.chain(content.models.iter().cloned()).collect()
}

#[derive(Clone)]
pub struct Models {
    /// The stock models, and then those of the content.
    models: Vec<Model>,
    /// The placeholder for anything that has no model. It is drawn at the thing's true size.
    ball: Model,
    /// The baked frames, until they are uploaded to the GPU.
    atlas: RefCell<Atlas>,
    reports: Vec<ModelReport>,
}

impl Models {
    pub fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Diagnostic>> {
        let recipes = recipes(content);
        let clips = recipes.iter().flat_map(|it| &it.used_as.clips);
        let our_names = BTreeSet::from_iter(clips.map(|it| it.name.as_str()));
        let (mut atlas, mut reports) = (Atlas::default(), Vec::new());
        let ball = Model::ball(&mut atlas);
        let mut load = |recipe: &ModelRecipe, bytes: Vec<u8>| {
            let file = ModelFile::read(files, &recipe.path, &bytes)?;
            drop(bytes);
            // The game's own models have only its own clips, and need neither choosing nor a report.
            let mut names =
                file.outline.document.animations().map(|it| it.name().unwrap_or_default());
            let is_own = !files.is_from_mod(&recipe.path) && names.all(|it| our_names.contains(it));
            let (model, report) = unless_damaged(|| bake::bake(&file, recipe, is_own, &mut atlas))?;
            if !is_own || report.simplified_from.is_some() {
                reports.push(ModelReport { file: files.display_path(&recipe.path), ..report });
            }
            Ok(model)
        };
        let models =
            recipes.iter().map(|recipe| files.open(&recipe.path, |bytes| load(recipe, bytes)));
        // A file that several looks fit in their own ways is reported once.
        let models =
            all_or_diagnostics(models).map_err(|it| Vec::from_iter(BTreeSet::from_iter(it)))?;
        Ok(Self { models, ball, atlas: atlas.into(), reports })
    }

    /// Returns what was made of each model that is not the game's own.
    pub fn into_reports(self) -> Vec<ModelReport> {
        self.reports
    }

    /// Moves the atlas out for upload. Keeping a copy would take a tenth of the game's memory.
    pub fn take_atlas(&self) -> Atlas {
        self.atlas.take()
    }

    /// Returns the models in index order. A [`StockModel`]'s index is its discriminant.
    pub fn all(&self) -> impl Iterator<Item = &Model> {
        self.models.iter().chain([&self.ball])
    }

    #[inline]
    pub fn stock(&self, stock: StockModel) -> &Model {
        &self.models[stock as usize]
    }

    #[inline]
    pub fn find(&self, asset: &Option<Asset>) -> Option<(usize, &Model)> {
        let index = StockModel::VARIANTS.len() + asset.as_ref()?.model;
        Some((index, &self.models[index]))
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
            None => (self.models.len(), &self.ball, radius),
        }
    }

    #[inline]
    pub fn of(&self, look: &Look, radius: f32) -> (usize, &Model, f32) {
        self.or_ball(&look.model, look.scale, radius)
    }
}

#[derive(Clone)]
pub struct Model {
    pub triangles: Vec<[u32; 3]>,
    /// A level of detail with far fewer triangles, of the same vertices. Only a crowd's model has one.
    pub far_triangles: Vec<[u32; 3]>,
    /// Each vertex's sRGB colour. The fourth component is how much it glows, from 0 to 1.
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

#[derive(Clone)]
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
            far_triangles: Vec::new(),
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
