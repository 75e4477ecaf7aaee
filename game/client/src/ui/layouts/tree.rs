//! Assembles the layouts into one interface. Each screen is added when it first opens.

use super::{Layouts, repetition, skin::Skin, top};
use crate::ui::{
    Plate, Screen,
    drawing::Lettering,
    widgets::widget::{Widget, WidgetCache},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        canvas::CanvasBuilder,
        text::{self, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use gv_resources::text::Text;
use strum::VariantArray;

/// Handles to the layouts' widgets in the assembled interface.
pub(in crate::ui) struct WidgetTree {
    /// The root of each screen, indexed by [`Screen`]. One that has not been added has none.
    pub(in crate::ui) screens: Vec<Handle<UiNode>>,
    /// The labels that show a fixed message, each with the message's id.
    pub(super) messages: Vec<(Handle<UiNode>, String)>,
    /// A parent for each screen, so that they overlap in the same order whenever they are added.
    frames: Vec<Handle<UiNode>>,
    cache: WidgetCache,
    layouts: Layouts,
}

impl WidgetTree {
    /// Returns an interface that has no screens yet, with its tree.
    pub(in crate::ui) fn new(layouts: Layouts) -> (UserInterface, Self) {
        let mut ui = UserInterface::new(Vector2::repeat(1.0));
        let frame = |_| {
            let frame = WidgetBuilder::new().with_clip_to_bounds(false);
            CanvasBuilder::new(frame).build(&mut ui.build_ctx()).to_base()
        };
        let frames = Vec::from_iter(Screen::VARIANTS.iter().map(frame));
        let (screens, (messages, cache)) = (vec![Handle::NONE; frames.len()], Default::default());
        (ui, Self { screens, messages, frames, cache, layouts })
    }

    /// Adds a screen, hidden and untranslated. Returns false if it was there already.
    pub(in crate::ui) fn add(&mut self, screen: Screen, ui: &mut UserInterface) -> bool {
        let Some(layout) = self.layouts.take(screen) else { return false };
        let (root, _) =
            layout.copy_node_to(top(&layout).unwrap_or_default(), ui, &mut |_, _, _| {});
        ui.link_nodes(root, self.frames[screen as usize], false);
        ui.send(root, WidgetMessage::Visibility(false));
        self.screens[screen as usize] = root;
        repeat_rows(ui, root);
        for (handle, node) in ui.traverse_iter(root) {
            node.cast::<Plate>().into_iter().for_each(|plate| self.skin().apply(plate));
            let Some(label) = node.cast::<text::Text>() else { continue };
            ui.send(handle, TextMessage::Font(self.layouts.fonts.resource()));
            let message = label.text().strip_prefix('@').map(|id| (handle, id.into()));
            self.messages.extend(message);
        }
        while ui.poll_message().is_some() {}
        for handle in ui.traverse_handle_iter(root).collect::<Vec<_>>() {
            if let Some(text) = ui.node(handle).cast::<text::Text>().cloned() {
                *ui.node_mut(handle) = UiNode::new(Lettering::new(text));
            }
        }
        true
    }

    pub(in crate::ui) fn skin(&self) -> &Skin {
        &self.layouts.skin
    }

    pub(in crate::ui) fn screen<'a>(&'a self, ui: &'a UserInterface, screen: Screen) -> Widget<'a> {
        Widget::new(ui, &self.cache, self.screens[screen as usize])
    }

    pub(in crate::ui) fn translate(&self, ui: &UserInterface, text: &Text) {
        self.cache.clear_value_hashes();
        for (label, id) in &self.messages {
            Widget::new(ui, &self.cache, *label).set_text(text.get(id));
        }
    }
}

/// Repeats inner lists first, so that each copy of an outer row gets them complete.
fn repeat_rows(ui: &mut UserInterface, parent: Handle<UiNode>) {
    for child in ui.node(parent).children().to_vec() {
        repeat_rows(ui, child);
        let name = ui.node(child).name().to_owned();
        let Some((name, count)) = repetition(&name) else { continue };
        ui.node_mut(child).set_name(name);
        for _ in 1..count {
            let copy = ui.copy_node(child);
            ui.link_nodes(copy, parent, false);
        }
    }
}
