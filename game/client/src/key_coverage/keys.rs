//! Lists the keys that a definition may have, from its schema, and other values to try for each.

use gv_rules::content::schema::{Choice, Field, Number, Shape, Table};
use toml::Value;

/// The types that several kinds of definition share, such as the grammar's. Their keys are covered
/// once for all of those, and each key that holds one of them must be shown to act as well.
const SHARED: [&str; 10] = [
    "Attack",
    "ClipNames",
    "Condition",
    "Modifier",
    "Payload",
    "Quantity",
    "Requirement",
    "SiteOutcome",
    "Threshold",
    "Trigger",
];

/// A leaf key: one that holds a value and not further keys.
pub(super) struct Key {
    pub(super) place: Place,
    pub(super) shape: Shape,
    /// The value from the context, or else the default.
    pub(super) value: Option<Value>,
}

/// Where a key stands in a definition.
#[derive(Clone, Default)]
pub(super) struct Place {
    /// The path from the file's root. In a list of tables, only the first item is visited.
    path: Vec<String>,
    /// An id that is unique across all kinds of definition, such as `Hero.dodge.rest`. Within a
    /// shared type, it begins with that type's name.
    pub(super) id: String,
    /// The ids of the keys on the path that hold a shared type, such as `Mutation.attacks`.
    pub(super) holders: Vec<String>,
}

impl Place {
    fn root(table: &Table) -> Self {
        Self { id: table.name.clone(), ..Self::default() }
    }

    fn child(&self, key: &str) -> Self {
        let mut child = Self { id: format!("{}.{key}", self.id), ..self.clone() };
        child.path.push(key.into());
        child
    }

    fn first_item(mut self) -> Self {
        self.path.push("0".into());
        self
    }

    /// Steps into a value of the type with this name.
    fn inside(mut self, name: &str) -> Self {
        if SHARED.contains(&name) {
            self.holders.push(std::mem::replace(&mut self.id, name.into()));
        }
        self
    }
}

/// Returns the keys that can be set in this definition without adding a shared table, or one of
/// required keys.
pub(super) fn of(table: &Table, definition: &Value) -> Vec<Key> {
    let mut keys = Vec::new();
    in_table(table, Some(definition), Place::root(table), &mut keys);
    keys
}

fn in_table(table: &Table, written: Option<&Value>, place: Place, keys: &mut Vec<Key>) {
    let is_shared = SHARED.contains(&table.name.as_str());
    if written.is_none() && (is_shared || table.fields.iter().any(|field| field.is_required)) {
        return;
    }
    let outer = place.inside(&table.name);
    for field in &table.fields {
        let (place, value) = (outer.child(&field.key), written.and_then(|it| it.get(&field.key)));
        in_value(field, &field.shape, value, place, keys);
    }
}

/// `shape` is that of the field, of its items, or of what one of its variants holds.
fn in_value(
    field: &Field,
    shape: &Shape,
    value: Option<&Value>,
    place: Place,
    keys: &mut Vec<Key>,
) {
    match (shape, value) {
        (Shape::Table(table), _) => in_table(table, value, place, keys),
        (Shape::Growth(table), Some(Value::Table(_))) => {
            in_table(table, value, Place { id: table.name.clone(), ..place }, keys);
        }
        (Shape::List { item, .. }, _) if has_keys(item) => {
            if let Some(first) = value.and_then(|it| it.get(0)) {
                in_value(field, item, Some(first), place.first_item(), keys);
            }
        }
        (Shape::Enum(choice), Some(written @ Value::Table(_))) => {
            let place = place.inside(&choice.name);
            for (variant, shape) in variants_with_keys(choice) {
                if let Some(payload) = written.get(variant) {
                    in_value(field, shape, Some(payload), place.child(variant), keys);
                }
            }
        }
        (shape, _) => {
            let default = field.default.as_ref().and_then(|it| Value::try_from(it).ok());
            keys.push(Key { place, shape: shape.clone(), value: value.cloned().or(default) });
        }
    }
}

fn has_keys(shape: &Shape) -> bool {
    match shape {
        Shape::Enum(choice) => variants_with_keys(choice).next().is_some(),
        _ => matches!(shape, Shape::Table(_)),
    }
}

