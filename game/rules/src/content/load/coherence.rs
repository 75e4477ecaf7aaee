//! Faults that show only when definitions are seen together.

use super::{Definition, Documents, feasibility, mender::MOST_FAULTS};
use crate::content::{
    Aftermath, Artifact, Catalog, Content, Effect, Fault, Grade, Grant, Hero, Id, Rules, Slot,
    Trial, quote_figures, suggestion,
};

pub(super) fn fault<T: Definition>(
    documents: &Documents,
    (catalog, id): (&Catalog<T>, Id<T>),
    path: &str,
    cause: String,
) -> Fault {
    documents[&(T::NOUN, catalog.name(id).to_owned())].fault(path, cause)
}

/// A file with `known` faults may hold guesses and loose links, so nothing is judged by it.
pub(super) fn faults(content: &Content, documents: &Documents, known: &[Fault]) -> Vec<Fault> {
    let is_sound = |noun, id: &str| documents[&(noun, id.to_owned())].is_sound(known);
    let mut faults = Vec::new();
    if !is_sound(Rules::NOUN, "") {
        return faults;
    }
    for (id, artifact) in content.artifacts.iter() {
        let mut effects = artifact.attacks.iter().flat_map(|attack| &attack.payload.effects);
        if !(is_sound(Artifact::NOUN, content.artifacts.name(id))
            && artifact.recipe.iter().all(|it| is_sound(Artifact::NOUN, &it.artifact.name))
            && effects.all(|effect| is_sound(Effect::NOUN, &effect.name)))
        {
            continue;
        }
        let causes =
            recipe_faults(id, content).into_iter().chain(unknown_quotes(artifact, content));
        faults.extend(
            causes.map(|(path, cause)| fault(documents, (&content.artifacts, id), &path, cause)),
        );
    }
    let unknown_tag =
        |aftermath: &Aftermath| content.rules.ground_rule(&aftermath.puddle.as_ref()?.tag).err();
    for (id, monster) in content.monsters.iter() {
        let of_attacks = monster
            .attacks
            .iter()
            .enumerate()
            .map(|(nth, it)| (format!("attacks.{nth}."), &it.aftermath));
        for (prefix, aftermath) in of_attacks.chain([(String::new(), &monster.aftermath)]) {
            let path = format!("{prefix}aftermath.puddle.tag");
            faults.extend(
                unknown_tag(aftermath)
                    .map(|cause| fault(documents, (&content.monsters, id), &path, cause)),
            );
        }
    }
    for (nth, affix) in content.rules.elites.iter().flat_map(|elites| &elites.affixes).enumerate() {
        let (rules, path) =
            (&documents[&(Rules::NOUN, String::new())], format!("elites.affixes.{nth}"));
        faults.extend(unknown_tag(&affix.aftermath).map(|cause| rules.fault(&path, cause)));
    }
    for (id, hero) in content.heroes.iter() {
        if !is_sound(Hero::NOUN, content.heroes.name(id)) {
            continue;
        }
        let mut report =
            |path, cause| faults.push(fault(documents, (&content.heroes, id), path, cause));
        if hero.signature.as_ref().is_some_and(|it| !content.artifacts[it.id].can_open_a_run()) {
            report("signature", "the signature must be an attack artifact, and no combo".into());
        }
        grant_faults(&hero.grants, content).into_iter().for_each(|it| report("grants", it));
        let gap = content.rules.scatter.gap;
        if 2.0 * hero.radius >= gap {
            report("radius", format!("the hero wouldn't fit the {gap} m gap between props"));
        }
    }
    // A trial rests on definitions of many kinds, so it is judged only when all those are sound.
    let is_grounded = faults.is_empty()
        && documents.iter().all(|((noun, _), it)| *noun == Trial::NOUN || it.is_sound(known));
    let mut tutorial = None;
    for (id, trial) in content.trials.iter() {
        let name = content.trials.name(id);
        if !(is_grounded && is_sound(Trial::NOUN, name)) {
            continue;
        }
        let mut causes = feasibility::faults(trial, content);
        let first = trial.tutorial.then(|| *tutorial.get_or_insert(name)).filter(|it| *it != name);
        causes
            .extend(first.map(|it| ("tutorial".into(), format!("`{it}` is the tutorial already"))));
        let located =
            |(path, cause): (String, _)| fault(documents, (&content.trials, id), &path, cause);
        faults.extend(causes.into_iter().map(located));
    }
    faults
}

/// Every artifact of the list that doesn't exist; failing that, why no run could hold them all.
pub(crate) fn grant_faults(grants: &[Grant], content: &Content) -> Vec<String> {
    let unknown = |grant: &Grant| content.artifacts.require("artifact", &grant.artifact).err();
    let causes: Vec<_> = grants.iter().filter_map(unknown).take(MOST_FAULTS).collect();
    if causes.is_empty() {
        Vec::from_iter(Grant::resolve_all(grants, content).err())
    } else {
        causes
    }
}

fn recipe_faults(id: Id<Artifact>, content: &Content) -> Vec<(String, String)> {
    let (recipe, cards) = (&content.artifacts[id].recipe, &content.rules.cards);
    let mut causes = Vec::new();
    for (index, ingredient) in recipe.iter().enumerate() {
        let (name, part) = (&ingredient.artifact.name, &content.artifacts[ingredient.artifact.id]);
        let top = cards.top_level(part);
        let why = if part.grade == Grade::Combo {
            format!("`{name}` is a combo itself")
        } else if ingredient.level > top {
            format!("`{name}` has only {top} levels")
        } else if recipe[..index].iter().any(|other| other.artifact.name == *name) {
            format!("`{name}` is in it twice")
        } else {
            continue;
        };
        causes.push((format!("recipe.{index}"), why));
    }
    for slot in [Slot::Attack, Slot::Passive] {
        let parts =
            recipe.iter().filter(|it| content.artifacts[it.artifact.id].slot == slot).count();
        if parts > cards.slots(slot) {
            causes.push(("recipe".into(), "its ingredients don't fit in the slots".into()));
        } else if slot == Slot::Attack && parts == 0 && !recipe.is_empty() {
            causes
                .push(("recipe".into(), "it needs an attack artifact, whose slot it takes".into()));
        }
    }
    causes
        .into_iter()
        .map(|(path, why)| (path, format!("the recipe can't be met: {why}")))
        .collect()
}

fn unknown_quotes(artifact: &Artifact, content: &Content) -> Vec<(String, String)> {
    let known: Vec<&str> = artifact.figures(1, content).iter().map(|figure| figure.key).collect();
    let mut causes = Vec::new();
    quote_figures(&artifact.description, |key| {
        if !known.contains(&key) {
            let hint = suggestion(key, known.iter().copied());
            causes
                .push(("description".into(), format!("there is no value `{key}` to quote{hint}")));
        }
        None
    });
    causes
}
