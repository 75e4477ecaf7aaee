//! FyroxEd with the game's scripts, opened on the Forest or on the scenes and layouts named.

use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData, settings::Settings};
use gv_plugin::GamePlugin;
use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

fn main() -> ExitCode {
    // The editor works on the checkout that it was built from, wherever it is started.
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
    let startup = StartupData { working_directory: ".".into(), scenes, named_objects: false };
    point_play_at_the_game();
    let mut editor = Editor::new(Some(startup));
    editor.add_game_plugin(GamePlugin::default());
    editor.run(event_loop);
    ExitCode::SUCCESS
}

/// The editor reads its settings from a file, whose stock Play runs a package that we don't have.
fn point_play_at_the_game() {
    let mut settings = Settings::load().unwrap_or_default();
    settings.build.selected_profile = 0;
    settings.build.profiles.truncate(1);
    for profile in &mut settings.build.profiles {
        let words = |line: &str| line.split(' ').map(String::from).collect();
        profile.name = "Project GV".into();
        profile.run_command.args = words("run --release -- --data data play");
        profile.run_command.environment_variables.clear();
        profile.run_command.skip_passthrough_marker = true;
        profile.build_commands = vec![profile.run_command.clone()];
        profile.build_commands[0].args = words("build --release");
    }
    settings.force_save();
}
