//! The list of all definitions, grouped by kind, with a search box.

use crate::widgets::{
    TextStyle, Widget, clicked, item, label, scrolled, set_children, stack, text_box, typed,
    vertical_grid,
};
use fyrox::gui::{UserInterface, grid::Row, message::UiMessage, text_box::TextCommitMode};
use gv_forms::{ContentStore, Definition};
use gv_rules::content::Kind;

#[derive(Clone, PartialEq)]
enum Target {
    Kind(Kind),
    Definition(Definition),
}

#[derive(PartialEq)]
struct Line {
    text: String,
    style: TextStyle,
    is_selected: bool,
    target: Target,
}

pub(super) struct List {
    pub(super) widget: Widget,
    search: Widget,
    query: String,
    stack: Widget,
    /// The one kind that is expanded. A search expands them all.
    pub(super) open_kind: Option<Kind>,
    lines: Vec<Line>,
    buttons: Vec<(Widget, Target)>,
}

impl List {
    pub(super) fn new(ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let (search, stack) =
            (text_box(ctx, "", "Search", TextCommitMode::Immediate), stack(ctx, []));
        let body = scrolled(ctx, stack, f32::INFINITY);
        let widget = vertical_grid(ctx, vec![(Row::auto(), search), (Row::stretch(), body)]);
        let (query, open_kind, lines, buttons) = Default::default();
        Self { widget, search, query, stack, open_kind, lines, buttons }
    }

    /// Returns the definition that was clicked, if any.
    pub(super) fn handle(
        &mut self,
        message: &UiMessage,
        store: &ContentStore,
        ui: &mut UserInterface,
    ) -> Option<Definition> {
        match (typed(message, self.search), clicked(message, &self.buttons)) {
            (Some(query), _) => self.query = query.trim().to_lowercase().replace(' ', "_"),
            (_, Some(&Target::Kind(kind))) => {
                self.open_kind = Some(kind).filter(|_| self.open_kind != Some(kind))
            }
            (_, Some(Target::Definition(definition))) => return Some(definition.clone()),
            _ => return None,
        }
        self.show(store, ui);
        None
    }

    pub(super) fn show(&mut self, store: &ContentStore, ui: &mut UserInterface) {
        let lines = self.lines(store);
        if lines == self.lines {
            return;
        }
        let ctx = &mut ui.build_ctx();
        let button = |line: &Line| {
            let text = label(ctx, &line.text, line.style);
            (item(ctx, text, line.is_selected), line.target.clone())
        };
        self.buttons = lines.iter().map(button).collect();
        self.lines = lines;
        set_children(ui, self.stack, self.buttons.iter().map(|(button, _)| *button).collect());
    }

    fn lines(&self, store: &ContentStore) -> Vec<Line> {
        let mut found = store.definitions();
        found.retain(|it| it.id.contains(&self.query) || it.kind.name.starts_with(&self.query));
        let has_error = |it: &Definition| {
            store.diagnostics().iter().any(|diagnostic| diagnostic.file == it.path)
        };
        let line = |it: &Definition, text, style| Line {
            text,
            style: if has_error(it) { TextStyle::Error } else { style },
            is_selected: store.selected() == Some(it),
            target: Target::Definition(it.clone()),
        };
        let mut lines = Vec::new();
        for group in found.chunk_by(|a, b| a.kind == b.kind) {
            let kind = group[0].kind;
            if kind == Kind::RULES {
                lines.push(line(&group[0], kind.name.into(), TextStyle::Heading));
                continue;
            }
            let style =
                if group.iter().any(has_error) { TextStyle::Error } else { TextStyle::Heading };
            let text = format!("{} ({})", kind.name, group.len());
            lines.push(Line { text, style, is_selected: false, target: Target::Kind(kind) });
            if self.open_kind == Some(kind) || !self.query.is_empty() {
                lines.extend(
                    group.iter().map(|it| line(it, format!("   {}", it.id), TextStyle::Plain)),
                );
            }
        }
        lines
    }
}
