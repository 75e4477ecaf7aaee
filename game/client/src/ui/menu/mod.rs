//! Focus navigation and activation of a screen's targets, by keyboard, pad or mouse.

pub(super) mod builder;

use super::{
    Command,
    screens::dialogues::entry::{Keystroke, TextEntry},
};
use crate::{audio::Cue, input::Press, state::cycle_index};
use builder::{Action, GridCell, MenuBuilder, Target};
use gv_rules::run::{Choice, Run};
use gv_storage::settings::{BindingSlot, Control, Displaced, InputSource};

/// The command that a press results in, and the sound to play for it.
pub(crate) type Response = (Option<Command>, Option<Cue>);

/// The state that one screen keeps between frames, such as its focus and open tab.
#[derive(Clone, Default)]
pub(crate) struct MenuState {
    pub(super) focus: Option<GridCell>,
    pub(super) tab: usize,
    pub(super) page: usize,
    pub(super) selectors: [usize; 5],
    /// Whether the next card chosen is banished instead of taken.
    pub(super) is_banishing: bool,
    /// The binding slot that the next key or button will be assigned to.
    pub(super) awaited_binding: Option<(Control, BindingSlot)>,
    /// The source that was last bound and the controls that lost it, shown until the next action.
    pub(super) conflict: Option<(InputSource, Vec<Displaced>)>,
    pub(super) entry: TextEntry,
}

/// Returns the index of the target nearest to `cell`, by pane, then by row and then by column.
fn nearest(targets: &[Target], cell: GridCell) -> Option<usize> {
    let distance = |it: GridCell| {
        (it.pane.abs_diff(cell.pane), it.row.abs_diff(cell.row), it.column.abs_diff(cell.column))
    };
    (0..targets.len()).min_by_key(|&at| distance(targets[at].cell))
}

impl MenuState {
    /// Moves the focus to the nearest target that exists, and returns that target's index.
    pub(super) fn resolve_focus(
        &mut self,
        targets: &[Target],
        first: Option<GridCell>,
    ) -> Option<usize> {
        let at = nearest(targets, self.focus.or(first).unwrap_or_default())?;
        self.focus = Some(targets[at].cell);
        Some(at)
    }

    pub(super) fn handle_press(&mut self, press: Press, at: usize, menu: &MenuBuilder) -> Response {
        let (targets, run) = (&menu.targets, menu.ctx.run);
        if let Press::Click(pixel) = press
            && let Some((_, action)) = menu.clickable.iter().find(|(it, _)| it.contains(pixel))
        {
            return self.perform(action.clone(), run);
        }
        let find = |wanted: &dyn Fn(&Target) -> bool| targets.iter().position(wanted);
        let (reached, is_chosen) = match press {
            Press::InputSource(source) => return self.bind(source, menu),
            Press::Click(pixel)
                if self.awaited_binding.is_some() && targets[at].widget.contains(pixel) =>
            {
                return self.bind(InputSource::LEFT_CLICK, menu);
            }
            Press::Click(_) | Press::Back if self.awaited_binding.take().is_some() => {
                return (None, Some(Cue::MenuBack));
            }
            _ if self.awaited_binding.is_some() => (None, false),
            Press::Type(letter) => {
                return self.perform(Action::Keystroke(Keystroke::Letter(letter)), run);
            }
            Press::Erase => {
                let action = match targets[at].action {
                    // Pause keeps its main bindings, since without them there would be no way back
                    // to this menu.
                    Action::AwaitBinding(
                        Control::Pause,
                        BindingSlot::Key | BindingSlot::Button,
                    ) => Action::FocusOnly,
                    Action::AwaitBinding(control, slot) => Command::Unbind(control, slot).into(),
                    _ => Action::Keystroke(Keystroke::Erase),
                };
                return self.perform(action, run);
            }
            Press::Preedit(letter) => {
                self.entry.compose(letter);
                return (None, None);
            }
            Press::Left | Press::Right if targets[at].back.is_some() => (Some(at), true),
            Press::Left | Press::Right | Press::Up | Press::Down => {
                (Some(self.step(press, targets[at].cell, targets).unwrap_or(at)), false)
            }
            Press::Point(pixel) => (find(&|target| target.widget.contains(pixel)), false),
            Press::Click(pixel) => (find(&|target| target.widget.contains(pixel)), true),
            Press::Accept => (Some(at), true),
            shortcut => (find(&|target| target.shortcut == Some(shortcut)), true),
        };
        let Some(target) = reached.map(|reached| &targets[reached]) else { return (None, None) };
        self.focus = Some(target.cell);
        let is_back = |_: &&Action| match press {
            Press::Click(pixel) => target.widget.find("less").is_some_and(|it| it.contains(pixel)),
            press => press == Press::Left,
        };
        let opens_tab =
            matches!((press, &target.action), (Press::Left | Press::Right, Action::Tab(_)));
        if is_chosen || opens_tab {
            self.perform(
                target.back.as_ref().filter(is_back).unwrap_or(&target.action).clone(),
                run,
            )
        } else {
            (None, (reached != Some(at)).then_some(Cue::MenuMove))
        }
    }

