//! The dialog that makes or opens a mod. It greets whoever starts the editor with none.

use crate::{
    widgets::{
        Dialog, TextStyle, Wanted, Widget, button, clicked, horizontal_grid, is_click, item, label,
        paragraph, select_path, selected_path, set_children, stack, text_box, typed,
    },
    workspace::UserFiles,
};
use fyrox::gui::{
    BuildContext, HorizontalAlignment, Thickness, UserInterface,
    grid::{Column, Row},
    message::{KeyCode, UiMessage},
    text::TextMessage,
    text_box::TextCommitMode,
    widget::{WidgetBuilder, WidgetMessage},
};
use gv_forms::{create_mod, mod_folder};
use gv_resources::files::Mod;
use std::path::PathBuf;

const HEIGHT: f32 = 440.0;
const INTRODUCTION: &str = "A mod is a folder of your own that lies over the game. Change any of the \
    game's artifacts, monsters or rules, and the mod keeps only the difference. Add your own, build \
    arenas, and export it all as one zip.";

pub(super) struct Chooser {
    dialog: Dialog,
    entry: Widget,
    name: String,
    create: Widget,
    /// The folder in which a new mod is made, its label and its button.
    parent: PathBuf,
    parent_label: Widget,
    change_parent: Widget,
    browse: Widget,
    recent: Vec<(Widget, PathBuf)>,
    error: Widget,
    /// The file selectors for the parent, and for a mod to open.
    selectors: [Widget; 2],
    /// Whether it should open once the window has its size, so that it can be centred.
    is_due: bool,
}

impl Chooser {
    pub(super) fn new(user: UserFiles, is_greeting: bool, ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let entry = text_box(ctx, "", "Its name, such as Frost Pack", TextCommitMode::Immediate);
        let create = button(ctx, "Make it", "");
        let parent_label = paragraph(ctx, "", TextStyle::Faint);
        let change_parent =
            button(ctx, "Elsewhere…", "Choose the folder in which the mod is made.");
        let browse = button(ctx, "Open a mod's folder…", "");
        ctx[browse].set_horizontal_alignment(HorizontalAlignment::Left);
        let recent = Vec::from_iter(user.recent_mods().into_iter().map(|it| recent_mod(ctx, it)));
        let error = stack(ctx, []);
        let mut parts = vec![
            paragraph(ctx, INTRODUCTION, TextStyle::Plain),
            heading(ctx, "New mod"),
            with_button(ctx, entry, create),
            with_button(ctx, parent_label, change_parent),
            error,
            heading(ctx, "Open mod"),
            browse,
        ];
        parts.extend(recent.iter().map(|(button, _)| *button));
        let chooser = Self {
            dialog: Dialog::new(ctx, "Project GV editor", HEIGHT, !is_greeting, parts),
            entry,
            name: String::new(),
            create,
            parent: user.mods(),
            parent_label,
            change_parent,
            browse,
            recent,
            error,
            selectors: [Widget::NONE; 2],
            is_due: is_greeting,
        };
        chooser.show_parent(ui);
        chooser
    }

    fn show_parent(&self, ui: &UserInterface) {
        ui.send(self.parent_label, TextMessage::Text(format!("in {}", self.parent.display())));
    }

    pub(super) fn open(&self, ui: &UserInterface) {
        set_children(ui, self.error, Vec::new());
        self.dialog.open(ui, Some(self.entry));
    }

    pub(super) fn update(&mut self, ui: &UserInterface) {
        if std::mem::take(&mut self.is_due) {
            self.open(ui);
        }
    }

    /// Returns the folder of the mod that the message makes or chooses.
    pub(super) fn handle(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
    ) -> Option<PathBuf> {
        self.dialog.handle(message, ui);
        if let Some(name) = typed(message, self.entry) {
            self.name = name.into();
        } else if is_click(message, self.change_parent) {
            self.selectors[0] = select_path(ui, "Make the mod in", &self.parent, Wanted::Folder);
        } else if is_click(message, self.browse) {
            self.selectors[1] =
                select_path(ui, "Open a mod's folder", &self.parent, Wanted::Folder);
        } else if let Some(parent) = selected_path(message, self.selectors[0]) {
            self.parent = parent;
            self.show_parent(ui);
        }
        let is_enter = matches!(
            message.data_from(self.entry),
            Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter))
        );
        let chosen = if is_enter || is_click(message, self.create) {
            create_mod(&self.parent, &self.name)
        } else {
            let recent = clicked(message, &self.recent).cloned();
            mod_folder(&recent.or_else(|| selected_path(message, self.selectors[1]))?)
        };
        let error =
            chosen.as_ref().err().map(|it| paragraph(&mut ui.build_ctx(), it, TextStyle::Error));
        set_children(ui, self.error, Vec::from_iter(error));
        chosen.ok()
    }
}

fn heading(ctx: &mut BuildContext, text: &str) -> Widget {
    let heading = label(ctx, text, TextStyle::Heading);
    ctx[heading].set_margin(Thickness { left: 4.0, top: 14.0, right: 4.0, bottom: 4.0 });
    heading
}

fn with_button(ctx: &mut BuildContext, widget: Widget, button: Widget) -> Widget {
    let parts = vec![(Column::stretch(), widget), (Column::strict(100.0), button)];
    horizontal_grid(ctx, WidgetBuilder::new(), Row::auto(), parts)
}

fn recent_mod(ctx: &mut BuildContext, folder: PathBuf) -> (Widget, PathBuf) {
    let opened = Mod::open(&folder).unwrap_or_else(|_| Mod::unopened(&folder));
    let name = label(ctx, opened.name(), TextStyle::Plain);
    let path = paragraph(ctx, &folder.display().to_string(), TextStyle::Faint);
    let lines = stack(ctx, [name, path]);
    ctx[lines].set_margin(Thickness::top_bottom(3.0));
    (item(ctx, lines, false), folder)
}
