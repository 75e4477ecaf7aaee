//! Finds the keys of an effect that do nothing for anyone whom it can be applied to.

use super::{KeyLinter, artifact::monster_tags};
use crate::content::{Content, Delivery, Effect, Growth, Link, Stat, Tags};

/// How the rest of the content applies one effect.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    on_hero: bool,
    on_monsters: bool,
    /// Whether anything applies it but an affix, which does so once, to a new elite.
    has_other_source_than_affix: bool,
    /// The highest level of an artifact that applies it. Everything else applies it at level 1.
    top_level: u32,
    /// Every tag that a bearer can have, and those of them that effects give.
    all_tags: Tags,
    effect_tags: Tags,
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
        let mut note = |links: &[Link<Effect>], on_hero: bool, on_monsters: bool, level: u32| {
            for link in links {
                let usage = &mut all[link.id().index()];
                usage.on_hero |= on_hero;
                usage.on_monsters |= on_monsters;
                usage.top_level = usage.top_level.max(level);
            }
        };
        for (_, artifact) in content.artifacts.iter() {
            for attack in &artifact.attacks {
                let on_hero = matches!(attack.delivery, Delivery::Hero);
                let top = content.rules.cards.top_level(artifact);
                note(&attack.payload.effects, on_hero, !on_hero, top);
            }
        }
        let patterns = content.monsters.iter().flat_map(|(_, monster)| &monster.attacks);
        patterns.for_each(|pattern| note(&pattern.effects, true, false, 1));
        content.items.iter().for_each(|(_, item)| note(&item.effects, true, false, 1));
        content.rules.ground.iter().for_each(|ground| note(&ground.effects, true, true, 1));
        all.iter_mut()
            .for_each(|uses| uses.has_other_source_than_affix = uses.on_hero || uses.on_monsters);
        for affix in content.rules.elites.iter().flat_map(|elites| &elites.affixes) {
            all[affix.effect.id().index()].on_monsters = true;
        }
        all
    }
}

impl KeyLinter<'_> {
    fn warn_never_applies(&mut self, reason: &str) {
        let warning = self.document.diagnostic_at(0, format!("can never take hold: {reason}"));
        self.warnings.push((String::new(), warning));
    }
}

/// The keys, other than `modifiers`, that act for as long as the effect lasts.
const WHILE_ACTIVE: [&str; 10] = [
    "tags", "stacking", "control", "stuns", "period", "damage", "boss_cap", "heal", "spreads",
    "colour",
];
const ON_APPLICATION: [&str; 4] = ["requires", "unless", "removes", "duration"];

pub(super) fn lint(effect: &Effect, usage: Usage, linter: &mut KeyLinter) {
    let is_zero = |amount: &Growth| (1..=usage.top_level).all(|level| amount.at(level) == 0.0);
    let is_applied = usage.on_hero || usage.on_monsters;
    let reason = "only a blessing has a card and a page in the codex";
    linter.warn_if(!effect.blessing, &["description", "icon"], reason);
    if effect.blessing && !is_applied {
        let all = [&WHILE_ACTIVE[..], &ON_APPLICATION].concat();
        linter.warn_if(true, &all, "a blessing gives only its `modifiers`");
    } else if !is_applied {
        let reason = "no attack, item, ground or affix names this effect, and it is no blessing";
        return linter.warn_never_applies(reason);
    } else if is_zero(&effect.duration) {
        let reason = "with no `duration`, it never takes hold";
        linter.warn_if(true, &WHILE_ACTIVE, reason);
        linter.warn_if(!effect.blessing, &["modifiers"], reason);
    }
    let reason = "it acts only on monsters, and nothing puts this effect on one";
    linter.warn_if(!usage.on_monsters, &["control", "stuns", "boss_cap", "spreads"], reason);
    let reason = "an affix is applied once, to a new monster that is no boss";
    let is_only_affix = is_applied && !usage.has_other_source_than_affix;
    linter.warn_if(is_only_affix, &["removes", "stacking", "boss_cap"], reason);
    linter.each("modifiers", &effect.modifiers, |modifier, linter| {
        let is_hero_stat =
            !matches!(modifier.stat, Stat::Speed | Stat::Power | Stat::Defence | Stat::Evasion);
        let reason = "only monsters bear this effect, and they have only `speed`, `power`, \
            `defence` and `evasion`";
        if is_hero_stat && !usage.on_hero && !effect.blessing {
            let path = linter.prefix.trim_end_matches('.').to_owned();
            linter.warn(&path, reason);
        }
    });
    let is_harmless = is_zero(&effect.damage);
    linter.warn_if(is_harmless, &["boss_cap"], "it deals no `damage`");
    linter.warn_if(
        is_harmless && is_zero(&effect.heal),
        &["period"],
        "it has no `damage` or `heal`",
    );
    let removes_nothing =
        !effect.removes.names.is_empty() && !usage.effect_tags.has_any(effect.removes.set);
    linter.warn_if(removes_nothing, &["removes"], "no effect gives one of these tags");
    if !usage.all_tags.has_all(effect.requires.set) {
        linter.warn_never_applies("it `requires` a tag that no hero, monster, race or effect has");
    }
    linter.warn_above_level(
        usage.top_level,
        &format!("nothing applies it above level {}", usage.top_level),
    );
}
