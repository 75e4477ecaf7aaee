//! The orders that a search may consider, and a walk through all of them.

use super::{requirement::Requirements, scores::build_key};
use crate::{content::Content, run::PickOrder};
use std::collections::BTreeSet;

/// The walk gives up after so many unfinished orders for each build of the budget.
const STEPS_PER_BUILD: usize = 20;

pub(super) struct Space<'a> {
    pub(super) content: &'a Content,
    pub(super) start: PickOrder,
    pub(super) picks: usize,
    pub(super) required: Requirements,
}

impl Space<'_> {
    /// Whether an order is not too long, and has picks enough left for what is required.
    pub(super) fn admits(&self, order: &PickOrder) -> bool {
        let missing = self.required.picks_missing(order, self.content);
        missing.is_some_and(|missing| order.picks().len() + missing <= self.picks)
    }

    /// Whether an order holds what is required, and can take no further card.
    pub(super) fn is_finished(&self, order: &PickOrder) -> bool {
        self.admits(order)
            && self.required.picks_missing(order, self.content) == Some(0)
            && self.successors(order).next().is_none()
    }

    fn successors(&self, order: &PickOrder) -> impl Iterator<Item = PickOrder> {
        let is_full = order.picks().len() >= self.picks;
        let picks = if is_full { Vec::new() } else { order.legal_picks(self.content) };
        picks.into_iter().map(|pick| order.after(pick, self.content)).filter(|it| self.admits(it))
    }

    /// Returns one order for each finished build, or `None` if there are more than the `budget`.
    pub(super) fn enumerate(&self, budget: usize) -> Option<Vec<PickOrder>> {
        let (mut visited, mut builds, mut finished) =
            (BTreeSet::new(), BTreeSet::new(), Vec::new());
        let mut stack = vec![self.start.clone()];
        while let Some(order) = stack.pop() {
            // Orders that agree in all this have the same future.
            let retired = BTreeSet::from_iter(order.build.retired.iter().map(|it| it.index()));
            if !visited.insert((order.picks().len(), build_key(&order), retired)) {
                continue;
            }
            if !self.is_finished(&order) {
                let first = stack.len();
                stack.extend(self.successors(&order));
                stack[first..].reverse();
            } else if builds.insert(build_key(&order)) {
                finished.push(order);
            }
            if finished.len() > budget || visited.len() > STEPS_PER_BUILD * (budget + self.picks) {
                return None;
            }
        }
        Some(finished)
    }
}
