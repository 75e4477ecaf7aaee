//! A drop-down list with a search box. One serves a whole form, so no row carries a hundred items.

use super::{
    Ink, Widget, clicked, fill, item, label, paragraph, prompt::Bubble, scrolled, stack, typed,
};
use fyrox::gui::{UserInterface, message::UiMessage};

const TALLEST: f32 = 380.0;

pub(crate) struct Picker<T> {
    bubble: Bubble,
    list: Widget,
    /// Each with its label and help.
    options: Vec<(String, String, T)>,
    /// The buttons of those that match the search, with their places in `options`.
    shown: Vec<(Widget, usize)>,
}

impl<T: Clone> Picker<T> {
    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let list = stack(ctx, []);
        let body = scrolled(ctx, list, TALLEST);
        let bubble = Bubble::new(ctx, "Search; Enter takes the first", body);
        Self { bubble, list, options: Vec::new(), shown: Vec::new() }
    }

    pub(crate) fn open(
        &mut self,
        ui: &mut UserInterface,
        under: Widget,
        options: Vec<(String, String, T)>,
    ) {
        self.options = options;
        self.search("", ui);
        self.bubble.open(ui, under);
    }

    /// What was picked, if the message picks anything.
    pub(crate) fn handle(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<T> {
        if let Some(words) = typed(message, self.bubble.entry) {
            self.search(words, ui);
        }
        let entered = self.bubble.entered(message, ui);
        if let Some(words) = &entered {
            self.search(words, ui);
        }
        let first = entered.and(self.shown.first()).map(|(_, place)| place);
        let place = *first.or(clicked(message, &self.shown))?;
        self.bubble.close(ui);
        Some(self.options[place].2.clone())
    }

    fn search(&mut self, words: &str, ui: &mut UserInterface) {
        let (words, ctx) = (words.trim().to_lowercase(), &mut ui.build_ctx());
        let mut found: Vec<_> = (self.options.iter().enumerate())
            .filter_map(|(place, (name, ..))| Some((name.to_lowercase().find(&words)?, place)))
            .collect();
        found.sort_by_key(|&(at, place)| (at, !self.options[place].0.eq_ignore_ascii_case(&words)));
        let button = |(_, place): (usize, usize)| {
            let (name, help, _) = &self.options[place];
            let name = label(ctx, name, Ink::Plain);
            let help = (!help.is_empty()).then(|| paragraph(ctx, help, Ink::Faint));
            let lines = stack(ctx, [name].into_iter().chain(help));
            (item(ctx, lines, false), place)
        };
        self.shown = found.into_iter().map(button).collect();
        fill(ui, self.list, self.shown.iter().map(|(button, _)| *button).collect());
    }
}
