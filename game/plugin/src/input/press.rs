//! What a key, a button or a click means to whatever is on screen.

use super::{
    Bindings, Control,
    source::{Key, PadButton, Source},
};
use fyrox::keyboard::KeyCode;
use gilrs::Button;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Press {
    Left,
    Right,
    Up,
    Down,
    Accept,
    Back,
    /// A control that is none of those above.
    Control(Control),
    /// The pointer moved to, or clicked at, a place in pixels.
    Point(Vec2),
    Click(Vec2),
    /// The mouse's wheel, forward or not.
    Turn(bool),
    Type(char),
    Erase,
    /// The answer to [`Attention::Binding`].
    Source(Source),
    Sandbox,
    /// The window or the pad was lost.
    Interruption,
}

/// What the screen is listening for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attention {
    /// The fight and its cards: held keys don't repeat, and the dodge control only dodges.
    Fight,
    Menu,
    Typing,
    Binding,
}

/// A press as it arrived. Its meaning waits for the presses before it to be answered.
pub(super) enum Arrival {
    Source { source: Source, typed: Option<char>, is_repeat: bool },
    Meant(Press),
}

impl Arrival {
    pub(super) fn meaning(self, attention: Attention, bindings: &Bindings) -> Option<Press> {
        let (source, typed, is_repeat) = match self {
            Self::Meant(press) => return Some(press),
            Self::Source { source, typed, is_repeat } => (source, typed, is_repeat),
        };
        let (bound, fixed) = (bindings.control(source).map(of_control), in_any_menu(source));
        let press = match (attention, typed) {
            (Attention::Binding, _) => Some(Press::Source(source)),
            (Attention::Typing, Some(letter)) => Some(Press::Type(letter)),
            (Attention::Fight, _) if bound == Some(Press::Control(Control::Dodge)) => None,
            (Attention::Fight, _) => bound.or(fixed.filter(|it| *it != Press::Accept)),
            (Attention::Menu | Attention::Typing, _) => fixed.or(bound),
        };
        let repeats = |press: &Press| {
            use Press::{Down, Erase, Left, Right, Up};
            attention != Attention::Fight && matches!(press, Left | Right | Up | Down | Erase)
        };
        press.filter(|press| !is_repeat || repeats(press))
    }
}

fn of_control(control: Control) -> Press {
    match control {
        Control::Up => Press::Up,
        Control::Down => Press::Down,
        Control::Left => Press::Left,
        Control::Right => Press::Right,
        Control::Choose => Press::Accept,
        control => Press::Control(control),
    }
}

/// These can't be bound away, so no binding locks a player out of the settings.
fn in_any_menu(source: Source) -> Option<Press> {
    use {Button::*, KeyCode::*, Source::Button as Pad};
    Some(match source {
        Source::Key(Key(ArrowUp)) | Pad(PadButton(DPadUp)) => Press::Up,
        Source::Key(Key(ArrowDown)) | Pad(PadButton(DPadDown)) => Press::Down,
        Source::Key(Key(ArrowLeft)) | Pad(PadButton(DPadLeft)) => Press::Left,
        Source::Key(Key(ArrowRight)) | Pad(PadButton(DPadRight)) => Press::Right,
        Source::Key(Key(Enter | Space)) | Pad(PadButton(South)) => Press::Accept,
        Source::Key(Key(Escape)) | Pad(PadButton(East)) => Press::Back,
        Source::Key(Key(PageUp)) => Press::Turn(false),
        Source::Key(Key(PageDown)) => Press::Turn(true),
        Source::Key(Key(Backspace)) => Press::Erase,
        Source::Key(Key(F1)) => Press::Sandbox,
        _ => return None,
    })
}
