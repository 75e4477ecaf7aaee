//! Moving among a screen's buttons and cards, by keys, pad or mouse.

use super::{Command, Screen, widget::Widget};
use crate::{audio::Cue, game::Setting, input::Press};
use gv_rules::run::{Choice, Run};

#[derive(Clone, Copy)]
pub(super) enum Action {
    Command(Command),
    /// Takes the card, or banishes it.
    Card(usize),
    ToggleBanishing,
    Cycle(Setting),
}

pub(super) struct Target<'a> {
    /// Its child `focus` shows while it has the focus.
    pub(super) widget: Widget<'a>,
    pub(super) row: u8,
    pub(super) action: Action,
    pub(super) shortcut: Option<Press>,
}

#[derive(Default)]
pub(super) struct Menu {
    screen: Option<Screen>,
    focus: usize,
    /// Whether the next card chosen is banished, and not taken.
    pub(super) is_banishing: bool,
}

impl Menu {
    /// A new screen starts at its first target; cards start at a golden one, if there is one.
    pub(super) fn keep_up(&mut self, screen: Screen, run: &Run) {
        if self.screen != Some(screen) {
            let cards = run.offer().filter(|_| screen == Screen::Cards).map(|offer| &offer.cards);
            let golden =
                cards.and_then(|cards| cards.iter().position(|card| card.is_golden(run.content())));
            *self = Self { screen: Some(screen), focus: golden.unwrap_or(0), is_banishing: false };
        }
    }

    pub(super) fn show_focus(&self, targets: &[Target]) {
        for (index, target) in targets.iter().enumerate() {
            target.widget.child("focus").show(index == self.focus);
        }
    }

    pub(super) fn answer(
        &mut self,
        press: Press,
        targets: &[Target],
        run: &Run,
    ) -> (Option<Command>, Option<Cue>) {
        let Some(row) = targets.get(self.focus).map(|target| target.row) else {
            return (None, None);
        };
        if let Target { action: Action::Cycle(setting), widget, .. } = targets[self.focus] {
            let is_back = matches!(press, Press::Click(pixel) if widget.child("back").covers(pixel))
                || press == Press::Left;
            if is_back || press == Press::Right {
                return (Some(Command::Cycle(setting, !is_back)), Some(Cue::MenuMove));
            }
        }
        let find = |wanted: &dyn Fn(&Target) -> bool| targets.iter().position(wanted);
        let in_row = |index: Option<usize>| {
            index.filter(|&index| targets.get(index).is_some_and(|it| it.row == row))
        };
        let (reached, is_chosen) = match press {
            Press::Left => (in_row(self.focus.checked_sub(1)), false),
            Press::Right => (in_row(Some(self.focus + 1)), false),
            Press::Up if row == 0 => (targets.len().checked_sub(1), false),
            Press::Up => (find(&|target| target.row + 1 == row), false),
            Press::Down => (find(&|target| target.row == row + 1), false),
            Press::Point(pixel) => (find(&|target| target.widget.covers(pixel)), false),
            Press::Click(pixel) => (find(&|target| target.widget.covers(pixel)), true),
            Press::Accept => (Some(self.focus), true),
            Press::Back => {
                return (None, std::mem::take(&mut self.is_banishing).then_some(Cue::MenuBack));
            }
            shortcut => (find(&|target| target.shortcut == Some(shortcut)), true),
        };
        let Some(reached) = reached else { return (None, None) };
        let has_moved = std::mem::replace(&mut self.focus, reached) != reached;
        if is_chosen {
            self.act(targets[reached].action, run)
        } else {
            (None, has_moved.then_some(Cue::MenuMove))
        }
    }

    fn act(&mut self, action: Action, run: &Run) -> (Option<Command>, Option<Cue>) {
        let command = match action {
            Action::ToggleBanishing => {
                (self.is_banishing, self.focus) = (!self.is_banishing, 0);
                return (None, Some(Cue::MenuMove));
            }
            Action::Cycle(setting) => {
                return (Some(Command::Cycle(setting, true)), Some(Cue::MenuMove));
            }
            Action::Card(index) if self.is_banishing => Command::Choose(Choice::Banish(index)),
            Action::Card(index) => Command::Choose(Choice::Pick(index)),
            Action::Command(command) => command,
        };
        if matches!(command, Command::Choose(choice) if !run.allows(choice)) {
            return (None, Some(Cue::MenuBack));
        }
        // Whatever comes next starts afresh, even if it is the same screen.
        self.screen = None;
        (Some(command), Some(Cue::MenuAccept))
    }
}
