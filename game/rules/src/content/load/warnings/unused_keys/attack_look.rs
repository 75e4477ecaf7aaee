//! Finds the keys of an attack's look that the view doesn't draw or play for its delivery.

use super::{FIT_KEYS, KeyLinter, NEEDS_MODEL, attack::AttackContext, lint_fit};
use crate::content::{Attack, Delivery, Element, Grade, Owner};

pub(super) fn lint(context: &AttackContext, linter: &mut KeyLinter) {
    use Delivery::*;
    let Attack { delivery, look, .. } = context.attack;
    let has_no_body = matches!(delivery, Hero | Victim | Chain { .. });
    let reason = "this delivery shows no model, but a `spirit` appears with any";
    let is_unseen = has_no_body && !is_emblem(context);
    linter.warn_if(is_unseen, &["look.model"], reason);
    linter.warn_if(is_unseen, &FIT_KEYS, reason);
    lint_fit(look.model.is_some(), &look.clips, linter);
    linter.warn_if(has_no_body, &["look.scale"], reason);
    let stands = matches!(delivery, Tower { .. } | Mine { .. } | Companion { .. } | Decoy { .. });
    let is_instant = matches!(delivery, Fan { .. } | Ring { .. } | Beam { .. });
    let has_flames = look.element == Element::Fire && !stands && !is_instant;
    linter.warn_if(look.model.is_none() && !has_flames, &["look.scale"], NEEDS_MODEL);
    linter.warn_if(look.spirit.is_none(), &["look.spirit_height"], "there is no `spirit`");
    linter.warn_if(!matches!(delivery, Fan { .. }), &["look.blades"], "only a fan has blades");
    let bursts = matches!(
        delivery,
        Victim
            | Fan { .. }
            | Ring { .. }
            | Strike { .. }
            | Drone { .. }
            | Ricochet { .. }
            | Mine { .. }
            | Companion { .. }
    );
    let paints = bursts || matches!(delivery, Area { .. } | Aura { .. });
    linter.warn_if(!paints, &["look.motif"], "this delivery doesn't paint the ground");
    let has_impact = bursts || matches!(delivery, Chain { .. });
    linter.warn_if(!has_impact, &["look.impact_sound"], "this delivery has no moment of impact");
}

/// Whether the attack's model shows as an emblem when its owner is gained. The emblem is the first
/// spirit or model among the owner's attacks.
fn is_emblem(&AttackContext { attack, owner, content, .. }: &AttackContext) -> bool {
    let has_emblem = match owner {
        Owner::Artifact(id) => content.artifacts[id].grade == Grade::Combo,
        Owner::Mastery(_) | Owner::Mutation(_) => true,
        Owner::Effect(_) | Owner::Hero(_) | Owner::Item(_) => false,
    };
    let mut earlier = owner.own_attacks(content).iter().take_while(|it| !std::ptr::eq(*it, attack));
    has_emblem
        && attack.look.spirit.is_none()
        && earlier.all(|it| it.look.spirit.is_none() && it.look.model.is_none())
}
