//! Windows that open over the panels: a modal dialog, and the file selector.

use super::{Widget, button, is_click, scrolled, stack, vertical_grid};
use fyrox::gui::{
    BuildContext, HorizontalAlignment, Thickness, UserInterface,
    file_browser::{
        FileSelectorBuilder, FileSelectorMessage, FileSelectorMode, FileType, PathFilter,
    },
    grid::Row,
    message::UiMessage,
    widget::{WidgetBuilder, WidgetMessage},
    window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
};
use std::path::{Path, PathBuf};

const WIDTH: f32 = 620.0;
const CLOSE_WIDTH: f32 = 48.0;
const SELECTOR_HEIGHT: f32 = 560.0;

/// A modal window, with a Close button if it may be closed.
pub(crate) struct Dialog {
    pub(crate) window: Widget,
    close: Widget,
}

impl Dialog {
    pub(crate) fn new(
        ctx: &mut BuildContext,
        title: &str,
        height: f32,
        can_close: bool,
        parts: impl IntoIterator<Item = Widget>,
    ) -> Self {
        let (parts, close) = (stack(ctx, parts), button(ctx, "Close", ""));
        ctx[close].set_horizontal_alignment(HorizontalAlignment::Right).set_width(CLOSE_WIDTH);
        ctx[close].set_visibility(can_close);
        let body = scrolled(ctx, parts, f32::INFINITY);
        let content = vertical_grid(ctx, vec![(Row::stretch(), body), (Row::auto(), close)]);
        ctx[content].set_margin(Thickness::uniform(10.0));
        let window = closed_window(title, height).with_content(content);
        let window = window.can_close(can_close).with_close_by_esc(can_close).build(ctx).to_base();
        Self { window, close }
    }

    /// Gives the keyboard focus to a widget, or else to the Close button.
    pub(crate) fn open(&self, ui: &UserInterface, focus: Option<Widget>) {
        open_modal(ui, self.window);
        ui.send(focus.unwrap_or(self.close), WidgetMessage::Focus);
    }

    pub(crate) fn handle(&self, message: &UiMessage, ui: &UserInterface) {
        if is_click(message, self.close) {
            ui.send(self.window, WindowMessage::Close);
        }
        // A closed dialog must give the focus up, or it would swallow shortcuts such as Ctrl+S.
        if let Some(WindowMessage::Close) = message.data_for(self.window) {
            ui.send(ui.root(), WidgetMessage::Focus);
        }
        // FyroxEd would take a key for a command to the scene behind.
        if matches!(message.data(), Some(WidgetMessage::KeyDown(_)))
            && ui[self.window].has_descendant(message.destination(), ui)
        {
            message.set_handled(true);
        }
    }
}

fn closed_window(title: &str, height: f32) -> WindowBuilder {
    let window = WindowBuilder::new(WidgetBuilder::new().with_width(WIDTH).with_height(height));
    window.with_title(WindowTitle::text(title)).open(false).can_minimize(false).can_maximize(false)
}

fn open_modal(ui: &UserInterface, window: Widget) {
    let alignment = WindowAlignment::Center;
    ui.send(window, WindowMessage::Open { alignment, modal: true, focus_content: false });
}

/// What a file selector asks for.
pub(crate) enum Wanted<'a> {
    Folder,
    /// An existing file. Each type has a description and an extension.
    File(&'a [(&'a str, &'a str)]),
    /// A file to write, with this name unless another is typed.
    NewFile(&'a Path),
}

/// Opens a file selector, which is removed when it closes.
pub(crate) fn select_path(
    ui: &mut UserInterface,
    title: &str,
    from: &Path,
    wanted: Wanted,
) -> Widget {
    let of_type = |filter: PathFilter, (description, extension): &(&str, &str)| {
        filter.with_file_type(FileType::new_extension(extension).with_description(description))
    };
    let (filter, mode) = match wanted {
        Wanted::Folder => (PathFilter::folder(), FileSelectorMode::Open),
        Wanted::File(types) => {
            (types.iter().fold(PathFilter::new(), of_type), FileSelectorMode::Open)
        }
        Wanted::NewFile(name) => {
            let extension = name.extension().unwrap_or_default().to_string_lossy();
            let filter = of_type(PathFilter::new(), &(&extension, &extension));
            (filter, FileSelectorMode::Save { default_file_name: name.into() })
        }
    };
    let window = closed_window(title, SELECTOR_HEIGHT);
    let from = from.ancestors().find(|it| it.is_dir()).unwrap_or(from);
    let selector = FileSelectorBuilder::new(window.with_remove_on_close(true)).with_path(from);
    // With its one type selected, a new file whose name is typed with no extension gets that one.
    let is_new = mode != FileSelectorMode::Open;
    let selector = if is_new { selector.with_selected_file_type(0) } else { selector };
    let selector =
        selector.with_filter(filter).with_mode(mode).build(&mut ui.build_ctx()).to_base();
    open_modal(ui, selector);
    ui.send(selector, WidgetMessage::Focus);
    ui.send(selector, FileSelectorMessage::FocusCurrentPath);
    selector
}

/// Returns the path that the message confirms in a selector.
pub(crate) fn selected_path(message: &UiMessage, selector: Widget) -> Option<PathBuf> {
    let FileSelectorMessage::Commit(path) = message.data_for(selector)? else { return None };
    Some(path.components().collect())
}
