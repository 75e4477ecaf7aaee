//! A screen while it is being filled in. Each part that can be chosen is noted as it is filled, so
//! what is seen and what answers a press can't disagree.

use super::Place;
use crate::{
    input::Press,
    state::turned,
    ui::{Command, Kit, Situation, screens::dialogues::entry::Stroke, widgets::widget::Widget},
};
use gv_storage::settings::{Control, Socket};
use std::ops::Range;

/// Below any list, however long.
const FOOTER_ROW: usize = usize::MAX;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// Can have the focus, which shows more about it.
    Look,
    Command(Command),
    /// Takes the card, or banishes it.
    Card(usize),
    ToggleBanishing,
    Tab(usize),
    Leaf(usize),
    /// Sets one of the screen's own dials.
    Dial(usize, usize),
    Await(Control, Socket),
    Stroke(Stroke),
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// Rows and columns order the targets for keys and pads.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spot {
    pub(super) row: usize,
    pub(super) column: usize,
}

pub(crate) struct Target<'a> {
    /// Its child `focus` shows while it has the focus.
    pub(crate) widget: Widget<'a>,
    pub(crate) spot: Spot,
    pub(crate) action: Action,
    /// A dial, which has its row to itself, does this on left and its `action` on right.
    pub(crate) back: Option<Action>,
    pub(crate) shortcut: Option<Press>,
}

pub(crate) struct Page<'a> {
    pub(crate) root: Widget<'a>,
    pub(crate) kit: &'a Kit,
    pub(crate) situation: &'a Situation<'a>,
    pub(crate) place: &'a Place,
    pub(crate) targets: Vec<Target<'a>>,
    pub(super) clickable: Vec<(Widget<'a>, Action)>,
    /// Where the focus starts, if not at the first target.
    pub(crate) first: Option<Spot>,
    next: Spot,
}

impl<'a> Page<'a> {
    pub(crate) fn new(
        root: Widget<'a>,
        kit: &'a Kit,
        situation: &'a Situation<'a>,
        place: &'a Place,
    ) -> Self {
        let (targets, clickable, first, next) = Default::default();
        Self { root, kit, situation, place, targets, clickable, first, next }
    }

    pub(crate) fn end_row(&mut self) {
        if self.next.column > 0 {
            self.next = Spot { row: self.next.row + 1, column: 0 };
        }
    }

    /// Whether the next target to be added has the focus.
    pub(crate) fn is_next_in_focus(&self) -> bool {
        self.place.focus == Some(self.next)
    }

    pub(crate) fn start_at_next(&mut self) {
        self.first.get_or_insert(self.next);
    }

    pub(crate) fn add(&mut self, widget: Widget<'a>, action: impl Into<Action>) -> &mut Target<'a> {
        let (spot, at) = (self.next, self.targets.len());
        self.next.column += 1;
        self.targets.push(Target {
            widget,
            spot,
            action: action.into(),
            back: None,
            shortcut: None,
        });
        &mut self.targets[at]
    }

    /// A part that keys reach some other way, and that never has the focus.
    pub(crate) fn add_for_mouse(&mut self, widget: Widget<'a>, action: impl Into<Action>) {
        self.clickable.push((widget, action.into()));
    }

    /// The button of this name, shown only if it has something to do.
    pub(crate) fn button(&mut self, name: &str, command: Option<Command>) -> Widget<'a> {
        let widget = self.root.child(name).show(command.is_some());
        if let Some(command) = command {
            self.add(widget, command);
        }
        widget
    }

    pub(crate) fn column(&mut self, buttons: impl IntoIterator<Item = (&'a str, Option<Command>)>) {
        for (name, command) in buttons {
            self.button(name, command);
            self.end_row();
        }
    }

    /// A row that reads `label ‹ value ›`. `turn` is told whether it is turned forward.
    pub(crate) fn dial<A: Into<Action>>(
        &mut self,
        widget: Widget<'a>,
        label: String,
        value: String,
        turn: impl Fn(bool) -> A,
    ) {
        widget.child("label").set_text(label);
        widget.child("value").set_text(value);
        self.add(widget, turn(true)).back = Some(turn(false).into());
        self.end_row();
    }

    /// Takes the ids of their messages, and returns the one that is open.
    pub(crate) fn tabs(&mut self, ids: &[&str]) -> usize {
        let (open, text) = (self.place.tab, &self.kit.text);
        self.root.child("tabs").list(ids.iter().enumerate(), |tab, (nth, id)| {
            tab.child("label").set_text(text.get(id));
            tab.child("open").show(nth == open);
            self.add(tab, Action::Tab(nth));
        });
        self.end_row();
        open
    }

    /// Which of so many entries are on the leaf that is open, when each leaf has `room` for some.
    pub(crate) fn leaf(&self, entries: usize, room: usize) -> Range<usize> {
        let start = self.place.leaf.min(entries.saturating_sub(1) / room.max(1)) * room;
        start..entries.min(start + room)
    }

    /// Back, the keys' meanings, and the way to the other leaves of a list.
    pub(crate) fn footer(&mut self, entries: usize, room: usize) {
        self.footer_at(self.place.leaf, entries.div_ceil(room.max(1)), Action::Leaf);
    }

    /// Like [`footer`](Self::footer), where the screen says which leaf is open, and what opens one.
    pub(crate) fn footer_at(
        &mut self,
        open: usize,
        leaves: usize,
        turn_to: impl Fn(usize) -> Action,
    ) {
        let (text, footer) = (&self.kit.text, self.root.child("footer"));
        self.next = Spot { row: FOOTER_ROW, column: 0 };
        self.add(footer.child("back"), Command::Back);
        let device = if self.situation.is_on_pad { "menu-hint-pad" } else { "menu-hint-keys" };
        footer.child("hint").set_text(text.get(device));
        footer.child("leaves").show_with((leaves > 1).then_some(leaves), |widget, leaves| {
            let open = open.min(leaves - 1);
            let count = [("leaf", (open + 1).into()), ("leaves", leaves.into())];
            widget.child("count").set_text(text.with("menu-leaf", &count));
            for (name, is_forward) in [("previous", false), ("next", true)] {
                let leaf = turn_to(turned(open, leaves, is_forward));
                self.add(widget.child(name), leaf).shortcut = Some(Press::Turn(is_forward));
            }
        });
    }
}
