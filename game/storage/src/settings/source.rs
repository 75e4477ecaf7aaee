//! The keys, mouse buttons and gamepad buttons that can be bound, and their names.

use fyrox::{
    event::MouseButton,
    keyboard::KeyCode::{self, *},
};
use gilrs::Button;
use gv_rules::content::suggestion;

/// A physical key, identified by position so that WASD is the same on any layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key(pub KeyCode);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadButton(pub Button);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputSource {
    Key(Key),
    Mouse(MouseButton),
    Button(PadButton),
}

#[rustfmt::skip]
const KEYS: &[KeyCode] = &[
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
    KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Insert, Delete, Home, End, PageUp, PageDown,
    Space, Enter, Escape, Tab, Backspace, CapsLock, ShiftLeft, ControlLeft, AltLeft,
    Backquote, Minus, Equal, BracketLeft, BracketRight, Backslash, Semicolon, Quote,
    Comma, Period, Slash, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
];

const MOUSE_BUTTONS: [(MouseButton, &str); 5] = [
    (MouseButton::Left, "LMB"),
    (MouseButton::Right, "RMB"),
    (MouseButton::Middle, "MMB"),
    (MouseButton::Back, "Mouse4"),
    (MouseButton::Forward, "Mouse5"),
];

/// The gamepad buttons, named as on an Xbox controller.
const BUTTONS: [(Button, &str); 16] = [
    (Button::South, "A"),
    (Button::East, "B"),
    (Button::West, "X"),
    (Button::North, "Y"),
    (Button::LeftTrigger, "LB"),
    (Button::RightTrigger, "RB"),
    (Button::LeftTrigger2, "LT"),
    (Button::RightTrigger2, "RT"),
    (Button::LeftThumb, "L3"),
    (Button::RightThumb, "R3"),
    (Button::Select, "Select"),
    (Button::Start, "Start"),
    (Button::DPadUp, "Up"),
    (Button::DPadDown, "Down"),
    (Button::DPadLeft, "Left"),
    (Button::DPadRight, "Right"),
];

impl Key {
    /// Treats a key that a keyboard has twice, such as Shift, as one key.
    pub fn new(code: KeyCode) -> Self {
        Self(match code {
            ShiftRight => ShiftLeft,
            ControlRight => ControlLeft,
            AltRight => AltLeft,
            NumpadEnter => Enter,
            code => code,
        })
    }

    fn name(self) -> String {
        let code = format!("{:?}", self.0);
        let bare = ["Key", "Digit", "Arrow"].iter().find_map(|prefix| code.strip_prefix(prefix));
        match self.0 {
            Escape => "Esc",
            ShiftLeft => "Shift",
            ControlLeft => "Ctrl",
            AltLeft => "Alt",
            _ => bare.unwrap_or(&code),
        }
        .into()
    }
}

fn name_in<T: PartialEq>(table: &[(T, &str)], wanted: T) -> String {
    table.iter().find(|(it, _)| *it == wanted).map_or("", |(_, name)| name).into()
}

impl InputSource {
    pub const LEFT_CLICK: Self = Self::Mouse(MouseButton::Left);

    pub fn is_escape(self) -> bool {
        self == Self::Key(Key(Escape))
    }

    pub fn is_on_pad(self) -> bool {
        matches!(self, Self::Button(_))
    }

    pub(super) fn is_bindable(self) -> bool {
        Self::all().any(|it| it == self)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (KEYS.iter().map(|&code| Self::Key(Key(code))))
            .chain(MOUSE_BUTTONS.map(|(button, _)| Self::Mouse(button)))
            .chain(BUTTONS.map(|(button, _)| Self::Button(PadButton(button))))
    }

    pub fn name(self) -> String {
        match self {
            Self::Key(key) => key.name(),
            Self::Mouse(button) => name_in(&MOUSE_BUTTONS, button),
            Self::Button(PadButton(button)) => name_in(&BUTTONS, button),
        }
    }

    /// Parses a name. `X` and `Up` name both keys and buttons, so the caller gives the device.
    pub(super) fn named(written: &str, is_on_pad: bool) -> Result<Self, String> {
        let known = || Self::all().filter(|it| it.is_on_pad() == is_on_pad);
        known().find(|it| it.name().eq_ignore_ascii_case(written.trim())).ok_or_else(|| {
            let names: Vec<_> = known().map(|it| it.name().to_lowercase()).collect();
            let hint = suggestion(written, names.iter().map(String::as_str));
            let noun = if is_on_pad { "pad button" } else { "key" };
            format!("names no {noun}: `{written}`{hint}")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_and_button_is_read_back_from_its_name_in_any_case() {
        for source in InputSource::all() {
            let name = source.name().to_uppercase();
            assert_eq!(InputSource::named(&name, source.is_on_pad()), Ok(source));
        }
    }
}
