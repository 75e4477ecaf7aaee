//! Finds the keys of an artifact's attack that its trigger, target or delivery leaves unused.

use super::{KeyLinter, NEEDS_MODEL};
use crate::content::{Artifact, Attack, Content, Delivery, Grade, Growth, Tags, Target, Trigger};

pub(super) fn lint(artifact: &Artifact, content: &Content, linter: &mut KeyLinter) {
    let top = content.rules.cards.top_level(artifact);
    linter.each("attacks", &artifact.attacks, |attack, linter| {
        let context = AttackContext { attack, artifact, content, top };
        context.lint_trigger(linter);
        context.lint_targeting(linter);
        context.lint_payload(linter);
        context.lint_look(linter);
    });
    linter.warn_above_level(top, &format!("the artifact's highest level is {top}"));
}

struct AttackContext<'a> {
    attack: &'a Attack,
    artifact: &'a Artifact,
    content: &'a Content,
    /// The artifact's highest level.
    top: u32,
}

impl AttackContext<'_> {
    fn leader(&self) -> Option<&Attack> {
        let id = self.attack.trigger.leader()?;
        self.artifact.attacks.iter().find(|other| other.id.eq_ignore_ascii_case(id))
    }

    fn has_followers(&self) -> bool {
        let mut leaders = self.artifact.attacks.iter().filter_map(|other| other.trigger.leader());
        leaders.any(|id| id.eq_ignore_ascii_case(&self.attack.id))
    }

    fn is_ever_positive(&self, amount: &Growth) -> bool {
        (1..=self.top).any(|level| amount.at(level) > 0.0)
    }

    fn lint_trigger(&self, linter: &mut KeyLinter) {
        let needs_hit = matches!(self.attack.trigger, Trigger::Hit { .. } | Trigger::Kill { .. });
        let never_fires = needs_hit && self.leader().is_some_and(|it| !it.has_victims());
        linter.warn_if(never_fires, &["trigger"], "its leader hits no monster, so it never fires");
        linter.warn_if(!self.has_followers(), &["id"], "no attack follows this one");
    }

    fn lint_targeting(&self, linter: &mut KeyLinter) {
        use Delivery::*;
        let Attack { delivery, target, prefer, .. } = self.attack;
        let is_homing = matches!(delivery, Drone { .. } | Projectile { homing: true, .. });
        let is_unaimed =
            matches!(delivery, Hero | Ring { .. } | Tower { .. } | Area { ahead: Some(_), .. });
        let is_own = *target == Target::Own && !is_homing;
        let is_buff = matches!(delivery, Hero) && self.leader().is_some();
        let fires_anyway = is_own || *target == Target::Forward && is_unaimed;
        linter.warn_if(fires_anyway && !is_buff, &["reach"], "this attack looks for no target");
        linter.warn_if(is_own || is_unaimed, &["prefer"], "this attack is aimed at no monster");
        let is_known = monster_tags(self.content).has_any(prefer.set) || prefer.names.is_empty();
        linter.warn_if(!is_known, &["prefer"], "no monster, race or effect has one of these tags");
        let is_around = matches!(delivery, Projectile { around: true, .. });
        let reason = "with `around`, the shots share out the full circle";
        linter.warn_if(is_around, &["delivery.projectile.spread"], reason);
    }

    fn lint_payload(&self, linter: &mut KeyLinter) {
        use Delivery::*;
        let Attack { delivery, payload, spends, .. } = self.attack;
        let reason = "a tower hits nothing; give it to an attack that follows the tower";
        linter.warn_if(matches!(delivery, Tower { .. }), &["payload"], reason);
        let on_monsters = [
            "payload.damage",
            "payload.push",
            "payload.pull",
            "payload.potency",
            "payload.execute",
        ];
        let is_harmless = !self.attack.has_victims();
        for unused in [&on_monsters[..], &["victims", "fills_gauge"]] {
            linter.warn_if(is_harmless, unused, "this delivery hits no monster");
        }
        let reason = match delivery {
            Projectile { .. } => Some("`pierce` limits what a projectile hits"),
            Chain { .. } => Some("`jumps` limits what a chain hits"),
            Charge { .. } | Orbit { .. } => Some("this delivery hits all that it passes"),
            _ => None,
        };
        linter.warn_if(reason.is_some(), &["victims"], reason.unwrap_or_default());
        let mut effects = payload.effects.iter().map(|link| &self.content.effects[link.id()]);
        let has_damage_over_time = effects.any(|effect| self.is_ever_positive(&effect.damage));
        linter.warn_if(
            !has_damage_over_time,
            &["payload.potency"],
            "none of its `effects` deals damage",
        );
        let deals_damage =
            !is_harmless && (has_damage_over_time || self.is_ever_positive(&payload.damage));
        // Followers are as strong as the cast that they follow.
        let has_no_use = !deals_damage && !self.has_followers();
        linter.each("spends", spends, |_, linter| {
            linter.warn_if(has_no_use, &["bonus"], "this attack deals no damage");
        });
    }

    fn lint_look(&self, linter: &mut KeyLinter) {
        use Delivery::*;
        let Attack { delivery, look, trigger, .. } = self.attack;
        let has_no_body = matches!(delivery, Hero | Chain { .. });
        // A combo shows a model as its emblem when it is gained.
        let is_combo = self.artifact.grade == Grade::Combo;
        let reason = "this delivery shows no model, but a `spirit` appears with any";
        linter.warn_if(has_no_body && !is_combo, &["look.model"], reason);
        linter.warn_if(has_no_body, &["look.scale"], reason);
        linter.warn_if(look.model.is_none(), &["look.scale"], NEEDS_MODEL);
        linter.warn_if(look.spirit.is_none(), &["look.spirit_height"], "there is no `spirit`");
        linter.warn_if(!matches!(delivery, Fan { .. }), &["look.blades"], "only a fan has blades");
        let bursts = matches!(delivery, Fan { .. } | Ring { .. } | Strike { .. } | Drone { .. });
        let reason = "only a fan, a ring, a strike, a drone and an area paint the ground";
        linter.warn_if(!bursts && !matches!(delivery, Area { .. }), &["look.motif"], reason);
        let reason = "only a fan, a ring, a strike, a drone and a chain have an impact";
        linter.warn_if(
            !bursts && !matches!(delivery, Chain { .. }),
            &["look.impact_sound"],
            reason,
        );
        let is_tower_buff = matches!(trigger, Trigger::During { .. })
            && self.leader().is_some_and(|leader| matches!(leader.delivery, Tower { .. }));
        let is_unseen = matches!(delivery, Hero)
            && !(look.spirit.is_some() || is_tower_buff || self.attack.fills_gauge);
        linter.warn_if(is_unseen, &["look.colour"], "without a `spirit`, nothing of it is drawn");
    }
}

/// Every tag that a monster can come to have.
pub(super) fn monster_tags(content: &Content) -> Tags {
    (content.monsters.iter().map(|(_, it)| it.tags.set))
        .chain(content.races.iter().map(|(_, it)| it.tags.set))
        .chain(content.effects.iter().map(|(_, it)| it.tags.set))
        .fold(Tags::default(), |all, tags| all | tags)
}
