//! The keys of an effect that are unused by all who can come to bear it.

use super::{Keys, artifact::monster_tags};
use crate::content::{Content, Delivery, Effect, Growth, Link, Stat, Tags};

/// What the rest of the content does with one effect.
#[derive(Clone, Copy, Default)]
pub(super) struct Uses {
    on_hero: bool,
    on_monsters: bool,
    /// The highest level of an artifact that applies it. All else applies it at level 1.
    top_level: u32,
    /// Every tag that a bearer can have, and those of them that effects give.
    all_tags: Tags,
    effect_tags: Tags,
}

impl Uses {
    /// In the order of the effects' ids.
    pub(super) fn of_each(content: &Content) -> Vec<Self> {
        let heroes = content.heroes.iter().map(|(_, it)| it.tags.set);
        let all_tags = heroes.fold(monster_tags(content), |all, tags| all | tags);
        let effect_tags =
            content.effects.iter().fold(Tags::default(), |all, it| all | it.1.tags.set);
        let unused = Self { top_level: 1, all_tags, effect_tags, ..Self::default() };
        let mut all = vec![unused; content.effects.iter().len()];
        let mut note = |links: &[Link<Effect>], on_hero: bool, on_monsters: bool, level: u32| {
            for link in links {
                let uses = &mut all[link.id().index()];
                uses.on_hero |= on_hero;
                uses.on_monsters |= on_monsters;
                uses.top_level = uses.top_level.max(level);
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
        let affixes = content.rules.elites.iter().flat_map(|elites| &elites.affixes);
        affixes.for_each(|affix| note(std::slice::from_ref(&affix.effect), false, true, 1));
        all
    }
}

impl Keys<'_> {
    fn never_holds(&mut self, reason: &str) {
        let warning = self.document.fault_at(0, format!("can never take hold: {reason}"));
        self.unused.push((String::new(), warning));
    }
}

/// The keys that act while someone bears the effect, but for its `modifiers`.
const WHILE_BORNE: [&str; 10] = [
    "tags", "stacking", "control", "stuns", "period", "damage", "boss_cap", "heal", "spreads",
    "colour",
];
const ON_APPLICATION: [&str; 4] = ["requires", "unless", "removes", "duration"];

pub(super) fn review(effect: &Effect, uses: Uses, keys: &mut Keys) {
    let is_zero = |amount: &Growth| (1..=uses.top_level).all(|level| amount.at(level) == 0.0);
    let is_applied = uses.on_hero || uses.on_monsters;
    let reason = "only a blessing has a card and a page in the codex";
    keys.unused(!effect.blessing, &["description", "icon"], reason);
    if effect.blessing && !is_applied {
        let all = [&WHILE_BORNE[..], &ON_APPLICATION].concat();
        keys.unused(true, &all, "a blessing gives only its `modifiers`");
    } else if !is_applied {
        let reason = "no attack, item, ground or affix names this effect, and it is no blessing";
        return keys.never_holds(reason);
    } else if is_zero(&effect.duration) {
        let reason = "with no `duration`, it never takes hold";
        keys.unused(true, &WHILE_BORNE, reason);
        keys.unused(!effect.blessing, &["modifiers"], reason);
    }
    let reason = "it acts only on monsters, and nothing puts this effect on one";
    keys.unused(!uses.on_monsters, &["control", "stuns", "boss_cap", "spreads"], reason);
    keys.each("modifiers", &effect.modifiers, |modifier, keys| {
        let is_heros =
            !matches!(modifier.stat, Stat::Speed | Stat::Power | Stat::Defence | Stat::Evasion);
        let reason = "only monsters bear this effect, and they have only `speed`, `power`, \
            `defence` and `evasion`";
        if is_heros && !uses.on_hero && !effect.blessing {
            let path = keys.prefix.trim_end_matches('.').to_owned();
            keys.warn(&path, reason);
        }
    });
    let is_harmless = is_zero(&effect.damage);
    keys.unused(is_harmless, &["boss_cap"], "it deals no `damage`");
    keys.unused(is_harmless && is_zero(&effect.heal), &["period"], "it has no `damage` or `heal`");
    let removes_nothing =
        !effect.removes.names.is_empty() && !uses.effect_tags.has_any(effect.removes.set);
    keys.unused(removes_nothing, &["removes"], "no effect gives one of these tags");
    if !uses.all_tags.has_all(effect.requires.set) {
        keys.never_holds("it `requires` a tag that no hero, monster, race or effect has");
    }
    keys.limit_levels(
        uses.top_level,
        &format!("nothing applies it above level {}", uses.top_level),
    );
}
