//! Finds the keys of an effect that do nothing for anyone whom it can be applied to.

use super::{KeyLinter, attack, monster_tags, owner::lint_modifiers};
use crate::content::{
    Content, Delivery, Effect, Growth, Id, Link, Modifier, Owner, Quantity, SiteOutcome, Tags,
};

/// How the rest of the content applies one effect.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Usage {
    on_hero: bool,
    on_monsters: bool,
    /// Whether anything applies it but an affix, which does so once, to a new elite.
    has_other_source_than_affix: bool,
    /// The highest level at which it is applied. Levels begin with artifacts, and an effect's
    /// attacks pass its own on.
    top_level: u32,
    /// Every tag that a bearer can have, and those of them that effects give.
    all_tags: Tags,
    effect_tags: Tags,
}

#[derive(Clone, Copy, PartialEq)]
enum Bearer {
    Hero,
    Monster,
}

impl Usage {
    /// Returns the usage of each effect, in the order of their ids.
    pub(super) fn of_each(content: &Content) -> Vec<Self> {
        let heroes = content.heroes.iter().map(|(_, it)| it.tags.set);
        let all_tags = heroes.fold(monster_tags(content), |all, tags| all | tags);
        let effect_tags =
            content.effects.iter().fold(Tags::default(), |all, it| all | it.1.tags.set);
        let unused = Self { top_level: 1, all_tags, effect_tags, ..Self::default() };
        let mut all = vec![unused; content.effects.iter().len()];
        for (_, monster) in content.monsters.iter() {
            monster.attacks.iter().for_each(|it| note(&mut all, &it.effects, Bearer::Hero, 1));
            for payload in monster.reactions.iter().map(|reaction| &reaction.payload) {
                note(&mut all, &payload.effects, Bearer::Monster, 1);
                note(&mut all, &payload.bearer_effects, Bearer::Monster, 1);
            }
        }
        content.items.iter().for_each(|(_, item)| note(&mut all, &item.effects, Bearer::Hero, 1));
        let topics = content.characters.iter().flat_map(|(_, it)| &it.topics);
        let outcomes = (content.sites.iter().flat_map(|(_, site)| &site.outcomes))
            .chain(topics.flat_map(|topic| &topic.outcomes))
            .chain(
                content.contracts.iter().flat_map(|(_, it)| it.outcomes.iter().chain(&it.forfeits)),
            );
        for outcome in outcomes {
            if let SiteOutcome::Effect { id } = outcome {
                note(&mut all, std::slice::from_ref(id), Bearer::Hero, 1);
            }
        }
        for ground in &content.rules.ground {
            note(&mut all, &ground.effects, Bearer::Hero, 1);
            note(&mut all, &ground.effects, Bearer::Monster, 1);
        }
        // An effect on the hero can apply further effects, so this goes on until it finds no more.
        let mut known = Vec::new();
        while known != all {
            known.clone_from(&all);
            content.owners().for_each(|owner| note_attacks(&mut all, owner, content));
        }
        for affix in content.rules.elites.iter().flat_map(|elites| &elites.affixes) {
            all[affix.effect.id().index()].on_monsters = true;
        }
        all
    }
}

fn note(all: &mut [Usage], links: &[Link<Effect>], bearer: Bearer, level: u32) {
    for link in links {
        let usage = &mut all[link.id().index()];
        usage.on_hero |= bearer == Bearer::Hero;
        usage.on_monsters |= bearer == Bearer::Monster;
        usage.has_other_source_than_affix = true;
        usage.top_level = usage.top_level.max(level);
    }
}

fn note_attacks(all: &mut [Usage], owner: Owner, content: &Content) {
    let level = match owner {
        Owner::Effect(id) if !all[id.index()].on_hero && !content.effects[id].blessing => return,
        Owner::Effect(id) => all[id.index()].top_level,
        _ => owner.top_level(content),
    };
    for attack in owner.own_attacks(content) {
        let is_for_hero = matches!(attack.delivery, Delivery::Hero);
        let bearer = if is_for_hero { Bearer::Hero } else { Bearer::Monster };
        note(all, &attack.payload.effects, bearer, level);
        note(all, &attack.payload.bearer_effects, Bearer::Hero, level);
    }
}

