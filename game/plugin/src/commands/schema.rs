use super::options::Common;
use crate::failure::Failure;
use clap::Args;
use gv_rules::content::schema;
use serde_json::json;
use std::{fs, path::PathBuf};

#[derive(Args)]
pub(super) struct Options {
    /// The folder that you open in a text editor, such as a mod's
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(super) fn run(options: Options, common: &Common) -> Result<(), Failure> {
    let mut written = Vec::new();
    for (path, text) in schema::files() {
        let file = options.out.join(path);
        (fs::create_dir_all(file.parent().unwrap_or(&options.out)))
            .and_then(|()| fs::write(&file, text))
            .map_err(|cause| Failure::writing(&file, cause))?;
        written.push(file.display().to_string());
    }
    common.print(&json!({ "files": written }), || written.join("\n"))
}
