//! What lasts from run to run: feats, unlocks, gold and lifetime figures. None of it raises a stat.
//! The storage crate keeps it in the profile.

mod autoplay;
mod feats;
mod progress;
mod record;

pub use autoplay::{Career, CareerRun};
pub use feats::{FeatStatus, FeatTracker};
pub use progress::{Access, Progress};
pub use record::RunRecord;
