//! The definition of a character: someone to talk to, with hours and a place.

use super::{Arenas, Asset, AssetKind, Contract, Look, ModelUse, Requirement, Site, SiteOutcome};
use crate::{
    content::{
        Content, Id, Link,
        catalog::normal_id,
        load::{Checker, Definition, number},
    },
    time::{Tick, ticks},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// Someone who stands in an arena at certain hours, answers keywords and offers contracts.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// What players call it, in English.
    pub name: String,
    /// What players read about it, in English.
    #[serde(default)]
    pub description: String,
    /// Where it stands.
    pub place: Place,
    /// Seconds into the run at which it comes.
    #[serde(default)]
    pub from: f32,
    /// Seconds into the run at which it leaves; by default it stays.
    pub until: Option<f32>,
    /// The arenas that it comes to; all by default.
    #[serde(default)]
    pub arenas: Arenas,
    /// What it says first. The first one whose needs are met is used.
    #[serde(default)]
    pub greetings: Vec<Greeting>,
    /// What it can be asked about.
    #[serde(default)]
    pub topics: Vec<Topic>,
    /// The contracts that it knows. It offers two of them at a time.
    #[serde(default)]
    pub contracts: Vec<Link<Contract>>,
    /// Its model, with the clip `idle`.
    #[serde(default)]
    pub look: Look,
    /// Its face in the codex and, unless it is a merchant, on the map: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// Its full-length picture in a talk: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub figure: Option<Asset>,
    /// Played when it speaks.
    #[schemars(extend("x-asset" = AssetKind::Sound))]
    pub voice: Option<Asset>,
}

/// Where a character stands.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Place {
    /// A few steps from the hero's start.
    Start,
    /// Beside a site of this kind. On a map with none, the character doesn't come.
    Site(Link<Site>),
    /// At a beaten boss's altar, as the merchant, with the wares of the rules' `trade`. Of two at one hour, the first by id comes.
    Altar,
}

/// What a character says first.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Greeting {
    /// The words, in English.
    pub text: String,
    /// When it is used; by default, always.
    #[serde(default)]
    pub needs: Requirement,
}

/// A keyword, and its answer.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    /// Its name for translations and for `asked`, in letters, digits and `_`.
    pub id: String,
    /// What the player chooses, in English.
    pub keyword: String,
    /// What the character says, in English.
    pub answer: String,
    /// When it can be asked; by default, always.
    #[serde(default)]
    pub needs: Requirement,
    /// Gold that the answer costs, the first time in a run.
    #[serde(default, with = "number::Integer::<0, 1_000_000>")]
    pub price: u32,
    /// What comes of it, the first time in a run.
    #[serde(default)]
    pub outcomes: Vec<SiteOutcome>,
}

impl Character {
    pub fn is_merchant(&self) -> bool {
        matches!(self.place, Place::Altar)
    }

    pub(crate) fn is_present(&self, now: Tick) -> bool {
        now >= ticks(self.from) && self.until.is_none_or(|until| now < ticks(until))
    }
}

impl Content {
    /// Returns the id by which counts and `asked` know a topic.
    pub fn topic_id(&self, character: Id<Character>, topic: usize) -> String {
        let topic = &self.characters[character].topics[topic];
        format!("{}.{}", self.characters.name(character), topic.id)
    }

    /// Returns the characters who are an arena's merchant, each in its own hours. With none, the
    /// merchant is nameless, and always present.
    pub(crate) fn merchants_of(&self, arena: &str) -> impl Iterator<Item = Id<Character>> {
        let all = self.characters.iter();
        all.filter(|(_, it)| it.is_merchant() && it.arenas.allows(arena)).map(|(id, _)| id)
    }
}

impl Definition for Character {
    const FOLDERS: &[&str] = &["characters"];
    const NOUN: &str = "character";

    fn check(&mut self, check: &mut Checker) {
        let own = check.id;
        if let Place::Site(site) = &mut self.place {
            check.link("place.site", site);
        }
        if self.until.is_some_and(|until| until <= self.from) && !check.is_invalid("from") {
            check.error("until", "`until` must be later than `from`");
        }
        check.each("greetings", &mut self.greetings, |it, check| it.needs.check(Some(own), check));
        let mut ids = Vec::new();
        check.each("topics", &mut self.topics, |topic, check| {
            topic.id = normal_id(&topic.id);
            let is_plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
            if topic.id.is_empty() || !topic.id.chars().all(is_plain) {
                check.error("id", "an `id` is made of letters, digits and `_`");
            } else if ids.contains(&topic.id) {
                check.error("id", format!("an earlier topic has the id `{}`", topic.id));
            }
            ids.push(topic.id.clone());
            topic.needs.check(Some(own), check);
            SiteOutcome::check_all("outcomes", &mut topic.outcomes, check);
        });
        check.links("contracts", &mut self.contracts);
        self.look.check(&ModelUse::thing(), check);
        check.asset("icon", &mut self.icon, AssetKind::Image);
        check.asset("figure", &mut self.figure, AssetKind::Image);
        check.asset("voice", &mut self.voice, AssetKind::Sound);
    }
}
