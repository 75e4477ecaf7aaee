//! The definition of a mastery.

use super::{Artifact, Asset, AssetKind, Attack, attack_list::AttackList};
use crate::content::{
    Catalog, Content, Id, Link, TagList,
    load::{Checker, Definition},
    suggestion,
};
use schemars::JsonSchema;
use serde::Deserialize;

/// A change to how an artifact behaves, offered at its top level. An artifact takes only one.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mastery {
    /// What players call it, in English.
    pub name: String,
    /// The text of its card, in English. `{damage}` and the like quote live values.
    #[serde(default)]
    pub description: String,
    /// What it changes.
    pub artifact: Link<Artifact>,
    /// Its picture in menus: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Tags that the artifact gains.
    #[serde(default)]
    pub tags: TagList,
    /// The `id` of each of the artifact's attacks that stops.
    #[serde(default)]
    pub(crate) replaces: Vec<String>,
    /// Attacks that the artifact gains. They can follow its other attacks, and can take the `id` of
    /// one that they replace.
    #[serde(default)]
    pub attacks: Vec<Attack>,
    /// Its own attacks, followed by those of the artifact that stay.
    #[serde(skip)]
    pub(crate) all_attacks: Vec<Attack>,
    /// The path and the cause of each way in which it doesn't fit its artifact. These are not
    /// errors, since a mod may have replaced the artifact without knowing of the mastery.
    #[serde(skip)]
    pub(crate) misfits: Vec<(String, String)>,
}

impl Mastery {
    /// Combines the mastery with its artifact, once both are loaded.
    pub(in crate::content) fn fit(&mut self, artifacts: &Catalog<Artifact>) {
        let Some(artifact) = artifacts.find(&self.artifact.name).map(|id| &artifacts[id]) else {
            return;
        };
        let names = |id: &str, attack: &Attack| attack.id.eq_ignore_ascii_case(id.trim());
        let stays = |attack: &&Attack| !self.replaces.iter().any(|id| names(id, attack));
        self.all_attacks =
            self.attacks.iter().chain(artifact.attacks.iter().filter(stays)).cloned().collect();
        let list = AttackList { attacks: &self.all_attacks, noun: Artifact::NOUN, is_valid: true };
        let unknown =
            self.replaces.iter().filter(|id| !artifact.attacks.iter().any(|it| names(id, it)));
        self.misfits = unknown
            .map(|id| {
                let hint = suggestion(id, artifact.attacks.iter().map(|it| it.id.as_str()));
                ("replaces".into(), format!("`{}` has no attack `{id}`{hint}", self.artifact.name))
            })
            .chain(list.follower_errors())
            .chain(list.gauge_errors(artifact.gauge))
            .collect();
    }

    pub fn fits(&self) -> bool {
        self.misfits.is_empty()
    }
}

impl Content {
    /// The masteries that an artifact can take.
    pub fn masteries_of(
        &self,
        artifact: Id<Artifact>,
    ) -> impl Iterator<Item = Id<Mastery>> + Clone {
        let own =
            self.masteries.iter().filter(move |(_, it)| it.artifact.id == artifact && it.fits());
        own.map(|(id, _)| id)
    }
}

impl Definition for Mastery {
    const FOLDERS: &[&str] = &["masteries"];
    const NOUN: &str = "mastery";

    fn check(&mut self, check: &mut Checker) {
        check.link("artifact", &mut self.artifact);
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.tags("tags", &mut self.tags);
        check.each("replaces", &mut self.replaces, |id, check| {
            if id.trim().is_empty() {
                check.error("", "an attack's `id` can't be empty");
            }
        });
        Attack::check_each(&mut self.attacks, check);
    }
}
