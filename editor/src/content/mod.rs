//! The Content panel: a list of definitions, the selected one's form, and the diagnostics.

mod list;
mod tools;

use crate::game::RunningPlaytest;
use crate::widgets::{
    Form, Prompt, TextStyle, Widget, button, clicked, horizontal_grid, item, paragraph, scrolled,
    set_children, stack, toolbar, vertical_grid, window,
};
use fyrox::{
    graph::SceneGraph,
    gui::{
        UserInterface,
        grid::{Column, Row},
        message::UiMessage,
        scroll_viewer::ScrollViewerMessage,
        widget::WidgetBuilder,
    },
};
use gv_forms::{ContentStore, Definition, Origin};
use list::List;
use std::thread::JoinHandle;
use tools::{TOOLS, Tool};

pub(crate) const WINDOW: &str = "Content";
const MAX_DIAGNOSTICS_SHOWN: usize = 30;

/// A status message or an error message for the user.
type Outcome = Result<String, String>;

pub(crate) struct ContentPanel {
    window: Widget,
    tools: Vec<(Widget, Tool)>,
    prompt: Prompt,
    list: List,
    /// Says whose the selected definition is, while a mod is open.
    origin: Widget,
    form: Form,
    form_scroll: Widget,
    shown: Option<Definition>,
    diagnostics: Widget,
    /// Each diagnostic's button, with the path of its file.
    diagnostic_buttons: Vec<(Widget, String)>,
    status: Widget,
    /// The check or measurement that is running in the background.
    job: Option<JoinHandle<Outcome>>,
    /// The game that Try it has started. The next one takes its place.
    game: Option<RunningPlaytest>,
}

impl ContentPanel {
    /// The `openers` of other windows go at the end of the toolbar.
    pub(crate) fn new(
        store: &mut ContentStore,
        openers: &[Widget],
        ui: &mut UserInterface,
    ) -> Self {
        let (list, form) = (List::new(ui), Form::new(ui));
        let ctx = &mut ui.build_ctx();
        let is_mod = store.project().open_mod.is_some();
        let tools = TOOLS.into_iter().filter(|(tool, ..)| is_mod || *tool != Tool::Revert);
        let tools = Vec::from_iter(tools.map(|(tool, name, help)| (button(ctx, name, help), tool)));
        let bar = toolbar(ctx, tools.iter().map(|(button, _)| button).chain(openers).copied());
        let form_scroll = scrolled(ctx, form.widget, f32::INFINITY);
        let origin = stack(ctx, []);
        let right = vertical_grid(ctx, vec![(Row::auto(), origin), (Row::stretch(), form_scroll)]);
        let columns = vec![(Column::strict(170.0), list.widget), (Column::stretch(), right)];
        let body = horizontal_grid(ctx, WidgetBuilder::new(), Row::stretch(), columns);
        let (status, diagnostics) = (stack(ctx, []), stack(ctx, []));
        let footer = stack(ctx, [status, diagnostics]);
        let footer = scrolled(ctx, footer, 150.0);
        let content = vertical_grid(
            ctx,
            vec![(Row::auto(), bar), (Row::stretch(), body), (Row::auto(), footer)],
        );
        let (window, prompt) = (window(ctx, WINDOW, content), Prompt::new(ctx, "ice_lance"));
        let (shown, diagnostic_buttons, job, game) = Default::default();
        let mut panel = Self {
            window,
            tools,
            prompt,
            list,
            origin,
            form,
            form_scroll,
            shown,
            diagnostics,
            diagnostic_buttons,
            status,
            job,
            game,
        };
        if let Some(first) = store.definitions().into_iter().next() {
            store.select(first);
        }
        panel.show(store, ui);
        panel
    }

