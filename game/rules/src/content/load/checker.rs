//! The second pass over a definition. It resolves links, tags and assets, and checks the rules that
//! a schema can't express, such as those that involve two values.

use super::{DataFiles, Document, number, scene_ids};
use crate::content::{
    Asset, AssetKind, Diagnostic, Fit, Growth, Id, Link, ModelRecipe, ModelUse, Modifier,
    NameInModel, TagList, Tags, catalog::normal_id, quote_figures, suggestion,
};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use std::ops::RangeInclusive;

/// A type that one content file deserialises to.
pub(crate) trait Definition: DeserializeOwned + JsonSchema + 'static {
    /// The folders under `content/` that hold this kind.
    const FOLDERS: &'static [&'static str];
    /// The word for one of them in a message.
    const NOUN: &'static str;
    const RESERVED_IDS: &'static [&'static str] = &[];

    fn check(&mut self, check: &mut Checker);
}

/// The state that all the files of one load share.
pub(super) struct LoadContext<'a> {
    pub(super) files: &'a dyn DataFiles,
    /// Every definition's id and path, sorted. They are known before any file is parsed, so that
    /// one broken file doesn't break those that link to it.
    pub(super) definitions: Vec<DefinitionFile>,
    pub(super) tags: Vec<String>,
    pub(super) assets: Vec<(AssetKind, String)>,
    pub(super) models: Vec<ModelRecipe>,
    pub(super) names_in_models: Vec<NameInModel>,
    /// The highest levels of artifacts and of combos.
    pub(super) levels: u32,
    pub(super) combo_levels: u32,
    pub(super) diagnostics: Vec<Diagnostic>,
}

/// The id and the folder are empty for the rules.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DefinitionFile {
    pub(super) id: String,
    pub(super) folder: String,
    pub(super) path: String,
}

impl LoadContext<'_> {
    pub(super) fn of_kind<T: Definition>(&self) -> impl Iterator<Item = &DefinitionFile> {
        self.definitions.iter().filter(|file| T::FOLDERS.contains(&file.folder.as_str()))
    }
}

/// What [`Definition::check`] works with. Each `key` is a path below the current table.
pub(crate) struct Checker<'a, 'b> {
    pub(super) context: &'a mut LoadContext<'b>,
    pub(super) document: &'a Document,
    pub(crate) folder: &'a str,
    /// The definition's own id.
    pub(crate) id: &'a str,
    /// The path of the table being checked.
    pub(super) prefix: String,
    /// The highest level at which a growing value is read.
    pub(super) top_level: u32,
}

impl Checker<'_, '_> {
    pub(crate) fn error(&mut self, key: &str, message: impl Into<String>) {
        if !self.is_invalid(key) {
            let diagnostic = self.document.diagnostic(&format!("{}.{key}", self.prefix), message);
            self.context.diagnostics.push(diagnostic);
        }
    }

    /// Whether the value is, or holds, a stand-in for an invalid one that is reported already.
    pub(crate) fn is_invalid(&self, key: &str) -> bool {
        self.document.is_invalid(&format!("{}.{key}", self.prefix))
    }

    /// From here on, growing values are checked only at the levels that this artifact has.
    pub(crate) fn limit_levels(&mut self, is_combo: bool) {
        self.top_level = if is_combo { self.context.combo_levels } else { self.context.levels };
    }

    /// From here on, growing values are checked only at level 1.
    pub(crate) fn limit_to_one_level(&mut self) {
        self.top_level = 1;
    }

    pub(crate) fn within(&mut self, key: &str, check: impl FnOnce(&mut Self)) {
        let outer = self.prefix.len();
        self.prefix.extend([".", key]);
        check(self);
        self.prefix.truncate(outer);
    }

    pub(crate) fn each<T>(
        &mut self,
        key: &str,
        items: &mut [T],
        mut check: impl FnMut(&mut T, &mut Self),
    ) {
        const MAX_LIST_LENGTH: usize = 64;
        if items.len() > MAX_LIST_LENGTH {
            return self.error(key, format!("`{key}` has more than {MAX_LIST_LENGTH} entries"));
        }
        for (index, item) in items.iter_mut().enumerate() {
            self.within(&format!("{key}.{index}"), |checker| check(item, checker));
        }
    }

    pub(crate) fn link<T: Definition>(&mut self, key: &str, link: &mut Link<T>) {
        let ids = || self.context.of_kind::<T>().map(|file| file.id.as_str());
        let found = ids().position(|id| id == link.name);
        match found {
            Some(index) => link.id = Id::new(index),
            None => {
                let hint = suggestion(&link.name, ids());
                self.error(key, format!("there is no {} `{}`{hint}", T::NOUN, link.name));
            }
        }
    }

    pub(crate) fn links<T: Definition>(&mut self, key: &str, links: &mut [Link<T>]) {
        self.each(key, links, |link, check| check.link("", link));
    }

    pub(crate) fn tags(&mut self, key: &str, list: &mut TagList) {
        for name in &list.names {
            let bit = intern(&mut self.context.tags, normal_id(name));
            if bit >= Tags::CAPACITY {
                return self
                    .error(key, format!("the content has more than {} tags", Tags::CAPACITY));
            }
            list.set.0 |= 1 << bit;
        }
    }

