//! What a bot does with characters: it asks all that is free, and signs what its play would keep.

use super::{Behaviour, dodging::Dodging};
use crate::{
    content::{Character, Contract, Counter, Id},
    run::{Choice, Run, Talk},
};

pub(super) fn choose(talk: Talk, behaviour: &Behaviour, run: &Run) -> Choice {
    let browse = run.allows(Choice::Browse).then_some(Choice::Browse);
    // Signing ends the talk, so it waits while a mutation is to be bought.
    let wants_wares =
        run.merchant_in_reach().is_some_and(|it| super::cards::is_worth_a_visit(it, run));
    (new_topic(talk.character, behaviour, run).map(Choice::Ask))
        .or(browse.filter(|_| wants_wares))
        .or_else(|| wanted_contract(talk.character, behaviour, run).map(Choice::Sign))
        .or(browse)
        .unwrap_or(Choice::Skip)
}

/// Whether a talk with the character in reach would lead to anything.
pub(super) fn has_business(behaviour: &Behaviour, run: &Run) -> bool {
    run.character_in_reach().is_some_and(|character| {
        new_topic(character, behaviour, run).is_some()
            || wanted_contract(character, behaviour, run).is_some()
    })
}

pub(super) fn new_topic(
    character: Id<Character>,
    behaviour: &Behaviour,
    run: &Run,
) -> Option<usize> {
    let topics = &run.content().characters[character].topics;
    let is_new = |&index: &usize| topics[index].price == 0 && !run.has_asked(character, index);
    behaviour.visits_sites.then(|| run.topics(character).into_iter().find(is_new))?
}

fn wanted_contract(character: Id<Character>, behaviour: &Behaviour, run: &Run) -> Option<usize> {
    let suits = |contract: &Contract| {
        let needs_timing = |count| {
            use Counter::{DodgedShots, Focus, PerfectDodges, Ripostes};
            matches!(count, PerfectDodges | Ripostes | DodgedShots | Focus)
        };
        let is_timed = matches!(behaviour.dodging, Dodging::Timed);
        contract.price <= run.hero().gold
            && contract.without.is_empty()
            && contract.goal.as_ref().is_some_and(|goal| is_timed || !needs_timing(goal.count))
    };
    let offered = behaviour.visits_sites.then(|| run.contracts_offered(character))?;
    offered.iter().position(|&id| suits(&run.content().contracts[id]))
}
