//! Finds the parts of a build that a measurement leaves out, because a hero who stands among dummies
//! never meets their trigger, their condition or their scaling.

use crate::{
    content::{Attack, Condition, Content, Owner, Quantity, Trigger},
    run::{Event, Run, situation::Situation},
};
use serde::Serialize;

/// A part of a definition that added nothing to the measurement.
#[derive(Debug, PartialEq, Serialize)]
pub struct Unmet {
    /// The id of the artifact, the mastery or the mutation.
    pub id: String,
    /// Which part it is and why it added nothing, for a person to read.
    pub message: String,
}

/// Watches a run, and crosses off each part of the build as soon as it acts.
pub(super) struct Watch<'a> {
    content: &'a Content,
    held: Vec<Owner>,
    waiting: Vec<Part<'a>>,
}

struct Part<'a> {
    owner: Owner,
    place: Place,
    need: Need<'a>,
}

/// An index into the owner's modifiers or attacks.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Modifier(usize),
    Attack(usize),
}

#[derive(Clone, Copy)]
enum Need<'a> {
    Firing(&'a Attack),
    Condition(&'a Condition),
    Count(&'a Quantity),
}

impl<'a> Watch<'a> {
    pub(super) fn new(held: Vec<Owner>, content: &'a Content) -> Self {
        let mut waiting = Vec::new();
        for &owner in &held {
            let mut add = |place, need| waiting.push(Part { owner, place, need });
            for (index, modifier) in owner.modifiers(content).iter().enumerate() {
                let place = Place::Modifier(index);
                modifier.condition.iter().for_each(|it| add(place, Need::Condition(it)));
                modifier.per.iter().for_each(|it| add(place, Need::Count(it)));
            }
            for (index, attack) in owner.attacks(content).iter().enumerate() {
                let place = Place::Attack(index);
                add(place, Need::Firing(attack));
                attack.condition.iter().for_each(|it| add(place, Need::Condition(it)));
                attack.scaling.iter().for_each(|it| add(place, Need::Count(&it.per)));
            }
        }
        Self { content, held, waiting }
    }

    /// Looks at the tick that the run has just played.
    pub(super) fn observe(&mut self, run: &Run) {
        let general = Situation::new(run.hero(), run.experience().level, run.now(), self.content);
        let with_any_victim = |holds: &dyn Fn(&Situation) -> bool| {
            run.monsters().iter().any(|it| holds(&Situation { victim: Some(it), ..general }))
        };
        let has_fired = |part: &Part| {
            run.events().iter().any(|event| {
                matches!(event, Event::Fire { source, .. }
                    if source.owner == part.owner && Place::Attack(source.attack) == part.place)
            })
        };
        self.waiting.retain(|part| {
            let is_met = match part.need {
                Need::Firing(_) => has_fired(part),
                // An attack may itself undo what its condition asks for, within the tick.
                Need::Condition(_) if has_fired(part) => true,
                Need::Condition(condition) => {
                    let mut sources = self.held.iter().map(|&it| Some(it));
                    general.meets_hero(condition)
                        && sources.any(|source| {
                            Situation { source, ..general }.meets_source(condition)
                                && with_any_victim(&|it| {
                                    Situation { source, ..*it }.meets(condition)
                                })
                        })
                }
                Need::Count(per) if per.is_of_victim() => {
                    with_any_victim(&|it| it.count(per) > 0.0)
                }
                Need::Count(per) => general.count(per) > 0.0,
            };
            !is_met
        });
    }

    pub(super) fn unmet(&self) -> Vec<Unmet> {
        let of_each = self.waiting.chunk_by(|a, b| a.owner == b.owner && a.place == b.place);
        of_each.map(|parts| self.describe(parts)).collect()
    }

    /// Describes one modifier or attack by the first of its needs that were never met.
    fn describe(&self, parts: &[Part]) -> Unmet {
        let Part { owner, place, need } = parts[0];
        let has_failed = parts.iter().any(|it| matches!(it.need, Need::Condition(_)));
        let message = match need {
            Need::Firing(attack) => match absent_occasion(&attack.trigger) {
                Some(occasion) => format!("never fired: it waits for {occasion}"),
                None if has_failed => "never fired: its `if` never held".into(),
                None => "never fired: nothing set it off, or it had no target".into(),
            },
            Need::Condition(_) => "never counted: its `if` never held".into(),
            Need::Count(_) => {
                let absent = parts.iter().filter_map(|part| match part.need {
                    Need::Count(per) => Some(self.noun(per)),
                    _ => None,
                });
                let absent = absent.collect::<Vec<_>>().join(" and ");
                format!("grows with {absent}, of which there was none")
            }
        };
        let (owner, subject) = self.subject(owner, place);
        Unmet {
            id: owner.kind_and_id(self.content).1.into(),
            message: format!("{subject} {message}"),
        }
    }

    /// Returns the definition whose file holds the part, and what to call the part there.
    fn subject(&self, owner: Owner, place: Place) -> (Owner, String) {
        let content = self.content;
        let plain = owner.artifact(content).map_or(owner, Owner::Artifact);
        match place {
            Place::Modifier(index) => {
                let stat = owner.modifiers(content)[index].stat.key();
                (plain, format!("modifier {} (`{stat}`)", index + 1))
            }
            Place::Attack(index) if index < owner.own_attacks(content).len() => {
                (owner, format!("attack {}", index + 1))
            }
            // A mastery leaves some of the artifact's attacks out, so the number would mislead.
            Place::Attack(index) => match owner.attacks(content)[index].id.as_str() {
                "" => (plain, "an attack".into()),
                id => (plain, format!("attack `{id}`")),
            },
        }
    }

    fn noun(&self, quantity: &Quantity) -> String {
        match quantity {
            Quantity::Focus => "Focus".into(),
            Quantity::MissingHp => "missing HP".into(),
            Quantity::Shield => "shield".into(),
            Quantity::Gold => "gold".into(),
            Quantity::Level => "levels gained".into(),
            Quantity::Stillness => "time spent still".into(),
            Quantity::Nearby => "monsters nearby".into(),
            Quantity::Companions => "companions".into(),
            Quantity::Ailments => "ailments".into(),
            Quantity::Stacks { of } => {
                format!("stacks of `{}`", self.content.effects.name(of.id()))
            }
            Quantity::Stat { of } => format!("`{}`", of.key()),
        }
    }
}

/// Names what a trigger waits for, if that doesn't happen among dummies.
fn absent_occasion(trigger: &Trigger) -> Option<&'static str> {
    Some(match trigger {
        Trigger::Dodge | Trigger::Dodging { .. } | Trigger::DodgeEnd => "a dodge",
        Trigger::PerfectDodge | Trigger::DodgedBlow | Trigger::DodgedShot => "a perfect dodge",
        Trigger::Riposte => "a riposte",
        Trigger::Grab => "a grab",
        Trigger::Kill { .. } | Trigger::AnyKill => "a kill",
        Trigger::Hurt | Trigger::Evade | Trigger::ShieldBreak => "an attack on the hero",
        Trigger::AboutToDie => "the hero's death",
        Trigger::LevelUp => "a level",
        Trigger::Pickup => "an item",
        Trigger::Orb => "an orb",
        Trigger::Timer { .. }
        | Trigger::Hit { .. }
        | Trigger::During { .. }
        | Trigger::End { .. }
        | Trigger::FullGauge
        | Trigger::Start
        | Trigger::Always
        | Trigger::AnyHit
        | Trigger::CriticalHit => return None,
    })
}
