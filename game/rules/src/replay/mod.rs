//! Runs as files. A replay holds every input, a save the state as well, and both hold the content,
//! arena and setup that the run began with. `docs/storage.md` gives the formats.

#[doc(hidden)]
pub mod envelope;
mod header;
mod origin;
mod playback;
mod recording;
mod refusal;
mod save;
pub(crate) mod tape;

pub use header::{Header, Label};
pub use playback::Playback;
pub use recording::{Mismatch, Replay};
pub use refusal::Refusal;
pub use save::Save;

/// It goes up whenever the same inputs would give another run, or another hash. A replay plays
/// only under its own; a save resumes under any later one.
pub const RULES_VERSION: u32 = 1;
