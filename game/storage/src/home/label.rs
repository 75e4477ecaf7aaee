//! What the rules can't know of a run: when it was, and whether its data was the game's own.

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

/// So many bits of an id survive any reader of JSON.
const ID_BITS: u32 = 48;

/// In UTC.
pub fn today() -> Date {
    Date::of_unix_time(clock::unix_time().as_secs())
}

/// For a run that has just been started from these files.
pub fn label_of(run: &Run, files: &GameFiles, player: &str) -> Label {
    Label {
        id: fresh_id(),
        player: player.into(),
        began: clock::unix_time().as_secs(),
        is_modded: is_modded(run.content(), &run.arena().id, files),
    }
}

pub(super) fn fresh_id() -> u64 {
    OsRng.try_next_u64().unwrap_or_else(|_| clock::unix_time().as_micros() as u64) % (1 << ID_BITS)
}

/// Other looks, sounds or text don't count, and neither does a change to another arena.
pub fn is_modded(content: &Content, arena: &str, files: &GameFiles) -> bool {
    let Some(original) = files.without_changes() else { return false };
    let (played, arenas) = (scene_path(arena), arena_ids(&original));
    let is_prefab =
        |path: &&str| path.ends_with(".rgs") && arenas.iter().all(|id| scene_path(id) != *path);
    let mut scenes = original.paths().into_iter().filter(is_prefab).chain([played.as_str()]);
    scenes.any(|path| files.read(path) != original.read(path))
        || !content.sources.are_those_of(&original)
}
