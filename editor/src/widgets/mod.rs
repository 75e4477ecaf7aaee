//! The widgets that the panels and windows are made of.

mod dialog;
mod floating;
mod form;
mod number_selection;
mod path_dialog;
mod picker;
mod prompt;
mod row;
mod sheet;

pub(crate) use dialog::{Dialog, Wanted, select_path, selected_path};
pub(crate) use floating::{FloatingWindow, HistoryKey, history_key};
pub(crate) use form::Form;
pub(crate) use number_selection::NumberSelection;
pub(crate) use path_dialog::PathDialog;
pub(crate) use picker::Picker;
pub(crate) use prompt::Prompt;
pub(crate) use row::menu_button;
pub(crate) use sheet::{SheetInput, SheetView};

use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        BuildContext, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        button::{ButtonBuilder, ButtonMessage},
        decorator::DecoratorBuilder,
        dock::{Tile, TileContent, TileMessage},
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, Row},
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        style::{Style, resource::StyleResourceExt},
        text::{TextBuilder, TextMessage},
        text_box::{EmptyTextPlaceholder, TextBox, TextBoxBuilder, TextCommitMode},
        utils::make_simple_tooltip,
        widget::{WidgetBuilder, WidgetMessage},
        window::{WindowBuilder, WindowTitle},
        wrap_panel::WrapPanelBuilder,
    },
};

pub(crate) type Widget = Handle<UiNode>;

pub(crate) const ROW_HEIGHT: f32 = 24.0;
const RED: Color = Color::opaque(255, 96, 84);
const BLUE: Color = Color::opaque(110, 176, 235);
const AMBER: Color = Color::opaque(240, 190, 90);
const GREEN: Color = Color::opaque(130, 215, 130);
const GREY: Color = Color::opaque(160, 160, 160);
const DARK_GREY: Color = Color::opaque(138, 138, 138);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TextStyle {
    Plain,
    Faint,
    /// Darker still, to stand apart from plain text in the same column.
    Dim,
    Heading,
    Error,
    /// What a mod changes, and what it adds.
    Changed,
    Added,
}

impl TextStyle {
    /// Returns a widget builder of this colour. Plain text takes its colour from the editor's
    /// theme.
    fn widget(self) -> WidgetBuilder {
        let widget = WidgetBuilder::new().with_margin(Thickness::left_right(4.0));
        let colour = match self {
            Self::Plain => return widget,
            Self::Faint => GREY,
            Self::Dim => DARK_GREY,
            Self::Heading => BLUE,
            Self::Error => RED,
            Self::Changed => AMBER,
            Self::Added => GREEN,
        };
        widget.with_foreground(Brush::Solid(colour).into())
    }
}

pub(crate) fn label(ctx: &mut BuildContext, text: &str, style: TextStyle) -> Widget {
    let text = TextBuilder::new(style.widget()).with_text(text);
    text.with_vertical_text_alignment(VerticalAlignment::Center).build(ctx).to_base()
}

pub(crate) fn paragraph(ctx: &mut BuildContext, text: &str, style: TextStyle) -> Widget {
    TextBuilder::new(style.widget()).with_text(text).with_wrap(WrapMode::Word).build(ctx).to_base()
}

fn with_tooltip(ctx: &mut BuildContext, help: &str) -> WidgetBuilder {
    WidgetBuilder::new()
        .with_opt_tooltip((!help.is_empty()).then(|| make_simple_tooltip(ctx, help)))
}

pub(crate) fn button(ctx: &mut BuildContext, text: &str, help: &str) -> Widget {
    let widget =
        with_tooltip(ctx, help).with_height(ROW_HEIGHT - 2.0).with_margin(Thickness::uniform(1.0));
    let text = label(ctx, text, TextStyle::Plain);
    ButtonBuilder::new(widget).with_content(text).build(ctx).to_base()
}

/// Builds a list item, which is a button with no frame.
pub(crate) fn item(ctx: &mut BuildContext, content: Widget, is_selected: bool) -> Widget {
    let border =
        BorderBuilder::new(WidgetBuilder::new()).with_stroke_thickness(Thickness::zero().into());
    let normal = if is_selected {
        ctx.style.property(Style::BRUSH_DIM_BLUE)
    } else {
        Brush::Solid(Color::TRANSPARENT).into()
    };
    let back = DecoratorBuilder::new(border).with_normal_brush(normal).build(ctx);
    let widget = WidgetBuilder::new().with_min_size([0.0, ROW_HEIGHT - 3.0].into());
    ButtonBuilder::new(widget).with_back(back).with_content(content).build(ctx).to_base()
}

/// Builds one of a row of buttons that switch between pages.
pub(crate) fn tab(ctx: &mut BuildContext, title: &str, is_selected: bool) -> Widget {
    let title = label(ctx, title, TextStyle::Plain);
    ctx[title].set_margin(Thickness { left: 10.0, right: 10.0, top: 4.0, bottom: 4.0 });
    item(ctx, title, is_selected)
}

