//! The contract that the hero has signed: its progress, and how it ends.

use super::{counting::each_count, trade::Trade};
use crate::{
    content::{Content, Contract, Counter, Id},
    run::{Event, Hero, tick::TickContext},
    time::{Tick, ticks},
};

#[derive(Clone, Debug)]
pub struct SignedContract {
    /// It is `None` for the wager of the rules.
    pub id: Option<Id<Contract>>,
    /// How much of the goal is left to do. With no goal, it is 1.
    pub left: u32,
    pub ends: Tick,
    /// Whether something has happened that the terms forbid.
    pub(crate) is_broken: bool,
}

impl SignedContract {
    pub(crate) fn new(id: Option<Id<Contract>>, ctx: &TickContext) -> Option<Self> {
        let terms = ctx.content.contract_terms(id)?;
        let left = terms.goal.as_ref().map_or(1, |goal| goal.amount);
        Some(Self { id, left, ends: ctx.now + ticks(terms.duration), is_broken: false })
    }

    pub fn terms<'a>(&self, content: &'a Content) -> Option<&'a Contract> {
        content.contract_terms(self.id)
    }

    /// Counts what has happened in this tick, or by this choice.
    pub(crate) fn count(&mut self, hero: &Hero, ctx: &TickContext) {
        let Some(terms) = self.terms(ctx.content) else { return };
        for event in ctx.events.iter() {
            each_count(event, hero, ctx.content, |counter, subject, amount| {
                self.is_broken |= terms.without.contains(&counter);
                let is_wanted = terms.goal.as_ref().is_some_and(|goal| {
                    goal.count == counter && subject.is_none_or(|it| goal.covers(it, ctx.content))
                });
                if is_wanted {
                    self.left = u64::from(self.left).saturating_sub(amount) as u32;
                }
            });
        }
        if let Some(goal) = terms.goal.as_ref().filter(|it| it.count == Counter::Focus) {
            self.left = goal.amount.saturating_sub(hero.focus.stacks);
        }
    }
}

impl Trade {
    /// Ends the contract if it is done, broken or out of time, and returns its terms and whether it
    /// was kept.
    pub(crate) fn end_contract<'a>(
        &mut self,
        ctx: &mut TickContext<'a>,
    ) -> Option<(&'a Contract, bool)> {
        let signed =
            self.contract.take_if(|it| it.is_broken || it.left == 0 || ctx.now >= it.ends)?;
        let terms = signed.terms(ctx.content)?;
        let is_kept = !signed.is_broken && (signed.left == 0 || terms.goal.is_none());
        self.next_contract = ctx.now + ticks(terms.cooldown);
        ctx.events.push(Event::ContractEnd { contract: signed.id, is_kept });
        Some((terms, is_kept))
    }
}
