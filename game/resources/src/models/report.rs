//! What `check` tells an author of each model: what the game made of it, and what else it holds.

use super::{clip_names::ClipNames, parts::Part};
use crate::files::{GameFiles, model_file::Outline};
use gltf::material::AlphaMode;
use gv_rules::content::{ClipKind, Content, DataFiles, Diagnostic, ModelRecipe, suggestion};
use serde::Serialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

#[derive(Clone, Debug, Default, Serialize)]
pub struct ModelReport {
    pub file: String,
    /// Its width, height and length in metres, before the look's `scale`.
    pub size: [f32; 3],
    pub triangles: usize,
    /// The number of triangles that it had, if it was simplified.
    pub simplified_from: Option<usize>,
    /// The file's clip for each one that the game plays.
    pub clips: BTreeMap<String, String>,
    /// The clips that the game would play, but finds no match for.
    pub missing_clips: Vec<String>,
    pub unused_clips: Vec<String>,
    /// The names of the parts that are drawn, and of their materials.
    pub parts: BTreeSet<String>,
    pub materials: BTreeSet<String>,
    /// What the file has and the game doesn't show.
    pub ignored: Vec<String>,
}

impl ModelReport {
    /// Reports all that needs no baking. `parts` are those that the look doesn't hide.
    pub(super) fn new(outline: &Outline, parts: &[&Part], recipe: &ModelRecipe) -> Self {
        let (names, mut report) = (ClipNames::of(&outline.document), Self::default());
        let mut unused = BTreeSet::from_iter(0..names.names.len());
        // A rock has no clips, and needs none.
        let is_still = unused.is_empty() && recipe.used_as.clips.len() == 1;
        for wanted in &recipe.used_as.clips {
            match names.choose(wanted, &recipe.fit) {
                Some(clip) => {
                    unused.remove(&clip);
                    report.clips.insert(wanted.name.clone(), names.names[clip].into());
                }
                None if is_still || wanted.kind == ClipKind::Stand => {}
                None => report.missing_clips.push(wanted.name.clone()),
            }
        }
        let materials = || parts.iter().map(|part| part.primitive.material());
        let ignored = [
            (materials().any(|it| it.alpha_mode() != AlphaMode::Opaque), "transparency"),
            (!parts.iter().all(|part| part.is_solid()), "points and lines"),
        ];
        let ignored = ignored.into_iter().filter_map(|(has_it, words)| has_it.then_some(words));
        Self {
            unused_clips: unused.into_iter().map(|clip| names.names[clip].into()).collect(),
            parts: parts.iter().filter_map(|part| part.name()).map(Into::into).collect(),
            materials: materials().filter_map(|it| it.name()).map(Into::into).collect(),
            ignored: ignored.chain(outline.ignored_extensions()).map(Into::into).collect(),
            ..report
        }
    }
}

impl fmt::Display for ModelReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fn list(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
            let quoted = names.into_iter().map(|name| format!("{:?}", name.as_ref()));
            Vec::from_iter(quoted).join(", ")
        }
        let Self { file, size: [width, height, length], triangles, .. } = self;
        write!(
            out,
            "model {file}: {height:.2} m tall, {width:.2} wide, {length:.2} long, {triangles} triangles"
        )?;
        if let Some(before) = self.simplified_from {
            write!(out, " (simplified from {before})")?;
        }
        let matched = self.clips.iter().map(|(ours, theirs)| format!("{ours} = {theirs:?}"));
        let lines = [
            ("clips matched", Vec::from_iter(matched).join(", ")),
            ("clips missing", self.missing_clips.join(", ")),
            ("clips not used", list(&self.unused_clips)),
            ("parts", list(&self.parts)),
            ("materials", list(&self.materials)),
            ("not shown", self.ignored.join(", ").escape_debug().to_string()),
        ];
        let mut lines = lines.iter().filter(|(_, text)| !text.is_empty());
        lines.try_for_each(|(label, text)| write!(out, "\n  {label}: {text}"))
    }
}

/// Warns of each clip and part that a definition names and its model lacks. A model that can't be
/// read is left to the loading, which reports it.
pub fn unknown_names(files: &GameFiles, content: &Content) -> Vec<Diagnostic> {
    let (mut outlines, mut warnings) = (BTreeMap::new(), Vec::new());
    for written in &content.names_in_models {
        let (path, name) = (&content.models[written.model].path, written.name.as_str());
        let outline = outlines.entry(path).or_insert_with(|| Outline::open(files, path));
        let Ok(Outline { document, .. }) = outline else { continue };
        let (noun, is_there, known) = if written.is_clip {
            let clips = ClipNames::of(document);
            ("clip", clips.find(name).is_some(), clips.names)
        } else {
            let parts = Part::all(document);
            let is_there = parts.iter().any(|part| part.is_called(name));
            ("part", is_there, parts.iter().flat_map(Part::names).collect())
        };
        if !is_there {
            let lower = Vec::from_iter(known.iter().map(|it| it.to_lowercase()));
            let hint = suggestion(name, lower.iter().map(String::as_str));
            let message = format!("`{path}` has no {noun} `{name}`{hint}{}", written.place.message);
            warnings.push(Diagnostic { message, ..written.place.clone() });
        }
    }
    warnings
}

/// Returns the textures and the data that the mods' models link to, as messages name those files.
pub fn linked_files(files: &GameFiles, content: &Content) -> BTreeSet<String> {
    let recipes = super::recipes(content);
    let paths = recipes.iter().map(|it| it.path.as_str()).filter(|it| files.is_from_mod(it));
    let linked = |path| Some(Outline::open(files, path).ok()?.linked_files(files, path));
    let all = BTreeSet::from_iter(paths).into_iter().filter_map(linked).flatten();
    all.map(|path| files.display_path(path)).collect()
}
