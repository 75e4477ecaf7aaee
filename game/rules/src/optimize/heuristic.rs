//! The search for a space that is too large to try in full.

use super::{
    moves::Move,
    scores::{Scored, Scores, build_key, ranked, unordered_key},
    space::Space,
};
use crate::run::PickOrder;
use std::collections::{BTreeMap, BTreeSet};

/// The beam holds one order for every so many builds that a length may try, and at least
/// `MIN_BEAM_WIDTH`.
const BUILDS_PER_PARENT: usize = 8;
const MIN_BEAM_WIDTH: usize = 8;

/// An order that waits to be scored.
struct Candidate {
    order: PickOrder,
    via: Move,
    parent_score: f64,
    /// Whether its parent was the best order of its length.
    is_of_leader: bool,
}

/// Returns the finished builds that it has tried.
pub(super) fn search(
    space: &Space,
    budget: usize,
    scores: &mut Scores,
) -> Result<Vec<Scored>, String> {
    let finished = beam_search(space, (budget * 2 / 3).max(space.picks), scores)?;
    local_search(space, finished, budget, scores)
}

/// Goes through the lengths in turn, and extends the best orders of each.
fn beam_search(space: &Space, budget: usize, scores: &mut Scores) -> Result<Vec<Scored>, String> {
    let mut waiting: Vec<Vec<Candidate>> = (0..=space.picks).map(|_| Vec::new()).collect();
    let (mut gains, mut finished) = (BTreeMap::<Move, f64>::new(), Vec::new());
    let mut beam = vec![(space.start.clone(), 0.0)];
    for length in 1..=space.picks {
        for (rank, (parent, parent_score)) in beam.into_iter().enumerate() {
            for (via, order) in space.extensions(&parent) {
                let list = &mut waiting[order.picks().len()];
                list.push(Candidate { order, via, parent_score, is_of_leader: rank == 0 });
            }
        }
        let allowance = (budget - scores.tried()) / (space.picks + 1 - length);
        let chosen = most_promising(std::mem::take(&mut waiting[length]), &gains, allowance);
        let scored = scores.of(chosen.iter().map(|it| it.order.clone()).collect())?;
        // The most promising is written last, and so is the one that is remembered.
        for (candidate, (_, score)) in chosen.iter().zip(&scored).rev() {
            gains.insert(candidate.via, score - candidate.parent_score);
        }
        let (ended, open): (Vec<_>, Vec<_>) =
            scored.into_iter().partition(|(order, _)| space.is_finished(order));
        finished.extend(ended);
        beam = ranked(open);
        beam.truncate((allowance / BUILDS_PER_PARENT).max(MIN_BEAM_WIDTH));
    }
    Ok(finished)
}

/// A move is expected to gain what it last did, and one that was never tried goes first. The
/// leaders' moves go before all others, which keeps those gains up to date.
fn most_promising(
    mut candidates: Vec<Candidate>,
    gains: &BTreeMap<Move, f64>,
    count: usize,
) -> Vec<Candidate> {
    let expected = |it: &Candidate| it.parent_score + gains.get(&it.via).unwrap_or(&f64::INFINITY);
    candidates.sort_by(|a, b| {
        b.is_of_leader.cmp(&a.is_of_leader).then(expected(b).total_cmp(&expected(a)))
    });
    let mut seen = BTreeSet::new();
    candidates.retain(|it| seen.insert(unordered_key(&it.order)));
    candidates.truncate(count);
    candidates
}

/// Tries the neighbours of the best build whose neighbours have not been tried, until the budget is
/// spent. Taking the next best, when the best has none that is better, leads out of a local optimum.
fn local_search(
    space: &Space,
    mut finished: Vec<Scored>,
    budget: usize,
    scores: &mut Scores,
) -> Result<Vec<Scored>, String> {
    let mut seen: BTreeSet<_> = finished.iter().map(|(order, _)| build_key(order)).collect();
    let mut expanded = BTreeSet::new();
    while scores.tried() < budget {
        let open = (0..finished.len()).filter(|index| !expanded.contains(index));
        let Some(best) = open.max_by(|&a, &b| finished[a].1.total_cmp(&finished[b].1)) else {
            break;
        };
        expanded.insert(best);
        let mut neighbours = space.neighbours(&finished[best].0);
        neighbours.retain(|it| seen.insert(build_key(it)));
        neighbours.truncate(budget - scores.tried());
        finished.extend(scores.of(neighbours)?);
    }
    Ok(finished)
}
