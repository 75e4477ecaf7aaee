//! Runs as files. A replay holds every input, a save the state as well, and both hold the content,
//! arena and setup that the run began with. `docs/storage.md` gives the formats.

pub mod envelope;
mod file;
mod header;
mod input_log;
mod load_error;
mod migration;
mod origin;
mod playback;
mod recording;
mod save;

pub use file::{Mismatch, Replay};
pub use header::{Header, Label};
pub use load_error::LoadError;
pub use playback::Playback;
pub use recording::Recording;
pub use save::Save;

/// This goes up whenever a default of the rules is corrected, so that older files can be migrated.
pub const RULES_VERSION: u32 = 2;
