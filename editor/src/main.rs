//! FyroxEd with the game's scripts and two panels of ours, Content and Arena. It opens on the
//! Forest, or on the scenes and layouts named.

mod arena;
mod content;
mod game;
mod plugin;
mod preferences;
mod preview;
mod rendering;
#[cfg(test)]
mod tests;
mod widgets;

use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use gv_client::app::GamePlugin;
use plugin::PanelsPlugin;
use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

/// The folder that is edited, inside the working folder. Fyrox looks for assets nowhere else.
const DATA: &str = "data";

fn main() -> ExitCode {
    // If the working folder has no data, the editor works on the checkout that it was built from.
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
    let working_directory = if Path::new("data/scenes").is_dir() { ".".into() } else { checkout };
    let mut scenes: Vec<PathBuf> = env::args_os().skip(1).map(Into::into).collect();
    if scenes.is_empty() {
        scenes.push("data/scenes/forest.rgs".into());
    }
    let (Ok(()), Ok(event_loop)) = (env::set_current_dir(&working_directory), EventLoop::new())
    else {
        eprintln!("error: the editor needs a display, and the game's checkout.");
        return ExitCode::FAILURE;
    };
    open(scenes).run(event_loop);
    ExitCode::SUCCESS
}

fn open(scenes: Vec<PathBuf>) -> Editor {
    preferences::prepare();
    let startup = StartupData { working_directory: ".".into(), scenes, named_objects: false };
    let mut editor = Editor::new(Some(startup));
    editor.default_layout = preferences::layout();
    editor.add_game_plugin(GamePlugin::default());
    let plugin = PanelsPlugin::new(editor.engine.user_interfaces.first_mut());
    editor.add_editor_plugin(plugin);
    editor
}