    pub(crate) fn show(&mut self, store: &ContentStore, ui: &mut UserInterface) {
        let is_another = self.shown.as_ref() != store.selected();
        if is_another {
            self.shown = store.selected().cloned();
            self.list.open_kind = self.shown.as_ref().map(|it| it.kind);
            self.form.unfold();
            ui.send(self.form_scroll, ScrollViewerMessage::VerticalScroll(0.0));
        }
        self.list.show(store, ui);
        self.form.show(store.rows(), ui);
        self.form.newest.take_if(|_| is_another);
        let ctx = &mut ui.build_ctx();
        let origin = describe_origin(store).map(|(text, style)| paragraph(ctx, &text, style));
        set_children(ctx.inner(), self.origin, Vec::from_iter(origin));
        self.diagnostic_buttons.clear();
        for diagnostic in store.diagnostics().iter().take(MAX_DIAGNOSTICS_SHOWN) {
            let text = paragraph(ctx, &diagnostic.to_string(), TextStyle::Error);
            self.diagnostic_buttons.push((item(ctx, text, false), diagnostic.file.clone()));
        }
        set_children(
            ui,
            self.diagnostics,
            self.diagnostic_buttons.iter().map(|(button, _)| *button).collect(),
        );
    }

    pub(crate) fn handle(
        &mut self,
        message: &UiMessage,
        store: &mut ContentStore,
        ui: &mut UserInterface,
    ) {
        let with_error = clicked(message, &self.diagnostic_buttons)
            .and_then(|file| store.definitions().into_iter().find(|it| it.has_file(file)));
        let outcome =
            if let Some(definition) = with_error.or_else(|| self.list.handle(message, store, ui)) {
                store.select(definition);
                self.form.take_focus(ui);
                Ok(String::new())
            } else if let Some(edit) = self.form.handle(message, ui) {
                let saved = edit
                    .and_then(|edit| store.edit(&edit).inspect_err(|_| self.form.reset_all(ui)));
                saved.map(|()| "Saved.".into())
            } else if self.prompt.handle(message, ui, |id| store.duplicate(id)) {
                self.list.clear_search(ui);
                self.form.take_focus(ui);
                Ok("Saved.".into())
            } else if let Some(tool) =
                clicked(message, &self.tools).copied().or_else(|| self.shortcut(message, ui))
            {
                self.use_tool(tool, message.destination(), store, ui)
            } else {
                return;
            };
        self.show_status(outcome, ui);
        self.show(store, ui);
    }

    pub(crate) fn clicked_row(&self) -> Option<&gv_forms::Row> {
        self.form.clicked_row()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.job.is_some()
    }

    pub(crate) fn update(&mut self, ui: &mut UserInterface) {
        // Scroll a frame after the row was added, when it has been laid out.
        if let Some(row) = self.form.newest.take().filter(|row| ui.is_valid_handle(*row)) {
            ui.send(self.form_scroll, ScrollViewerMessage::BringIntoView(row));
        }
        if let Some(job) = self.job.take_if(|it| it.is_finished()) {
            let stopped = |_| Err("That stopped on an internal fault.".into());
            self.show_status(job.join().unwrap_or_else(stopped), ui);
        }
        if let Some(outcome) = self.game.as_mut().and_then(RunningPlaytest::outcome) {
            self.game = None;
            self.show_status(outcome, ui);
        }
    }

    fn show_status(&self, outcome: Outcome, ui: &mut UserInterface) {
        let (text, style) =
            outcome.map_or_else(|it| (it, TextStyle::Error), |it| (it, TextStyle::Plain));
        let text = paragraph(&mut ui.build_ctx(), &text, style);
        set_children(ui, self.status, vec![text]);
    }
}

fn describe_origin(store: &ContentStore) -> Option<(String, TextStyle)> {
    let definition = store.selected().filter(|_| store.project().open_mod.is_some())?;
    let whose =
        store.mod_beneath(definition).map_or("The game's".into(), |it| format!("From {it}"));
    Some(match store.origin(definition) {
        Origin::Beneath => (format!("{whose}. A change becomes a patch."), TextStyle::Faint),
        Origin::Patched => (format!("{whose}, patched in the amber rows."), TextStyle::Changed),
        Origin::Replaced => (format!("{whose}, replaced whole by the mod."), TextStyle::Changed),
        Origin::Own => ("The mod's own.".into(), TextStyle::Added),
    })
}