    pub(crate) fn asset(&mut self, key: &str, slot: &mut Option<Asset>, kind: AssetKind) {
        match kind {
            AssetKind::Model => self.model(key, slot, &Fit::default(), &ModelUse::thing()),
            _ => _ = self.find_asset(key, slot, kind),
        }
    }

    /// Finds a model's file, and adds this use of it to the content's models.
    pub(crate) fn model(
        &mut self,
        key: &str,
        slot: &mut Option<Asset>,
        fit: &Fit,
        used_as: &ModelUse,
    ) {
        let Some(asset) = self.find_asset(key, slot, AssetKind::Model) else { return };
        let (path, models) = (&self.context.assets[asset.index].1, &mut self.context.models);
        let known = models.iter().position(|it| it.path == *path && it.fit == *fit);
        asset.model = known.unwrap_or(models.len());
        match known {
            Some(index) => models[index].used_as.merge(used_as),
            None => models.push(ModelRecipe {
                path: path.clone(),
                fit: fit.clone(),
                used_as: used_as.clone(),
            }),
        }
    }

    /// Notes that a model's file should have a clip of this name.
    pub(crate) fn clip_of(&mut self, model: &Option<Asset>, key: &str, name: &str) {
        self.name_in_model(model, key, name, true);
    }

    /// Notes that a model's file should have a part of this name.
    pub(crate) fn part_of(&mut self, model: &Option<Asset>, key: &str, name: &str) {
        self.name_in_model(model, key, name, false);
    }

    fn name_in_model(&mut self, model: &Option<Asset>, key: &str, name: &str, is_clip: bool) {
        if let Some(Asset { model, .. }) = *model {
            let place = self.document.diagnostic(&format!("{}.{key}", self.prefix), "");
            self.context.names_in_models.push(NameInModel {
                model,
                name: name.into(),
                is_clip,
                place,
            });
        }
    }

    /// Returns the asset if its file is there.
    fn find_asset<'s>(
        &mut self,
        key: &str,
        slot: &'s mut Option<Asset>,
        kind: AssetKind,
    ) -> Option<&'s mut Asset> {
        let asset = slot.as_mut()?;
        let written = asset.path.trim().replace('\\', "/");
        let paths = self.context.files.paths();
        let found = (paths.iter().find(|path| **path == written))
            .or_else(|| paths.iter().find(|path| path.eq_ignore_ascii_case(&written)));
        if self.context.files.is_embedded() && !found.is_some_and(|path| kind.accepts(path)) {
            *slot = None;
            return None;
        }
        let Some(path) = found else {
            let hint = suggestion(&written, paths.iter().copied());
            self.error(key, format!("there is no file `{written}` in the data{hint}"));
            return None;
        };
        asset.index = intern(&mut self.context.assets, (kind, path.to_string()));
        slot.as_mut()
    }

    /// Puts an arena's id in lower case, and checks that its scene exists. A replay or a save
    /// brings its own arena, so its content is not checked.
    pub(crate) fn arena(&mut self, key: &str, id: &mut String) {
        *id = normal_id(id);
        let known = scene_ids(self.context.files);
        if !known.contains(id) && !self.context.files.is_embedded() {
            let hint = suggestion(id, known.iter().map(String::as_str));
            self.error(key, format!("there is no arena `{id}`{hint}"));
        }
    }

    pub(crate) fn growth(&mut self, key: &str, growth: &Growth, allowed: RangeInclusive<f32>) {
        let top = self.top_level;
        if let Some(level) = (1..=top).find(|&level| !allowed.contains(&growth.at(level))) {
            let value = growth.at(level);
            let limit = if value < *allowed.start() {
                format!("at least {}", allowed.start())
            } else {
                format!("at most {}", allowed.end())
            };
            self.error(key, format!("`{key}` must be {limit}, but is {value} at level {level}"));
        }
    }

    pub(crate) fn non_negative(&mut self, key: &str, growth: &Growth) {
        self.growth(key, growth, 0.0..=number::MAX);
    }

    pub(crate) fn modifiers(&mut self, modifiers: &mut [Modifier]) {
        self.each("modifiers", modifiers, Modifier::check);
    }

    /// A hint may quote the player's own keys, and nothing else.
    pub(crate) fn hint(&mut self, key: &str, text: &str) {
        const CONTROLS: [&str; 2] = ["move", "dodge"];
        quote_figures(text, |name| {
            if !CONTROLS.contains(&name) {
                let hint = suggestion(name, CONTROLS);
                self.error(key, format!("there is no control `{name}` to quote{hint}"));
            }
            None
        });
    }

    pub(crate) fn at_most(&mut self, (low_key, low): (&str, f32), (high_key, high): (&str, f32)) {
        if low > high && !self.is_invalid(high_key) {
            self.error(low_key, format!("`{low_key}` ({low}) is above `{high_key}` ({high})"));
        }
    }
}

/// Returns the item's index, and adds the item first if it is new.
fn intern<T: PartialEq>(known: &mut Vec<T>, item: T) -> usize {
    known.iter().position(|other| *other == item).unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    })
}
