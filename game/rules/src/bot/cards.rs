//! Choosing cards: follow the recipes, then fill the attack slots, then raise what is owned.

use crate::{
    content::{Grade, Slot},
    run::{Card, Choice, Offer, Run},
};

/// An offer whose best card is worth less than this is rerolled, while a recipe is in reach.
const WORTH_KEEPING: f32 = 5.0;

pub(super) fn choose(offer: &Offer, run: &Run) -> Choice {
    let worths = offer.cards.iter().map(|&card| worth(card, run)).enumerate();
    let (best, top) = worths.rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, 0.0));
    let wants_more = run.content().artifacts.iter().any(|(artifact, _)| {
        !run.artifacts().iter().any(|owned| owned.artifact == artifact)
            && advances_recipe(Card::Artifact { artifact, level: 1 }, run)
    });
    if top < WORTH_KEEPING && wants_more && !offer.is_opening && offer.rerolls > 0 {
        Choice::Reroll
    } else {
        Choice::Pick(best)
    }
}

fn worth(card: Card, run: &Run) -> f32 {
    let content = run.content();
    let Card::Artifact { artifact, level } = card else {
        let is_hurt = run.hero().hp < 0.7 * run.hero().stats.max_hp;
        return f32::from(card == if is_hurt { Card::Heal } else { Card::Score });
    };
    let definition = &content.artifacts[artifact];
    let held = run
        .artifacts()
        .iter()
        .filter(|it| content.artifacts[it.artifact].slot == definition.slot)
        .count();
    let free = content.rules.cards.slots(definition.slot) - held;
    match (definition.slot, level) {
        _ if definition.grade == Grade::Combo => 20.0,
        (Slot::Attack, _) if advances_recipe(card, run) => 10.0,
        (Slot::Attack, 1) if held < 3 => 7.0,
        (Slot::Passive, _) if advances_recipe(card, run) => 6.0,
        (Slot::Attack, 2..) => 5.0,
        // The last free slot is kept for an ingredient.
        (_, 1) if free <= 1 => 1.5,
        (Slot::Attack, _) => 4.0,
        (Slot::Passive, _) => 3.0,
    }
}

/// Whether a combo that can still be made needs this card.
fn advances_recipe(card: Card, run: &Run) -> bool {
    let Card::Artifact { artifact, level } = card else { return false };
    run.content().artifacts.iter().any(|(_, combo)| {
        combo.recipe.iter().all(|part| !run.is_retired(part.artifact.id()))
            && combo.recipe.iter().any(|part| part.artifact.id() == artifact && level <= part.level)
    })
}
