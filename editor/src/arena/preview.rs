//! The form at the bottom of the Arena panel, which chooses the props that are previewed.

use super::{fields::row, proxies::Scatter};
use crate::widgets::Form;
use fyrox::gui::{UserInterface, message::UiMessage};
use gv_forms::{Change, Control, Edit, Syntax};
use gv_rules::content::schema::Number;

const SEEDS: Number = Number { is_integer: true, min: Some(0.0), max: Some(1e15) };

pub(super) struct Preview {
    pub(super) form: Form,
    pub(super) scatter: Scatter,
}

impl Preview {
    pub(super) fn new(ui: &mut UserInterface) -> Self {
        Self { form: Form::new(ui), scatter: Scatter { seed: 0, has_undergrowth: false } }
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
        let Change::Set(value) = &edit.change else { return };
        self.scatter.seed = value.as_integer().map_or(self.scatter.seed, |seed| seed as u64);
        self.scatter.has_undergrowth = value.as_bool().unwrap_or(self.scatter.has_undergrowth);
    }

    pub(super) fn show(&mut self, ui: &mut UserInterface) {
        let seed = Control::Entry(self.scatter.seed.to_string(), Syntax::Number(SEEDS));
        let undergrowth = Control::Flag(self.scatter.has_undergrowth);
        let rows = vec![
            row("seed", "The props that a run with this seed gets. They are not saved.", seed),
            row("undergrowth", "Also show the props that stop nobody.", undergrowth),
        ];
        self.form.show(rows, ui);
    }
}
