//! Live data: a thread that loads the files anew whenever one is saved, so the game never waits.

use super::{Wardrobe, linter::Linter};
use crate::state::Warnings;
use gv_resources::{
    failure::Failure,
    files::{GameFiles, together, watch_paths},
    level::scene_path,
    text::Text,
};
use gv_rules::{
    arena::Arena,
    content::{AssetKind, Content, DataFiles, Fault},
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
fn is_fixed(path: &str) -> bool {
    ["scenes/", "shaders/", "ui/"].iter().any(|folder| path.starts_with(folder))
        && !path.starts_with("ui/figures/")
}

/// The data as it was just saved, free of faults.
pub(crate) struct Revision {
    pub(crate) files: GameFiles,
    pub(crate) content: Arc<Content>,
    pub(crate) text: Text,
    /// Only if it has changed.
    pub(crate) wardrobe: Option<Wardrobe>,
    pub(crate) needs_restart: bool,
    pub(crate) warnings: Warnings,
}

pub struct Watcher(Receiver<Result<Revision, Vec<Fault>>>);

impl Watcher {
    /// `assets` and `arenas` are those that were loaded from the files, if they could be.
    pub fn start(
        files: GameFiles,
        mut assets: Vec<(AssetKind, String)>,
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
            let revision = found
                .map_err(Failure::into_faults)
                .and_then(|it| load(it, changed.collect(), &assets, &arenas, &linter));
            if let Ok(revision) = &revision {
                (loaded, assets) = (stamps.clone(), revision.content.assets.clone());
            }
            tried = stamps;
            sender.send(revision).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
        Self(receiver)
    }

    pub(crate) fn news(&self) -> Option<Result<Revision, Vec<Fault>>> {
        self.0.try_recv().ok()
    }
}

fn load(
    files: GameFiles,
    changed: BTreeSet<&str>,
    assets: &[(AssetKind, String)],
    arenas: &[Arena],
    linter: &Linter,
) -> Result<Revision, Vec<Fault>> {
    let (content, text) = match (Content::load(&files), Text::load(&files)) {
        (Ok(content), Ok(text)) => (content, text),
        (content, text) => return Err(together([content.err(), text.err()])),
    };
    let faults: Vec<_> = arenas
        .iter()
        .flat_map(|it| it.faults(&files.origin(&scene_path(&it.id)), &content))
        .collect();
    if !faults.is_empty() {
        return Err(faults);
    }
    let has_new_look = content.assets != assets
        || changed.iter().any(|path| path.starts_with("sounds/"))
        || changed.iter().any(|path| AssetKind::of(path).is_some() && !is_fixed(path));
    let wardrobe = has_new_look.then(|| Wardrobe::load(&files, &content)).transpose()?;
    let needs_restart = changed.iter().any(|path| is_fixed(path));
    let warnings = linter.warnings(&files, &content);
    Ok(Revision { files, content: Arc::new(content), text, wardrobe, needs_restart, warnings })
}
