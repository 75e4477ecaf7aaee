//! A run's label, which holds what the rules can't know: when the run began, and whether its data
//! was modded.

use gv_resources::{
    files::GameFiles,
    level::{arena_ids, scene_path},
    platform::clock,
};
use gv_rules::{
    content::{Content, DataFiles},
    daily::Date,
    replay::Label,
    run::Run,
};
use rand::{TryRngCore, rngs::OsRng};

/// The number of bits in a run's id. It is small enough for any JSON reader to keep the id exact.
const ID_BITS: u32 = 48;

/// Returns today's date in UTC.
pub fn today() -> Date {
    Date::from_unix_time(clock::unix_time().as_secs())
}

/// Makes the label for a run that has just been started from these files.
pub fn label_of(run: &Run, files: &GameFiles, player: &str) -> Label {
    Label {
        id: new_run_id(),
        player: player.into(),
        began: clock::unix_time().as_secs(),
        is_modded: is_modded(run.content(), &run.arena().id, files),
    }
}

pub(super) fn new_run_id() -> u64 {
    OsRng.try_next_u64().unwrap_or_else(|_| clock::unix_time().as_micros() as u64) % (1 << ID_BITS)
}

/// Whether the content, this arena or a prefab differs from the built-in data. Changes to graphics,
/// sounds, text or other arenas don't count.
pub fn is_modded(content: &Content, arena: &str, files: &GameFiles) -> bool {
    let Some(original) = files.without_changes() else { return false };
    let (played, arenas) = (scene_path(arena), arena_ids(&original));
    let is_prefab =
        |path: &&str| path.ends_with(".rgs") && arenas.iter().all(|id| scene_path(id) != *path);
    let mut scenes = original.paths().into_iter().filter(is_prefab).chain([played.as_str()]);
    scenes.any(|path| files.read(path) != original.read(path))
        || !content.sources.matches(&original)
}
