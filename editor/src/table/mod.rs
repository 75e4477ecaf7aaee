//! The Table window: all definitions of a kind, with the Content panel's selection as its cursor's row.

mod editing;
#[cfg(test)]
mod tests;
mod typing;

use crate::widgets::{
    FloatingWindow, HistoryKey, PathDialog, Picker, SheetInput, SheetView, TextStyle, Widget,
    button, clicked, is_click, menu_button, set_outcome, set_text, stack, text_box, toolbar, typed,
    vertical_grid,
};
use editing::SAVED;
use fyrox::gui::{
    UserInterface, grid::Row, message::UiMessage, text::TextMessage, text_box::TextCommitMode,
};
use gv_forms::{Change, ContentStore, Definition, DefinitionTable, OpenCell};
use gv_rules::content::Kind;
use typing::Typing;

const FILTER_WIDTH: f32 = 200.0;
/// There is room for the status, a cell's text and its help, so that the rows never jump.
const FOOTER_HEIGHT: f32 = 72.0;
const GUIDE: &str = "Click a cell and type, or press Enter. Delete takes a value out of its file. \
    Grey values are defaults, and a click on a heading sorts.";

/// A status message or an error message for the user.
type Outcome = Result<String, String>;

#[derive(Clone, Copy)]
enum Tool {
    Kind,
    AddColumn,
    HideColumn,
    ResetColumns,
    Sweep,
    SaveCsv,
}

const TOOLS: [(Tool, &str, &str); 5] = [
    (Tool::AddColumn, "+ column", "Show any other value, to the right of the selected cell."),
    (Tool::HideColumn, "Hide column", "Hide the selected cell's column."),
    (Tool::ResetColumns, "Reset columns", "Go back to the columns that this kind began with."),
    (Tool::Sweep, "Sweep", "Measure what the selected cell's value does to the damage."),
    (Tool::SaveCsv, "Save as CSV", "Write these rows and columns for a spreadsheet."),
];

#[derive(Clone)]
enum Choice {
    Kind(Kind),
    Column(String),
    Value(Change),
}

pub(crate) struct TableWindow {
    /// The button that opens it, for the Content panel's toolbar.
    pub(crate) opener: Widget,
    /// A cell that the user has asked to sweep, for the Tuning window.
    pub(crate) to_sweep: Option<OpenCell>,
    window: FloatingWindow,
    tools: Vec<(Widget, Tool)>,
    kind_label: Widget,
    filter: Widget,
    view: SheetView,
    status: Widget,
    help: Widget,
    picker: Picker<Choice>,
    dialog: PathDialog,
    typing: Option<Typing>,
    /// The table of each kind that has been opened, which keeps its columns. The last is shown.
    tables: Vec<DefinitionTable>,
    /// The store's revision and selection, as they are shown.
    shown: (u64, Option<Definition>),
}

impl TableWindow {
    pub(crate) fn new(store: &ContentStore, ui: &mut UserInterface) -> Self {
        let picker = Picker::new(ui);
        let ctx = &mut ui.build_ctx();
        let opener = button(ctx, "Table", "Show all definitions of this kind, to sort and edit.");
        let (kind, kind_label) = menu_button(ctx, "");
        let filter = text_box(ctx, "", "Filter", TextCommitMode::Immediate);
        for widget in [kind, filter] {
            ctx[widget].set_width(FILTER_WIDTH);
        }
        let mut tools = TOOLS.map(|(tool, name, help)| (button(ctx, name, help), tool)).to_vec();
        let bar = toolbar(ctx, [kind, filter].into_iter().chain(tools.iter().map(|it| it.0)));
        tools.push((kind, Tool::Kind));
        let (view, status, help) = (SheetView::new(ctx), stack(ctx, []), stack(ctx, []));
        let footer = stack(ctx, [status, help]);
        let rows = [Row::auto(), Row::stretch(), Row::strict(FOOTER_HEIGHT)];
        let content =
            vertical_grid(ctx, rows.into_iter().zip([bar, view.widget, footer]).collect());
        let window = FloatingWindow::new(ctx, "Table", content);
        let (to_sweep, typing, tables, shown) = Default::default();
        Self {
            opener,
            to_sweep,
            window,
            tools,
            kind_label,
            filter,
            view,
            status,
            help,
            picker,
            dialog: PathDialog::new(store),
            typing,
            tables,
            shown,
        }
    }

