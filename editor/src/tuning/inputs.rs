//! The text boxes in which a study's settings are typed, and their menus of choices.

use crate::widgets::{
    PathDialog, Picker, TextStyle, Widget, button, clicked, horizontal_grid, label, set_children,
    stack, text_box, text_of,
};
use fyrox::gui::{
    UserInterface,
    grid::{Column, Row},
    message::{KeyCode, UiMessage},
    text::TextMessage,
    text_box::TextCommitMode,
    widget::{WidgetBuilder, WidgetMessage},
};
use gv_forms::{
    ContentStore,
    tuning::{Setting, Settings, Study},
};

/// The widths of a row's label, button and hint. Its text box has the rest.
const WIDTHS: [f32; 3] = [110.0, 112.0, 310.0];

pub(super) struct Inputs {
    pub(super) widget: Widget,
    pub(super) settings: Settings,
    entries: Vec<(Widget, Setting)>,
    buttons: Vec<(Widget, Setting)>,
    /// A choice with no text asks for a folder.
    picker: Picker<(Setting, Option<String>)>,
    dialog: PathDialog,
}

pub(super) enum Request {
    /// Enter was pressed in a text box.
    Run,
    /// The path is to be that of the form's selected row.
    TakePath,
}

impl Inputs {
    pub(super) fn new(store: &ContentStore, ui: &mut UserInterface) -> Self {
        let (widget, picker) = (stack(&mut ui.build_ctx(), []), Picker::new(ui));
        let (settings, entries, buttons) = Default::default();
        Self { widget, settings, entries, buttons, picker, dialog: PathDialog::new(store) }
    }

    pub(super) fn show(&mut self, study: Study, store: &ContentStore, ui: &mut UserInterface) {
        let ctx = &mut ui.build_ctx();
        (self.entries, self.buttons) = Default::default();
        let row = |&setting: &Setting| {
            let entry = text_box(ctx, self.settings.get(setting), "", TextCommitMode::Immediate);
            let menu = match setting {
                Setting::Path => {
                    button(ctx, "From the form", "Take the form's last clicked value.")
                }
                _ if choices(setting, store).is_empty() => stack(ctx, []),
                _ => button(ctx, if setting.is_list() { "Add…" } else { "Choose…" }, ""),
            };
            self.entries.push((entry, setting));
            self.buttons.push((menu, setting));
            let parts = vec![
                (Column::strict(WIDTHS[0]), label(ctx, setting.label(), TextStyle::Plain)),
                (Column::stretch(), entry),
                (Column::strict(WIDTHS[1]), menu),
                (Column::strict(WIDTHS[2]), label(ctx, setting.hint(), TextStyle::Faint)),
            ];
            horizontal_grid(ctx, WidgetBuilder::new(), Row::auto(), parts)
        };
        let rows = study.settings().iter().map(row).collect();
        set_children(ui, self.widget, rows);
    }

    pub(super) fn handle(
        &mut self,
        message: &UiMessage,
        store: &ContentStore,
        ui: &mut UserInterface,
    ) -> Option<Request> {
        if let Some(&(entry, setting)) =
            self.entries.iter().find(|it| it.0 == message.destination())
        {
            // The box itself is read, since its message of a change may come after Enter's.
            self.settings.set(setting, text_of(ui, entry)?);
            return matches!(
                message.data(),
                Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter))
            )
            .then_some(Request::Run);
        }
        match clicked(message, &self.buttons) {
            Some(Setting::Path) => return Some(Request::TakePath),
            Some(&setting) => self.picker.open(ui, message.destination(), choices(setting, store)),
            None => {}
        }
        match (self.picker.handle(message, ui), self.dialog.handle(message)) {
            (Some((setting, Some(text))), _) => self.choose(setting, &text, ui),
            (Some((_, None)), _) => self.dialog.choose_folder("A data folder to compare with", ui),
            (_, Some(folder)) => self.choose(Setting::OtherData, &folder.to_string_lossy(), ui),
            _ => {}
        }
        None
    }

    fn choose(&mut self, setting: Setting, text: &str, ui: &UserInterface) {
        self.settings.choose(setting, text);
        for (entry, _) in self.entries.iter().filter(|it| it.1 == setting) {
            ui.send(*entry, TextMessage::Text(self.settings.get(setting).into()));
        }
    }
}

fn choices(
    setting: Setting,
    store: &ContentStore,
) -> Vec<(String, String, (Setting, Option<String>))> {
    let ready = setting.choices(store.names(), &store.layers()).into_iter();
    let ready = ready.map(|(label, help, text)| (label, help, (setting, Some(text))));
    let folder = ("another folder…".into(), String::new(), (setting, None));
    ready.chain((setting == Setting::OtherData).then_some(folder)).collect()
}
