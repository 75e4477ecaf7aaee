//! The `project-gv` binary: the game's commands, with `data/` built in.

#![windows_subsystem = "windows"]

use std::{ops::Range, process::ExitCode};

static PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/data.pack"));
static INDEX: &[(&str, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/index.rs"));

fn main() -> ExitCode {
    gv_tools::main(INDEX.iter().map(|(path, range)| (*path, &PACK[range.clone()])))
}