    /// Returns whether the message was for this window, which may then have changed the store.
    pub(crate) fn handle(
        &mut self,
        message: &UiMessage,
        store: &mut ContentStore,
        ui: &mut UserInterface,
    ) -> bool {
        let outcome = match is_click(message, self.opener) {
            true => Some(self.open(store, ui)),
            false if self.tables.is_empty() => None,
            false => self.handle_input(message, store, ui),
        };
        let Some(outcome) = outcome else { return false };
        set_outcome(ui, self.status, outcome);
        self.follow(store, ui);
        self.show_help(ui);
        true
    }

    pub(crate) fn update(&mut self, store: &ContentStore, ui: &mut UserInterface) {
        if self.window.is_open(ui) {
            self.follow(store, ui);
            self.view.update(ui);
        }
    }

    fn open(&mut self, store: &ContentStore, ui: &mut UserInterface) -> Outcome {
        let kind = store.selected().map(|it| it.kind).filter(|it| *it != Kind::RULES);
        self.show_kind(kind.unwrap_or(Kind::DEFINITIONS[0]), store, ui);
        self.window.open(ui);
        self.view.take_focus(ui);
        Ok(String::new())
    }

    fn handle_input(
        &mut self,
        message: &UiMessage,
        store: &mut ContentStore,
        ui: &mut UserInterface,
    ) -> Option<Outcome> {
        let history_key = self.window.history_key(message, ui);
        if let Some(outcome) = self.handle_typing(message, store, ui) {
            return Some(outcome);
        }
        Some(if let Some(key) = history_key.filter(|_| self.typing.is_none()) {
            match key {
                HistoryKey::Undo => store.undo().map(|()| "Undone.".into()),
                HistoryKey::Redo => store.redo().map(|()| "Done again.".into()),
            }
        } else if let Some(filter) = typed(message, self.filter) {
            self.table_mut().set_filter(filter);
            self.show_rearranged(ui)
        } else if let Some(&tool) = clicked(message, &self.tools) {
            self.use_tool(tool, message.destination(), store, ui)
        } else if let Some(choice) = self.picker.handle(message, ui) {
            self.view.take_focus(ui);
            self.choose(choice, store, ui)
        } else if let Some(file) = self.dialog.handle(message) {
            self.table().save_csv(&file).map(|()| format!("Saved {}.", file.display()))
        } else {
            match self.view.handle(message, ui) {
                Some(SheetInput::Sort(column)) => {
                    self.table_mut().sort_by(column);
                    self.show_rearranged(ui)
                }
                // An id is not edited, so another click on it only selects it again.
                Some(SheetInput::Activate) if self.cursor_column() > 0 => {
                    self.select_cursor_row(store);
                    self.activate(None, store, ui)
                }
                Some(_) => {
                    self.select_cursor_row(store);
                    Ok(String::new())
                }
                None => return self.handle_key(message, store, ui),
            }
        })
    }

    fn use_tool(
        &mut self,
        tool: Tool,
        source: Widget,
        store: &ContentStore,
        ui: &mut UserInterface,
    ) -> Outcome {
        self.view.take_focus(ui);
        match tool {
            Tool::Kind => {
                let option = |it: &Kind| (it.name.into(), String::new(), Choice::Kind(*it));
                self.picker.open(ui, source, Kind::DEFINITIONS.iter().map(option).collect());
            }
            Tool::AddColumn => {
                let option = |(path, help): (String, _)| (path.clone(), help, Choice::Column(path));
                let options = self.table().addable_columns().into_iter().map(option).collect();
                self.picker.open(ui, source, options);
            }
            Tool::HideColumn => {
                let [_, column] = self.view.cursor().ok_or("Click a cell of the column first.")?;
                self.table_mut().remove_column(column)?;
                self.show(ui);
            }
            Tool::ResetColumns => {
                self.table_mut().reset_columns();
                self.show(ui);
            }
            Tool::Sweep => self.to_sweep = Some(self.cursor_cell(store)?),
            Tool::SaveCsv => self.dialog.save_csv(self.table().kind().name, ui),
        }
        Ok(String::new())
    }

