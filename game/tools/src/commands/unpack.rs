//! The `unpack` command, which writes the built-in data as files. An installed editor works on those.

use crate::options::Common;
use clap::Args;
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::content::DataFiles;
use serde_json::json;
use std::{fs, path::PathBuf};

#[derive(Args)]
pub(super) struct Options {
    /// A folder that is new or empty
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(super) fn run(
    Options { out }: Options,
    common: &Common,
    files: GameFiles,
) -> Result<(), Failure> {
    if files.without_changes().is_some() {
        let cause =
            "`unpack` writes the built-in data as it is, and takes no --data, --mod or --set";
        return Err(Failure::Usage(cause.into()));
    } else if fs::read_dir(&out).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::writing(&out, "the folder is not empty"));
    }
    let paths = files.paths();
    for path in &paths {
        let (file, bytes) = (out.join(path), files.open(path, Ok)?);
        (fs::create_dir_all(file.parent().unwrap_or(&out)))
            .and_then(|()| fs::write(&file, bytes))
            .map_err(|cause| Failure::writing(&file, cause))?;
    }
    let folder = out.display().to_string();
    common.print(&json!({ "folder": folder, "files": paths.len() }), || folder.clone())
}
