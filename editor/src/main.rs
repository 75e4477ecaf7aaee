//! FyroxEd with the game's scripts and panels of ours. It works on a mod, or on a checkout's data.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod arena;
mod content;
mod game;
mod mods;
mod plugin;
mod preferences;
mod preview;
mod rendering;
mod startup;
mod table;
#[cfg(test)]
mod tests;
mod tuning;
mod widgets;
mod workspace;

use clap::Parser;
use fyroxed_base::{Editor, StartupData};
use gv_client::app::GamePlugin;
use gv_forms::ContentStore;
use mods::ModSession;
use plugin::PanelsPlugin;
use std::{path::PathBuf, process::ExitCode};

/// The folder that Fyrox works in, inside the working folder. It looks for assets nowhere else.
const DATA: &str = "data";

fn main() -> ExitCode {
    gv_resources::program::main(startup::Options::try_parse, startup::run)
}

fn open(scenes: Vec<PathBuf>, store: ContentStore, session: ModSession) -> Editor {
    preferences::prepare();
    let startup = StartupData { working_directory: ".".into(), scenes, named_objects: false };
    let mut editor = Editor::new(Some(startup));
    editor.default_layout = preferences::layout();
    editor.user_project_icon = Some(include_bytes!("../../packaging/project-gv.png").into());
    editor.add_game_plugin(GamePlugin::default());
    let plugin = PanelsPlugin::new(store, session, &mut editor);
    editor.add_editor_plugin(plugin);
    editor
}
