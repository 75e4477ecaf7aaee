//! The FyroxEd plugin that holds the Content, Arena and Preview panels.

use crate::{
    DATA, arena::ArenaPanel, content::ContentPanel, preview::PreviewPanel, rendering::AssetCache,
};
use fyrox::{
    engine::ApplicationLoopController,
    gui::{UserInterface, message::UiMessage},
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use gv_forms::ContentStore;
use gv_resources::files::watch_paths;
use std::{
    ops::ControlFlow,
    sync::mpsc::{self, Receiver},
};

pub(crate) struct PanelsPlugin {
    store: ContentStore,
    content: ContentPanel,
    pub(crate) arena: ArenaPanel,
    preview: PreviewPanel,
    assets: AssetCache,
    /// Receives a message whenever the data may have changed on disk.
    changes: Receiver<()>,
}

impl PanelsPlugin {
    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        ui.set_tooltip_appear_delay(0.3);
        let mut store = ContentStore::new(DATA.into());
        let content = ContentPanel::new(&mut store, ui);
        let (sender, changes) = mpsc::channel();
        watch_paths(vec![DATA.into()], move || {
            sender.send(()).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
        let (preview, assets) = (PreviewPanel::new(ui), AssetCache::default());
        Self { store, content, arena: ArenaPanel::new(ui), preview, assets, changes }
    }
}

impl EditorPlugin for PanelsPlugin {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.content.handle(message, &mut self.store, editor.engine.user_interfaces.first_mut());
        self.preview.handle(message, &self.assets);
        self.arena.handle(message, &self.store, editor);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.arena.on_scene_changed(editor);
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.arena.view.unmask(&mut editor.engine);
        let ui = editor.engine.user_interfaces.first_mut();
        self.content.update(ui);
        if self.changes.try_iter().count() > 0 && self.store.refresh() {
            self.content.show(&self.store, ui);
        }
    }

    /// This runs after FyroxEd has cleared the scene's debug lines and drawn its own.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.assets.update(&self.store);
        self.arena.update(&self.store, &self.assets, editor);
        self.preview.update(&self.store, &self.assets, &mut editor.engine);
    }

    /// FyroxEd sleeps between inputs unless this returns true.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.content.is_waiting() || self.preview.is_playing()
    }
}
