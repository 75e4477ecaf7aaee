//! The FyroxEd plugin that holds our panels and windows.

use crate::{
    arena::ArenaPanel,
    content::ContentPanel,
    mods::{ModBar, ModSession},
    preview::PreviewPanel,
    rendering::AssetCache,
    table::TableWindow,
    tuning::TuningWindow,
    widgets::NumberSelection,
};
use fyrox::{
    engine::ApplicationLoopController,
    gui::{UserInterface, message::UiMessage},
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use gv_forms::ContentStore;
use gv_resources::files::watch_paths;
use std::{
    ops::ControlFlow,
    sync::mpsc::{self, Receiver},
};

pub(crate) struct PanelsPlugin {
    store: ContentStore,
    mods: ModBar,
    content: ContentPanel,
    pub(crate) arena: ArenaPanel,
    preview: PreviewPanel,
    assets: AssetCache,
    table: TableWindow,
    tuning: TuningWindow,
    numbers: NumberSelection,
    /// Receives a message whenever the data may have changed on disk.
    changes: Receiver<()>,
}

impl PanelsPlugin {
    pub(crate) fn new(mut store: ContentStore, session: ModSession, editor: &mut Editor) -> Self {
        let mods = ModBar::new(session, &store, editor);
        let ui = editor.engine.user_interfaces.first_mut();
        ui.set_tooltip_appear_delay(0.3);
        let (table, tuning) = (TableWindow::new(&store, ui), TuningWindow::new(&store, ui));
        let content = ContentPanel::new(&mut store, &[table.opener, tuning.opener], ui);
        let (sender, changes) = mpsc::channel();
        watch_paths(store.layers(), move || {
            sender.send(()).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
        let (preview, assets) = (PreviewPanel::new(ui), AssetCache::default());
        Self {
            store,
            mods,
            content,
            arena: ArenaPanel::new(ui),
            table,
            tuning,
            numbers: NumberSelection::default(),
            preview,
            assets,
            changes,
        }
    }

    /// Passes a message to the Table and Tuning windows.
    fn handle_windows(&mut self, message: &UiMessage, ui: &mut UserInterface) {
        if self.table.handle(message, &mut self.store, ui) {
            self.content.show(&self.store, ui);
        }
        if let Some(cell) = self.table.to_sweep.take() {
            self.tuning.sweep(&cell.definition, &cell.row, &self.store, ui);
        }
        self.tuning.handle(message, self.content.clicked_row(), &self.store, ui);
    }
}

impl EditorPlugin for PanelsPlugin {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.numbers.handle(message, editor.engine.user_interfaces.first());
        self.content.handle(message, &mut self.store, editor.engine.user_interfaces.first_mut());
        self.preview.handle(message, &self.assets);
        self.handle_windows(message, editor.engine.user_interfaces.first_mut());
        let revision = self.store.revision();
        self.arena.handle(message, &mut self.store, editor);
        if self.mods.handle(message, &mut self.store, editor) || self.store.revision() != revision {
            self.content.show(&self.store, editor.engine.user_interfaces.first_mut());
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        self.mods.on_message(message, editor);
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.mods.on_exit(&mut self.store);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.arena.on_scene_changed(editor);
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.arena.view.unmask(&mut editor.engine);
        let ui = editor.engine.user_interfaces.first_mut();
        self.content.update(ui);
        self.table.update(&self.store, ui);
        self.tuning.update(ui);
        if self.changes.try_iter().count() > 0 && self.store.refresh() {
            self.content.show(&self.store, ui);
        }
    }

    /// This runs after FyroxEd has cleared the scene's debug lines and drawn its own.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self.mods.update(&mut self.store, editor) {
            self.content.show(&self.store, editor.engine.user_interfaces.first_mut());
        }
        self.assets.update(&self.store);
        self.arena.update(&self.store, &self.assets, editor);
        self.preview.update(&self.store, &self.assets, &mut editor.engine);
    }

    /// FyroxEd sleeps between inputs unless this returns true.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.content.is_waiting()
            || self.mods.is_waiting()
            || self.tuning.is_waiting()
            || self.preview.is_playing()
    }
}
