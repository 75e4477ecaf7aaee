//! Finds every fault in the data, without a window. A mod is zipped only if it passes.

use super::start_engine;
use crate::{
    assets::{Assets, Linter},
    state::Warnings,
};
use fyrox::engine::Engine;
use gv_resources::{
    failure::Failure,
    files::{GameFiles, Mod},
    level::{Level, arena_ids, find_arena},
    models::ModelReport,
    text::Text,
};
use gv_rules::content::{Content, DataFiles, Diagnostic, Feasibility, diagnostic_at_key};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Findings {
    pub faults: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// What was made of each model of a mod.
    pub models: Vec<ModelReport>,
    /// The content, if its definitions have no fault.
    pub content: Option<Content>,
}

pub struct PackedMod {
    pub zip: Vec<u8>,
    pub warnings: Vec<Diagnostic>,
}

/// Checks the mods' needs, and the content, scenes, assets and text. With `lists_untranslated`, each
/// message that a language lacks gets its own warning.
pub fn check(files: &GameFiles, lists_untranslated: bool) -> Result<Findings, Failure> {
    let mut findings = Findings::default();
    match files.check_needs().and_then(|()| Content::load(files)) {
        Ok(content) => {
            let engine = start_engine(files, None)?;
            check_scenes(&content, files, &engine, &mut findings);
            match Assets::load(files, &content, &engine) {
                Ok(assets) => findings.models = assets.into_model_reports(),
                Err(faults) => findings.faults.extend(faults),
            }
            let mut warnings = Linter::new(files, &engine).warnings(files, &content);
            if let (Ok(text), Ok(built_in)) =
                (Text::load(files), Text::load(&files.built_in_only()))
            {
                findings.faults.extend(text.errors(&built_in, &content, files));
                if lists_untranslated {
                    warnings.untranslated = text.untranslated(&built_in, &content, files);
                }
            }
            findings.warnings.extend(warnings.all().cloned());
            findings.content = Some(content);
        }
        // Scenes and assets are checked against the content, so without it only the text is
        // checked.
        Err(diagnostics) => {
            findings.warnings = Warnings::of_files(files).major;
            findings.faults = [diagnostics, Text::load(files).err().unwrap_or_default()].concat()
        }
    }
    Ok(findings)
}

/// Checks the mod at `path` on top of `files`, which must hold the mods that it needs, and zips it
/// if there is no fault.
pub fn pack_mod(files: &GameFiles, path: &Path) -> Result<PackedMod, Failure> {
    let beneath = files.mods().iter().map(|it| it.path.as_path()).filter(|it| *it != path);
    let files = files.with_mods(&Vec::from_iter(beneath.chain([path]).map(PathBuf::from)))?;
    let Findings { faults, warnings, .. } = check(&files, false)?;
    if !faults.is_empty() {
        return Err(faults.into());
    }
    Ok(PackedMod { zip: Mod::open(path)?.to_zip()?, warnings })
}

fn check_scenes(content: &Content, files: &GameFiles, engine: &Engine, findings: &mut Findings) {
    let mut arenas = arena_ids(files);
    if find_arena(files, &content.rules.defaults.arena).is_none() {
        arenas.push(&content.rules.defaults.arena);
    }
    let mut loaded = Vec::new();
    for id in arenas {
        match Level::load(id, engine, files, content) {
            Ok(level) => {
                loaded.push(level.arena.contents());
                findings.warnings.extend(level.warnings);
            }
            Err(faults) => findings.faults.extend(faults),
        }
    }
    // Only the scenes say in which arena a site stands that an author has placed.
    for (id, lack) in Feasibility::with_scenes(content, loaded).circular() {
        let wanted = format!("content/feats/{}.toml", content.feats.name(id));
        let path =
            files.paths().into_iter().find(|it| it.to_lowercase() == wanted).unwrap_or(&wanted);
        findings.faults.push(diagnostic_at_key(files, path, "opens", Feasibility::explain(lack)));
    }
}
