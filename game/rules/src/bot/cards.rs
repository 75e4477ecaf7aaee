//! How a bot chooses cards: at random, or toward the recipe that is closest to complete.

use crate::{
    content::{Artifact, Grade, Id, Slot, Use},
    random::Rng,
    run::{Card, Choice, Offer, OfferKind, Run},
};

/// An offer whose best card scores less than this is rerolled.
const REROLL_THRESHOLD: f32 = 5.0;

pub(super) fn choose(offer: &Offer, follows_recipes: bool, run: &Run, rng: &mut Rng) -> Choice {
    let cards = offer.cards.iter().copied().enumerate();
    match offer.kind {
        OfferKind::Ending => Choice::Pick(0),
        // A bot never opens its bag, so it buys only items that are used automatically.
        OfferKind::Shop => cards
            .filter(|(_, card)| matches!(card, Card::Item { item } if run.content().items[*item].used != Use::ByHand))
            .map(|(index, _)| Choice::Pick(index))
            .find(|&choice| run.allows(choice))
            .unwrap_or(Choice::Skip),
        _ if !follows_recipes => Choice::Pick(rng.weighted(cards.map(|(index, _)| (index, 1.0))).unwrap_or(0)),
        kind => {
            let scores = cards.map(|(index, card)| (index, card_score(card, run)));
            let (best, top) = scores.rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, 0.0));
            if top < REROLL_THRESHOLD && kind == OfferKind::Level && offer.rerolls > 0 { Choice::Reroll } else { Choice::Pick(best) }
        }
    }
}

fn level_of(artifact: Id<Artifact>, run: &Run) -> u32 {
    run.artifacts().iter().find(|owned| owned.artifact == artifact).map_or(0, |owned| owned.level)
}

fn free_slots(slot: Slot, run: &Run) -> usize {
    let held =
        run.artifacts().iter().filter(|owned| run.content().artifacts[owned.artifact].slot == slot);
    run.content().rules.cards.slots(slot) - held.count()
}

fn card_score(card: Card, run: &Run) -> f32 {
    let Card::Artifact { artifact, level } = card else {
        let is_hurt = run.hero().hp < 0.7 * run.hero().stats.max_hp;
        return if matches!(card, Card::Blessing { .. }) {
            REROLL_THRESHOLD
        } else {
            f32::from(card == if is_hurt { Card::Heal } else { Card::Score })
        };
    };
    let (definition, progress) =
        (&run.content().artifacts[artifact], recipe_progress(artifact, level, run));
    match (definition.slot, level, progress) {
        _ if definition.grade == Grade::Combo => 20.0,
        (_, _, Some(share)) if share > 0.0 => 6.0 + 10.0 * share,
        (Slot::Attack, 1, _) if free_slots(Slot::Attack, run) > 2 => 7.0,
        (Slot::Attack, 2.., _) => 5.0,
        // The last free slot is kept for an ingredient.
        (slot, 1, _) if free_slots(slot, run) <= 1 => 1.5,
        (Slot::Attack, ..) => 4.0,
        (Slot::Passive, ..) => 3.0,
    }
}

/// Returns the progress, from 0 to 1, of the most complete combo that needs this card and can still
/// be made.
fn recipe_progress(artifact: Id<Artifact>, level: u32, run: &Run) -> Option<f32> {
    let artifacts = &run.content().artifacts;
    let progress = |(_, combo): (_, &Artifact)| {
        let parts = || combo.recipe.iter().map(|part| (part.artifact.id(), part.level));
        let missing = |slot| {
            parts().filter(|&(id, _)| level_of(id, run) == 0 && artifacts[id].slot == slot).count()
        };
        let is_open = parts().any(|(id, needed)| id == artifact && level <= needed)
            && parts().all(|(id, _)| !run.is_retired(id))
            && [Slot::Attack, Slot::Passive]
                .into_iter()
                .all(|slot| missing(slot) <= free_slots(slot, run));
        let held: u32 = parts().map(|(id, needed)| level_of(id, run).min(needed)).sum();
        is_open.then(|| held as f32 / parts().map(|(_, needed)| needed).sum::<u32>() as f32)
    };
    artifacts.iter().filter_map(progress).max_by(f32::total_cmp)
}
