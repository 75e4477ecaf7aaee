//! The `pack` command, which checks a mod and writes it as a zip.

use crate::{options::Common, output::check_target};
use clap::Args;
use gv_client::app::{self, PackedMod};
use gv_resources::{
    failure::Failure,
    files::{GameFiles, is_packed_mod, is_zip},
};
use gv_rules::content::DataFiles;
use gv_storage::home;
use serde_json::json;
use std::path::PathBuf;

#[derive(Args)]
pub(super) struct Options {
    /// The mod's folder; give the mods that it needs with --mod
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The .zip to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let Options { folder, out } = options;
    if !folder.is_dir() {
        return Err(Failure::Usage(format!("there is no folder {}", folder.display())));
    } else if !is_zip(&out) {
        return Err(Failure::Usage(
            "--out must end in .zip, or the game won't take it for a mod".into(),
        ));
    } else if !files.overrides().is_empty() {
        return Err(Failure::Usage("--set would not be in the zip; write it as a patch".into()));
    }
    check_target(&out, "a zip that `pack` wrote", |_| is_packed_mod(&out))?;
    home::check_writable(&out)?;
    let PackedMod { zip, warnings } = app::pack_mod(&files, &folder)?;
    home::write_atomically(&out, &zip)?;
    let file = out.display().to_string();
    common.print(&json!({ "file": file, "bytes": zip.len(), "warnings": warnings }), || {
        let warnings = warnings.iter().map(|warning| format!("warning: {warning}\n"));
        String::from_iter(warnings) + &file
    })
}