/// The keys that act for as long as the effect lasts, and for the rest of the run in a blessing.
const OF_BLESSING: [&str; 4] = ["modifiers", "attacks", "tags", "colour"];
/// The other keys that act for as long as the effect lasts.
const WHILE_ACTIVE: [&str; 8] =
    ["stacking", "control", "stuns", "period", "damage", "boss_cap", "heal", "spreads"];
const ON_APPLICATION: [&str; 4] = ["requires", "unless", "removes", "duration"];

pub(super) fn lint(id: Id<Effect>, usage: Usage, content: &Content, linter: &mut KeyLinter) {
    let (effect, top) = (&content.effects[id], usage.top_level);
    let is_zero = |amount: &Growth| (1..=top).all(|level| amount.at(level) == 0.0);
    let is_applied = usage.on_hero || usage.on_monsters;
    let reason = "only a blessing has a card and a page in the codex";
    linter.warn_if(!effect.blessing, &["description", "icon"], reason);
    if effect.blessing && !is_applied {
        let all = [&WHILE_ACTIVE[..], &ON_APPLICATION].concat();
        linter.warn_if(true, &all, "a blessing gives only its `modifiers` and `attacks`");
    } else if !is_applied {
        let reason = "no attack, reaction, item, outcome, ground or affix names this effect, and it is no \
            blessing";
        return warn_never_applies(reason, linter);
    } else if is_zero(&effect.duration) {
        let reason = "with no `duration`, it never takes hold";
        linter.warn_if(true, &WHILE_ACTIVE, reason);
        linter.warn_if(!effect.blessing, &OF_BLESSING, reason);
    }
    let is_only_blessing = effect.blessing && (!is_applied || is_zero(&effect.duration));
    let reason = "a blessing's colour shows only while a modifier with `if` or `per` counts";
    linter.warn_if(is_only_blessing && !comes_and_goes(effect), &["colour"], reason);
    lint_bearers(effect, usage, linter);
    let is_harmless = is_zero(&effect.damage);
    linter.warn_if(is_harmless, &["boss_cap"], "it deals no `damage`");
    let has_no_doses = is_harmless && is_zero(&effect.heal);
    linter.warn_if(has_no_doses, &["period"], "it has no `damage` or `heal`");
    let removes_nothing =
        !effect.removes.is_empty() && !usage.effect_tags.has_any(effect.removes.set);
    linter.warn_if(removes_nothing, &["removes"], "no effect gives one of these tags");
    if !usage.all_tags.has_all(effect.requires.set) {
        warn_never_applies("it `requires` a tag that no hero, monster, race or effect has", linter);
    }
    attack::lint_all(Owner::Effect(id), 1..=top, content, linter);
    lint_modifiers(&effect.modifiers, linter);
    linter.warn_outside_levels(1..=top, &format!("nothing applies it above level {top}"));
}

/// Whether a blessing has something that the view shows while it counts.
fn comes_and_goes(effect: &Effect) -> bool {
    let mut scalings = effect.attacks.iter().flat_map(|attack| &attack.scaling);
    effect.modifiers.iter().any(Modifier::varies)
        || scalings.any(|scaling| matches!(scaling.per, Quantity::Stacks { .. }))
}

/// Checks the keys that act only on the hero, or only on monsters.
fn lint_bearers(effect: &Effect, usage: Usage, linter: &mut KeyLinter) {
    let reason = "it acts only on monsters, and nothing puts this effect on one";
    linter.warn_if(!usage.on_monsters, &["control", "stuns", "boss_cap", "spreads"], reason);
    let reason = "an affix is applied once, to a new monster that is no boss";
    let is_only_affix = usage.on_monsters && !usage.has_other_source_than_affix;
    linter.warn_if(is_only_affix, &["removes", "stacking", "boss_cap"], reason);
    if usage.on_hero || effect.blessing {
        return;
    }
    let reason = "only monsters bear this effect, and its attacks fire only from the hero";
    linter.warn_if(true, &["attacks"], reason);
    linter.each("modifiers", &effect.modifiers, |modifier, linter| {
        let reason = "only monsters bear this effect, and they have only `speed`, `power`, \
            `defence`, `evasion` and `damage_taken`";
        linter.warn_of_table_if(!modifier.stat.is_of_monsters(), reason);
        let reason = "only monsters bear this effect, and they heed no modifier with `if` or `per`";
        linter.warn_of_table_if(!modifier.is_plain(), reason);
    });
}

fn warn_never_applies(reason: &str, linter: &mut KeyLinter) {
    linter.remark("", format!("can never take hold: {reason}"));
}
