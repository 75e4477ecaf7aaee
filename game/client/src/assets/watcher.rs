//! Hot reload: a background thread reloads the data whenever a file is saved, so no frame waits.

use super::{ContentAssets, linter::Linter};
use crate::state::Warnings;
use gv_resources::{
    failure::Failure,
    files::{GameFiles, merge_diagnostics, watch_paths},
    level::scene_path,
    text::Text,
};
use gv_rules::{
    arena::Arena,
    content::{AssetKind, AssetList, Content, DataFiles, Diagnostic},
};
use std::{
    collections::BTreeSet,
    ops::ControlFlow,
    sync::{
        Arc,
        mpsc::{Receiver, channel},
    },
};

/// Whether a file is loaded only once, when the game starts.
fn is_loaded_once(path: &str) -> bool {
    ["fonts/", "scenes/", "shaders/", "ui/"].iter().any(|folder| path.starts_with(folder))
        && !["ui/figures/", "ui/arenas/"].iter().any(|folder| path.starts_with(folder))
}

/// Whether a file may be the data or a texture that a model links to.
fn may_belong_to_model(path: &str) -> bool {
    let path = path.to_lowercase();
    path.starts_with("models/") || [".bin", ".jpg", ".jpeg"].iter().any(|it| path.ends_with(it))
}

/// The data after a successful reload.
pub(crate) struct ReloadedData {
    pub(crate) files: GameFiles,
    pub(crate) content: Arc<Content>,
    pub(crate) text: Text,
    /// The reloaded assets, or `None` if none of them changed.
    pub(crate) content_assets: Option<ContentAssets>,
    pub(crate) needs_restart: bool,
    pub(crate) warnings: Warnings,
}

pub struct Watcher(Receiver<Result<ReloadedData, Vec<Diagnostic>>>);

impl Watcher {
    /// Starts watching. `assets` and `arenas` are those loaded from `files`, or empty if loading
    /// failed.
    pub fn start(
        files: GameFiles,
        mut assets: AssetList,
        arenas: Vec<Arena>,
        linter: Linter,
    ) -> Self {
        let (sender, receiver) = channel();
        let mut loaded = files.stamps();
        let mut tried = loaded.clone();
        watch_paths(files.roots(), move || {
            let found = files.rescanned();
            let stamps = found.as_ref().map(GameFiles::stamps).unwrap_or_default();
            if stamps == tried {
                return ControlFlow::Continue(());
            }
            let changed = loaded.symmetric_difference(&stamps).map(|(path, ..)| path.as_str());
            let reloaded = found
                .map_err(Failure::into_diagnostics)
                .and_then(|it| load(it, changed.collect(), &assets, &arenas, &linter));
            if let Ok(reloaded) = &reloaded {
                (loaded, assets) = (stamps.clone(), reloaded.content.asset_list());
            }
            tried = stamps;
            sender.send(reloaded).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
        Self(receiver)
    }

    pub(crate) fn poll(&self) -> Option<Result<ReloadedData, Vec<Diagnostic>>> {
        self.0.try_recv().ok()
    }
}

fn load(
    files: GameFiles,
    changed: BTreeSet<&str>,
    assets: &AssetList,
    arenas: &[Arena],
    linter: &Linter,
) -> Result<ReloadedData, Vec<Diagnostic>> {
    files.check_needs()?;
    let (content, text) = match (Content::load(&files), Text::load(&files)) {
        (Ok(content), Ok(text)) => (content, text),
        (content, text) => return Err(merge_diagnostics([content.err(), text.err()])),
    };
    let faults: Vec<_> = arenas
        .iter()
        .flat_map(|it| it.validate(&files.display_path(&scene_path(&it.id)), &content))
        .collect();
    if !faults.is_empty() {
        return Err(faults);
    }
    let have_assets_changed = content.asset_list() != *assets
        || changed.iter().any(|path| path.starts_with("sounds/") || may_belong_to_model(path))
        || changed.iter().any(|path| AssetKind::of(path).is_some() && !is_loaded_once(path));
    let content_assets =
        have_assets_changed.then(|| ContentAssets::load(&files, &content)).transpose()?;
    let needs_restart = changed.iter().any(|path| is_loaded_once(path));
    let warnings = linter.warnings(&files, &content);
    Ok(ReloadedData {
        files,
        content: Arc::new(content),
        text,
        content_assets,
        needs_restart,
        warnings,
    })
}
