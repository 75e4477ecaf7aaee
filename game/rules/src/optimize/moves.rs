//! The ways in which a heuristic search gets from one order to others.

use super::{
    requirement::{raise, used_up_by},
    space::Space,
};
use crate::{
    content::{Artifact, Id, Owner},
    run::PickOrder,
};

/// Names a move, so that what it gained for one build can be expected of it for another: the
/// artifact that it was for, the mastery if any, and the number of picks that it took.
pub(super) type Move = (usize, Option<usize>, usize);

impl Space<'_> {
    /// Returns longer orders that hold what is required. Some are many picks longer, since a combo
    /// or a mastery pays only once it is reached.
    pub(super) fn extensions(&self, order: &PickOrder) -> Vec<(Move, PickOrder)> {
        let (content, mut all) = (self.content, Vec::new());
        for (artifact, definition) in content.artifacts.iter() {
            let (pick, top) =
                (Owner::Artifact(artifact), content.rules.cards.top_level(definition));
            let mut add = |pick: Owner, longer: Option<PickOrder>| {
                let longer = longer.and_then(|it| self.required.fulfil(it, content));
                if let Some(longer) = longer.filter(|it| self.admits(it)) {
                    let mastery =
                        if let Owner::Mastery(id) = pick { Some(id.index()) } else { None };
                    let added = longer.picks().len() - order.picks().len();
                    all.push(((artifact.index(), mastery, added), longer));
                }
            };
            let masteries = || content.masteries_of(artifact).map(Owner::Mastery);
            if order.build.retired.contains(&artifact) {
                for pick in masteries().chain([pick]) {
                    add(pick, self.with_surplus(order, pick, artifact));
                }
                continue;
            }
            let (held, mut raised) = (order.level(artifact), Some(order.clone()));
            for level in held + 1..=top {
                raised = raised.and_then(|it| raise(it, artifact, level, content));
                let is_full = raised.as_ref().is_some_and(|it| it.picks().len() == self.picks);
                if level == held + 1 || level == top || is_full {
                    add(pick, raised.clone());
                }
            }
            for pick in masteries() {
                add(pick, raised.as_ref().and_then(|it| it.then(pick, content)));
            }
        }
        all
    }

    /// Returns finished orders that differ from this one by one pick, by one artifact with all its
    /// picks, or by the order of their slots.
    pub(super) fn neighbours(&self, order: &PickOrder) -> Vec<PickOrder> {
        let (content, picks) = (self.content, order.picks());
        let (mut shorter, mut all) = (Vec::new(), Vec::new());
        for (index, pick) in picks.iter().enumerate() {
            if !picks[index + 1..].contains(pick) {
                shorter.push([&picks[..index], &picks[index + 1..]].concat());
            }
        }
        for held in order.artifacts() {
            let is_part = |id: Id<Artifact>| {
                id == held.artifact || used_up_by(held.artifact, content).any(|it| it == id)
            };
            let (own, others): (Vec<Owner>, Vec<Owner>) =
                picks.iter().partition(|pick| pick.artifact(content).is_some_and(is_part));
            all.extend(self.arrange([&own[..], &others].concat()));
            shorter.push(others);
        }
        for base in shorter.into_iter().filter_map(|picks| self.arrange(picks)) {
            all.extend(self.extensions(&base).into_iter().map(|(_, longer)| longer));
        }
        all.retain(|it| self.is_finished(it));
        all
    }

    /// Adds a pick for an ingredient just before the combo that used it up, which boosts the combo.
    fn with_surplus(
        &self,
        order: &PickOrder,
        pick: Owner,
        part: Id<Artifact>,
    ) -> Option<PickOrder> {
        let uses_it = |other: &Owner| matches!(*other, Owner::Artifact(id) if used_up_by(id, self.content).any(|it| it == part));
        let mut picks = order.picks().to_vec();
        picks.insert(picks.iter().position(uses_it)?, pick);
        self.arrange(picks)
    }

    /// Takes these picks in their order, but lets one wait while it is not legal.
    fn arrange(&self, mut picks: Vec<Owner>) -> Option<PickOrder> {
        let mut order = self.start.clone();
        while !picks.is_empty() {
            let legal = order.legal_picks(self.content);
            let next = picks.iter().position(|it| legal.contains(it))?;
            order = order.after(picks.remove(next), self.content);
        }
        Some(order)
    }
}
