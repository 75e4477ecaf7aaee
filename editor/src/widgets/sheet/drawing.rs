//! Builds the widgets of the part of a sheet that is in view.

use super::layout::{Layout, Span};
use crate::widgets::{ROW_HEIGHT, TextStyle, Widget, item, make_simple_tooltip};
use fyrox::{
    core::{color::Color, math::Rect},
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        formatted_text::FormattedTextBuilder,
        style::{Style, resource::StyleResourceExt},
        text::TextBuilder,
        utils::{ArrowDirection, make_arrow},
        widget::WidgetBuilder,
    },
};
use gv_forms::{Cell, Sheet, Tone};
use std::cmp::Reverse;

/// The room on each side of a cell's text. On a heading's right, it holds the sorting arrow.
const PADDING: [f32; 2] = [6.0, 14.0];
const GROUP_HEIGHT: f32 = 18.0;
/// Only the texts with the most characters are measured for a column's width.
const MEASURED_TEXTS: usize = 4;
const STRIPE: Color = Color::from_rgba(255, 255, 255, 9);
const RULE: Color = Color::from_rgba(255, 255, 255, 22);
const SELECTED: Color = Color::from_rgba(66, 110, 170, 130);
const BAR: Color = Color::from_rgba(110, 176, 235, 80);

/// Sets the sizes that follow from the sheet's text.
pub(super) fn measure(sheet: &Sheet, layout: &mut Layout, ui: &UserInterface) {
    let text_width = |text: &str| {
        let builder = FormattedTextBuilder::new(ui.default_font.clone()).with_text(one_line(text));
        let builder = builder.with_constraint([f32::INFINITY; 2].into());
        builder.with_font_size(ui.style.property(Style::FONT_SIZE)).build().measure().x
    };
    let width = |column: usize| {
        let mut texts = Vec::from_iter(sheet.rows.iter().map(|row| row[column].text.as_str()));
        texts.sort_unstable_by_key(|it| Reverse(it.len()));
        texts.truncate(MEASURED_TEXTS);
        let heading = &sheet.headings[column];
        let is_alone = sheet.headings.iter().filter(|it| it.group == heading.group).count() == 1;
        texts.extend([heading.title.as_str(), if is_alone { &heading.group } else { "" }]);
        texts.into_iter().map(text_width).fold(0.0, f32::max).ceil() + PADDING[0] + PADDING[1] + 2.0
    };
    let has_groups = sheet.headings.iter().any(|it| !it.group.is_empty());
    layout.widths = (0..sheet.headings.len()).map(width).collect();
    layout.heading_height = ROW_HEIGHT + if has_groups { GROUP_HEIGHT } else { 0.0 };
    layout.row_count = sheet.rows.len();
}

/// Returns the widgets from the back to the front, and each heading's button with its column.
pub(super) fn build(
    sheet: &Sheet,
    layout: &Layout,
    selected_row: Option<usize>,
    ctx: &mut BuildContext,
) -> (Vec<Widget>, Vec<(Widget, usize)>) {
    let (spans, mut widgets) = (layout.spans(), Vec::new());
    let band = |top, height| Rect::new(0.0, top, layout.size.x, height);
    widgets.push(fill(ctx, band(0.0, layout.heading_height), RULE));
    for row in layout.rows_in_view() {
        let shade = (selected_row == Some(row)).then_some(SELECTED);
        let shade = shade.or((row % 2 == 1).then_some(STRIPE));
        widgets.extend(shade.map(|it| fill(ctx, band(layout.top(row), ROW_HEIGHT), it)));
    }
    let bottom = layout.top(layout.rows_in_view().end);
    for group in
        spans.chunk_by(|a, b| sheet.headings[a.column].group == sheet.headings[b.column].group)
    {
        let (name, width) =
            (&sheet.headings[group[0].column].group, group.iter().map(|it| it.width));
        if !name.is_empty() {
            let bounds = Rect::new(group[0].left, 2.0, width.sum(), GROUP_HEIGHT);
            let name = text(ctx, name, TextStyle::Faint, false);
            widgets.push(place(ctx, name, bounds));
        }
        for (nth, Span { left, width, .. }) in group.iter().enumerate() {
            let top = if nth + 1 == group.len() { 0.0 } else { layout.heading_height - ROW_HEIGHT };
            widgets.push(fill(ctx, Rect::new(left + width - 1.0, top, 1.0, bottom - top), RULE));
        }
    }
    let mut headings = Vec::new();
    for Span { column, left, width } in spans {
        let is_numeric = sheet.is_numeric(column);
        let bounds = |top| Rect::new(left, top, width, ROW_HEIGHT);
        for row in layout.rows_in_view() {
            let shown = &sheet.rows[row][column];
            widgets.extend(cell(ctx, shown, is_numeric, bounds(layout.top(row))));
        }
        let bounds = bounds(layout.heading_height - ROW_HEIGHT);
        let title = text(ctx, &sheet.headings[column].title, TextStyle::Heading, is_numeric);
        let button = item(ctx, title, false);
        let help = format!("{}\nClick to sort.", sheet.headings[column].help);
        let tooltip = make_simple_tooltip(ctx, help.trim_start());
        ctx[button].set_tooltip(Some(tooltip));
        widgets.push(place(ctx, button, bounds));
        headings.push((button, column));
        let order = sheet.order.filter(|it| it.column == column);
        widgets.extend(order.map(|it| arrow(ctx, it.is_descending, bounds)));
    }
    (widgets, headings)
}

