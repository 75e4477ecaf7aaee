//! Loads the game and opens its title screen, as the `play` command does on the desktop. Here the
//! engine's loaders run only while this waits, so it is asynchronous.

use crate::{HOME, data};
use gv_client::{
    app::{self, Job, LaunchOptions},
    assets::{Assets, Linter},
    flow::StartState,
    state::{GameData, Notice, Plan, UserState},
    window::Window,
};
use gv_resources::{
    engine,
    failure::Failure,
    files::GameFiles,
    level::{Level, arena_ids, find_arena},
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
    panic::set_hook(Box::new(|details| on_panic(&details.to_string())));
}

pub(crate) async fn play(with_mods: bool) -> Result<(), Failure> {
    let mut user = UserState::open(Some(HOME.into()));
    let (game_data, assets) = match load_with_mods(with_mods, &mut user).await {
        Ok(Some(loaded)) => loaded,
        Ok(None) => load(data::files(), &mut user).await?,
        Err(failure) => {
            user.notices.push_back(Notice::BrokenMods(failure.into_diagnostics()));
            load(data::files(), &mut user).await?
        }
    };
    let plan = Plan::new(&game_data, Setup::default(), None);
    let (start_state, job) = (StartState::Title, Job::Play);
    let launch =
        LaunchOptions { start_state, plan, user, job, quality: None, log: None, watcher: None };
    let started = app::run(assets, game_data, launch).map(drop);
    // Opening the window has put in a hook of its own, which expects panics to be caught.
    report_panics();
    started
}

/// Returns `None` if there are no mods to load.
async fn load_with_mods(
    is_wanted: bool,
    user: &mut UserState,
) -> Result<Option<(GameData, Assets)>, Failure> {
    let mods = Vec::from_iter(user.mods.paths());
    if mods.is_empty() || !is_wanted {
        return Ok(None);
    }
    let (game_data, assets) = load(data::files().with_mods_below(&mods)?, user).await?;
    let GameData { files, content, engine, .. } = &game_data;
    user.mods.warnings = Linter::new(files, engine).warnings(files, content);
    let warnings = user.mods.take_new_warnings(false);
    user.notices.extend((!warnings.is_empty()).then_some(Notice::ModWarnings(warnings)));
    Ok(Some((game_data, assets)))
}

/// A broken arena other than the default one is left out, with a notice to the player.
async fn load(files: GameFiles, user: &mut UserState) -> Result<(GameData, Assets), Failure> {
    files.check_needs()?;
    let engine = app::start_engine(&files, Some(&Window { size: None, vsync: true }))?;
    // The first engine puts in a hook of Fyrox's.
    report_panics();
    let content = Arc::new(Content::load(&files)?);
    let default = &content.rules.defaults.arena;
    let first = find_arena(&files, default).unwrap_or(default);
    let mut levels = vec![Level::load_async(first, &engine, &files, &content).await?];
    for id in arena_ids(&files).into_iter().filter(|id| *id != first) {
        match Level::load_async(id, &engine, &files, &content).await {
            Ok(level) => levels.push(level),
            Err(diagnostics) => user.notices.push_back(Notice::BrokenArena(diagnostics)),
        }
    }
    let _held = engine::load_layout_resources(&files, &engine).await;
    let game_data = GameData { files, content, engine, levels };
    let assets = game_data.assets()?;
    Ok((game_data, assets))
}
