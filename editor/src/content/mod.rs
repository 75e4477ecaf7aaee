//! The Content panel: a list of definitions, the selected one's form, and what is wrong.

mod list;
mod tools;

use crate::widgets::{
    Form, Ink, Prompt, Widget, across, button, clicked, down, fill, item, paragraph, scrolled,
    stack, toolbar, window,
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
use gv_forms::{Definition, Workshop};
use list::List;
use std::thread::JoinHandle;
use tools::{TOOLS, Tool};

pub(crate) const WINDOW: &str = "Content";
const MOST_FAULTS_SHOWN: usize = 30;

/// What to tell the user: news, or a complaint.
type Outcome = Result<String, String>;

pub(crate) struct ContentPanel {
    window: Widget,
    tools: Vec<(Widget, Tool)>,
    prompt: Prompt,
    list: List,
    form: Form,
    form_scroll: Widget,
    shown: Option<Definition>,
    faults: Widget,
    /// Each fault's button, with its file.
    fault_buttons: Vec<(Widget, String)>,
    news: Widget,
    /// A check or a measurement.
    job: Option<JoinHandle<Outcome>>,
    /// The last game that was started.
    game: Option<JoinHandle<Outcome>>,
}

impl ContentPanel {
    pub(crate) fn new(workshop: &mut Workshop, ui: &mut UserInterface) -> Self {
        let (list, form) = (List::new(ui), Form::new(ui));
        let ctx = &mut ui.build_ctx();
        let tools: Vec<_> = TOOLS.map(|(tool, name, help)| (button(ctx, name, help), tool)).into();
        let bar = toolbar(ctx, tools.iter().map(|(button, _)| *button));
        let form_scroll = scrolled(ctx, form.widget, f32::INFINITY);
        let columns = vec![(Column::strict(170.0), list.widget), (Column::stretch(), form_scroll)];
        let body = across(ctx, WidgetBuilder::new(), Row::stretch(), columns);
        let (news, faults) = (stack(ctx, []), stack(ctx, []));
        let foot = stack(ctx, [news, faults]);
        let foot = scrolled(ctx, foot, 150.0);
        let content =
            down(ctx, vec![(Row::auto(), bar), (Row::stretch(), body), (Row::auto(), foot)]);
        let (window, prompt) = (window(ctx, WINDOW, content), Prompt::new(ctx, "ice_lance"));
        let (shown, fault_buttons, job, game) = Default::default();
        let mut panel = Self {
            window,
            tools,
            prompt,
            list,
            form,
            form_scroll,
            shown,
            faults,
            fault_buttons,
            news,
            job,
            game,
        };
        if let Some(first) = workshop.definitions().into_iter().next() {
            workshop.select(first);
        }
        panel.show(workshop, ui);
        panel
    }

    pub(crate) fn show(&mut self, workshop: &Workshop, ui: &mut UserInterface) {
        let is_another = self.shown.as_ref() != workshop.selected();
        if is_another {
            self.shown = workshop.selected().cloned();
            self.list.open_kind = self.shown.as_ref().map(|it| it.kind);
            self.form.unfold();
            ui.send(self.form_scroll, ScrollViewerMessage::VerticalScroll(0.0));
        }
        self.list.show(workshop, ui);
        self.form.show(workshop.rows(), ui);
        self.form.newest.take_if(|_| is_another);
        let ctx = &mut ui.build_ctx();
        self.fault_buttons.clear();
        for fault in workshop.faults().iter().take(MOST_FAULTS_SHOWN) {
            let text = paragraph(ctx, &fault.to_string(), Ink::Fault);
            self.fault_buttons.push((item(ctx, text, false), fault.file.clone()));
        }
        fill(ui, self.faults, self.fault_buttons.iter().map(|(button, _)| *button).collect());
    }

    pub(crate) fn handle(
        &mut self,
        message: &UiMessage,
        workshop: &mut Workshop,
        ui: &mut UserInterface,
    ) {
        let at_fault = clicked(message, &self.fault_buttons)
            .and_then(|file| workshop.definitions().into_iter().find(|it| it.path == *file));
        let outcome = if let Some(definition) =
            at_fault.or_else(|| self.list.handle(message, workshop, ui))
        {
            workshop.select(definition);
            self.form.take_keyboard(ui);
            Ok(String::new())
        } else if let Some(edit) = self.form.handle(message, ui) {
            let saved =
                edit.and_then(|edit| workshop.edit(&edit).inspect_err(|_| self.form.reset_all(ui)));
            saved.map(|()| "Saved.".into())
        } else if self.prompt.handle(message, ui, |id| workshop.duplicate(id)) {
            self.form.take_keyboard(ui);
            Ok("Saved.".into())
        } else if let Some(tool) =
            clicked(message, &self.tools).copied().or_else(|| self.shortcut(message, ui))
        {
            self.use_tool(tool, message.destination(), workshop, ui)
        } else {
            return;
        };
        self.tell(outcome, ui);
        self.show(workshop, ui);
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.job.is_some()
    }

    pub(crate) fn update(&mut self, ui: &mut UserInterface) {
        // A frame after the row was made, when it has its place.
        if let Some(row) = self.form.newest.take().filter(|row| ui.is_valid_handle(*row)) {
            ui.send(self.form_scroll, ScrollViewerMessage::BringIntoView(row));
        }
        for done in [&mut self.job, &mut self.game]
            .map(|job| job.take_if(|it| it.is_finished()))
            .into_iter()
            .flatten()
        {
            self.tell(
                done.join().unwrap_or_else(|_| Err("That stopped on an internal fault.".into())),
                ui,
            );
        }
    }

    fn tell(&self, outcome: Outcome, ui: &mut UserInterface) {
        let (text, ink) = outcome.map_or_else(|it| (it, Ink::Fault), |it| (it, Ink::Plain));
        let text = paragraph(&mut ui.build_ctx(), &text, ink);
        fill(ui, self.news, vec![text]);
    }
}
