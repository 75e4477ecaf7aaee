//! A drop-down list with a search box. A whole form shares one, so that no row builds a hundred
//! items.

use super::{
    TextStyle, Widget, clicked, item, label, paragraph, prompt::TextPopup, scrolled, set_children,
    stack, typed,
};
use fyrox::gui::{UserInterface, message::UiMessage};

const MAX_HEIGHT: f32 = 380.0;
/// More options than this would be slow to build, and are found by searching.
const MAX_SHOWN: usize = 200;

pub(crate) struct Picker<T> {
    popup: TextPopup,
    list: Widget,
    /// The label, help and value of each option.
    options: Vec<(String, String, T)>,
    /// The buttons of the options that match the search, with their indices in `options`.
    shown: Vec<(Widget, usize)>,
}

impl<T: Clone> Picker<T> {
    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let list = stack(ctx, []);
        let body = scrolled(ctx, list, MAX_HEIGHT);
        let popup = TextPopup::new(ctx, "Search; Enter takes the first", body);
        Self { popup, list, options: Vec::new(), shown: Vec::new() }
    }

    pub(crate) fn open(
        &mut self,
        ui: &mut UserInterface,
        under: Widget,
        options: Vec<(String, String, T)>,
    ) {
        self.options = options;
        self.search("", ui);
        self.popup.open(ui, under);
    }

    /// Returns the value that the message picks, if any.
    pub(crate) fn handle(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<T> {
        if let Some(query) = typed(message, self.popup.entry) {
            self.search(query, ui);
        }
        let entered = self.popup.entered(message, ui);
        if let Some(query) = &entered {
            self.search(query, ui);
        }
        let first = entered.and(self.shown.first()).map(|(_, index)| index);
        let index = *first.or(clicked(message, &self.shown))?;
        self.popup.close(ui);
        Some(self.options[index].2.clone())
    }

    fn search(&mut self, query: &str, ui: &mut UserInterface) {
        let (query, ctx) = (query.trim().to_lowercase(), &mut ui.build_ctx());
        let mut found: Vec<_> = (self.options.iter().enumerate())
            .filter_map(|(index, (name, ..))| Some((name.to_lowercase().find(&query)?, index)))
            .collect();
        found.sort_by_key(|&(at, index)| {
            (at > 0, !self.options[index].0.eq_ignore_ascii_case(&query))
        });
        let button = |(_, index): (usize, usize)| {
            let (name, help, _) = &self.options[index];
            let name = label(ctx, name, TextStyle::Plain);
            let help = (!help.is_empty()).then(|| paragraph(ctx, help, TextStyle::Faint));
            let lines = stack(ctx, [name].into_iter().chain(help));
            (item(ctx, lines, false), index)
        };
        let hidden = found.len().saturating_sub(MAX_SHOWN);
        self.shown = found.into_iter().take(MAX_SHOWN).map(button).collect();
        let note = format!("Search for the other {hidden}.");
        let note = (hidden > 0).then(|| label(ctx, &note, TextStyle::Faint));
        set_children(ui, self.list, self.shown.iter().map(|it| it.0).chain(note).collect());
    }
}
