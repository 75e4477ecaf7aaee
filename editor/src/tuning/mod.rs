//! The Tuning window, which runs the game's measuring commands and shows their results.

mod inputs;
mod results;

use crate::{
    game,
    widgets::{
        FloatingWindow, TextStyle, Widget, button, clicked, horizontal_grid, is_click,
        set_children, set_outcome, set_text, stack, tab, toolbar, vertical_grid,
    },
};
use fyrox::gui::{
    Thickness, UserInterface, VerticalAlignment,
    border::BorderBuilder,
    grid::{Column, Row as Height},
    message::UiMessage,
    progress_bar::{ProgressBarBuilder, ProgressBarMessage},
    style::{Style, resource::StyleResourceExt},
    widget::{WidgetBuilder, WidgetMessage},
};
use gv_forms::{
    ContentStore, Definition, Row,
    tuning::{CommandLine, Job, Study},
};
use inputs::{Inputs, Request};
use results::{Record, Results};
use std::{collections::BTreeMap, process::Command};

const PROGRESS_WIDTH: f32 = 200.0;

pub(crate) struct TuningWindow {
    /// The button that opens it, for the Content panel's toolbar.
    pub(crate) opener: Widget,
    window: FloatingWindow,
    tab_bar: Widget,
    tabs: Vec<(Widget, Study)>,
    study: Study,
    help: Widget,
    inputs: Inputs,
    run: Widget,
    cancel: Widget,
    progress: Widget,
    status: Widget,
    results: Results,
    /// The last run of each study.
    records: BTreeMap<Study, Record>,
    /// Only one runs at a time, since it uses every core.
    job: Option<Job>,
}

impl TuningWindow {
    pub(crate) fn new(store: &ContentStore, ui: &mut UserInterface) -> Self {
        let inputs = Inputs::new(store, ui);
        let ctx = &mut ui.build_ctx();
        let help = "Sweep the form's last clicked value, compare artifacts, search picks or let bots play.";
        let opener = button(ctx, "Tuning", help);
        let run = button(ctx, "Run", "");
        let cancel = button(ctx, "Cancel", "");
        let (results, tab_bar) = (Results::new(store, ctx), toolbar(ctx, []));
        let [help, status] = [(); 2].map(|()| stack(ctx, []));
        ctx[status].set_vertical_alignment(VerticalAlignment::Center);
        ctx[help].set_margin(Thickness::top_bottom(4.0));
        let progress =
            WidgetBuilder::new().with_width(PROGRESS_WIDTH).with_margin(Thickness::uniform(5.0));
        let [track, fill] = [Style::BRUSH_DARKEST, Style::BRUSH_BRIGHT_BLUE].map(|brush| {
            let widget = WidgetBuilder::new().with_background(ctx.style.property(brush));
            BorderBuilder::new(widget).build(ctx)
        });
        let progress = ProgressBarBuilder::new(progress.with_height(14.0));
        let progress = progress.with_body(track.to_base()).with_indicator(fill.to_base());
        let progress = progress.build(ctx).to_base();
        let mut parts = Vec::from_iter([run, cancel, progress].map(|it| (Column::auto(), it)));
        parts.push((Column::stretch(), status));
        parts.extend(results.buttons.map(|it| (Column::auto(), it)));
        let bar = WidgetBuilder::new().with_margin(Thickness::top_bottom(6.0));
        let bar = horizontal_grid(ctx, bar, Height::auto(), parts);
        let top = stack(ctx, [tab_bar, help, inputs.widget, bar]);
        let content =
            vertical_grid(ctx, vec![(Height::auto(), top), (Height::stretch(), results.widget)]);
        ctx[content].set_margin(Thickness::uniform(3.0));
        let (window, study) = (FloatingWindow::new(ctx, "Tuning", content), Study::Sweep);
        let (tabs, records, job) = Default::default();
        Self {
            opener,
            window,
            tab_bar,
            tabs,
            study,
            help,
            inputs,
            run,
            cancel,
            progress,
            status,
            results,
            records,
            job,
        }
    }

    /// `form_row` is the row of the selected definition's form that was clicked last.
    pub(crate) fn handle(
        &mut self,
        message: &UiMessage,
        form_row: Option<&Row>,
        store: &ContentStore,
        ui: &mut UserInterface,
    ) {
        // Undo has nothing to act on here, but keys must still be kept from the scene.
        self.window.history_key(message, ui);
        let request = self.inputs.handle(message, store, ui);
        let outcome = if is_click(message, self.opener) {
            self.open(form_row, store, ui)
        } else if let Some(Request::TakePath) = request {
            let subject =
                store.selected().zip(form_row).ok_or("Click a value in the form first.".into());
            subject.and_then(|(definition, row)| self.aim(definition, row, store, ui))
        } else if request.is_some() || is_click(message, self.run) {
            self.start(store, ui)
        } else if is_click(message, self.cancel) {
            self.job = None;
            self.show_job(ui);
            Ok("Cancelled.".into())
        } else if let Some(&study) = clicked(message, &self.tabs) {
            self.show_study(study, store, ui);
            Ok(String::new())
        } else {
            let record = self.records.get_mut(&self.study);
            let Some(outcome) = record.and_then(|it| self.results.handle(message, it, ui)) else {
                return;
            };
            outcome
        };
        set_outcome(ui, self.status, outcome);
    }

