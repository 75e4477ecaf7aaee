//! Read-only windows on a run, for the screen and for bots.

use super::{
    Contract, DroppedItem, Event, Experience, Hero, Merchant, Missile, Monster, Offer, Orb,
    Outcome, Owned, Patch, Run, Score, Setup, Shot, Tally,
};
use crate::{
    arena::Arena,
    content::{self, Content, Id},
    layout::{Layout, PlacedProp},
    time::Tick,
};
use glam::Vec2;
use std::sync::Arc;

impl Run {
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// A resumed or replayed run may have other content than the game's own.
    pub fn shared_content(&self) -> &Arc<Content> {
        &self.content
    }

    /// As it is played: the seed, hero and mode are filled in.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Whether it had gifts or a scenario, a bot has moved in it, or it has been altered.
    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub fn seed(&self) -> u64 {
        self.setup.seed
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The layout's props, less those that have been smashed.
    pub fn standing_props(&self) -> impl Iterator<Item = &PlacedProp> {
        let props = self.layout.props.iter().zip(self.obstacles.smashed());
        props.filter(|(_, smashed)| !**smashed).map(|(prop, _)| prop)
    }

    /// The ticks played so far, which is also the number of the next.
    pub fn now(&self) -> Tick {
        self.state.now
    }

    /// What the latest step or choice brought about; before any, what the start did.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Running
    }

    pub fn hero(&self) -> &Hero {
        &self.state.hero
    }

    pub fn experience(&self) -> &Experience {
        &self.state.experience
    }

    /// In the order in which they were gained.
    pub fn artifacts(&self) -> &[Owned] {
        &self.state.build.owned
    }

    /// Whether the artifact was banished or spent on a combo, and so will never be offered.
    pub fn is_retired(&self, artifact: Id<content::Artifact>) -> bool {
        self.state.build.retired.contains(&artifact)
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.state.dealer.offer.as_ref()
    }

    /// Bosses too, in the order of their serial numbers.
    pub fn monsters(&self) -> &[Monster] {
        &self.state.horde.monsters
    }

    pub fn bosses(&self) -> impl Iterator<Item = &Monster> {
        self.state.horde.bosses()
    }

    /// The tick at which the next boss is due.
    pub fn next_boss(&self) -> Option<Tick> {
        self.state.altars.next_due()
    }

    /// Whether the next boss to rise is one whose fall wins the run.
    pub fn is_final_boss_next(&self) -> bool {
        self.state.altars.next().is_some_and(|(boss, _)| self.is_win(boss))
    }

    /// Whether a boss lives whose fall wins the run.
    pub fn is_final_boss_alive(&self) -> bool {
        self.bosses().any(|boss| self.is_win(boss.kind))
    }

    fn is_win(&self, kind: Id<content::Monster>) -> bool {
        let is_final = self.content.monsters[kind].boss.as_ref().is_some_and(|it| it.is_final);
        is_final && self.state.mission.is_none() && self.score().at_victory.is_none()
    }

    /// The points that killing this boss would pay now: its own, and the bounty.
    pub fn reward_for(&self, boss: &Monster) -> f64 {
        self.score().boss_reward(boss.score(&self.content), self.hero(), &self.content)
    }

    /// Where a boss is about to rise.
    pub fn waking_altars(&self) -> impl Iterator<Item = Vec2> {
        self.state.altars.waking()
    }

    /// The hero's attacks that are under way.
    pub fn shots(&self) -> &[Shot] {
        &self.state.arsenal.shots
    }

    /// What monsters have thrown.
    pub fn missiles(&self) -> &[Missile] {
        &self.state.assaults.missiles
    }

    pub fn orbs(&self) -> &[Orb] {
        &self.state.orbs.all
    }

    pub fn patches(&self) -> &[Patch] {
        &self.state.ground.patches
    }

    pub fn pots(&self) -> &[Vec2] {
        &self.state.loot.pots
    }

    pub fn drops(&self) -> &[DroppedItem] {
        &self.state.loot.drops
    }

    pub fn bag(&self) -> &[Id<content::Item>] {
        &self.state.trade.bag
    }

    /// The percentage of maximum HP below which a healing potion is drunk.
    pub fn drink_below(&self) -> u8 {
        (self.state.trade.hurt_below(&self.content) * 100.0).round() as u8
    }

    pub fn merchants(&self) -> &[Merchant] {
        &self.state.trade.merchants
    }

    /// The merchant whose shop [`Choice::Interact`](super::Choice::Interact) would open.
    pub fn merchant_in_reach(&self) -> Option<&Merchant> {
        self.state.trade.in_reach(self.hero()).map(|index| &self.state.trade.merchants[index])
    }

    pub fn contract(&self) -> Option<&Contract> {
        self.state.trade.contract.as_ref()
    }

    pub fn blessings(&self) -> &[Id<content::Effect>] {
        &self.state.build.blessings
    }

    pub fn score(&self) -> &Score {
        &self.state.score
    }

    pub fn tally(&self) -> &Tally {
        &self.state.tally
    }

    /// The score at the start of each second, and then as it is now.
    pub fn score_history(&self) -> Vec<u64> {
        [self.tally().scores.as_slice(), &[self.score().points()]].concat()
    }

    /// The direction in which the hero should walk to get round the props toward a goal.
    pub(crate) fn way_to(&self, goal: Vec2) -> Vec2 {
        let hero = self.hero();
        self.obstacles.flow(hero.position, goal, hero.body())
    }
}
