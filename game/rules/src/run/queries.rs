//! Read-only access to a run, for the screen and for bots.

use super::{
    DroppedItem, Event, Experience, Hero, Merchant, Missile, Monster, Offer, Orb, Outcome,
    OwnedArtifact, Patch, Run, Score, Setup, Shot, SignedContract, Tally, TrapView,
    director::boss_schedule::BossSchedule, world::traps::traps_at,
};
use crate::{
    arena::Arena,
    content::{self, Content, Id},
    layout::{Layout, PlacedProp},
    terrain::{TerrainMap, TerrainMaps},
    time::Tick,
};
use glam::Vec2;
use std::sync::Arc;

impl Run {
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Returns the run's content. For a resumed or replayed run, it may differ from the game's own.
    pub fn shared_content(&self) -> &Arc<Content> {
        &self.content
    }

    /// Returns the setup as it is played, with the seed, hero and mode filled in.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Whether the run had granted artifacts or a scenario, was played by a bot, or was edited.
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

    /// Returns the layout's props, without those that have been smashed.
    pub fn standing_props(&self) -> impl Iterator<Item = &PlacedProp> {
        let props = self.layout.props.iter().zip(self.obstacles.smashed());
        props.filter(|(_, smashed)| !**smashed).map(|(prop, _)| prop)
    }

    /// Returns the number of ticks played so far, which is also the number of the next tick.
    pub fn now(&self) -> Tick {
        self.state.now
    }

