//! The form at the top of the Arena panel, which chooses the run that the viewport shows.

use super::fields::row;
use crate::widgets::Form;
use clap::ValueEnum;
use fyrox::gui::{UserInterface, message::UiMessage};
use gv_forms::{Change, Control, Edit, PathSegment, Syntax};
use gv_resources::quality::Quality;
use gv_rules::content::schema::Number;

const SEEDS: Number = Number { is_integer: true, min: Some(0.0), max: Some(1e15) };
const MINUTES: Number = Number { is_integer: false, min: Some(0.0), max: Some(60.0) };

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct ViewOptions {
    pub(crate) seed: u64,
    pub(crate) minute: f32,
    /// By default it follows the GPU.
    pub(crate) quality: Option<Quality>,
    pub(crate) hides_lines: bool,
}

pub(super) struct ViewOptionsForm {
    pub(super) form: Form,
    pub(super) options: ViewOptions,
}

fn name_of(quality: Quality) -> String {
    format!("{quality:?}").to_lowercase()
}

impl ViewOptionsForm {
    pub(super) fn new(ui: &mut UserInterface) -> Self {
        Self { form: Form::new(ui), options: ViewOptions::default() }
    }

    /// Returns `None` if the message is not for this form, and otherwise whether the input was
    /// valid.
    pub(super) fn handle(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
    ) -> Option<Result<(), String>> {
        Some(self.form.handle(message, ui)?.map(|edit| self.apply(&edit)))
    }

    fn apply(&mut self, edit: &Edit) {
        let ([PathSegment::Key(key)], Change::Set(value)) = (&edit.path[..], &edit.change) else {
            return;
        };
        let (options, whole) = (&mut self.options, value.as_integer().unwrap_or_default());
        match key.as_str() {
            "seed" => options.seed = whole as u64,
            "minute" => options.minute = value.as_float().unwrap_or(whole as f64) as f32,
            "quality" => {
                options.quality = value.as_str().and_then(|it| Quality::from_str(it, true).ok())
            }
            _ => options.hides_lines = value.as_bool() == Some(false),
        }
    }

    pub(super) fn show(&mut self, default_quality: Quality, ui: &mut UserInterface) {
        let ViewOptions { seed, minute, quality, hides_lines } = self.options;
        let number = |text: String, range| Control::Entry(text, Syntax::Number(range));
        let mut quality_row = row("quality", "The game's quality setting.", Control::Flag(false));
        let names = Vec::from_iter(Quality::value_variants().iter().copied().map(name_of));
        quality_row.set_menu(&name_of(quality.unwrap_or(default_quality)), &names);
        let rows = vec![
            row(
                "seed",
                "The props and sites that a run with this seed gets. They are not saved.",
                number(seed.to_string(), SEEDS),
            ),
            row(
                "minute",
                "The run's clock, which sets the light, the tide and who is about.",
                number(minute.to_string(), MINUTES),
            ),
            quality_row,
            row("lines", "Whether outlines are drawn over the view.", Control::Flag(!hides_lines)),
        ];
        self.form.show(rows, ui);
    }
}
