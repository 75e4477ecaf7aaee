//! The keys and pad buttons that can be bound, and what they are called.

use fyrox::keyboard::KeyCode::{self, *};
use gilrs::Button;
use gv_rules::content::suggestion;
use serde::{Deserialize, Serialize};

/// A key, known by its place, so that WASD is the same on any layout.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Key(pub(super) KeyCode);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct PadButton(pub(super) Button);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Key(Key),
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

/// By the letters of the most common pad.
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
    /// A key that a keyboard has twice counts as one.
    pub(super) fn new(code: KeyCode) -> Self {
        Self(match code {
            ShiftRight => ShiftLeft,
            ControlRight => ControlLeft,
            AltRight => AltLeft,
            NumpadEnter => Enter,
            code => code,
        })
    }

    pub(crate) fn name(self) -> String {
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

impl PadButton {
    pub(crate) fn name(self) -> String {
        BUTTONS.iter().find(|(button, _)| *button == self.0).map_or("", |(_, name)| name).into()
    }
}

impl Source {
    pub(crate) fn is_escape(self) -> bool {
        self == Self::Key(Key(Escape))
    }

    pub(super) fn is_bindable(self) -> bool {
        match self {
            Self::Key(Key(code)) => KEYS.contains(&code),
            Self::Button(button) => !button.name().is_empty(),
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Key(key) => key.name(),
            Self::Button(button) => button.name(),
        }
    }
}

fn named<T>(written: &str, noun: &str, known: Vec<(T, String)>) -> Result<T, String> {
    let lower: Vec<_> = known.iter().map(|(_, name)| name.to_lowercase()).collect();
    let hint = suggestion(written, lower.iter().map(String::as_str));
    let found = known.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(written.trim()));
    found.map(|(it, _)| it).ok_or_else(|| format!("names no {noun}: `{written}`{hint}"))
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        named(&name, "key", KEYS.iter().map(|&code| (Self(code), Self(code).name())).collect())
    }
}

impl TryFrom<String> for PadButton {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        named(&name, "pad button", BUTTONS.map(|(it, name)| (Self(it), name.into())).into())
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.name()
    }
}

impl From<PadButton> for String {
    fn from(button: PadButton) -> Self {
        button.name()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_read_back_from_its_name_in_any_case() {
        for key in KEYS.iter().copied().map(Key) {
            assert_eq!(Key::try_from(key.name().to_uppercase()), Ok(key));
        }
    }
}
