//! The keys of a monster or a boss, and of its attacks, that its other keys leave unused.

use super::{Keys, NEEDS_MODEL, review_look};
use crate::content::{Action, Centre, Monster, Pattern, Role};

pub(super) fn review(monster: &Monster, keys: &mut Keys) {
    let reason = "only the `role` \"ranged\" keeps its distance";
    keys.unused(monster.role != Role::Ranged, &["keeps_distance"], reason);
    keys.unused(monster.attacks.is_empty(), &["focus_limit"], "it has no attack to be dodged");
    review_look(&monster.look, keys);
    if let Some(boss) = &monster.boss {
        keys.unused(true, &["spawn.from", "spawn.weight"], "a boss rises at `boss.appears`");
        let growth = ["boss.hp_growth", "boss.damage_growth"];
        keys.unused(boss.returns == 0.0, &growth, "without `returns`, it rises only once");
    }
    keys.each("attacks", &monster.attacks, |pattern, keys| {
        let has_no_rival = monster.attacks.len() == 1 && pattern.weight > 0.0;
        keys.unused(has_no_rival, &["weight"], "there is no other attack to choose");
        keys.unused(monster.boss.is_some(), &["ration"], "a boss never waits for a turn");
        review_action(pattern, monster.boss.is_some(), keys);
        review_pattern_look(pattern, keys);
    });
}

fn review_action(pattern: &Pattern, is_boss: bool, keys: &mut Keys) {
    keys.unused(pattern.copies == 1, &["copies_apart"], "there are no `copies`");
    match pattern.action {
        Action::Shot { count, .. } => {
            keys.unused(count == 1, &["action.shot.spread"], "its `count` is one");
        }
        Action::Blast { centre, blinks, explodes, .. } => {
            let (is_own, reason) = (centre == Centre::Own, "the blast lies on the attacker");
            keys.unused(is_own, &["copies_apart"], reason);
            keys.unused(is_own && !explodes, &["action.blast.blinks"], reason);
            keys.unused(!is_own, &["aims"], "a blast on the hero stays where it was laid");
            keys.unused(blinks, &["action.blast.explodes"], "what `blinks` doesn't explode");
            let is_last = explodes && !blinks && !is_boss;
            let afterward = ["times", "recovery", "cooldown"];
            keys.unused(is_last, &afterward, "the attacker is gone once it `explodes`");
        }
        _ => {}
    }
}

fn review_pattern_look(pattern: &Pattern, keys: &mut Keys) {
    let is_fan = matches!(pattern.action, Action::Fan { .. });
    keys.unused(true, &["look.colour"], "all that hurts the hero has the colour of danger");
    keys.unused(true, &["look.spirit", "look.spirit_height"], "only an artifact has a spirit");
    keys.unused(!is_fan, &["look.blades"], "only a fan has blades");
    keys.unused(pattern.look.model.is_none(), &["look.scale"], NEEDS_MODEL);
}
