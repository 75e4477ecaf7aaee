//! How a bot chooses cards: at random, or toward its plan and the recipe that is closest to complete.

use super::DraftPlan;
use crate::{
    content::{Artifact, Grade, Id, Slot, Use},
    random::Rng,
    run::{Card, Choice, Merchant, Offer, OfferKind, Run},
};

/// An offer whose best card scores less than this is rerolled.
const REROLL_THRESHOLD: f32 = 5.0;
/// Added to the score of a card that has the plan's tag.
const PLAN_BONUS: f32 = 3.0;
/// The most that taste adds to a card whose worth the bot can't judge.
const TASTE: f32 = 2.0;

pub(super) fn choose(offer: &Offer, follows_recipes: bool, run: &Run, rng: &mut Rng) -> Choice {
    let cards = offer.cards.iter().copied().enumerate();
    match offer.kind {
        OfferKind::Ending => Choice::Pick(0),
        OfferKind::Shop => shop(offer, run),
        _ if !follows_recipes => {
            Choice::Pick(rng.weighted(cards.map(|(index, _)| (index, 1.0))).unwrap_or(0))
        }
        kind => {
            let plan = DraftPlan::of(run.seed(), run.content());
            let scores = cards.map(|(index, card)| (index, card_score(card, &plan, run, rng)));
            let (best, top) = scores.rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, 0.0));
            let is_poor = top < REROLL_THRESHOLD && kind == OfferKind::Level;
            if is_poor && offer.rerolls > 0 { Choice::Reroll } else { Choice::Pick(best) }
        }
    }
}

/// A bot buys a mutation first. It never opens its bag, so it buys only items that are used
/// automatically.
fn shop(offer: &Offer, run: &Run) -> Choice {
    let first = |is_wanted: &dyn Fn(Card) -> bool| {
        let wanted = (0..offer.cards.len()).filter(|&index| is_wanted(offer.cards[index]));
        wanted.map(Choice::Pick).find(|&choice| run.allows(choice))
    };
    first(&|card| matches!(card, Card::Mutation { .. }))
        .or_else(|| first(&|card| matches!(card, Card::Item { item } if run.content().items[item].used != Use::ByHand)))
        .unwrap_or(Choice::Skip)
}

/// Whether the merchant has a mutation that the hero lacks and can pay for.
pub(super) fn is_worth_a_visit(merchant: &Merchant, run: &Run) -> bool {
    let price = merchant.mutation_card(run.mutations()).and_then(|card| card.price(run.content()));
    price.is_some_and(|price| price <= run.hero().gold)
}

fn level_of(artifact: Id<Artifact>, run: &Run) -> u32 {
    run.artifacts().iter().find(|owned| owned.artifact == artifact).map_or(0, |owned| owned.level)
}

fn free_slots(slot: Slot, run: &Run) -> usize {
    let held =
        run.artifacts().iter().filter(|owned| run.content().artifacts[owned.artifact].slot == slot);
    run.content().rules.cards.slots(slot) - held.count()
}

fn card_score(card: Card, plan: &DraftPlan, run: &Run, rng: &mut Rng) -> f32 {
    let is_favoured = card.owner().is_some_and(|owner| plan.favours(owner, run.content()));
    let bonus = if is_favoured { PLAN_BONUS } else { 0.0 };
    match card {
        Card::Artifact { artifact, level } => artifact_score(artifact, level, plan, run) + bonus,
        Card::Blessing { .. } | Card::Mutation { .. } => {
            REROLL_THRESHOLD + bonus + rng.between(0.0, TASTE)
        }
        Card::Mastery { .. } => 10.0 + bonus + rng.between(0.0, TASTE),
        Card::Gain { artifact, .. } => {
            let all: f64 = run.artifacts().iter().map(|it| run.tally().damage(it.artifact)).sum();
            1.6 + (run.tally().damage(artifact) / all.max(1.0)) as f32 + rng.between(0.0, 0.3)
        }
        _ => {
            let is_hurt = run.hero().hp < 0.7 * run.hero().stats.max_hp;
            f32::from(card == if is_hurt { Card::Heal } else { Card::Score })
        }
    }
}

fn artifact_score(artifact: Id<Artifact>, level: u32, plan: &DraftPlan, run: &Run) -> f32 {
    let artifacts = &run.content().artifacts;
    let progress = |combo| recipe_progress(combo, artifact, level, run);
    let best = artifacts.iter().filter_map(|(_, combo)| progress(combo)).max_by(f32::total_cmp);
    let is_planned = plan.combo.is_some_and(|combo| progress(&artifacts[combo]).is_some());
    match (artifacts[artifact].slot, level, best) {
        _ if artifacts[artifact].grade == Grade::Combo => 24.0,
        (_, _, Some(share)) if share > 0.0 || is_planned => {
            6.0 + 10.0 * share + if is_planned { 4.0 } else { 0.0 }
        }
        (Slot::Attack, 1, _) if free_slots(Slot::Attack, run) > 2 => 7.0,
        (Slot::Attack, 2.., _) => 5.0,
        // The last free slot is kept for an ingredient.
        (slot, 1, _) if free_slots(slot, run) <= 1 => 1.5,
        (Slot::Attack, ..) => 4.0,
        (Slot::Passive, ..) => 3.0,
    }
}

/// Returns a combo's progress, from 0 to 1, if it needs this card and can still be made.
fn recipe_progress(combo: &Artifact, artifact: Id<Artifact>, level: u32, run: &Run) -> Option<f32> {
    let artifacts = &run.content().artifacts;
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
}
