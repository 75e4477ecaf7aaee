//! Shows in a form what a patch changes, and offers to take each change back.

use super::delta::Delta;
use crate::{Change, PathSegment, Row, values};
use toml_edit::Value;

/// A longer value is not quoted in a tooltip.
const MAX_QUOTED_LENGTH: usize = 120;

/// A changed value: how it differs, and what it was. It is `None` for one that the patch adds.
type Difference<'a> = Option<(&'a Delta, &'a Value)>;

/// `delta` and `base` are those of the whole definition.
pub(super) fn mark(row: &mut Row, delta: &Delta, base: &Value) {
    let mut difference = Some((delta, base));
    for step in &row.path {
        // All that is inside a new value is new, and goes back with it.
        let Some((delta, old)) = difference.filter(|(delta, old)| !is_replaced(delta, old)) else {
            row.is_patched = true;
            return;
        };
        let Some(inner) = step_into(delta, old, step) else { return };
        difference = inner;
    }
    row.is_patched = true;
    let (help, change) = match difference {
        None => ("The mod adds this. Take it out again.".into(), Change::Remove),
        Some((delta, old)) if is_replaced(delta, old) || changes_form(delta, old) => {
            let written = old.to_string();
            let shown =
                if written.len() > MAX_QUOTED_LENGTH { "what it was" } else { written.trim() };
            (format!("Go back to {shown}."), Change::Set(old.clone()))
        }
        // The rows below have the buttons.
        Some(_) => return,
    };
    row.buttons.insert(0, row.option("revert", &help, change));
}

/// Returns `None` if the value at this step is unchanged.
fn step_into<'a>(delta: &'a Delta, old: &'a Value, step: &PathSegment) -> Option<Difference<'a>> {
    let (delta, old) = match (delta, step) {
        (Delta::Table { changed, .. }, PathSegment::Key(key)) => {
            let (key, delta) = changed.iter().find(|(it, _)| it.eq_ignore_ascii_case(key))?;
            (delta, values::get(old, key))
        }
        (Delta::Variant(key, payload), _) => (&**payload, values::get(old, key)),
        (Delta::List(list), &PathSegment::Index(index)) if index >= list.kept => return Some(None),
        (Delta::List(list), &PathSegment::Index(index)) => {
            let entry = list.changed.iter().find(|it| it.new_index == index)?;
            (&entry.delta, old.as_array()?.get(entry.old_index))
        }
        _ => return None,
    };
    Some(old.map(|old| (delta, old)))
}

fn is_replaced(delta: &Delta, old: &Value) -> bool {
    match delta {
        Delta::Set(_) => true,
        Delta::Variant(key, _) => values::get(old, key).is_none(),
        Delta::Table { .. } | Delta::List(_) => false,
    }
}

/// Whether something differs that has no row of its own, such as a key that is gone.
fn changes_form(delta: &Delta, old: &Value) -> bool {
    match delta {
        Delta::Set(_) => false,
        Delta::Table { removed, .. } => !removed.is_empty() || !old.is_inline_table(),
        Delta::Variant(key, payload) => {
            values::get(old, key).is_some_and(|old| changes_form(payload, old))
        }
        Delta::List(list) => !list.removed.is_empty(),
    }
}
