//! What each kind of file may hold, generated from the definitions' own types and doc comments.
//!
//! `schemars` gives a JSON Schema, which text editors use. That is converted to [`Shape`]s, which
//! drive the loader's validation, the editor's forms and the field reference.

mod from_json;
mod json;
mod reference;
mod shape;

pub(super) use json::json_schema;
pub use shape::{Choice, Field, Number, Shape, Table, Text, Variant};

use super::Kind;
use schemars::JsonSchema;
use std::{
    any::TypeId,
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

/// The path and text of each generated file. The paths suit both the repository and a mod.
pub fn files() -> Vec<(String, String)> {
    let path = |kind: Kind| format!("docs/schemas/{}.json", kind.name);
    let rule = |kind: Kind| {
        let (pattern, path) = (kind.pattern(), path(kind));
        // A patch lacks required keys, and has others that no definition has.
        let exclude = "exclude = [\"**/*.patch.toml\"]";
        format!("\n[[rule]]\ninclude = [\"**/{pattern}\"]\n{exclude}\nschema.path = \"{path}\"\n")
    };
    let rules: String = Kind::all().map(rule).collect();
    let index =
        format!("# Tells text editors the schemas. Written by `project-gv schema`.\n{rules}");
    (Kind::all().map(|kind| (path(kind), format!("{:#}\n", kind.schema()))))
        .chain([(".taplo.toml".into(), index), ("docs/reference.md".into(), reference::page())])
        .collect()
}

/// The shape of a file that deserialises to `T`. It is built on first use, and then cached.
pub fn root_table<T: JsonSchema + 'static>() -> Arc<Table> {
    static CACHE: Mutex<BTreeMap<TypeId, Arc<Table>>> = Mutex::new(BTreeMap::new());
    let build = || Arc::new(from_json::root_table(&json::with_field_order::<T>()));
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    cache.entry(TypeId::of::<T>()).or_insert_with(build).clone()
}
