//! Translates keys, buttons and clicks into [`Press`]es, according to the current [`InputMode`].

use fyrox::{event::MouseButton, keyboard::KeyCode};
use gilrs::Button;
use glam::Vec2;
use gv_storage::settings::{Bindings, Control, InputSource, Key, PadButton};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Press {
    Left,
    Right,
    Up,
    Down,
    Accept,
    Back,
    /// Any control other than those above.
    Control(Control),
    /// The pointer moved to this position, in pixels. `Click` holds a position in pixels too.
    Point(Vec2),
    Click(Vec2),
    /// One step of the mouse wheel or a page key. It is `true` for forward.
    Scroll(bool),
    Type(char),
    Erase,
    /// The next letter that an input method is still composing, or `None` to clear them all.
    Preedit(Option<char>),
    /// The raw key or button, in [`InputMode::Binding`].
    InputSource(InputSource),
    Sandbox,
    /// The window lost the focus, or the active pad was unplugged.
    Interruption,
}

/// The kind of input that the top screen expects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum InputMode {
    /// In `Fight` and `Cards`, held keys don't repeat and the dodge control only dodges.
    Fight,
    Cards,
    Menu,
    Typing,
    Binding,
}

/// A queued input. It is resolved only after earlier presses are handled, since they may change the
/// screen and so the input mode.
pub(super) enum RawInput {
    InputSource {
        source: InputSource,
        typed: Option<char>,
        is_repeat: bool,
    },
    /// The left mouse button went down at this position.
    Click(Vec2),
    Resolved(Press),
}

impl InputMode {
    pub(crate) fn is_in_run(self) -> bool {
        matches!(self, Self::Fight | Self::Cards)
    }
}

impl RawInput {
    pub(super) fn resolve(self, input_mode: InputMode, bindings: &Bindings) -> Option<Press> {
        let is_in_fight = input_mode == InputMode::Fight;
        let (source, typed, is_repeat) = match self {
            Self::Resolved(press) => return Some(press),
            Self::Click(_)
                if is_in_fight && bindings.control(InputSource::LEFT_CLICK, true).is_some() =>
            {
                (InputSource::LEFT_CLICK, None, false)
            }
            Self::Click(position) => return Some(Press::Click(position)),
            Self::InputSource { source, typed, is_repeat } => (source, typed, is_repeat),
        };
        let bound = bindings.control(source, is_in_fight).map(press_for_control);
        let fixed = fixed_menu_press(source);
        let press = match (input_mode, typed) {
            (InputMode::Binding, _) => Some(Press::InputSource(source)),
            (InputMode::Typing, Some(letter)) => Some(Press::Type(letter)),
            // A letter key arrives without its letter when an input method has consumed it.
            (InputMode::Typing, None) if !source.is_on_pad() => fixed,
            (InputMode::Menu | InputMode::Typing, _) => fixed.or(bound),
            _ if bound == Some(Press::Control(Control::Dodge)) => None,
            _ => bound.or(fixed.filter(|it| *it != Press::Accept)),
        };
        let repeats = |press: &Press| {
            use Press::{Down, Erase, Left, Right, Up};
            !input_mode.is_in_run() && matches!(press, Left | Right | Up | Down | Erase)
        };
        press.filter(|press| !is_repeat || repeats(press))
    }
}

fn press_for_control(control: Control) -> Press {
    match control {
        Control::Up => Press::Up,
        Control::Down => Press::Down,
        Control::Left => Press::Left,
        Control::Right => Press::Right,
        Control::Choose => Press::Accept,
        control => Press::Control(control),
    }
}

/// Returns the fixed menu bindings. They can't be rebound, so no binding can lock a player out of
/// the settings.
fn fixed_menu_press(source: InputSource) -> Option<Press> {
    use {Button::*, InputSource::Button as Pad, KeyCode::*};
    Some(match source {
        InputSource::Key(Key(ArrowUp)) | Pad(PadButton(DPadUp)) => Press::Up,
        InputSource::Key(Key(ArrowDown)) | Pad(PadButton(DPadDown)) => Press::Down,
        InputSource::Key(Key(ArrowLeft)) | Pad(PadButton(DPadLeft)) => Press::Left,
        InputSource::Key(Key(ArrowRight)) | Pad(PadButton(DPadRight)) => Press::Right,
        InputSource::Key(Key(Enter | Space)) | Pad(PadButton(South)) => Press::Accept,
        InputSource::Key(Key(Escape)) | Pad(PadButton(East)) => Press::Back,
        InputSource::Mouse(MouseButton::Back) => Press::Back,
        InputSource::Key(Key(PageUp)) => Press::Scroll(false),
        InputSource::Key(Key(PageDown)) => Press::Scroll(true),
        InputSource::Key(Key(Backspace)) => Press::Erase,
        InputSource::Key(Key(F1)) => Press::Sandbox,
        _ => return None,
    })
}
