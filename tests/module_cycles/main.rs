//! Tests that no crate's top-level modules form a cycle. Cargo enforces the layering of the crates,
//! and this test enforces the layering inside each of them.

mod graph;
mod tokens;

use graph::Graph;
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};
use walkdir::WalkDir;

/// Returns the root file of each library and program in the workspace.
fn crate_roots() -> Vec<PathBuf> {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap().iter();
    (packages.flat_map(|package| package["targets"].as_array().unwrap()))
        .filter(|target| target["kind"][0] == "lib" || target["kind"][0] == "bin")
        .map(|target| target["src_path"].as_str().unwrap().into())
        .collect()
}

/// Returns each Rust file's path inside the folder, and its text.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let source = |path: PathBuf| {
        let inside = path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
        (inside, fs::read_to_string(path).unwrap())
    };
    paths.filter(|path| path.extension().is_some_and(|it| it == "rs")).map(source).collect()
}

#[test]
fn no_crates_top_level_modules_form_a_cycle() {
    let (mut cycles, mut edges) = (Vec::new(), 0);
    for root in crate_roots() {
        let (text, files) = (fs::read_to_string(&root).unwrap(), sources(root.parent().unwrap()));
        let files: Vec<_> = files.iter().map(|(path, text)| (&**path, &**text)).collect();
        let graph = Graph::of(&text, &files);
        edges += graph.0.values().flatten().count();
        cycles.extend(graph.cycle().map(|it| format!("{}: {}", root.display(), it.join(" -> "))));
    }
    assert!(edges > 50, "only {edges} references between modules were found");
    assert!(cycles.is_empty(), "\n{}", cycles.join("\n"));
}

/// Returns the cycle in a crate where `a` uses `b` and `b` uses `c`, if `c` has this file.
fn cycle_with(path: &str, text: &str) -> Option<String> {
    let root = "mod a; mod b; pub mod c; pub use a::{Exported, inner::Other};";
    let files = [("a/mod.rs", "use crate::b::B;"), ("b.rs", "use super::c::C;"), (path, text)];
    Graph::of(root, &files).cycle().map(|it| it.join(" "))
}

#[test]
fn a_cycle_is_found_however_its_last_reference_is_written() {
    for (path, text) in [
        ("c.rs", "use crate::a::A;"),
        ("c.rs", "use crate::{c::{D, E}, a};"),
        ("c.rs", "use crate::Exported;"),
        ("c.rs", "use crate::*;"),
        ("c.rs", "fn f<'x>(_: &'x u8) { g('\"', '\\'', \"\\\"\"); crate::a::h() }"),
        ("c.rs", "mod tests { use super::super::a::A; }"),
        ("c/mod.rs", "mod tests { fn f() {} } use super::a::A;"),
        ("c/d.rs", "use super::super::{Other};"),
    ] {
        assert_eq!(cycle_with(path, text).as_deref(), Some("a b c a"), "{text}");
    }
}

#[test]
fn comments_strings_and_inner_modules_of_the_same_name_are_no_references() {
    for (path, text) in [
        (
            "c.rs",
            "// crate::a\n/* crate::a */ const T: [&str; 2] = [\"crate::a\", r#\"\" crate::a\"#];",
        ),
        ("c.rs", "use crate::{c::{d, a}};"),
        ("c.rs", "mod tests { use super::a; }"),
        ("c/d.rs", "use super::a;"),
    ] {
        assert_eq!(cycle_with(path, text), None, "{text}");
    }
}
