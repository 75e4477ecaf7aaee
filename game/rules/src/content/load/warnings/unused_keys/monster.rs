//! Finds the keys of a monster or a boss, and of its attacks and reactions, that its other keys
//! leave unused.

use super::{KeyLinter, NEEDS_MODEL, lint_fit, payload};
use crate::content::{Action, Centre, Content, Monster, Pattern, Reaction, Role, Trigger};

pub(super) fn lint(monster: &Monster, content: &Content, linter: &mut KeyLinter) {
    let reason = "only the `role` \"ranged\" keeps its distance";
    linter.warn_if(monster.role != Role::Ranged, &["keeps_distance"], reason);
    linter.warn_if(monster.attacks.is_empty(), &["focus_limit"], "it has no attack to be dodged");
    let mut phases = monster.boss.iter().flat_map(|boss| &boss.phases);
    let has_model = monster.look.model.is_some() || phases.any(|it| it.model.is_some());
    linter.warn_if(!has_model, &["look.scale"], NEEDS_MODEL);
    lint_fit(has_model, &monster.look.clips, linter);
    if let Some(boss) = &monster.boss {
        linter.warn_if(
            true,
            &["spawn.from", "spawn.until", "spawn.weight"],
            "a boss rises at `boss.appears`",
        );
        linter.warn_if(true, &["hp_exponent"], "a boss's HP don't follow the mode's curve");
        let growth = ["boss.hp_growth", "boss.damage_growth"];
        linter.warn_if(boss.returns == 0.0, &growth, "without `returns`, it rises only once");
        linter.each("boss.phases", &boss.phases, |_, linter| {
            let has_cooldowns = monster.attacks.iter().any(|it| it.cooldown > 0.0);
            linter.warn_if(!has_cooldowns, &["cooldown"], "no attack has a `cooldown`");
            linter.warn_if(monster.speed == 0.0, &["speed"], "the boss's own `speed` is 0");
        });
    }
    linter.each("attacks", &monster.attacks, |pattern, linter| {
        let is_only_attack = monster.attacks.len() == 1 && pattern.weight > 0.0;
        linter.warn_if(is_only_attack, &["weight"], "there is no other attack to choose");
        linter.warn_if(monster.is_boss(), &["ration"], "a boss never waits for a turn");
        let phases = monster.boss.as_ref().map_or(1, |boss| boss.phases.len() as u32 + 1);
        linter.warn_if(pattern.until_phase == phases, &["until_phase"], "there is no later phase");
        linter.warn_if(!has_model, &["clip"], NEEDS_MODEL);
        lint_action(pattern, monster.is_boss(), linter);
        lint_pattern_look(pattern, linter);
    });
    linter.each("reactions", &monster.reactions, |reaction, linter| {
        lint_reaction(reaction, monster, content, linter);
        payload::lint_of_reaction(reaction, monster, linter);
        linter.warn_outside_levels(1..=1, "a monster has no levels");
    });
}

impl Monster {
    pub(super) fn can_revive(&self) -> bool {
        let mut dying =
            self.reactions.iter().filter(|it| matches!(it.trigger, Trigger::AboutToDie));
        dying.any(|reaction| reaction.payload.revive.at(1) > 0.0)
    }
}

fn lint_reaction(
    reaction: &Reaction,
    monster: &Monster,
    content: &Content,
    linter: &mut KeyLinter,
) {
    let limits = ["cooldown", "uses"];
    match &reaction.trigger {
        Trigger::Start => linter.warn_if(true, &limits, "`start` comes only once"),
        Trigger::AboutToDie => {
            linter.warn_if(!monster.can_revive(), &limits, "without `revive`, it dies only once");
        }
        Trigger::Timer { period } => {
            let is_slower = period.at(1) >= reaction.cooldown;
            linter.warn_if(is_slower, &["cooldown"], "the timer's `period` is as long");
        }
        Trigger::ShieldBreak => {
            let all = content.monsters.iter().flat_map(|(_, other)| &other.reactions);
            let mut reaching = monster.reactions.iter().chain(all.filter(|it| it.radius > 0.0));
            let is_shielded = reaching.any(|it| it.payload.shield.at(1) > 0.0);
            linter.warn_if(!is_shielded, &["trigger"], "nothing shields it, so it never acts");
        }
        _ => {}
    }
    linter.warn_if(reaction.uses == 1, &["cooldown"], "it has only one use");
}

fn lint_action(pattern: &Pattern, is_boss: bool, linter: &mut KeyLinter) {
    linter.warn_if(pattern.copies == 1, &["copies_apart"], "there are no `copies`");
    match pattern.action {
        Action::Shot { count, .. } => {
            linter.warn_if(count == 1, &["action.shot.spread"], "its `count` is one");
        }
        Action::Blast { centre, blinks, explodes, .. } => {
            let (is_own, reason) = (centre == Centre::Own, "the blast lies on the attacker");
            linter.warn_if(is_own, &["copies_apart"], reason);
            linter.warn_if(is_own && !explodes, &["action.blast.blinks"], reason);
            linter.warn_if(!is_own, &["aims"], "a blast on the hero stays where it was laid");
            linter.warn_if(blinks, &["action.blast.explodes"], "what `blinks` doesn't explode");
            let is_last = explodes && !blinks && !is_boss;
            let afterward = ["times", "recovery", "cooldown"];
            linter.warn_if(is_last, &afterward, "the attacker is gone once it `explodes`");
        }
        _ => {}
    }
}

fn lint_pattern_look(pattern: &Pattern, linter: &mut KeyLinter) {
    let is_fan = matches!(pattern.action, Action::Fan { .. });
    linter.warn_if(true, &["look.colour"], "all that hurts the hero has the colour of danger");
    linter.warn_if(true, &["look.element"], "only the hero's attacks have an element");
    linter.warn_if(
        true,
        &["look.spirit", "look.spirit_height"],
        "only the hero's attacks have a spirit",
    );
    linter.warn_if(!is_fan, &["look.blades"], "only a fan has blades");
    linter.warn_if(pattern.look.model.is_none(), &["look.scale"], NEEDS_MODEL);
    lint_fit(pattern.look.model.is_some(), &pattern.look.clips, linter);
}
