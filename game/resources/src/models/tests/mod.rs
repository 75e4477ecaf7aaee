//! Bakes small files that have the traits of downloaded models.

mod builder;
mod clips;
mod colours;
mod files;
mod shape;

use super::*;
use builder::{Builder, TRIANGLE, png};
use serde_json::json;
use std::fs;

struct Baked {
    model: Model,
    report: ModelReport,
    atlas: Atlas,
}

impl Baked {
    /// Returns the vertices in the first frame of a pose, for a model that is not skinned.
    fn vertices(&self, pose: Pose) -> Vec<Vertex> {
        assert!(!self.model.atlas_region.is_skinned);
        let texels = &self.atlas.texels()[pose.from as usize..][..self.model.vertex_colours.len()];
        texels.iter().map(|&it| texel::unpack(it, self.model.atlas_region.extent)).collect()
    }

    #[track_caller]
    fn assert_positions(&self, pose: Pose, expected: &[[f32; 3]]) {
        let found = Vec::from_iter(self.vertices(pose).iter().map(|it| it.position));
        let is_near = |(a, b): (&Vec3, &[f32; 3])| a.distance((*b).into()) < 2e-3;
        assert!(
            found.len() == expected.len() && found.iter().zip(expected).all(is_near),
            "{found:?}"
        );
    }
}

/// Bakes the first of a mod's files.
fn bake_mod(mod_files: &[(&str, Vec<u8>)], fit: Fit, used_as: ModelUse) -> Result<Baked, String> {
    let (folder, mut files) = (tempfile::tempdir().unwrap(), GameFiles::built_in(game_files()));
    for (path, bytes) in mod_files {
        let path = folder.path().join("mod").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    files.overlay("--mod", &folder.path().join("mod")).unwrap();
    let ((path, bytes), mut atlas) = (&mod_files[0], Atlas::default());
    let (file, recipe) = (
        ModelFile::read(&files, path, bytes)?,
        ModelRecipe { path: path.to_string(), fit, used_as },
    );
    let (model, report) = bake::bake(&file, &recipe, false, &mut atlas)?;
    Ok(Baked { model, report, atlas })
}

fn game_files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    [("icons/game.png", &*png([[0; 3]; 4]).leak())].into_iter()
}

fn fitted(builder: &Builder, fit: Fit) -> Result<Baked, String> {
    bake_mod(&[("models/a.glb", builder.glb())], fit, ModelUse::hero())
}

fn baked(builder: &Builder) -> Baked {
    fitted(builder, Fit::default()).unwrap()
}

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
    let reports = models.into_reports();
    assert!(reports.is_empty(), "one is simplified, or has a clip that nothing plays: {reports:?}");
}