/// Whether the definition sets the key or the table that warnings call `name`.
pub(super) fn is_written(name: &str, definition: &Value) -> bool {
    let mut steps = name.split('.');
    steps.try_fold(definition, |outer, step| outer.get(0).unwrap_or(outer).get(step)).is_some()
}

/// A variant that holds a plain value, such as `of.monster`, is a key itself.
fn variants_with_keys(choice: &Choice) -> impl Iterator<Item = (&str, &Shape)> {
    choice.variants.iter().filter_map(|it| Some((it.key.as_str(), it.payload.as_ref()?)))
}

pub(super) fn keywords(choice: &Choice) -> impl Iterator<Item = &str> {
    choice.variants.iter().filter(|it| it.payload.is_none()).map(|it| it.key.as_str())
}

fn keyword_id(choice: &Choice, keyword: &str) -> String {
    format!("{} = {keyword}", choice.name)
}

/// Returns the id of every key and keyword of a kind, across all variants.
pub(super) fn all_ids(table: &Table) -> Vec<String> {
    fn in_fields(table: &Table, place: Place) -> Vec<String> {
        let place = place.inside(&table.name);
        table.fields.iter().flat_map(|it| in_shape(&it.shape, place.child(&it.key))).collect()
    }
    fn in_shape(shape: &Shape, place: Place) -> Vec<String> {
        match shape {
            Shape::Table(table) => in_fields(table, place),
            Shape::Growth(table) => {
                [place.holders, vec![place.id], in_fields(table, Place::root(table))].concat()
            }
            Shape::List { item, .. } if has_keys(item) => in_shape(item, place),
            Shape::Enum(choice) => {
                let place = place.inside(&choice.name);
                variants_with_keys(choice)
                    .flat_map(|(variant, shape)| in_shape(shape, place.child(variant)))
                    .chain(keywords(choice).map(|keyword| keyword_id(choice, keyword)))
                    .collect()
            }
            _ => [place.holders, vec![place.id]].concat(),
        }
    }
    in_fields(table, Place::root(table))
}

impl Key {
    /// Returns the name that warnings use: the path without list indices.
    pub(super) fn name(&self) -> String {
        Vec::from_iter(self.place.path.iter().map(String::as_str).filter(|step| *step != "0"))
            .join(".")
    }

    /// Whether this is the key called `name`, or is nested in that key.
    pub(super) fn is_within(&self, name: &str) -> bool {
        self.name().strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    pub(super) fn last_step(&self) -> &str {
        self.place.path.last().unwrap()
    }

    /// Returns the definition with another value for this key.
    pub(super) fn with(&self, definition: &Value, value: &Value) -> Value {
        let mut changed = definition.clone();
        let slot = self.place.path.iter().fold(&mut changed, |outer, step| match outer {
            Value::Array(items) => &mut items[0],
            Value::Table(table) => table.entry(step).or_insert(toml::Table::new().into()),
            other => panic!("`{step}` is inside {other}"),
        });
        *slot = value.clone();
        changed
    }

    /// For a key that takes keywords, returns the ids of its own keyword and of `other`. Both count
    /// as covered once they have been shown to differ.
    pub(super) fn keyword_ids(&self, other: &Value) -> Vec<String> {
        let Shape::Enum(choice) = &self.shape else { return Vec::new() };
        let both = self.value.iter().chain([other]).filter_map(Value::as_str);
        both.map(|keyword| keyword_id(choice, keyword)).collect()
    }
}

/// Returns other numbers to try. Near values come first, since a key should have an effect without
/// being pushed to an extreme.
pub(super) fn other_numbers(limits: Number, value: Option<&Value>) -> Vec<Value> {
    let own = value.and_then(|it| it.as_float().or(it.as_integer().map(|it| it as f64)));
    let others = match own {
        Some(own) if own != 0.0 => vec![own * 2.0, own / 2.0, own * 10.0, own / 10.0, 0.0, 1000.0],
        _ => vec![0.5, 1.0, 3.0, 30.0, 0.1, 0.99],
    };
    let mut numbers = Vec::new();
    for other in others {
        let other = other.clamp(limits.min.unwrap_or(f64::MIN), limits.max.unwrap_or(f64::MAX));
        let other = if limits.is_integer { other.round() } else { other };
        if Some(other) != own && !numbers.contains(&other.into()) {
            numbers.push(other.into());
        }
    }
    numbers
}
