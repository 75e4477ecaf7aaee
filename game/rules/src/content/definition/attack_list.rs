//! Finds the errors that lie between the attacks of one definition.

use super::{Attack, Trigger};
use crate::content::suggestion;

pub(super) struct AttackList<'a> {
    pub(super) attacks: &'a [Attack],
    /// What a message calls their owner.
    pub(super) noun: &'a str,
    /// Whether none of the attacks holds a stand-in for an invalid value.
    pub(super) is_valid: bool,
}

impl AttackList<'_> {
    fn leader(&self, attack: &Attack) -> Option<&Attack> {
        let id = attack.trigger.leader().filter(|id| !id.is_empty())?;
        self.attacks.iter().find(|other| other.id.eq_ignore_ascii_case(id))
    }

    /// Returns each error as the path of the value and a message.
    pub(super) fn follower_errors(&self) -> Vec<(String, String)> {
        let (attacks, mut errors) = (self.attacks, Vec::new());
        for (index, attack) in attacks.iter().enumerate() {
            let is_twin = |other: &Attack| other.id.eq_ignore_ascii_case(&attack.id);
            if !attack.id.is_empty() && attacks[..index].iter().any(is_twin) {
                let cause = format!("`{}` is also the id of an earlier attack", attack.id);
                errors.push((format!("attacks.{index}.id"), cause));
            }
            let Some(id) = attack.trigger.leader() else { continue };
            // Each attack may follow one other, so a chain longer than the list has met itself.
            let mut chain = std::iter::successors(Some(attack), |attack| self.leader(attack));
            let needs_shot = matches!(attack.trigger, Trigger::During { .. } | Trigger::End { .. });
            let cause = match self.leader(attack) {
                None => {
                    let hint = suggestion(id, attacks.iter().map(|other| other.id.as_str()));
                    format!("this {} has no attack `{id}`{hint}", self.noun)
                }
                Some(_) if chain.nth(attacks.len()).is_some() => {
                    format!("a trigger loop: following `{id}` leads round for ever")
                }
                Some(leader) if needs_shot && leader.delivery.is_instant() && self.is_valid => {
                    format!("`{id}` is over at once, and has no shot to follow")
                }
                Some(_) => continue,
            };
            errors.push((format!("attacks.{index}.trigger"), cause));
        }
        errors
    }

    /// Like [`follower_errors`](Self::follower_errors), for a gauge that holds so many charges.
    pub(super) fn gauge_errors(&self, gauge: u32) -> Vec<(String, String)> {
        let mut errors = Vec::new();
        let is_filled = self.attacks.iter().any(|attack| attack.fills_gauge);
        if (gauge > 0) != is_filled && self.is_valid {
            let cause = "a `gauge` and an attack with `fills_gauge` need each other";
            errors.push(("gauge".into(), cause.into()));
        }
        for (index, attack) in self.attacks.iter().enumerate() {
            let (key, cause) = if matches!(attack.trigger, Trigger::FullGauge) && gauge == 0 {
                ("trigger", format!("this {} has no `gauge`", self.noun))
            } else if attack.spends.iter().any(|spend| spend.charges > gauge) {
                ("spends", format!("the gauge holds only {gauge} charges"))
            } else if !attack.spends.is_empty() && attack.trigger.leader().is_some() {
                ("spends", "an attack that follows another can't spend charges".into())
            } else if !attack.spends.is_empty() && !attack.trigger.is_polled() {
                ("spends", "an attack with this trigger can't spend charges".into())
            } else {
                continue;
            };
            errors.push((format!("attacks.{index}.{key}"), cause));
        }
        errors
    }
}
