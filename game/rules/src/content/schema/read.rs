//! From a kind's JSON Schema to its [`Shape`].

use super::{Choice, Field, Number, Shape, Table, Text, Variant};
use crate::content::{Kind, load::number::LARGEST};
use serde::Deserialize;
use serde_json::{Value, json};

/// Puts a value where the one being read stands, in a file that holds nothing else.
type Place<'a> = &'a dyn Fn(Value) -> Value;

pub(super) fn root(kind: Kind) -> Table {
    let schema = kind.schema();
    Reader { kind, schema: &schema }.table(&text(&schema["title"]), &schema, &|file| file)
}

struct Reader<'a> {
    kind: Kind,
    schema: &'a Value,
}

impl Reader<'_> {
    fn shape(&self, node: &Value, place: Place) -> Shape {
        let reference = node["$ref"].as_str().or(node["allOf"][0]["$ref"].as_str());
        let name = reference.and_then(|it| it.rsplit('/').next()).unwrap_or_default();
        let node = self.schema["definitions"].get(name).unwrap_or(node);
        let help = text(&node["description"]);
        if node.get("oneOf").or(node.get("enum")).is_some() {
            let variants = self.variants(node, place);
            return Shape::Choice(Choice { name: name.into(), help, variants });
        }
        if node["anyOf"][0]["type"] == "number" && node["anyOf"][1]["type"] == "object" {
            return Shape::Growth(Table { help, ..self.table(name, &node["anyOf"][1], place) });
        }
        match node["type"].as_str().unwrap_or_default() {
            "boolean" => Shape::Flag,
            "number" | "integer" => Shape::Number(Number {
                is_whole: node["type"] == "integer",
                least: node["minimum"].as_f64(),
                most: node["maximum"].as_f64().filter(|most| *most < LARGEST.into()),
            }),
            "string" => marked_text(node).map_or(Shape::Other, Shape::Text),
            "array" => Shape::List {
                item: Box::new(self.shape(&node["items"], &|item| place(json!([item])))),
                length: node["maxItems"].as_u64().map(|length| length as usize),
            },
            "object" if node.get("properties").is_some() => {
                Shape::Table(self.table(name, node, place))
            }
            _ => Shape::Other,
        }
    }

    fn table(&self, name: &str, node: &Value, place: Place) -> Table {
        let field = |(key, field): (&String, &Value)| Field {
            key: key.clone(),
            help: text(&field["description"]),
            is_required: items(&node["required"]).iter().any(|required| required == key),
            default: field.get("default").cloned(),
            shape: self.shape(field, &|value| place(json!({ key: value }))),
        };
        let mut fields: Vec<_> =
            node["properties"].as_object().into_iter().flatten().map(field).collect();
        // The schema has them by alphabet. Asked for an unknown key, serde lists them as defined.
        let known = (self.kind.complaint)(place(json!({ "?": 0 }))).unwrap_or_default();
        fields.sort_by_key(|field| known.find(&format!("`{}`", field.key)));
        Table { name: name.into(), help: text(&node["description"]), fields }
    }

    fn variants(&self, node: &Value, place: Place) -> Vec<Variant> {
        // Those without a comment are listed apart.
        let bare = |key| Variant { key: text(key), help: String::new(), payload: None };
        let mut variants: Vec<_> = items(&node["enum"]).iter().map(bare).collect();
        for variant in items(&node["oneOf"]) {
            let help = text(&variant["description"]);
            if let Some(key) = variant["required"][0].as_str() {
                let payload = &variant["properties"][key];
                let payload = Some(self.shape(payload, &|value| place(json!({ key: value }))));
                variants.push(Variant { key: key.into(), help, payload });
            } else if let Some(key) = variant.get("const") {
                variants.push(Variant { key: text(key), help, payload: None });
            } else {
                variants.extend(self.variants(variant, place));
            }
        }
        variants
    }
}

fn marked_text(node: &Value) -> Option<Text> {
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
