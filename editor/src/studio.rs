//! Ties our panels into FyroxEd.

use crate::{DATA, arena::ArenaPanel, content::ContentPanel};
use fyrox::{
    engine::ApplicationLoopController,
    gui::{UserInterface, message::UiMessage},
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use gv_forms::Workshop;
use gv_resources::files::watch_paths;
use std::{
    ops::ControlFlow,
    sync::mpsc::{self, Receiver},
};

pub(crate) struct Studio {
    workshop: Workshop,
    content: ContentPanel,
    arena: ArenaPanel,
    /// Holds a message whenever the data may have changed on disk.
    changes: Receiver<()>,
}

impl Studio {
    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        ui.set_tooltip_appear_delay(0.3);
        let mut workshop = Workshop::new(DATA.into());
        let content = ContentPanel::new(&mut workshop, ui);
        let (sender, changes) = mpsc::channel();
        watch_paths(vec![DATA.into()], move || {
            sender.send(()).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
        Self { workshop, content, arena: ArenaPanel::new(ui), changes }
    }
}

impl EditorPlugin for Studio {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.content.handle(message, &mut self.workshop, editor.engine.user_interfaces.first_mut());
        self.arena.handle(message, &self.workshop, editor);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.arena.greet_scene(editor);
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first_mut();
        self.content.update(ui);
        if self.changes.try_iter().count() > 0 && self.workshop.refresh() {
            self.content.show(&self.workshop, ui);
        }
    }

    /// After FyroxEd has cleared the scene's lines and drawn its own.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.arena.update(&self.workshop, editor);
    }

    /// FyroxEd sleeps between inputs unless this holds.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.content.is_waiting()
    }
}
