//! The menu that opens, copies and removes arenas.

use super::{save_first, scene_sync::SceneSync};
use crate::{
    DATA,
    widgets::{Picker, Prompt, Widget},
};
use fyrox::gui::{UserInterface, message::UiMessage};
use fyroxed_base::{Editor, Message};
use gv_forms::ContentStore;
use std::path::Path;

#[derive(Clone)]
enum Action {
    Open { path: String },
    Copy { id: String },
    Remove { id: String, path: String },
}

pub(super) struct ArenaMenu {
    picker: Picker<Action>,
    prompt: Prompt,
    button: Widget,
    /// The arena whose copy is being named.
    original: String,
}

impl ArenaMenu {
    pub(super) fn new(ui: &mut UserInterface) -> Self {
        let (picker, prompt) = (Picker::new(ui), Prompt::new(&mut ui.build_ctx(), "glade"));
        Self { picker, prompt, button: Widget::NONE, original: String::new() }
    }

    pub(super) fn open(&mut self, button: Widget, store: &ContentStore, ui: &mut UserInterface) {
        let (arenas, is_mod) = (store.arenas(), store.project().open_mod.is_some());
        let open = arenas.iter().map(|(id, path)| {
            let help =
                if store.has_own(path) { "" } else { "Saving a change replaces it in the mod." };
            (format!("Open {id}"), help.into(), Action::Open { path: path.clone() })
        });
        let copy = arenas.iter().map(|(id, _)| {
            let help = "A new arena with its theme, props and monsters.";
            (format!("Copy {id}…"), help.into(), Action::Copy { id: id.clone() })
        });
        let remove =
            arenas.iter().filter(|(_, path)| is_mod && store.has_own(path)).map(|(id, path)| {
                let help = "Takes it out of the mod. Undo, under Content, restores it.";
                (
                    format!("Remove {id}"),
                    help.into(),
                    Action::Remove { id: id.clone(), path: path.clone() },
                )
            });
        self.button = button;
        self.picker.open(ui, button, open.chain(copy).chain(remove).collect());
    }

    /// Returns how it went, if the message changed any file.
    pub(super) fn handle(
        &mut self,
        message: &UiMessage,
        store: &mut ContentStore,
        editor: &mut Editor,
        sync: Option<&mut SceneSync>,
    ) -> Option<Result<(), String>> {
        let (ui, sender) = (editor.engine.user_interfaces.first_mut(), &editor.message_sender);
        let load = |path: &str| sender.send(Message::LoadScene(Path::new(DATA).join(path)));
        let mut copy = None;
        self.prompt.handle(message, ui, |name| {
            store.copy_arena(&self.original, name).map(|path| copy = Some(path))
        });
        if let Some(path) = copy {
            // Fyrox can open it only once it is in the mirror.
            return Some(sync.map(|it| it.run(store)).transpose().map(|_| load(&path)));
        }
        match self.picker.handle(message, ui)? {
            Action::Open { path } => load(&path),
            Action::Copy { id } => {
                self.original = id;
                self.prompt.open(ui, self.button);
            }
            Action::Remove { id, path } => return Some(remove_arena(&id, &path, store, editor)),
        }
        None
    }
}

/// Removes an arena and closes its scene. Undo restores only what was saved, so a scene with
/// unsaved changes is refused.
pub(crate) fn remove_arena(
    id: &str,
    path: &str,
    store: &mut ContentStore,
    editor: &Editor,
) -> Result<(), String> {
    let scene = Some(Path::new(DATA).join(path));
    let open = editor.scenes.iter().find(|it| it.path == scene);
    if let Some(entry) = open.filter(|it| it.has_unsaved_changes) {
        return Err(save_first(&entry.name()));
    }
    store.remove_arena(id)?;
    open.into_iter().for_each(|entry| editor.message_sender.send(Message::CloseScene(entry.id)));
    Ok(())
}
