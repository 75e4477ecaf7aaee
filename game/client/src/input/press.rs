//! What a key, a button or a click means to whatever is on screen.

use fyrox::{event::MouseButton, keyboard::KeyCode};
use gilrs::Button;
use glam::Vec2;
use gv_storage::settings::{Bindings, Control, Key, PadButton, Source};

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
    /// The next letter that an input method is still composing, or `None` to clear them all.
    Preedit(Option<char>),
    /// The answer to [`Attention::Binding`].
    Source(Source),
    Sandbox,
    /// The window or the pad was lost.
    Interruption,
}

/// What the screen is listening for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attention {
    /// In the fight and over its cards, held keys don't repeat, and the dodge control only dodges.
    Fight,
    Cards,
    Menu,
    Typing,
    Binding,
}

/// A press as it arrived. Its meaning waits for the presses before it to be answered.
pub(super) enum Arrival {
    Source {
        source: Source,
        typed: Option<char>,
        is_repeat: bool,
    },
    /// The left mouse button went down at this place.
    Click(Vec2),
    Meant(Press),
}

impl Attention {
    pub(crate) fn is_in_run(self) -> bool {
        matches!(self, Self::Fight | Self::Cards)
    }
}

impl Arrival {
    pub(super) fn meaning(self, attention: Attention, bindings: &Bindings) -> Option<Press> {
        let is_in_fight = attention == Attention::Fight;
        let (source, typed, is_repeat) = match self {
            Self::Meant(press) => return Some(press),
            Self::Click(_)
                if is_in_fight && bindings.control(Source::LEFT_CLICK, true).is_some() =>
            {
                (Source::LEFT_CLICK, None, false)
            }
            Self::Click(place) => return Some(Press::Click(place)),
            Self::Source { source, typed, is_repeat } => (source, typed, is_repeat),
        };
        let bound = bindings.control(source, is_in_fight).map(of_control);
        let fixed = in_any_menu(source);
        let press = match (attention, typed) {
            (Attention::Binding, _) => Some(Press::Source(source)),
            (Attention::Typing, Some(letter)) => Some(Press::Type(letter)),
            // A letter's key comes with no letter when an input method has taken it.
            (Attention::Typing, None) if !source.is_on_pad() => fixed,
            (Attention::Menu | Attention::Typing, _) => fixed.or(bound),
            _ if bound == Some(Press::Control(Control::Dodge)) => None,
            _ => bound.or(fixed.filter(|it| *it != Press::Accept)),
        };
        let repeats = |press: &Press| {
            use Press::{Down, Erase, Left, Right, Up};
            !attention.is_in_run() && matches!(press, Left | Right | Up | Down | Erase)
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
        Source::Mouse(MouseButton::Back) => Press::Back,
        Source::Key(Key(PageUp)) => Press::Turn(false),
        Source::Key(Key(PageDown)) => Press::Turn(true),
        Source::Key(Key(Backspace)) => Press::Erase,
        Source::Key(Key(F1)) => Press::Sandbox,
        _ => return None,
    })
}