fn cell(ctx: &mut BuildContext, cell: &Cell, is_numeric: bool, bounds: Rect<f32>) -> Vec<Widget> {
    let mut widgets = Vec::new();
    if cell.bar > 0.0 {
        let bar = Rect::new(bounds.x(), bounds.y() + 3.0, bounds.w() * cell.bar, bounds.h() - 6.0);
        widgets.push(fill(ctx, bar, BAR));
    }
    let (shown, style) = match (cell.text.as_str(), cell.tone) {
        ("", Tone::Plain) => return widgets,
        // A dash tells a value that could be set from a place that the row doesn't have.
        ("", _) => ("–", TextStyle::Dim),
        (shown, Tone::Plain) => (shown, TextStyle::Plain),
        (shown, Tone::Faint) => (shown, TextStyle::Dim),
        (shown, Tone::Changed) => (shown, TextStyle::Changed),
        (shown, Tone::Added) => (shown, TextStyle::Added),
        (shown, Tone::Alert) => (shown, TextStyle::Error),
    };
    let shown = text(ctx, shown, style, is_numeric);
    widgets.push(place(ctx, shown, bounds));
    widgets
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn text(ctx: &mut BuildContext, text: &str, style: TextStyle, is_numeric: bool) -> Widget {
    let margin = Thickness { left: PADDING[0], right: PADDING[1], top: 0.0, bottom: 0.0 };
    let side = if is_numeric { HorizontalAlignment::Right } else { HorizontalAlignment::Left };
    TextBuilder::new(style.widget().with_margin(margin).with_hit_test_visibility(false))
        .with_text(one_line(text))
        .with_trim_text(true)
        .with_horizontal_text_alignment(side)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx)
        .to_base()
}

fn fill(ctx: &mut BuildContext, bounds: Rect<f32>, colour: Color) -> Widget {
    let widget = WidgetBuilder::new().with_background(Brush::Solid(colour).into());
    let border = BorderBuilder::new(widget.with_hit_test_visibility(false));
    let border = border.with_stroke_thickness(Thickness::zero().into()).build(ctx).to_base();
    place(ctx, border, bounds)
}

fn arrow(ctx: &mut BuildContext, is_descending: bool, heading: Rect<f32>) -> Widget {
    const SIZE: f32 = 7.0;
    let direction = if is_descending { ArrowDirection::Bottom } else { ArrowDirection::Top };
    let arrow = make_arrow(ctx, direction, SIZE).to_base();
    let (left, top) = (heading.x() + heading.w() - SIZE - 4.0, heading.center().y - SIZE / 2.0);
    place(ctx, arrow, Rect::new(left, top, SIZE, SIZE))
}

/// Makes a widget fill these bounds of a canvas, with its margins inside them.
fn place(ctx: &mut BuildContext, widget: Widget, bounds: Rect<f32>) -> Widget {
    let margin = ctx[widget].margin();
    (ctx[widget].set_desired_local_position(bounds.position))
        .set_width((bounds.w() - margin.left - margin.right).max(0.0))
        .set_height(bounds.h());
    widget
}
