//! Logs errors in the data that don't stop the game.

use fyrox::core::log::Log;
use std::{collections::BTreeSet, sync::Mutex};

/// Logs a message only the first time, for an error that recurs in every frame.
pub fn once(message: String) {
    static LOGGED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if LOGGED.lock().is_ok_and(|mut logged| logged.insert(message.clone())) {
        Log::err(message);
    }
}