    fn choose(
        &mut self,
        choice: Choice,
        store: &mut ContentStore,
        ui: &mut UserInterface,
    ) -> Outcome {
        match choice {
            Choice::Kind(kind) => {
                self.show_kind(kind, store, ui);
                self.view.set_cursor(Some([0, 0]));
                self.select_cursor_row(store);
            }
            Choice::Column(path) => {
                let after = self.cursor_column();
                self.table_mut().add_column(&path, after)?;
                self.show(ui);
                self.view.move_cursor([0, 1]);
            }
            Choice::Value(change) => {
                return self.cursor_cell(store)?.save(change, store).map(|()| SAVED.into());
            }
        }
        Ok(String::new())
    }

    /// Only an open window has a table, and only that gets input.
    fn table(&self) -> &DefinitionTable {
        self.tables.last().expect("the window has been opened")
    }

    fn table_mut(&mut self) -> &mut DefinitionTable {
        self.tables.last_mut().expect("the window has been opened")
    }

    fn cursor_column(&self) -> usize {
        self.view.cursor().map_or(0, |[_, column]| column)
    }

    fn select_cursor_row(&self, store: &mut ContentStore) {
        let definition = self.view.cursor().and_then(|[row, _]| self.table().definition(row));
        if let Some(definition) = definition.filter(|it| store.selected() != Some(it)) {
            store.select(definition.clone());
        }
    }

    /// Takes in what has changed in the store, be it from here, from the form or from the disk.
    fn follow(&mut self, store: &ContentStore, ui: &mut UserInterface) {
        let (has_changed, has_moved) =
            (self.shown.0 != store.revision(), self.shown.1.as_ref() != store.selected());
        if !has_changed && !has_moved {
            return;
        }
        self.shown = (store.revision(), store.selected().cloned());
        let kind = store.selected().map(|it| it.kind).filter(|it| *it != Kind::RULES);
        if let Some(kind) = kind.filter(|it| has_moved && *it != self.table().kind()) {
            self.show_kind(kind, store, ui);
        } else if has_changed {
            self.table_mut().refresh(store);
            self.show(ui);
        } else {
            self.place_cursor(ui);
        }
        if has_moved {
            self.view.reveal_cursor();
        }
    }

    fn show_kind(&mut self, kind: Kind, store: &ContentStore, ui: &mut UserInterface) {
        let old =
            self.tables.iter().position(|it| it.kind() == kind).map(|it| self.tables.remove(it));
        let mut table = old.unwrap_or_else(|| DefinitionTable::new(kind, store));
        table.refresh(store);
        table.set_filter("");
        self.tables.push(table);
        self.shown = (store.revision(), store.selected().cloned());
        ui.send_sync(self.filter, TextMessage::Text(String::new()));
        self.view.rewind();
        self.show(ui);
    }

    fn show_rearranged(&mut self, ui: &mut UserInterface) -> Outcome {
        self.show(ui);
        self.view.scroll_to_top();
        Ok(String::new())
    }

    fn show(&mut self, ui: &mut UserInterface) {
        let Some(table) = self.tables.last() else { return };
        self.view.show(table.sheet(), ui);
        let (name, all, shown) = (table.kind().name, table.count(), table.sheet().rows.len());
        let count = if shown == all { all.to_string() } else { format!("{shown} of {all}") };
        ui.send(self.kind_label, TextMessage::Text(format!("{name} ({count})")));
        self.place_cursor(ui);
    }

    /// Puts the cursor on the selected definition's row.
    fn place_cursor(&mut self, ui: &mut UserInterface) {
        let row = self.shown.1.as_ref().and_then(|it| self.table().row_of(it));
        self.view.set_cursor(row.map(|row| [row, self.cursor_column()]));
        self.show_help(ui);
    }

    fn show_help(&self, ui: &mut UserInterface) {
        let help = match (self.cursor_column(), self.view.cursor_cell()) {
            (column @ 1.., Some(cell)) => {
                let help = &self.table().sheet().headings[column].help;
                let (path, meaning) = help.split_once('\n').unwrap_or_default();
                let value =
                    if cell.text.is_empty() { String::new() } else { format!(" = {}", cell.text) };
                format!("{path}{value}\n{}", meaning.replace('\n', " "))
            }
            _ => GUIDE.into(),
        };
        set_text(ui, self.help, &help, TextStyle::Faint);
    }
}
