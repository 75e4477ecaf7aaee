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

/// The sockets of one control that the player has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Binding {
    key: Option<OrEmpty<Key>>,
    other_key: Option<OrEmpty<Key>>,
    button: Option<OrEmpty<PadButton>>,
}

/// Written as its name, or as `""` for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[serde(bound = "T: Clone + Into<String> + TryFrom<String, Error = String>")]
struct OrEmpty<T>(Option<T>);

impl<T: TryFrom<String, Error = String>> TryFrom<String> for OrEmpty<T> {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        (!name.trim().is_empty()).then(|| name.try_into()).transpose().map(Self)
    }
}

impl<T: Into<String>> From<OrEmpty<T>> for String {
    fn from(OrEmpty(source): OrEmpty<T>) -> Self {
        source.map(Into::into).unwrap_or_default()
    }
}

/// Holds only the controls that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bindings(BTreeMap<Control, Binding>);

impl Control {
    pub(crate) const ITEMS: [Self; 3] = [Self::Item1, Self::Item2, Self::Item3];
    pub(crate) const CARDS: [Self; 5] =
        [Self::Card1, Self::Card2, Self::Card3, Self::Card4, Self::Card5];

    fn usual_source(self, socket: Socket) -> Option<Source> {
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
        match socket {
            Socket::Key => Some(Source::Key(Key(key))),
            Socket::OtherKey => other_key.map(Key).map(Source::Key),
            Socket::Button => button.map(PadButton).map(Source::Button),
        }
    }
}

impl Socket {
    pub(crate) fn takes(self, source: Source) -> bool {
        source.is_bindable() && matches!(source, Source::Button(_)) == (self == Self::Button)
    }
}

impl Bindings {
    /// `None` if the player has left the socket alone.
    fn changed(&self, control: Control, socket: Socket) -> Option<Option<Source>> {
        let binding = self.0.get(&control)?;
        Some(match socket {
            Socket::Key => binding.key?.0.map(Source::Key),
            Socket::OtherKey => binding.other_key?.0.map(Source::Key),
            Socket::Button => binding.button?.0.map(Source::Button),
        })
    }

    pub(crate) fn source(&self, control: Control, socket: Socket) -> Option<Source> {
        self.changed(control, socket).unwrap_or_else(|| control.usual_source(socket))
    }

    /// Where a file binds a source twice, the socket that it changed wins.
    fn holder(&self, source: Source) -> Option<(Control, Socket)> {
        (Control::VARIANTS.iter())
            .flat_map(|&control| Socket::VARIANTS.iter().map(move |&socket| (control, socket)))
            .filter(|&(control, socket)| self.source(control, socket) == Some(source))
            .min_by_key(|&(control, socket)| self.changed(control, socket).is_none())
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
        let binding = self.0.entry(control).or_default();
        let (key, button) = match source {
            Some(Source::Key(key)) => (Some(key), None),
            Some(Source::Button(button)) => (None, Some(button)),
            None => (None, None),
        };
        match socket {
            Socket::Key => binding.key = Some(OrEmpty(key)),
            Socket::OtherKey => binding.other_key = Some(OrEmpty(key)),
            Socket::Button => binding.button = Some(OrEmpty(button)),
        }
    }
}
