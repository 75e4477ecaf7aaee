//! Which keys and buttons do what.

use super::source::{Key, PadButton, Source};
use fyrox::keyboard::KeyCode::*;
use gilrs::Button;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, collections::BTreeMap};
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
    JsonSchema,
    AsRefStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Dodge,
    Interact,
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
pub enum Socket {
    Key,
    OtherKey,
    Button,
}

/// The sockets of one control that the player has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Binding {
    key: Option<OrEmpty<false>>,
    other_key: Option<OrEmpty<false>>,
    button: Option<OrEmpty<true>>,
}

/// Written as its name, or as `""` for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct OrEmpty<const IS_ON_PAD: bool>(Option<Source>);

impl<const IS_ON_PAD: bool> TryFrom<String> for OrEmpty<IS_ON_PAD> {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        (!name.trim().is_empty()).then(|| Source::named(&name, IS_ON_PAD)).transpose().map(Self)
    }
}

impl<const IS_ON_PAD: bool> From<OrEmpty<IS_ON_PAD>> for String {
    fn from(OrEmpty(source): OrEmpty<IS_ON_PAD>) -> Self {
        source.map(Source::name).unwrap_or_default()
    }
}

/// The schema lists the names in lower case, as keywords, so that a wrong one gets its line.
impl<const IS_ON_PAD: bool> JsonSchema for OrEmpty<IS_ON_PAD> {
    fn schema_name() -> Cow<'static, str> {
        if IS_ON_PAD { "PadButtonName" } else { "KeyName" }.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let sources = Source::all().filter(|it| it.is_on_pad() == IS_ON_PAD);
        let names = sources.map(|it| it.name().to_lowercase()).chain([String::new()]);
        json_schema!({ "type": "string", "enum": Vec::from_iter(names) })
    }
}

/// A control that lost its source to another one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Displaced {
    pub control: Control,
    pub replacement: Option<Source>,
}

/// Holds only the controls that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Control, Binding>);

impl Control {
    pub const ITEMS: [Self; 3] = [Self::Item1, Self::Item2, Self::Item3];
    pub const CARDS: [Self; 5] = [Self::Card1, Self::Card2, Self::Card3, Self::Card4, Self::Card5];

    fn is_for_cards_only(self) -> bool {
        matches!(self, Self::Choose | Self::Reroll | Self::Banish | Self::Skip)
            || Self::CARDS.contains(&self)
    }

    fn is_active(self, is_in_fight: bool) -> bool {
        if is_in_fight { !self.is_for_cards_only() } else { self != Self::Interact }
    }

    /// Two controls that are never active together may share a key.
    fn conflicts_with(self, other: Self) -> bool {
        [true, false].into_iter().any(|it| self.is_active(it) && other.is_active(it))
    }

    /// Whether the source can be bound to this socket. Over the cards, a left click always clicks.
    pub fn takes(self, socket: Socket, source: Source) -> bool {
        source.is_bindable()
            && source.is_on_pad() == (socket == Socket::Button)
            && !(source == Source::LEFT_CLICK && self.is_for_cards_only())
    }

    fn usual_source(self, socket: Socket) -> Option<Source> {
        let (key, other_key, button) = match self {
            Self::Up => (KeyW, Some(ArrowUp), Some(Button::DPadUp)),
            Self::Down => (KeyS, Some(ArrowDown), Some(Button::DPadDown)),
            Self::Left => (KeyA, Some(ArrowLeft), Some(Button::DPadLeft)),
            Self::Right => (KeyD, Some(ArrowRight), Some(Button::DPadRight)),
            // Not Shift too: five presses of it bring up the Sticky Keys box on Windows.
            Self::Dodge => (Space, None, Some(Button::South)),
            Self::Interact => (KeyF, None, Some(Button::West)),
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

impl Bindings {
    /// `None` if the player has left the socket alone.
    fn changed(&self, control: Control, socket: Socket) -> Option<Option<Source>> {
        let binding = self.0.get(&control)?;
        Some(match socket {
            Socket::Key => binding.key?.0,
            Socket::OtherKey => binding.other_key?.0,
            Socket::Button => binding.button?.0,
        })
    }

    /// Where a file gives a control's default to another control, the default yields.
    pub fn source(&self, control: Control, socket: Socket) -> Option<Source> {
        let is_taken = |source| {
            (self.0.keys().filter(|other| other.conflicts_with(control))).any(|&other| {
                Socket::VARIANTS.iter().any(|&it| self.changed(other, it) == Some(Some(source)))
            })
        };
        (self.changed(control, socket))
            .unwrap_or_else(|| control.usual_source(socket).filter(|&it| !is_taken(it)))
    }

    fn holders(&self, source: Source) -> impl Iterator<Item = (Control, Socket)> {
        (Control::VARIANTS.iter())
            .flat_map(|&control| Socket::VARIANTS.iter().map(move |&socket| (control, socket)))
            .filter(move |&(control, socket)| self.source(control, socket) == Some(source))
    }

    fn conflicts(&self, control: Control, source: Source) -> Vec<(Control, Socket)> {
        self.holders(source).filter(|(other, _)| other.conflicts_with(control)).collect()
    }

    /// What a source does in a fight, or else over the cards and in menus.
    pub fn control(&self, source: Source, is_in_fight: bool) -> Option<Control> {
        self.holders(source).map(|(control, _)| control).find(|it| it.is_active(is_in_fight))
    }

    /// Whatever had the source before gets this socket's old one, unless that would do two things
    /// at once. Returns the other controls that changed.
    pub fn bind(&mut self, control: Control, socket: Socket, source: Source) -> Vec<Displaced> {
        let (old, conflicts) = (self.source(control, socket), self.conflicts(control, source));
        self.set(control, socket, Some(source));
        let mut displaced = Vec::new();
        for (other, its_socket) in conflicts.into_iter().filter(|it| *it != (control, socket)) {
            let replacement = old
                .filter(|&it| other.takes(its_socket, it) && self.conflicts(other, it).is_empty());
            self.set(other, its_socket, replacement);
            displaced
                .extend((other != control).then_some(Displaced { control: other, replacement }));
        }
        displaced
    }

    pub fn set(&mut self, control: Control, socket: Socket, source: Option<Source>) {
        let binding = self.0.entry(control).or_default();
        match socket {
            Socket::Key => binding.key = Some(OrEmpty(source)),
            Socket::OtherKey => binding.other_key = Some(OrEmpty(source)),
            Socket::Button => binding.button = Some(OrEmpty(source)),
        }
    }

    /// In format 1 Shift dodged by default, and there was no control to interact with. Where its
    /// default is in use in a fight, it shares with the control that usually has that default.
    pub fn upgrade_from_format_1(&mut self) {
        let shift = Source::Key(Key(ShiftLeft));
        if self.changed(Control::Dodge, Socket::OtherKey).is_none()
            && self.holders(shift).next().is_none()
        {
            self.set(Control::Dodge, Socket::OtherKey, Some(shift));
        }
        for (socket, partner) in [(Socket::Key, Control::Reroll), (Socket::Button, Control::Choose)]
        {
            if self.changed(Control::Interact, socket).is_none()
                && self.source(Control::Interact, socket).is_none()
            {
                let others = Control::VARIANTS.iter().copied().filter(|it| it.is_for_cards_only());
                let shared = std::iter::once(partner)
                    .chain(others)
                    .find_map(|control| self.source(control, socket));
                self.set(Control::Interact, socket, shared);
            }
        }
    }
}
