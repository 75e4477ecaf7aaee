//! Shows in a form what a patch changes, and offers to take each change back.

use super::delta::Delta;
use crate::{Change, Control, PathSegment, Row, values};
use toml_edit::Value;

/// A longer value is not quoted in a tooltip.
const MAX_QUOTED_LENGTH: usize = 120;

/// A changed value: how it differs, and what it was. It is `None` for one that the patch adds.
type Difference<'a> = Option<(&'a Delta, &'a Value)>;

/// Returns the row, followed by one for each of its keys that the patch removes. `delta` and `base`
/// are those of the whole definition.
pub(super) fn marked(mut row: Row, delta: &Delta, base: &Value) -> Vec<Row> {
    let mut difference = Some((delta, base));
    for step in &row.path {
        // All that is inside a new value is new, and goes back with it.
        let Some((delta, old)) = difference.filter(|(delta, old)| !is_replaced(delta, old)) else {
            return vec![Row { is_patched: true, ..row }];
        };
        let Some(inner) = step_into(delta, old, step) else { return vec![row] };
        difference = inner;
    }
    row.is_patched = !row.path.is_empty();
    let removed = match difference {
        Some((delta, old)) if !is_replaced(delta, old) && !changes_form(delta, old) => {
            removed_rows(&row, row.path.clone(), delta, old)
        }
        _ => {
            offer_revert(&mut row, difference.map(|(_, old)| old));
            Vec::new()
        }
    };
    [vec![row], removed].concat()
}

fn offer_revert(row: &mut Row, old: Option<&Value>) {
    let (help, change) = match old {
        None => ("The mod adds this. Take it out again.".into(), Change::Remove),
        Some(old) => {
            let written = old.to_string();
            let shown =
                if written.len() > MAX_QUOTED_LENGTH { "what it was" } else { written.trim() };
            (format!("Go back to {shown}."), Change::Set(old.clone()))
        }
    };
    row.buttons.insert(0, row.option("revert", &help, change));
}

/// `path` is that of the table, which for a choice lies below the `parent` row's.
fn removed_rows(parent: &Row, path: Vec<PathSegment>, delta: &Delta, old: &Value) -> Vec<Row> {
    let path_of = |key: &str| [&path[..], &[PathSegment::Key(key.into())]].concat();
    match delta {
        Delta::Variant(key, payload) => values::get(old, key)
            .map(|old| removed_rows(parent, path_of(key), payload, old))
            .unwrap_or_default(),
        Delta::Table { removed, changed } => {
            let row = |key: &String| {
                let (help, control) =
                    ("The mod's patch takes this key out.", Control::Heading("removed".into()));
                let depth = if parent.path.is_empty() { 0 } else { parent.depth + 1 };
                let mut row =
                    Row { depth, is_patched: true, ..Row::new(path_of(key), key, help, control) };
                offer_revert(&mut row, values::get(old, key));
                row
            };
            removed.iter().filter(|key| changed.iter().all(|(it, _)| it != *key)).map(row).collect()
        }
        Delta::Set(_) | Delta::List(_) => Vec::new(),
    }
}

/// Returns `None` if the value at this step is unchanged.
fn step_into<'a>(delta: &'a Delta, old: &'a Value, step: &PathSegment) -> Option<Difference<'a>> {
    let (delta, old) = match (delta, step) {
        (Delta::Table { changed, .. }, PathSegment::Key(key)) => {
            let (key, delta) = changed.iter().find(|(it, _)| it.eq_ignore_ascii_case(key))?;
            // A number that now grows was its own `base`.
            let as_base = (key == "base" && values::number(old).is_some()).then_some(old);
            (delta, values::get(old, key).or(as_base))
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

/// Whether something differs that no row below can show: a number now grows, or an entry is gone.
fn changes_form(delta: &Delta, old: &Value) -> bool {
    match delta {
        Delta::Table { .. } => !old.is_inline_table(),
        Delta::List(list) => !list.removed.is_empty(),
        Delta::Set(_) | Delta::Variant(..) => false,
    }
}
