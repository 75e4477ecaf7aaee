//! Loads all that a player's game needs before its window opens, on the desktop and in a browser.
//!
//! In a browser the engine's loaders run only while this waits, so it is asynchronous. On the desktop
//! it blocks instead, and its futures are ready at once.

use crate::{
    assets::Assets,
    state::{GameData, Notice, UserState},
};
use gv_resources::{
    engine,
    failure::Failure,
    files::GameFiles,
    level::{Level, arena_ids},
    platform::IS_BROWSER,
};

/// Adds the assets and the other arenas to what `load_world` loads. A broken one of those arenas is
/// left out, with a notice to the player.
pub async fn load(
    files: GameFiles,
    user: &mut UserState,
    load_world: impl AsyncFn(GameFiles) -> Result<GameData, Failure>,
) -> Result<(GameData, Assets), Failure> {
    files.check_needs()?;
    let mut game_data = load_world(files).await?;
    let _held = match IS_BROWSER {
        true => engine::load_layout_resources(&game_data.files, &game_data.engine).await,
        false => Vec::new(),
    };
    let (assets, first) = (game_data.assets()?, game_data.levels[0].arena.id.clone());
    let GameData { files, content, engine, levels } = &mut game_data;
    for id in arena_ids(files).into_iter().filter(|id| *id != first) {
        let loaded = match IS_BROWSER {
            true => Level::load_async(id, engine, files, content).await,
            false => Level::load(id, engine, files, content),
        };
        match loaded {
            Ok(level) => levels.push(level),
            Err(diagnostics) => user.notices.push_back(Notice::BrokenArena(diagnostics)),
        }
    }
    Ok((game_data, assets))
}

/// Like [`load`], with the enabled mods. If they are broken it loads without them, so that the player
/// can still reach the menu that disables them.
pub async fn load_with_mods(
    files: &GameFiles,
    user: &mut UserState,
    load_world: impl AsyncFn(GameFiles) -> Result<GameData, Failure>,
) -> Result<(GameData, Assets), Failure> {
    let mods: Vec<_> = user.mods.paths().collect();
    if mods.is_empty() {
        return load(files.clone(), user, &load_world).await;
    }
    let modded = async { load(files.with_mods_below(&mods)?, user, &load_world).await };
    let failure = match modded.await {
        Ok(loaded) => return Ok(loaded),
        Err(failure) => failure,
    };
    let loaded = load(files.clone(), user, &load_world).await?;
    user.notices.push_back(Notice::BrokenMods(failure.into_diagnostics()));
    Ok(loaded)
}
