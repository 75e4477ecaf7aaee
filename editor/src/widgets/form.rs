//! The form widget, which shows rows and turns the user's input into edits.

use super::{
    Picker, Widget, clicked,
    row::{Action, RowView},
    set_children, stack, typed,
};
use fyrox::gui::{
    UserInterface,
    check_box::CheckBoxMessage,
    color::ColorFieldMessage,
    message::{KeyCode, UiMessage},
    widget::WidgetMessage,
};
use gv_forms::{Edit, PathSegment, Row};

pub(crate) struct Form {
    pub(crate) widget: Widget,
    rows: Vec<Row>,
    views: Vec<RowView>,
    /// The paths of the headings that are collapsed.
    folded: Vec<Vec<PathSegment>>,
    picker: Picker<Edit>,
    /// The widget that has the keyboard focus.
    focus: Widget,
    /// The path of the row that was clicked last.
    clicked: Option<Vec<PathSegment>>,
    /// The last of the rows that the latest change added.
    pub(crate) newest: Option<Widget>,
}

impl Form {
    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let (widget, picker) = (stack(&mut ui.build_ctx(), []), Picker::new(ui));
        Self {
            widget,
            rows: Vec::new(),
            views: Vec::new(),
            folded: Vec::new(),
            picker,
            focus: Widget::NONE,
            clicked: None,
            newest: None,
        }
    }

    /// Forgets the folds and the clicked row, for the form of another file.
    pub(crate) fn unfold(&mut self) {
        self.folded.clear();
        self.clicked = None;
    }

    pub(crate) fn clicked_row(&self) -> Option<&Row> {
        self.rows.iter().find(|row| Some(&row.path) == self.clicked.as_ref())
    }

    pub(crate) fn show(&mut self, rows: Vec<Row>, ui: &mut UserInterface) {
        if rows != self.rows {
            let old = std::mem::replace(&mut self.rows, rows);
            self.rebuild(ui);
            let is_new = |view: &&RowView| old.iter().all(|row| row.path != view.row.path);
            self.newest = self.views.iter().rfind(is_new).map(|view| view.widget);
        }
    }

    /// Rebuilds the rows' widgets. Unchanged rows keep theirs, and so keep the caret.
    fn rebuild(&mut self, ui: &mut UserInterface) {
        let mut old = std::mem::take(&mut self.views);
        for row in &self.rows {
            if self.folded.iter().any(|it| row.path.len() > it.len() && row.path.starts_with(it)) {
                continue;
            }
            let is_folded = self.folded.contains(&row.path);
            let kept = old.iter().position(|view| view.row == *row && view.is_folded == is_folded);
            let view = kept.map(|index| old.swap_remove(index));
            self.views
                .push(view.unwrap_or_else(|| RowView::new(&mut ui.build_ctx(), row, is_folded)));
        }
        set_children(ui, self.widget, self.views.iter().map(|view| view.widget).collect());
        if old.iter().any(|view| ui[view.widget].has_descendant(self.focus, ui)) {
            self.take_focus(ui);
        }
    }

    /// Takes the keyboard focus. If it stayed on a removed widget, the undo keys would be lost.
    pub(crate) fn take_focus(&self, ui: &UserInterface) {
        ui.send(self.widget, WidgetMessage::Focus);
    }

    /// Returns the edit that the message asks for, or why the input is invalid.
    pub(crate) fn handle(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
    ) -> Option<Result<Edit, String>> {
        if let Some(WidgetMessage::Focus) = message.data() {
            self.focus = message.destination();
            let has_focus = |view: &&RowView| ui[view.widget].has_descendant(self.focus, ui);
            if let Some(view) = self.views.iter().find(has_focus) {
                self.clicked = Some(view.row.path.clone());
            }
        }
        if let Some(edit) = self.picker.handle(message, ui) {
            self.take_focus(ui);
            return Some(Ok(edit));
        }
        let source = message.destination();
        let is_source = |view: &RowView| {
            view.inputs.contains(&source) || view.buttons.iter().any(|it| it.0 == source)
        };
        let index = self.views.iter().position(is_source)?;
        let view = &self.views[index];
        match clicked(message, &view.buttons).cloned() {
            Some(Action::Apply(edit)) => return Some(Ok(edit)),
            Some(Action::Choose(options)) => {
                let options = options.into_iter().map(|it| (it.label, it.help, it.edit));
                self.picker.open(ui, source, options.collect());
            }
            Some(Action::Fold) => {
                self.folded.retain(|path| *path != view.row.path);
                self.folded.extend((!view.is_folded).then(|| view.row.path.clone()));
                self.rebuild(ui);
            }
            None if matches!(message.data(), Some(WidgetMessage::KeyDown(KeyCode::Escape))) => {
                self.reset(index, ui)
            }
            None => {
                let edit = view.row.enter(&entered(message)?);
                if edit.is_err() {
                    self.reset(index, ui);
                }
                return Some(edit);
            }
        }
        None
    }

    /// Discards what was typed into a row.
    fn reset(&mut self, index: usize, ui: &mut UserInterface) {
        self.views[index].row.label.clear();
        self.rebuild(ui);
    }

    /// Discards all that was typed, after an edit that could not be saved.
    pub(crate) fn reset_all(&mut self, ui: &mut UserInterface) {
        self.views.clear();
        self.rebuild(ui);
        self.take_focus(ui);
    }
}

fn entered(message: &UiMessage) -> Option<String> {
    let source = message.destination();
    match (message.data_from(source), message.data_from(source)) {
        (Some(CheckBoxMessage::Check(is_set)), _) => is_set.map(|is_set| is_set.to_string()),
        (_, Some(ColorFieldMessage::Color(it))) => {
            Some(format!("#{:02x}{:02x}{:02x}", it.r, it.g, it.b))
        }
        _ => typed(message, source).map(String::from),
    }
}
