//! Packs `data/` into the binary, so that it runs from any folder.

#[path = "../../packaging/windows/link.rs"]
mod windows;

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};
use walkdir::{DirEntry, WalkDir};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    windows::link("Project GV", ".")?;
    let (mut pack, mut index) = (Vec::new(), String::from("&[\n"));
    let is_hidden = |entry: &DirEntry| entry.file_name().to_string_lossy().starts_with('.');
    let entries =
        WalkDir::new("data").sort_by_file_name().into_iter().filter_entry(|it| !is_hidden(it));
    let mut entries = entries.collect::<Result<Vec<_>, _>>()?;
    // Files of one kind are read together. If they lay among the others, those would be paged in too.
    entries.sort_by_cached_key(|it| it.path().extension().map(ToOwned::to_owned));
    for entry in entries {
        let path = entry.path().strip_prefix("data")?.to_string_lossy().replace('\\', "/");
        // The editor leaves its registry here; the game builds its own.
        if entry.file_type().is_file() && path != "resources.registry" {
            let start = pack.len();
            pack.extend(fs::read(entry.path())?);
            writeln!(index, "    ({path:?}, {start}..{}),", pack.len())?;
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("data.pack"), pack)?;
    fs::write(out.join("index.rs"), index + "]")?;
    Ok(())
}
