//! What a finished build must hold, and the picks that lead there.

use crate::{
    content::{Artifact, Content, Grant, Id, Mastery, Owner, Slot},
    run::PickOrder,
};
use std::cmp::Reverse;

pub(super) struct Requirements {
    /// Each with its lowest level.
    artifacts: Vec<(Id<Artifact>, u32)>,
    masteries: Vec<Id<Mastery>>,
}

impl Requirements {
    pub(super) fn new(list: &[Grant], content: &Content) -> Result<Self, String> {
        list.iter().try_for_each(|it| PickOrder::find(&it.id, content).map(drop))?;
        let mut granted = Grant::resolve_all(list, content)?;
        // The largest recipes come first, while there are slots for their ingredients.
        granted.artifacts.sort_by_key(|&(id, _)| Reverse(used_up_by(id, content).count()));
        Ok(Self { artifacts: granted.artifacts, masteries: granted.masteries })
    }

    /// Returns the fewest picks that could still meet them, or `None` if something that they need is
    /// gone. It takes no account of slots, so it never overestimates.
    pub(super) fn picks_missing(&self, order: &PickOrder, content: &Content) -> Option<usize> {
        let mut missing = 0;
        for &mastery in &self.masteries {
            let held = order.build.find(content.masteries[mastery].artifact.id());
            match held.and_then(|it| it.mastery) {
                Some(other) if other != mastery => return None,
                taken => missing += usize::from(taken.is_none()),
            }
        }
        // The list grows by the ingredients of each combo in it that is not held.
        let (mut needs, mut next) = (self.artifacts.clone(), 0);
        while let Some(&(id, _)) = needs.get(next) {
            next += 1;
            if order.level(id) > 0 {
                continue;
            }
            let is_required = |part| self.artifacts.iter().any(|it| it.0 == part);
            let is_lost =
                order.build.retired.contains(&id) && content.artifacts[id].recipe.is_empty();
            if is_lost || used_up_by(id, content).any(is_required) {
                return None;
            }
            for part in &content.artifacts[id].recipe {
                match needs.iter_mut().find(|it| it.0 == part.artifact.id()) {
                    Some((_, level)) => *level = part.level.max(*level),
                    None => needs.push((part.artifact.id(), part.level)),
                }
            }
        }
        let levels = needs.iter().map(|&(id, level)| level.saturating_sub(order.level(id)));
        Some(missing + levels.sum::<u32>() as usize)
    }

    /// Adds the picks that are missing, if they are legal.
    pub(super) fn fulfil(&self, mut order: PickOrder, content: &Content) -> Option<PickOrder> {
        for &(artifact, level) in &self.artifacts {
            order = raise(order, artifact, level, content)?;
        }
        for pick in self.masteries.iter().map(|&it| Owner::Mastery(it)) {
            if order.artifacts().iter().all(|it| it.owner() != pick) {
                order = order.then(pick, content)?;
            }
        }
        (self.picks_missing(&order, content) == Some(0)).then_some(order)
    }
}

/// The ingredients that leave the build when a combo is made.
pub(super) fn used_up_by(
    combo: Id<Artifact>,
    content: &Content,
) -> impl Iterator<Item = Id<Artifact>> {
    let parts = content.artifacts[combo].recipe.iter().map(|it| it.artifact.id());
    parts.filter(|&part| content.artifacts[part].slot == Slot::Attack)
}

/// Adds the picks that bring an artifact to a level, starting with its recipe, if they are legal.
pub(super) fn raise(
    order: PickOrder,
    artifact: Id<Artifact>,
    level: u32,
    content: &Content,
) -> Option<PickOrder> {
    raise_within(order, artifact, level, &[], content)
}

/// `combos` are those that wait for this artifact. A recipe that leads back to one can't be met.
fn raise_within(
    mut order: PickOrder,
    artifact: Id<Artifact>,
    level: u32,
    combos: &[Id<Artifact>],
    content: &Content,
) -> Option<PickOrder> {
    if combos.contains(&artifact) {
        return None;
    } else if order.level(artifact) == 0 {
        let mut recipe = Vec::from_iter(&content.artifacts[artifact].recipe);
        // A passive can't open a run.
        recipe.sort_by_key(|it| content.artifacts[it.artifact.id()].slot == Slot::Passive);
        let combos = [combos, &[artifact]].concat();
        for part in recipe {
            order = raise_within(order, part.artifact.id(), part.level, &combos, content)?;
        }
    }
    while order.level(artifact) < level {
        order = order.then(Owner::Artifact(artifact), content)?;
    }
    Some(order)
}
