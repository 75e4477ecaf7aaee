//! Finds the outcomes that an attack or a monster's reaction can't bring about.

use super::{KeyLinter, attack::AttackContext};
use crate::content::{Attack, Delivery, Monster, Reaction, Trigger};

/// The keys that act on a monster which an attack hits.
const ON_VICTIM: [&str; 9] = [
    "damage",
    "max_hp_damage",
    "boss_cap",
    "trigger_damage",
    "push",
    "pull",
    "potency",
    "execute",
    "spreads_ailments",
];
/// The other keys that act at each hit. In a reaction, they act on the monsters in its radius.
const AT_EACH_HIT: [&str; 5] = ["shield", "shield_gain", "heal", "heal_share", "effects"];
const ONLY_FOR_HERO: [&str; 7] =
    ["mana", "focus", "clears_focus", "gold", "gold_lost", "readies_riposte", "casts"];

const NEEDS_SHIELD: &str = "there is no `shield` to grow to";
const NEEDS_DEATH: &str = "only the trigger `about_to_die` finds a bearer to revive";

pub(super) fn lint_of_attack(context: &AttackContext, linter: &mut KeyLinter) {
    linter.within("payload", |linter| {
        lint_hits(context, linter);
        lint_outcomes(context, linter);
    });
    lint_strength(context, linter);
}

fn lint_hits(context: &AttackContext, linter: &mut KeyLinter) {
    let Attack { delivery, payload, .. } = context.attack;
    let only_stands = matches!(delivery, Delivery::Tower { .. } | Delivery::Decoy { .. });
    let reason = "this delivery hits nothing; give it to an attack that follows this one";
    linter.warn_if(only_stands, &[&ON_VICTIM[..], &AT_EACH_HIT].concat(), reason);
    linter.warn_if(!context.attack.has_victims(), &ON_VICTIM, "this delivery hits no monster");
    let takes_share = context.is_ever_positive(&payload.max_hp_damage);
    linter.warn_if(!takes_share, &["boss_cap"], "there is no `max_hp_damage`");
    let reason = "its trigger is no hit, and so has no damage";
    linter.warn_if(!has_trigger_damage(context), &["trigger_damage"], reason);
    linter.warn_if(!context.is_ever_positive(&payload.shield), &["shield_gain"], NEEDS_SHIELD);
    let reason = "none of its `effects` deals damage";
    linter.warn_if(!has_damage_over_time(context), &["potency"], reason);
    let reason = "only a delivery that hits at once can do it";
    linter.warn_if(!delivery.is_instant(), &["spreads_ailments"], reason);
    let reason = "it hits only the monster that has them already";
    linter.warn_if(matches!(delivery, Delivery::Victim), &["spreads_ailments"], reason);
}

fn lint_outcomes(context: &AttackContext, linter: &mut KeyLinter) {
    let Attack { trigger, delivery, payload, .. } = context.attack;
    let answers_death = context.lineage().any(|it| matches!(it.trigger, Trigger::AboutToDie));
    linter.warn_if(!answers_death && !context.is_cast_by_another(), &["revive"], NEEDS_DEATH);
    let stays_dead = matches!(trigger, Trigger::AboutToDie)
        && delivery.is_instant()
        && !context.is_ever_positive(&payload.revive);
    linter.warn_if(stays_dead, &["heal", "heal_share"], "without `revive`, the hero is dead");
    let mut cast = payload.casts.iter().flat_map(|it| &context.content.artifacts[it.id()].attacks);
    let reason = "none of these artifacts has an attack with a timer and no price";
    linter.warn_if(!payload.casts.is_empty() && !cast.any(Attack::can_be_cast), &["casts"], reason);
}

/// Checks the keys that multiply the attack's damage.
fn lint_strength(context: &AttackContext, linter: &mut KeyLinter) {
    let Attack { payload, spends, .. } = context.attack;
    let deals_damage = context.attack.has_victims()
        && (context.is_ever_positive(&payload.damage)
            || context.is_ever_positive(&payload.trigger_damage) && has_trigger_damage(context)
            || has_damage_over_time(context));
    // Followers, and the attacks that it casts, are as strong as it is.
    let has_no_use = !deals_damage && !context.has_followers() && payload.casts.is_empty();
    let reason = "this attack deals no damage that can be multiplied";
    linter.warn_if(has_no_use, &["scaling"], reason);
    linter.each("spends", spends, |_, linter| linter.warn_if(has_no_use, &["bonus"], reason));
}

fn has_damage_over_time(context: &AttackContext) -> bool {
    let mut effects = context.attack.payload.effects.iter();
    effects.any(|link| context.is_ever_positive(&context.content.effects[link.id()].damage))
}

/// A shot passes the damage of its own trigger on to its followers.
fn has_trigger_damage(context: &AttackContext) -> bool {
    use Trigger::*;
    let is_hit = |Attack { trigger, .. }: &Attack| {
        trigger.is_any_hit()
            || matches!(trigger, Hit { .. } | Kill { .. } | Hurt | DodgedBlow | DodgedShot)
    };
    context.lineage().any(is_hit) || context.is_cast_by_another()
}

pub(super) fn lint_of_reaction(reaction: &Reaction, monster: &Monster, linter: &mut KeyLinter) {
    let is_dying = matches!(reaction.trigger, Trigger::AboutToDie);
    let stays_dead = is_dying && !monster.can_revive();
    linter.within("payload", |linter| {
        linter.warn_if(true, &ON_VICTIM, "a reaction hits no one");
        linter.warn_if(true, &ONLY_FOR_HERO, "it acts only in one of the hero's attacks");
        linter.warn_if(!is_dying, &["revive"], NEEDS_DEATH);
        let reason = "without `revive`, the monster is dead";
        linter.warn_if(stays_dead, &["bearer_effects", "resets_timers"], reason);
        linter.warn_if(stays_dead && reaction.radius == 0.0, &AT_EACH_HIT, reason);
        linter.warn_if(reaction.payload.shield.at(1) == 0.0, &["shield_gain"], NEEDS_SHIELD);
        linter.warn_if(monster.attacks.is_empty(), &["resets_timers"], "the monster has no attack");
    });
}
