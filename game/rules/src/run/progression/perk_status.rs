//! What a perk is doing now, for the screen. A perk is a mutation, a blessing or the hero's rule.

use crate::{
    content::{Owner, Quantity, Trigger},
    run::{Run, player::stats::HeldModifier},
    time::{Tick, ticks},
};

/// A shorter cooldown, in seconds, only paces an attack, and would flicker if it were shown.
const SHOWN_COOLDOWN: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerkStatus {
    /// Whether one of its modifiers with a condition or a scaling counts for all attacks now.
    pub is_active: bool,
    /// How many times such a modifier counts, or the stacks that one of its attacks scales by.
    pub count: Option<f32>,
    /// For an attack with a stock, the firings that are left and the most.
    pub stock: Option<(u32, u32)>,
    /// The ticks until its slowest attack gains a firing, and the whole cooldown.
    pub recharge: Option<(Tick, Tick)>,
    /// Whether that attack has had all its uses.
    pub is_spent: bool,
}

impl Run {
    pub fn perk_status(&self, owner: Owner) -> PerkStatus {
        let (content, situation) = (self.content(), self.situation());
        let modifiers = HeldModifier::all_of(owner, 1, content);
        let varying = modifiers.filter(|it| it.modifier.varies() && !it.modifier.is_limited());
        let active: Vec<_> = varying.filter(|it| it.change(&situation).is_some()).collect();
        let of_modifiers =
            active.iter().filter_map(|it| Some((it.modifier.per.as_ref()?, it.modifier.most)));
        let scalings = owner.attacks(content).iter().flat_map(|attack| &attack.scaling);
        let of_attacks = scalings
            .filter(|it| matches!(it.per, Quantity::Stacks { .. }))
            .map(|it| (&it.per, it.most));
        let counted = of_modifiers.chain(of_attacks).next();
        PerkStatus {
            is_active: !active.is_empty(),
            count: counted.map(|(per, most)| situation.count(per).min(most.unwrap_or(f32::MAX))),
            ..self.supply(owner).unwrap_or_default()
        }
    }

    /// Returns the stock and the cooldown of the owner's slowest attack, if one is worth showing.
    fn supply(&self, owner: Owner) -> Option<PerkStatus> {
        let (attacks, now) = (owner.attacks(self.content()), self.now());
        let limited = attacks
            .iter()
            .enumerate()
            .filter(|(_, it)| it.cooldown >= SHOWN_COOLDOWN || it.uses > 0);
        let (index, attack) = limited.max_by(|a, b| a.1.cooldown.total_cmp(&b.1.cooldown))?;
        let (cooldown, period) =
            (self.state.player.triggers.cooldown(owner, index), ticks(attack.cooldown));
        // While its shots are all there, the cooldown of an attack with `always` is held at its start.
        let is_held =
            matches!(attack.trigger, Trigger::Always) && cooldown.full + 1 >= now + period;
        let wait = cooldown.full.checked_sub(now + 1).filter(|_| !is_held);
        Some(PerkStatus {
            stock: (attack.stock > 1)
                .then(|| (cooldown.stock_left(attack.limit(), now), attack.stock)),
            recharge: wait.map(|wait| (wait % period.max(1) + 1, period)),
            is_spent: attack.uses > 0 && cooldown.uses >= attack.uses,
            ..PerkStatus::default()
        })
    }
}