    /// Opens the window on a sweep of this value.
    pub(crate) fn sweep(
        &mut self,
        definition: &Definition,
        row: &Row,
        store: &ContentStore,
        ui: &mut UserInterface,
    ) {
        self.window.open(ui);
        let outcome = self.aim(definition, row, store, ui);
        set_outcome(ui, self.status, outcome);
    }

    /// Opens the study that was shown last. If that is the sweep, it takes the clicked value.
    fn open(
        &mut self,
        form_row: Option<&Row>,
        store: &ContentStore,
        ui: &mut UserInterface,
    ) -> Result<String, String> {
        self.window.open(ui);
        let is_new = self.tabs.is_empty();
        match (store.selected(), form_row, store.content()) {
            (Some(definition), Some(row), _) if self.study == Study::Sweep => {
                return self.aim(definition, row, store, ui);
            }
            (Some(definition), _, Some(content)) if is_new => {
                self.inputs.settings.aim_at(definition, content)
            }
            _ => {}
        }
        self.show_study(self.study, store, ui);
        Ok(String::new())
    }

    fn aim(
        &mut self,
        definition: &Definition,
        row: &Row,
        store: &ContentStore,
        ui: &mut UserInterface,
    ) -> Result<String, String> {
        let aimed = self.inputs.settings.sweep(definition, row, store.content().map(|it| &**it));
        self.show_study(Study::Sweep, store, ui);
        aimed.map(|()| String::new())
    }

    fn start(&mut self, store: &ContentStore, ui: &mut UserInterface) -> Result<String, String> {
        if self.job.is_some() {
            return Err("Wait for the command that is running, or cancel it.".into());
        }
        let (flags, reports) = (store.game_flags(), store.project().playtest_home.join("reports"));
        let line = CommandLine::new(self.study, &self.inputs.settings, flags, &reports)?;
        self.job = Some(Job::start(Command::new(game::binary()), line.clone())?);
        self.records.insert(self.study, Record { line, outcome: None, page: 0 });
        self.results.show(self.records.get(&self.study), ui);
        self.show_job(ui);
        Ok("Starting…".into())
    }

    fn show_study(&mut self, study: Study, store: &ContentStore, ui: &mut UserInterface) {
        self.study = study;
        let ctx = &mut ui.build_ctx();
        self.tabs = Study::ALL.map(|it| (tab(ctx, it.title(), it == study), it)).into();
        set_children(ui, self.tab_bar, self.tabs.iter().map(|it| it.0).collect());
        // The tab that had the focus is gone.
        ui.send(self.tab_bar, WidgetMessage::Focus);
        set_text(ui, self.help, study.help(), TextStyle::Faint);
        self.inputs.show(study, store, ui);
        self.results.show(self.records.get(&study), ui);
        self.show_job(ui);
    }

    fn show_job(&self, ui: &UserInterface) {
        let is_running = self.job.is_some();
        ui.send(self.run, WidgetMessage::Visibility(!is_running));
        ui.send(self.cancel, WidgetMessage::Visibility(is_running));
        ui.send(self.progress, WidgetMessage::Visibility(is_running));
        if !is_running {
            ui.send(self.progress, ProgressBarMessage::Progress(0.0));
        }
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.job.is_some()
    }

    pub(crate) fn update(&mut self, ui: &mut UserInterface) {
        if let Some(job) = &mut self.job {
            let study = job.line().study;
            if let Some(outcome) = job.outcome() {
                self.job = None;
                self.records.entry(study).and_modify(|it| it.outcome = Some(outcome));
                let status = if study == self.study {
                    String::new()
                } else {
                    format!("{} has ended.", study.title())
                };
                set_outcome(ui, self.status, Ok(status));
                if study == self.study {
                    self.results.show(self.records.get(&study), ui);
                }
                self.show_job(ui);
            } else if let Some(progress) = job.progress() {
                ui.send(self.progress, ProgressBarMessage::Progress(progress.share));
                set_outcome(ui, self.status, Ok(format!("{}: {}", study.title(), progress.text)));
            }
        }
        if self.window.is_open(ui) {
            self.results.update(ui);
        }
    }
}
