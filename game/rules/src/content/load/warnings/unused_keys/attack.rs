//! Finds the keys of an attack that its owner, trigger, target or delivery leaves unused.

use super::{KeyLinter, attack_look, monster_tags, payload};
use crate::content::{
    Attack, Content, Delivery, DodgeStyle, Growth, Mastery, Owner, Target, Trigger,
};
use std::ops::RangeInclusive;

/// Checks the attacks in an owner's file, which fire at these `levels`.
pub(super) fn lint_all(
    owner: Owner,
    levels: RangeInclusive<u32>,
    content: &Content,
    linter: &mut KeyLinter,
) {
    linter.each("attacks", owner.own_attacks(content), |attack, linter| {
        let context = AttackContext { attack, owner, content, levels: levels.clone() };
        context.lint_trigger(linter);
        context.lint_limits(linter);
        context.lint_targeting(linter);
        context.lint_victims(linter);
        payload::lint_of_attack(&context, linter);
        attack_look::lint(&context, linter);
    });
}

pub(super) struct AttackContext<'a> {
    pub(super) attack: &'a Attack,
    pub(super) owner: Owner,
    pub(super) content: &'a Content,
    levels: RangeInclusive<u32>,
}

impl<'a> AttackContext<'a> {
    fn leader(&self) -> Option<&'a Attack> {
        self.lineage().nth(1)
    }

    /// Returns the attack, its leader, that one's leader, and so on.
    pub(super) fn lineage(&self) -> impl Iterator<Item = &'a Attack> {
        let attacks = self.owner.attacks(self.content);
        std::iter::successors(Some(self.attack), move |attack| {
            let id = attack.trigger.leader()?;
            attacks.iter().find(|other| other.id.eq_ignore_ascii_case(id))
        })
    }

    /// The masteries that can follow or replace the attack.
    fn masteries(&self) -> impl Iterator<Item = &'a Mastery> {
        let (owner, all) = (self.owner, self.content.masteries.iter().map(|(_, it)| it));
        all.filter(move |mastery| owner == Owner::Artifact(mastery.artifact.id()))
    }

    pub(super) fn has_followers(&self) -> bool {
        let of_masteries = self.masteries().flat_map(|mastery| &mastery.attacks);
        let others = self.owner.attacks(self.content).iter().chain(of_masteries);
        let mut leaders = others.filter_map(|other| other.trigger.leader());
        leaders.any(|id| id.eq_ignore_ascii_case(&self.attack.id))
    }

    /// Whether another attack `casts` this one or one of its leaders, and so lends it its own place
    /// and trigger.
    pub(super) fn is_cast_by_another(&self) -> bool {
        let (content, Owner::Artifact(id)) = (self.content, self.owner) else { return false };
        let attacks = content.owners().flat_map(|owner| owner.own_attacks(content));
        self.lineage().any(Attack::can_be_cast)
            && attacks.flat_map(|attack| &attack.payload.casts).any(|link| link.id() == id)
    }

    pub(super) fn is_ever_positive(&self, amount: &Growth) -> bool {
        self.levels.clone().any(|level| amount.at(level) > 0.0)
    }

    fn lint_trigger(&self, linter: &mut KeyLinter) {
        let Attack { id, trigger, delivery, .. } = self.attack;
        let needs_hit = matches!(trigger, Trigger::Hit { .. } | Trigger::Kill { .. });
        let never_fires = needs_hit && self.leader().is_some_and(|it| !it.has_victims());
        linter.warn_if(never_fires, &["trigger"], "its leader hits no monster, so it never fires");
        let never_grabs = matches!(self.owner, Owner::Hero(hero)
            if self.content.heroes[hero].dodge.style != DodgeStyle::Grab);
        let reason = "this hero's dodge is no `grab`, so it never fires";
        linter.warn_if(never_grabs && matches!(trigger, Trigger::Grab), &["trigger"], reason);
        let is_too_late = matches!(trigger, Trigger::Kill { .. } | Trigger::AnyKill)
            && matches!(delivery, Delivery::Victim);
        linter.warn_if(is_too_late, &["delivery"], "its victim is dead, so it never fires");
        let mut replaced = self.masteries().flat_map(|mastery| &mastery.replaces);
        let is_named =
            self.has_followers() || replaced.any(|it| it.trim().eq_ignore_ascii_case(id));
        linter.warn_if(
            !is_named,
            &["id"],
            "no attack follows this one, and no mastery replaces it",
        );
    }

    fn lint_limits(&self, linter: &mut KeyLinter) {
        let Attack { trigger, cooldown, uses, .. } = self.attack;
        // An item starts anew each time that it is used.
        let starts_once =
            matches!(trigger, Trigger::Start) && !matches!(self.owner, Owner::Item(_));
        linter.warn_if(starts_once, &["cooldown", "stock", "uses"], "`start` comes only once");
        linter.warn_if(*uses == 1, &["cooldown", "stock"], "it has only one use");
        linter.warn_if(*cooldown == 0.0, &["stock"], "there is no `cooldown`");
        // An artifact's timer can be hastened, and a riposte fires it out of turn.
        let is_slower = self.owner.artifact(self.content).is_none()
            && matches!(trigger, Trigger::Timer { period }
                if self.levels.clone().all(|level| period.at(level) >= *cooldown));
        linter.warn_if(is_slower, &["cooldown", "stock"], "the timer's `period` is as long");
    }

    fn lint_targeting(&self, linter: &mut KeyLinter) {
        use Delivery::*;
        let Attack { trigger, delivery, target, prefer, .. } = self.attack;
        let aiming = ["target", "reach", "prefer"];
        let reason = "it hits the monster that the trigger names, wherever that is";
        linter.warn_if(matches!(delivery, Victim), &aiming, reason);
        let is_placed = matches!(delivery, Aura { .. } | Decoy { .. });
        linter.warn_if(is_placed, &aiming, "this delivery is never aimed");
        let is_homing =
            matches!(delivery, Drone { .. } | Companion { .. } | Projectile { homing: true, .. });
        let is_unaimed =
            matches!(delivery, Hero | Ring { .. } | Tower { .. } | Area { ahead: Some(_), .. });
        let is_own = *target == Target::Own && !is_homing;
        let is_reach_a_range = match delivery {
            Hero => !trigger.starts_at_hero() || self.is_cast_by_another(),
            Ricochet { .. } => true,
            _ => false,
        };
        let fires_anyway = is_own || *target == Target::Forward && is_unaimed;
        let reason = "this attack looks for no target";
        linter.warn_if(fires_anyway && !is_reach_a_range, &["reach"], reason);
        linter.warn_if(is_own || is_unaimed, &["prefer"], "this attack is aimed at no monster");
        let is_known = prefer.is_empty() || monster_tags(self.content).has_any(prefer.set);
        linter.warn_if(!is_known, &["prefer"], "no monster, race or effect has one of these tags");
        let is_around = matches!(delivery, Projectile { around: true, .. });
        let reason = "with `around`, the shots share out the full circle";
        linter.warn_if(is_around, &["delivery.projectile.spread"], reason);
    }

    fn lint_victims(&self, linter: &mut KeyLinter) {
        use Delivery::*;
        let is_harmless = !self.attack.has_victims();
        linter.warn_if(is_harmless, &["victims", "fills_gauge"], "this delivery hits no monster");
        let reason = match self.attack.delivery {
            Projectile { .. } => "`pierce` limits what a projectile hits",
            Chain { .. } => "`jumps` limits what a chain hits",
            Charge { .. } | Orbit { .. } | Boomerang { .. } => {
                "this delivery hits all that it passes"
            }
            Victim => "this delivery hits one monster",
            _ => return,
        };
        linter.warn_if(true, &["victims"], reason);
    }
}
