//! Key bindings: the controls, their defaults and the player's overrides.

use super::source::{InputSource, Key, PadButton};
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

/// One of the three slots in which a control can be bound.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum BindingSlot {
    Key,
    OtherKey,
    Button,
}

/// The slots of one control that the player has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Binding {
    key: Option<OptionalSource<false>>,
    other_key: Option<OptionalSource<false>>,
    button: Option<OptionalSource<true>>,
}

/// An input source or nothing. It is written as the source's name, or as `""`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct OptionalSource<const IS_ON_PAD: bool>(Option<InputSource>);

impl<const IS_ON_PAD: bool> TryFrom<String> for OptionalSource<IS_ON_PAD> {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        (!name.trim().is_empty())
            .then(|| InputSource::named(&name, IS_ON_PAD))
            .transpose()
            .map(Self)
    }
}

impl<const IS_ON_PAD: bool> From<OptionalSource<IS_ON_PAD>> for String {
    fn from(OptionalSource(source): OptionalSource<IS_ON_PAD>) -> Self {
        source.map(InputSource::name).unwrap_or_default()
    }
}

/// The schema lists the names as lower-case keywords, so that a wrong one is reported with its
/// line.
impl<const IS_ON_PAD: bool> JsonSchema for OptionalSource<IS_ON_PAD> {
    fn schema_name() -> Cow<'static, str> {
        if IS_ON_PAD { "PadButtonName" } else { "KeyName" }.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let sources = InputSource::all().filter(|it| it.is_on_pad() == IS_ON_PAD);
        let names = sources.map(|it| it.name().to_lowercase()).chain([String::new()]);
        json_schema!({ "type": "string", "enum": Vec::from_iter(names) })
    }
}

/// A control that lost its source to another one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Displaced {
    pub control: Control,
    pub replacement: Option<InputSource>,
}

/// The key bindings. Only the controls that the player has changed are stored.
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

    /// Whether the source can be bound to this slot. A left click is reserved for clicking cards.
    pub fn accepts(self, slot: BindingSlot, source: InputSource) -> bool {
        source.is_bindable()
            && source.is_on_pad() == (slot == BindingSlot::Button)
            && !(source == InputSource::LEFT_CLICK && self.is_for_cards_only())
    }

    fn default_source(self, slot: BindingSlot) -> Option<InputSource> {
        let (key, other_key, button) = match self {
            Self::Up => (KeyW, Some(ArrowUp), Some(Button::DPadUp)),
            Self::Down => (KeyS, Some(ArrowDown), Some(Button::DPadDown)),
            Self::Left => (KeyA, Some(ArrowLeft), Some(Button::DPadLeft)),
            Self::Right => (KeyD, Some(ArrowRight), Some(Button::DPadRight)),
            // Shift is not a default, since pressing it five times opens Sticky Keys on Windows.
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
        match slot {
            BindingSlot::Key => Some(InputSource::Key(Key(key))),
            BindingSlot::OtherKey => other_key.map(Key).map(InputSource::Key),
            BindingSlot::Button => button.map(PadButton).map(InputSource::Button),
        }
    }
}

impl Bindings {
    /// Returns the player's override for a slot, or `None` if the slot is unchanged.
    fn override_of(&self, control: Control, slot: BindingSlot) -> Option<Option<InputSource>> {
        let binding = self.0.get(&control)?;
        Some(match slot {
            BindingSlot::Key => binding.key?.0,
            BindingSlot::OtherKey => binding.other_key?.0,
            BindingSlot::Button => binding.button?.0,
        })
    }

    /// Returns what is bound to a slot. A default is dropped if the player has bound the same
    /// source to a conflicting control.
    pub fn source(&self, control: Control, slot: BindingSlot) -> Option<InputSource> {
        let is_taken = |source| {
            (self.0.keys().filter(|other| other.conflicts_with(control))).any(|&other| {
                BindingSlot::VARIANTS
                    .iter()
                    .any(|&it| self.override_of(other, it) == Some(Some(source)))
            })
        };
        (self.override_of(control, slot))
            .unwrap_or_else(|| control.default_source(slot).filter(|&it| !is_taken(it)))
    }

