//! The file selector of the Table and Tuning windows, which remembers its folder.

use super::{Wanted, Widget, select_path, selected_path};
use fyrox::gui::{UserInterface, message::UiMessage};
use gv_forms::ContentStore;
use std::path::{self, Path, PathBuf};

pub(crate) struct PathDialog {
    selector: Widget,
    folder: PathBuf,
}

impl PathDialog {
    /// It first opens beside the edited folder, so that a saved table is not shipped with a mod.
    pub(crate) fn new(store: &ContentStore) -> Self {
        let mut folder = path::absolute(store.project().edited_folder()).unwrap_or_default();
        folder.pop();
        Self { selector: Widget::NONE, folder }
    }

    /// The selector asks before it replaces a file.
    pub(crate) fn save_csv(&mut self, name: &str, ui: &mut UserInterface) {
        let name = Path::new(name).with_extension("csv");
        self.selector = select_path(ui, "Save as CSV", &self.folder, Wanted::NewFile(&name));
    }

    pub(crate) fn choose_folder(&mut self, title: &str, ui: &mut UserInterface) {
        self.selector = select_path(ui, title, &self.folder, Wanted::Folder);
    }

    /// Returns the path when the message confirms it.
    pub(crate) fn handle(&mut self, message: &UiMessage) -> Option<PathBuf> {
        let path = selected_path(message, self.selector)?;
        self.folder = path.parent().unwrap_or(&path).into();
        Some(path)
    }
}
