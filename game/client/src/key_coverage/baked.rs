//! The models of each content, with a hash of each. Some keys change how a model is baked, and not
//! where it is drawn.

use fyrox::fxhash::hash64;
use gv_resources::{
    files::GameFiles,
    models::{Atlas, Model, Models},
};
use gv_rules::content::{Content, ModelRecipe};
use std::rc::Rc;

const CLIPS: [&str; 7] = ["idle", "move", "attack", "hit", "death", "dodge", "stagger"];

/// The models, and their hashes by index.
type Baked = (Rc<Models>, Vec<u64>);

pub(super) struct BakedModels {
    files: GameFiles,
    known: Vec<(Vec<ModelRecipe>, Baked)>,
}

impl BakedModels {
    pub(super) fn new(files: GameFiles) -> Self {
        Self { files, known: Vec::new() }
    }

    pub(super) fn of(&mut self, content: &Content) -> Baked {
        if let Some((_, baked)) = self.known.iter().find(|it| it.0 == content.models) {
            return baked.clone();
        }
        let models = Models::load(&self.files, content).unwrap();
        let atlas = models.take_atlas();
        let hashes = models.all().map(|model| hash(model, &atlas)).collect();
        let baked = (Rc::new(models), hashes);
        self.known.push((content.models.clone(), baked.clone()));
        baked
    }
}

fn hash(model: &Model, atlas: &Atlas) -> u64 {
    let region = model.atlas_region;
    let frames = &atlas.texels()[region.row * Atlas::WIDTH..][..region.first_corner];
    let poses = CLIPS.map(|clip| model.pose(clip, 0.0));
    hash64(&(frames.as_flattened(), region.extent.to_bits(), format!("{poses:?}")))
}
