//! The widgets of one row of a form.

use super::{
    ROW_HEIGHT, TextStyle, Widget, button, horizontal_grid, item, label, text_box, with_tooltip,
};
use fyrox::{
    core::color::Color,
    gui::{
        BuildContext, HorizontalAlignment, Thickness, VerticalAlignment,
        button::ButtonBuilder,
        check_box::CheckBoxBuilder,
        color::ColorFieldBuilder,
        grid::{Column, Row as Height},
        text_box::TextCommitMode,
        utils::{ArrowDirection, make_arrow},
        widget::WidgetBuilder,
    },
};
use gv_forms::{Control, Edit, EditOption, Row, Syntax};
use gv_rules::content::Colour;

const LABEL_WIDTH: f32 = 150.0;
const INDENT: f32 = 12.0;

#[derive(Clone)]
pub(super) enum Action {
    Apply(Edit),
    Choose(Vec<EditOption>),
    Fold,
}

pub(super) struct RowView {
    pub(super) row: Row,
    pub(super) is_folded: bool,
    pub(super) widget: Widget,
    /// The row's text box, check box or colour field.
    pub(super) inputs: Vec<Widget>,
    pub(super) buttons: Vec<(Widget, Action)>,
}

impl RowView {
    pub(super) fn new(ctx: &mut BuildContext, row: &Row, is_folded: bool) -> Self {
        let mut view = Self {
            row: row.clone(),
            is_folded,
            widget: Widget::NONE,
            inputs: Vec::new(),
            buttons: Vec::new(),
        };
        let indent = INDENT * row.depth as f32;
        let mut parts =
            vec![(Column::strict((LABEL_WIDTH - indent).max(LABEL_WIDTH / 2.0)), view.label(ctx))];
        parts.push((Column::stretch(), view.control(ctx)));
        if !row.additions.is_empty() {
            let add =
                button(ctx, if row.path.is_empty() { "+ field" } else { "+" }, "Add a field.");
            view.buttons.push((add, Action::Choose(row.additions.clone())));
            parts.push((Column::auto(), add));
        }
        for EditOption { label, help, edit, .. } in &row.buttons {
            let button = button(ctx, label, help);
            view.buttons.push((button, Action::Apply(edit.clone())));
            parts.push((Column::auto(), button));
        }
        let widget = with_tooltip(ctx, &row.help)
            .with_margin(Thickness::left(indent))
            .with_min_size([0.0, ROW_HEIGHT].into());
        view.widget = horizontal_grid(ctx, widget, Height::auto(), parts);
        view
    }

    fn label(&mut self, ctx: &mut BuildContext) -> Widget {
        let is_heading = matches!(self.row.control, Control::Heading(_));
        let style = if is_heading { TextStyle::Heading } else { TextStyle::Plain };
        let style = if self.row.is_patched { TextStyle::Changed } else { style };
        let text =
            label(ctx, &self.row.label, if self.row.has_error { TextStyle::Error } else { style });
        if !is_heading || self.row.path.is_empty() {
            return text;
        }
        let arrow =
            arrow(ctx, if self.is_folded { ArrowDirection::Right } else { ArrowDirection::Bottom });
        let both = beside(ctx, vec![(Column::auto(), arrow), (Column::stretch(), text)]);
        let fold = item(ctx, both, false);
        self.buttons.push((fold, Action::Fold));
        fold
    }

    fn control(&mut self, ctx: &mut BuildContext) -> Widget {
        match &self.row.control {
            Control::Heading(summary) => label(ctx, summary, TextStyle::Faint),
            Control::Flag(is_set) => {
                let widget = WidgetBuilder::new()
                    .with_margin(Thickness::uniform(2.0))
                    .with_horizontal_alignment(HorizontalAlignment::Left);
                let tick =
                    CheckBoxBuilder::new(widget.with_vertical_alignment(VerticalAlignment::Center));
                self.inputs.push(tick.checked(Some(*is_set)).build(ctx).to_base());
                self.inputs[0]
            }
            Control::Entry(text, syntax) => {
                let entry = text_box(ctx, text, "", TextCommitMode::Changed);
                self.inputs.push(entry);
                let (Syntax::Colour, Ok(Colour(rgb))) = (syntax, Colour::try_from(text.clone()))
                else {
                    return entry;
                };
                let [red, green, blue] = rgb.map(|it| (it * 255.0).round() as u8);
                let swatch = ColorFieldBuilder::new(
                    WidgetBuilder::new().with_margin(Thickness::uniform(2.0)),
                );
                let swatch =
                    swatch.with_color(Color::opaque(red, green, blue)).build(ctx).to_base();
                self.inputs.push(swatch);
                beside(ctx, vec![(Column::strict(76.0), entry), (Column::stretch(), swatch)])
            }
            Control::Menu(shown, options) => {
                let (menu, _) = menu_button(ctx, shown);
                self.buttons.push((menu, Action::Choose(options.clone())));
                menu
            }
        }
    }
}

/// Builds a button that opens a menu, and returns it with its label.
pub(crate) fn menu_button(ctx: &mut BuildContext, shown: &str) -> (Widget, Widget) {
    let (text, arrow) = (label(ctx, shown, TextStyle::Plain), arrow(ctx, ArrowDirection::Bottom));
    let both = beside(ctx, vec![(Column::stretch(), text), (Column::auto(), arrow)]);
    let widget =
        WidgetBuilder::new().with_margin(Thickness::uniform(1.0)).with_height(ROW_HEIGHT - 2.0);
    (ButtonBuilder::new(widget).with_content(both).build(ctx).to_base(), text)
}

fn beside(ctx: &mut BuildContext, parts: Vec<(Column, Widget)>) -> Widget {
    horizontal_grid(ctx, WidgetBuilder::new(), Height::stretch(), parts)
}

fn arrow(ctx: &mut BuildContext, direction: ArrowDirection) -> Widget {
    let arrow: Widget = make_arrow(ctx, direction, 7.0).to_base();
    ctx[arrow].set_margin(Thickness::left_right(4.0));
    arrow
}
