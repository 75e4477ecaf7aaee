//! Converts a JSON Schema to [`Shape`]s.

use super::{Choice, Field, Number, Shape, Table, Text, Variant, json::FIELD_ORDER};
use crate::content::load::number;
use serde::Deserialize;
use serde_json::Value;

pub(super) fn root_table(schema: &Value) -> Table {
    Converter { definitions: &schema["definitions"] }.table(&text(&schema["title"]), schema)
}

struct Converter<'a> {
    /// The named schemas that a `$ref` may point to.
    definitions: &'a Value,
}

impl Converter<'_> {
    fn shape(&self, node: &Value) -> Shape {
        let reference = node["$ref"].as_str().or(node["allOf"][0]["$ref"].as_str());
        let name = reference.and_then(|it| it.rsplit('/').next()).unwrap_or_default();
        let node = self.definitions.get(name).unwrap_or(node);
        let help = text(&node["description"]);
        if node.get("oneOf").or(node.get("enum")).is_some() {
            let variants = self.variants(node);
            return Shape::Enum(Choice { name: name.into(), help, variants });
        }
        if node["anyOf"][0]["type"] == "number" && node["anyOf"][1]["type"] == "object" {
            return Shape::Growth(Table { help, ..self.table(name, &node["anyOf"][1]) });
        }
        match node["type"].as_str().unwrap_or_default() {
            "boolean" => Shape::Bool,
            "number" | "integer" => Shape::Number(Number {
                is_integer: node["type"] == "integer",
                min: node["minimum"].as_f64(),
                max: node["maximum"].as_f64().filter(|max| *max < number::MAX.into()),
            }),
            "string" => text_format(node).map_or(Shape::Any, Shape::Text),
            "array" => Shape::List {
                item: Box::new(self.shape(&node["items"])),
                length: node["maxItems"].as_u64().map(|length| length as usize),
            },
            "object" if node.get("properties").is_some() => Shape::Table(self.table(name, node)),
            _ => Shape::Any,
        }
    }

    fn table(&self, name: &str, node: &Value) -> Table {
        let field = |(key, field): (&String, &Value)| Field {
            key: key.clone(),
            help: text(&field["description"]),
            is_required: items(&node["required"]).iter().any(|required| required == key),
            default: field.get("default").cloned(),
            shape: self.shape(field),
        };
        let mut fields: Vec<_> =
            node["properties"].as_object().into_iter().flatten().map(field).collect();
        let order = items(&node[FIELD_ORDER]);
        fields.sort_by_key(|field| order.iter().position(|key| *key == field.key));
        Table {
            name: name.into(),
            help: text(&node["description"]),
            fields,
            is_struct: !order.is_empty(),
            allows_unknown_keys: node["additionalProperties"] != false,
        }
    }

    fn variants(&self, node: &Value) -> Vec<Variant> {
        // `schemars` lists the variants that have no doc comment separately, under `enum`.
        let undocumented = |key| Variant { key: text(key), help: String::new(), payload: None };
        let mut variants: Vec<_> = items(&node["enum"]).iter().map(undocumented).collect();
        for variant in items(&node["oneOf"]) {
            let help = text(&variant["description"]);
            if let Some(key) = variant["required"][0].as_str() {
                let payload = &variant["properties"][key];
                let payload = Some(self.shape(payload));
                variants.push(Variant { key: key.into(), help, payload });
            } else if let Some(key) = variant.get("const") {
                variants.push(Variant { key: text(key), help, payload: None });
            } else {
                variants.extend(self.variants(variant));
            }
        }
        variants
    }
}

fn text_format(node: &Value) -> Option<Text> {
    Some(match (node.get("x-link"), node.get("x-asset"), node["format"].as_str()) {
        (Some(kinds), ..) => Text::Link(Deserialize::deserialize(kinds).ok()?),
        (_, Some(kind), _) => Text::Asset(Deserialize::deserialize(kind).ok()?),
        (.., Some("color")) => Text::Colour,
        (.., Some("grant")) => Text::Grant,
        _ => Text::Plain,
    })
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
