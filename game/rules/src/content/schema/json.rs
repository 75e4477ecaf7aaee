//! Generates JSON Schemas with `schemars`, and adapts them to TOML.

use crate::content::load::number::SIGNED_KEYS;
use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::Value;

/// The keyword under which [`with_field_order`] lists a struct's keys.
pub(super) const FIELD_ORDER: &str = "x-order";

/// The JSON Schema of a file that deserialises to `T`.
pub(in crate::content) fn json_schema<T: JsonSchema>() -> Value {
    let settings = toml_settings().with_transform(RecursiveTransform(polish));
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// The same schema, in which each struct also lists its keys in the order of their declaration.
///
/// A JSON object sorts its `properties` alphabetically, but the `required` array keeps its order,
/// and in the schema for serialising every field is required.
pub(super) fn with_field_order<T: JsonSchema>() -> Value {
    let serializing = toml_settings().for_serialize().into_generator().into_root_schema_for::<T>();
    let mut schema = json_schema::<T>();
    copy_field_order(serializing.as_value(), &mut schema);
    schema
}

fn copy_field_order(from: &Value, to: &mut Value) {
    match to {
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                copy_field_order(&from[index], item);
            }
        }
        Value::Object(object) => {
            object.iter_mut().for_each(|(key, child)| copy_field_order(&from[key], child));
            if let Some(keys @ Value::Array(_)) = from.get("required") {
                object.insert(FIELD_ORDER.into(), keys.clone());
            }
        }
        _ => {}
    }
}

fn toml_settings() -> SchemaSettings {
    let mut settings = SchemaSettings::draft07();
    settings.transforms.insert(0, Box::new(RecursiveTransform(remove_null)));
    settings
}

/// TOML has no null, so an optional key is left out instead.
fn remove_null(schema: &mut Schema) {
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

/// Removes what only Rust needs, and adds the rule that numbers are not negative.
fn polish(schema: &mut Schema) {
    let Some(schema) = schema.as_object_mut() else { return };
    if schema.get("type").is_some_and(|it| it == "number" || it == "integer") {
        // A number's format is the name of its Rust type, which means nothing to an author.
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
        schema.entry(key).and_modify(round_to_f32);
    }
}

/// Undoes the widening to `f64`, which turns an `f32`'s 0.01 into 0.009999999776482582.
fn round_to_f32(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(round_to_f32),
        Value::Object(fields) => fields.values_mut().for_each(round_to_f32),
        Value::Number(number) if number.is_f64() => {
            let short = (number.as_f64().unwrap_or_default() as f32).to_string();
            *value = short.parse().unwrap_or_default();
        }
        _ => {}
    }
}