    fn slots_bound_to(&self, source: InputSource) -> impl Iterator<Item = (Control, BindingSlot)> {
        (Control::VARIANTS.iter())
            .flat_map(|&control| BindingSlot::VARIANTS.iter().map(move |&slot| (control, slot)))
            .filter(move |&(control, slot)| self.source(control, slot) == Some(source))
    }

    fn conflicts(&self, control: Control, source: InputSource) -> Vec<(Control, BindingSlot)> {
        self.slots_bound_to(source).filter(|(other, _)| other.conflicts_with(control)).collect()
    }

    /// Returns each override that can't work, as the path of its key and the cause. Of two that
    /// conflict, it is the later one.
    pub(super) fn errors(&self) -> Vec<(String, String)> {
        let mut errors = Vec::new();
        for &control in self.0.keys() {
            for (&slot, key) in BindingSlot::VARIANTS.iter().zip(["key", "other_key", "button"]) {
                let Some(source) = self.override_of(control, slot).flatten() else { continue };
                let cause =
                    match self.conflicts(control, source).into_iter().find(|it| it.0 < control) {
                        Some((other, _)) => format!("is already bound to `{}`", other.as_ref()),
                        None if !control.accepts(slot, source) => {
                            "can't be bound to this control".into()
                        }
                        None => continue,
                    };
                errors.push((
                    format!("controls.{}.{key}", control.as_ref()),
                    format!("`{}` {cause}", source.name()),
                ));
            }
        }
        errors
    }

    /// Returns the control that a source triggers, either in a fight or on the cards and in menus.
    pub fn control(&self, source: InputSource, is_in_fight: bool) -> Option<Control> {
        self.slots_bound_to(source).map(|(control, _)| control).find(|it| it.is_active(is_in_fight))
    }

    /// Binds a source to a slot. A control that had the source gets this slot's old one, unless
    /// that would conflict too. Returns the other controls that changed.
    pub fn bind(
        &mut self,
        control: Control,
        slot: BindingSlot,
        source: InputSource,
    ) -> Vec<Displaced> {
        let (old, conflicts) = (self.source(control, slot), self.conflicts(control, source));
        self.set(control, slot, Some(source));
        let mut displaced = Vec::new();
        for (other, other_slot) in conflicts.into_iter().filter(|it| *it != (control, slot)) {
            let replacement = old.filter(|&it| {
                other.accepts(other_slot, it) && self.conflicts(other, it).is_empty()
            });
            self.set(other, other_slot, replacement);
            displaced
                .extend((other != control).then_some(Displaced { control: other, replacement }));
        }
        displaced
    }

    pub fn set(&mut self, control: Control, slot: BindingSlot, source: Option<InputSource>) {
        let binding = self.0.entry(control).or_default();
        match slot {
            BindingSlot::Key => binding.key = Some(OptionalSource(source)),
            BindingSlot::OtherKey => binding.other_key = Some(OptionalSource(source)),
            BindingSlot::Button => binding.button = Some(OptionalSource(source)),
        }
    }

    /// In format 1, Shift dodged by default and there was no Interact control. If Interact's
    /// default is taken in a fight, it shares the source of a cards-only control, preferably the
    /// one that has the same default.
    pub fn upgrade_from_format_1(&mut self) {
        let shift = InputSource::Key(Key(ShiftLeft));
        if self.override_of(Control::Dodge, BindingSlot::OtherKey).is_none()
            && self.slots_bound_to(shift).next().is_none()
        {
            self.set(Control::Dodge, BindingSlot::OtherKey, Some(shift));
        }
        for (slot, partner) in
            [(BindingSlot::Key, Control::Reroll), (BindingSlot::Button, Control::Choose)]
        {
            if self.override_of(Control::Interact, slot).is_none()
                && self.source(Control::Interact, slot).is_none()
            {
                let others = Control::VARIANTS.iter().copied().filter(|it| it.is_for_cards_only());
                let shared = std::iter::once(partner)
                    .chain(others)
                    .find_map(|control| self.source(control, slot));
                self.set(Control::Interact, slot, shared);
            }
        }
    }
}
