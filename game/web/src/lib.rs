//! The game in a browser: the functions that the page in `game/web/page` calls. It takes the place
//! of the launcher and the command line, and is empty in a native build.

#![cfg(target_family = "wasm")]

mod data;
mod start;

use fyrox::core::log::Log;
use gv_client::app::{self, Request, request};
use gv_rules::replay::Replay;
use gv_storage::transfer::{self, Imported};
use std::path::Path;
use wasm_bindgen::prelude::*;

/// The player's folder, with which every path in the page's store starts.
const HOME: &str = "player";

/// Loads the game and starts it, once the data has been added.
#[wasm_bindgen(wasm_bindgen_futures = fyrox::core::wasm_bindgen_futures)]
pub async fn start(with_mods: bool) -> Result<(), JsError> {
    Log::set_log_info(false);
    start::play(with_mods).await.map_err(|failure| JsError::new(&failure.to_string()))
}

/// Adds a file to the game's data.
#[wasm_bindgen(js_name = addData)]
pub fn add_data(path: String, bytes: Vec<u8>) {
    data::add(path, bytes);
}

/// Says that the music has been added, after the game was started without it.
#[wasm_bindgen(js_name = startMusic)]
pub fn start_music() {
    request(Request::AddMusic(Box::new(data::files())));
}

#[wasm_bindgen(js_name = startSound)]
pub fn start_sound() {
    request(Request::StartSound);
}

#[wasm_bindgen(js_name = noteFullScreen)]
pub fn note_full_screen(is_on: bool) {
    request(Request::NoteFullScreen(is_on));
}

/// Saves the run and closes the game, so that the page can be loaded again.
#[wasm_bindgen]
pub fn restart() {
    request(Request::Restart);
}

/// Saves the run before it returns, even if the browser has stopped a frame halfway.
#[wasm_bindgen(js_name = saveRun)]
pub fn save_run() {
    app::save_run();
}

#[wasm_bindgen(js_name = exportFiles)]
pub fn export_files() -> Result<Vec<u8>, JsError> {
    transfer::export(Path::new(HOME)).map_err(|cause| JsError::new(&cause))
}

#[wasm_bindgen(js_name = maxImportBytes)]
pub fn max_import_bytes() -> f64 {
    transfer::MAX_IMPORT_BYTES as f64
}

/// Imports a file. A replay is played and a new mod is shown. For anything else the game must
/// restart, and this returns the faults of the files that were skipped.
#[wasm_bindgen(js_name = importFile)]
pub fn import_file(name: &str, bytes: &[u8]) -> Result<Option<Vec<String>>, JsError> {
    match transfer::import(Path::new(HOME), name, bytes).map_err(|cause| JsError::new(&cause))? {
        Imported::Replay(path) => request(Request::Watch(path)),
        Imported::Mod => request(Request::ShowMods),
        Imported::Files { skipped } => return Ok(Some(skipped)),
    }
    Ok(None)
}

/// Plays a replay with nothing drawn, as `replay --verify` does, and returns the results that its
/// inputs gave as JSON. It fails if they are not the recorded ones.
#[wasm_bindgen]
pub fn verify(replay: &[u8]) -> Result<String, JsError> {
    let playback = Replay::open(replay).and_then(|replay| replay.play(&data::files(), None));
    let mut playback = playback.map_err(|cause| JsError::new(&cause.to_string()))?;
    while !playback.is_finished() {
        playback.step();
    }
    match playback.mismatch() {
        Some(mismatch) => Err(JsError::new(&mismatch.to_string())),
        None => Ok(serde_json::to_string(&playback.run().report())?),
    }
}
