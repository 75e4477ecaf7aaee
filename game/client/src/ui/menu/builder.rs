//! The immediate-mode builder for a screen. Each selectable widget is registered as it is filled
//! in, so what is shown and what responds to a press can't disagree.

use super::MenuState;
use crate::{
    input::Press,
    state::cycle_index,
    ui::{
        Command, UiAssets, UiContext, screens::dialogues::entry::Keystroke, widgets::widget::Widget,
    },
};
use gv_storage::settings::{BindingSlot, Control};
use std::ops::Range;

/// The footer's row comes after any list, however long.
const FOOTER_ROW: usize = usize::MAX;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// The target can take the focus, which may show details, but choosing it does nothing.
    FocusOnly,
    Command(Command),
    /// Moves an entry of a list by a command. The focus follows it to this page, so many rows down.
    Reorder {
        command: Command,
        page: usize,
        rows: isize,
    },
    /// Takes the card, or banishes it.
    Card(usize),
    ToggleBanishing,
    Tab(usize),
    Page(usize),
    /// Sets the selector with the first index to the second. Its value is local to the screen.
    Selector(usize, usize),
    AwaitBinding(Control, BindingSlot),
    Keystroke(Keystroke),
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// A target's row and column in the grid that keyboard and pad navigation use.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct GridCell {
    /// Panes lie side by side. Up and Down stay within one, and Left and Right cross at its edges.
    pub(super) pane: usize,
    pub(super) row: usize,
    pub(super) column: usize,
}

pub(crate) struct Target<'a> {
    /// The widget's child `focus` is shown while the target has the focus.
    pub(crate) widget: Widget<'a>,
    pub(crate) cell: GridCell,
    pub(crate) action: Action,
    /// A selector, which has its own row, performs this on Left and `action` on Right.
    pub(crate) back: Option<Action>,
    pub(crate) shortcut: Option<Press>,
}

pub(crate) struct MenuBuilder<'a> {
    pub(crate) root: Widget<'a>,
    pub(crate) assets: &'a UiAssets,
    pub(crate) ctx: &'a UiContext<'a>,
    pub(crate) state: &'a MenuState,
    pub(crate) targets: Vec<Target<'a>>,
    pub(super) clickable: Vec<(Widget<'a>, Action)>,
    /// The initial focus, if it isn't the first target.
    pub(crate) first: Option<GridCell>,
    next: GridCell,
}

impl<'a> MenuBuilder<'a> {
    pub(crate) fn new(
        root: Widget<'a>,
        assets: &'a UiAssets,
        ctx: &'a UiContext<'a>,
        state: &'a MenuState,
    ) -> Self {
        let (targets, clickable, first, next) = Default::default();
        Self { root, assets, ctx, state, targets, clickable, first, next }
    }

    pub(crate) fn end_row(&mut self) {
        if self.next.column > 0 {
            self.next = GridCell { row: self.next.row + 1, column: 0, ..self.next };
        }
    }

    /// Adds further targets to a new pane, on the right of the last.
    pub(crate) fn end_pane(&mut self) {
        self.next = GridCell { pane: self.next.pane + 1, row: 0, column: 0 };
    }

    /// Whether the next target to be added has the focus.
    pub(crate) fn is_next_in_focus(&self) -> bool {
        self.state.focus == Some(self.next)
    }

    pub(crate) fn start_at_next(&mut self) {
        self.first.get_or_insert(self.next);
    }

    pub(crate) fn add(&mut self, widget: Widget<'a>, action: impl Into<Action>) -> &mut Target<'a> {
        let (cell, at) = (self.next, self.targets.len());
        self.next.column += 1;
        self.targets.push(Target {
            widget,
            cell,
            action: action.into(),
            back: None,
            shortcut: None,
        });
        &mut self.targets[at]
    }

    /// Registers a clickable widget that never takes the focus, since keys reach it another way.
    pub(crate) fn add_for_mouse(&mut self, widget: Widget<'a>, action: impl Into<Action>) {
        self.clickable.push((widget, action.into()));
    }

    /// Registers the button with this name if there is a command, and hides it otherwise.
    pub(crate) fn button(&mut self, name: &str, command: Option<Command>) -> Widget<'a> {
        let widget = self.root.child(name).show(command.is_some());
        if let Some(command) = command {
            self.add(widget, command);
        }
        widget
    }

