//! Which keys and pad buttons do what.

use super::source::{Key, PadButton, Source};
use fyrox::keyboard::KeyCode::*;
use gilrs::Button;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;
use strum_macros::{AsRefStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    AsRefStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Control {
    Up,
    Down,
    Left,
    Right,
    Dodge,
    Item1,
    Item2,
    Item3,
    Pause,
    Choose,
    Reroll,
    Banish,
    Skip,
    Card1,
    Card2,
    Card3,
    Card4,
    Card5,
}

/// One of a control's three bindings.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub(crate) enum Socket {
    Key,
    OtherKey,
    Button,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Binding {
    key: Option<Key>,
    other_key: Option<Key>,
    button: Option<PadButton>,
}

/// Holds only the controls that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bindings(BTreeMap<Control, Binding>);

impl Control {
    pub(crate) const ITEMS: [Self; 3] = [Self::Item1, Self::Item2, Self::Item3];
    pub(crate) const CARDS: [Self; 5] =
        [Self::Card1, Self::Card2, Self::Card3, Self::Card4, Self::Card5];

    fn usual_binding(self) -> Binding {
        let (key, other_key, button) = match self {
            Self::Up => (KeyW, Some(ArrowUp), Some(Button::DPadUp)),
            Self::Down => (KeyS, Some(ArrowDown), Some(Button::DPadDown)),
            Self::Left => (KeyA, Some(ArrowLeft), Some(Button::DPadLeft)),
            Self::Right => (KeyD, Some(ArrowRight), Some(Button::DPadRight)),
            Self::Dodge => (Space, Some(ShiftLeft), Some(Button::South)),
            Self::Item1 => (KeyQ, None, Some(Button::LeftTrigger)),
            Self::Item2 => (KeyE, None, Some(Button::North)),
            Self::Item3 => (KeyR, None, Some(Button::RightTrigger)),
            Self::Pause => (Escape, None, Some(Button::Start)),
            Self::Choose => (Enter, None, Some(Button::West)),
            Self::Reroll => (KeyF, None, Some(Button::LeftTrigger2)),
            Self::Banish => (KeyB, None, Some(Button::RightTrigger2)),
            Self::Skip => (KeyX, None, Some(Button::Select)),
            Self::Card1 => (Digit1, Some(Numpad1), None),
            Self::Card2 => (Digit2, Some(Numpad2), None),
            Self::Card3 => (Digit3, Some(Numpad3), None),
            Self::Card4 => (Digit4, Some(Numpad4), None),
            Self::Card5 => (Digit5, Some(Numpad5), None),
        };
        Binding {
            key: Some(Key(key)),
            other_key: other_key.map(Key),
            button: button.map(PadButton),
        }
    }
}

impl Socket {
    pub(crate) fn takes(self, source: Source) -> bool {
        source.is_bindable() && matches!(source, Source::Button(_)) == (self == Self::Button)
    }
}

impl Bindings {
    fn of(&self, control: Control) -> Binding {
        self.0.get(&control).copied().unwrap_or_else(|| control.usual_binding())
    }

    pub(crate) fn source(&self, control: Control, socket: Socket) -> Option<Source> {
        let binding = self.of(control);
        match socket {
            Socket::Key => binding.key.map(Source::Key),
            Socket::OtherKey => binding.other_key.map(Source::Key),
            Socket::Button => binding.button.map(Source::Button),
        }
    }

    /// Where a file binds a source twice, the control that it changed wins.
    fn holder(&self, source: Source) -> Option<(Control, Socket)> {
        (self.0.keys().chain(Control::VARIANTS))
            .flat_map(|&control| Socket::VARIANTS.iter().map(move |&socket| (control, socket)))
            .find(|&(control, socket)| self.source(control, socket) == Some(source))
    }

    pub(super) fn control(&self, source: Source) -> Option<Control> {
        self.holder(source).map(|(control, _)| control)
    }

    /// Whatever had the source before gets this socket's old one, so that nothing does two things.
    pub(crate) fn bind(&mut self, control: Control, socket: Socket, source: Source) {
        if let Some((other, its_socket)) = self.holder(source) {
            self.set(other, its_socket, self.source(control, socket));
        }
        self.set(control, socket, Some(source));
    }

    fn set(&mut self, control: Control, socket: Socket, source: Option<Source>) {
        let binding = self.0.entry(control).or_insert(control.usual_binding());
        let (key, button) = match source {
            Some(Source::Key(key)) => (Some(key), None),
            Some(Source::Button(button)) => (None, Some(button)),
            None => (None, None),
        };
        match socket {
            Socket::Key => binding.key = key,
            Socket::OtherKey => binding.other_key = key,
            Socket::Button => binding.button = button,
        }
    }
}
