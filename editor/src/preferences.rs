//! Adapts FyroxEd's settings, which it reads from `settings.ron`, to this game.

use crate::{arena, content, game, preview};
use fyrox::{
    gui::{
        Orientation::{self, Horizontal, Vertical},
        dock::config::{
            DockingManagerLayoutDescriptor, MultiWindowDescriptor, SplitTilesDescriptor,
            TileContentDescriptor as Tile, TileDescriptor,
        },
    },
    renderer::QualitySettings,
};
use fyroxed_base::settings::Settings;

pub(crate) fn prepare() {
    let mut settings = Settings::load().unwrap_or_default();
    if !settings.windows.layout.as_ref().is_some_and(|it| it.has_window(preview::WINDOW)) {
        apply_arena_defaults(&mut settings);
    }
    // The flags follow once the content is loaded, but the toolbar reads the name only now.
    set_play_command(&mut settings, &[]);
    settings.force_save();
}

/// These defaults are applied only once, so that the user's later choices hold.
fn apply_arena_defaults(settings: &mut Settings) {
    settings.windows.layout = Some(layout());
    settings.windows.window_size = [1600.0, 900.0].into();
    // FyroxEd's default camera is made for room-sized scenes.
    (settings.graphics.z_near, settings.graphics.z_far) = (0.5, 1500.0);
    (settings.camera.speed, settings.camera.zoom_speed) = (40.0, 5.0);
    settings.camera.zoom_range = 8.0..600.0;
    settings.graphics.draw_grid = false;
    settings.graphics.quality = QualitySettings { fxaa: true, ..QualitySettings::low() };
    settings.debugging.show_bounds = false;
    // This makes files changed in a text editor show as soon as the pointer comes back.
    settings.general.suspend_unfocused_editor = false;
}

/// Makes Play start the game that lies beside the editor. By default it runs cargo.
pub(crate) fn set_play_command(settings: &mut Settings, flags: &[String]) {
    settings.build.selected_profile = 0;
    settings.build.profiles.truncate(1);
    for profile in &mut settings.build.profiles {
        profile.name = "Project GV".into();
        profile.run_command.command = game::binary().display().to_string();
        profile.run_command.args = [flags, &["play".into()]].concat();
        profile.run_command.environment_variables.clear();
        profile.run_command.skip_passthrough_marker = true;
        // FyroxEd plays only after a build step, so give it a trivial one.
        profile.build_commands = vec![profile.run_command.clone()];
        profile.build_commands[0].args = vec!["--version".into()];
    }
}

pub(crate) fn layout() -> DockingManagerLayoutDescriptor {
    let window = |name: &str| Tile::Window(name.into());
    let tabs = |names: &[&str]| {
        let names = names.iter().map(|&name| name.into()).collect();
        Tile::MultiWindow(MultiWindowDescriptor { index: 0, names })
    };
    let left =
        split(Vertical, 0.33, [window("WorldOutliner"), tabs(&[arena::WINDOW, "Inspector"])]);
    let below = tabs(&["LogPanel", "AssetBrowser", "CommandStackPanel", "AudioPanel"]);
    let middle = split(Vertical, 0.9, [tabs(&["SceneViewer", preview::WINDOW]), below]);
    let rest = split(Horizontal, 0.53, [middle, window(content::WINDOW)]);
    let content = split(Horizontal, 0.2, [left, rest]);
    DockingManagerLayoutDescriptor {
        floating_windows: Vec::new(),
        root_tile_descriptor: Some(TileDescriptor { content }),
    }
}

fn split(orientation: Orientation, splitter: f32, parts: [Tile; 2]) -> Tile {
    let children = parts.map(|content| Box::new(TileDescriptor { content }));
    Tile::SplitTiles(SplitTilesDescriptor { splitter, orientation, children })
}
