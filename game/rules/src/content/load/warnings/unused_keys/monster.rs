//! Finds the keys of a monster or a boss, and of its attacks, that its other keys leave unused.

use super::{KeyLinter, NEEDS_MODEL, lint_look};
use crate::content::{Action, Centre, Monster, Pattern, Role};

pub(super) fn lint(monster: &Monster, linter: &mut KeyLinter) {
    let reason = "only the `role` \"ranged\" keeps its distance";
    linter.warn_if(monster.role != Role::Ranged, &["keeps_distance"], reason);
    linter.warn_if(monster.attacks.is_empty(), &["focus_limit"], "it has no attack to be dodged");
    lint_look(&monster.look, linter);
    if let Some(boss) = &monster.boss {
        linter.warn_if(true, &["spawn.from", "spawn.weight"], "a boss rises at `boss.appears`");
        let growth = ["boss.hp_growth", "boss.damage_growth"];
        linter.warn_if(boss.returns == 0.0, &growth, "without `returns`, it rises only once");
    }
    linter.each("attacks", &monster.attacks, |pattern, linter| {
        let is_only_attack = monster.attacks.len() == 1 && pattern.weight > 0.0;
        linter.warn_if(is_only_attack, &["weight"], "there is no other attack to choose");
        linter.warn_if(monster.is_boss(), &["ration"], "a boss never waits for a turn");
        lint_action(pattern, monster.is_boss(), linter);
        lint_pattern_look(pattern, linter);
    });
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
    linter.warn_if(true, &["look.spirit", "look.spirit_height"], "only an artifact has a spirit");
    linter.warn_if(!is_fan, &["look.blades"], "only a fan has blades");
    linter.warn_if(pattern.look.model.is_none(), &["look.scale"], NEEDS_MODEL);
}
