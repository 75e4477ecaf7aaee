//! Finds the keys of arenas, sites, traps and characters that their other keys, or the rules, leave
//! unused.

use super::{KeyLinter, NEEDS_MODEL, NO_ELITES, has_elites, lint_fit, lint_look};
use crate::content::{ArenaTheme, Character, Content, Requirement, Site, Trap, load::Document};

/// `rules` is the rules' file. The loaded rules hold the arenas' ground tags as well as their own.
pub(super) fn lint_arena(
    theme: &ArenaTheme,
    rules: &Document,
    content: &Content,
    linter: &mut KeyLinter,
) {
    linter.each("light", &theme.light, |_, linter| {
        linter.warn_if(true, &["arenas"], "this file is that of one arena")
    });
    linter.each("ground", &theme.ground, |rule, linter| {
        let Ok(index) = content.rules.ground_rule(&rule.tag) else { return };
        let path = format!("ground.{index}.tag");
        let is_in_rules = rules.entries.iter().any(|entry| entry.path == path);
        linter.warn_of_table_if(is_in_rules, "the rules have ground with this `tag`");
        let mut all = content.arenas.iter().flat_map(|(_, it)| &it.ground);
        let first = all.find(|it| content.rules.ground_rule(&it.tag) == Ok(index));
        let is_repeated = first.is_some_and(|first| !std::ptr::eq(first, rule));
        linter.warn_of_table_if(is_repeated, "earlier ground of an arena has this `tag`");
    });
}

pub(super) fn lint_site(site: &Site, content: &Content, linter: &mut KeyLinter) {
    linter.warn_if(
        site.look.model.is_none() && site.used_model.is_none(),
        &["look.scale"],
        NEEDS_MODEL,
    );
    lint_fit(site.look.model.is_some() || site.used_model.is_some(), &site.look.clips, linter);
    linter.warn_if(site.count == 0, &["arenas"], "with a `count` of 0, only authors place it");
    linter.warn_if(!has_elites(content), &["use.guards.elites"], NO_ELITES);
}

pub(super) fn lint_trap(trap: &Trap, linter: &mut KeyLinter) {
    let keys = ["look.scale", "look.tint", "look.hue"];
    linter.warn_if(trap.look.model.is_none(), &keys, "without a `model`, nothing lies there");
    lint_fit(trap.look.model.is_some(), &trap.look.clips, linter);
}

pub(super) fn lint_character(character: &Character, content: &Content, linter: &mut KeyLinter) {
    lint_look(&character.look, linter);
    let reachable =
        character.greetings.iter().take_while(|it| !is_always_met(&it.needs)).count() + 1;
    for index in reachable..character.greetings.len() {
        let reason = "an earlier greeting has no `needs`, and so is always used";
        linter.warn_if(true, &[&format!("greetings.{index}")], reason);
    }
    if character.is_merchant() && content.rules.trade.is_none() {
        linter.remark(
            "place",
            "it never comes: without `trade` in the rules, there are no merchants".into(),
        );
    }
}

fn is_always_met(Requirement { arenas, heroes, asked, counts, condition }: &Requirement) -> bool {
    let has_list = !(heroes.is_empty() && asked.is_empty() && counts.is_empty());
    arenas.first().is_none() && !has_list && condition.is_none()
}
