//! Shows a sheet, with a cursor that the mouse and the arrow keys move. Only the cells in view have
//! widgets, so a sheet of any length is equally quick.

mod drawing;
mod layout;

use super::{BLUE, Widget, clicked, set_children};
use fyrox::{
    core::color::Color,
    gui::{
        BuildContext, Orientation, Thickness, UserInterface,
        border::BorderBuilder,
        brush::Brush,
        canvas::CanvasBuilder,
        grid::{Column, GridBuilder, Row},
        message::{KeyCode, MouseButton, UiMessage},
        scroll_bar::{ScrollBarBuilder, ScrollBarMessage},
        style::{Style, resource::StyleResourceExt},
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use gv_forms::{Cell, Sheet};
use layout::Layout;

const BAR_WIDTH: f32 = 16.0;
/// The rows, and with Shift the columns, that one notch of the wheel scrolls by.
const WHEEL_STEPS: [f32; 2] = [3.0, 1.0];

pub(crate) struct SheetView {
    pub(crate) widget: Widget,
    /// It lies behind the cells, and gets the clicks and the keys.
    pub(crate) surface: Widget,
    /// The outline of the cursor's cell.
    pub(crate) outline: Widget,
    cells: Widget,
    /// The canvas in front of the cells.
    front: Widget,
    /// The bars that scroll the rows and the columns.
    bars: [Widget; 2],
    headings: Vec<(Widget, usize)>,
    sheet: Sheet,
    layout: Layout,
    /// The row and the column.
    cursor: Option<[usize; 2]>,
    /// What is left of a touchpad's small steps.
    wheel: f32,
    is_stale: bool,
}

pub(crate) enum SheetInput {
    Sort(usize),
    /// The cursor has moved.
    Move,
    /// The cursor's cell was clicked, or Enter was pressed on it.
    Activate,
}

impl SheetView {
    pub(crate) fn new(ctx: &mut BuildContext) -> Self {
        let outline = (WidgetBuilder::new().with_hit_test_visibility(false).with_visibility(false))
            .with_background(Brush::Solid(Color::TRANSPARENT).into())
            .with_foreground(Brush::Solid(BLUE).into());
        let outline =
            BorderBuilder::new(outline).with_stroke_thickness(Thickness::uniform(2.0).into());
        let outline = outline.build(ctx).to_base();
        let [cells, front] = [None, Some(outline)].map(|it| {
            CanvasBuilder::new(WidgetBuilder::new().with_children(it)).build(ctx).to_base()
        });
        let surface = (WidgetBuilder::new().with_children([cells, front]))
            .with_background(ctx.style.property(Style::BRUSH_DARKER));
        let surface = BorderBuilder::new(surface).with_stroke_thickness(Thickness::zero().into());
        let surface = surface.build(ctx).to_base();
        let bars = [
            (WidgetBuilder::new().on_column(1), Orientation::Vertical),
            (WidgetBuilder::new().on_row(1), Orientation::Horizontal),
        ];
        let bars = bars.map(|(widget, orientation)| {
            ScrollBarBuilder::new(widget)
                .with_orientation(orientation)
                .with_step(1.0)
                .build(ctx)
                .to_base()
        });
        let widget = GridBuilder::new(WidgetBuilder::new().with_child(surface).with_children(bars))
            .add_rows(vec![Row::stretch(), Row::strict(BAR_WIDTH)])
            .add_columns(vec![Column::stretch(), Column::strict(BAR_WIDTH)])
            .build(ctx)
            .to_base();
        let (headings, sheet, layout, cursor, wheel, is_stale) = Default::default();
        Self {
            widget,
            surface,
            outline,
            cells,
            front,
            bars,
            headings,
            sheet,
            layout,
            cursor,
            wheel,
            is_stale,
        }
    }

    /// Shows a sheet at the present scroll, and with the present cursor as far as it fits.
    pub(crate) fn show(&mut self, sheet: &Sheet, ui: &UserInterface) {
        self.sheet = sheet.clone();
        drawing::measure(sheet, &mut self.layout, ui);
        self.cursor = self.cursor.and_then(|it| self.nearest_cell(it));
        self.is_stale = true;
    }

    /// Scrolls to the first row and column, and drops the cursor.
    pub(crate) fn rewind(&mut self) {
        (self.layout.scroll, self.cursor, self.is_stale) = ([0, 0], None, true);
    }

    pub(crate) fn scroll_to_top(&mut self) {
        (self.layout.scroll[0], self.is_stale) = (0, true);
    }

    pub(crate) fn cursor(&self) -> Option<[usize; 2]> {
        self.cursor
    }

    pub(crate) fn cursor_cell(&self) -> Option<&Cell> {
        self.cursor.map(|[row, column]| &self.sheet.rows[row][column])
    }

    pub(crate) fn set_cursor(&mut self, cursor: Option<[usize; 2]>) {
        (self.cursor, self.is_stale) = (cursor.and_then(|it| self.nearest_cell(it)), true);
    }

    pub(crate) fn reveal_cursor(&mut self) {
        self.cursor.into_iter().for_each(|it| self.layout.reveal(it));
        self.is_stale = true;
    }

    /// Moves the cursor by so many rows and columns, and no further than the edge.
    pub(crate) fn move_cursor(&mut self, by: [isize; 2]) {
        let moved = |from: [usize; 2]| [0, 1].map(|it| from[it].saturating_add_signed(by[it]));
        self.set_cursor(Some(self.cursor.map_or(self.layout.scroll, moved)));
        self.reveal_cursor();
    }

    fn nearest_cell(&self, [row, column]: [usize; 2]) -> Option<[usize; 2]> {
        let Sheet { rows, headings, .. } = &self.sheet;
        Some([row.min(rows.len().checked_sub(1)?), column.min(headings.len().checked_sub(1)?)])
    }

    /// Lays a new widget over the cursor's cell. Its owner removes it.
    pub(crate) fn cover_cursor(&mut self, widget: Widget, ui: &mut UserInterface) {
        self.reveal_cursor();
        if let Some(bounds) = self.cursor.and_then(|it| self.layout.bounds(it)) {
            let width = bounds.w().min(self.layout.size.x - bounds.x()) - 2.0;
            ui[widget].set_desired_local_position(bounds.position).set_width(width);
        }
        ui.link_nodes(widget, self.front, false);
        // A text box selects its text when it gets the focus, but only if that has been laid out.
        ui.update_layout(ui.screen_size());
    }

    pub(crate) fn take_focus(&self, ui: &UserInterface) {
        ui.send(self.surface, WidgetMessage::Focus);
    }

    pub(crate) fn handle(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<SheetInput> {
        if let Some(&column) = clicked(message, &self.headings) {
            self.take_focus(ui);
            return Some(SheetInput::Sort(column));
        }
        for (axis, bar) in self.bars.into_iter().enumerate() {
            if let Some(ScrollBarMessage::Value(value)) = message.data_from(bar) {
                self.scroll(axis, value.round() as usize, ui);
            }
        }
        match *message.data_from(self.surface)? {
            WidgetMessage::MouseWheel { amount, .. } => {
                let axis = usize::from(ui.keyboard_modifiers().shift);
                self.wheel -= amount * WHEEL_STEPS[axis];
                let to = self.layout.scroll[axis].saturating_add_signed(self.wheel as isize);
                self.wheel = self.wheel.fract();
                self.scroll(axis, to, ui);
                None
            }
            WidgetMessage::MouseDown { pos, button: MouseButton::Left } => {
                let cell = self.layout.cell_at(ui[self.surface].screen_to_local(pos))?;
                let is_again = self.cursor == Some(cell);
                self.set_cursor(Some(cell));
                Some(if is_again { SheetInput::Activate } else { SheetInput::Move })
            }
            WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::F2) => {
                Some(SheetInput::Activate)
            }
            WidgetMessage::KeyDown(key) => {
                self.move_cursor(self.step_of(key, ui)?);
                Some(SheetInput::Move)
            }
            _ => None,
        }
    }

    /// Returns the rows and columns that a key moves the cursor by.
    pub(crate) fn step_of(&self, key: KeyCode, ui: &UserInterface) -> Option<[isize; 2]> {
        let page = self.layout.page() as isize;
        Some(match key {
            KeyCode::ArrowUp => [-1, 0],
            KeyCode::ArrowDown => [1, 0],
            KeyCode::PageUp => [-page, 0],
            KeyCode::PageDown => [page, 0],
            KeyCode::Home => [0, isize::MIN],
            KeyCode::End => [0, isize::MAX],
            KeyCode::ArrowLeft => [0, -1],
            KeyCode::Tab if ui.keyboard_modifiers().shift => [0, -1],
            KeyCode::ArrowRight | KeyCode::Tab => [0, 1],
            _ => return None,
        })
    }

    /// Taking the focus ends any typing, whose box would be left over another cell.
    fn scroll(&mut self, axis: usize, to: usize, ui: &UserInterface) {
        if self.layout.scroll[axis] != to {
            (self.layout.scroll[axis], self.is_stale) = (to, true);
            self.take_focus(ui);
        }
    }

    /// Rebuilds the widgets if anything has changed, once for all of a frame's changes.
    pub(crate) fn update(&mut self, ui: &mut UserInterface) {
        let size = ui[self.surface].actual_local_size();
        if !std::mem::take(&mut self.is_stale) && size == self.layout.size {
            return;
        }
        self.layout.size = size;
        let counts = [self.sheet.rows.len(), self.sheet.headings.len()];
        for (axis, most) in self.layout.max_scroll().into_iter().enumerate() {
            let scroll = &mut self.layout.scroll[axis];
            *scroll = most.min(*scroll);
            let ratio = 1.0 - most as f32 / counts[axis].max(1) as f32;
            // A bar divides by its range, which therefore is never zero.
            ui.send_sync(self.bars[axis], ScrollBarMessage::MaxValue((most as f32).max(0.01)));
            ui.send_sync(self.bars[axis], ScrollBarMessage::Value(*scroll as f32));
            ui.send_sync(self.bars[axis], ScrollBarMessage::SizeRatio(ratio));
        }
        let row = self.cursor.map(|[row, _]| row);
        let (widgets, headings) =
            drawing::build(&self.sheet, &self.layout, row, &mut ui.build_ctx());
        self.headings = headings;
        set_children(ui, self.cells, widgets);
        let bounds = self.cursor.and_then(|it| self.layout.bounds(it));
        ui.send(self.outline, WidgetMessage::Visibility(bounds.is_some()));
        if let Some(bounds) = bounds {
            ui.send(self.outline, WidgetMessage::DesiredPosition(bounds.position));
            ui.send(self.outline, WidgetMessage::Width(bounds.w()));
            ui.send(self.outline, WidgetMessage::Height(bounds.h()));
        }
    }
}