    fn step(&self, press: Press, from: GridCell, targets: &[Target]) -> Option<usize> {
        let cells = || targets.iter().map(|target| target.cell);
        let has_tabs = |cell: GridCell| {
            let is_in_row = |it: &&Target| (it.cell.pane, it.cell.row) == (cell.pane, cell.row);
            targets.iter().filter(is_in_row).any(|it| matches!(it.action, Action::Tab(_)))
        };
        let to = match press {
            Press::Left if from.column > 0 => {
                return nearest(targets, GridCell { column: from.column - 1, ..from });
            }
            Press::Left => GridCell { pane: from.pane.checked_sub(1)?, ..from },
            Press::Right => {
                let beside = nearest(targets, GridCell { column: from.column + 1, ..from })?;
                if targets[beside].cell != from || cells().all(|it| it.pane <= from.pane) {
                    return Some(beside);
                }
                GridCell { pane: from.pane + 1, column: 0, ..from }
            }
            _ => {
                let mut rows =
                    Vec::from_iter(cells().filter(|it| it.pane == from.pane).map(|it| it.row));
                rows.dedup();
                let at = rows.iter().position(|row| *row == from.row)?;
                let row = rows[cycle_index(at, rows.len(), press == Press::Down)];
                GridCell { row, column: if has_tabs(from) { 0 } else { from.column }, ..from }
            }
        };
        let to = targets[nearest(targets, to)?].cell;
        nearest(targets, if has_tabs(to) { GridCell { column: self.tab, ..to } } else { to })
    }

    /// Assigns the awaited binding. The wrong kind of device cancels, and so does Esc unless Pause
    /// is being bound.
    fn bind(&mut self, source: InputSource, menu: &MenuBuilder) -> Response {
        let fits = |&(control, slot): &(Control, BindingSlot)| {
            control.accepts(slot, source) && (!source.is_escape() || control == Control::Pause)
        };
        match self.awaited_binding.take().filter(fits) {
            Some((control, slot)) => {
                let mut bindings = menu.ctx.user.settings.controls.clone();
                let displaced = bindings.bind(control, slot, source);
                self.conflict = (!displaced.is_empty()).then_some((source, displaced));
                (Some(Command::Bind(control, slot, source)), Some(Cue::MenuAccept))
            }
            None => (None, Some(Cue::MenuBack)),
        }
    }

    fn perform(&mut self, action: Action, run: &Run) -> Response {
        self.conflict = None;
        match action {
            Action::FocusOnly => return (None, None),
            Action::Card(index) => {
                let choice = if self.is_banishing { Choice::Banish } else { Choice::Pick };
                return self.perform(Command::Choose(choice(index)).into(), run);
            }
            Action::Command(Command::Choose(choice)) if !run.allows(choice) => {
                let cue = if choice == Choice::Interact { Cue::SiteRefused } else { Cue::MenuBack };
                return (None, Some(cue));
            }
            Action::Command(command) => {
                if matches!(command, Command::Choose(choice) if !matches!(choice, Choice::Ask(_))) {
                    // The next offer starts with a fresh state. A talk goes on where it was.
                    *self = Self::default();
                }
                let cue = command.cue();
                return (Some(command), Some(cue));
            }
            Action::Reorder { command, page, rows } => {
                self.focus.iter_mut().for_each(|it| it.row = it.row.saturating_add_signed(rows));
                self.page = page;
                return (Some(command), Some(Cue::MenuMove));
            }
            Action::Keystroke(keystroke) => {
                return (None, self.entry.apply(keystroke).then_some(Cue::Key));
            }
            Action::ToggleBanishing => (self.is_banishing, self.focus) = (!self.is_banishing, None),
            Action::Tab(tab) => {
                (self.tab, self.page, self.selectors) = (tab, 0, Default::default())
            }
            Action::Page(page) => self.page = page,
            Action::Selector(selector, value) => self.selectors[selector] = value,
            Action::AwaitBinding(control, slot) => self.awaited_binding = Some((control, slot)),
        }
        (None, Some(Cue::MenuMove))
    }
}
