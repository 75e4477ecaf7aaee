//! The generated schemas and reference.

use gv_rules::content::{
    AssetKind, Kind,
    schema::{self, Number, Shape, Text},
};
use serde_json::{Value, json};
use std::{fs, path::PathBuf};

fn repository() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[test]
fn the_committed_schemas_and_reference_are_fresh() {
    for (path, fresh) in schema::files() {
        let committed = fs::read_to_string(repository().join(&path)).unwrap_or_default();
        let is_fresh = committed.lines().eq(fresh.lines());
        assert!(is_fresh, "{path} is stale: run `scripts/play schema --out .`");
    }
}

/// Collects the fields that lack a description, or for which the editor has no form.
fn gaps(path: &str, shape: &Shape, found: &mut Vec<String>) {
    let mut part = |key: &str, help: &str, shape: Option<&Shape>| {
        let path = format!("{path}.{key}");
        found.extend(help.is_empty().then(|| format!("{path} has no doc comment")));
        shape.inspect(|shape| gaps(&path, shape, found));
    };
    match shape {
        Shape::Table(table) | Shape::Growth(table) => {
            table.fields.iter().for_each(|it| part(&it.key, &it.help, Some(&it.shape)))
        }
        Shape::Enum(choice) => {
            choice.variants.iter().for_each(|it| part(&it.key, &it.help, it.payload.as_ref()))
        }
        Shape::List { item, .. } => gaps(path, item, found),
        Shape::Any => found.push(format!("{path} has no form; does an asset lack its `x-asset`?")),
        Shape::Bool | Shape::Number(_) | Shape::Text(_) => {}
    }
}

#[test]
fn every_field_and_keyword_is_described() {
    let mut found = Vec::new();
    Kind::all().for_each(|kind| gaps(kind.name, &Shape::Table(kind.table()), &mut found));
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn no_key_of_the_content_is_one_that_patches_reserve() {
    for kind in Kind::all() {
        assert!(!kind.schema().to_string().contains("\"remove\":"), "{}", kind.name);
    }
}

fn kind(name: &str) -> Kind {
    Kind::all().find(|kind| kind.name == name).unwrap()
}

#[test]
fn fields_keep_their_order_ranges_deerrors_and_marks() {
    let fields = kind("monsters").table().fields;
    let field = |key: &str| fields.iter().find(|field| field.key == key).unwrap();
    let keys: Vec<_> = fields.iter().map(|field| field.key.as_str()).collect();
    assert_eq!(keys[..4], ["name", "description", "role", "race"]);
    let range = Number { is_integer: false, min: Some(0.001), max: Some(8.0) };
    assert!(matches!(field("radius").shape, Shape::Number(number) if number == range));
    assert!(field("radius").is_required && !field("icon").is_required);
    assert_eq!(field("role").default, Some(json!("melee")));
    assert!(matches!(&field("race").shape, Shape::Text(Text::Link(kinds)) if kinds == &["races"]));
    assert!(matches!(field("icon").shape, Shape::Text(Text::Asset(AssetKind::Image))));
}

/// JSON Schema, as far as ours use it. Patterns aren't tried.
fn accepts(root: &Value, schema: &Value, value: &Value) -> bool {
    let each = |list: &Value| list.as_array().cloned().unwrap_or_default().into_iter();
    let passes = |schema: &Value| accepts(root, schema, value);
    let fields = || value.as_object().into_iter().flatten();
    schema.as_object().unwrap().iter().all(|(keyword, rule)| match keyword.as_str() {
        "$ref" => passes(root.pointer(&rule.as_str().unwrap()[1..]).unwrap()),
        "allOf" => each(rule).all(|it| passes(&it)),
        "anyOf" => each(rule).any(|it| passes(&it)),
        "oneOf" => each(rule).filter(passes).count() == 1,
        "const" => rule == value,
        "enum" => each(rule).any(|it| it == *value),
        "type" => match value {
            Value::Number(it) => {
                rule == "number" || rule == "integer" && it.as_f64().unwrap().fract() == 0.0
            }
            Value::Bool(_) => rule == "boolean",
            Value::String(_) => rule == "string",
            Value::Array(_) => rule == "array",
            _ => rule == "object",
        },
        "minimum" => value.as_f64() >= rule.as_f64(),
        "maximum" => value.as_f64() <= rule.as_f64(),
        "minItems" => Some(each(value).count() as u64) >= rule.as_u64(),
        "maxItems" => Some(each(value).count() as u64) <= rule.as_u64(),
        "items" => each(value).all(|item| accepts(root, rule, &item)),
        "required" => each(rule).all(|key| value.get(key.as_str().unwrap()).is_some()),
        "properties" => {
            fields().all(|(key, it)| rule.get(key).is_none_or(|rule| accepts(root, rule, it)))
        }
        "additionalProperties" => fields().all(|(key, _)| schema["properties"].get(key).is_some()),
        "$schema" | "title" | "description" | "default" | "definitions" | "format" | "pattern"
        | "x-link" | "x-asset" => true,
        _ => panic!("the schemas have a new keyword, `{keyword}`"),
    })
}

fn is_valid(schema: &Value, toml: &str) -> bool {
    accepts(schema, schema, &toml::from_str(toml).unwrap())
}

#[test]
fn the_schemas_accept_every_shipped_file() {
    for kind in Kind::all() {
        let root = repository().join(if kind.name == "scenarios" { "tests" } else { "data" });
        let place = root.join(kind.pattern().trim_end_matches("*.toml"));
        let files = match fs::read_dir(&place) {
            Ok(folder) => folder.map(|entry| entry.unwrap().path()).collect(),
            Err(_) => vec![place],
        };
        let schema = kind.schema();
        for file in files {
            assert!(is_valid(&schema, &fs::read_to_string(&file).unwrap()), "{}", file.display());
        }
    }
}

#[test]
fn the_schemas_reject_what_the_game_would() {
    let schema = kind("artifacts").schema();
    let attack = |rest: &str| format!("name = 'A'\n[[attacks]]\ntrigger = 'dodge'\n{rest}");
    assert!(is_valid(&schema, &attack("delivery.ring = { radius = { base = 2, add = -0.1 } }")));
    for wrong in [
        "",
        "delivery = 'ring'",
        "delivery.ring = { radius = -1 }",
        "delivery.ring = { radius = 1, speed = 1 }",
        "delivery = 'hero'\nreach = 101",
        "delivery = 'hero'\nspends = [{ charges = 1.5 }]",
    ] {
        assert!(!is_valid(&schema, &attack(wrong)), "{wrong}");
    }
}
