//! Every definition by kind, with a search box.

use crate::widgets::{
    Ink, Widget, clicked, down, fill, item, label, scrolled, stack, text_box, typed,
};
use fyrox::gui::{UserInterface, grid::Row, message::UiMessage, text_box::TextCommitMode};
use gv_forms::{Definition, Workshop};
use gv_rules::content::Kind;

#[derive(Clone, PartialEq)]
enum Target {
    Kind(Kind),
    Definition(Definition),
}

#[derive(PartialEq)]
struct Line {
    text: String,
    ink: Ink,
    is_selected: bool,
    target: Target,
}

pub(super) struct List {
    pub(super) widget: Widget,
    search: Widget,
    words: String,
    stack: Widget,
    /// Outside a search, one kind at a time shows its definitions.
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
        let widget = down(ctx, vec![(Row::auto(), search), (Row::stretch(), body)]);
        let (words, open_kind, lines, buttons) = Default::default();
        Self { widget, search, words, stack, open_kind, lines, buttons }
    }

    /// The definition that was clicked, if any.
    pub(super) fn handle(
        &mut self,
        message: &UiMessage,
        workshop: &Workshop,
        ui: &mut UserInterface,
    ) -> Option<Definition> {
        match (typed(message, self.search), clicked(message, &self.buttons)) {
            (Some(words), _) => self.words = words.trim().to_lowercase().replace(' ', "_"),
            (_, Some(&Target::Kind(kind))) => {
                self.open_kind = Some(kind).filter(|_| self.open_kind != Some(kind))
            }
            (_, Some(Target::Definition(definition))) => return Some(definition.clone()),
            _ => return None,
        }
        self.show(workshop, ui);
        None
    }

    pub(super) fn show(&mut self, workshop: &Workshop, ui: &mut UserInterface) {
        let lines = self.lines(workshop);
        if lines == self.lines {
            return;
        }
        let ctx = &mut ui.build_ctx();
        let button = |line: &Line| {
            let text = label(ctx, &line.text, line.ink);
            (item(ctx, text, line.is_selected), line.target.clone())
        };
        self.buttons = lines.iter().map(button).collect();
        self.lines = lines;
        fill(ui, self.stack, self.buttons.iter().map(|(button, _)| *button).collect());
    }

    fn lines(&self, workshop: &Workshop) -> Vec<Line> {
        let mut found = workshop.definitions();
        found.retain(|it| it.id.contains(&self.words) || it.kind.name.starts_with(&self.words));
        let is_faulty =
            |it: &Definition| workshop.faults().iter().any(|fault| fault.file == it.path);
        let line = |it: &Definition, text, ink| Line {
            text,
            ink: if is_faulty(it) { Ink::Fault } else { ink },
            is_selected: workshop.selected() == Some(it),
            target: Target::Definition(it.clone()),
        };
        let mut lines = Vec::new();
        for group in found.chunk_by(|a, b| a.kind == b.kind) {
            let kind = group[0].kind;
            if kind == Kind::RULES {
                lines.push(line(&group[0], kind.name.into(), Ink::Heading));
                continue;
            }
            let ink = if group.iter().any(is_faulty) { Ink::Fault } else { Ink::Heading };
            let text = format!("{} ({})", kind.name, group.len());
            lines.push(Line { text, ink, is_selected: false, target: Target::Kind(kind) });
            if self.open_kind == Some(kind) || !self.words.is_empty() {
                lines.extend(group.iter().map(|it| line(it, format!("   {}", it.id), Ink::Plain)));
            }
        }
        lines
    }
}