pub(crate) fn text_box(
    ctx: &mut BuildContext,
    text: &str,
    hint: &str,
    mode: TextCommitMode,
) -> Widget {
    let widget = WidgetBuilder::new()
        .with_margin(Thickness::uniform(1.0))
        .with_min_size([0.0, ROW_HEIGHT - 2.0].into());
    TextBoxBuilder::new(widget)
        .with_text(text)
        .with_wrap(WrapMode::Word)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .with_empty_text_placeholder(EmptyTextPlaceholder::Text(hint))
        .with_text_commit_mode(mode)
        .build(ctx)
        .to_base()
}

pub(crate) fn stack(ctx: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children)).build(ctx).to_base()
}

pub(crate) fn toolbar(
    ctx: &mut BuildContext,
    children: impl IntoIterator<Item = Widget>,
) -> Widget {
    let widget = WidgetBuilder::new().with_margin(Thickness::uniform(2.0)).with_children(children);
    WrapPanelBuilder::new(widget).with_orientation(Orientation::Horizontal).build(ctx).to_base()
}

pub(crate) fn scrolled(ctx: &mut BuildContext, content: Widget, max_height: f32) -> Widget {
    let widget = WidgetBuilder::new().with_max_size([f32::INFINITY, max_height].into());
    ScrollViewerBuilder::new(widget)
        .with_content(content)
        .with_v_scroll_speed(60.0)
        .build(ctx)
        .to_base()
}

/// Lays widgets out side by side, each in a column of the given size.
pub(crate) fn horizontal_grid(
    ctx: &mut BuildContext,
    widget: WidgetBuilder,
    height: Row,
    parts: Vec<(Column, Widget)>,
) -> Widget {
    for (column, (_, part)) in parts.iter().enumerate() {
        ctx[*part].set_column(column);
    }
    let (columns, parts): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
    GridBuilder::new(widget.with_children(parts))
        .add_columns(columns)
        .add_row(height)
        .build(ctx)
        .to_base()
}

/// Lays widgets out one above another, each in a row of the given size.
pub(crate) fn vertical_grid(ctx: &mut BuildContext, parts: Vec<(Row, Widget)>) -> Widget {
    for (row, (_, part)) in parts.iter().enumerate() {
        ctx[*part].set_row(row);
    }
    let (rows, parts): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
    let grid = GridBuilder::new(WidgetBuilder::new().with_children(parts));
    grid.add_rows(rows).add_column(Column::stretch()).build(ctx).to_base()
}

/// Builds a window, which the docking layout finds by its `name`.
pub(crate) fn window(ctx: &mut BuildContext, name: &str, content: Widget) -> Widget {
    WindowBuilder::new(WidgetBuilder::new().with_name(name))
        .with_title(WindowTitle::text(name))
        .with_tab_label(name)
        .with_content(content)
        .can_close(false)
        .can_minimize(false)
        .build(ctx)
        .to_base()
}

/// Brings a docked window to the front of the tabs that it is among.
pub(crate) fn show_tab(ui: &UserInterface, window: Widget) {
    if let Some((handle, tile)) = ui.find_component_up::<Tile>(window)
        && let TileContent::MultiWindow { windows, index: shown } = &tile.content
        && let Some(index) = windows.iter().position(|it| it.to_base() == window)
        && index as u32 != *shown
    {
        let tabs = TileContent::MultiWindow { index: index as u32, windows: windows.clone() };
        ui.send(handle, TileMessage::Content(tabs));
    }
}

pub(crate) fn set_children(ui: &UserInterface, stack: Widget, children: Vec<Widget>) {
    ui.send(stack, WidgetMessage::ReplaceChildren(children));
}

/// Makes a paragraph the only child of a stack. An empty text takes no room.
pub(crate) fn set_text(ui: &mut UserInterface, stack: Widget, text: &str, style: TextStyle) {
    let text = (!text.is_empty()).then(|| paragraph(&mut ui.build_ctx(), text, style));
    set_children(ui, stack, text.into_iter().collect());
}

/// Shows a status message, or an error message in red.
pub(crate) fn set_outcome(ui: &mut UserInterface, stack: Widget, outcome: Result<String, String>) {
    match outcome {
        Ok(status) => set_text(ui, stack, &status, TextStyle::Plain),
        Err(cause) => set_text(ui, stack, &cause, TextStyle::Error),
    }
}

pub(crate) fn is_click(message: &UiMessage, button: Widget) -> bool {
    matches!(message.data_from(button), Some(ButtonMessage::Click))
}

/// Returns the value paired with the button that the message clicks.
pub(crate) fn clicked<'a, T>(message: &UiMessage, buttons: &'a [(Widget, T)]) -> Option<&'a T> {
    buttons.iter().find(|(button, _)| is_click(message, *button)).map(|(_, value)| value)
}

pub(crate) fn text_of(ui: &UserInterface, text_box: Widget) -> Option<String> {
    ui.try_get_of_type::<TextBox>(text_box).ok().map(TextBox::text)
}

pub(crate) fn typed(message: &UiMessage, text_box: Widget) -> Option<&str> {
    if let Some(TextMessage::Text(text)) = message.data_from(text_box) { Some(text) } else { None }
}