    /// Like [`button`](Self::button), for one that a mod's older layout may lack. It must then not take
    /// the focus.
    pub(crate) fn optional_button(&mut self, name: &str, command: Option<Command>) -> Widget<'a> {
        self.root.find(name).map_or(self.root.optional(name), |_| self.button(name, command))
    }

    pub(crate) fn column(&mut self, buttons: impl IntoIterator<Item = (&'a str, Option<Command>)>) {
        for (name, command) in buttons {
            self.button(name, command);
            self.end_row();
        }
    }

    /// Adds a row that reads `label ‹ value ›`. `on_step` gets `true` for a step forward.
    pub(crate) fn selector<A: Into<Action>>(
        &mut self,
        widget: Widget<'a>,
        label: String,
        value: String,
        on_step: impl Fn(bool) -> A,
    ) {
        widget.child("label").set_text(label);
        widget.child("value").set_text(value);
        self.add(widget, on_step(true)).back = Some(on_step(false).into());
        self.end_row();
    }

    /// Adds a row of tabs from their message ids, and returns the index of the open tab.
    pub(crate) fn tabs(&mut self, ids: &[&str]) -> usize {
        let (open, text) = (self.state.tab, &self.assets.text);
        self.root.child("tabs").list(ids.iter().enumerate(), |tab, (nth, id)| {
            tab.child("label").set_text(text.get(id));
            tab.child("open").show(nth == open);
            self.add(tab, Action::Tab(nth));
        });
        self.end_row();
        open
    }

    /// Shows under each tab's name how many of its entries the player has, and how many there are.
    pub(crate) fn count_tabs(&self, counts: impl IntoIterator<Item = (usize, usize)>) {
        for (tab, (have, all)) in self.root.child("tabs").items().zip(counts) {
            tab.optional("tally").set_text(self.assets.fraction(have, all));
        }
    }

    /// Returns the range of a list's entries that is on the open page, at `capacity` entries a
    /// page.
    pub(crate) fn page_range(&self, entries: usize, capacity: usize) -> Range<usize> {
        let start = self.state.page.min(entries.saturating_sub(1) / capacity.max(1)) * capacity;
        start..entries.min(start + capacity)
    }

    /// Fills a list of rows of cells with the open page of the entries, and returns a page's capacity.
    pub(crate) fn grid<T>(
        &mut self,
        grid: Widget<'a>,
        entries: &[T],
        mut fill: impl FnMut(&mut Self, Widget<'a>, &T),
    ) -> usize {
        let columns = grid.columns();
        let capacity = (columns * grid.items().count()).max(1);
        grid.list(
            entries[self.page_range(entries.len(), capacity)].chunks(columns),
            |row, entries| {
                row.list(entries, |cell, entry| fill(self, cell, entry));
                self.end_row();
            },
        );
        capacity
    }

    /// Adds the footer: the back button, the key hints and the list's page buttons.
    pub(crate) fn footer(&mut self, entries: usize, capacity: usize) {
        self.footer_at(self.state.page, entries.div_ceil(capacity.max(1)), Action::Page);
    }

    /// Like [`footer`](Self::footer), for a screen that keeps its own page index and page actions.
    pub(crate) fn footer_at(
        &mut self,
        open: usize,
        page_count: usize,
        page_action: impl Fn(usize) -> Action,
    ) {
        let (text, footer) = (&self.assets.text, self.root.child("footer"));
        self.next = GridCell { row: FOOTER_ROW, column: 0, ..self.next };
        self.add(footer.child("back"), Command::Back);
        let device = if self.ctx.is_on_pad { "menu-hint-pad" } else { "menu-hint-keys" };
        footer.child("hint").set_text(text.get(device));
        self.pager(footer.child("leaves"), open, page_count, page_action);
    }

    /// Adds the buttons that turn a list's pages, if it has more than one.
    pub(crate) fn pager(
        &mut self,
        widget: Widget<'a>,
        open: usize,
        page_count: usize,
        page_action: impl Fn(usize) -> Action,
    ) {
        let text = &self.assets.text;
        widget.show_with((page_count > 1).then_some(page_count), |widget, page_count| {
            let open = open.min(page_count - 1);
            let count = [("leaf", (open + 1).into()), ("leaves", page_count.into())];
            widget.child("count").set_text(text.with("menu-leaf", &count));
            for (name, is_forward) in [("previous", false), ("next", true)] {
                let page = page_action(cycle_index(open, page_count, is_forward));
                self.add(widget.child(name), page).shortcut = Some(Press::Scroll(is_forward));
            }
        });
    }
}
