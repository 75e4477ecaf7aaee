//! Models with every clip baked into frames of vertices, so that one call draws a whole crowd, each
//! in its own pose.
//!
//! The renderer looks models and poses up for every monster in every frame, so those functions are
//! `#[inline]`: without that, most would not be inlined across the crate boundary.

mod atlas;
mod bake;
mod mesh;
mod rig;
mod texel;

pub use atlas::{Atlas, Berth};

use crate::files::{GameFiles, Shelf};
use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use gv_rules::content::{Asset, AssetKind, Content, Fault, Look};
use std::{
    cell::{Cell, RefCell},
    f32::consts::{PI, TAU},
};
use strum::VariantNames;
use strum_macros::VariantNames;
use texel::Vertex;

/// Seconds. A clip of one key has no length, and still has to give a pose.
const SHORTEST_LOOP: f32 = 1e-3;

/// The models that belong to no definition: each is `models/<its name>.glb`.
#[derive(Clone, Copy, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Fixture {
    Altar,
    Debris,
    Merchant,
    Orb,
    Pot,
}

pub struct Models {
    shelf: Shelf<Model>,
    /// Stands in for whatever has no model, at its true size.
    ball: Model,
    /// Until it has gone to the GPU.
    atlas: Cell<Atlas>,
}

impl Models {
    pub fn load(files: &GameFiles, content: &Content) -> Result<Self, Vec<Fault>> {
        let fixtures = Fixture::VARIANTS.iter().map(|name| format!("models/{name}.glb"));
        let atlas = RefCell::new(Atlas::default());
        let ball = Model::ball(&mut atlas.borrow_mut());
        let bake = |bytes| bake::bake(bytes, &mut atlas.borrow_mut());
        let shelf = Shelf::load(files, content, AssetKind::Model, fixtures, bake)?;
        Ok(Self { shelf, ball, atlas: atlas.into_inner().into() })
    }

    /// There is only one, for the GPU; a second copy would be a tenth of the game's memory.
    pub fn take_atlas(&self) -> Atlas {
        self.atlas.take()
    }

    /// In the order of their numbers; a [`Fixture`]'s number is its own.
    pub fn all(&self) -> impl Iterator<Item = &Model> {
        self.shelf.items().iter().chain([&self.ball])
    }

    #[inline]
    pub fn fixture(&self, fixture: Fixture) -> &Model {
        &self.shelf.items()[fixture as usize]
    }

    #[inline]
    pub fn find(&self, asset: &Option<Asset>) -> Option<(usize, &Model)> {
        let number = self.shelf.place(asset.as_ref()?);
        Some((number, &self.shelf.items()[number]))
    }

    /// The model and the `scale` asked for, or else the ball and the `radius`.
    #[inline]
    pub fn or_ball(&self, asset: &Option<Asset>, scale: f32, radius: f32) -> (usize, &Model, f32) {
        match self.find(asset) {
            Some((number, model)) => (number, model, scale),
            None => (self.shelf.items().len(), &self.ball, radius),
        }
    }

    #[inline]
    pub fn of(&self, look: &Look, radius: f32) -> (usize, &Model, f32) {
        self.or_ball(&look.model, look.scale, radius)
    }
}

pub struct Model {
    pub triangles: Vec<[u32; 3]>,
    /// For each vertex its sRGB colour, and 1 if it glows.
    pub paint: Vec<[f32; 4]>,
    pub berth: Berth,
    clips: Vec<Clip>,
    /// Metres at rest: above its origin, and around it.
    pub height: f32,
    pub breadth: f32,
    /// Whether most of it is green, and so sways in the wind if it is a prop.
    pub is_leafy: bool,
}

struct Clip {
    name: String,
    seconds: f32,
    first_frame: usize,
    /// Evenly spaced, with one at each end.
    frames: usize,
}

/// A mix of two baked frames, each given by its first vertex.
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

/// All that it takes to pose a clip. The default stands still.
#[derive(Clone, Copy, Default)]
pub struct Loop {
    first_frame: u32,
    steps: u32,
    vertices: u32,
    /// Turns a second.
    rate: f32,
}

impl Loop {
    #[inline]
    pub fn at(self, seconds: f32) -> Pose {
        let turns = seconds * self.rate;
        // Far cheaper than `fract`, and time is never negative.
        self.pose(turns - turns as u32 as f32)
    }

    #[inline]
    fn pose(self, share: f32) -> Pose {
        let place = share.clamp(0.0, 1.0) * self.steps as f32;
        let start =
            |frame: u32| ((self.first_frame + frame.min(self.steps)) * self.vertices) as f32;
        let frame = place as u32;
        Pose { from: start(frame), to: start(frame + 1), mix: place - frame as f32 }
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

    #[inline]
    pub fn seconds(&self, clip: &str) -> f32 {
        self.clip(clip).map_or(1.0, |clip| clip.seconds)
    }

    /// The pose at a share of a clip, from 0 to 1.
    #[inline]
    pub fn pose(&self, clip: &str, share: f32) -> Pose {
        self.loop_of(clip).pose(share)
    }

    /// The pose of a clip that repeats.
    #[inline]
    pub fn looped(&self, clip: &str, seconds: f32) -> Pose {
        self.loop_of(clip).at(seconds)
    }

    #[inline]
    pub fn loop_of(&self, clip: &str) -> Loop {
        self.clip(clip).map_or_else(Loop::default, |clip| Loop {
            first_frame: clip.first_frame as u32,
            steps: clip.frames as u32 - 1,
            vertices: self.paint.len() as u32,
            rate: 1.0 / clip.seconds.max(SHORTEST_LOOP),
        })
    }

    /// Of radius one, resting on the ground.
    fn ball(atlas: &mut Atlas) -> Self {
        const AROUND: u32 = 13;
        const ROWS: u32 = 9;
        let vertices: Vec<_> = (0..AROUND * ROWS)
            .map(|nth| {
                let (turn, tilt) = (
                    (nth % AROUND) as f32 * TAU / (AROUND - 1) as f32,
                    (nth / AROUND) as f32 * PI / (ROWS - 1) as f32,
                );
                let normal =
                    Vec3::new(tilt.sin() * turn.cos(), tilt.cos(), tilt.sin() * turn.sin());
                Vertex { position: normal + Vec3::Y, normal }
            })
            .collect();
        let corners = (0..AROUND * (ROWS - 1)).filter(|nth| nth % AROUND < AROUND - 1);
        let triangles: Vec<_> = corners
            .flat_map(|it| [[it, it + 1, it + AROUND], [it + 1, it + AROUND + 1, it + AROUND]])
            .collect();
        let paint = vec![[0.9, 0.9, 0.9, 0.0]; vertices.len()];
        Self {
            berth: atlas.add(&vertices, &paint, &triangles),
            triangles,
            paint,
            clips: Vec::new(),
            height: 2.0,
            breadth: 1.0,
            is_leafy: false,
        }
    }
}
