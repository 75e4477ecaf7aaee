//! What each kind of file may hold, taken from the definitions' own types and comments: as JSON
//! Schemas for text editors, as [`Shape`]s for the editor's forms, and as the field reference.

mod read;
mod reference;
mod shape;

pub use shape::{Choice, Field, Number, Shape, Table, Text, Variant};

use super::{Kind, load::number::SIGNED_KEYS};
use schemars::{Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::Value;

/// Each generated file by its path, which serves in the repository and in a mod's folder alike.
pub fn files() -> Vec<(String, String)> {
    let path = |kind: Kind| format!("docs/schemas/{}.json", kind.name);
    let rule = |kind: Kind| {
        let (pattern, path) = (kind.pattern(), path(kind));
        format!("\n[[rule]]\ninclude = [\"**/{pattern}\"]\nschema.path = \"{path}\"\n")
    };
    let rules: String = Kind::all().map(rule).collect();
    let index =
        format!("# Tells text editors the schemas. Written by `project-gv schema`.\n{rules}");
    (Kind::all().map(|kind| (path(kind), format!("{:#}\n", kind.schema()))))
        .chain([(".taplo.toml".into(), index), ("docs/reference.md".into(), reference::page())])
        .collect()
}

impl Kind {
    /// Its JSON Schema. `x-link` lists the kinds that an id may name, and `x-asset` a file's type.
    pub fn schema(self) -> Value {
        let mut settings = SchemaSettings::draft07();
        settings.transforms.insert(0, Box::new(RecursiveTransform(without_null)));
        let settings = settings.with_transform(RecursiveTransform(tidy));
        (self.describe)(settings.into_generator()).to_value()
    }

    pub fn table(self) -> Table {
        read::root(self)
    }
}

/// TOML has no null: an optional key is left out.
fn without_null(schema: &mut Schema) {
    let Some(schema) = schema.as_object_mut() else { return };
    schema.retain(|_, value| !value.is_null());
    if let Some(Value::Array(types)) = schema.get("type") {
        schema["type"] = types[0].clone();
    }
    if let Some([Value::Object(some), none]) =
        schema.get("anyOf").and_then(|it| it.as_array()).map(Vec::as_slice)
        && none["type"] == "null"
    {
        schema.extend(some.clone());
        schema.remove("anyOf");
    }
}

fn tidy(schema: &mut Schema) {
    let Some(schema) = schema.as_object_mut() else { return };
    if schema.get("type").is_some_and(|it| it == "number" || it == "integer") {
        // It names Rust's type.
        schema.remove("format");
    }
    if let Some(Value::String(description)) = schema.get_mut("description") {
        *description = description.replace('\n', " ");
    }
    if let Some(Value::Object(fields)) = schema.get_mut("properties") {
        for (key, field) in fields {
            let number = if field.get("items").is_some() { &mut field["items"] } else { field };
            let is_unbounded = number.get("minimum").is_none();
            if is_unbounded
                && number.get("type").is_some_and(|it| it == "number")
                && !SIGNED_KEYS.contains(&key.as_str())
            {
                number["minimum"] = 0.into();
            }
        }
    }
    for key in ["default", "minimum"] {
        schema.entry(key).and_modify(shorten);
    }
}

/// An `f32`'s 0.01 has become 0.009999999776482582 on its way here.
fn shorten(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(shorten),
        Value::Object(fields) => fields.values_mut().for_each(shorten),
        Value::Number(number) if number.is_f64() => {
            let short = (number.as_f64().unwrap_or_default() as f32).to_string();
            *value = short.parse().unwrap_or_default();
        }
        _ => {}
    }
}
