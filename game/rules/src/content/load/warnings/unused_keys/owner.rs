//! Finds the unused keys of artifacts, masteries, mutations, heroes and items.

use super::{KeyLinter, attack, lint_look};
use crate::content::{
    Artifact, Content, DodgeStyle, Hero, Id, Item, Mastery, Modifier, Mutation, Owner,
};

pub(super) fn lint_artifact(id: Id<Artifact>, content: &Content, linter: &mut KeyLinter) {
    let top = Owner::Artifact(id).top_level(content);
    attack::lint_all(Owner::Artifact(id), 1..=top, content, linter);
    lint_modifiers(&content.artifacts[id].modifiers, linter);
    linter.warn_outside_levels(1..=top, &format!("the artifact's highest level is {top}"));
}

pub(super) fn lint_mastery(id: Id<Mastery>, content: &Content, linter: &mut KeyLinter) {
    // One that doesn't fit has a warning of its own, and its attacks may follow each other in a loop.
    if content.masteries[id].fits() {
        let top = Owner::Mastery(id).top_level(content);
        attack::lint_all(Owner::Mastery(id), top..=top, content, linter);
        linter.warn_outside_levels(top..=top, &format!("a mastery acts only at level {top}"));
    }
}

pub(super) fn lint_mutation(id: Id<Mutation>, content: &Content, linter: &mut KeyLinter) {
    lint_without_levels(Owner::Mutation(id), "a mutation has no levels", content, linter);
}

pub(super) fn lint_hero(id: Id<Hero>, content: &Content, linter: &mut KeyLinter) {
    let Hero { dodge, look, .. } = &content.heroes[id];
    let distances = ["dodge.distance", "stats.dodge_distance"];
    linter.warn_if(dodge.style == DodgeStyle::Parry, &distances, "a parry doesn't move");
    let reason = "with no `rest`, a chain never has to end";
    linter.warn_if(dodge.rest == 0.0, &["dodge.chain"], reason);
    lint_look(look, linter);
    let reason = "a hero's own values don't grow; count the hero's levels with `per = \"level\"`";
    lint_without_levels(Owner::Hero(id), reason, content, linter);
}

pub(super) fn lint_item(id: Id<Item>, content: &Content, linter: &mut KeyLinter) {
    let item = &content.items[id];
    let reason = "it has no `drop_weight`, and nothing else drops it";
    linter.warn_if(!is_dropped(id, content), &["look"], reason);
    linter.warn_if(item.price == 0, &["used"], "with no `price`, it is never in the bag");
    linter.warn_if(item.price == 0, &["staple"], "with no `price`, no merchant sells it");
    lint_look(&item.look, linter);
    lint_without_levels(Owner::Item(id), "an item has no levels", content, linter);
}

fn is_dropped(id: Id<Item>, content: &Content) -> bool {
    let item = &content.items[id];
    let attacks = content.owners().flat_map(|owner| owner.own_attacks(content));
    let reactions = content.monsters.iter().flat_map(|(_, monster)| &monster.reactions);
    let payloads = attacks.map(|it| &it.payload).chain(reactions.map(|it| &it.payload));
    let is_elite_drop = match &content.rules.mutations {
        Some(rules) => rules.elite_drop.id() == id,
        // A mod whose rules have no mutations has done nothing wrong by the item that offers them.
        None => item.offers_mutation,
    };
    item.drop_weight > 0.0
        || is_elite_drop
        || payloads.flat_map(|payload| &payload.drops).any(|link| link.id() == id)
}

fn lint_without_levels(owner: Owner, reason: &str, content: &Content, linter: &mut KeyLinter) {
    attack::lint_all(owner, 1..=1, content, linter);
    lint_modifiers(owner.modifiers(content), linter);
    linter.warn_outside_levels(1..=1, reason);
}

pub(super) fn lint_modifiers(modifiers: &[Modifier], linter: &mut KeyLinter) {
    linter.each("modifiers", modifiers, |modifier, linter| {
        linter.warn_if(modifier.per.is_none(), &["most"], "without `per`, it counts once");
    });
}
