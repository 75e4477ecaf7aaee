//! The engine's log, for faults in the data that the game plays on with.

use fyrox::core::log::Log;
use std::{collections::BTreeSet, sync::Mutex};

/// For a fault that is met again in every frame.
pub fn once(fault: String) {
    static LOGGED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if LOGGED.lock().is_ok_and(|mut logged| logged.insert(fault.clone())) {
        Log::err(fault);
    }
}
