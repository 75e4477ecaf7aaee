//! Shows what a study has found: its summary, its tables, and the command line that made them.

use crate::widgets::{
    PathDialog, SheetInput, SheetView, TextStyle, Widget, button, clicked, horizontal_grid,
    scrolled, set_children, set_text, stack, tab, text_box, toolbar, vertical_grid,
};
use fyrox::gui::{
    BuildContext, UserInterface,
    copypasta::ClipboardProvider,
    grid::{Column, Row},
    message::UiMessage,
    text::TextMessage,
    text_box::{TextBoxMessage, TextCommitMode},
    widget::{WidgetBuilder, WidgetMessage},
};
use gv_forms::{
    ContentStore, Sheet,
    tuning::{CommandLine, Findings},
};
use std::path;

/// There is room for two lines of a cell's text.
const DETAIL_HEIGHT: f32 = 38.0;
const MAX_SUMMARY_HEIGHT: f32 = 150.0;

/// One run of a command.
pub(super) struct Record {
    pub(super) line: CommandLine,
    /// It is `None` while the command runs, and if it was cancelled.
    pub(super) outcome: Option<Result<Findings, String>>,
    /// The index of the table that is shown.
    pub(super) page: usize,
}

#[derive(Clone, Copy)]
enum Tool {
    OpenReport,
    SaveCsv,
    Copy,
}

pub(super) struct Results {
    pub(super) widget: Widget,
    /// The buttons that act on the findings.
    pub(super) buttons: [Widget; 2],
    tools: [(Widget, Tool); 3],
    command_row: Widget,
    command: Widget,
    summary: Widget,
    warnings: Widget,
    page_bar: Widget,
    pages: Vec<(Widget, usize)>,
    view: SheetView,
    /// The whole text of the cursor's cell.
    detail: Widget,
    dialog: PathDialog,
}

impl Results {
    pub(super) fn new(store: &ContentStore, ctx: &mut BuildContext) -> Self {
        let tools = [
            (Tool::OpenReport, "Open report", "Show the result with charts, in your browser."),
            (Tool::SaveCsv, "Save CSV", "Write the result for a spreadsheet."),
            (Tool::Copy, "Copy", "Copy the command line, to run it in a terminal."),
        ];
        let tools = tools.map(|(tool, name, help)| (button(ctx, name, help), tool));
        let command = text_box(ctx, "", "", TextCommitMode::LostFocus);
        ctx.inner().send(command, TextBoxMessage::Editable(false));
        let parts = vec![(Column::stretch(), command), (Column::auto(), tools[2].0)];
        let command_row = horizontal_grid(ctx, WidgetBuilder::new(), Row::auto(), parts);
        let [summary, warnings, detail] = [(); 3].map(|()| stack(ctx, []));
        let (texts, page_bar, view) =
            (stack(ctx, [summary, warnings]), toolbar(ctx, []), SheetView::new(ctx));
        let parts = vec![
            (Row::auto(), command_row),
            (Row::auto(), scrolled(ctx, texts, MAX_SUMMARY_HEIGHT)),
            (Row::auto(), page_bar),
            (Row::stretch(), view.widget),
            (Row::strict(DETAIL_HEIGHT), detail),
        ];
        let (widget, buttons) = (vertical_grid(ctx, parts), [tools[0].0, tools[1].0]);
        let (pages, dialog) = (Vec::new(), PathDialog::new(store));
        Self {
            widget,
            buttons,
            tools,
            command_row,
            command,
            summary,
            warnings,
            page_bar,
            pages,
            view,
            detail,
            dialog,
        }
    }

    pub(super) fn show(&mut self, record: Option<&Record>, ui: &mut UserInterface) {
        let outcome = record.and_then(|it| it.outcome.as_ref());
        let findings = outcome.and_then(|it| it.as_ref().ok());
        ui.send(self.command_row, WidgetMessage::Visibility(record.is_some()));
        ui.send(
            self.command,
            TextMessage::Text(record.map(|it| it.line.to_string()).unwrap_or_default()),
        );
        ui.send(self.view.widget, WidgetMessage::Visibility(findings.is_some()));
        for button in self.buttons {
            ui.send(button, WidgetMessage::Enabled(findings.is_some()));
        }
        match outcome {
            Some(Err(message)) => set_text(ui, self.summary, message, TextStyle::Error),
            _ => {
                set_text(ui, self.summary, findings.map_or("", |it| &it.summary), TextStyle::Plain)
            }
        }
        set_text(ui, self.warnings, findings.map_or("", |it| &it.warnings), TextStyle::Faint);
        set_text(ui, self.detail, "", TextStyle::Faint);

        let (sheets, shown) =
            (findings.map_or(&[][..], |it| &it.sheets), record.map_or(0, |it| it.page));
        let titles = sheets.iter().map(|(title, _)| title).enumerate().filter(|_| sheets.len() > 1);
        let ctx = &mut ui.build_ctx();
        self.pages = titles.map(|(page, title)| (tab(ctx, title, page == shown), page)).collect();
        set_children(ui, self.page_bar, self.pages.iter().map(|it| it.0).collect());
        self.view.rewind();
        self.view.show(sheets.get(shown).map_or(&Sheet::default(), |it| &it.1), ui);
    }

    /// Returns a status or an error, if the message has used a tool.
    pub(super) fn handle(
        &mut self,
        message: &UiMessage,
        record: &mut Record,
        ui: &mut UserInterface,
    ) -> Option<Result<String, String>> {
        if let Some(&page) = clicked(message, &self.pages) {
            record.page = page;
            self.show(Some(record), ui);
            self.view.take_focus(ui);
        } else if let Some(&tool) = clicked(message, &self.tools) {
            return Some(self.use_tool(tool, &record.line, ui));
        } else if let Some(file) = self.dialog.handle(message) {
            return Some(
                record.line.save_csv(&file).map(|()| format!("Saved {}.", file.display())),
            );
        } else if let Some(input) = self.view.handle(message, ui) {
            if let (SheetInput::Sort(column), Some(Ok(findings))) = (input, &mut record.outcome) {
                let sheet = &mut findings.sheets[record.page].1;
                sheet.sort_by(column);
                self.view.show(sheet, ui);
                self.view.set_cursor(None);
                self.view.scroll_to_top();
            }
            let text = self.view.cursor_cell().map_or("", |it| &it.text);
            set_text(ui, self.detail, text, TextStyle::Faint);
        }
        None
    }

    fn use_tool(
        &mut self,
        tool: Tool,
        line: &CommandLine,
        ui: &mut UserInterface,
    ) -> Result<String, String> {
        match tool {
            Tool::OpenReport => {
                let file = path::absolute(&line.html).map_err(|cause| cause.to_string())?;
                open::that_detached(&file).map_err(|_| {
                    format!("No browser could be started. The report is {}", file.display())
                })?;
                Ok("The report is opening in your browser.".into())
            }
            Tool::SaveCsv => {
                self.dialog
                    .save_csv(&line.html.file_stem().unwrap_or_default().to_string_lossy(), ui);
                Ok(String::new())
            }
            Tool::Copy => {
                let mut clipboard = ui.clipboard_mut().ok_or("There is no clipboard.")?;
                clipboard.set_contents(line.to_string()).map_err(|cause| cause.to_string())?;
                Ok("Copied.".into())
            }
        }
    }

    pub(super) fn update(&mut self, ui: &mut UserInterface) {
        self.view.update(ui);
    }
}
