//! The `schema` command, which writes the JSON Schemas and the field reference.

use crate::{options::Common, output::check_target};
use clap::Args;
use gv_resources::failure::Failure;
use gv_rules::content::schema;
use serde_json::{Value, json};
use std::{fs, path::PathBuf};

#[derive(Args)]
pub(super) struct Options {
    /// The folder that you open in a text editor, such as a mod's
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(super) fn run(options: Options, common: &Common) -> Result<(), Failure> {
    let (files, mut written) = (schema::files(), Vec::new());
    for (path, text) in &files {
        let is_generated = |old: &[u8]| is_generated(path, &String::from_utf8_lossy(old), text);
        check_target(&options.out.join(path), "one that `schema` wrote", is_generated)?;
    }
    for (path, text) in files {
        let file = options.out.join(path);
        (fs::create_dir_all(file.parent().unwrap_or(&options.out)))
            .and_then(|()| fs::write(&file, text))
            .map_err(|cause| Failure::writing(&file, cause))?;
        written.push(file.display().to_string());
    }
    common.print(&json!({ "files": written }), || written.join("\n"))
}

/// Whether this command wrote a file's old text, in this version of the game or another.
fn is_generated(path: &str, old: &str, new: &str) -> bool {
    if path.ends_with(".json") {
        let [old, new] = [old, new].map(|it| serde_json::from_str::<Value>(it).unwrap_or_default());
        let is_same = |key| old[key] == new[key];
        is_same("$schema") && (is_same("title") || is_same("description"))
    } else if path.ends_with(".md") {
        old.contains("`project-gv schema` writes this page")
    } else {
        // People add their own rules to an editor's configuration, which must not be overwritten.
        old.lines().all(|line| new.lines().any(|known| known == line))
    }
}
