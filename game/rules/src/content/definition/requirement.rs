//! What must be so before a character says or offers something.

use super::{Arenas, Condition, Hero, Threshold};
use crate::content::{Link, catalog::normal_id, load::Checker};
use schemars::JsonSchema;
use serde::Deserialize;

/// Every key that is given must hold in the present run.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Requirement {
    /// The run is in one of these arenas.
    pub(crate) arenas: Arenas,
    /// The hero is one of these.
    pub(crate) heroes: Vec<Link<Hero>>,
    /// All these keywords have been asked, each written `character.topic`, or `topic` for one's own.
    pub(crate) asked: Vec<String>,
    /// The run has reached all these counts.
    pub(crate) counts: Vec<Threshold>,
    /// This holds for the hero and the run.
    #[serde(rename = "if")]
    pub(crate) condition: Option<Condition>,
}

impl Requirement {
    /// `character` is the id of the one whose file holds it, if one does.
    pub(super) fn check(&mut self, character: Option<&str>, check: &mut Checker) {
        check.within("needs", |check| {
            check.links("heroes", &mut self.heroes);
            check.each("asked", &mut self.asked, |topic, _| {
                *topic = normal_id(topic);
                if let Some(character) = character.filter(|_| !topic.contains('.')) {
                    *topic = format!("{character}.{topic}");
                }
            });
            check.each("counts", &mut self.counts, |count, check| {
                count.check_as_goal(check);
                if count.count.comes_with_the_result() {
                    let key = count.count.key();
                    check.error("count", format!("a run that is still going has no `{key}`"));
                }
            });
            Condition::check(&mut self.condition, check);
            if self.condition.as_ref().is_some_and(|it| it.asks_of_victim() || it.asks_of_source())
            {
                check.error("if", "in a talk there is no attack and no victim to ask about");
            }
        });
    }
}
