//! The list of all definitions, grouped by kind, with a search box.

use crate::widgets::{
    TextStyle, Widget, clicked, item, label, scrolled, set_children, stack, text_box, typed,
    vertical_grid,
};
use fyrox::gui::{
    UserInterface, grid::Row, message::UiMessage, text::TextMessage, text_box::TextCommitMode,
};
use gv_forms::{ContentStore, Definition, Origin};
use gv_rules::content::Kind;

#[derive(Clone, PartialEq)]
enum Target {
    /// The heading of all that the open mod adds or changes.
    Mod,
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
    shows_mod: bool,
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
        Self { widget, search, query, stack, open_kind, shows_mod: true, lines, buttons }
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
            (_, Some(Target::Mod)) => self.shows_mod = !self.shows_mod,
            (_, Some(&Target::Kind(kind))) => {
                self.open_kind = Some(kind).filter(|_| self.open_kind != Some(kind))
            }
            (_, Some(Target::Definition(definition))) => return Some(definition.clone()),
            _ => return None,
        }
        self.show(store, ui);
        None
    }

    pub(super) fn clear_search(&mut self, ui: &UserInterface) {
        self.query.clear();
        ui.send(self.search, TextMessage::Text(String::new()));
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
        let has_error = |it: &Definition| store.has_fault(it);
        let line = |it: &Definition, text, style| Line {
            text,
            style: if has_error(it) { TextStyle::Error } else { style },
            is_selected: store.selected() == Some(it),
            target: Target::Definition(it.clone()),
        };
        let mut lines = Vec::new();
        let in_mod = Vec::from_iter(found.iter().filter_map(|it| Some((it, mark(it, store)?))));
        if !in_mod.is_empty() {
            let (text, style) = (format!("this mod ({})", in_mod.len()), TextStyle::Heading);
            lines.push(Line { text, style, is_selected: false, target: Target::Mod });
        }
        let marked = |it: &Definition| {
            let (sign, style) = mark(it, store).unwrap_or((" ", TextStyle::Plain));
            line(it, format!(" {sign} {}", it.id), style)
        };
        lines.extend(in_mod.iter().filter(|_| self.shows_mod).map(|(it, _)| marked(it)));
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
                lines.extend(group.iter().map(marked));
            }
        }
        lines
    }
}

/// Returns the sign and the colour of a definition that the open mod adds or changes.
fn mark(definition: &Definition, store: &ContentStore) -> Option<(&'static str, TextStyle)> {
    store.project().open_mod.as_ref()?;
    match store.origin(definition) {
        Origin::Beneath => None,
        Origin::Patched | Origin::Replaced => Some(("*", TextStyle::Changed)),
        Origin::Own => Some(("+", TextStyle::Added)),
    }
}