    /// Returns the events of the latest step or choice or, before any, those of the start.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Running
    }

    /// The clock stops while cards are on offer, and once the run is over.
    pub fn is_clock_running(&self) -> bool {
        self.offer().is_none() && !self.is_over()
    }

    /// The share of maximum HP that the night takes each second.
    pub fn night_drain(&self) -> f32 {
        self.state.director.night_drain(self.state.spawning.difficulty, self.now(), &self.content)
    }

    pub fn hero(&self) -> &Hero {
        &self.state.player.hero
    }

    /// Returns the outfit that the hero wears, if any.
    pub fn outfit(&self) -> Option<&content::Outfit> {
        self.content.outfits.get(self.setup.outfit.as_ref()?)
    }

    pub fn hero_look(&self) -> &content::Look {
        self.outfit().map_or(&self.content.heroes[self.hero().kind].look, |it| &it.look)
    }

    pub fn experience(&self) -> &Experience {
        &self.state.player.experience
    }

    /// Returns the owned artifacts, in the order in which they were gained.
    pub fn artifacts(&self) -> &[OwnedArtifact] {
        &self.state.player.build.owned
    }

    /// Whether the artifact was banished or spent on a combo, and so will never be offered.
    pub fn is_retired(&self, artifact: Id<content::Artifact>) -> bool {
        self.state.player.build.retired.contains(&artifact)
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.state.player.offers.offer.as_ref()
    }

    /// Returns the monsters, including bosses, sorted by serial.
    pub fn monsters(&self) -> &[Monster] {
        &self.state.horde.monsters
    }

    pub fn bosses(&self) -> impl Iterator<Item = &Monster> {
        self.state.horde.bosses()
    }

    /// The tick at which the next boss is due.
    pub fn next_boss(&self) -> Option<Tick> {
        self.state.director.boss_schedule()?.next_due()
    }

    /// Whether killing the next boss to spawn would win the run.
    pub fn is_final_boss_next(&self) -> bool {
        self.state
            .director
            .boss_schedule()
            .and_then(BossSchedule::next)
            .is_some_and(|(boss, _)| self.is_win(boss))
    }

    /// Whether killing one of the living bosses would win the run.
    pub fn is_final_boss_alive(&self) -> bool {
        self.bosses().any(|boss| self.is_win(boss.kind))
    }

    fn is_win(&self, kind: Id<content::Monster>) -> bool {
        let is_final = self.content.monsters[kind].boss.as_ref().is_some_and(|it| it.is_final);
        is_final && self.state.director.is_won_by_final_boss() && self.score().at_victory.is_none()
    }

    /// The points that killing this boss would pay now: its own, and the bounty.
    pub fn reward_for(&self, boss: &Monster) -> f64 {
        let factor = boss.boss_state.as_ref().map_or(1.0, |it| it.reward_factor);
        self.score().boss_reward(boss.score(&self.content), self.hero(), &self.content)
            * f64::from(factor)
    }

    /// Returns the altars at which a boss is about to spawn.
    pub fn waking_altars(&self) -> impl Iterator<Item = Vec2> {
        self.state.director.boss_schedule().into_iter().flat_map(BossSchedule::waking)
    }

    /// Returns the hero's attacks that are in progress.
    pub fn shots(&self) -> &[Shot] {
        &self.state.player.weapons.shots
    }

    /// Returns the monsters' projectiles.
    pub fn missiles(&self) -> &[Missile] {
        &self.state.attacks.missiles
    }

    pub fn orbs(&self) -> &[Orb] {
        &self.state.world.orbs.all
    }

    pub fn patches(&self) -> &[Patch] {
        &self.state.world.ground.patches
    }

    pub fn pots(&self) -> &[Vec2] {
        &self.state.world.loot.pots
    }

    pub fn drops(&self) -> &[DroppedItem] {
        &self.state.world.loot.drops
    }

    pub fn bag(&self) -> &[Id<content::Item>] {
        &self.state.player.trade.bag
    }

    /// The percentage of maximum HP below which a healing potion is drunk.
    pub fn drink_below(&self) -> u8 {
        (self.state.player.trade.hurt_below(&self.content) * 100.0).round() as u8
    }

    pub fn merchants(&self) -> &[Merchant] {
        &self.state.player.trade.merchants
    }

    /// The merchant whom [`Choice::Interact`](super::Choice::Interact) would address.
    pub fn merchant_in_reach(&self) -> Option<&Merchant> {
        self.state
            .player
            .trade
            .in_reach(self.hero())
            .map(|index| &self.state.player.trade.merchants[index])
    }

    pub fn contract(&self) -> Option<&SignedContract> {
        self.state.player.trade.contract.as_ref()
    }

    pub fn blessings(&self) -> &[Id<content::Effect>] {
        &self.state.player.build.blessings
    }

    /// Returns the mutations, in the order in which they were gained.
    pub fn mutations(&self) -> &[Id<content::Mutation>] {
        &self.state.player.build.mutations
    }

    pub fn score(&self) -> &Score {
        &self.state.player.score
    }

    pub fn tally(&self) -> &Tally {
        &self.state.tally
    }

    /// Returns the score at the start of each second, followed by the current score.
    pub fn score_history(&self) -> Vec<u64> {
        [self.tally().scores.as_slice(), &[self.score().points()]].concat()
    }

    /// Returns the map for the present tide, or `None` in an arena with nothing but props in the way.
    pub fn terrain_map(&self) -> Option<&TerrainMap> {
        self.obstacles.map()
    }

    pub fn terrain_maps(&self) -> Option<&TerrainMaps> {
        self.obstacles.maps()
    }

    pub fn traps(&self) -> impl Iterator<Item = TrapView> {
        traps_at(self.now(), &self.layout, &self.content)
    }

    /// Whether a thief is running with stolen XP.
    pub fn is_carrying_loot(&self, monster: &Monster) -> bool {
        self.state.horde.stolen_xp(monster.serial) > 0
    }

    /// Returns the direction in which the hero should walk to reach a goal, round walls and props.
    pub fn way_to(&self, goal: Vec2) -> Vec2 {
        self.obstacles.way_to(self.hero().position, goal, self.hero().body())
    }

    /// Like [`way_to`](Self::way_to), but it heeds only props.
    pub(crate) fn way_among_props(&self, goal: Vec2) -> Vec2 {
        let hero = self.hero();
        self.obstacles.steer_around(hero.position, goal, hero.body())
    }
}
