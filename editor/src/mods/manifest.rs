//! The dialog that edits the mod's manifest.

use crate::widgets::{Dialog, Form, TextStyle, Widget, paragraph, set_children, stack};
use fyrox::gui::{Thickness, UserInterface, message::UiMessage};
use gv_forms::ContentStore;

const HEIGHT: f32 = 360.0;
const HINT: &str = "Each change is saved at once. Under `needs`, which + field adds, name the mods \
    that this one builds on. They are looked for beside this mod, and among the installed ones.";

pub(super) struct ManifestDialog {
    dialog: Dialog,
    form: Form,
    notes: Widget,
}

impl ManifestDialog {
    pub(super) fn new(ui: &mut UserInterface) -> Self {
        let form = Form::new(ui);
        let ctx = &mut ui.build_ctx();
        let notes = stack(ctx, []);
        ctx[notes].set_margin(Thickness::top(8.0));
        Self {
            dialog: Dialog::new(ctx, "Manifest", HEIGHT, true, [form.widget, notes]),
            form,
            notes,
        }
    }

    pub(super) fn open(&mut self, store: &ContentStore, ui: &mut UserInterface) {
        self.show(store, None, ui);
        self.dialog.open(ui, None);
    }

    fn show(&mut self, store: &ContentStore, error: Option<String>, ui: &mut UserInterface) {
        self.form.show(store.manifest_rows(), ui);
        let faults = store.manifest_diagnostics().into_iter().map(|it| it.message.clone());
        let ctx = &mut ui.build_ctx();
        let mut notes = vec![paragraph(ctx, HINT, TextStyle::Faint)];
        notes.extend(faults.chain(error).map(|text| paragraph(ctx, &text, TextStyle::Error)));
        set_children(ui, self.notes, notes);
    }

    pub(super) fn handle(
        &mut self,
        message: &UiMessage,
        store: &mut ContentStore,
        ui: &mut UserInterface,
    ) {
        self.dialog.handle(message, ui);
        let Some(edit) = self.form.handle(message, ui) else { return };
        let saved =
            edit.and_then(|it| store.edit_manifest(&it).inspect_err(|_| self.form.reset_all(ui)));
        self.show(store, saved.err(), ui);
    }
}
