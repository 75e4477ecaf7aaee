//! Moving among a screen's targets, by keys, pad or mouse.

pub(super) mod page;

use super::{
    Command,
    screens::dialogues::entry::{Entry, Stroke},
};
use crate::{audio::Cue, input::Press, state::turned};
use gv_rules::run::{Choice, Run};
use gv_storage::settings::{Control, Displaced, Socket, Source};
use page::{Action, Page, Spot, Target};

/// What a press asks for, and the sound that answers it.
pub(crate) type Answer = (Option<Command>, Option<Cue>);

/// Where the player is on one screen.
#[derive(Clone, Default)]
pub(crate) struct Place {
    pub(super) focus: Option<Spot>,
    pub(super) tab: usize,
    pub(super) leaf: usize,
    pub(super) dials: [usize; 3],
    /// Whether the next card chosen is banished, and not taken.
    pub(super) is_banishing: bool,
    /// The binding that the next key or button will be given.
    pub(super) awaited: Option<(Control, Socket)>,
    /// The source that was bound last, and the controls that lost it, until the next choice.
    pub(super) clash: Option<(Source, Vec<Displaced>)>,
    pub(super) entry: Entry,
}

/// The target in a row that is nearest to a column.
fn nearest(targets: &[Target], spot: Spot) -> Option<usize> {
    let distance = |it: Spot| (it.row.abs_diff(spot.row), it.column.abs_diff(spot.column));
    (0..targets.len()).min_by_key(|&at| distance(targets[at].spot))
}

impl Place {
    /// Puts the focus on a target that exists, and returns that.
    pub(super) fn settle(&mut self, targets: &[Target], first: Option<Spot>) -> Option<usize> {
        let at = nearest(targets, self.focus.or(first).unwrap_or_default())?;
        self.focus = Some(targets[at].spot);
        Some(at)
    }

    pub(super) fn answer(&mut self, press: Press, at: usize, page: &Page) -> Answer {
        let (targets, run) = (&page.targets, page.situation.run);
        if let Press::Click(pixel) = press
            && let Some((_, action)) = page.clickable.iter().find(|(it, _)| it.covers(pixel))
        {
            return self.act(action.clone(), run);
        }
        let find = |wanted: &dyn Fn(&Target) -> bool| targets.iter().position(wanted);
        let (reached, is_chosen) = match press {
            Press::Source(source) => return self.bind(source, page),
            Press::Click(pixel) if self.awaited.is_some() && targets[at].widget.covers(pixel) => {
                return self.bind(Source::LEFT_CLICK, page);
            }
            Press::Click(_) | Press::Back if self.awaited.take().is_some() => {
                return (None, Some(Cue::MenuBack));
            }
            _ if self.awaited.is_some() => (None, false),
            Press::Type(letter) => return self.act(Action::Stroke(Stroke::Letter(letter)), run),
            Press::Erase => {
                let action = match targets[at].action {
                    // Without its main bindings, pausing would leave no way back to this menu.
                    Action::Await(Control::Pause, Socket::Key | Socket::Button) => Action::Look,
                    Action::Await(control, socket) => Command::Unbind(control, socket).into(),
                    _ => Action::Stroke(Stroke::Erase),
                };
                return self.act(action, run);
            }
            Press::Preedit(letter) => {
                self.entry.compose(letter);
                return (None, None);
            }
            Press::Left | Press::Right if targets[at].back.is_some() => (Some(at), true),
            Press::Left | Press::Right | Press::Up | Press::Down => {
                (Some(self.step(press, targets[at].spot, targets).unwrap_or(at)), false)
            }
            Press::Point(pixel) => (find(&|target| target.widget.covers(pixel)), false),
            Press::Click(pixel) => (find(&|target| target.widget.covers(pixel)), true),
            Press::Accept => (Some(at), true),
            shortcut => (find(&|target| target.shortcut == Some(shortcut)), true),
        };
        let Some(target) = reached.map(|reached| &targets[reached]) else { return (None, None) };
        self.focus = Some(target.spot);
        let is_back = |_: &&Action| match press {
            Press::Click(pixel) => target.widget.find("less").is_some_and(|it| it.covers(pixel)),
            press => press == Press::Left,
        };
        let opens_tab =
            matches!((press, &target.action), (Press::Left | Press::Right, Action::Tab(_)));
        if is_chosen || opens_tab {
            self.act(target.back.as_ref().filter(is_back).unwrap_or(&target.action).clone(), run)
        } else {
            (None, (reached != Some(at)).then_some(Cue::MenuMove))
        }
    }

    fn step(&self, press: Press, from: Spot, targets: &[Target]) -> Option<usize> {
        let mut rows: Vec<_> = targets.iter().map(|target| target.spot.row).collect();
        rows.dedup();
        let row = match press {
            Press::Left => {
                return nearest(targets, Spot { column: from.column.checked_sub(1)?, ..from });
            }
            Press::Right => return nearest(targets, Spot { column: from.column + 1, ..from }),
            _ => rows.iter().position(|row| *row == from.row)?,
        };
        let row = rows[turned(row, rows.len(), press == Press::Down)];
        let is_tab = |spot: Spot| {
            targets.iter().any(|it| it.spot.row == spot.row && matches!(it.action, Action::Tab(_)))
        };
        let to = Spot { row, column: if is_tab(from) { 0 } else { from.column } };
        nearest(targets, if is_tab(to) { Spot { column: self.tab, ..to } } else { to })
    }

    /// The other kind of device cancels, and so does Esc unless it is wanted for pausing.
    fn bind(&mut self, source: Source, page: &Page) -> Answer {
        let fits = |&(control, socket): &(Control, Socket)| {
            control.takes(socket, source) && (!source.is_escape() || control == Control::Pause)
        };
        match self.awaited.take().filter(fits) {
            Some((control, socket)) => {
                let mut bindings = page.situation.desk.settings.controls.clone();
                let displaced = bindings.bind(control, socket, source);
                self.clash = (!displaced.is_empty()).then_some((source, displaced));
                (Some(Command::Bind(control, socket, source)), Some(Cue::MenuAccept))
            }
            None => (None, Some(Cue::MenuBack)),
        }
    }

    fn act(&mut self, action: Action, run: &Run) -> Answer {
        self.clash = None;
        match action {
            Action::Look => return (None, None),
            Action::Card(index) => {
                let choice = if self.is_banishing { Choice::Banish } else { Choice::Pick };
                return self.act(Command::Choose(choice(index)).into(), run);
            }
            Action::Command(Command::Choose(choice)) if !run.allows(choice) => {
                return (None, Some(Cue::MenuBack));
            }
            Action::Command(command) => {
                if let Command::Choose(_) = command {
                    // The next cards start afresh.
                    *self = Self::default();
                }
                let cue = command.cue();
                return (Some(command), Some(cue));
            }
            Action::Stroke(stroke) => return (None, self.entry.strike(stroke).then_some(Cue::Key)),
            Action::ToggleBanishing => (self.is_banishing, self.focus) = (!self.is_banishing, None),
            Action::Tab(tab) => (self.tab, self.leaf, self.dials) = (tab, 0, Default::default()),
            Action::Leaf(leaf) => self.leaf = leaf,
            Action::Dial(dial, value) => self.dials[dial] = value,
            Action::Await(control, socket) => self.awaited = Some((control, socket)),
        }
        (None, Some(Cue::MenuMove))
    }
}
