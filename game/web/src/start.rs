//! Loads the game and opens its title screen, as the `play` command does on the desktop.

use crate::{HOME, data};
use gv_client::{
    app::{self, Job, LaunchOptions},
    assets::Linter,
    flow::StartState,
    state::{GameData, Plan, UserState},
    window::Window,
};
use gv_resources::{
    failure::Failure,
    files::GameFiles,
    level::{Level, find_arena},
};
use gv_rules::{content::Content, run::Setup};
use std::{panic, sync::Arc};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./status.js")]
extern "C" {
    #[wasm_bindgen(js_name = onPanic)]
    fn on_panic(message: &str);
}

/// A panic stops the program for good, so all that can be done is to tell the page.
fn report_panics() {
    panic::set_hook(Box::new(|details| {
        // The event loop panics once the browser has stopped a frame, and the run must still be saved.
        // Any other panic might come again at once, so then the run goes on from its last autosave.
        if !details.location().is_some_and(|it| it.file().contains("winit-")) {
            app::forget_run();
        }
        on_panic(&details.to_string());
    }));
}

pub(crate) async fn play(with_mods: bool) -> Result<(), Failure> {
    let mut user = UserState::open(Some(HOME.into()));
    let (game_data, assets) = match with_mods {
        true => app::load_with_mods(&data::files(), &mut user, load_world).await?,
        false => app::load(data::files(), &mut user, load_world).await?,
    };
    let GameData { files, content, engine, .. } = &game_data;
    if files.is_on_disk() {
        user.mods.warnings = Linter::new(files, engine).warnings(files, content);
        user.announce_mod_warnings(false);
    }
    let plan = Plan::new(&game_data, Setup::default(), None);
    let (start_state, job) = (StartState::Title, Job::Play);
    let launch =
        LaunchOptions { start_state, plan, user, job, quality: None, log: None, watcher: None };
    let started = app::run(assets, game_data, launch).map(drop);
    // Opening the window has put in a hook of its own, which expects panics to be caught.
    report_panics();
    started
}

/// Loads the content and the default arena.
async fn load_world(files: GameFiles) -> Result<GameData, Failure> {
    let engine = app::start_engine(&files, Some(&Window { size: None, vsync: true }))?;
    // The first engine puts in a hook of Fyrox's.
    report_panics();
    let content = Arc::new(Content::load(&files)?);
    let default = &content.rules.defaults.arena;
    let id = find_arena(&files, default).unwrap_or(default);
    let level = Level::load_async(id, &engine, &files, &content).await?;
    Ok(GameData { files, content, engine, levels: vec![level] })
}
