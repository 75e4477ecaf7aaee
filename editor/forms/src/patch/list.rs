//! The shortest edit script for a list. A patch may change or remove any entry, but adds only at
//! the end.

use super::delta::{Delta, Lists};
use crate::values;
use gv_rules::content::schema::Shape;
use toml_edit::{Array, Value};

/// A position may mean another entry in a later version of the game, so replacing a plain value
/// costs more than removing it and adding another.
const REPLACEMENT_COST: usize = 3;
const IMPOSSIBLE: usize = usize::MAX;

#[derive(Clone)]
pub(super) struct ListDelta {
    /// What the patch's `remove` lists.
    pub(super) removed: Vec<Value>,
    pub(super) changed: Vec<ChangedEntry>,
    /// The list as it becomes. The entries after the first `kept` are added.
    pub(super) result: Array,
    pub(super) kept: usize,
    pub(super) size: usize,
}

#[derive(Clone)]
pub(super) struct ChangedEntry {
    /// Its `id`, if that picks it.
    pub(super) id: Option<String>,
    pub(super) old_index: usize,
    pub(super) new_index: usize,
    pub(super) delta: Delta,
}

impl ListDelta {
    /// Returns `None` if the list is better replaced whole.
    pub(super) fn between(old: &Array, result: &Array, shape: &Shape) -> Option<Self> {
        let (old, new) = (Vec::from_iter(old), Vec::from_iter(result));
        let change = |i: usize, j: usize| {
            (!values::is_same(old[i], new[j]))
                .then(|| Delta::between(Some(old[i]), new[j], shape, Lists::ByEntry))
        };
        let removals = Vec::from_iter((0..old.len()).map(|i| removal(&old, i, &new, shape)));

        // `costs[i][j]` is the least cost of turning `old[i..]` into `new[j..]`.
        let mut costs = vec![vec![IMPOSSIBLE; new.len() + 1]; old.len() + 1];
        let cost_of_removing = |costs: &[Vec<usize>], i: usize, j: usize| {
            removals[i].as_ref().map_or(IMPOSSIBLE, |_| costs[i + 1][j].saturating_add(1))
        };
        let cost_of_keeping = |costs: &[Vec<usize>], i: usize, j: usize| {
            let Some(&rest) = costs[i + 1].get(j + 1) else { return IMPOSSIBLE };
            rest.saturating_add(match change(i, j) {
                None => 0,
                Some(Delta::Set(_)) => REPLACEMENT_COST,
                Some(delta) => delta.size(),
            })
        };
        for j in 0..=new.len() {
            costs[old.len()][j] = new[j..].iter().copied().map(values::size).sum();
        }
        for (i, j) in (0..old.len()).rev().flat_map(|i| (0..=new.len()).map(move |j| (i, j))) {
            costs[i][j] = cost_of_keeping(&costs, i, j).min(cost_of_removing(&costs, i, j));
        }
        let size = Some(costs[0][0]).filter(|&size| size != 0 && size != IMPOSSIBLE)?;

        let (mut removed, mut changed, mut kept) = (Vec::new(), Vec::new(), 0);
        for (i, removal) in removals.iter().enumerate() {
            if cost_of_keeping(&costs, i, kept) > costs[i][kept] {
                removed.extend(removal.clone());
                continue;
            }
            // An entry whose `id` changes is picked by its position.
            let id = unique_id(&old, i).filter(|id| id_of(new[kept]) == Some(id)).map(String::from);
            let entry = |delta| ChangedEntry { id, old_index: i, new_index: kept, delta };
            changed.extend(change(i, kept).map(entry));
            kept += 1;
        }
        (kept > 0 || old.is_empty()).then(|| Self {
            removed,
            changed,
            result: result.clone(),
            kept,
            size,
        })
    }
}

/// Returns what removes this entry and no other, if anything does.
fn removal(old: &[&Value], index: usize, new: &[&Value], shape: &Shape) -> Option<Value> {
    if matches!(shape, Shape::Table(_)) {
        // Removals come after changes, by when another entry may have taken the id.
        let id = unique_id(old, index).filter(|id| new.iter().all(|it| id_of(it) != Some(id)));
        return Some(id.map_or((index as i64).into(), Value::from));
    }
    let is_equal = |other: &&Value| values::is_same(other, old[index]);
    let is_unique = old.iter().copied().filter(is_equal).count() == 1 && !new.iter().any(is_equal);
    is_unique.then(|| old[index].clone())
}

fn id_of(entry: &Value) -> Option<&str> {
    values::get(entry, "id")?.as_str()
}

/// Returns an entry's `id`, unless another has it too or a patch would read it as something else.
fn unique_id<'a>(entries: &[&'a Value], index: usize) -> Option<&'a str> {
    let id = id_of(entries[index])?;
    let twins = entries.iter().filter(|it| id_of(it).is_some_and(|it| it.eq_ignore_ascii_case(id)));
    let is_reserved = id.parse::<usize>().is_ok() || ["add", "remove"].contains(&id);
    (twins.count() == 1 && !is_reserved).then_some(id)
}
