//! The definition of a contract: a timed objective with a stake.

use super::{Asset, AssetKind, Counter, Requirement, SiteOffer, SiteOutcome, Threshold};
use crate::content::{
    Content, Id,
    load::{Checker, Definition, number},
};
use schemars::JsonSchema;
use serde::Deserialize;

/// A timed objective that a character offers. The hero has one at a time, and may sign it again.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Contract {
    /// What players call it, in English.
    pub name: String,
    /// What it asks, in English. The game adds the time, the stake and the reward.
    #[serde(default)]
    pub description: String,
    /// Its picture in menus: a square `.png`.
    #[schemars(extend("x-asset" = AssetKind::Image))]
    pub icon: Option<Asset>,
    /// When it is offered; by default, always.
    #[serde(default)]
    pub needs: Requirement,
    /// The count to reach from the signing. With none, it is kept by lasting its `duration`.
    pub goal: Option<Threshold>,
    /// What breaks it at once, such as `hits`.
    #[serde(default)]
    pub without: Vec<Counter>,
    /// Seconds that it runs.
    #[serde(with = "number::PositiveUpTo::<3_600>")]
    pub duration: f32,
    /// Gold to sign it.
    #[serde(default, with = "number::Integer::<0, 1_000_000>")]
    pub price: u32,
    /// Gold for keeping it.
    #[serde(default, with = "number::Integer::<0, 1_000_000>")]
    pub reward: u32,
    /// What else comes of keeping it.
    #[serde(default)]
    pub outcomes: Vec<SiteOutcome>,
    /// What comes of failing it.
    #[serde(default)]
    pub forfeits: Vec<SiteOutcome>,
    /// Seconds after its end in which no character offers a contract.
    #[serde(default, with = "number::Real::<true, 3_600>")]
    pub cooldown: f32,
}

/// A wager on perfect dodges, which the merchant sells as a card.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ContractRules {
    /// Gold to take it.
    #[serde(with = "number::Integer::<0, 1_000_000>")]
    pub(crate) price: u32,
    /// Perfect dodges to be made in time.
    #[serde(with = "number::Integer::<1, 1_000>")]
    pub perfect_dodges: u32,
    /// Seconds to make them in.
    pub duration: f32,
    /// Gold for keeping it, beside a chest of one upgrade.
    #[serde(with = "number::Integer::<0, 1_000_000>")]
    pub reward: u32,
    /// The same wager in the form that the run plays.
    #[serde(skip)]
    terms: Contract,
}

impl ContractRules {
    pub(in crate::content) fn derive_terms(&mut self) {
        self.terms = Contract {
            goal: Some(Threshold::of_all(Counter::PerfectDodges, self.perfect_dodges)),
            duration: self.duration,
            price: self.price,
            reward: self.reward,
            outcomes: vec![SiteOutcome::Offer { of: SiteOffer::Upgrades }],
            ..Contract::default()
        };
    }
}

impl Content {
    /// Returns a contract or, for `None`, the wager of the rules if they have one.
    pub fn contract_terms(&self, id: Option<Id<Contract>>) -> Option<&Contract> {
        let wager = || Some(&self.rules.trade.as_ref()?.contract.as_ref()?.terms);
        id.map(|id| &self.contracts[id]).or_else(wager)
    }
}

/// The counts that follow from a tick's events, which is how a contract watches them.
const OF_EVENTS: [Counter; 11] = [
    Counter::Kills,
    Counter::Elites,
    Counter::Dodges,
    Counter::PerfectDodges,
    Counter::Ripostes,
    Counter::DodgedShots,
    Counter::Grabs,
    Counter::Hits,
    Counter::Items,
    Counter::Xp,
    Counter::Sites,
];

fn check_counter(key: &str, counter: Counter, check: &mut Checker) {
    if !OF_EVENTS.contains(&counter) {
        let (count, known) = (counter.key(), OF_EVENTS.map(Counter::key).join(", "));
        check.error(
            key,
            format!("a contract can't count `{count}`, only {known}, or focus as its goal"),
        );
    }
}

impl Definition for Contract {
    const FOLDERS: &[&str] = &["contracts"];
    const NOUN: &str = "contract";

    fn check(&mut self, check: &mut Checker) {
        check.asset("icon", &mut self.icon, AssetKind::Image);
        self.needs.check(None, check);
        if let Some(goal) = &mut self.goal {
            check.within("goal", |check| {
                goal.check_as_goal(check);
                if goal.count != Counter::Focus {
                    check_counter("count", goal.count, check);
                }
                if goal.different {
                    check.error("different", "a contract can't count different kinds");
                }
                if self.without.contains(&goal.count) {
                    check.error("count", "`without` forbids what the goal asks for");
                }
            });
        }
        check.each("without", &mut self.without, |&mut it, check| check_counter("", it, check));
        SiteOutcome::check_all("outcomes", &mut self.outcomes, check);
        SiteOutcome::check_all("forfeits", &mut self.forfeits, check);
    }
}
