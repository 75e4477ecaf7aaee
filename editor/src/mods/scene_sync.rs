//! Keeps the mod and its mirror in step while Fyrox saves scenes.

use crate::DATA;
use fyrox::core::make_relative_path;
use fyroxed_base::{Editor, Message};
use gv_forms::{ContentStore, Mirror};
use gv_resources::files::watch_paths;
use std::{
    cell::Cell,
    collections::BTreeSet,
    ops::ControlFlow,
    path::Path,
    rc::Rc,
    sync::mpsc::{self, Receiver},
};

/// What the user should be told, if anything, or why something is not in the mod.
type Outcome = Result<Option<String>, String>;

pub(super) struct SceneSync {
    mirror: Mirror,
    /// The scenes that were opened and never changed, by their paths in the data.
    unedited: BTreeSet<String>,
    /// Receives a message whenever the mirror or a layer may have changed on disk.
    changes: Receiver<()>,
    /// Whether Fyrox has just saved something. The watcher would tell only after a pause.
    is_due: bool,
    /// A scene that has just been saved where the mod won't get it.
    stray: Option<String>,
    /// Why the last attempt to save to the mod failed.
    unsaved: Rc<Cell<Option<String>>>,
}

impl SceneSync {
    pub(super) fn new(
        mirror: Mirror,
        unsaved: Rc<Cell<Option<String>>>,
        store: &ContentStore,
    ) -> Self {
        let (sender, changes) = mpsc::channel();
        watch_paths([vec![DATA.into()], store.layers()].concat(), move || {
            sender.send(()).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
        Self { mirror, unedited: BTreeSet::new(), changes, is_due: false, stray: None, unsaved }
    }

    /// This runs before FyroxEd acts on the message.
    pub(super) fn on_message(&mut self, message: &Message, editor: &Editor) {
        self.note_edits(editor);
        match message {
            Message::AddScene { path, .. } | Message::AddUiScene { path, .. } => {
                self.unedited.extend(data_path(path));
                self.is_due = true;
            }
            Message::SaveScene { path, .. } => {
                if let Some(new) = saved_as(message, editor) {
                    self.unedited.remove(&new);
                } else if data_path(path).is_none() && make_relative_path(path).is_ok() {
                    self.stray = Some(path.display().to_string());
                }
                self.is_due = true;
            }
            // Play saves only as it starts the game, too late for the `.meta` files to be there.
            Message::SwitchMode | Message::SwitchToBuildMode { .. } => {
                let entry = editor.scenes.current_scene_entry_ref();
                if let Some(path) = entry.path.clone().filter(|_| entry.has_unsaved_changes) {
                    editor.message_sender.send(Message::SaveScene { id: entry.id, path });
                }
            }
            _ => {}
        }
    }

    fn note_edits(&mut self, editor: &Editor) {
        let edited = editor.scenes.iter().filter(|entry| entry.has_unsaved_changes);
        for path in edited.filter_map(|entry| data_path(entry.path.as_ref()?)) {
            self.unedited.remove(&path);
        }
    }

    /// Returns `None` if there was nothing to do.
    pub(super) fn update(&mut self, store: &mut ContentStore, editor: &Editor) -> Option<Outcome> {
        self.note_edits(editor);
        let is_save = std::mem::take(&mut self.is_due);
        if self.changes.try_iter().count() == 0 && !is_save {
            return None;
        }
        let known = self.unsaved.take();
        let outcome = self.run(store);
        Some(match (self.stray.take(), outcome) {
            (Some(path), _) => Err(format!(
                "{path} is outside the mod, and goes when the editor closes. Save it as {DATA}/scenes/NAME.rgs."
            )),
            // A failure is told once for each save, and not at every change on disk.
            (_, Err(cause)) if !is_save && known.as_ref() == Some(&cause) => Ok(None),
            (_, outcome) => outcome,
        })
    }

    /// Copies to the mod what Fyrox has saved, and to the mirror what has changed in the layers.
    pub(super) fn run(&mut self, store: &mut ContentStore) -> Outcome {
        let saved = self.mirror.save_to_mod(store, &self.unedited);
        self.unsaved.set(saved.as_ref().err().cloned());
        let replacing = saved?.join(", ");
        store.refresh();
        self.mirror.update(store)?;
        Ok((!replacing.is_empty()).then(|| {
            let advice = "Under Arenas…, Copy makes a further arena, and Remove takes this back.";
            format!("The mod now has its own {replacing}, which replaces the original.\n{advice}")
        }))
    }
}

/// If the message saves a scene under a new path in the data, returns that.
pub(super) fn saved_as(message: &Message, editor: &Editor) -> Option<String> {
    let Message::SaveScene { id, path } = message else { return None };
    let old = editor.scenes.iter().find(|it| it.id == *id).and_then(|it| it.path.as_deref());
    data_path(path).filter(|new| old.and_then(data_path).as_ref() != Some(new))
}

/// Returns a scene's path in the data, unless it lies outside.
fn data_path(scene: &Path) -> Option<String> {
    let relative = make_relative_path(scene).ok()?;
    Some(relative.strip_prefix(DATA).ok()?.to_string_lossy().replace('\\', "/"))
}
